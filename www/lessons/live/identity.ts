// How an exercise is recognised in saved progress and in a hand-in, and which task a student's name gives.

import type { Task } from "../exercises/task.ts";
import { textOf } from "../format/editing.ts";
import { type ExercisePart, type Lesson, partsOf, type Slide } from "../format/lesson.ts";

function hashOf(text: string): number {
  return [...text].reduce((hash, symbol) => Math.imul(hash ^ (symbol.codePointAt(0) ?? 0), 0x01000193), 7) >>> 0;
}

/** Enough to tell one version of an exercise from another. */
export const digest = (text: string): string => hashOf(text).toString(36);

/** What version 1 of saved progress knows an exercise by: its text without the words that a translation changes. */
export function wordlessDigest({ info, body }: ExercisePart): string {
  return digest(info + body.replace(/^\s*ask:.*$/gm, "").replace(/^(\s*[-*]\s*\[.?\]).*$/gm, "$1"));
}

/** Two choices differ only in their words. Without `ask`, the question is in the prose of their slide. */
function choiceDigest(lesson: Lesson, part: ExercisePart): string {
  const slide = lesson.slides.find(({ parts }) => parts.includes(part)) as Slide;
  const question = part.block.read("ask") ?? textOf(lesson, [slide.lines[0], part.lines[0]]);
  return digest([question, ...part.block.choices.map(({ text }) => text)].join("\n"));
}

/** Which of a choice's answers are right, such as "010". */
const ticksOf = ({ block }: ExercisePart): string => block.choices.map(({ isRight }) => +isRight).join("");

/**
 * The id of each exercise. It stays when the teacher moves the exercise, mends its starter code or its key,
 * or rewords a question that is not a choice. The lessons of the course have the same ids in both languages.
 */
export function exerciseIds(lesson: Lesson, isOfCourse: boolean): Map<ExercisePart, string> {
  const counts = new Map<string, number>();
  const idOf = (part: ExercisePart): string => {
    const { input } = part.exercise.first;
    const name = input.kind === "code" ? `code-${input.brief.task}` : part.exercise.name;
    const choices = input.kind !== "choice" ? [] : [isOfCourse ? ticksOf(part) : choiceDigest(lesson, part)];
    // An answer on the student's own map must never be marked on the lesson's map.
    const isSeeded = Boolean(lesson.isSeededByName) && isVaried(part);
    const kind = `${name}-${digest(JSON.stringify([part.exercise.facts, choices, isSeeded]))}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${kind}-${counts.get(kind)}`;
  };
  return new Map(partsOf(lesson, "exercise").map((part) => [part, idOf(part)]));
}

/** Capitals and spaces make no difference. */
export const plainName = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

/** Whether other maps can take the place of an exercise's own map. */
export const isVaried = ({ exercise }: ExercisePart): boolean => !["choice", "code"].includes(exercise.name);

export function taskOfStudent(lesson: Lesson, part: ExercisePart, id: string, student: string): Task {
  const { exercise } = part;
  if (!lesson.isSeededByName || !plainName(student) || !isVaried(part)) return exercise.first;
  try {
    return exercise.variant(hashOf(`${plainName(student)}/${id}`));
  } catch {
    // No map from that seed suits the exercise. Marking comes to the same end.
    return exercise.first;
  }
}
