import assert from "node:assert/strict";
import { test } from "node:test";
import { BLANK } from "../../www/lessons/exercises/task.ts";
import { partsOf, readLesson } from "../../www/lessons/format/lesson.ts";
import { en } from "../../www/lessons/words/en.ts";
import { ko } from "../../www/lessons/words/ko.ts";
import { expansionsOf } from "../../www/player/at-once.ts";
import "../support/scenes.js";
import { nearestTiles, Student, same } from "../support/student.js";
import { random, STEPS } from "../support/world.js";

const RULES = ["no-corner-cutting", "one-corner", "always", "never"];

const exerciseOf = (name, ...lines) =>
  partsOf(readLesson([`\`\`\`exercise ${name}`, ...lines, "```"].join("\n")), "exercise")[0].exercise;

function forSeeds(name, lines, check) {
  for (let seed = 0; seed < 48; seed++) {
    const task = exerciseOf(name, "costs: 10 14", `diagonal: ${RULES[seed % 4]}`, `seed: ${seed}`, ...lines).first;
    const verdictOf = (answer) => {
      const { result, say } = task.grade({ ...BLANK, ...answer });
      for (const words of [en, ko])
        assert.doesNotMatch(say(words) + task.ask(words) + task.key.say(words), /undefined|NaN/);
      assert.ok(result !== "wrong" || say(en).length > 10);
      return result;
    };
    assert.equal(verdictOf(task.key.answer), "right", `seed ${seed}`);
    check({ task, verdictOf, student: new Student(task.scene), ...random(seed) });
  }
}

const marked = ({ marks }, shape) => marks.find((mark) => mark.shape === shape).cells;
const arrivalOf = (task) => {
  const [from, cell] = marked(task, "arrow");
  return [cell, STEPS.find((step) => same(step, [Math.sign(cell[0] - from[0]), Math.sign(cell[1] - from[1])]))];
};
const anyCell = ({ scene: { board } }, below) => [below(board.width), below(board.height)];
const toggled = (cells, cell) =>
  cells.some((each) => same(each, cell)) ? cells.filter((each) => !same(each, cell)) : [...cells, cell];

test("next: any of the lowest nodes is right, and no other", () =>
  forSeeds("next", ["count: 4"], ({ task, verdictOf, student, pick }) => {
    const cells = [];
    while (cells.length < task.input.count && !same(cells.at(-1), student.goal)) {
      const open = student.openAfter([...task.scene.panes[0].picks, ...cells]);
      const least = Math.min(...open.map(({ f }) => f));
      for (const { cell, f } of open) assert.equal(verdictOf({ cells: [...cells, cell] }) === "wrong", f > least);
      cells.push(pick(open.filter(({ f }) => f === least)).cell);
    }
    assert.equal(verdictOf({ cells }), "right");
  }));

const ROUNDS_ALIKE = ["at-step: 3", "S...#....", ".##.#.#..", "..#...#..", "..####...", ".......#G"];

test("next: numbers that a small cell would round alike are listed in full, after each pick too", () => {
  const factsOf = ({ first }, ...cells) =>
    first
      .factsAfter({ ...BLANK, cells })(en)
      .replaceAll("\u00a0", " ");
  const exercise = exerciseOf("next", ...ROUNDS_ALIKE);
  // 3 + 1 + 4√2, and 1 + 5 + 3√2.
  assert.match(factsOf(exercise), /: \(3, 0\) G 3 F 9\.66; \(0, 1\) G 1 F 10\.24\.$/);
  assert.match(factsOf(exercise, [3, 0]), /: \(0, 1\) G 1 F 10\.24; \(3, 1\) G 4 F 10\.24\.$/);
  assert.equal(factsOf(exerciseOf("next", "costs: 10 14", ...ROUNDS_ALIKE)), "");
});

test("costs: nobody is asked for an H that landmarks gave", () => {
  const [{ mistake }] = partsOf(readLesson("```exercise costs\nheuristic: landmarks\n```"), "mistake");
  assert.equal(mistake.problem.why, "landmarks");
});

test("a search that does not keep to the stated steps makes no exercise", () => {
  for (const name of ["next", "costs"])
    for (const [algorithm, why] of Object.entries({
      theta: "any-angle",
      waypoints: "any-angle",
      bidirectional: "one-way",
    })) {
      const lesson = readLesson(`\`\`\`exercise ${name}\nalgorithm: ${algorithm}\nS..#.\n.....\n....G\n\`\`\``);
      assert.equal(partsOf(lesson, "mistake")[0]?.mistake.problem.why, why, `${name} ${algorithm}`);
    }
});

test("next: a stated tie rule leaves one answer, and says so", () => {
  const { first } = exerciseOf(
    "next",
    "costs: 10 14",
    "tie-break: oldest",
    "algorithm: dijkstra",
    "count: 1",
    "...",
    ".S.",
    "..G",
  );
  assert.deepEqual(
    [
      [1, 0],
      [2, 1],
    ].map((cell) => first.grade({ ...BLANK, cells: [cell] }).result),
    ["right", "wrong"],
  );
  assert.match(first.rules(en), /added first goes first.*order N NE E/);
});

test("costs", () =>
  forSeeds("costs", [], ({ task, verdictOf, student, below }) => {
    const open = student.openAfter(expansionsOf(task.scene).slice(0, task.scene.position.step + 1));
    const numbers = task.input.rows.flatMap((row) => {
      const { g, f } = open.find(({ cell }) => same(cell, row));
      return [g, f - g, f];
    });
    assert.equal(verdictOf({ numbers }), "right");
    for (const change of [1, -4, Number.NaN]) {
      const index = below(numbers.length);
      assert.equal(verdictOf({ numbers: numbers.with(index, numbers[index] + change) }), "wrong");
    }
  }));

