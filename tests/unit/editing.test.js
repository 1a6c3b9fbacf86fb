import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLES } from "../../www/app/samples.ts";
import { lineBetween } from "../../www/engine/grid.ts";
import { stepFinely, stepOnce } from "../../www/player/stepping.ts";
import { openBoard, valueAt, valuesOf, WALL } from "../../www/scene/board.ts";
import { resized } from "../../www/scene/resize.ts";
import { parseMap, sceneOf } from "../../www/scene/scene.ts";
import { floodSpans, rectangleSpans, strokeSpans } from "../../www/scene/shapes.ts";
import { finished, sceneFrom } from "../support/scenes.js";
import { random, shortestCost, world } from "../support/world.js";

const cellsIn = (spans) =>
  spans.flatMap(([y, left, right]) => Array.from({ length: right + 1 - left }, (_, x) => `${left + x},${y}`)).sort();
const cellsWhere = ({ rows }, holds) =>
  rows.flatMap((row, y) => [...row].flatMap((_, x) => (holds([x, y]) ? `${x},${y}` : []))).sort();

test("a fill covers what a four-way walker can reach, and a brush what lies within its reach", () => {
  for (let seed = 0; seed < 30; seed++) {
    const map = world(seed, { width: 9, height: 7, walls: 0.35 });
    const { board } = sceneFrom(map);
    const reachable = cellsWhere(map, (goal) => shortestCost({ ...map, goal }, "never") < Infinity);
    assert.deepEqual(cellsIn(floodSpans(board, map.start, Boolean)), reachable);
    const line = lineBetween(map.start, [map.goal[0] + 3, map.goal[1] - 3]);
    const isNear = ([x, y]) => line.some(([i, j]) => Math.abs(i - x) <= 1 && Math.abs(j - y) <= 1);
    assert.deepEqual(cellsIn(strokeSpans(board, line, 3)), cellsWhere(map, isNear));
  }
});

for (const side of [10, 600]) {
  test(`a rectangle over a map of ${side} spares the endpoints, is one undo, and can be taken back unseen`, async () => {
    const figure = await finished(sceneOf(openBoard(side, side)));
    const floor = () => valuesOf(figure.scene.board).reduce((sum, value) => sum + value, 0);
    const cover = () =>
      figure.dispatch({
        type: "paint",
        spans: rectangleSpans(figure.scene.board, [-1, -1], [side, side]),
        value: WALL,
      });
    cover();
    figure.dispatch({ type: "commit" });
    assert.equal(floor(), 2);
    figure.dispatch({ type: "undo" });
    cover();
    figure.dispatch({ type: "cancel" });
    assert.deepEqual([floor(), figure.canUndo, figure.canRedo], [side * side, false, true]);
  });
}

test("shrinking a map leaves both endpoints on floor", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { below } = random(seed);
    const { board, start, goal } = resized(sceneFrom(world(seed, { walls: 0.7 })), 1 + below(14), 1 + below(10));
    assert.ok(valueAt(board, start) !== WALL && valueAt(board, goal) !== WALL, `${seed}`);
  }
});

test("an endpoint that is cut off moves to where the other can reach it", () => {
  for (let seed = 0; seed < 100; seed++) {
    const map = world(seed, { width: 20, height: 16, walls: 0.4 });
    const { board, start, goal } = resized(sceneFrom(map), 12, 10);
    const rows = map.rows.slice(0, 10).map((row) => row.slice(0, 12));
    const isCutOff = [map.start, map.goal].some(([x, y]) => x >= 12 || y >= 10);
    const hasRoom = [start, goal].every((cell) => floodSpans(board, cell, Boolean).length > 1);
    if (isCutOff && hasRoom) assert.ok(shortestCost({ rows, start, goal }) < Infinity, `${seed}`);
  }
});

const courtyard = () =>
  finished({ ...parseMap(SAMPLES.courtyard), panes: [{ algorithm: "astar" }, { algorithm: "jps" }] });

test("a step back moves a pane that finished early", async () => {
  const figure = await courtyard();
  figure.dispatch({ type: "ui", changes: { active: 1 } });
  await stepOnce(figure.player, -1);
  assert.equal(figure.player.activePane.stats.expanded, 17);
  await figure.player.seek(Infinity);
  await stepFinely(figure.player, -1);
  assert.equal(figure.player.activePane.status, "running");
});

test("fine steps keep to cells touched, and each one moves a pane", async () => {
  const figure = await courtyard();
  const { player } = figure;
  const touched = () => player.panes.reduce((sum, pane) => sum + pane.touched, 0);
  await player.seek(0, 0, true);
  for (const direction of [...Array(40).fill(1), ...Array(10).fill(-1)]) {
    const before = touched();
    await stepFinely(figure.player, direction);
    assert.deepEqual([Math.sign(touched() - before), player.position.byWork], [direction, true]);
  }
});
