// The public types of the package.

/** `[x, y]`, counted from the top left. */
export type Cell = readonly [x: number, y: number];

export type Algorithm =
  "astar" | "jps" | "dijkstra" | "greedy" | "bfs" | "bellman-ford" | "jps-block" | "jps-plus" | "theta";

export interface Options {
  /** By default `astar`. */
  algorithm?: Algorithm;
  /** By default `no-corner-cutting`. */
  diagonal?: "no-corner-cutting" | "one-corner" | "always" | "never";
  /** By default the tightest admissible one for the rule and costs. */
  heuristic?: "octile" | "manhattan" | "euclidean" | "chebyshev" | "zero";
  /** With straight < diagonal < 2 × straight. By default 1 and √2. */
  costs?: readonly [straight: number, diagonal: number];
  /** From 0 to 100; by default 1. f = weightG·g + weightH·h. */
  weightG?: number;
  /** From 0 to 100; by default 1. */
  weightH?: number;
  /** By default `safe`. */
  smoothing?: "safe" | "bresenham" | "none";
}

export type Status = "running" | "found" | "no-path";

export interface Stats {
  /** Nodes taken from the open list, the goal included. */
  expanded: number;
  /** Cells that became nodes, the start included. */
  generated: number;
  /** Legal neighbours looked at, cells that scans or sight lines entered, or table look-ups. */
  scanned: number;
  /** The most nodes that were open at once. */
  peakOpen: number;
}

export interface Solution {
  status: "found" | "no-path";
  reason?: "unreachable" | "start-blocked" | "goal-blocked";
  /** `Infinity` without a path. */
  cost: number;
  /** Every cell from start to goal; for Theta*, its corners. */
  path: Cell[];
  /** The corners of the smoothed path. */
  smoothed: Cell[];
  /** The straight cost times the Euclidean length of `smoothed`, weighted by terrain. */
  smoothedCost: number;
  stats: Stats;
}

export interface SearchNode {
  g: number;
  h: number;
  f: number;
  state: "open" | "closed";
  /** The start has none. */
  parent?: Cell;
  /** In Jump Point Search, where it scans: up is 0x01, clockwise to 0x80. */
  directions?: number;
}

export interface Scan {
  /** The node that was being expanded. */
  node: Cell;
  /** Where it began: the node, or for a side scan a cell of a diagonal. */
  origin: Cell;
  /** One bit of the direction byte. */
  direction: number;
  length: number;
  end: "wall" | "edge" | "corner" | "goal" | "forced" | "side-scan";
}

export interface CheckOptions extends Options {
  /** By default the grid's own. */
  start?: Cell;
  /** By default the grid's own. */
  goal?: Cell;
  /** What the text lists. By default `auto`. */
  kind?: "auto" | "path" | "log";
}

export interface Fault {
  kind:
    | "off-map"
    | "wall"
    | "cut-corner"
    | "gap"
    | "wrong-start"
    | "wrong-goal"
    | "too-long"
    | "not-open"
    | "not-lowest"
    | "wrong-g"
    | "wrong-h"
    | "wrong-f"
    | "wrong-parent"
    | "missed-parent"
    | "missed-node"
    | "stopped-early"
    | "past-goal";
  /** Which of the listed cells, from 1; one more than their number if a log ends too soon. */
  step: number;
  line: number;
  cell: Cell;
  /** The value at fault, and the right one: for `missed-parent` the g of `other`, for a node passed over the two f. */
  found?: number;
  expected?: number;
  /** The cell that should have come instead, or the one that a bad step came from. */
  other?: Cell;
  /** The expansion that should have produced or improved `other`. */
  origin?: { step: number; cell: Cell };
}

/** A reading, or options, under which the text has no fault. */
export interface Hint extends Pick<Options, "algorithm" | "diagonal" | "heuristic" | "costs"> {
  swapAxes: boolean;
  fromOne: boolean;
}

export interface CheckReport {
  ok: boolean;
  kind: "path" | "log";
  cells: Cell[];
  /** The first one. */
  fault?: Fault;
  hints: Hint[];
}
