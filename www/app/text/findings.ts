// Puts the checker's findings into words, for the page and the command line.

import { AXIS_NAMES, type CheckNote, type Hint, type Report } from "../../engine/checker.ts";
import { csv } from "../../export/tables.ts";
import type { CheckedFile } from "../../jobs/checking.ts";
import type { OptionName } from "../../scene/options.ts";
import { num, numsApart, xy } from "../../text/format.ts";
import { sayOptionValue, sayProblem, sayReport } from "../../text/sentences.ts";
import type { AppText } from "./en.ts";

export function sayHint(text: AppText, hint: Hint): string {
  const { check } = text;
  const { algorithm, diagonal, heuristic, costs, terrainCost, start, goal, faultStep, tooLong } = hint;
  const sayOption = (name: OptionName, value: unknown): unknown =>
    value && `“${text.options[name].label}: ${sayOptionValue(text, name, value)}”`;
  const named = [
    hint.dropsNumbering && check.dropsNumbering,
    ...AXIS_NAMES.map((name) => hint[name] && check[name]),
    start && goal && check.ends(xy(start), xy(goal)),
    algorithm && text.methods[algorithm],
    sayOption("diagonal", diagonal),
    heuristic === "own" ? check.ownH : sayOption("heuristic", heuristic),
    hint.squaredH && check.squaredH,
    costs && `${text.ending.cost}: ${costs.map(num).join(" / ")}`,
    sayOption("terrainCost", terrainCost),
  ];
  const changes = named.filter(Boolean).join(", ");
  if (faultStep) return check.partialHint(changes, num(faultStep));
  return tooLong ? check.longerHint(changes, ...numsApart(...tooLong)) : check.hint(changes);
}

/** An example of an estimate that is not admissible or not consistent. It gives nothing for any other note. */
export function sayEstimate({ check }: AppText, note: CheckNote | undefined): string | undefined {
  if (note?.code === "overestimates") return check.overestimates(xy(note.cell), ...numsApart(note.h, note.cost));
  if (note?.code !== "inconsistent") return undefined;
  return check.inconsistent(xy(note.cell), xy(note.other), ...numsApart(note.fall, note.cost));
}

/** `sayReport` has already said whether a path exists, and whether it is a shortest one. */
export function sayRemarks(text: AppText, { ok, notes, heuristic }: Report): string[] {
  const { check } = text;
  const remarks = notes.flatMap((note) => {
    if (note.code === "not-shortest" || note.code === "unreachable" || note.code === "rightly-no-path") return [];
    if (note.code === "overestimates" || note.code === "inconsistent") return sayEstimate(text, note) ?? [];
    return check.notes[note.code]("count" in note ? num(note.count) : "step" in note ? num(note.step) : "");
  });
  if (heuristic)
    remarks.unshift(
      check.heuristicIs[heuristic.consistent ? "consistent" : heuristic.admissible ? "admissible" : "neither"],
    );
  return ok ? [...remarks, check.oneMap] : remarks;
}

export const skippedCount = ({ skippedLines }: Report): number =>
  skippedLines.reduce((sum, [first, last]) => sum + last - first + 1, 0);

export const outcomeOf = ({ report }: CheckedFile): "pass" | "fault" | "error" =>
  !report ? "error" : report.ok ? "pass" : "fault";

export function sayGrade(text: AppText, { report, problem }: CheckedFile): string {
  if (!report) return sayProblem(text, problem);
  return [
    sayReport(text, report),
    ...report.hints.slice(0, 1).map((hint) => sayHint(text, hint)),
    ...sayRemarks(text, report),
    // A skipped line may be what the fault is about.
    ...(report.fault && skippedCount(report) > 0 ? [`${text.check.skipped(num(skippedCount(report)))}.`] : []),
  ].join(" ");
}

export function gradesCsv(text: AppText, grades: CheckedFile[]): string {
  const row = (grade: CheckedFile): (string | number)[] => {
    const { kind = "", cells, cost = "", fault } = grade.report ?? {};
    return [
      grade.name,
      outcomeOf(grade),
      kind,
      cells?.length ?? "",
      cost,
      fault?.kind ?? "",
      fault?.step ?? "",
      fault?.line ?? "",
      sayGrade(text, grade),
    ];
  };
  return csv(["file", "verdict", "kind", "cells", "cost", "fault", "step", "line", "message"], grades.map(row));
}
