import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../www/engine/load.ts";
import { partsOf, readLesson } from "../../www/lessons/format/lesson.ts";
import { LessonProgress } from "../../www/lessons/live/lesson-progress.ts";
import { fragmentOf } from "../../www/scene/link.ts";
import { parseMap } from "../../www/scene/scene.ts";

await loadEngine();

const block = (info, body) => `\`\`\`${info}\n${body}\n\`\`\`\n`;
const [PATH, NEXT] = [block("exercise path", "S.#.\n...G"), block("exercise next", "seed: 2")];
const codeWith = (rules) => block("exercise code", `write: jump\n${rules}`);

/** Opens a lesson over the saved work, as a new visit does. */
function visit(saved, blocks, student = "", seeds = "seeds: name") {
  const store = {
    read: (key) => saved.get(key),
    write: (key, progress) => (progress ? saved.set(key, progress) : saved.delete(key)),
    keys: (prefix) => [...saved.keys()].filter((key) => key.startsWith(prefix)).reverse(),
  };
  const lesson = readLesson(`---\ntitle: Week\n${seeds}\n---\n${blocks.join("\n")}`);
  const progress = new LessonProgress(lesson, store, undefined, student);
  const parts = partsOf(lesson, "exercise");
  assert.equal(parts.length, blocks.length);
  return { all: () => parts.map((part) => progress.read(part)), write: (at, work) => progress.write(parts[at], work) };
}

test("an answer follows its exercise to a new place, and Start over forgets it there", () => {
  const saved = new Map();
  visit(saved, [PATH, NEXT]).write(0, { misses: 2 });
  const moved = visit(saved, [NEXT, PATH]);
  assert.deepEqual(moved.all(), [undefined, { misses: 2 }]);
  moved.write(1, undefined);
  assert.deepEqual(moved.all(), [undefined, undefined]);
});

test("an answer outlasts new words and a new order of the settings, but not a new setting", () => {
  const saved = new Map();
  const next = (...rows) => [block("exercise next", rows.join("\n"))];
  visit(saved, next("seed: 3", "count: 1")).write(0, { misses: 2 });
  for (const rows of [
    ["ask: Careful", "seed: 3", "count: 1"],
    ["count:1", "", 'seed="3" ask="Other words"'],
  ])
    assert.deepEqual(visit(saved, next(...rows)).all(), [{ misses: 2 }]);
  assert.deepEqual(visit(saved, next("seed: 4", "count: 1")).all(), [undefined]);
});

test("two equal exercises keep their own answers", () => {
  const twins = visit(new Map(), [PATH, PATH]);
  twins.write(0, { misses: 1 });
  assert.deepEqual(twins.all(), [{ misses: 1 }, undefined]);
  twins.write(1, { misses: 5 });
  assert.deepEqual(twins.all(), [{ misses: 1 }, { misses: 5 }]);
});

test("code outlasts a change of the rules, but its pass does not, and it stays with its author", () => {
  const saved = new Map();
  const code = { language: "python", sources: { python: "mine" } };
  visit(saved, [codeWith("")], "ana").write(0, { code, solvedAfter: 0 });
  assert.deepEqual(visit(saved, [codeWith("")], "ben").all(), [undefined]);
  const changed = [codeWith("diagonal: always")];
  assert.deepEqual(visit(saved, changed, "ana").all(), [{ code }]);
  assert.deepEqual(visit(saved, changed, "ben").all(), [undefined]);
  assert.deepEqual(visit(saved, changed).all(), [undefined]);
});

test("when the teacher begins or stops asking for names, code stays and an answer on another map does not", () => {
  for (const [before, after] of [
    ["", "seeds: name"],
    ["seeds: name", ""],
  ]) {
    const saved = new Map();
    const blocks = [PATH, codeWith("")];
    for (const at of [0, 1]) visit(saved, blocks, "eve", before).write(at, { solvedAfter: 0 });
    assert.deepEqual(visit(saved, blocks, "eve", after).all(), [undefined, { solvedAfter: 0 }]);
  }
});

test("an answer outlasts a change that cannot make it wrong", () => {
  const choice = "ask: Why?\n- [x] Yes\n- [ ] No";
  for (const [before, after] of [
    [block("exercise choice", choice), block("exercise choice", `shuffle\n${choice}`)],
    [codeWith("language: python"), codeWith("")],
    [PATH, block("exercise path", `${fragmentOf(parseMap("S.#.\n...G"))}\ndiagonal: no-corner-cutting\nlabels: g`)],
  ]) {
    const saved = new Map();
    visit(saved, [before]).write(0, { misses: 1 });
    assert.deepEqual(visit(saved, [after]).all(), [{ misses: 1 }], after);
  }
});
