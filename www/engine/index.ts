// The package: everything exported here is supported for good.

import { CoreGrid, CoreSolver, CoreVerdict } from "#core";
import { loadEngine } from "./load.js";
import { overridesOf } from "./overrides.js";
import { refuse, refuseValue } from "./problem.js";
import { LIMITS } from "./schema.js";
import type {
  Cell,
  CheckOptions,
  CheckReport,
  Note,
  Options,
  ParseOptions,
  Scan,
  SearchNode,
  Solution,
  Stats,
  Status,
} from "./types.js";
import { axesOf } from "./verdict.js";

export type * from "./types.js";

// For programs whose `lib` does not have it yet.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

let isReady = false;
const cores = new WeakMap<Grid, CoreGrid>();

/** Loads the engine. Await it once before anything else; more calls are harmless. */
export async function init(): Promise<void> {
  await loadEngine();
  isReady = true;
}

function requireInit(): void {
  if (!isReady) refuse({ code: "not-loaded" }, "the engine is not loaded: await init() first");
}

function coreOf(grid: Grid): CoreGrid {
  if (!(grid instanceof Grid)) refuseValue("grid", "a Grid");
  return cores.get(grid) ?? refuse({ code: "freed", name: "Grid" }, "grid must be a Grid that has not been freed");
}

const isCellValue = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LIMITS.terrain;

function bytesOf(values: ArrayLike<number>, count: number): Uint8Array {
  if (values?.length !== count) refuseValue("values", `a list of width × height = ${count} numbers`);
  const bytes = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    if (!isCellValue(values[index]))
      refuseValue("values", `whole numbers from 0 to ${LIMITS.terrain}, unlike values[${index}]`);
    bytes[index] = values[index] as number;
  }
  return bytes;
}

/** A map of walls, floor and terrain. */
export class Grid {
  readonly width!: number;
  readonly height!: number;
  /** The start that the map's text marked, if any. */
  start: Cell | undefined;
  /** The goal that the map's text marked, if any. */
  goal: Cell | undefined;
  /** Each guess made in reading the map that could be wrong. */
  readonly notes!: Note[];

  /** An open map. Sides run from 1 to 4096. */
  constructor(width: number, height: number) {
    requireInit();
    adopt(this, new CoreGrid(width, height));
  }

  /** Takes one flat list, row after row: 0 for a wall, and 1 to 9 for the terrain. */
  static from(width: number, height: number, values: ArrayLike<number>): Grid {
    const grid = adopt(new Grid(1, 1), CoreGrid.unfilled(width, height));
    try {
      coreOf(grid).fillRows(0, bytesOf(values, width * height));
    } catch (error) {
      grid.free();
      throw error;
    }
    return grid;
  }

  /** Reads a text maze, a matrix, or a Moving AI, Tiled, LDtk or plain PGM file. `options` overrule its guesses. */
  static parse(text: string, options: ParseOptions = {}): Grid {
    requireInit();
    if (typeof text !== "string") refuseValue("text", "a string");
    return adopt(new Grid(1, 1), CoreGrid.parseWith(text, overridesOf(options)));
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
    if (!isCellValue(times) || times === 0) refuseValue("terrain", `a whole number from 1 to ${LIMITS.terrain}`);
    if (coreOf(this).value([x, y]) !== times) coreOf(this).setValue(x, y, times);
  }

  /** Gives its memory back now rather than at garbage collection. Its solvers go on working. */
  free(): void {
    cores.get(this)?.free();
    cores.delete(this);
  }

  /** Frees it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}

function adopt(grid: Grid, core: CoreGrid): Grid {
  grid.free();
  cores.set(grid, core);
  return Object.assign(grid, core.summary(), { notes: core.notes() });
}

/** Searches a snapshot of a grid, at once or an expansion at a time. Later edits need a new solver. */
export class Solver {
  #handle: CoreSolver | undefined;

  constructor(grid: Grid, options: Options = {}) {
    this.#handle = new CoreSolver(coreOf(grid), options);
  }

  get #core(): CoreSolver {
    return this.#handle ?? refuse({ code: "freed", name: "Solver" }, "this Solver has been freed");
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

  /** Gives its memory back now. Garbage collection does so too, but never within one synchronous loop. */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }

  /** Frees it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}

/** Checks what another search printed, a path or a log of expanded cells, and reports its first fault. */
export function checkSearch(grid: Grid, text: string, options: CheckOptions = {}): CheckReport {
  const core = coreOf(grid);
  if (typeof options !== "object" || options === null) refuseValue("options", "an object");
  const { start = grid.start, goal = grid.goal, kind = "auto", swapAxes, fromOne, yUp, ...search } = options;
  if (typeof text !== "string") refuseValue("text", "a string");
  const verdict = new CoreVerdict(core, text, String(kind), axesOf({ swapAxes, fromOne, yUp }), search, start, goal);
  const report = verdict.report();
  const messages = verdict.messages();
  verdict.free();
  return { ...report, notes: report.notes.map((note, index) => ({ ...note, message: messages[index] as string })) };
}
