// Runs a benchmark's scenarios.

import { EngineSolver } from "../engine/solver.ts";
import type { Algorithm } from "../engine/types.ts";
import { gridOf } from "../scene/grids.ts";
import { isStale, meetsOptimum, type Scenario } from "../scene/scenarios.ts";
import { type Board, valueAt, WALL } from "../scene/scene.ts";

/** A query is repeated for this many ticks of the clock. */
const TICKS = 8;

export interface Trial {
  scenario: Scenario;
  cost: number;
  isOptimal: boolean;
  expanded: number;
  scanned: number;
  touched: number;
  milliseconds: number;
}

export interface Race {
  algorithm: Algorithm;
  preparationMs: number;
  trials: Trial[];
}

function nextTick(): number {
  const began = performance.now();
  while (performance.now() === began);
  return performance.now();
}

function runTrial(solver: EngineSolver, scenario: Scenario, leastMs: number): Trial {
  const query = Uint32Array.of(...scenario.start, ...scenario.goal);
  const began = performance.now();
  const [cost = NaN] = solver.solveMany(query);
  let solves = 1;
  for (; performance.now() - began < leastMs; solves++) solver.solveMany(query);
  const milliseconds = (performance.now() - began) / solves;
  const { expanded, scanned, touched } = solver.counts();
  return {
    scenario,
    cost,
    isOptimal: meetsOptimum(scenario, cost),
    expanded,
    scanned,
    touched,
    milliseconds,
  };
}

export function freshScenarios(board: Board, scenarios: Scenario[]): Scenario[] {
  const map = { ...board, isWall: (x: number, y: number): boolean => valueAt(board, [x, y]) === WALL };
  return scenarios.filter((scenario) => !isStale(scenario, map));
}

export function runRaces(
  board: Board,
  scenarios: Scenario[],
  algorithms: Algorithm[],
  onProgress: (share: number) => void,
): Race[] {
  const grid = gridOf(board);
  const leastMs = TICKS * -(nextTick() - nextTick());
  const races = algorithms.map((algorithm, turn) => {
    const began = performance.now();
    const solver = new EngineSolver(grid, { algorithm });
    const preparationMs = performance.now() - began;
    const trials = scenarios.map((scenario, index) => {
      if (index % 8 === 0) onProgress((turn + index / scenarios.length) / algorithms.length);
      return runTrial(solver, scenario, leastMs);
    });
    solver.free();
    return { algorithm, preparationMs, trials };
  });
  grid.free();
  return races;
}
