// The package: everything exported here is supported for good.

import { CoreGrid, CoreSolver } from "#core";
import { loadEngine } from "./load.js";
import type { Cell, CheckOptions, CheckReport, Options, Scan, SearchNode, Solution, Stats, Status } from "./types.js";

export type * from "./types.js";

let isReady = false;
const cores = new WeakMap<Grid, CoreGrid>();

/** Loads the engine. Await it once before anything else; more calls are harmless. */
export async function init(): Promise<void> {
  await loadEngine();
  isReady = true;
}

function requireInit(): void {
  if (!isReady) throw new Error("the engine is not loaded: await init() first");
}

function coreOf(grid: Grid): CoreGrid {
  const core = cores.get(grid);
  if (!core) throw new Error("grid must be a Grid that has not been freed");
  return core;
}

/** A map of walls, floor and terrain. */
export class Grid {
  readonly width!: number;
  readonly height!: number;
  /** The start that the map's text marked, if any. */
  start: Cell | undefined;
  /** The goal that the map's text marked, if any. */
  goal: Cell | undefined;

  /** An open map. Sides run from 1 to 4096. */
  constructor(width: number, height: number) {
    requireInit();
    adopt(this, new CoreGrid(width, height));
  }

  /** Reads a typed map, a Moving AI `.map`, or a matrix as CSV, TSV, JSON or an array literal. */
  static parse(text: string): Grid {
    return adopt(new Grid(1, 1), CoreGrid.parse(text));
  }

  isWall(x: number, y: number): boolean {
    return coreOf(this).value([x, y]) === 0;
  }

  /** Builds a wall, or takes one away and leaves plain floor. */
  setWall(x: number, y: number, on = true): void {
    if (this.isWall(x, y) !== Boolean(on)) coreOf(this).setValue(x, y, on ? 0 : 1);
  }

  /** How many times dearer than plain floor a cell is, from 1 to 9. A wall gives 1. */
  terrain(x: number, y: number): number {
    return coreOf(this).value([x, y]) || 1;
  }

  /** Makes a cell floor that costs `times` the usual, from 1 to 9. */
  setTerrain(x: number, y: number, times: number): void {
    if (!Number.isInteger(times) || times < 1 || times > 9)
      throw new Error("terrain must be a whole number from 1 to 9");
    if (coreOf(this).value([x, y]) !== times) coreOf(this).setValue(x, y, times);
  }

  /** Gives its memory back now rather than at garbage collection. Its solvers go on working. */
  free(): void {
    cores.get(this)?.free();
    cores.delete(this);
  }
}

function adopt(grid: Grid, core: CoreGrid): Grid {
  grid.free();
  cores.set(grid, core);
  const [width, height, start, goal] = core.outline();
  return Object.assign(grid, { width, height, start, goal });
}

/** Searches a snapshot of a grid, at once or an expansion at a time. Later edits need a new solver. */
export class Solver {
  #handle: CoreSolver | undefined;

  constructor(grid: Grid, options: Options = {}) {
    this.#handle = new CoreSolver(coreOf(grid), options);
  }

  get #core(): CoreSolver {
    if (!this.#handle) throw new Error("this Solver has been freed");
    return this.#handle;
  }

  solve(start: Cell, goal: Cell): Solution {
    return this.#core.solve(start, goal);
  }

  /** Takes start x, start y, goal x and goal y for each query. Gives their costs, `Infinity` for no path. */
  solveMany(queries: Uint32Array): Float64Array {
    return this.#core.solveMany(queries);
  }

  /** Starts a search with only the start open. */
  begin(start: Cell, goal: Cell): void {
    this.#core.begin(start, goal);
  }

  /** Makes up to `count` more expansions. */
  step(count = 1): Status {
    return this.#core.step(count);
  }

  /** Goes to the state of a fresh run after `expanded` expansions, backwards or forwards. */
  seek(expanded: number): Status {
    return this.#core.seek(expanded);
  }

  node(x: number, y: number): SearchNode | undefined {
    return this.#core.node([x, y]);
  }

  /** The scans of the latest expansion of a running Jump Point Search; otherwise none. */
  scans(): Scan[] {
    return this.#core.scans();
  }

  stats(): Stats {
    return this.#core.stats();
  }

  /** The solution of a search that has finished. */
  result(): Solution {
    return this.#core.result();
  }

  /** Gives its memory back now rather than at garbage collection. */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }
}

/** Checks what another search printed, a path or a log of expanded cells, and reports its first fault. */
export function checkSearch(grid: Grid, text: string, options: CheckOptions = {}): CheckReport {
  const core = coreOf(grid);
  const { start = grid.start, goal = grid.goal, kind = "auto", ...search } = options;
  if (typeof text !== "string") throw new Error("text must be a string");
  return core.check(text, String(kind), search, start, goal);
}
