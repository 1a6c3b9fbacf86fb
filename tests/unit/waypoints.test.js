import assert from "node:assert/strict";
import { test } from "node:test";
import { gridOf } from "../../www/scene/grids.ts";
import { cornerNetwork, toggleLink } from "../../www/scene/network.ts";
import { NO_NETWORK } from "../../www/scene/scene.ts";
import { finished, sceneFrom } from "../support/scenes.js";
import { isClose, isFree, random, shortestCost, world } from "../support/world.js";

const panes = [{ algorithm: "waypoints" }];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** No wall's square, corners included, touches the segment. */
function sees(rows, [ax, ay], [bx, by]) {
  for (let y = Math.min(ay, by); y <= Math.max(ay, by); y++) {
    for (let x = Math.min(ax, bx); x <= Math.max(ax, bx); x++) {
      const across = Math.abs((x - ax) * (by - ay) - (y - ay) * (bx - ax));
      if (!isFree(rows, x, y) && 2 * across <= Math.abs(bx - ax) + Math.abs(by - ay)) return false;
    }
  }
  return true;
}

test("between two waypoints, the route is the shortest over the sight graph", async () => {
  const seen = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const [map, { below }] = [world(seed, { walls: 0.15 }), random(seed + 999)];
    const candidates = [map.start, map.goal, ...Array.from({ length: 10 }, () => [below(14), below(10)])];
    const points = [...new Map(candidates.map((point) => [`${point}`, point])).values()].filter((point) =>
      isFree(map.rows, ...point),
    );
    const cost = points.map((a) => points.map((b) => (sees(map.rows, a, b) ? distance(a, b) : Infinity)));
    for (const k of points.keys())
      for (const i of points.keys())
        for (const j of points.keys()) cost[i][j] = Math.min(cost[i][j], cost[i][k] + cost[k][j]);
    const { outcome } = (await finished(sceneFrom(map, { panes, network: { ...NO_NETWORK, points } }))).player
      .activePane;
    assert.ok(
      isClose(outcome.cost, cost[0][points.findIndex((point) => `${point}` === `${map.goal}`)]),
      `seed ${seed}`,
    );
    assert.ok(isClose(outcome.optimum, shortestCost(map)));
    seen.add(outcome.found);
  }
  assert.equal(seen.size, 2);
});

test("waypoints at the corners connect whatever the grid connects", async () => {
  for (let seed = 0; seed < 200; seed++) {
    const map = world(seed);
    const scene = sceneFrom(map, { panes });
    const { outcome, path } = (await finished({ ...scene, network: cornerNetwork(gridOf(scene.board)) })).player
      .activePane;
    assert.equal(outcome.found, shortestCost(map) < Infinity, `seed ${seed}`);
    for (const [index, corner] of path.slice(1).entries()) assert.ok(sees(map.rows, path[index], corner));
  }
});

test("links can be added and cut, and follow the walls", async () => {
  const map = { text: "..#..\n..#..\n.....", rows: ["..#..", "..#..", "....."], start: [0, 0], goal: [4, 0] };
  const figure = await finished(sceneFrom(map, { panes, network: { ...NO_NETWORK, points: [map.start, map.goal] } }));
  const costAfter = async (edit) => {
    edit();
    await figure.player.settled();
    return figure.player.activePane.outcome.cost;
  };
  const toggle = (inSight) => () =>
    figure.dispatch({ type: "edit", changes: { network: toggleLink(figure.scene.network, [1, 0], inSight) } });
  assert.equal(figure.player.activePane.outcome.cost, Infinity);
  assert.ok(isClose(await costAfter(toggle(false)), shortestCost(map)));
  assert.equal(await costAfter(toggle(false)), Infinity);
  assert.equal(await costAfter(() => figure.dispatch({ type: "paint", spans: [[0, 2, 2]], value: 1 })), 4);
  assert.equal(await costAfter(toggle(true)), Infinity);
});

test("a link through a third waypoint is left out, unless the route needs it", async () => {
  const map = { text: ".....", rows: ["....."], start: [0, 0], goal: [4, 0] };
  const points = [map.start, [2, 0], map.goal];
  const routeOf = async (cut) =>
    (await finished(sceneFrom(map, { panes, network: { points, added: [], cut } }))).player.activePane;
  const [whole, cut] = [await routeOf([]), await routeOf([[0, 1]])];
  assert.deepEqual([whole.links.length, whole.outcome.cost, cut.outcome.cost], [2, 4, 4]);
});

test("placing at corners keeps the user's own waypoints and links", () => {
  const { board } = sceneFrom({ text: "...\n.#.\n...", rows: ["...", ".#.", "..."], start: [0, 0], goal: [2, 2] });
  const own = {
    points: [
      [1, 0],
      [2, 2],
    ],
    added: [[0, 1]],
    cut: [],
  };
  assert.deepEqual(cornerNetwork(gridOf(board), own), { ...own, points: [...own.points, [0, 0], [2, 0], [0, 2]] });
});
