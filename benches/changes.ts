// Maps that change: repairs against starting again, and memory without `free`. docs/performance.md gives the method.

import type { Cell, Grid } from "../www/engine/index.ts";
import { seeded } from "../www/scene/random.ts";
import { engine, timed } from "./suite.ts";

const SIDE = 512;
const EDITS = 2000;
const UNITS = 300;
const GOAL: Cell = [SIDE - 1, SIDE - 1];

const random = seeded(1);
const anyCell = (): Cell => [random(SIDE), random(SIDE)];
const meanOf = (count: number, work: () => void): number => timed(() => Array.from({ length: count }, work)) / count;

/** A tenth of the cells are walls. With terrain, a third of the others have a digit from 2 to 9. */
const anyValue = (hasTerrain: boolean): number =>
  random(10) === 0 ? 0 : hasTerrain && random(3) === 0 ? 2 + random(8) : 1;

function scattered(hasTerrain: boolean): Grid {
  const values = Uint8Array.from({ length: SIDE * SIDE }, () => anyValue(hasTerrain));
  const grid = engine.Grid.from(SIDE, SIDE, values);
  for (let at = 0; at < 9; at++)
    for (const corner of [0, SIDE - 3]) grid.setTerrain(corner + (at % 3), corner + Math.floor(at / 3), 1);
  return grid;
}

/** Every edit changes its cell: a wall becomes floor, and floor becomes a wall or other terrain. */
function edit(grid: Grid, hasTerrain: boolean): Cell {
  const [x, y] = [3 + random(SIDE - 6), random(SIDE)];
  if (!hasTerrain || grid.isWall(x, y) || random(2)) grid.setWall(x, y, !grid.isWall(x, y));
  else grid.setTerrain(x, y, 1 + ((grid.terrain(x, y) + random(8)) % 9));
  return [x, y];
}

function report(name: string, ms: number, other: string, otherMs: number): void {
  console.log(`${name}: ${ms.toFixed(3)} ms. ${other}: ${otherMs.toFixed(3)} ms. Ratio ${(otherMs / ms).toFixed(1)}.`);
}

function raceField(): void {
  const grid = scattered(true);
  const solver = new engine.Solver(grid);
  const anew = Math.min(...[1, 2, 3].map(() => meanOf(5, () => solver.field([GOAL]).free())));
  const field = solver.field([GOAL]);
  // A field is repaired when it is next read.
  const repair = meanOf(EDITS, () => {
    edit(grid, true);
    solver.update(grid);
    field.cost(0, 0);
  });
  const units = Array.from({ length: UNITS }, anyCell);
  const reading = meanOf(EDITS, () => units.map(([x, y]) => field.next(x, y)));
  report("One edit and its repair", repair, "A new field", anew);
  report(`${UNITS} next steps`, reading, "That repair", repair);
}

function raceJumpTables(): void {
  const grid = scattered(false);
  const options = { algorithm: "jps-plus" } as const;
  const solver = new engine.Solver(grid, options);
  // A search for a cell that cannot be reached is not short.
  const shortQuery = (): [Cell, Cell] => {
    const [x, y] = [random(SIDE - 20), random(SIDE - 20)];
    const ends: [Cell, Cell] = [
      [x, y],
      [x + random(20), y + random(20)],
    ];
    return solver.connected(...ends) ? ends : shortQuery();
  };
  const updated = meanOf(EDITS, () => {
    edit(grid, false);
    solver.update(grid);
    solver.solve(...shortQuery());
  });
  const anew = meanOf(20, () => {
    const other = new engine.Solver(grid, options);
    other.solve(...shortQuery());
    other.free();
  });
  report("One edit, update and a short jps-plus query", updated, "A new solver and that query", anew);
}

function forgetSolvers(): void {
  const grid = scattered(true);
  for (let tick = 0; tick < EDITS; tick++) {
    edit(grid, true);
    new engine.Solver(grid).solve([0, 0], GOAL);
  }
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1000);
  console.log(`${EDITS} solvers, each with a long search and no free(): the whole process peaks at ${megabytes} MB.`);
}

raceField();
raceJumpTables();
forgetSolvers();
