// The course's narrations, sums, terms and addresses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isFenced, partsOf, plainText } from "../../www/lessons/format/lesson.ts";
import { exerciseIds, wordlessDigest } from "../../www/lessons/live/identity.ts";
import { SHELVES } from "../../www/lessons/shelves.ts";
import { linkTerms } from "../../www/lessons/terms.ts";
import { QUOTE } from "../../www/parts/quotes.ts";
import { courseLesson, quotesOf, runFigures, textOf } from "../support/lessons.js";
import { release, running } from "../support/scenes.js";

const NAMES = Object.values(SHELVES).flat();
const EACH = NAMES.flatMap((name) => ["en", "ko"].map((language) => [name, language]));
const CELL = /\((\d+), (\d+)\)/;

const figureNear = (parts, index) =>
  parts.slice(0, index).findLast(({ kind }) => kind === "figure") ?? parts.find(({ kind }) => kind === "figure");

/** Each piece of prose of a lesson, with the figure that it refers to. */
const proseOf = ({ slides }) =>
  slides.flatMap(({ parts }) =>
    parts.flatMap((part, index) => (part.tokens ? [[part, figureNear(parts, index)]] : [])),
  );

/** The values in a text such as "(1, 1) and (1, 3) get G = 14 + 10 = 24". A value belongs to the cells named last. */
function valuesIn(text) {
  const pattern = /(?:\(\d+, \d+\)(?: and |[과와] )?)+|([GHF]) = (?:[\d +×]+= )?(\d+)/g;
  let cells = [];
  return [...text.matchAll(pattern)].flatMap(([found, letter, value]) => {
    if (letter) return cells.map((cell) => [cell, letter.toLowerCase(), Number(value)]);
    cells = [...found.matchAll(new RegExp(CELL, "g"))].map(([, x, y]) => [Number(x), Number(y)]);
    return [];
  });
}

test("each narration tells every step of its search, with the engine's cells and values", async () => {
  let checked = 0;
  for (const [name, language] of EACH) {
    for (const [{ tokens }, { scene }] of proseOf(courseLesson(name, language)).filter(
      ([{ kind }]) => kind === "steps",
    )) {
      const items = tokens.filter(({ children }) => children).map(plainText);
      const figure = await running(scene);
      assert.equal(items.length - 1, figure.player.length, name);
      for (const [step, text] of items.entries()) {
        await figure.player.seek(step);
        const pane = figure.player.activePane;
        const where = `${name}, ${language}, step ${step}`;
        if (step > 0) assert.equal(`${CELL.exec(text).slice(1)}`, `${pane.stepReport.at}`, where);
        for (const [cell, letter, value] of valuesIn(text)) {
          assert.equal(pane.inspect(cell).node?.[letter], value, `${where}: ${letter} of ${cell}`);
          checked++;
        }
      }
      release(figure);
    }
  }
  assert.ok(checked > 100);
});

/** Works out a sum such as "3 × 14 + 4 × 10". */
function resultOf(sum) {
  const productOf = (term) =>
    term.split(" × ").reduce((product, factor) => product * factor.split(" ÷ ").reduce((a, b) => a / b), 1);
  return sum
    .replaceAll(" − ", " + -")
    .split(" + ")
    .reduce((total, term) => total + productOf(term), 0);
}

test("every sum in the course is right, with its quotes filled in", async () => {
  const number = "(?:0x[\\dA-F]+|\\d+(?:\\.\\d+)?)";
  const equation = new RegExp(`(${number}(?: [+−×÷] ${number})+) = (${number})`, "g");
  let checked = 0;
  for (const [name, language] of EACH) {
    const lesson = courseLesson(name, language);
    const values = quotesOf(lesson, await runFigures(lesson)).map(({ value }) => value);
    const text = proseOf(lesson)
      .map(([part]) => textOf(part))
      .join("\n")
      .replace(new RegExp(QUOTE, "g"), () => values.shift());
    for (const [whole, sum, result] of text.matchAll(equation)) {
      assert.equal(resultOf(sum), Number(result), `${name}, ${language}: ${whole}`);
      checked++;
    }
  }
  assert.ok(checked > 70);
});

test("the star of A* is never read as emphasis", () => {
  for (const [name, language] of EACH) {
    const children = proseOf(courseLesson(name, language)).flatMap(([{ tokens }]) =>
      tokens.flatMap((token) => token.children ?? []),
    );
    const isMangled = ({ tag, type, content }) => tag === "em" || (type === "text" && /(?<!A|Theta)\*/.test(content));
    assert.deepEqual(children.filter(isMangled), [], name);
  }
});

test("prose beside a map that can be edited names a cell only where an edit hides that prose", () => {
  for (const [name, language] of EACH)
    for (const [part, figure] of proseOf(courseLesson(name, language)))
      if (figure?.block.isOn("editable") && !part.isAboutMap) assert.doesNotMatch(textOf(part), CELL, name);
});

test("every link in the course leads to a lesson, and each term is linked from a chapter", () => {
  for (const language of ["en", "ko"]) {
    const terms = courseLesson("terms", language);
    const unlinked = new Set(terms.slides.flatMap(({ id }) => id ?? []));
    for (const name of NAMES) {
      const lesson = courseLesson(name, language);
      if (name !== "terms") linkTerms(lesson, terms);
      const children = proseOf(lesson).flatMap(([{ tokens }]) => tokens.flatMap((token) => token.children ?? []));
      for (const address of children.flatMap((child) => child.attrGet("href") ?? [])) {
        const [page, target, , id] = address.split("/");
        assert.ok(page === "#learn" ? !target || NAMES.includes(target) : ["#map", "#code"].includes(page), address);
        unlinked.delete(id);
      }
    }
    assert.deepEqual([...unlinked], [], language);
  }
});

test("an exercise has the same id in both languages", () => {
  for (const name of NAMES) {
    const [english, korean] = ["en", "ko"].map((language) => [
      ...exerciseIds(courseLesson(name, language), true).values(),
    ]);
    assert.deepEqual(korean, english, name);
  }
});

test("a released address of a figure still works, and progress in a released exercise is still found", () => {
  // What the released course had. Add to it; never change it.
  const golden = JSON.parse(readFileSync(new URL("golden-course.json", import.meta.url)));
  for (const [name, { figures, exercises }] of Object.entries(golden)) {
    for (const lesson of [courseLesson(name), courseLesson(name, "ko")]) {
      const ids = lesson.slides.flatMap(({ parts }) => parts.filter(isFenced).map(({ block }) => block.read("id")));
      const keys = partsOf(lesson, "exercise").map((part) => `${part.number}/${wordlessDigest(part)}`);
      const lost = (all, present) => all.split(" ").filter((each) => each && !present.includes(each));
      assert.deepEqual([...lost(figures, ids), ...lost(exercises, keys)], [], name);
    }
  }
});
