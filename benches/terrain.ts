// Jump Point Search beside A* on the benchmark maps with terrain added. docs/performance.md gives the method.

import { fail } from "../tools/shell.ts";
import type { Grid } from "../www/engine/index.ts";
import { seeded } from "../www/scene/random.ts";
import { evenlySpread } from "../www/scene/scenarios.ts";
import { engine, levels, queries, RatioTable, timed } from "./suite.ts";

const SMALLEST_SIDE = 256;
const PASSES = 3;

/** Round patches with a radius from 16 to 40, until they cover a quarter of the floor. */
function withPatches(grid: Grid): Uint8Array {
  const random = seeded(1);
  const { width, height } = grid;
  const values = grid.values();
  for (let missing = values.filter(Boolean).length / 4; missing > 0; ) {
    const [x, y, radius, terrain] = [random(width), random(height), 16 + random(25), 2 + random(8)];
    for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, height - 1); row++)
      for (let column = Math.max(x - radius, 0); column <= Math.min(x + radius, width - 1); column++) {
        const at = row * width + column;
        if (!values[at] || Math.hypot(column - x, row - y) > radius) continue;
        if (values[at] === 1) missing--;
        values[at] = terrain;
      }
  }
  return values;
}

function withSpeckles(grid: Grid): Uint8Array {
  const random = seeded(1);
  return grid.values().map((value) => value && 1 + random(9));
}

/** How many times as fast JPS is: in its first pass, while its cache fills, and then in the best pass of each. */
function ratiosOn(grid: Grid, batch: Uint32Array): number[] {
  const solvers = (["astar", "jps"] as const).map((algorithm) => new engine.Solver(grid, { algorithm }));
  const answers = new Set<string>();
  const passes = Array.from({ length: PASSES }, () =>
    solvers.map((solver) => timed(() => answers.add(solver.solveMany(batch).join()))),
  );
  for (const each of [...solvers, grid]) each.free();
  if (answers.size > 1) fail("JPS and A* found different costs.");
  const best = (index: number): number => Math.min(...passes.map((pass) => pass[index] ?? NaN));
  return [best(0) / (passes[0]?.[1] ?? NaN), best(0) / best(1)];
}

export function raceOnTerrain(folder: string, count: number): void {
  const table = new RatioTable();
  table.print("jps against astar", ["patches, first", "patches, best", "random, first", "random, best"]);
  for (const { name, grid, scenarios } of levels(folder)) {
    if (Math.min(grid.width, grid.height) < SMALLEST_SIDE) continue;
    const batch = queries(
      evenlySpread(
        scenarios.filter((row) => row.length < Infinity),
        count,
      ),
    );
    const ratios = [withPatches, withSpeckles].flatMap((paint) =>
      ratiosOn(engine.Grid.from(grid.width, grid.height, paint(grid)), batch),
    );
    table.add(name, ratios);
  }
  table.addMeans();
}
