// Checks what someone's own search printed. Outside a figure, await `loadTools` first.

import { type CoreCheck, CoreChecker } from "#tools";
import type { CheckKind } from "#types";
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

export interface CheckResult {
  report: ReturnType<CoreCheck["report"]>;
  /** The expansions of a log up to its fault, for a run to follow. */
  script: Uint32Array;
  /** With the heuristic `own`: the x, the y and the printed h of each cell in turn. */
  estimates?: Float64Array;
}

export function axesOf(flags: Partial<Record<keyof typeof AXES, unknown>>): number {
  return AXIS_NAMES.reduce((sum, name) => sum + (flags[name] ? AXES[name] : 0), 0);
}

/** The map that the program searched. Its `values` are the cells, row after row. */
export interface SearchedMap {
  width: number;
  values: Uint8Array;
  start: Cell | undefined;
  goal: Cell | undefined;
}

export function withChecker<Result>(map: SearchedMap, work: (checker: CoreChecker) => Result): Result {
  const checker = new CoreChecker(map.width, map.values);
  try {
    return work(checker);
  } finally {
    checker.free();
  }
}

/** The search for hints replays the text many times, so a caller that shows no hints leaves it out. */
export function checkOutput(map: SearchedMap, printed: Printed, options: Options, wantsHints: boolean): CheckResult {
  return withChecker(map, (checker) => {
    const core = checker.check(printed.text, printed.kind, printed.axes ?? 0, options, map.start, map.goal, wantsHints);
    const result = { report: core.report(), script: core.script(), estimates: core.estimates() };
    core.free();
    return result;
  });
}
