// A script written against the first release. It must keep passing as it is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkSearch, Grid, init, Solver } from "../../dist/engine.js";

await init();
const MAP = "S..#..\n...#.G\n......";

test("every released algorithm and option is taken", () => {
  const grid = Grid.parse(MAP);
  const costWith = (options) => new Solver(grid, { costs: [10, 14], ...options }).solve(grid.start, grid.goal).cost;
  for (const algorithm of ["astar", "jps", "dijkstra", "bellman-ford", "jps-block", "jps-plus"])
    assert.equal(costWith({ algorithm }), 62);
  for (const algorithm of ["greedy", "bfs", "theta"]) assert.ok(costWith({ algorithm }) < 80);
  assert.deepEqual(
    ["no-corner-cutting", "one-corner", "always", "never"].map((diagonal) => costWith({ diagonal })),
    [62, 62, 62, 80],
  );
  for (const heuristic of ["octile", "manhattan", "euclidean", "chebyshev", "zero"])
    assert.equal(costWith({ heuristic, weightG: 2, weightH: 1 }), 62);
  for (const smoothing of ["safe", "bresenham", "none"]) assert.equal(costWith({ smoothing }), 62);
  assert.throws(() => costWith({ algorithm: "best" }), /algorithm/);
});

test("a solver solves, steps and tells of its last query", () => {
  const grid = Grid.parse(MAP);
  const solver = new Solver(grid, { algorithm: "jps", costs: [10, 14] });
  const solution = solver.solve(grid.start, grid.goal);
  assert.deepEqual([solution.status, solution.path.length, solution.smoothed.at(-1)], ["found", 6, [5, 1]]);
  assert.deepEqual([...solver.solveMany(Uint32Array.of(0, 0, 3, 0, 0, 0, 2, 0, 0, 0, 5, 1))], [Infinity, 20, 62]);
  assert.deepEqual([solver.result(), solver.stats()], [solution, solution.stats]);
  solver.begin(grid.start, grid.goal);
  assert.equal(solver.step(1), "running");
  assert.deepEqual(solver.node(2, 2), { g: 28, h: 34, f: 62, state: "open", parent: [0, 0], directions: 0x1c });
  assert.ok(solver.scans().some((scan) => scan.end === "forced"));
  assert.deepEqual([solver.seek(0), solver.stats().expanded], ["running", 0]);
  solver.free();
});

test("a grid is edited, and a path is checked", () => {
  const grid = Grid.parse(MAP);
  const { ok, kind, fault } = checkSearch(grid, "0 0\n1 1\n2 1\n3 2\n4 2\n5 1", { kind: "path" });
  assert.deepEqual([ok, kind, fault.kind], [false, "path", "cut-corner"]);
  grid.setWall(3, 2, true);
  grid.setTerrain(1, 0, 5);
  assert.deepEqual([grid.width, grid.height, grid.isWall(3, 2), new Grid(2, 2).isWall(0, 0)], [6, 3, true, false]);
  assert.equal(new Solver(grid).solve(grid.start, grid.goal).reason, "unreachable");
  grid.free();
});
