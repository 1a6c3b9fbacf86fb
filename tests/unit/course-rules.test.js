// The course's general claims, tried against the engine on seeded maps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, init, Solver } from "../../dist/core.js";
import { neighbourhood } from "../../www/engine/teaching.ts";
import { withSearchAt } from "../../www/player/at-once.ts";
import { floorCells } from "../../www/scene/board.ts";
import { withGrid } from "../../www/scene/grids.ts";
import { courseLesson } from "../support/lessons.js";
import { finished, release, sceneFrom } from "../support/scenes.js";
import { canStep, distancesFrom, isClose, isFree, random, STEPS, shortestCost, world } from "../support/world.js";

await init();

const SLACK = 1e-6;
const worlds = (options) => Array.from({ length: 60 }, (_, seed) => world(seed, options));
const solvable = (options) => worlds(options).filter((each) => shortestCost(each) < Infinity);
const costOf = ({ text, start, goal }, options) => new Solver(Grid.parse(text), options).solve(start, goal).cost;
const atEnd = (map, pane, read) => withSearchAt(sceneFrom(map, { panes: [pane] }), Infinity, read);

function octile([x, y], goal) {
  const [dx, dy] = [Math.abs(x - goal[0]), Math.abs(y - goal[1])];
  return Math.SQRT2 * Math.min(dx, dy) + Math.abs(dx - dy);
}

test("the table of forced neighbours agrees with the engine on every 3 × 3 block", () => {
  const offsetsIn = (text) =>
    [...text.matchAll(/\(x(?: (.) 1)?, y(?: (.) 1)?\)/g)].map(([, ...signs]) =>
      signs.map((sign) => ({ "+": 1, "−": -1 })[sign] ?? 0),
    );
  const RULES = {
    "No corner cutting": ["no-corner-cutting"],
    "Corners may be cut": ["one-corner", "always"],
    "Four-way": ["never"],
  };
  const MOVES = { East: [1, 0], "North-east": [1, -1], North: [0, -1] };
  const rows = courseLesson("neighbours")
    .text.split("\n")
    .map((line) => line.split("|").map((field) => field.trim()))
    .filter(([, rule]) => rule in RULES);
  assert.equal(rows.length, 10);
  for (const [, name, move] of rows) {
    for (const diagonal of RULES[name]) {
      for (let walls = 0; walls < 256; walls++) {
        const isWall = (dx, dy) => (dx || dy) && walls & (1 << STEPS.findIndex((step) => `${step}` === `${[dx, dy]}`));
        const map = [-1, 0, 1].map((dy) => [-1, 0, 1].map((dx) => (isWall(dx, dy) ? "#" : ".")).join(""));
        const free = (x, y) => isFree(map, x, y);
        const parent = MOVES[move].map((part) => 1 - part);
        if (!free(...parent) || !canStep(free, ...parent, ...MOVES[move], diagonal)) continue;
        const told = rows
          .filter((row) => row[1] === name && row[2] === move && offsetsIn(row[3]).some((wall) => isWall(...wall)))
          .flatMap((row) => offsetsIn(row[4]).filter((step) => canStep(free, 1, 1, ...step, diagonal)))
          .map(([dx, dy]) => `${[1 + dx, 1 + dy]}`);
        const scene = sceneFrom({ text: map.join("\n"), start: parent, goal: [1, 1] });
        const { neighbours } = withGrid(scene.board, (grid) => neighbourhood(grid, { diagonal }, parent, [1, 1]));
        const forced = neighbours.filter(({ role }) => role === "forced").map(({ at }) => `${at}`);
        assert.deepEqual(told.sort(), forced.sort(), `${diagonal}, ${move}\n${map.join("\n")}`);
      }
    }
  }
});

test("the octile distance never overestimates, F never falls along a path, and no expanded F is above the cost", () => {
  for (const map of solvable({ terrain: 0.3 })) {
    const truth = distancesFrom(map.rows, map.goal);
    atEnd(map, { algorithm: "astar" }, (pane) => {
      const nodes = floorCells(sceneFrom(map).board).flatMap((at) => {
        const { node } = pane.inspect(at);
        return node ? [{ at, ...node }] : [];
      });
      const expanded = nodes.filter(({ state }) => state === "closed");
      assert.equal(expanded.length, pane.stats.expanded);
      for (const { at, h, f, parent } of nodes) {
        assert.ok(isClose(h, octile(at, map.goal)) && h <= truth[at[1]][at[0]] + SLACK);
        assert.ok(!parent || pane.inspect(parent).node.f <= f + SLACK);
      }
      const fromStart = distancesFrom(map.rows, map.start);
      for (const { at, g, f } of expanded) assert.ok(f <= pane.cost + SLACK && isClose(g, fromStart[at[1]][at[0]]));
    });
  }
});

