import assert from "node:assert/strict";
import { test } from "node:test";
import { briefOf } from "../../www/code/brief.ts";
import { Tester } from "../../www/code/testing/tester.ts";
import { loadEngine } from "../../www/engine/load.ts";
import { loadTools } from "../../www/engine/load-tools.ts";
import { withNamedStarters, withScene, withSetting } from "../../www/lessons/format/editing.ts";
import { mistakesInBlocks, partsOf, readLesson } from "../../www/lessons/format/lesson.ts";
import { exerciseIds } from "../../www/lessons/live/identity.ts";
import { checkPane } from "../../www/scene/checking.ts";
import { parseMap } from "../../www/scene/scene.ts";
import { Student } from "../support/student.js";
import { STEPS } from "../support/world.js";

await Promise.all([loadEngine(), loadTools()]);

/** Tests a function that is made for each map. No sandbox is needed for the test's own code. */
async function verdictOf(task, settings, functionFor) {
  const runner = async ({ input, calls }) => {
    const student = new Student({ ...parseMap(input), panes: [settings] });
    const answers = calls.all.map((numbers) => `${functionFor(student)(...numbers) ?? "none"}`.replace(",", " "));
    return { output: "", milliseconds: 1, answers };
  };
  const brief = briefOf(task, (name) => settings[name]);
  const tester = await Tester.prepare({ brief, runner, check: checkPane, seed: 1, timeoutMs: 1000 });
  return tester.test({ count: 50, jobs: 1, totalMs: Infinity, shrinkingMs: 5000, onProgress() {} });
}

const stepOf = (dx, dy) => STEPS.find((step) => step[0] === dx && step[1] === dy);

for (const diagonal of ["no-corner-cutting", "one-corner", "always", "never"]) {
  test(`a jump by the paper's definition passes under ${diagonal}, and one that is blind to the goal does not`, async () => {
    const jumpOf = (student) => (x, y, dx, dy) => student.jump([x, y], stepOf(dx, dy));
    assert.equal((await verdictOf("jump", { diagonal }, jumpOf)).failed, undefined);
    const { failed } = await verdictOf("jump", { diagonal }, (student) => jumpOf(Object.assign(student, { goal: [] })));
    const { mistake, scan } = failed.trial.failure;
    assert.deepEqual([failed.number, mistake, scan.find], [1, "passed", "goal"]);
  });
}

test("a heuristic passes if it is admissible and expands few enough nodes", async () => {
  const scaled = (share) => (student) => (x, y) => share * student.h([x, y]);
  const settings = { costs: "10 14", expansions: "100" };
  const exact = await verdictOf("heuristic", settings, scaled(1));
  assert.deepEqual([exact.hasPassed, exact.expanded.own, exact.inconsistent], [true, exact.expanded.ours, undefined]);
  const weak = await verdictOf("heuristic", settings, scaled(0.5));
  assert.deepEqual([weak.hasPassed, weak.failed], [false, undefined]);
  const { failed } = await verdictOf("heuristic", settings, scaled(1.01));
  assert.deepEqual([failed.trial.failure.kind, failed.trial.heuristic.overestimated], ["overestimate", [[0, 0]]]);
});

const STARTER = "def h(x, y, goal):\n    # - [x] seed: 3\n\n    return 0\n";
const lessonOf = (body, before = "") => readLesson(`${before}\`\`\`exercise code\n${body}\n\`\`\`\n`);
const inputOf = (body) => partsOf(lessonOf(body), "exercise")[0].exercise.first.input;

test("starter code is kept as it was written, whatever else in its block is edited", () => {
  const body = `write: heuristic\nlanguage: python\nS.G\nstarter:\n${STARTER}`;
  const edits = [
    body,
    withSetting(body, "seed", undefined),
    withScene(body, parseMap("S..G")),
    withNamedStarters(body),
  ];
  for (const edited of edits) assert.deepEqual(inputOf(edited).starters, { python: STARTER });
  const both = inputOf(`write: heuristic\nstarter: python\n${STARTER}`).starters;
  assert.deepEqual([both.python, /function h/.test(both.javascript)], [STARTER, true]);
});

test("an exercise that asks for JPS takes only a log with few expansions, unless the teacher says otherwise", () => {
  const rulesOf = (body) => [inputOf(body).brief.spec.check.kind, inputOf(body).brief.mostExpansions];
  assert.deepEqual(rulesOf("algorithm: jps"), ["log", 150]);
  assert.deepEqual(rulesOf("algorithm: jps\nkind: path\nexpansions: 200"), ["path", 200]);
  assert.deepEqual(rulesOf("algorithm: astar"), ["auto", undefined]);
});

test("two choices with the same answers keep their own ids when they change places", () => {
  const choice = (question) => `\`\`\`exercise choice\nask: ${question}\n- [x] Yes\n- [ ] No\n\`\`\`\n\n`;
  const idsOf = (...questions) => [...exerciseIds(lessonOf("", questions.map(choice).join("")), false).values()];
  const [first, second] = idsOf("Is A* optimal?", "Is BFS optimal?");
  assert.deepEqual(idsOf("Is BFS optimal?", "Is A* optimal?").slice(0, 2), [second, first]);
});

test("a code exercise names its mistakes, and keeps its id when it is mended or moved", () => {
  for (const [body, name] of [
    ["write: poem", "write"],
    ["language: c++", "language"],
    ["starter:\nx = 1", "starter"],
    ["expansions: few", "expansions"],
  ])
    assert.equal(mistakesInBlocks(lessonOf(body))[0].problem.name, name);
  const lastId = (lesson) => [...exerciseIds(lesson, false).values()].at(-1);
  const mended = lessonOf("write: jump\nask: Again.\nstarter: python\nx = 2", "```exercise path\n```\n\n");
  assert.equal(lastId(mended), lastId(lessonOf("write: jump")));
});
