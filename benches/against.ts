// This build beside an earlier one, in one process. docs/performance.md gives the method.

import { fail, userPath } from "../tools/shell.ts";
import type { Algorithm, Solver } from "../www/engine/index.ts";
import { evenlySpread, meetsOptimum, type Scenario } from "../www/scene/scenarios.ts";
import { engine, levels, loadBuild, queries } from "./suite.ts";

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

export async function raceEarlierBuild(folder: string, path: string, count: number): Promise<void> {
  const earlier = await loadBuild(userPath(path));
  const earlierLevels = levels(folder, earlier);
  const print = (name: string, cells: string[]): void =>
    console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(12)).join(""));
  const all: number[][] = [];
  print("times as fast", ALGORITHMS);
  for (const { name, grid, scenarios } of levels(folder)) {
    const earlierGrid = earlierLevels.next().value.grid;
    const rows = evenlySpread(
      scenarios.filter((row) => row.length < Infinity),
      count,
    );
    const ratios = ALGORITHMS.map((algorithm) => {
      const solvers = [new earlier.Solver(earlierGrid, { algorithm }), new engine.Solver(grid, { algorithm })];
      // They take turns, so that a busy moment slows both.
      const passes = Array.from({ length: PASSES }, () => solvers.map((solver) => timePass(solver, rows)));
      const best = (build: number): number => Math.min(...passes.map((pass) => pass[build] ?? NaN));
      for (const solver of solvers) solver.free();
      return best(0) / best(1);
    });
    all.push(ratios);
    print(
      name,
      ratios.map((ratio) => ratio.toFixed(2)),
    );
  }
  const mean = (index: number): number =>
    Math.exp(all.reduce((sum, ratios) => sum + Math.log(ratios[index] ?? NaN), 0) / all.length);
  print(
    "geometric mean",
    ALGORITHMS.map((_, index) => mean(index).toFixed(2)),
  );
}
