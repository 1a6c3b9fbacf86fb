// Judges a student's `jump`. Until its first wrong answer, a search that uses it makes the same scans as our search.
// So the function is asked for each of our scans in turn, and no search has to run inside the sandbox.

import { type DueScan, dueScans } from "../../engine/lab.ts";
import { refuse } from "../../engine/problem.ts";
import { neighbourhood, rulesOf } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import { expansionsOf } from "../../player/at-once.ts";
import { hasTerrain, sameCell } from "../../scene/board.ts";
import { searchedMapOf } from "../../scene/checking.ts";
import { withGrid } from "../../scene/grids.ts";
import type { MapAndEnds, PaneSpec } from "../../scene/scene.ts";
import type { Calls } from "../runner.ts";
import {
  callText,
  type Failure,
  type Judge,
  jobOfCalls,
  mishapOfCalls,
  referenceOf,
  sceneWith,
  type WrongJump,
} from "./trial.ts";

const dueAnswer = ({ find, end }: DueScan): string => (find ? end.join(" ") : "none");

/** How many steps of the scan lead to a cell. It gives nothing for a cell that is not ahead on its line. */
function stepsTo({ from: [x, y], direction: [dx, dy] }: DueScan, cell: Cell): number | undefined {
  const steps = Math.max(Math.abs(cell[0] - x), Math.abs(cell[1] - y));
  return steps > 0 && sameCell(cell, [x + steps * dx, y + steps * dy]) ? steps : undefined;
}

function mistakeOf(scan: DueScan, given: Cell | undefined): WrongJump["mistake"] {
  if (!given) return "passed";
  const steps = stepsTo(scan, given);
  if (!steps) return "off-line";
  if (steps <= (stepsTo(scan, scan.end) ?? 0)) return "early";
  return scan.find ? "passed" : "blocked";
}

function causeOf(map: MapAndEnds, spec: PaneSpec, scan: DueScan, earlier: DueScan[]): WrongJump["cause"] {
  const { end, direction, find } = scan;
  const side = earlier.findLast((each) => each.find && sameCell(each.from, end));
  if (find === "side-scan") return side && { cell: side.end };
  const before: Cell = [end[0] - direction[0], end[1] - direction[1]];
  const around = find === "forced" ? withGrid(map.board, (grid) => neighbourhood(grid, spec, before, end)) : undefined;
  const isBeside = ([x, y]: Cell): number => Number(x === end[0] || y === end[1]);
  const forced = around?.neighbours.filter(({ role }) => role === "forced");
  const [first] = forced?.sort((a, b) => isBeside(b.at) - isBeside(a.at)) ?? [];
  return first && { cell: first.at, wall: first.wall };
}

export function jumpJudge(spec: PaneSpec): Judge {
  const reference = referenceOf(spec);
  return async (map, run) => {
    if (hasTerrain(map.board)) refuse({ code: "jump-on-terrain" });
    const scans = dueScans(searchedMapOf(map), reference);
    const job = jobOfCalls(
      map,
      rulesOf(spec),
      "jump",
      scans.map(({ from, direction }) => [...from, ...direction]),
    );
    const calls = job.calls as Calls;
    const result = await run(job);
    const answers = result.answers ?? [];
    const index = scans.findIndex((scan, at) => answers[at] !== dueAnswer(scan));
    const scan = scans[index];
    const answer = answers[index];
    const failureOf = (due: DueScan, text: string): Failure => {
      if (!/^(none|-?\d+ -?\d+)$/.test(text)) return { kind: "bad-answer", call: callText(calls, index), answer: text };
      const given = text === "none" ? undefined : (text.split(" ").map(Number) as unknown as Cell);
      const cause = causeOf(map, spec, due, scans.slice(0, index));
      return { kind: "wrong-jump", scan: due, given, mistake: mistakeOf(due, given), cause };
    };
    const failure = scan && answer !== undefined ? failureOf(scan, answer) : mishapOfCalls(calls, result);
    if (!failure) return { map, result, pane: { ...reference, code: {} } };
    const wrongStep = scan?.step ?? 1;
    const picks = expansionsOf(sceneWith(map, reference)).slice(0, wrongStep - 1);
    return { map, result, failure, wrongStep, pane: { ...reference, picks, code: { halt: "fault" } } };
  };
}
