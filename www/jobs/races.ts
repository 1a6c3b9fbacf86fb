// Times several searches on the same queries. It runs in a worker, whose end frees the engine's memory.

import type { EngineGrid } from "../engine/grid.ts";
import { type Problem, problemOf, refuse } from "../engine/problem.ts";
import type { Caveat } from "../engine/run.ts";
import { Runner } from "../engine/runner.ts";
import { DEFAULTS } from "../engine/schema.ts";
import { RULE_NAMES, rulesOf } from "../engine/teaching.ts";
import type { Cell } from "../engine/types.ts";
import { type Board, flattened } from "../scene/board.ts";
import { gridOf } from "../scene/grids.ts";
import { agreeOn } from "../scene/options.ts";
import { tripsOn } from "../scene/regions.ts";
import { meetsOptimum, type Scenario } from "../scene/scenarios.ts";
import { fillsCache, type Network, NO_NETWORK, type PaneSpec } from "../scene/scene.ts";

export const OWN_QUERIES = 200;
const ROUNDS = 3;
/** A query is repeated for this many ticks of the clock. */
const TICKS = 3;
/** A query that has taken longer than this twice is not timed again, since noise hardly touches it. */
const SLOW_MS = 20;
const SLOW_PREPARATION_MS = 1000;

type OnProgress = (share: number) => void;

export interface Trial {
  scenario: Scenario;
  cost: number;
  isOptimal: boolean;
  expanded: number;
  scanned: number;
  touched: number;
  milliseconds: number;
}

export interface RaceResult {
  spec: PaneSpec;
  /** Why it did not run. */
  problem?: Problem;
  caveat?: Caveat;
  preparationMs: number;
  trials: Trial[];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

function nextTick(): number {
  const began = performance.now();
  while (performance.now() === began);
  return performance.now();
}

/** It starts and ends just after a tick, so a coarse clock loses no precision. */
function timeOf(runner: Runner, { start, goal }: Scenario, leastMs: number): number {
  const began = nextTick();
  let solves = 0;
  do {
    runner.solve(start, goal);
    solves++;
  } while (performance.now() - began < leastMs);
  return (performance.now() - began) / solves;
}

function enter(grid: EngineGrid, spec: PaneSpec, network: Network): [RaceResult, Runner?] {
  const { algorithm, ...settings } = spec;
  try {
    const began = performance.now();
    const runner = new Runner(grid, { method: algorithm, settings, network });
    return [{ spec, caveat: runner.traits().caveat, preparationMs: performance.now() - began, trials: [] }, runner];
  } catch (error) {
    return [{ spec, problem: problemOf(error), preparationMs: 0, trials: [] }];
  }
}

/** The best of a few tries, since the first also pays for compiling and for new memory. */
function preparationOf(grid: EngineGrid, { spec, preparationMs }: RaceResult, network: Network): number {
  let best = preparationMs;
  for (let round = 0; round < ROUNDS && best < SLOW_PREPARATION_MS; round++) {
    const [again, runner] = enter(grid, spec, network);
    runner?.free();
    best = Math.min(best, again.preparationMs);
  }
  return best;
}

/** `optimumOf` gives the cost of a shortest path under a search's own rules. */
function race(
  grid: EngineGrid,
  specs: readonly PaneSpec[],
  network: Network,
  scenarios: Scenario[],
  optimumOf: (entrant: number, query: number) => number,
  onProgress: OnProgress,
): RaceResult[] {
  const leastMs = TICKS * -(nextTick() - nextTick());
  const entrants = specs.map((spec) => enter(grid, spec, network));
  const firstTimes = entrants.map((): number[] => []);
  // A round goes through all the queries, and the entrants take turns on each, so a busy moment spoils few times.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [query, scenario] of scenarios.entries()) {
      if (query % 8 === 0) onProgress((round + query / scenarios.length) / (ROUNDS + 1));
      for (const [entrant, [{ trials, caveat }, runner]] of entrants.entries()) {
        const trial = trials[query];
        if (runner && !trial) {
          const began = performance.now();
          const cost = runner.solve(scenario.start, scenario.goal);
          const milliseconds = performance.now() - began;
          const length = optimumOf(entrant, query);
          const isOptimal = meetsOptimum({ ...scenario, length }, cost) || (isAnyAngle(caveat) && cost < length);
          firstTimes[entrant]?.push(milliseconds);
          trials.push({ scenario, cost, isOptimal, milliseconds, ...runner.counts() });
        } else if (runner && trial && round === 1) {
          trial.milliseconds = timeOf(runner, scenario, leastMs);
        } else if (runner && trial && Math.min(trial.milliseconds, firstTimes[entrant]?.[query] ?? 0) < SLOW_MS) {
          // A busy moment can only add time, so the best time is the truest.
          trial.milliseconds = Math.min(trial.milliseconds, timeOf(runner, scenario, leastMs));
        }
      }
    }
  }
  for (const [, runner] of entrants) runner?.free();
  return entrants.map(([result]) => ({ ...result, preparationMs: preparationOf(grid, result, network) }));
}

