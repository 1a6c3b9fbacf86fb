// Landmarks beside the default heuristic. docs/performance.md gives the method.

import type { Algorithm, Grid } from "../www/engine/index.ts";
import { evenlySpread, type Scenario } from "../www/scene/scenarios.ts";
import { ratioOf } from "./against.ts";
import { engine, levels, RatioTable, timed } from "./suite.ts";

const ALGORITHMS: Algorithm[] = ["astar", "jps-plus"];

/** In Dijkstra runs over the region of the longest row. A wall keeps Dijkstra from its goal. */
function preparationOf(grid: Grid, { start, goal }: Scenario): number {
  const leastOf = (work: () => void): number => Math.min(...[1, 2, 3].map(() => timed(work)));
  const preparing = leastOf(() => new engine.Solver(grid, { heuristic: "landmarks" }).free());
  const isRing = (x: number, y: number): boolean => Math.max(Math.abs(x - goal[0]), Math.abs(y - goal[1])) === 1;
  const sealed = new engine.Grid(grid.width, grid.height);
  for (let y = 0; y < grid.height; y++)
    for (let x = 0; x < grid.width; x++) if (grid.isWall(x, y) || isRing(x, y)) sealed.setWall(x, y);
  const flooding = leastOf(() => {
    const dijkstra = new engine.Solver(sealed, { algorithm: "dijkstra" });
    dijkstra.solve(start, goal);
    dijkstra.free();
  });
  sealed.free();
  return preparing / flooding;
}

export function raceLandmarks(folder: string, count: number): void {
  const table = new RatioTable();
  table.print("times as fast", [...ALGORITHMS, "preparing"]);
  for (const { name, grid, scenarios } of levels(folder)) {
    const solvable = scenarios.filter((row) => row.length < Infinity);
    const rows = evenlySpread(solvable, count);
    const solversFor = (algorithm: Algorithm) => [
      new engine.Solver(grid, { algorithm }),
      new engine.Solver(grid, { algorithm, heuristic: "landmarks" }),
    ];
    const ratios = ALGORITHMS.map((algorithm) => ratioOf(solversFor(algorithm), rows));
    table.add(name, [...ratios, preparationOf(grid, rows.at(-1) as Scenario)]);
  }
  table.addMeans();
}
