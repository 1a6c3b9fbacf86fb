// Everything that a link, a scene file or a draft holds.

import { EngineGrid } from "../engine/grid.ts";
import { LIMITS, type Method, USUAL_TRAITS } from "../engine/schema.ts";
import type { Cell, Options } from "../engine/types.ts";
import type { Printed } from "../engine/verdict.ts";
import type { Look } from "./look.ts";

export const MAX_SIDE = LIMITS.side;
export const MAX_WAYPOINTS = LIMITS.waypoints;
export const MAX_PANES = 4;
export const MAX_TITLE = 200;
export const MAX_NOTES = 32;
export const MAX_NOTE = 200;
export const WALL = 0;
export const FLOOR = 1;

/** A cell's value is 0 for a wall, and otherwise how many times the usual it costs. */
export interface Board {
  width: number;
  height: number;
  values: Uint8Array;
}

export interface PaneSpec extends Omit<Options, "algorithm"> {
  algorithm: Method;
  /** What someone's own search printed. */
  check?: Printed;
  /** The nodes that a student has taken, in place of the search's own choice. It is never stored. */
  picks?: readonly Cell[];
}

export type Pair = readonly [number, number];

export interface Network {
  points: readonly Cell[];
  /** Indices into `points`. */
  added: readonly Pair[];
  cut: readonly Pair[];
}

export interface Position {
  /** `Infinity` follows the end. */
  step: number;
  /** Fine steps into the next expansion; by work, cells touched into the next step. */
  fineStep: number;
  /** Whether a step is a fixed amount of work rather than an expansion. */
  byWork: boolean;
}

export interface CellNote {
  cell: Cell;
  text: string;
}

/** Only `board.values` is ever changed in place. */
export interface Scene {
  title: string;
  board: Board;
  start: Cell;
  goal: Cell;
  /** Whether the search passes over the goal, and floods the map. */
  isFlood?: boolean;
  network: Network;
  panes: readonly PaneSpec[];
  position: Position;
  notes?: readonly CellNote[];
  look?: Look;
}

export const NO_NETWORK: Network = { points: [], added: [], cut: [] };
export const BEGINNING: Position = { step: 0, fineStep: 0, byWork: false };
export const END: Position = { ...BEGINNING, step: Infinity };

/** Whether a pane searches the scene's waypoints rather than its cells. */
export function usesNetwork({ algorithm }: PaneSpec): boolean {
  return USUAL_TRAITS[algorithm].successors === "links";
}

export function endsOf({ start, goal, isFlood }: Scene): Cell[] {
  return isFlood ? [start] : [start, goal];
}

export function cellOf({ width }: Pick<Board, "width">, index: number): Cell {
  return [index % width, Math.floor(index / width)];
}

/** With cells of its own to draw on. */
export function copyOf(scene: Scene): Scene {
  return { ...scene, board: { ...scene.board, values: scene.board.values.slice() } };
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function contains({ width, height }: Board, [x, y]: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function valueAt(board: Board, [x, y]: Cell): number {
  return board.values[y * board.width + x] ?? WALL;
}

export function flattened(board: Board): Board {
  const values = board.values.slice();
  for (let index = 0; index < values.length; index++) if (values[index] !== WALL) values[index] = FLOOR;
  return { ...board, values };
}

export function openBoard(width: number, height: number): Board {
  return { width, height, values: new Uint8Array(width * height).fill(FLOOR) };
}

export function nearestCell({ width, height }: Board, [x, y]: Cell): Cell {
  return [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
}

/** Endpoints that the map does not mark go on its first and last floor cells. */
export function sceneOf(board: Board, start?: Cell, goal?: Cell): Scene {
  start ??= cellOf(board, Math.max(board.values.findIndex(Boolean), 0));
  goal ??= cellOf(board, Math.max(board.values.findLastIndex(Boolean), 0));
  return { title: "", board, start, goal, network: NO_NETWORK, panes: [{ algorithm: "astar" }], position: BEGINNING };
}

/** Frees the grid. */
export function sceneOfGrid(grid: EngineGrid): Scene {
  const { width, height, start, goal } = grid.summary();
  const values = grid.values();
  grid.free();
  return sceneOf({ width, height, values }, start, goal);
}

export function parseMap(text: string): Scene {
  return sceneOfGrid(EngineGrid.parse(text));
}
