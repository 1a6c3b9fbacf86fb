// Full-speed solves on a map that the page already has in the engine. Not in the embed.

import { CoreSolver } from "#core";
import type { EngineGrid } from "./grid.ts";
import type { Options, Stats } from "./types.ts";

export class EngineSolver {
  readonly #core: CoreSolver;

  constructor(grid: EngineGrid, options: Options) {
    this.#core = new CoreSolver(grid.core, options);
  }

  /** Takes start x, start y, goal x and goal y for each query. */
  solveMany(queries: Uint32Array): Float64Array {
    return this.#core.solveMany(queries);
  }

  /** Those of the latest query. */
  counts(): Stats & { touched: number } {
    return { ...this.#core.stats(), touched: this.#core.touched() };
  }

  free(): void {
    this.#core.free();
  }
}
