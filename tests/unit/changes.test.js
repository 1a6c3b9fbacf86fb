import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Grid, init, Solver } from "../../dist/core.js";
import { BASE, GATES, Game, TOWER } from "../../examples/tower-defence.mjs";
import { canStep, isClose, random, STEPS } from "../support/world.js";

await init();

const WIDTH = 11;
const HEIGHT = 8;
const RULES = ["no-corner-cutting", "one-corner", "always", "never"];
const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, at) => [at % WIDTH, Math.floor(at / WIDTH)]);
const indexOf = ([x, y]) => y * WIDTH + x;

/** The cost between all pairs of cells, by Floyd and Warshall. It shares no code with the product. */
function allCosts(values, { diagonal, terrainCost, terrainMultipliers = {}, unitSize = 1 }) {
  const priceOf = (x, y) => {
    const value = x < WIDTH && y < HEIGHT && x >= 0 && y >= 0 ? values[indexOf([x, y])] : 0;
    return value ? (terrainMultipliers[value] ?? value) : Infinity;
  };
  const covered = Array.from({ length: unitSize ** 2 }, (_, at) => [at % unitSize, Math.floor(at / unitSize)]);
  const price = (x, y) => Math.max(...covered.map(([dx, dy]) => priceOf(x + dx, y + dy)));
  const free = (x, y) => price(x, y) < Infinity;
  const costs = CELLS.map(([x, y]) => {
    const row = CELLS.map(() => Infinity);
    if (!free(x, y)) return row;
    row[indexOf([x, y])] = 0;
    for (const [dx, dy] of STEPS.filter((step) => canStep(free, x, y, ...step, diagonal))) {
      const entered = price(x + dx, y + dy);
      row[indexOf([x + dx, y + dy])] =
        Math.hypot(dx, dy) * (terrainCost === "entered" ? entered : (entered + price(x, y)) / 2);
    }
    return row;
  });
  for (const via of costs.keys())
    for (const row of costs) for (const to of row.keys()) row[to] = Math.min(row[to], row[via] + costs[via][to]);
  return (from, to) => costs[indexOf(from)][indexOf(to)];
}

const assertClose = (found, expected, what) =>
  assert.ok(isClose(found, expected) || Math.abs(found - expected) < 1e-5, `${what}: ${found}, not ${expected}`);

test("every query stays right through seeded edits, under every rule", () => {
  for (let seed = 0; seed < 32; seed++) {
    const { below, pick } = random(seed);
    const isUniform = seed >= 16;
    const options = {
      algorithm: pick(isUniform ? ["jps", "jps-block", "jps-plus"] : ["astar", "jps", "dijkstra", "flow-field"]),
      diagonal: RULES[seed % 4],
      terrainCost: seed & 4 ? "entered" : "mean",
      terrainMultipliers: { 2: 0.5, 3: 2.5 },
      unitSize: seed & 8 ? 2 : 1,
    };
    const anyValue = () => (below(seed & 8 ? 10 : 3) === 0 ? 0 : isUniform ? 1 : 1 + below(4));
    const grid = Grid.from(WIDTH, HEIGHT, CELLS.map(anyValue));
    const solver = new Solver(grid, options);
    const goals = [pick(CELLS), pick(CELLS), pick(CELLS)];
    const field = solver.field(goals);
    for (let round = 0; round < 12; round++) {
      for (let edits = below(4); edits > 0; edits--) {
        const [cell, value] = [pick(CELLS), anyValue()];
        if (value) grid.setTerrain(...cell, value);
        else grid.setWall(...cell);
      }
      solver.update(grid);
      const cost = allCosts(grid.values(), options);
      const toGoals = (cell) => Math.min(...goals.map((goal) => cost(cell, goal)));
      const [start, target] = [pick(CELLS), pick(CELLS)];
      const what = `seed ${seed}, round ${round}`;
      assertClose(solver.solve(start, target).cost, cost(start, target), what);
      assertClose(solver.solveAny(start, goals).cost, toGoals(start), what);
      assert.equal(solver.connected(start, target), cost(start, target) < Infinity, what);

      const reachable = CELLS.filter((cell) => cost(start, cell) < Infinity);
      const gap = ([x, y]) => (x - target[0]) ** 2 + (y - target[1]) ** 2;
      const nearest = reachable.filter((cell) => gap(cell) === Math.min(...reachable.map(gap)));
      assertClose(solver.solveNearest(start, target).cost, Math.min(...nearest.map((cell) => cost(start, cell))), what);

      const range = solver.within(start, 3);
      const listed = Array.from(range.costs, (_, at) => [range.cells[2 * at], range.cells[2 * at + 1]]);
      const expected = reachable.filter((cell) => cost(start, cell) <= 3 + 1e-9);
      assert.deepEqual(listed.map(String).sort(), expected.map(String).sort(), what);
      for (const [at, cell] of listed.entries()) assertClose(range.costs[at], cost(start, cell), what);

      const costs = field.costs();
      for (const cell of CELLS) {
        const next = field.next(...cell);
        assertClose(costs[indexOf(cell)], toGoals(cell), what);
        assert.equal(next !== undefined, toGoals(cell) > 0 && toGoals(cell) < Infinity, what);
        if (next) assertClose(cost(cell, next) + field.cost(...next), toGoals(cell), what);
      }
    }
  }
});