test("every tie-break and every weight up to 1 gives a shortest path, and a weight w costs at most w times as much", () => {
  let longer = 0;
  for (const map of solvable({ terrain: 0.3 })) {
    const shortest = shortestCost(map);
    const exact = ["newest", "oldest", "low-g", "high-g"].map((tieBreak) => ({ tieBreak }));
    for (const options of [
      ...exact,
      { weightH: 0 },
      { weightH: 0.5 },
      { algorithm: "bellman-ford" },
      { algorithm: "jps" },
    ])
      assert.ok(isClose(costOf(map, { algorithm: "astar", ...options }), shortest));
    for (const weightH of [1.2, 2, 5]) {
      const cost = costOf(map, { algorithm: "astar", weightH });
      assert.ok(cost <= weightH * shortest + SLACK);
      longer += cost > shortest + SLACK;
    }
  }
  assert.ok(longer > 0);
});

test("breadth-first search takes the fewest steps, and JPS finds a shortest path under every corner rule", () => {
  for (const map of worlds()) {
    assert.equal(costOf(map, { algorithm: "bfs", diagonal: "never" }), shortestCost(map, "never"));
    for (const diagonal of ["no-corner-cutting", "one-corner", "always", "never"])
      assert.ok(isClose(costOf(map, { algorithm: "jps", diagonal }), shortestCost(map, diagonal)));
  }
});

test("with no path, A* expands every cell that it can reach", () => {
  const sealed = worlds({ walls: 0.38 }).filter((each) => shortestCost(each) === Infinity);
  assert.ok(sealed.length > 5);
  for (const map of sealed) {
    const reachable = distancesFrom(map.rows, map.start).flat().filter(Number.isFinite).length;
    assert.equal(
      atEnd(map, { algorithm: "astar" }, ({ stats }) => stats.expanded),
      reachable,
    );
  }
});

test("smoothing never makes a path longer", async () => {
  for (const map of solvable()) {
    const figure = await finished(sceneFrom(map, { panes: [{ algorithm: "jps" }] }));
    const { length, smoothedLength } = figure.player.activePane.outcome;
    assert.ok(smoothedLength <= length + SLACK);
    release(figure);
  }
});

test("one search finds the cheapest of several goals, and every arrow of a field is on a shortest path", () => {
  for (const [seed, map] of worlds({ terrain: 0.3 }).entries()) {
    const cells = floorCells(sceneFrom(map).board);
    const { pick } = random(seed);
    const goals = [map.goal, pick(cells), pick(cells)];
    const tables = goals.map((goal) => distancesFrom(map.rows, goal));
    const cheapest = ([x, y]) => Math.min(...tables.map((table) => table[y][x]));
    const solver = new Solver(Grid.parse(map.text), { algorithm: "astar" });
    assert.ok(isClose(solver.solveAny(map.start, goals).cost, cheapest(map.start)));
    const field = solver.field(goals);
    const price = ([x, y]) => Number(map.rows[y][x]) || 1;
    for (const cell of cells) {
      const next = field.next(...cell);
      const step = next && (octile(cell, next) * (price(cell) + price(next))) / 2;
      assert.ok(next ? isClose(step + cheapest(next), cheapest(cell)) : [0, Infinity].includes(cheapest(cell)));
    }
  }
});

test("a unit in fog reaches its goal if a path exists, and never for less than the shortest path", async () => {
  for (const map of worlds({ walls: 0.28 })) {
    const figure = await finished(sceneFrom(map, { panes: [{ algorithm: "astar" }], walk: { sight: 1 } }));
    const { at, cost } = figure.player.activePane.walk.places.at(-1);
    const shortest = shortestCost(map);
    assert.equal(`${at}` === `${map.goal}`, shortest < Infinity);
    assert.ok(shortest === Infinity || cost >= shortest - SLACK);
    release(figure);
  }
});
