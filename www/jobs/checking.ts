// Checks pasted output, one text or many files.

import type { Report } from "../engine/checker.ts";
import { type Problem, problemOf } from "../engine/problem.ts";
import { checkPane } from "../scene/checking.ts";
import type { CheckedPane, MapAndEnds } from "../scene/scene.ts";
import { readText } from "./reading.ts";

export type CheckedFile = { name: string } & (
  | { report: Report; problem?: never }
  | { problem: Problem; report?: never }
);

/** A file that cannot be checked spoils only its own row. */
export async function grade(
  map: MapAndEnds,
  spec: CheckedPane,
  name: string,
  read: () => Promise<string>,
): Promise<CheckedFile> {
  try {
    return { name, report: checkPane(map, { ...spec, check: { ...spec.check, text: await read() } }, true).report };
  } catch (error) {
    return { name, problem: problemOf(error) };
  }
}

export async function gradeFiles(
  map: MapAndEnds,
  spec: CheckedPane,
  files: File[],
  onProgress: (share: number) => void,
): Promise<CheckedFile[]> {
  const grades: CheckedFile[] = [];
  for (const file of files) {
    grades.push(await grade(map, spec, file.name, () => readText(file)));
    onProgress(grades.length / files.length);
  }
  return grades;
}
