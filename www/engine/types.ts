// The public types of the package. They are generated from the crate, so this only picks them.

import type * as Generated from "#types";

export type { Algorithm, Cell, Scan, Stats, Status } from "#types";

/** What may be undefined may also be left out. */
type Loose<Type> = { [Key in keyof Type as undefined extends Type[Key] ? never : Key]: Type[Key] } & {
  [Key in keyof Type as undefined extends Type[Key] ? Key : never]?: Type[Key];
};

export interface Options extends Partial<Generated.Options> {}
export interface Solution extends Loose<Generated.Solution> {}
export interface SearchNode extends Loose<Generated.SearchNode> {}
export interface Fault extends Loose<Generated.Fault> {}
export interface Hint extends Loose<Generated.Hint> {}

/** The cells that a unit can reach. */
export interface Range {
  /** The x and the y of each cell in turn. */
  cells: Uint32Array;
  /** The cost of reaching each cell. */
  costs: Float64Array;
}

/** A symbol is its text, or a tile's number. */
export interface ParseOptions {
  /** Walls that were only guessed become floor. */
  wall?: string | number | readonly (string | number)[];
  /** If that leaves no wall, what was floor becomes wall. */
  floor?: string | number | readonly (string | number)[];
  start?: string | number;
  goal?: string | number;
  /** Of a Tiled or LDtk file: its name, or else its place from 0. */
  layer?: string | number;
  /** One of several maps in a file: its name, or else its place from 0. */
  level?: string | number;
  /** The text of each Tiled tileset or object template that is saved in a file of its own, under the name of that file. */
  tilesets?: Record<string, string>;
}

/** A guess that could be wrong, or a remark that is no fault. */
export interface Note {
  code: string;
  message: string;
}

export interface CheckOptions extends Options {
  /** By default the grid's own. */
  start?: Generated.Cell;
  /** By default the grid's own. */
  goal?: Generated.Cell;
  /** What the text lists. By default `auto`. */
  kind?: Generated.CheckKind;
  /** The text gives the row first. */
  swapAxes?: boolean;
  /** The text counts from 1. */
  fromOne?: boolean;
  /** The text counts rows from the bottom. */
  yUp?: boolean;
}

export interface CheckReport extends Omit<Generated.CheckReport, "fault" | "hints" | "notes" | "cost" | "heuristic"> {
  /** The first one. */
  fault?: Fault;
  /** What would explain it. */
  hints: Hint[];
  /** What is wasteful, or was guessed, but is no fault. */
  notes: Note[];
  /** Of its path, if that is legal and joins the start and the goal. */
  cost?: number;
  /** With `heuristic: "own"`: what the values of h in the log are like. */
  heuristic?: Generated.HeuristicReport;
}

/** All that the package throws. */
export interface PathscopeError extends Error {
  /** The message as data: a `code`, and the facts that go with it. */
  detail: Generated.EngineProblem | { code: "not-loaded" | "no-engine" } | { code: "freed"; name: string };
}