test("path: any shortest one is right, and any other is not", () =>
  forSeeds("path", [], ({ verdictOf, student, pick, below }) => {
    const left = (cell) => student.cheapest(cell, student.goal, () => true);
    const onward = ([x, y]) =>
      student.steps([x, y]).map(([dx, dy]) => ({ cell: [x + dx, y + dy], cost: dx && dy ? 14 : 10 }));
    const cells = [];
    for (let at = student.start; !same(at, student.goal); at = cells.at(-1))
      cells.push(pick(onward(at).filter(({ cell, cost }) => cost + left(cell) === left(at))).cell);
    assert.equal(verdictOf({ cells }), "right");
    assert.equal(verdictOf({ cells: cells.slice(0, -1) }), "unfinished");
    const index = below(cells.length - 1);
    assert.equal(
      verdictOf({ cells: cells.toSpliced(index, 0, cells[index], cells[index - 1] ?? student.start) }),
      "wrong",
    );
  }));

test("neighbours", () =>
  forSeeds("neighbours", [], ({ task, verdictOf, student, pick }) => {
    const [[x, y], arrival] = arrivalOf(task);
    const cellsOf = (steps) => steps.map(([dx, dy]) => [x + dx, y + dy]);
    const cells = cellsOf(student.natural([x, y], arrival).filter((step) => student.steps([x, y]).includes(step)));
    const forced = cellsOf(student.forced([x, y], arrival));
    assert.equal(verdictOf({ cells, forced }), "right");
    assert.equal(verdictOf({ cells: toggled(cells, pick(cellsOf(STEPS))), forced }), "wrong");
    assert.equal(verdictOf({ cells, forced: toggled(forced, pick(cellsOf(STEPS))) }), "wrong");
  }));

test("byte", () =>
  forSeeds("byte", [], ({ task, verdictOf, student }) => {
    const steps = [...student.natural(...arrivalOf(task)), ...student.forced(...arrivalOf(task))];
    const byte = steps.reduce((sum, step) => sum + 2 ** STEPS.indexOf(step), 0);
    assert.equal(verdictOf({ numbers: [byte] }), "right");
    for (let bit = 0; bit < 8; bit++) assert.equal(verdictOf({ numbers: [byte ^ (1 << bit)] }), "wrong");
  }));

for (const step of [0, 2])
  test(`jumps, at step ${step}`, () =>
    forSeeds("jumps", [`at-step: ${step}`], ({ task, verdictOf, student, below }) => {
      const [node] = marked(task, "frame");
      const arrival = marked(task, "arrow").length > 0 && arrivalOf(task);
      const steps = arrival ? student.kept(...arrival) : STEPS;
      const cells = steps.map((each) => student.jump(node, each)).filter(Boolean);
      assert.equal(verdictOf({ cells }), "right");
      for (const cell of [...cells, ...Array.from({ length: 6 }, () => anyCell(task, below))])
        assert.equal(verdictOf({ cells: toggled(cells, cell) }), "wrong");
    }));

test("line", () =>
  forSeeds("line", [], ({ task, verdictOf, below }) => {
    const { start, goal } = task.scene;
    const cells = nearestTiles(start, goal);
    assert.equal(verdictOf({ cells }), "right");
    for (const cell of [...cells, anyCell(task, below)].filter((each) => !same(each, start) && !same(each, goal)))
      assert.equal(verdictOf({ cells: toggled(cells, cell) }), "wrong");
  }));

test("a wrong answer is shown its reason", () => {
  const said = (exercise, answer) =>
    exercise.first
      .grade({ ...BLANK, ...answer })
      .say(en)
      .replaceAll("\u00a0", " ");
  assert.match(
    said(exerciseOf("costs", "costs: 10 14", "at-step: 0", "S...", "...G"), { numbers: [10, 30, 0, 0, 0, 0, 0, 0, 0] }),
    /0 \+ 10 = 10\..*1 × 14 \+ 1 × 10 = 24/,
  );
  assert.match(
    said(exerciseOf("line", "S....", "....G"), {
      cells: [
        [1, 0],
        [2, 1],
      ],
    }),
    /Step 2: the error is 2 \+ 2 = 4\. That does not exceed 4/,
  );
  assert.match(said(exerciseOf("jumps", ".#..", "S...", "###G"), {}), /\(2, 1\) is missing.*wall at \(1, 0\) forces/);
  assert.match(said(exerciseOf("path", "S#", ".G"), { cells: [[1, 1]] }), /cuts a corner/);
  assert.equal(said(exerciseOf("choice", "- [x] a", "- [ ] b | Not so."), { numbers: [1] }), "Not so.");
});

test("forty variants differ, repeat, and are as hard as their model", () => {
  for (const name of ["next", "costs", "path", "neighbours", "jumps", "byte", "line"]) {
    const exercise = exerciseOf(name, "costs: 10 14");
    const tasks = Array.from({ length: 40 }, (_, seed) => exercise.variant(seed));
    const looks = tasks.map(({ scene, marks }) => JSON.stringify([scene, marks]));
    assert.ok(new Set(looks).size >= 34, name);
    assert.deepEqual(exercise.variant(7).key.answer, tasks[7].key.answer);
    assert.ok(
      tasks.every(({ difficulty }) => Math.abs(difficulty - exercise.first.difficulty) <= 1),
      name,
    );
  }
});
