// A lesson as one page for a blog.

import { existsSync, readFileSync, statSync } from "node:fs";
import { en } from "../../www/app/text/en.ts";
import { lessonPost } from "../../www/export/markup.ts";
import { type ExercisePart, partsOf, readLesson } from "../../www/lessons/format/lesson.ts";
import {
  isLessonLink,
  isLessonText,
  lessonFragment,
  MAX_CHARACTERS,
  readLessonLink,
} from "../../www/lessons/format/link.ts";
import { mistakesOf } from "../../www/lessons/format/mistakes.ts";
import { sayProblem } from "../../www/text/sentences.ts";

/** No character takes more than three bytes for each that it counts as. */
const MAX_BYTES = 3 * MAX_CHARACTERS;

/** One of the files that stand beside the command. */
export const ownFile = (name: string): string =>
  readFileSync(new URL(/* @vite-ignore */ name, import.meta.url), "utf8");

/** The text of the lesson that a file or a link holds. It gives nothing for any other source. */
export function lessonIn(source: string): string | undefined {
  if (!existsSync(source)) return isLessonLink(source) ? readLessonLink(source) : undefined;
  const file = statSync(source);
  const text = file.isFile() && file.size <= MAX_BYTES ? readFileSync(source, "utf8") : "";
  return isLessonText(text.replace(/^\ufeff/, "")) ? text : undefined;
}

/** A build should fail, rather than publish a lesson with a mistake in it. */
export async function postOf(text: string): Promise<string> {
  const lesson = readLesson(text);
  const mistakes = (await mistakesOf(lesson)).map(
    ({ line, problem }) => `${"line" in problem ? "" : `Line ${line}: `}${sayProblem(en, problem)}`,
  );
  if (mistakes.length > 0) throw new Error(`the lesson has mistakes. ${mistakes.join(" ")}`);
  const needsPython = ({ exercise: { first } }: ExercisePart): boolean =>
    first.input.kind === "code" && !("javascript" in first.input.starters);
  const stuck = partsOf(lesson, "exercise").find(needsPython);
  if (stuck)
    throw new Error(
      `exercise ${stuck.number} allows only Python, which one file cannot hold. Allow JavaScript, or use an iframe of a hosted site.`,
    );
  return lessonPost(ownFile("pathscope.html"), lesson.title, lessonFragment(lesson.text));
}
