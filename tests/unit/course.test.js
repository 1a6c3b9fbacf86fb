import "../../tools/cli/pixels.ts";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LESSONS } from "../../www/app/verdict.ts";
import { neighbourhood, shortestPaths } from "../../www/engine/teaching.ts";
import { stillSvg } from "../../www/export/svg.ts";
import { partsOf } from "../../www/lessons/format/lesson.ts";
import { SHELVES } from "../../www/lessons/shelves.ts";
import { en } from "../../www/lessons/words/en.ts";
import { LINES } from "../../www/parts/aids/running-line.ts";
import { treeOf } from "../../www/parts/aids/tree.ts";
import { QUOTE, sayValue } from "../../www/parts/quotes.ts";
import { withSearchAt } from "../../www/player/at-once.ts";
import { cellCount, floorCells, painted, spanOf, WALL } from "../../www/scene/board.ts";
import { THEMES } from "../../www/view/theme.ts";
import { courseLesson, quotesOf, runFigures, textOf } from "../support/lessons.js";
import { finished } from "../support/scenes.js";
import { canStep } from "../support/world.js";

/** An aid shows these beside the map. */
const OF_AIDS = /^(paths|byte)/;

/** What a test may ask of one figure. Each list has a value for each pane. */
function factsOf({ first, last, scene }) {
  const { panes } = last.player;
  const roles = () => neighbourhood(first.player.grid, scene.panes[0], scene.start, [1, 1]).neighbours;
  return {
    scene,
    panes,
    figure: first,
    costs: panes.map(({ outcome }) => outcome.cost),
    expanded: panes.map(({ stats }) => stats.expanded),
    touched: panes.map(({ touched }) => touched),
    generated: panes.map(({ stats }) => stats.generated),
    path: panes[0].path.join(" "),
    at: (x, y) => first.player.activePane.inspect([x, y]),
    open: () => first.player.activePane.openList(99).map(({ at }) => `${at}`),
    closed: () => floorCells(scene.board).filter((cell) => panes[0].inspect(cell).node?.state === "closed"),
    role: (role) =>
      roles()
        .filter((each) => each.role === role)
        .map(({ at }) => at)
        .join(" "),
    isTie: (cell) => roles().some(({ at, through, around }) => `${at}` === cell && through === around.cost),
    paths: () => shortestPaths(first.player.grid, scene.panes[0], scene.start, scene.goal).count,
    async repairedAfter(wall) {
      const figure = await finished(scene);
      figure.dispatch({ type: "paint", spans: [spanOf(wall)], value: WALL });
      figure.dispatch({ type: "commit" });
      await figure.player.settled();
      return figure.player.activePane.repaired.length;
    },
    isExposedBy(...walls) {
      const walled = { ...scene, board: painted(scene.board, walls.map(spanOf), WALL) };
      const costWith = (panes) => withSearchAt({ ...walled, panes }, Infinity, ({ outcome }) => outcome.cost);
      const path = withSearchAt(walled, Infinity, (pane) => pane.path);
      const cutsCorner = path.slice(1).some(([x, y], at) => {
        const [dx, dy] = [x - path[at][0], y - path[at][1]];
        const free = (...cell) => !walls.some((wall) => `${wall}` === `${cell}`);
        const steps = Array.from({ length: Math.max(Math.abs(dx), Math.abs(dy)) }, (_, step) => step);
        const [across, down] = [Math.sign(dx), Math.sign(dy)];
        return steps.some(
          (step) => !canStep(free, path[at][0] + step * across, path[at][1] + step * down, across, down),
        );
      });
      return cutsCorner || costWith(scene.panes) !== costWith([{ algorithm: "astar", costs: [10, 14] }]);
    },
  };
}

const rises = (values) => values.every((value, at) => at === 0 || value > values[at - 1]);
const eachCell = ({ board }) => floorCells(board);
const costBetween = ({ scene }, start, changes = {}) =>
  withSearchAt(
    {
      ...scene,
      start,
      ...changes,
      panes: [{ algorithm: "dijkstra", costs: [10, 14], diagonal: scene.panes[0].diagonal }],
    },
    Infinity,
    ({ cost }) => cost,
  );
const hOf = ({ panes: [{ run }] }, [left, top]) => run.estimates({ left, top, step: 1, width: 1, height: 1 })[0];

