// Checks every published optimum in the folder that PATHSCOPE_MAPS names.

import { fail } from "../tools/shell.ts";
import type { Options } from "../www/engine/index.ts";
import { meetsOptimum } from "../www/scene/scenarios.ts";
import { engine, levels, queries } from "./suite.ts";

const SOLVERS: Options[] = [
  ...(["astar", "jps", "jps-block", "jps-plus"] as const).map((algorithm) => ({ algorithm })),
  ...(["astar", "jps-plus"] as const).map((algorithm) => ({ algorithm, heuristic: "landmarks" as const })),
];

const folder = process.env.PATHSCOPE_MAPS ?? fail("Set PATHSCOPE_MAPS to a folder of .map and .scen files.");
const totals = { rows: 0, missed: 0, stale: 0 };
for (const { name, grid, scenarios, stale } of levels(folder)) {
  const missed = new Set<number>();
  for (const options of SOLVERS) {
    const solver = new engine.Solver(grid, options);
    const costs = solver.solveMany(queries(scenarios));
    solver.free();
    for (const [index, scenario] of scenarios.entries()) {
      if (meetsOptimum(scenario, costs[index] ?? NaN)) continue;
      missed.add(index);
      console.error(
        `${name}, line ${scenario.line}: ${Object.values(options).join(" ")} gave ${costs[index]}, not ${scenario.length}`,
      );
    }
  }
  console.log(`${name}: ${scenarios.length - missed.size} of ${scenarios.length}, ${stale} stale rows skipped`);
  totals.rows += scenarios.length;
  totals.missed += missed.size;
  totals.stale += stale;
}
console.log(`${totals.rows - totals.missed} of ${totals.rows} optima met by every solver; ${totals.stale} stale rows.`);
process.exitCode = totals.missed > 0 ? 1 : 0;
