// What the student's pane draws of a trial: the cells that a heuristic gets wrong, or a scan that went wrong.

import type { Mark } from "../store/state.ts";
import { mark } from "../view/marks.ts";
import type { Trial, WrongJump } from "./testing/trial.ts";

function jumpMarks({ scan: { from, end, find }, given, mistake, cause }: WrongJump): Mark[] {
  return [
    mark(find ? "arrow" : "dashes", find ? "good" : "faint", from, end),
    mark("disc", "faint", from),
    mark("frame", "good", find && end),
    ...(find === "side-scan" ? [mark("dashes", "hint", end, cause?.cell)] : []),
    mark("diamond", "hint", cause?.cell),
    mark("frame", "hint", cause?.wall),
    ...(given && mistake !== "early" ? [mark("dashes", "bad", mistake === "off-line" ? from : end, given)] : []),
    mark("cross", "bad", given),
  ];
}

export function marksOf({ failure, heuristic, wrongStep = 0 }: Trial, step: number): Mark[] {
  if (failure?.kind === "wrong-jump") return step >= wrongStep - 1 ? jumpMarks(failure) : [];
  const example = heuristic?.example;
  if (example?.code === "inconsistent") return [mark("arrow", "hint", example.cell, example.other)];
  if (example?.code !== "overestimates") return [];
  return [{ shape: "tile", tone: "bad", cells: heuristic?.overestimated ?? [] }, mark("frame", "bad", example.cell)];
}
