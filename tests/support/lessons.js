// A lesson with every figure run, so that its quotes can be read.

import { readFileSync } from "node:fs";
import { partsOf, readLesson } from "../../www/lessons/format/lesson.ts";
import { QUOTE, quoteIn, valueQuoted } from "../../www/parts/quotes.ts";
import { running } from "./scenes.js";

export const courseLesson = (name, language = "en") =>
  readLesson(readFileSync(`www/lessons/course/${language}/${name}.md`, "utf8"));

export const textOf = ({ tokens }) =>
  tokens
    .flatMap(({ children }) => children?.filter(({ type }) => type === "text") ?? [])
    .map(({ content }) => content)
    .join(" ");

/** Each figure at its own step and at its end, by id. */
export async function runFigures(lesson) {
  const figures = new Map();
  for (const { block, scene } of partsOf(lesson, "figure")) {
    const first = await running(scene);
    const last = await running({ ...scene, position: { ...scene.position, step: Infinity } });
    figures.set(block.read("id"), { first, last, scene });
  }
  return figures;
}

/** With the figure that each refers to, and the value that a reader sees. */
export function quotesOf(lesson, figures) {
  return lesson.slides.flatMap(({ parts }) =>
    parts.flatMap((part, index) => {
      const isFigure = ({ kind }) => kind === "figure";
      const near = parts.slice(0, index).findLast(isFigure) ?? parts.find(isFigure);
      const sources = part.tokens ? (textOf(part).match(new RegExp(QUOTE, "g")) ?? []) : [];
      return sources.map((source) => {
        const quote = quoteIn(source);
        const id = quote.figure ?? near?.block.read("id");
        const figure = figures.get(id)[part.kind === "reveal" ? "last" : "first"];
        return { source, id, quote, figure, value: valueQuoted(figure, quote) };
      });
    }),
  );
}
