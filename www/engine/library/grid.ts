// The class `Grid` of `pathscope` and `pathscope/core`. Its members are supported for good.

import { CoreGrid } from "#core";
import { refuse, refuseValue } from "../problem.js";
import { LIMITS } from "../schema.js";
import type { Cell, Note, ParseOptions } from "../types.js";
import { Cells } from "./cells.js";
import { attach, detach, stateOf } from "./handle.js";
import { GridState } from "./states.js";

// This is for programs whose `lib` does not have it yet.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** @internal */
export type MapReader = (text: string | Uint8Array, options: ParseOptions) => ReadMap;

interface ReadMap extends Pick<Grid, "width" | "height" | "start" | "goals" | "notes"> {
  values: Uint8Array;
}

let reader: MapReader | undefined;

/** @internal Each entry of the package calls this when its wasm is ready, with the formats that it reads. */
export function finishInit(read: MapReader): void {
  reader = read;
}

function requireInit(): MapReader {
  return reader ?? refuse({ code: "not-loaded" }, "the engine is not loaded: await init() first");
}

/** @internal */
export function stateOfGrid(grid: Grid): GridState {
  if (!(grid instanceof Grid)) refuseValue("grid", "a Grid, from the same package");
  return stateOf(grid, "Grid");
}

function valueAt(grid: Grid, x: number, y: number): number {
  const { cells } = stateOfGrid(grid);
  return cells.at(cells.indexOf(x, y));
}

/** The engine names a size that is wrong, before any cell is stored. */
function cellCountOf(width: number, height: number): number {
  requireInit();
  CoreGrid.unfilled(width, height).free();
  return width * height;
}

function fill(grid: Grid, width: number, height: number, values: Uint8Array): Grid {
  attach(grid, new GridState(new Cells(width, height, values)));
  return Object.assign(grid, { width, height, start: undefined, goal: undefined, notes: [], otherGoals: [] });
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
  /** The goal that the map's text marked, if any. Of several goals, it is the first. */
  goal: Cell | undefined;
  /** @internal */
  otherGoals!: Cell[];
  /** Each guess made in reading the map that could be wrong. */
  readonly notes!: Note[];

  /**
   * Makes a map in which every cell is plain floor.
   * @param width The number of columns, from 1 to 4096.
   * @param height The number of rows, from 1 to 4096.
   */
  constructor(width: number, height: number) {
    fill(this, width, height, new Uint8Array(cellCountOf(width, height)).fill(1));
  }

  /** Every goal that the map's text marked. `goal` is the first of them. */
  get goals(): Cell[] {
    return this.goal ? [this.goal, ...this.otherGoals] : [...this.otherGoals];
  }

  set goals([first, ...others]: readonly Cell[]) {
    this.goal = first;
    this.otherGoals = others;
  }

  /**
   * Makes a map from the values of its cells.
   * @param width The number of columns, from 1 to 4096.
   * @param height The number of rows, from 1 to 4096.
   * @param values One flat list of the cells, row after row. A wall is 0, plain floor is 1, and terrain is 2 to 9.
   */
  static from(width: number, height: number, values: ArrayLike<number>): Grid {
    return fill(Object.create(Grid.prototype), width, height, bytesOf(values, cellCountOf(width, height)));
  }

  /**
   * Reads a text maze, a matrix, or a Moving AI, Tiled, LDtk or PGM file.
   * In `pathscope/core`, it reads typed maps only and takes no options.
   * @param text The content of the file, as a string or as bytes. A binary PGM must come as bytes.
   * @param options What you know about the file. They take the place of the reader's guesses.
   */
  static parse(text: string | Uint8Array, options: ParseOptions = {}): Grid {
    const read = requireInit();
    if (typeof text !== "string" && !(text instanceof Uint8Array)) refuseValue("text", "a string or a Uint8Array");
    if (text.length > LIMITS.megabytes << 20)
      refuse({ code: "too-much-text", megabytes: LIMITS.megabytes }, `the text is larger than ${LIMITS.megabytes} MB`);
    // `texts.map(Grid.parse)` passes an index.
    const { width, height, values, start, goals, notes } = read(text, typeof options === "number" ? {} : options);
    return Object.assign(fill(Object.create(Grid.prototype), width, height, values), { start, goals, notes });
  }

  /** Gives the value of every cell, row after row, in the form that `Grid.from` takes. */
  values(): Uint8Array {
    return stateOfGrid(this).cells.values();
  }

  /**
   * Tells whether a cell is a wall.
   * @param x The column of the cell, counted from 0 on the left.
   * @param y The row of the cell, counted from 0 at the top.
   */
  isWall(x: number, y: number): boolean {
    return valueAt(this, x, y) === 0;
  }

  /**
   * Builds a wall, or removes one.
   * @param x The column of the cell.
   * @param y The row of the cell.
   * @param on With `false`, a wall in that cell becomes plain floor.
   */
  setWall(x: number, y: number, on = true): void {
    if (this.isWall(x, y) !== Boolean(on)) stateOfGrid(this).set(x, y, on ? 0 : 1);
  }

  /**
   * Gives the terrain digit of a cell, from 1 to 9. A wall gives 1.
   * Unless `terrainMultipliers` says otherwise, the cell costs that many times as much as plain floor.
   * @param x The column of the cell.
   * @param y The row of the cell.
   */
  terrain(x: number, y: number): number {
    return valueAt(this, x, y) || 1;
  }

  /**
   * Makes a cell floor with a chosen cost.
   * @param x The column of the cell.
   * @param y The row of the cell.
   * @param times The cell costs this many times as much as plain floor. It is a whole number from 1 to 9.
   */
  setTerrain(x: number, y: number, times: number): void {
    if (!isCellValue(times) || times === 0) refuseValue("terrain", `a whole number from 1 to ${LIMITS.terrain}`);
    stateOfGrid(this).set(x, y, times);
  }

  /** Gives its memory back now. You need not call it. Its solvers go on working. */
  free(): void {
    detach(this);
  }

  /** Frees it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}
