import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "../../dist/engine.js";
import { isClose, shortestCost, world } from "../support/world.js";

const { init, Grid, Solver } = engine;
const EXACT = ["astar", "jps", "dijkstra", "bellman-ford", "jps-block", "jps-plus", "bidirectional"];

test("the package says so when init has not been awaited, and exports little", async () => {
  assert.throws(() => new Grid(2, 2), /await init/);
  assert.throws(() => Grid.parse(".."), /await init/);
  await Promise.all([init(), init()]);
  assert.deepEqual(Object.keys(engine), ["Grid", "Solver", "checkSearch", "init"]);
});

test("the shipped wasm finds the optimum under every rule", () => {
  for (let seed = 0; seed < 60; seed++) {
    const map = world(seed);
    for (const diagonal of ["no-corner-cutting", "one-corner", "always", "never"]) {
      const best = shortestCost(map, diagonal);
      for (const algorithm of EXACT) {
        const solver = new Solver(Grid.parse(map.text), { algorithm, diagonal });
        assert.ok(isClose(solver.solve(map.start, map.goal).cost, best), `${algorithm} ${diagonal} ${seed}`);
        assert.ok(isClose(solver.solveMany(Uint32Array.of(...map.goal, ...map.start))[0], best));
      }
    }
  }
});

test("stepping, seeking and nodes", () => {
  const solver = new Solver(Grid.parse("S.#.\n...G"), { costs: [10, 14], weightH: 2 });
  solver.begin([0, 0], [3, 1]);
  assert.equal(solver.step(), "running");
  const { g, h, f, state, parent } = solver.node(1, 1);
  assert.deepEqual({ g, h, f, state, parent }, { g: 14, h: 20, f: 54, state: "open", parent: [0, 0] });
  assert.equal(solver.node(3, 0), undefined);
  assert.throws(() => solver.result(), /still running/);
  assert.equal(solver.seek(Infinity), "found");
  assert.deepEqual(solver.result().path, [
    [0, 0],
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
  assert.equal(solver.seek(1), "running");
  assert.deepEqual(solver.stats(), { expanded: 1, generated: 4, scanned: 3, peakOpen: 3 });
});

test("a mistake throws an Error that names it, and the solver goes on working", () => {
  const grid = Grid.parse("S.#\n..G");
  const solver = new Solver(grid);
  const mistakes = [
    [() => solver.solve([0, 0], [3, 0]), /goal \[3, 0\] is off the 3 by 2 map/],
    [() => solver.solve([-1, 0], [1, 0]), /start \[-1, 0\]/],
    [() => solver.solve([0.5, 0], [1, 0]), /start must be/],
    [() => solver.solveMany([0, 0, 1]), /queries/],
    [() => solver.step(-1), /steps/],
    [() => new Solver(grid, { algorithm: "a*" }), /algorithm must be one of astar/],
    [() => new Solver(grid, { weight: 2 }), /"weight"/],
    [() => new Solver(grid, { weightH: 101 }), /weightH/],
    [() => new Solver(grid, { costs: [1, 2.5] }), /costs/],
    [() => new Solver(Grid.parse(".5"), { algorithm: "jps-plus" }), /uniform costs/],
    [() => new Solver(grid, { order: "N N" }), /order must be/],
    [() => new Solver(grid, { algorithm: "jps", diagonal: "always", costs: [1, 2] }), /^jps cannot stay optimal/],
    [() => new Solver({}), /grid must be/],
    [() => new Solver(grid, null), /options must be/],
    [() => engine.checkSearch(grid, "0 0", null), /options must be/],
    [() => engine.checkSearch(grid, 7), /text must be/],
    [() => grid.setTerrain(0, 0, 10), /terrain must be/],
    [() => Grid.from(2, 2, [1, 1, 1]), /4 numbers/],
    [() => Grid.from(2, 1, [1, 256]), /values\[1\]/],
    [() => Grid.from(1e9, 1e9, []), /4096/],
    [() => new Grid(4097, 1), /4096/],
    [() => grid.setWall(9, 9, true), /\[9, 9\]/],
    [() => Grid.parse("..\n.?"), /line 2, column 2/],
  ];
  for (const [mistake, message] of mistakes)
    assert.throws(
      mistake,
      (error) => error instanceof Error && typeof error.detail.code === "string" && message.test(error.message),
      `${message}`,
    );
  assert.equal(solver.solve(grid.start, grid.goal).status, "found");
});

test("a grid comes from one flat list, and both classes can be disposed of", () => {
  const grid = Grid.from(3, 2, [1, 0, 1, 1, 5, 1]);
  assert.deepEqual([grid.width, grid.isWall(1, 0), grid.terrain(1, 1)], [3, true, 5]);
  const solver = new Solver(grid, { terrainCost: "entered" });
  assert.deepEqual([solver.solve([0, 1], [1, 1]).cost, solver.solve([1, 1], [0, 1]).cost], [5, 1]);
  for (const thing of [grid, solver]) thing[Symbol.dispose]();
  for (const use of [() => grid.isWall(0, 0), () => solver.stats()])
    assert.throws(use, ({ detail }) => detail.code === "freed");
});

test("a solver is a snapshot, and thousands fit without being freed", () => {
  const grid = new Grid(16, 1);
  const solvers = Array.from({ length: 5000 }, () => new Solver(grid));
  grid.setWall(8, 0, true);
  assert.ok(solvers.every((solver) => solver.solve([0, 0], [15, 0]).cost === 15));
  const { status, reason, cost, path } = new Solver(grid).solve([0, 0], [15, 0]);
  assert.deepEqual(
    { status, reason, cost, path },
    { status: "no-path", reason: "unreachable", cost: Infinity, path: [] },
  );
  solvers[0].free();
  assert.throws(() => solvers[0].stats(), /freed/);
});
