// The class `Solver` of `pathscope` and `pathscope/core`. Its members are supported for good.

import type { CoreSolver } from "#core";
import type { Cell, Options, Range, Scan, SearchNode, Solution, Stats, Status } from "../types.js";
import { plainCell, plainGoals, plainOptions } from "./arguments.js";
import { type Field, newField } from "./field.js";
import { type Grid, stateOfGrid } from "./grid.js";
import { attach, detach, stateOf } from "./handle.js";
import { FieldState, SolverState } from "./states.js";

const stateOfSolver = (solver: Solver): SolverState => stateOf(solver, "Solver");

/** It is made apart from the call, so that it does not keep the other queries in memory. */
const searchOf = (query: number[]) => (core: CoreSolver) => core.solve(query.slice(0, 2), query.slice(2));

/** Searches a snapshot of a grid, at once or an expansion at a time. `update` takes in later edits. */
export class Solver {
  /**
   * Prepares a search on the cells that the grid has now.
   * @param grid The map to search.
   * @param options The algorithm, and its rules and costs. Each option has a default.
   */
  constructor(grid: Grid, options: Options = {}) {
    const settings = plainOptions(options);
    attach(this, new SolverState(stateOfGrid(grid), settings));
  }

  /**
   * Takes the cells that the grid has now, at a cost that follows the edits. It ends a search that is being stepped.
   * If the algorithm refuses the new map, it throws, and the solver keeps the old map.
   * @param grid A map of the same size as the solver's own.
   */
  update(grid: Grid): void {
    stateOfSolver(this).update(stateOfGrid(grid).cells);
  }

  /**
   * Runs a whole search, and gives its path and cost.
   * @param start The cell where the path begins, as `[x, y]`.
   * @param goal The cell where the path ends, as `[x, y]`.
   */
  solve(start: Cell, goal: Cell): Solution {
    const [from, to] = [plainCell(start), plainCell(goal)];
    return stateOfSolver(this).query((core) => core.solve(from, to));
  }

  /**
   * Finds a path to whichever goal is cheapest. A goal on a wall is never reached.
   * @param start The cell where the path begins, as `[x, y]`.
   * @param goals One or more cells. A bidirectional search refuses more than one.
   */
  solveAny(start: Cell, goals: readonly Cell[]): Solution {
    const [from, to] = [plainCell(start), plainGoals(goals)];
    return stateOfSolver(this).query((core) => core.solveAny(from, to));
  }

  /**
   * Is like `solve`, but if the goal cannot be reached, the path ends as near to it as it can.
   * That is the reachable cell with the least straight-line distance to the goal, and of those the cheapest.
   * @param start The cell where the path begins, as `[x, y]`.
   * @param goal The cell to come near to. It may be a wall.
   */
  solveNearest(start: Cell, goal: Cell): Solution {
    const [from, to] = [plainCell(start), plainCell(goal)];
    return stateOfSolver(this).query((core) => core.solveNearest(from, to));
  }

  /**
   * Tells whether a path joins two cells, without a search. A wall is connected to nothing.
   * @param a One cell, as `[x, y]`.
   * @param b The other cell.
   */
  connected(a: Cell, b: Cell): boolean {
    const [from, to] = [plainCell(a), plainCell(b)];
    return stateOfSolver(this).ask((core) => core.connected(from, to));
  }

  /**
   * Gives each cell that a unit can reach for some cost, with its own cost. The cheapest comes first.
   * @param start The cell where the unit stands. It is in the result, unless it is a wall.
   * @param maxCost The most that the unit may spend. A cell that costs exactly that is in the result.
   */
  within(start: Cell, maxCost: number): Range {
    const from = plainCell(start);
    const flat = stateOfSolver(this).ask((core) => core.within(from, maxCost));
    return {
      cells: Uint32Array.from(flat.filter((_, at) => at % 3 < 2)),
      costs: flat.filter((_, at) => at % 3 === 2),
    };
  }

  /**
   * Makes a flow field, in which every cell has its cost and its next step to the cheapest goal.
   * The field repairs itself after `update`.
   * @param goals One or more cells.
   */
  field(goals: readonly Cell[]): Field {
    return newField(new FieldState(stateOfSolver(this), plainGoals(goals)));
  }

  /**
   * Gives the cost of each query, or `Infinity` where a query has no path.
   * @param queries Four numbers for each query: the x and y of its start, and then the x and y of its goal.
   */
  solveMany(queries: Uint32Array): Float64Array {
    const numbers = queries instanceof Uint32Array ? new Uint32Array(queries) : undefined;
    const state = stateOfSolver(this);
    const costs = state.ask((core) => core.costsOf(numbers));
    if (numbers?.length) state.owe(searchOf([...numbers.subarray(-4)]));
    return costs;
  }

  /**
   * Starts a search in which only the start is open. Call `step` or `seek` to go on.
   * @param start The cell where the path begins, as `[x, y]`.
   * @param goal The cell where the path ends, as `[x, y]`.
   */
  begin(start: Cell, goal: Cell): void {
    const [from, to] = [plainCell(start), plainCell(goal)];
    stateOfSolver(this).query((core) => core.begin(from, to));
  }

  /**
   * Goes on with the search that `begin` started.
   * @param count The number of nodes to expand. The search stops sooner if it ends.
   */
  step(count = 1): Status {
    return stateOfSolver(this).move(
      (core) => core.step(count),
      (expanded) => expanded + count,
    );
  }

  /**
   * Moves the search that `begin` started to another step, backwards or forwards.
   * @param expanded The number of nodes that the search has expanded at that step.
   */
  seek(expanded: number): Status {
    return stateOfSolver(this).move(
      (core) => core.seek(expanded),
      () => expanded,
    );
  }

  /**
   * Gives the G, H, F and parent of a cell, or `undefined` if the search has not made it a node.
   * @param x The column of the cell.
   * @param y The row of the cell.
   */
  node(x: number, y: number): SearchNode | undefined {
    return stateOfSolver(this).read((core) => core.node([x, y]));
  }

  /** The scans of the latest expansion of a running Jump Point Search; otherwise none. */
  scans(): Scan[] {
    return stateOfSolver(this).read((core) => core.scans());
  }

  /** Gives the counts of the latest search, as far as it has come. */
  stats(): Stats {
    return stateOfSolver(this).read((core) => core.stats());
  }

  /** The solution of a search that has finished. */
  result(): Solution {
    return stateOfSolver(this).read((core) => core.result());
  }

  /** Gives its memory back now. You need not call it. Its fields go on working. */
  free(): void {
    detach(this);
  }

  /** Frees it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}
