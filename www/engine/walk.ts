// A unit that walks its route in the engine, and searches again when the route is blocked.

import { CoreWalk } from "#core";
import type { WalkLog } from "#types";
import { cellsOf, flatPairs } from "./flat.ts";
import { EngineGrid, flatRaster, type Raster } from "./grid.ts";
import type { Cell, Options } from "./types.ts";

export type { Place, Replanning, WalkLog } from "#types";

export interface Journey {
  options: Options;
  start: Cell;
  goals: readonly Cell[];
  /** In cells. Without it, the unit knows the whole map. */
  sight: number | undefined;
  findsNearest: boolean;
}

export class Walk {
  readonly #core: CoreWalk;

  constructor(grid: EngineGrid, { options, start, goals, sight, findsNearest }: Journey) {
    this.#core = new CoreWalk(grid.core, options, start, flatPairs(goals), sight, findsNearest);
  }

  /** Works until `performance.now()` passes the deadline, and returns whether the walk is known to its end. */
  advance(deadline: number): boolean {
    return this.#core.advance(deadline);
  }

  /** The map has changed while the unit stood at `step`. The walk up to there stays, and the rest is new. */
  divert(grid: EngineGrid, step: number): void {
    this.#core.divert(grid.core, step);
  }

  log(): WalkLog {
    return this.#core.log();
  }

  /** The map that one of the searches ran on. The caller frees it. */
  known(search: number): EngineGrid {
    return new EngineGrid(this.#core.known(search));
  }

  /** Every cell of the route that one of the searches found. */
  route(search: number): Cell[] {
    return cellsOf(this.#core.route(search));
  }

  /** For each pixel's cell, 1 if the unit has seen it by this step and otherwise 0. */
  seen(raster: Raster, step: number): Uint8Array {
    return this.#core.seen(flatRaster(raster), step);
  }

  free(): void {
    this.#core.free();
  }
}
