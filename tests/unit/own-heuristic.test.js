import assert from "node:assert/strict";
import { test } from "node:test";
import { checkSearch, Grid, init, Solver } from "../../dist/engine.js";
import { seeded } from "../../www/scene/random.ts";
import { canStep, distancesFrom, isFree, STEPS, world } from "../support/world.js";

await init();

const check = (map, text, options) =>
  checkSearch(Grid.parse(map.text), text, { start: map.start, goal: map.goal, kind: "log", ...options });
const stepsFrom = (map, [x, y]) => STEPS.filter((step) => canStep((i, j) => isFree(map.rows, i, j), x, y, ...step));

/** A* that reopens. With `slip`, its third choice is the worst open node. */
function search(map, h, slip = false) {
  const best = new Map([[`${map.start}`, 0]]);
  const log = [];
  for (let open = [{ at: map.start, g: 0 }]; open.length > 0; ) {
    open.sort((a, b) => a.g + h(a.at) - b.g - h(b.at));
    const { at, g } = slip && log.length === 2 ? open.pop() : open.shift();
    log.push({ at, g, h: h(at) });
    if (`${at}` === `${map.goal}`) break;
    for (const step of stepsFrom(map, at)) {
      const next = { at: [at[0] + step[0], at[1] + step[1]], g: g + Math.hypot(...step) };
      if (next.g >= (best.get(`${next.at}`) ?? Infinity) - 1e-9) continue;
      best.set(`${next.at}`, next.g);
      open = [...open.filter((node) => `${node.at}` !== `${next.at}`), next];
    }
  }
  return log;
}

const printed = (log, digits = 9) =>
  log.map(({ at, g, h }) => [...at, ...[g, h, g + h].map((value) => value.toFixed(digits))].join(" ")).join("\n");

/** A share of the true cost, which is the same for every cell or else is drawn for each. */
function heuristicOf(map, seed) {
  const truth = distancesFrom(map.rows, map.goal);
  const share = ([x, y]) => [0.7, 0.2 + seeded(seed + 31 * x + 977 * y)(80) / 100, 1.4][seed % 3];
  const costOf = ([x, y]) => truth[y][x];
  return { costOf, h: (at) => (costOf(at) < Infinity ? share(at) * costOf(at) : 0) };
}

test("a log passes by its own h, and the report says truly whether that is admissible and consistent", () => {
  const seen = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const map = world(seed, { width: 12, height: 9 });
    const { h, costOf } = heuristicOf(map, seed);
    const log = search(map, h);
    const cells = new Set(log.map(({ at }) => `${at}`));
    const admissible = log.every(({ at }) => h(at) <= costOf(at));
    const fallsGently = ({ at }) =>
      stepsFrom(map, at).every(([dx, dy]) => {
        const next = [at[0] + dx, at[1] + dy];
        return !cells.has(`${next}`) || h(at) <= (Math.hypot(dx, dy) + h(next)) * 1.0002;
      });
    const report = check(map, printed(log), { heuristic: "own" });
    assert.equal(report.fault, undefined, `seed ${seed}`);
    assert.deepEqual(
      report.heuristic,
      { admissible, consistent: admissible && log.every(fallsGently) },
      `seed ${seed}`,
    );
    assert.equal(check(map, printed(log, 1), { heuristic: "own" }).fault, undefined, `seed ${seed}, rounded`);
    seen.add(JSON.stringify(report.heuristic));
  }
  assert.equal(seen.size, 3);
});

test("without the option such a log gets a hint to set it, and with it a wrong order is still a fault", () => {
  let caught = 0;
  for (let seed = 0; seed < 90; seed += 3) {
    const map = world(seed, { width: 12, height: 9, walls: 0.2 });
    const { h, costOf } = heuristicOf(map, seed);
    if (!(costOf(map.start) > 5 && costOf(map.start) < Infinity)) continue;
    const report = check(map, printed(search(map, h)), { kind: "auto" });
    assert.deepEqual([report.fault.kind, report.hints[0].heuristic, report.heuristic], ["wrong-h", "own", undefined]);
    const { fault } = check(map, printed(search(map, h, true)), { heuristic: "own" });
    assert.ok(!fault || fault.step === 3, `seed ${seed}`);
    caught += Boolean(fault);
  }
  assert.ok(caught >= 10, `${caught} caught`);
});

test("own needs printed values, and is no option of a solver", () => {
  const grid = Grid.parse("S.G");
  const detailOf = (work) => {
    try {
      work();
    } catch ({ detail }) {
      return detail.code;
    }
  };
  assert.equal(
    detailOf(() => checkSearch(grid, "0 0\n1 0\n2 0", { heuristic: "own", kind: "log" })),
    "needs-estimates",
  );
  assert.equal(
    detailOf(() => new Solver(grid, { heuristic: "own" })),
    "bad-value",
  );
  const byF = "x=0 y=0 g=0 f=1\nx=1 y=0 g=1 f=1.5\nx=2 y=0 g=2 f=2";
  assert.deepEqual(checkSearch(grid, byF, { heuristic: "own" }).heuristic, { admissible: true, consistent: true });
});
