// One run of someone's code on one map, and what was wrong with it.

import type { CheckResult, Report } from "../../engine/checker.ts";
import { allLegalSteps, type DueScan, type HeuristicVerdict } from "../../engine/lab.ts";
import type { Problem } from "../../engine/problem.ts";
import { type Rules, rulesOf } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import { writeMap } from "../../export/maps.ts";
import { withSearchAt } from "../../player/at-once.ts";
import { searchedMapOf } from "../../scene/checking.ts";
import { withoutOwnHeuristic } from "../../scene/options.ts";
import { type CheckedPane, type MapAndEnds, type PaneSpec, type Scene, sceneOf } from "../../scene/scene.ts";
import type { Calls, Job, Mishap, RunResult } from "../runner.ts";

export interface WrongJump {
  kind: "wrong-jump";
  scan: DueScan;
  /** What the student's function returned. */
  given: Cell | undefined;
  /** It passed a jump point, stopped for no reason, took an illegal step, or named a cell that is not on its line. */
  mistake: "passed" | "early" | "blocked" | "off-line";
  /** What makes the right answer a jump point: a forced neighbour with its wall, or the end of a side scan. */
  cause?: { cell: Cell; wall?: Cell };
}

/** A map is shrunk only while the code fails on it with the same `kind`. */
export type Failure =
  | (Mishap & { call?: string })
  | WrongJump
  | { kind: "wrong"; report: Report; printsNoCells: boolean }
  | { kind: "unreadable"; problem: Problem }
  | { kind: "bad-answer"; call: string; answer: string }
  | { kind: "overestimate" }
  | { kind: "too-slow"; seconds: number };

/** Whether the fault is in the text of the code, so that no map is to blame. */
export function failsOnEveryMap(failure: Failure | undefined): boolean {
  if (failure?.kind !== "crash") return failure?.kind === "no-function";
  return !failure.call && /^(Syntax|Indentation|Tab)Error/.test(failure.message);
}

export interface Effort {
  expanded: number;
  /** It is `Infinity` if there is no path. */
  cost: number;
}

export interface Trial {
  map: MapAndEnds;
  result: RunResult;
  failure?: Failure;
  /** The pane that shows the student's search, as far as it went. */
  pane?: PaneSpec;
  /** The step at which it went wrong. */
  wrongStep?: number;
  /** What the checker says of a whole program's output. */
  report?: Report;
  heuristic?: HeuristicVerdict;
  /** It is set where the code's search can be compared with ours. */
  effort?: Effort;
}

export type Judge = (map: MapAndEnds, run: (job: Job) => Promise<RunResult>) => Promise<Trial>;

/** The page checks a long text in a worker, and the command checks it at once. */
export type Checker = (map: MapAndEnds, pane: CheckedPane, wantsHints: boolean) => CheckResult | Promise<CheckResult>;

export function sceneWith({ board, start, goal }: MapAndEnds, ...panes: PaneSpec[]): Scene {
  return { ...sceneOf(board, start, goal), panes };
}

export const typedMap = ({ board, start, goal }: MapAndEnds): string => writeMap(sceneOf(board, start, goal), "typed");

/** Our own search under the same rules. */
export function referenceOf({ check, ...options }: PaneSpec): PaneSpec {
  return withoutOwnHeuristic(options);
}

export function effortOf(map: MapAndEnds, pane: PaneSpec): Effort {
  return withSearchAt(sceneWith(map, pane), Infinity, ({ stats, cost }) => ({ expanded: stats.expanded, cost }));
}

export function jobOfCalls(map: MapAndEnds, rules: Rules, name: Calls["name"], all: Calls["all"]): Job {
  const searched = searchedMapOf(map);
  const { width, height } = map.board;
  const legalSteps = [...allLegalSteps(searched, rulesOf(rules))];
  return {
    input: typedMap(map),
    calls: { name, width, height, goal: map.goal, values: [...searched.values], legalSteps, all },
  };
}

/** A call as the student would write it. */
export const callText = ({ name, all }: Calls, index: number): string =>
  `${name}(${[...(all[index] ?? []), ...(name === "h" ? ["goal"] : [])].join(", ")})`;

/** The mishap of a run of calls, with the call in which it happened. Too few answers can only be a fault of the run. */
export function mishapOfCalls(calls: Calls, { mishap, answers }: RunResult): Failure | undefined {
  if (mishap) return { ...mishap, call: answers && callText(calls, answers.length) };
  const count = answers?.length ?? 0;
  return count < calls.all.length ? { kind: "bad-answer", call: callText(calls, count), answer: "" } : undefined;
}
