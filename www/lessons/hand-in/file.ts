// The file that a student hands in. It holds answers and code, and no score. docs/storage.md describes it.

import { CODE_LANGUAGES, type Code, MAX_SOURCE_CHARACTERS } from "../../code/brief.ts";
import { refuse } from "../../engine/problem.ts";
import type { Answer } from "../exercises/task.ts";
import { partsOf } from "../format/lesson.ts";
import { HAND_IN_FORMAT } from "../format/link.ts";
import type { OpenLesson } from "../live/open-lesson.ts";

const VERSION = 1;
export const HAND_IN_EXTENSION = "hand-in.json";
export const MAX_HAND_IN_BYTES = 2_000_000;
export const MAX_NAME = 100;
/** More than an exercise's map has cells. */
const MAX_LIST = 2000;

export interface HandIn {
  /** The title of the lesson. */
  lesson: string;
  student: string;
  /** By the id of each exercise. Nothing in it has been checked. */
  answers: Record<string, unknown>;
}

export function writeHandIn(openLesson: OpenLesson, student: string): string {
  const { lesson } = openLesson;
  const entries = partsOf(lesson, "exercise").map((part) => {
    const attempt = openLesson.attemptOf(part);
    return [openLesson.idOf(part), part.exercise.name === "code" ? attempt.handedInCode : attempt.firstAnswer];
  });
  const answers = Object.fromEntries(entries);
  return `${JSON.stringify({ format: HAND_IN_FORMAT, version: VERSION, lesson: lesson.title, student: student.trim(), answers })}\n`;
}

export function readHandIn(text: string): HandIn {
  let fields: Record<string, unknown>;
  try {
    fields = { ...JSON.parse(text) };
  } catch {
    refuse({ code: "bad-hand-in" });
  }
  const { format, version, lesson, student, answers } = fields;
  if (format === HAND_IN_FORMAT && Number(version) > VERSION) refuse({ code: "scene-newer" });
  if (format !== HAND_IN_FORMAT || typeof lesson !== "string" || typeof student !== "string" || !answers)
    refuse({ code: "bad-hand-in" });
  return { lesson: lesson.slice(0, 200), student: student.slice(0, MAX_NAME), answers: { ...answers } };
}

const isListOf = (value: unknown, test: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.length <= MAX_LIST && value.every(test);

const isCell = (value: unknown): boolean =>
  isListOf(value, (part) => Number.isInteger(part) && Math.abs(part as number) < MAX_LIST) && (value as []).length > 1;

export function isAnswer(value: unknown): value is Answer {
  const { cells, forced, numbers } = (value ?? {}) as Answer;
  const isNumber = (item: unknown): boolean => item === null || typeof item === "number";
  return isListOf(cells, isCell) && isListOf(forced, isCell) && isListOf(numbers, isNumber);
}

export function isCode(value: unknown): value is Code {
  const { language, source } = (value ?? {}) as Code;
  return CODE_LANGUAGES.includes(language) && typeof source === "string" && source.length <= MAX_SOURCE_CHARACTERS;
}