test("a solver keeps its snapshot until it is told, and keeps it when it refuses a map", () => {
  const grid = Grid.parse("S..G.G");
  assert.deepEqual(
    [grid.goal, grid.goals],
    [
      [3, 0],
      [
        [3, 0],
        [5, 0],
      ],
    ],
  );
  const solver = new Solver(grid, { algorithm: "jps-plus" });
  const field = solver.field(grid.goals);
  grid.setWall(1, 0);
  grid.setTerrain(4, 0, 5);
  assert.throws(() => solver.update(grid), { detail: { code: "needs-uniform-costs", algorithm: "jps-plus" } });
  assert.throws(() => solver.update(new Grid(2, 2)), /6 by 1/);
  assert.deepEqual([solver.solve([0, 0], [3, 0]).cost, field.cost(0, 0)], [3, 3]);
  grid.setTerrain(4, 0, 1);
  solver.begin([0, 0], [3, 0]);
  solver.update(grid);
  assert.throws(() => solver.step(), /no search has begun/);
  assert.deepEqual([solver.solve([0, 0], [3, 0]).cost, field.cost(0, 0)], [Infinity, Infinity]);
  solver.update(new Grid(6, 1));
  solver.free();
  assert.equal(field.cost(0, 0), 3);
  assert.throws(() => new Solver(grid).solveAny([0, 0], []), /goals must be/);
  assert.throws(() => new Solver(grid, { algorithm: "bidirectional" }).solveAny([2, 0], grid.goals), /bidirectional/);
});

test("an argument that throws breaks nothing, and a proxy of each object works", () => {
  const fail = () => {
    throw new Error("mine");
  };
  // Like Vue's `reactive`, it wraps each object that is read through it.
  const reactive = (value) =>
    typeof value === "object" && value !== null
      ? new Proxy(value, { get: (target, key, receiver) => reactive(Reflect.get(target, key, receiver)) })
      : value;
  const grid = reactive(Grid.parse("S.2G"));
  const solver = reactive(new Solver(grid, reactive({ costs: [10, 14], terrainMultipliers: { 2: 3 } })));
  const hostile = { [Symbol.iterator]: fail };
  for (const call of [
    () => solver.solve(hostile, [0, 0]),
    () => solver.solveAny([0, 0], [hostile]),
    () => solver.field(hostile),
    () => solver.node(hostile, 0) ?? fail(),
    () => new Solver(grid, { costs: hostile }),
    () => new Solver(grid, { terrainMultipliers: { 2: { toString: fail } } }),
    () => new Solver(grid, new Proxy({}, { ownKeys: fail })),
  ])
    assert.throws(call, /mine|cell must be/);
  assert.equal(solver.solve(grid.start, grid.goal).cost, 50);
  const field = reactive(solver.field(grid.goals));
  grid.setTerrain(2, 0, 1);
  solver.update(grid);
  assert.equal(field.cost(0, 0), 30);
});

test("objects that were dropped from wasm memory come back as they were", () => {
  const grid = Grid.parse("S.#..\n..#.G\n.....");
  const [stepped, solved, twin] = [1, 2, 3].map(() => new Solver(grid, { algorithm: "jps" }));
  const field = solved.field([grid.goal]);
  grid.setWall(1, 1);
  for (const solver of [stepped, solved, twin]) solver.update(grid);
  stepped.begin(grid.start, grid.goal);
  stepped.step(2);
  solved.solveAny(grid.start, [[2, 0], grid.goal]);
  const state = () => [stepped.stats(), stepped.scans(), stepped.node(0, 2), solved.result(), field.costs()];
  const before = state();
  const large = new Grid(2048, 2048);
  for (let count = 0; count < 16; count++) new Solver(large);
  grid.setWall(2, 2);
  assert.deepEqual(state(), before);
  assert.equal(stepped.step(100), "found");
  assert.deepEqual(stepped.result(), twin.solve(grid.start, grid.goal));
  solved.update(grid);
  assert.equal(field.cost(0, 0), Infinity);
});

test("forgotten grids, solvers and fields cost nothing lasting, even in one synchronous loop", () => {
  const program = `
    const { instantiate } = WebAssembly;
    let memory;
    WebAssembly.instantiate = (...given) => instantiate(...given).then((made) => (({ memory } = made.exports), made));
    const { Grid, init, Solver } = await import("./dist/core.js");
    await init();
    const walls = new Uint8Array(1024 * 1024);
    for (let count = 0; count < 60; count++) new Solver(Grid.from(1024, 1024, walls)).field([[0, 0]]);
    console.log(memory.buffer.byteLength);`;
  // Kept alive, these objects take over 600 MB.
  const bytes = Number(execFileSync(process.execPath, ["--input-type=module", "-e", program]));
  assert.ok(bytes > 1e6 && bytes < 200e6, `${bytes} bytes`);
});

test("in the tower defence, enemies reach the base, towers stop them, and no tower closes the way", () => {
  const game = new Game(random(1).next);
  assert.equal(game.build(...BASE), false);
  assert.equal(game.build(GATES[0][0] + 1, GATES[0][1]), false);
  assert.equal(game.grid.isWall(...BASE), false);
  assert.equal(game.build(BASE[0] - 4 * TOWER.half, BASE[1] - 4 * TOWER.half), true);
  for (let tick = 0; tick < 1500; tick++) game.tick();
  assert.ok(game.score.through > 20 && game.score.stopped > 5, JSON.stringify(game.score));
});

test("no cost in a range is above the most that was asked for", () => {
  const solver = new Solver(Grid.from(5, 1, [2, 2, 2, 2, 2]), { terrainMultipliers: { 2: 2 / 3 } });
  assert.equal(solver.within([0, 0], 2).costs.at(-1), 2);
});
