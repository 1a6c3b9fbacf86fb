// Checks what someone's own search printed.

import { type CoreGrid, CoreVerdict } from "#core";
import type { CheckKind, CheckReport as Report } from "#types";
import type { Cell, Options } from "./types.js";

export type { CheckNote, CheckReport as Report, Hint } from "#types";

/** The ways in which a program may number its cells. Their values are stored in scenes. */
export const AXES = { swapAxes: 1, fromOne: 2, yUp: 4 } as const;
export const AXIS_NAMES = Object.keys(AXES) as (keyof typeof AXES)[];

export interface Printed {
  text: string;
  kind: CheckKind;
  /** A sum of `AXES`. */
  axes?: number;
}

export interface Verdict {
  report: Report;
  /** The expansions of a log up to its fault, for a run to follow. */
  script: Uint32Array;
}

export function axesOf(flags: Partial<Record<keyof typeof AXES, unknown>>): number {
  return AXIS_NAMES.reduce((sum, name) => sum + (flags[name] ? AXES[name] : 0), 0);
}

export function judge(
  grid: CoreGrid,
  { text, kind, axes = 0 }: Printed,
  options: Options,
  start: Cell,
  goal: Cell,
): Verdict {
  const core = new CoreVerdict(grid, text, kind, axes, options, start, goal);
  const verdict = { report: core.report(), script: core.script() };
  core.free();
  return verdict;
}
