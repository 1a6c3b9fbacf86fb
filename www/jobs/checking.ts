// Checks pasted output, one text or many files.

import { type Problem, problemOf } from "../engine/problem.ts";
import type { Report, Verdict } from "../engine/verdict.ts";
import { type Checked, type Course, judgePane } from "../scene/checking.ts";
import { gridOf } from "../scene/grids.ts";
import { readText } from "./reading.ts";

export type Grade = { name: string } & ({ report: Report; problem?: never } | { problem: Problem; report?: never });

export function judgeText(course: Course, spec: Checked): Verdict {
  const grid = gridOf(course.board);
  try {
    return judgePane(grid, course, spec);
  } finally {
    grid.free();
  }
}

/** A file that cannot be checked spoils only its own row. */
export async function grade(course: Course, spec: Checked, name: string, read: () => Promise<string>): Promise<Grade> {
  try {
    return { name, report: judgeText(course, { ...spec, check: { ...spec.check, text: await read() } }).report };
  } catch (error) {
    return { name, problem: problemOf(error) };
  }
}

export async function gradeFiles(
  course: Course,
  spec: Checked,
  files: File[],
  onProgress: (share: number) => void,
): Promise<Grade[]> {
  const grades: Grade[] = [];
  for (const file of files) {
    grades.push(await grade(course, spec, file.name, () => readText(file)));
    onProgress(grades.length / files.length);
  }
  return grades;
}
