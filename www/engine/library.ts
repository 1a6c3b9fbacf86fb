// The classes that `pathscope` and `pathscope/core` both export. Their members are supported for good.

import { CoreGrid, CoreSolver } from "#core";
import { refuse, refuseValue } from "./problem.js";
import { LIMITS } from "./schema.js";
import type { Cell, Note, Options, ParseOptions, Scan, SearchNode, Solution, Stats, Status } from "./types.js";

// This is for programs whose `lib` does not have it yet.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** @internal */
export type MapReader = (text: string, options: ParseOptions) => ReadMap;

interface ReadMap extends Pick<Grid, "width" | "height" | "start" | "goal" | "notes"> {
  values: Uint8Array;
}

let reader: MapReader | undefined;
const cores = new WeakMap<Grid, CoreGrid>();

/** @internal Each entry of the package calls this when its wasm is ready, with the formats that it reads. */
export function finishInit(read: MapReader): void {
  reader = read;
}

function requireInit(): MapReader {
  return reader ?? refuse({ code: "not-loaded" }, "the engine is not loaded: await init() first");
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

  /**
   * Makes a map in which every cell is plain floor.
   * @param width The number of columns, from 1 to 4096.
   * @param height The number of rows, from 1 to 4096.
   */
  constructor(width: number, height: number) {
    requireInit();
    adopt(this, new CoreGrid(width, height));
  }

  /**
   * Makes a map from the values of its cells.
   * @param width The number of columns, from 1 to 4096.
   * @param height The number of rows, from 1 to 4096.
   * @param values One flat list of the cells, row after row. A wall is 0, plain floor is 1, and terrain is 2 to 9.
   */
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

  /**
   * Reads a text maze, a matrix, or a Moving AI, Tiled, LDtk or plain PGM file.
   * In `pathscope/core`, it reads typed maps only and takes no options.
   * @param text The content of the file.
   * @param options What you know about the file. They take the place of the reader's guesses.
   */
  static parse(text: string, options: ParseOptions = {}): Grid {
    const read = requireInit();
    if (typeof text !== "string") refuseValue("text", "a string");
    if (text.length > LIMITS.megabytes << 20)
      refuse({ code: "too-much-text", megabytes: LIMITS.megabytes }, `the text is larger than ${LIMITS.megabytes} MB`);
    // `texts.map(Grid.parse)` passes an index.
    const { width, height, values, start, goal, notes } = read(text, typeof options === "number" ? {} : options);
    const core = CoreGrid.unfilled(width, height);
    core.fillRows(0, values);
    return Object.assign(adopt(new Grid(1, 1), core), { start, goal, notes });
  }

  /** Gives the value of every cell, row after row, in the form that `Grid.from` takes. */
  values(): Uint8Array {
    return coreOf(this).values();
  }

  /**
   * Tells whether a cell is a wall.
   * @param x The column of the cell, counted from 0 on the left.
   * @param y The row of the cell, counted from 0 at the top.
   */
  isWall(x: number, y: number): boolean {
    return coreOf(this).value([x, y]) === 0;
  }

  /**
   * Builds a wall, or removes one.
   * @param x The column of the cell.
   * @param y The row of the cell.
   * @param on With `false`, a wall in that cell becomes plain floor.
   */
  setWall(x: number, y: number, on = true): void {
    if (this.isWall(x, y) !== Boolean(on)) coreOf(this).setValue(x, y, on ? 0 : 1);
  }

  /**
   * Tells how many times more a cell costs than plain floor, from 1 to 9. A wall gives 1.
   * @param x The column of the cell.
   * @param y The row of the cell.
   */
  terrain(x: number, y: number): number {
    return coreOf(this).value([x, y]) || 1;
  }

  /**
   * Makes a cell floor with a chosen cost.
   * @param x The column of the cell.
   * @param y The row of the cell.
   * @param times The cell costs this many times as much as plain floor. It is a whole number from 1 to 9.
   */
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
  return Object.assign(grid, core.summary(), { notes: [] });
}

/** Searches a snapshot of a grid, at once or an expansion at a time. Later edits need a new solver. */
export class Solver {
  #handle: CoreSolver | undefined;

  /**
   * Prepares a search on the cells that the grid has now.
   * @param grid The map to search.
   * @param options The algorithm, and its rules and costs. Each option has a default.
   */
  constructor(grid: Grid, options: Options = {}) {
    this.#handle = new CoreSolver(coreOf(grid), options);
  }

  get #core(): CoreSolver {
    return this.#handle ?? refuse({ code: "freed", name: "Solver" }, "this Solver has been freed");
  }

  /**
   * Runs a whole search, and gives its path and cost.
   * @param start The cell where the path begins, as `[x, y]`.
   * @param goal The cell where the path ends, as `[x, y]`.
   */
  solve(start: Cell, goal: Cell): Solution {
    return this.#core.solve(start, goal);
  }

  /**
   * Gives the cost of each query, or `Infinity` where a query has no path.
   * @param queries Four numbers for each query: the x and y of its start, and then the x and y of its goal.
   */
  solveMany(queries: Uint32Array): Float64Array {
    return this.#core.solveMany(queries);
  }

  /**
   * Starts a search in which only the start is open. Call `step` or `seek` to go on.
   * @param start The cell where the path begins, as `[x, y]`.
   * @param goal The cell where the path ends, as `[x, y]`.
   */
  begin(start: Cell, goal: Cell): void {
    this.#core.begin(start, goal);
  }

  /**
   * Goes on with the search that `begin` started.
   * @param count The number of nodes to expand. The search stops sooner if it ends.
   */
  step(count = 1): Status {
    return this.#core.step(count);
  }

  /**
   * Moves the search that `begin` started to another step, backwards or forwards.
   * @param expanded The number of nodes that the search has expanded at that step.
   */
  seek(expanded: number): Status {
    return this.#core.seek(expanded);
  }

  /**
   * Gives the G, H, F and parent of a cell, or `undefined` if the search has not made it a node.
   * @param x The column of the cell.
   * @param y The row of the cell.
   */
  node(x: number, y: number): SearchNode | undefined {
    return this.#core.node([x, y]);
  }

  /** The scans of the latest expansion of a running Jump Point Search; otherwise none. */
  scans(): Scan[] {
    return this.#core.scans();
  }

  /** Gives the counts of the latest search, as far as it has come. */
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
