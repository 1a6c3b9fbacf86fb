// This build beside an earlier one, in one process. docs/performance.md gives the method.

import { fail, userPath } from "../tools/shell.ts";
import type { Algorithm, Solver } from "../www/engine/index.ts";
import { evenlySpread, meetsOptimum, type Scenario } from "../www/scene/scenarios.ts";
import { engine, levels, loadBuild, queries, RatioTable } from "./suite.ts";

const ALGORITHMS: Algorithm[] = ["astar", "jps", "jps-block", "jps-plus"];
const PASSES = 7;
/** A pass repeats its queries until it has taken this long. */
const SHORTEST_PASS_MS = 20;

function timePass(solver: Solver, rows: Scenario[]): number {
  const batch = queries(rows);
  const began = performance.now();
  const costs = solver.solveMany(batch);
  let repeats = 1;
  for (; performance.now() - began < SHORTEST_PASS_MS; repeats++) solver.solveMany(batch);
  const time = (performance.now() - began) / repeats;
  const wrong = rows.find((row, index) => !meetsOptimum(row, costs[index] ?? NaN));
  return wrong ? fail(`An optimum was missed on line ${wrong.line}.`) : time;
}

/** How many times as fast the second is. They take turns, so that a busy moment slows both. */
export function ratioOf(solvers: Solver[], rows: Scenario[]): number {
  const passes = Array.from({ length: PASSES }, () => solvers.map((solver) => timePass(solver, rows)));
  const best = (index: number): number => Math.min(...passes.map((pass) => pass[index] ?? NaN));
  for (const solver of solvers) solver.free();
  return best(0) / best(1);
}

export async function raceEarlierBuild(folder: string, path: string, count: number): Promise<void> {
  const earlier = await loadBuild(userPath(path));
  const earlierLevels = levels(folder, earlier);
  const table = new RatioTable();
  table.print("times as fast", ALGORITHMS);
  for (const { name, grid, scenarios } of levels(folder)) {
    const earlierGrid = earlierLevels.next().value.grid;
    const rows = evenlySpread(
      scenarios.filter((row) => row.length < Infinity),
      count,
    );
    const ratios = ALGORITHMS.map((algorithm) =>
      ratioOf([new earlier.Solver(earlierGrid, { algorithm }), new engine.Solver(grid, { algorithm })], rows),
    );
    table.add(name, ratios);
  }
  table.addMeans();
}
