import assert from "node:assert/strict";
import { test } from "node:test";
import { raceOwnQueries } from "../../www/jobs/races.ts";
import { medianTime, rankingOf, slowestTime, totalTime } from "../../www/jobs/ranking.ts";
import { openBoard } from "../../www/scene/board.ts";
import { tripsOn } from "../../www/scene/regions.ts";
import { NO_NETWORK } from "../../www/scene/scene.ts";
import { codeOf, sceneFrom } from "../support/scenes.js";
import { isClose, shortestCost, world } from "../support/world.js";

const raceOf = (timeOf) => ({
  trials: Array.from({ length: 200 }, (_, at) => ({ scenario: { length: at + 1 }, milliseconds: timeOf(at + 1) })),
});

test("the total decides a race, though the typical trip says otherwise, and a near thing is a tie", () => {
  const [spiky, steady] = [raceOf((length) => (length % 20 ? 1 : 1181)), raceOf(() => 3)];
  const { first, ratio } = rankingOf([spiky, steady]);
  assert.deepEqual([first === steady, ratio], [true, 20]);
  assert.deepEqual(
    [totalTime, medianTime, slowestTime].map((timeOf) => timeOf(spiky)),
    [12_000, 1, 1181],
  );
  assert.equal(rankingOf([steady, raceOf(() => 3.2)]).ratio, undefined);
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
