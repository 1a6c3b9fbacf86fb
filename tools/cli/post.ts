// A lesson as one page for a blog.

import { existsSync, readFileSync, statSync } from "node:fs";
import type { Token } from "markdown-it";
import temml from "temml";
import { en } from "../../www/app/text/en.ts";
import { lessonPost } from "../../www/export/markup.ts";
import {
  type ExercisePart,
  type Lesson,
  mistakesOf,
  type Prose,
  partsOf,
  readLesson,
  type Slide,
} from "../../www/lessons/format/lesson.ts";
import {
  isLessonLink,
  isLessonText,
  lessonFragment,
  MAX_CHARACTERS,
  readLessonLink,
} from "../../www/lessons/format/link.ts";
import { partQuoted } from "../../www/lessons/format/references.ts";
import { FORMULA_LIMITS } from "../../www/lessons/views/formula.ts";
import { QUOTE, type Quote, quoteIn, valueQuoted } from "../../www/parts/quotes.ts";
import { Figure } from "../../www/player/figure.ts";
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

/** The page finds a wrong quote or formula only when it shows the prose. */
function mistakesInProse(lesson: Lesson): string[] {
  const mistakesIn = (slide: Slide, prose: Prose, { type, info, content, children }: Token): string[] => {
    if (children) return children.flatMap((child) => mistakesIn(slide, prose, child));
    if (type === "fence" && info.trim().toLowerCase() === "math") return mistakeInFormula(content);
    const sources = type === "text" ? (content.match(new RegExp(QUOTE, "g")) ?? []) : [];
    return sources.flatMap((source) => {
      const quote = quoteIn(source) as Quote;
      const part = partQuoted(lesson, quote.figure, slide, prose);
      return part && valueQuoted(new Figure(part.scene), quote) !== undefined
        ? []
        : `${source} names no figure, pane or cell.`;
    });
  };
  return lesson.slides.flatMap((slide) =>
    slide.parts.flatMap((part) =>
      "tokens" in part
        ? part.tokens
            .flatMap((token) => mistakesIn(slide, part, token))
            .map((text) => `From line ${part.lines[0] + 1}: ${text}`)
        : [],
    ),
  );
}

function mistakeInFormula(tex: string): string[] {
  try {
    temml.renderToString(tex, { displayMode: true, throwOnError: true, ...FORMULA_LIMITS });
    return [];
  } catch (error) {
    return [`${(error as Error).message.split("\n")[0]?.trim()}`];
  }
}

/** A build should fail, rather than publish a lesson with a mistake in it. */
export function postOf(text: string): string {
  const lesson = readLesson(text);
  const mistakes = mistakesOf(lesson).map(
    ({ line, problem }) => `${"line" in problem ? "" : `Line ${line}: `}${sayProblem(en, problem)}`,
  );
  mistakes.push(...mistakesInProse(lesson));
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
