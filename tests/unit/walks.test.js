import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../www/engine/load.ts";
import { writeMap } from "../../www/export/maps.ts";
import { Figure } from "../../www/player/figure.ts";
import { sceneFromAttributes } from "../../www/scene/attributes.ts";
import { spanOf } from "../../www/scene/board.ts";
import { fragmentOf, readLink } from "../../www/scene/link.ts";
import { resized } from "../../www/scene/resize.ts";
import { goalsOf, parseMap } from "../../www/scene/scene.ts";
import { en } from "../../www/text/en.ts";
import * as sentences from "../../www/text/sentences.ts";
import { canStep, distancesFrom, isClose, isFree, shortestCost, world } from "../support/world.js";

await loadEngine();

const withPlainSpaces =
  (say) =>
  (...facts) =>
    say(...facts).replaceAll("\u00a0", " ");
const [sayCell, sayProblem, sayStatus] = [sentences.sayCell, sentences.sayProblem, sentences.sayStatus].map(
  withPlainSpaces,
);

const sceneWith = (map, attributes) =>
  sceneFromAttributes({ read: (name) => attributes[name], map: () => parseMap(map), notes: [] });

async function figureAt(t, scene, step) {
  const figure = new Figure(scene);
  const holding = new AbortController();
  t.after(() => holding.abort());
  figure.player.hold(holding.signal);
  await figure.player.seek(step);
  return figure;
}

async function wallUp(figure, cell) {
  figure.dispatch({ type: "paint", spans: [spanOf(cell)], value: 0 });
  figure.dispatch({ type: "commit" });
  await figure.player.settled();
}

const reasonOf = ({ scene, player: { activePane } }, cell) =>
  sayCell(en, scene, activePane, cell, activePane.inspect(cell));

test("a unit takes only legal steps, and arrives exactly when a path exists, with or without fog", async (t) => {
  let searchedAgain = 0;
  for (let seed = 0; seed < 40; seed++) {
    const map = world(seed, { walls: 0.28 });
    const sight = seed % 4 ? `${seed % 4}` : undefined;
    const typed = `start: ${map.start}\ngoal: ${map.goal}\n${map.text}`;
    const { player } = await figureAt(t, sceneWith(typed, { algorithm: "astar jps", walk: "", sight }), Infinity);
    for (const { walk, ending } of player.panes) {
      const cells = walk.places.map(({ at }) => at);
      let distance = 0;
      for (const [index, [x, y]] of cells.slice(0, -1).entries()) {
        const step = [cells[index + 1][0] - x, cells[index + 1][1] - y];
        assert.ok(step.every((by) => Math.abs(by) <= 1) && canStep((i, j) => isFree(map.rows, i, j), x, y, ...step));
        distance += Math.hypot(...step);
      }
      assert.equal(ending.found, shortestCost(map) < Infinity, `seed ${seed}`);
      assert.ok(isClose(walk.places.at(-1).distance, distance));
      if (ending.found) assert.deepEqual(cells.at(-1), map.goal);
      if (ending.found && !sight) assert.ok(isClose(distance, shortestCost(map)));
      searchedAgain += walk.searchSteps.length - 1;
    }
  }
  assert.ok(searchedAgain > 40);
});

test("a wall in a unit's way keeps the walk so far, and going back walks the new map from the start", async (t) => {
  const figure = await figureAt(t, sceneWith("........\nS......G\n........", { walk: "" }), 3);
  const state = () => figure.player.activePane.walk;
  await wallUp(figure, [1, 1]);
  assert.deepEqual([state().places[3].at, state().searchSteps], [[3, 1], [0]]);
  await wallUp(figure, [5, 1]);
  assert.deepEqual(
    [state().places[1].at, state().searchSteps],
    [
      [1, 1],
      [0, 3],
    ],
  );
  assert.match(sayStatus(en, figure.player.activePane), /At \(3, 1\), the route was blocked/);
  await figure.player.seek(1);
  assert.deepEqual([state().places[1].at[1] !== 1, state().searchSteps], [true, [0]]);
});

test("after each part of a stroke, the route ahead avoids all the walls so far", async (t) => {
  const figure = await figureAt(
    t,
    sceneWith(`${"........\n".repeat(3)}S......G${"\n........".repeat(3)}`, { walk: "" }),
    1,
  );
  const walls = [];
  for (const y of [3, 2, 4, 1, 5]) {
    walls.push(`4,${y}`);
    await wallUp(figure, [4, y]);
    const { ahead } = figure.player.activePane.walk;
    assert.deepEqual([ahead.filter((cell) => walls.includes(`${cell}`)), ahead.at(-1)], [[], [7, 3]]);
  }
});

test("a pane that cannot walk does not restart the walk beside it", async (t) => {
  const scene = sceneWith(".......\nS.....G\n.......", { algorithm: "astar waypoints", walk: "" });
  const figure = await figureAt(t, scene, 3);
  await wallUp(figure, [2, 1]);
  const [walking, refused] = figure.player.panes;
  assert.deepEqual(walking.walk.places[2].at, [2, 1]);
  assert.equal(refused.problem.code, "cannot-walk");
});

