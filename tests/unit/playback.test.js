import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, init, Solver } from "../../dist/engine.js";
import { ALGORITHMS } from "../../www/engine/schema.ts";
import { runToCell, stepBy, stepFinely } from "../../www/player/stepping.ts";
import { finished, sceneFrom } from "../support/scenes.js";
import { random, world } from "../support/world.js";

await init();

const cellsOf = ({ rows }) => rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));

test("wherever the page seeks, it shows the state of a fresh solver", async () => {
  for (let seed = 0; seed < 90; seed++) {
    const [map, algorithm, { below }] = [world(seed), ALGORITHMS[seed % ALGORITHMS.length], random(seed)];
    const { player } = await finished(sceneFrom(map, { panes: [{ algorithm }] }));
    const pane = player.activePane;
    for (let turn = 0; turn < 6; turn++) {
      await player.seek(below(player.length + 1), below(4));
      await player.seek(below(player.length + 1));
      const solver = new Solver(Grid.parse(map.text), { algorithm });
      solver.begin(map.start, map.goal);
      assert.equal(pane.status, solver.step(player.step), `${algorithm} ${seed}`);
      assert.deepEqual(pane.stats, solver.stats());
      assert.deepEqual(
        cellsOf(map).map((cell) => pane.inspect(cell).node),
        cellsOf(map).map((cell) => solver.node(...cell)),
      );
    }
  }
});

test("a seek that resumes from a checkpoint shows the same as a fresh solver", async () => {
  const map = { ...world(4, { width: 700, height: 700, walls: 0.1 }), start: [0, 0], goal: [699, 699] };
  for (const options of [{ algorithm: "dijkstra" }, { algorithm: "jps", heuristic: "zero" }]) {
    const { player } = await finished(sceneFrom(map, { panes: [options] }));
    const pane = player.activePane;
    const [solver, { below }] = [new Solver(Grid.parse(map.text), options), random(1)];
    assert.ok(pane.progress.totalWork > 3 << 19, `${pane.progress.totalWork}`);
    solver.begin(map.start, map.goal);
    for (const share of [0.6, 0.95, 0.3, 1, 0.01]) {
      await player.seek(Math.floor(share * player.length));
      solver.seek(player.step);
      const cells = Array.from({ length: 2000 }, () => [below(700), below(700)]);
      const states = pane.run.statesOf(cells);
      assert.deepEqual(pane.stats, solver.stats());
      assert.deepEqual(
        cells.map((cell) => pane.inspect(cell).node),
        cells.map((cell) => solver.node(...cell)),
      );
      assert.deepEqual(
        states,
        cells.map((cell) => solver.node(...cell)?.state),
      );
    }
  }
});

test("the open list is shown in the order that it is taken", async () => {
  for (let seed = 0; seed < 45; seed++) {
    const panes = [{ algorithm: ALGORITHMS[seed % ALGORITHMS.length] }];
    const { player } = await finished(sceneFrom(world(seed), { panes }));
    const pane = player.activePane;
    await player.seek(0);
    while (!pane.ending) {
      const [first, second] = pane.run.openList(2);
      await stepBy(player, 1);
      assert.deepEqual([pane.stepReport.at, pane.stepReport.runnerUp?.at], [first.at, second?.at]);
    }
  }
});

test("fine steps go back through the states that they went forward through", async () => {
  for (const [seed, algorithm] of ALGORITHMS.entries()) {
    const map = world(seed, { width: 7, height: 6 });
    const { player } = await finished(sceneFrom(map, { panes: [{ algorithm }] }));
    const pane = player.activePane;
    const state = () => JSON.stringify([pane.stats, pane.stepReport]);
    await player.seek(0);
    const states = [];
    while (!pane.ending) {
      states.push(state());
      await stepFinely(player, 1);
      assert.notEqual(state(), states.at(-1));
    }
    assert.ok(states.length > player.length || player.length === 1);
    for (const earlier of states.reverse()) {
      await stepFinely(player, -1);
      assert.equal(state(), earlier, algorithm);
    }
  }
});

test("by work, JPS pays for its scans", async () => {
  const open = { text: `${".".repeat(60)}\n`.repeat(60), start: [25, 30], goal: [35, 30] };
  const { player } = await finished(sceneFrom(open, { panes: [{ algorithm: "astar" }, { algorithm: "jps" }] }));
  await player.seek(2);
  assert.deepEqual(
    player.panes.map((pane) => pane.status),
    ["running", "found"],
  );
  await player.seek(50, 0, true);
  assert.deepEqual(
    player.panes.map((pane) => pane.status),
    ["found", "running"],
  );
  await player.seek(player.length);
  assert.equal(player.panes[1].status, "found");
});

test("running to a cell stops each pane where a fresh solver first has a node there", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const [map, { below }] = [world(seed), random(seed)];
    const algorithms = [ALGORITHMS[seed % ALGORITHMS.length], "jps"];
    const figure = await finished(sceneFrom(map, { panes: algorithms.map((algorithm) => ({ algorithm })) }));
    const cell = cellsOf(map)[below(cellsOf(map).length)];
    await runToCell(figure, cell);
    const expected = algorithms.map((algorithm) => {
      const solver = new Solver(Grid.parse(map.text), { algorithm });
      solver.begin(map.start, map.goal);
      while (!solver.node(...cell) && solver.step(1) === "running");
      return solver.stats().expanded;
    });
    assert.deepEqual(
      figure.player.panes.map(({ stats }) => stats.expanded),
      expected,
      `${seed}`,
    );
  }
});
