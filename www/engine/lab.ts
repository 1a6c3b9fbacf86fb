// What the code lab asks of the engine. Await `loadTools` first.

import type { HeuristicVerdict } from "#types";
import { type SearchedMap, withChecker } from "./checker.ts";
import { unflatten } from "./flat.ts";
import type { Rules } from "./teaching.ts";
import type { Cell } from "./types.ts";

export type { HeuristicVerdict } from "#types";

const FINDS = [undefined, "goal", "forced", "side-scan"] as const;

/** One scan of Jump Point Search: what a student's `jump` is asked, and the right answer. */
export interface DueScan {
  /** The expansion that makes it, from 1. */
  step: number;
  from: Cell;
  direction: Cell;
  /** The last cell that it reaches. */
  end: Cell;
  /** Why `end` is a jump point. It is unset if the scan was blocked first. */
  find: (typeof FINDS)[number];
}

/** The direction byte of the legal steps from each cell, row after row. */
export function allLegalSteps(map: SearchedMap, rules: Rules): Uint8Array {
  return withChecker(map, (checker) => checker.legalSteps(rules));
}

/** In the order that they end, so a side scan comes before the scan that it belongs to. */
export function dueScans(map: SearchedMap, rules: Rules): DueScan[] {
  const numbers = withChecker(map, (checker) => checker.scans(rules, map.start, map.goal));
  return unflatten(numbers, 8, (at) => ({
    step: at(0),
    from: [at(1), at(2)],
    direction: [at(3), at(4)],
    end: [at(5), at(6)],
    find: FINDS[at(7)],
  }));
}

/** `estimates` has the x, the y and the h of each cell in turn. */
export function judgeHeuristic(map: SearchedMap, rules: Rules, estimates: Float64Array): HeuristicVerdict {
  return withChecker(map, (checker) => checker.judgeHeuristic(rules, map.goal, estimates));
}
