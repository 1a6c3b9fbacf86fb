// A pane's search, prepared once for many full-speed queries. Not in the embed.

import { CoreRunner } from "#core";
import type { EngineGrid } from "./grid.ts";
import { layoutOf, type Query, type Traits } from "./run.ts";
import type { Cell, Stats } from "./types.ts";

export class Runner {
  readonly #core: CoreRunner;

  constructor(grid: EngineGrid, { method, settings, network }: Pick<Query, "method" | "settings" | "network">) {
    this.#core = new CoreRunner(grid.core, method, settings, layoutOf(grid, network));
  }

  /** Gives the cost. */
  solve(start: Cell, goal: Cell): number {
    return this.#core.solve(start[0], start[1], goal[0], goal[1]);
  }

  traits(): Traits {
    return this.#core.traits();
  }

  /** Those of the latest query. */
  counts(): Stats & { touched: number } {
    return { ...this.#core.stats(), touched: this.#core.touched() };
  }

  free(): void {
    this.#core.free();
  }
}