export const isAnyAngle = (caveat: Caveat | undefined): boolean => caveat === "any-angle" || caveat === "network";

export function raceScenarios(
  board: Board,
  scenarios: Scenario[],
  specs: PaneSpec[],
  onProgress: OnProgress,
): RaceResult[] {
  const published = (_: number, query: number): number => scenarios[query]?.length ?? NaN;
  return race(gridOf(flattened(board)), specs, NO_NETWORK, scenarios, published, onProgress);
}

function shortestCosts(grid: EngineGrid, spec: PaneSpec, trips: [Cell, Cell][]): number[] {
  const settings = rulesOf(spec);
  const [, quick] = enter(grid, { ...settings, algorithm: "jps-block" }, NO_NETWORK);
  const runner = quick ?? new Runner(grid, { method: "astar", settings, network: NO_NETWORK });
  const costs = trips.map((trip) => runner.solve(...trip));
  runner.free();
  return costs;
}

/** What the trips take on a new solver, beyond their usual time. That is paid once, so it counts as preparing. */
function fillingTimeOf(grid: EngineGrid, { spec, trials }: RaceResult): number {
  const [, runner] = enter(grid, spec, NO_NETWORK);
  const began = performance.now();
  for (const { scenario } of trials) runner?.solve(scenario.start, scenario.goal);
  const first = performance.now() - began;
  runner?.free();
  return Math.max(first - trials.reduce((sum, trial) => sum + trial.milliseconds, 0), 0);
}

export function raceOwnQueries(
  board: Board,
  network: Network,
  specs: PaneSpec[],
  onProgress: OnProgress,
): RaceResult[] {
  const trips = tripsOn(board, OWN_QUERIES);
  if (trips.length === 0) refuse({ code: "no-trips" });
  const grid = gridOf(board);
  const optima: number[][] = [];
  for (const [index, spec] of specs.entries()) {
    const hasSameRules = (other: PaneSpec): boolean => RULE_NAMES.every((name) => agreeOn(name, [spec, other]));
    optima[index] = optima[specs.findIndex(hasSameRules)] ?? shortestCosts(grid, spec, trips);
  }
  const [unit] = specs[0]?.costs ?? DEFAULTS.costs;
  const scenarios = trips.map(([start, goal], at) => ({
    line: at + 1,
    start,
    goal,
    length: (optima[0]?.[at] ?? NaN) / unit,
  }));
  const results = race(
    grid,
    specs,
    network,
    scenarios,
    (entrant, query) => optima[entrant]?.[query] ?? NaN,
    onProgress,
  );
  return results.map((result) =>
    fillsCache(result.spec, board)
      ? { ...result, preparationMs: result.preparationMs + fillingTimeOf(grid, result) }
      : result,
  );
}
