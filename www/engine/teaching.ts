// What panels and lessons ask of a map.

import { crossings } from "#core";
import type { Neighbourhood, Symmetry } from "#types";
import { cellsOf } from "./flat.ts";
import type { EngineGrid } from "./grid.ts";
import type { Cell, Fault, Options } from "./types.ts";

export type { Neighbour, Neighbourhood, Role, Symmetry } from "#types";

export const RULE_NAMES = ["diagonal", "costs", "terrainCost", "terrainMultipliers", "unitSize"] as const;

/** How one may move, and what that costs. */
export type Rules = Pick<Options, (typeof RULE_NAMES)[number]>;

export const rulesOf = (options: Rules): Rules => Object.fromEntries(RULE_NAMES.map((name) => [name, options[name]]));

/** What Jump Point Search makes of each neighbour of `centre`. Nothing unless one legal step leads there. */
export function neighbourhood(grid: EngineGrid, rules: Rules, parent: Cell, centre: Cell): Neighbourhood | undefined {
  return grid.core.neighbourhood(rulesOf(rules), parent, centre);
}

export function shortestPaths(grid: EngineGrid, rules: Rules, start: Cell, goal: Cell): Symmetry {
  return grid.core.shortestPaths(rulesOf(rules), start, goal);
}

/** The first fault of a path that should be a shortest one from `start` to `goal`. Not in the embed. */
export function pathFault(grid: EngineGrid, rules: Rules, start: Cell, goal: Cell, path: Cell[]): Fault | undefined {
  return grid.core.pathFault(rulesOf(rules), start, goal, Int32Array.from(path.flat()));
}

/** The steps that may be taken from a cell, as a direction byte. */
export function legalSteps(grid: EngineGrid, rules: Rules, at: Cell): number {
  return grid.core.legalSteps(rulesOf(rules), at);
}

/** Every cell that the true line passes through. */
export function cellsCrossed(from: Cell, to: Cell): Cell[] {
  return cellsOf(crossings(...from, ...to));
}
