// The shipped wasm beside the npm package `pathfinding`. docs/performance.md gives the method.

import { parseArgs } from "node:util";
import Peer from "pathfinding";
import { fail } from "../tools/shell.ts";
import type { Algorithm, Grid } from "../www/engine/index.ts";
import { evenlySpread, meetsOptimum, type Scenario } from "../www/scene/scenarios.ts";
import { raceEarlierBuild } from "./against.ts";
import { raceLandmarks } from "./landmarks.ts";
import { engine, geometricMean, levels, queries, timed } from "./suite.ts";
import { raceOnTerrain } from "./terrain.ts";

const PASSES = 3;
const settings = { diagonalMovement: Peer.DiagonalMovement.OnlyWhenNoObstacles, heuristic: Peer.Heuristic.octile };
const PEERS = { astar: new Peer.AStarFinder(settings), jps: Peer.JumpPointFinder(settings) };
const RACES = [
  { algorithm: "astar", peer: "astar" },
  { algorithm: "jps", peer: "jps" },
  { algorithm: "jps-block", peer: "jps" },
  { algorithm: "jps-plus", peer: "jps" },
] as const;

function bestOfPasses(pass: () => number): number {
  return Math.min(...Array.from({ length: PASSES }, pass));
}

function timePeer(finder: Peer.Finder, grid: Grid, rows: Scenario[], label: string): number {
  const row = (y: number): number[] => Array.from({ length: grid.width }, (_, x) => Number(grid.isWall(x, y)));
  const matrix = Array.from({ length: grid.height }, (_, y) => row(y));
  let total = 0;
  for (const [index, { start, goal }] of rows.entries()) {
    if (process.stderr.isTTY) process.stderr.write(`${label} ${index + 1}/${rows.length}\x1b[K\r`);
    total += bestOfPasses(() => {
      // The peer writes on its grid, so each pass needs a new one.
      const copy = new Peer.Grid(matrix);
      return timed(() => finder.findPath(...start, ...goal, copy));
    });
  }
  return total;
}

function timeOurs(algorithm: Algorithm, grid: Grid, rows: Scenario[]): { query: number; precompute: number } {
  const began = performance.now();
  const solver = new engine.Solver(grid, { algorithm, heuristic: "octile" });
  const precompute = performance.now() - began;
  const batch = queries(rows);
  const query = bestOfPasses(() => {
    let costs: Float64Array = new Float64Array();
    const time = timed(() => {
      costs = solver.solveMany(batch);
    });
    const wrong = rows.find((row, index) => !meetsOptimum(row, costs[index] ?? NaN));
    return wrong ? fail(`${algorithm} missed the optimum on line ${wrong.line}.`) : time;
  });
  solver.free();
  return { query, precompute };
}

const { values, positionals } = parseArgs({
  options: {
    quick: { type: "boolean" },
    against: { type: "string" },
    terrain: { type: "boolean" },
    landmarks: { type: "boolean" },
  },
  allowPositionals: true,
});
const folder =
  positionals[0] ?? fail("Usage: npm run bench -- FOLDER [--quick] [--terrain | --landmarks | --against ENGINE.js]");
if (values.against) {
  await raceEarlierBuild(folder, values.against, values.quick ? 10 : 100);
  process.exit();
}
if (values.landmarks) {
  raceLandmarks(folder, values.quick ? 10 : 100);
  process.exit();
}
raceOnTerrain(folder, values.quick ? 10 : 100);
if (values.terrain) process.exit();
const print = (name: string, cells: string[]): void =>
  console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(20)).join(""));
const ratios: number[][] = [];
print("ratio (µs a query)", [...RACES.map((race) => race.algorithm), "precompute ms"]);
for (const { name, grid, scenarios } of levels(folder)) {
  const rows = evenlySpread(
    scenarios.filter((row) => row.length < Infinity),
    values.quick ? 10 : 100,
  );
  if (rows.length === 0) continue;
  const peer = {
    astar: timePeer(PEERS.astar, grid, rows, `${name}: A*`),
    jps: timePeer(PEERS.jps, grid, rows, `${name}: JPS`),
  };
  const results = RACES.map((race) => {
    const ours = timeOurs(race.algorithm, grid, rows);
    return { ...ours, ratio: peer[race.peer] / ours.query };
  });
  ratios.push(results.map((result) => result.ratio));
  const cells = results.map(
    ({ ratio, query }) => `${ratio.toFixed(1)}× (${((query / rows.length) * 1000).toFixed(1)})`,
  );
  print(name, [
    ...cells,
    results
      .slice(2)
      .map((result) => result.precompute.toFixed(1))
      .join(" / "),
  ]);
}
print(
  "geometric mean",
  RACES.map((_, race) => `${geometricMean(ratios, race).toFixed(1)}×`),
);
