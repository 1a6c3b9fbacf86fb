// Every mistake in a lesson, for the page's views and for the command.

import type { Token } from "markdown-it";
import { type Problem, problemOf } from "../../engine/problem.ts";
import { canQuote, QUOTE, type Quote, quoteIn } from "../../parts/quotes.ts";
import { Figure } from "../../player/figure.ts";
import type { Mistake } from "./block.ts";
import { isFormula, withTemml } from "./formula.ts";
import { type Lesson, mistakesInBlocks, type Prose, type Slide } from "./lesson.ts";
import { partQuoted } from "./references.ts";

async function problemsIn(lesson: Lesson, slide: Slide, prose: Prose, token: Token): Promise<Problem[]> {
  if (isFormula(token))
    return withTemml(token.content, (temml, options) => temml.renderToString(token.content, options)).then(
      () => [],
      (error) => [problemOf(error)],
    );
  const isWrong = (source: string): boolean => {
    const quote = quoteIn(source) as Quote;
    const part = partQuoted(lesson, quote.figure, slide, prose);
    return !canQuote(part && new Figure(part.scene), quote);
  };
  const texts = (token.children ?? []).filter(({ type }) => type === "text");
  const sources = texts.flatMap(({ content }) => content.match(new RegExp(QUOTE, "g")) ?? []);
  return sources.filter(isWrong).map((source) => ({ code: "bad-quote", source }));
}

/** The mistakes in the blocks, the quotes and the formulas, in the order of their lines. */
export async function mistakesOf(lesson: Lesson): Promise<Mistake[]> {
  const mistakes = mistakesInBlocks(lesson);
  for (const slide of lesson.slides)
    for (const prose of slide.parts.filter((part) => "tokens" in part))
      for (const token of prose.tokens)
        for (const problem of await problemsIn(lesson, slide, prose, token))
          mistakes.push({ line: prose.lines[0] + 1, problem });
  return mistakes.sort((a, b) => a.line - b.line);
}
