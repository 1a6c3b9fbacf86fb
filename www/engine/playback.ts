// What a `CoreRun` hands to the page. Each type mirrors a struct in src/playback or src/wasm/run.rs.

import type { Cell, Options, Scan, SearchNode, Solution, Stats } from "./types.ts";

export type Family = "steps" | "queue" | "rounds" | "jumps" | "sight" | "network";
export type Caveat = "ignores-g" | "weighted" | "overestimates" | "counts-steps" | "any-angle" | "network";
export type Stage =
  "preparing" | "searching" | "tracing" | "smoothing" | "timing" | "comparing" | "rehearsing" | "ready";
export type Verdict = "added" | "improved" | "reopened" | "no-better" | "closed" | "seen";

export interface Character {
  traits: { family: Family; caveat?: Caveat; ignoresTerrain: boolean };
  heuristic: NonNullable<Options["heuristic"]>;
  weights: [g: number, h: number];
  revisit: "never" | "while-open" | "always";
}

export interface Progress {
  stage: Stage;
  prepared: number;
  stats: Stats;
  work: number;
  totalSteps: number;
  totalWork: number;
  beats: number;
  midExpansion: boolean;
  over: boolean;
  milliseconds?: number;
  solves: number;
}

export interface Outcome {
  found: boolean;
  reason?: Solution["reason"];
  cost: number;
  optimum?: number;
  length: number;
  smoothedLength: number;
  clipped?: Cell;
  attempts: number;
  preparationMs: number;
  preparationWork: number;
  curve: [expanded: number, work: number][];
}

export interface Ranked {
  at: Cell;
  g: number;
  h: number;
  f: number;
  tied: boolean;
}

export interface Look {
  kind: "step" | "scan" | "side-scan" | "lookup" | "sight" | "link";
  from: Cell;
  to: Cell;
  direction?: number;
  end?: Scan["end"];
  blocker?: Cell;
  verdict?: Verdict;
  parent?: Cell;
  g?: number;
  known?: number;
}

export interface Account {
  taken: Ranked;
  runnerUp?: Ranked;
  turn: number;
  looks: Look[];
  sideScans: number;
  added: number;
  improved: number;
}

export interface Inspection {
  node?: SearchNode;
  forced: { wall: Cell; neighbour: Cell }[];
  sideScan?: Look;
  visit?: "passed" | "found" | "current";
  visitedFrom?: Cell;
  jumpDistances?: number[];
}

export interface Attempt {
  from: Cell;
  to: Cell;
  tiles: Cell[];
  blocker?: Cell;
  accepted: boolean;
  clipped?: Cell;
  kept: Cell[];
}

/** A mark holds one of these in its low two bits, and a scan colour above them. */
export const MARK = { scanned: 1, open: 2, closed: 3 } as const;
export const SCAN_COLOURS = 8;

/** The rows of `CoreRun.nodes`, `rays` and `links`. */
export type NodeRow = [
  x: number,
  y: number,
  px: number,
  py: number,
  g: number,
  h: number,
  f: number,
  mark: number,
  directions: number,
];
export type RayRow = [fromX: number, fromY: number, toX: number, toY: number, colour: number, flags: number];
export type LinkRow = [fromX: number, fromY: number, toX: number, toY: number, added: number];

/** Cuts a flat list into tuples. */
export function rows<Row extends readonly number[]>(flat: ArrayLike<number>, size: Row["length"]): Row[] {
  const result: number[][] = [];
  for (let start = 0; start < flat.length; start += size) {
    const row: number[] = [];
    for (let index = 0; index < size; index++) row.push(flat[start + index] as number);
    result.push(row);
  }
  return result as unknown as Row[];
}
