// Puts the checker's findings into words, for the page and the command line.

import { AXIS_NAMES, type Hint, type Report } from "../../engine/verdict.ts";
import { csv } from "../../export/tables.ts";
import type { Grade } from "../../jobs/checking.ts";
import { num, xy } from "../../text/format.ts";
import { sayProblem, sayReport } from "../../text/sentences.ts";
import type { AppText } from "./en.ts";

export function sayHint(text: AppText, hint: Hint): string {
  const { check, options, settings } = text;
  const { algorithm, diagonal, heuristic, costs, terrainCost, start, goal, faultStep, tooLong } = hint;
  const named = [
    ...AXIS_NAMES.map((name) => hint[name] && check[name]),
    start && goal && check.ends(xy(start), xy(goal)),
    algorithm && text.methods[algorithm],
    diagonal && `${options.diagonal}: ${settings.diagonals[diagonal]}`,
    heuristic && `${options.heuristic}: ${settings.heuristics[heuristic]}`,
    hint.squaredH && check.squaredH,
    costs && `${text.ending.cost}: ${costs.map(num).join(" / ")}`,
    terrainCost && `${options.terrainCost}: ${settings.terrainCosts[terrainCost]}`,
  ];
  const changes = named.filter(Boolean).join(", ");
  if (faultStep) return check.partialHint(changes, num(faultStep));
  return tooLong ? check.longerHint(changes, num(tooLong[0]), num(tooLong[1])) : check.hint(changes);
}

/** A path that is not a shortest one is in the verdict itself. */
export function sayRemarks({ check }: AppText, { notes }: Report): string[] {
  return notes.flatMap((note) =>
    note.code === "not-shortest" ? [] : check.notes[note.code]("count" in note ? num(note.count) : ""),
  );
}

export const skippedCount = ({ skippedLines }: Report): number =>
  skippedLines.reduce((sum, [first, last]) => sum + last - first + 1, 0);

export const outcomeOf = ({ report }: Grade): "pass" | "fault" | "error" =>
  !report ? "error" : report.ok ? "pass" : "fault";

export function sayGrade(text: AppText, { report, problem }: Grade): string {
  if (!report) return sayProblem(text, problem);
  return [
    sayReport(text, report),
    ...report.hints.slice(0, 1).map((hint) => sayHint(text, hint)),
    ...sayRemarks(text, report),
    // A skipped line may be what the fault is about.
    ...(report.fault && skippedCount(report) > 0 ? [`${text.check.skipped(num(skippedCount(report)))}.`] : []),
  ].join(" ");
}

export function gradesCsv(text: AppText, grades: Grade[]): string {
  const row = (grade: Grade): (string | number)[] => {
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
