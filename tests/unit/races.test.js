import assert from "node:assert/strict";
import { test } from "node:test";
import { raceOwnQueries } from "../../www/jobs/races.ts";
import { rankingOf } from "../../www/jobs/ranking.ts";
import { openBoard } from "../../www/scene/board.ts";
import { tripsOn } from "../../www/scene/regions.ts";
import { NO_NETWORK } from "../../www/scene/scene.ts";
import { codeOf, sceneFrom } from "../support/scenes.js";
import { isClose, shortestCost, world } from "../support/world.js";

const raceOf = (timeOf) => ({
  trials: Array.from({ length: 200 }, (_, at) => ({ scenario: { length: at + 1 }, milliseconds: timeOf(at + 1) })),
});

test("a few slow moments do not decide a race, and a near thing is a tie", () => {
  const [quick, slow] = [raceOf((length) => (length % 20 ? 1 : 500)), raceOf(() => 3)];
  const { first, ratio, change } = rankingOf([slow, quick]);
  assert.deepEqual([first === quick, ratio.toFixed(2), change], [true, "3.00", undefined]);
  assert.equal(rankingOf([slow, raceOf(() => 3.2)]).ratio, undefined);
});

test("nobody wins with the higher median time", () => {
  // The first is quicker on two trips in three, but its median is 100 and the other's 60.
  const [often, seldom] = [raceOf((length) => [1, 100, 200][length % 3]), raceOf((length) => [2, 60, 400][length % 3])];
  assert.equal(rankingOf([often, seldom]).ratio, undefined);
});

test("a search that gives up on trips does not win by it", () => {
  const [quitter, quick, slow] = [1, 2, 4].map((time) => raceOf(() => time));
  quitter.trials[7].cost = Infinity;
  const { first, second } = rankingOf([quitter, slow, quick]);
  assert.ok(first === quick && second === slow);
  assert.equal(rankingOf([quitter, slow]), undefined);
});

test("the lead changes where the times cross", () => {
  const [growing, flat] = [raceOf((length) => length), raceOf(() => 30.5)];
  const { first, change } = rankingOf([growing, flat]);
  assert.deepEqual([first === flat, change.length, change.onShort === growing], [true, 31, true]);
});

test("seeded trips are reachable, and each entrant is judged by its own rule", () => {
  const map = world(3, { walls: 0.3 });
  const { board } = sceneFrom(map);
  assert.deepEqual(tripsOn(board, 50), tripsOn(board, 50));
  const specs = [{ algorithm: "astar" }, { algorithm: "jps", diagonal: "never" }, { algorithm: "dfs" }];
  const [astar, jps, dfs] = raceOwnQueries(board, NO_NETWORK, specs, () => {});
  assert.equal(astar.trials.length, 200);
  for (const { scenario, cost } of astar.trials) {
    assert.ok(cost > 0 && cost < Infinity);
    assert.ok(isClose(cost, shortestCost({ ...map, start: scenario.start, goal: scenario.goal })));
  }
  assert.deepEqual(
    [astar, jps, dfs].map(({ trials }) => trials.every(({ isOptimal }) => isOptimal)),
    [true, true, false],
  );
  assert.equal(
    codeOf(() => raceOwnQueries(openBoard(1, 1), NO_NETWORK, specs, () => {})),
    "no-trips",
  );
});