/** What the prose says in words, by the ids of the figures. */
const CLAIMS = {
  tiles: (f) => [
    rises([f("any-corner"), f("one-corner"), f("corners")].map(({ costs }) => costs[0])),
    f("any-corner").path === "0,0 3,3",
    `${f("world").scene.start} ${f("world").scene.goal}` === "1,2 8,2",
    costBetween(f("steps"), [4, 3], { goal: f("steps").scene.start, isFlood: false }) === 38,
  ],
  search: (f) => [
    rises(f("wide-deep").costs),
    f("mud").path.includes(",0"),
    `${f("first-offer").at(1, 1).node.parent} ${f("better-offer").at(1, 1).node.parent}` === "0,0 1,0",
    f("better-offer").at(1, 1).node.g === 10 + 10 * 3 && f("first-offer").at(1, 1).node.g === 14 * 3,
    f("seen-goal").at(1, 1).node.g === 14 * 5 && f("seen-goal").costs[0] < 14 * 5,
  ],
  astar(f) {
    const gaps = eachCell(f("truth").scene).map((cell) => f("truth").at(...cell).node.g - hOf(f("estimates"), cell));
    const worst = eachCell(f("truth").scene)[gaps.indexOf(Math.max(...gaps))];
    return [
      gaps.every((gap) => gap >= 0) && worst[0] === 3,
      f("first-f").open()[0] === "2,2",
      f("too-high").costs[0] > f("too-high").panes[0].outcome.optimum,
      rises(f("weights").expanded.toReversed()) && f("weights").costs[2] > f("weights").costs[1],
      rises([
        f("double-h").panes[0].outcome.optimum,
        f("double-h").costs[0],
        1.2 * f("double-h").panes[0].outcome.optimum,
      ]),
      hOf(f("manhattan"), [1, 4]) === 90 && hOf(f("octile"), [1, 4]) === 72,
      rises(f("consistent").panes[0].path.map((cell, at) => f("consistent").at(...cell).node.f + at / 100)),
      f("reopening").panes[0].report.ok &&
        `${Object.values(f("reopening").panes[0].report.heuristic)}` === "true,false",
      costBetween(f("reopening"), [1, 0]) === 50,
      f("low-g").expanded[0] > 2 * f("high-g").expanded[0],
    ];
  },
  symmetry: (f) => [
    f("reorder").paths() === (7 * 6 * 5) / (3 * 2),
    rises([
      f("many-nodes").expanded[0] / 2,
      f("many-nodes")
        .closed()
        .filter(([x]) => x < 14).length,
    ]),
    f("tree").generated[0] === 1,
    `${treeOf(f("shadow").figure).hidden}` === `${[2, 3, 4].flatMap((y) => [7, 8, 9, 10].map((x) => [x, y]))}`,
  ],
  neighbours: (f) => [
    f("straight").role("natural") === "2,1" && f("straight").isTie("2,0") && !f("straight").isTie("1,0"),
    f("diagonal").role("natural") === "2,1 2,2 1,2" && f("diagonal").isTie("1,2") && f("diagonal").isTie("2,1"),
    f("forced").role("forced") === "1,0 2,0",
    f("cut-straight").role("forced") === "2,0" && f("cut-diagonal").role("forced") === "0,0",
    `${f("beside").open()} ${f("past").open()}` === "4,1 5,1",
  ],
  jumping: (f) => [
    `${f("side-found").at(3, 2).sideScan.to}` === "7,2" && !f("side-found").at(7, 2).node,
    f("whole-run").path === "0,3 2,1 2,0 4,0 6,2",
    `${f("four-way").at(1, 2).sideScan.to}` === "4,2" && f("four-way").open().includes("1,2"),
    f("goal").path === "1,4 4,1 8,1" && f("goal").costs[0] === 3 * 14 + 4 * 10,
    f("byte").at(4, 4).node.directions === 0x04 + 0x01 + 0x02 && `${f("byte").at(4, 4).forced[0].wall}` === "3,3",
  ],
  code(f, text) {
    const hint = /Try \((\d), (\d)\)/.exec(text).slice(1).map(Number);
    return [
      !f("corner-bug").isExposedBy() && [2, 3, 4].every((x) => f("corner-bug").isExposedBy([x, 2])),
      !f("estimate-bug").isExposedBy() && f("estimate-bug").isExposedBy(hint),
    ];
  },
  lines: (f) => [
    f("clipped").panes[0].outcome.clipped,
    `${f("lerp").scene.start} ${f("lerp").scene.goal}` === "0,4 7,1",
    f("yellow-red").panes[0].smoothed.length < f("yellow-red").panes[0].path.length,
  ],
  choosing(f) {
    const lead = (id) => f(id).expanded[0] / f(id).expanded[1];
    const [near, far] = f("open-field").touched;
    return [
      rises(f("rooms").touched.toReversed()),
      far > 10 * near && far > 0.95 * cellCount(f("open-field").scene.board) && f("open-field").costs[0] === 10,
      lead("forest") > 1 && lead("forest") < lead("rooms") / 4,
      rises(f("roads").touched) && rises(f("roads").costs.toReversed()),
    ];
  },
  "fast-scans": (f) => [
    f("block").expanded[0] === f("block").expanded[1],
    rises(f("block").touched.toReversed()),
    f("plus").at(4, 4).byDirection,
  ],
  landmarks: (f) => [
    f("guided").costs[0] === f("blind").costs[0],
    f("guided").expanded[0] < f("blind").expanded[0] / 2,
    f("guided").panes[0].outcome.landmarks.length === 8 && f("guided").at(2, 3).landmark !== undefined,
  ],
  waypoints: (f) => [
    f("network").path.includes("13,2 22,2"),
    f("corners").costs[0] <= f("corners").panes[0].outcome.optimum,
  ],
  "bellman-ford": (f) => [
    f("rounds").expanded[0] > f("rounds").generated[0],
    f("rounds").costs[0] === f("rounds").costs[1],
    // The straight way through the mud has 6 steps, and the way over its top has more.
    f("rounds").path.includes(",0") && f("rounds").costs[0] > 6 * 14,
  ],
  terrain: (f) => [
    f("wading").panes[1].path.length === 2 && rises(f("wading").costs),
    f("plain-fails").costs[0] === 44 && f("border").costs[0] === 44 && f("border").open().includes("1,1"),
    f("patch").costs[0] === f("patch").costs[1] && f("patch").expanded[0] > 3 * f("patch").expanded[1],
  ],
  goals: (f) => [
    f("two-goals").path.endsWith("0,7") && hOf(f("two-goals"), [3, 2]) === 44,
    `${f("field").at(1, 2).node.parent}` === "2,1",
    f("short-trip").expanded[0] === cellCount(f("short-trip").scene.board),
  ],
  async changes(f) {
    const { places, searchSteps } = f("fog").panes[0].walk;
    const changed = eachCell(f("after").scene).filter(
      (at) => f("after").at(...at).node.g !== f("before").at(...at).node.g,
    );
    return [
      places.slice(0, 6).every(({ at }, x) => `${at}` === `${x},3`) && searchSteps.includes(5) && places[6].at[0] < 5,
      costBetween(f("fog"), [0, 3], { walk: undefined }) === 134,
      changed.join(" ") === "0,0 1,0 0,1",
      (await f("repair").repairedAfter([0, 0])) < (await f("repair").repairedAfter([10, 3])),
    ];
  },
  theta: (f) => [
    f("any-angle").costs[0] < f("tightened").panes[0].outcome.smoothedLength,
    f("any-angle").touched[0] > f("tightened").touched[0],
  ],
  debugging: (f) => [`${f("replay").panes[0].report.fault.other}` === "3,1"],
  lecture: (f) => [
    f("both").costs[0] === f("both").costs[1],
    rises(f("field").touched),
    f("byte").at(4, 1).node.directions === 7,
  ],
  terms: (_, text) => [text.match(/^### /gm).length === text.match(/\{#/g).length],
  lab: (_, text) => [text.match(/\d+(?= +\|$)/gm).reduce((sum, minutes) => sum + Number(minutes), 0) === 90],
  homework: (_, text) => [text.match(/```exercise/g).length === 3],
};

for (const name of Object.values(SHELVES).flat()) {
  test(`${name}: its claims hold, and its figures show the numbers that it quotes`, async () => {
    const lesson = courseLesson(name);
    assert.deepEqual(partsOf(lesson, "mistake"), []);
    const figures = await runFigures(lesson);
    const claims = await CLAIMS[name]((id) => factsOf(figures.get(id)), lesson.text);
    assert.deepEqual(
      claims.flatMap((holds, index) => (holds ? [] : `claim ${index + 1}`)),
      [],
    );
    for (const { source, id, quote, figure, value } of quotesOf(lesson, figures)) {
      const svg = await stillSvg(figure.scene, { text: en, theme: THEMES.light });
      const shown = [...svg.matchAll(/<text[^>]*>([^<]*)/g)].flatMap(([, text]) => text.match(/\d[\d,.]*\d|\d/g) ?? []);
      assert.ok(Number.isFinite(value), source);
      assert.ok(OF_AIDS.test(quote.measure) || shown.includes(sayValue(quote, value)), `${source} in ${id}`);
    }
  });

  test(`${name}: both languages have the same figures, exercises, quotes and cells`, () => {
    const outline = (language) =>
      courseLesson(name, language).slides.map(({ parts }) =>
        parts.map((part) => {
          const essence = part.body?.replace(/^(ask:|- \[.\]).*$/gm, "$1");
          const named = part.tokens && textOf(part).match(new RegExp(`${QUOTE.source}|\\(\\d+, \\d+\\)`, "g"));
          return [part.kind, part.info, essence, [...new Set(named)].sort()];
        }),
      );
    assert.deepEqual(outline("ko"), outline("en"));
  });
}

test("each Why? link leads to a lesson and its figure", () => {
  for (const [name, , id] of Object.values(LESSONS).map((route) => route.split("/")))
    assert.ok(partsOf(courseLesson(name), "figure").some(({ block }) => !id || block.read("id") === id));
});

test("every moment of a search has one line in each example program", () => {
  for (const [name, lacks] of [
    ["astar", ["scan", "side"]],
    ["jps", ["refuse"]],
  ]) {
    for (const language of ["py", "mjs", "cpp"]) {
      const lines = readFileSync(`examples/${name}.${language}`, "utf8").split("\n");
      for (const [moment, pattern] of Object.entries(LINES).filter(([moment]) => !lacks.includes(moment)))
        assert.equal(lines.filter((line) => pattern.test(line)).length, 1, `${moment} in ${name}.${language}`);
    }
  }
});
