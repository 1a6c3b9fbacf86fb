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

export interface CheckOptions extends Options {
  /** By default the grid's own. */
  start?: Generated.Cell;
  /** By default the grid's own. */
  goal?: Generated.Cell;
  /** What the text lists. By default `auto`. */
  kind?: Generated.CheckKind;
}

export interface CheckReport extends Omit<Generated.CheckReport, "fault" | "hints"> {
  /** The first one. */
  fault?: Fault;
  /** What would explain it. */
  hints: Hint[];
}

/** All that the package throws. */
export interface PathscopeError extends Error {
  /** The message as data: a `code`, and the facts that go with it. */
  detail: Generated.EngineProblem | { code: "not-loaded" | "no-engine" } | { code: "freed"; name: string };
}
