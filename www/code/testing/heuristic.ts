// Judges a student's heuristic by its value in every cell of a map.

import { judgeHeuristic } from "../../engine/lab.ts";
import { rulesOf } from "../../engine/teaching.ts";
import { floorCells } from "../../scene/board.ts";
import { searchedMapOf } from "../../scene/checking.ts";
import type { PaneSpec } from "../../scene/scene.ts";
import type { Calls } from "../runner.ts";
import { callText, effortOf, type Judge, jobOfCalls, mishapOfCalls, referenceOf } from "./trial.ts";

export function heuristicJudge(spec: PaneSpec): Judge {
  return async (map, run) => {
    const cells = floorCells(map.board);
    const job = jobOfCalls(map, spec, "h", cells);
    const calls = job.calls as Calls;
    const result = await run(job);
    const answers = result.answers?.slice(0, cells.length) ?? [];
    const values = answers.map((answer) => (answer === "inf" ? Infinity : Number(answer || Number.NaN)));
    const bad = values.findIndex((value) => !(value >= 0));
    if (bad >= 0)
      return { map, result, failure: { kind: "bad-answer", call: callText(calls, bad), answer: answers[bad] ?? "" } };
    const mishap = mishapOfCalls(calls, result);
    if (mishap) return { map, result, failure: mishap };
    const estimates = Float64Array.from(cells.flatMap(([x, y], index) => [x, y, values[index] as number]));
    const heuristic = judgeHeuristic(searchedMapOf(map), rulesOf(spec), estimates);
    const pane: PaneSpec = { ...referenceOf(spec), heuristic: "own", code: { estimates } };
    const failure = heuristic.report.admissible ? undefined : ({ kind: "overestimate" } as const);
    return { map, result, pane, heuristic, failure, effort: effortOf(map, pane) };
  };
}