test("edits at one step count as one, undo takes a detour back, and a sealed unit goes on from its place", async (t) => {
  const scene = sceneWith("..........\nS........G\n..........", { algorithm: "astar theta", walk: "" });
  const figure = await figureAt(t, scene, 3);
  const facts = () => figure.player.panes.map(({ walk }) => `${walk.places[walk.step].at} ${walk.searchSteps}`);
  await wallUp(figure, [6, 1]);
  await wallUp(figure, [6, 0]);
  assert.deepEqual(facts(), ["3,1 0,3", "3,1 0,3"]);
  const [own, theta] = figure.player.panes.map(({ outcome }) => outcome.length);
  assert.ok(isClose(own, theta));
  for (const _ of [1, 2]) figure.dispatch({ type: "undo" });
  await figure.player.settled();
  assert.deepEqual([facts(), figure.player.length], [["3,1 0", "3,1 0"], 9]);
  for (const y of [0, 1, 2]) await wallUp(figure, [6, y]);
  await wallUp(figure, [1, 1]);
  figure.dispatch({ type: "paint", spans: [spanOf([6, 2])], value: 1 });
  await figure.player.settled();
  assert.deepEqual(facts(), ["3,1 0,3", "3,1 0,3"]);
  assert.ok(figure.player.activePane.outcome.found);
});

test("a flow field shows a repair that holds every cell whose cost changed, and few others", async (t) => {
  for (let seed = 0; seed < 15; seed++) {
    const map = world(seed, { width: 20, height: 14, walls: 0.15, terrain: 0.3 });
    const typed = `start: ${map.start}\ngoal: ${map.goal}\n${map.text}`;
    const figure = await figureAt(t, sceneWith(typed, { algorithm: "flow-field" }), Infinity);
    assert.equal(figure.player.activePane.repaired, undefined);
    const wall = [(map.goal[0] + 3) % 20, map.goal[1]];
    if (!isFree(map.rows, ...wall) || `${wall}` === `${map.start}`) continue;
    await wallUp(figure, wall);
    const rows = map.rows.with(wall[1], [...map.rows[wall[1]]].with(wall[0], "#").join(""));
    const [before, after] = [map.rows, rows].map((each) => distancesFrom(each, map.goal));
    const changed = before.flatMap((row, y) => row.flatMap((cost, x) => (isClose(cost, after[y][x]) ? [] : [[x, y]])));
    for (const [y, row] of after.entries())
      for (const [x, cost] of row.entries()) {
        const { node } = figure.player.activePane.inspect([x, y]);
        assert.ok(Math.abs(node?.g - cost) < 1e-5 || (!node && cost === Infinity));
        if (!node?.parent) continue;
        assert.ok(after[node.parent[1]][node.parent[0]] < cost);
        assert.ok(reasonOf(figure, [x, y]).includes(`arrow points to (${node.parent.join(", ")})`));
      }
    const { repaired } = figure.player.activePane;
    assert.ok(changed.every((cell) => repaired.some((other) => `${other}` === `${cell}`)));
    const isNear = ([x, y]) => [wall, ...changed].some(([i, j]) => Math.max(Math.abs(x - i), Math.abs(y - j)) <= 1);
    assert.ok(repaired.every(isNear), `seed ${seed}`);
  }
});

test("a pane says which goal gave H, where it ends, and why it refuses", async (t) => {
  const several = await figureAt(t, sceneWith("G...S#G", { algorithm: "astar bidirectional" }), Infinity);
  assert.match(reasonOf(several, [4, 0]), /estimate for the goal at \(6, 0\)/);
  assert.match(reasonOf(several, [2, 0]), /estimate for the goal at \(0, 0\)/);
  assert.match(sayStatus(en, several.player.panes[0]), /goal at \(0, 0\)/);
  assert.match(sayProblem(en, several.player.panes[1].problem), /^Bidirectional A\* cannot search for several goals/);
  const sealed = await figureAt(t, sceneWith("S..#G", { nearest: "" }), Infinity);
  assert.match(sayStatus(en, sealed.player.activePane), /nearest reachable cell is \(2, 0\)/);
  const large = await figureAt(
    t,
    sceneWith("S.2..G.\n...#...", { "unit-size": "2", "terrain-multipliers": "2:0.5" }),
    Infinity,
  );
  assert.match(reasonOf(large, [2, 0]), /0.5 times the usual cost.*2 × 2 cells does not fit/);
  assert.match(sayStatus(en, large.player.activePane), /wide enough/);
});

test("links, typed maps and a resize keep the new settings", () => {
  const attributes = {
    algorithm: "flow-field jps",
    nearest: "",
    sight: "3",
    "unit-size": "2",
    "terrain-multipliers": "2:0.5",
  };
  const scene = sceneWith("goal: 1, 1\nS.G.\n.2.G", attributes);
  const read = readLink(fragmentOf(scene));
  for (const field of ["goal", "otherGoals", "walk", "findsNearest", "panes"])
    assert.deepEqual(read[field], scene[field]);
  assert.deepEqual(read.walk, { sight: 3 });
  assert.deepEqual(goalsOf(parseMap(writeMap(scene, "typed"))).sort(), [
    [1, 1],
    [2, 0],
    [3, 1],
  ]);
  assert.deepEqual(goalsOf(resized(scene, 3, 1)), [[2, 0]]);
});

test("a sealed unit waits at its last step, also after a step past the end", async (t) => {
  const figure = await figureAt(t, sceneWith("S........G", { walk: "" }), 3);
  await wallUp(figure, [6, 0]);
  await figure.player.seek(4);
  figure.dispatch({ type: "undo" });
  await figure.player.settled();
  assert.deepEqual([figure.player.step, figure.player.length], [3, 9]);
});

test("a walk has the same length as the same path without a walk", async (t) => {
  const lengthOf = async (more) =>
    (await figureAt(t, sceneWith("S###\n#5##\n##.G", { diagonal: "always", costs: "10 20", ...more }), Infinity)).player
      .activePane.outcome.length;
  assert.ok(isClose(await lengthOf({ walk: "" }), await lengthOf({})));
});
