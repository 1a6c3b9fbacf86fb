// Everything that a link, a scene file or a draft holds.

import type { Printed } from "../engine/checker.ts";
import { EngineGrid } from "../engine/grid.ts";
import { LIMITS, type Method, USUAL_TRAITS } from "../engine/schema.ts";
import type { Cell, Options } from "../engine/types.ts";
import { type Board, boardOf, cellOf, hasTerrain, sameCell, valuesOf } from "./board.ts";
import type { Look } from "./look.ts";

export const MAX_SIDE = LIMITS.side;
export const MAX_WAYPOINTS = LIMITS.waypoints;
/** A pane that shows a check comes on top of these. */
export const MAX_PANES = 4;
export const MAX_GOALS = LIMITS.goals;
export const MAX_SIGHT = 100;
export const MAX_TITLE = 200;
export const MAX_NOTES = 32;
export const MAX_NOTE = 200;

export interface PaneSpec extends Omit<Options, "algorithm"> {
  algorithm: Method;
  /** What someone's own search printed. */
  check?: Printed;
  /** The nodes that a student has taken, in place of the search's own choice. It is never stored. */
  picks?: readonly Cell[];
  /** It is set for the pane that shows a student's code in the code lab. It is never stored. */
  code?: {
    /** The x, the y and the h of each cell in turn, as the student's heuristic gave them. */
    estimates?: Float64Array;
    /** Why the pane stops after its `picks`, before the search has ended. */
    halt?: "not-run" | "no-result" | "fault";
  };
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
  /** For each pane, a step of its own that it does not pass. The next move along the timeline drops these. */
  stops?: readonly number[];
}

export interface CellNote {
  cell: Cell;
  text: string;
}

/** No part of it is ever changed in place. */
export interface Scene {
  title: string;
  board: Board;
  start: Cell;
  goal: Cell;
  /** Each search goes to the cheapest of `goal` and these. The list is never empty. */
  otherGoals?: readonly Cell[];
  /** Whether a search that can reach no goal goes to the nearest cell that it can reach. */
  findsNearest?: boolean;
  /** A unit walks the route. With `sight`, it knows only the cells that have been within that radius of it. */
  walk?: { sight?: number };
  /** Whether the search passes over the goal, and floods the map. */
  isFlood?: boolean;
  network: Network;
  panes: readonly PaneSpec[];
  position: Position;
  notes?: readonly CellNote[];
  look?: Look;
}

export type MapAndEnds = Pick<Scene, "board" | "start" | "goal" | "otherGoals">;
export type CheckedPane = PaneSpec & { check: Printed };

export const NO_NETWORK: Network = { points: [], added: [], cut: [] };
export const BEGINNING: Position = { step: 0, fineStep: 0, byWork: false };
export const END: Position = { ...BEGINNING, step: Infinity };

/** Whether a pane searches the scene's waypoints rather than its cells. */
export function usesNetwork({ algorithm }: PaneSpec): boolean {
  return USUAL_TRAITS[algorithm].successors === "links";
}

/** Whether a pane's solver keeps what its first queries work out, which makes those slower than later ones. */
export const fillsCache = ({ algorithm }: PaneSpec, board: Board): boolean => algorithm === "jps" && hasTerrain(board);

export const isChecked = (pane: PaneSpec): pane is CheckedPane => pane.check !== undefined;

/** The panes that the user chose, without those that show a check. */
export const ownPanes = ({ panes }: Scene): PaneSpec[] => panes.filter((pane) => !pane.check);

export const isOverlaid = ({ look, panes }: Scene): boolean => Boolean(look?.overlay) && panes.length === 2;

/** How many maps a picture of the scene has. */
export const mapCountOf = (scene: Scene): number => (isOverlaid(scene) ? 1 : scene.panes.length);

/** How many of those maps stand side by side. */
export function columnsOf(scene: Scene): number {
  const count = mapCountOf(scene);
  return count > 3 ? Math.ceil(count / 2) : count;
}

export const mapOf = ({ board, start, goal, otherGoals }: MapAndEnds): MapAndEnds => ({
  board,
  start,
  goal,
  otherGoals,
});

export const goalsOf = ({ goal, otherGoals = [] }: MapAndEnds): Cell[] => [goal, ...otherGoals];

/** The fields of a scene that hold these goals. */
export function goalFields([goal, ...others]: readonly Cell[]): Pick<Scene, "goal" | "otherGoals"> {
  return { goal: goal as Cell, otherGoals: others.length > 0 ? others : undefined };
}

/** Moves the first goal. Another goal in that cell goes away. */
export function withFirstGoalAt({ otherGoals = [] }: Scene, cell: Cell): Pick<Scene, "goal" | "otherGoals"> {
  return goalFields([cell, ...otherGoals.filter((other) => !sameCell(other, cell))]);
}

/** The start, and then each goal. */
export function endsOf(scene: Scene): Cell[] {
  return scene.isFlood ? [scene.start] : [scene.start, ...goalsOf(scene)];
}

/** Endpoints that the map does not mark go on its first and last floor cells. */
export function sceneOf(board: Board, start?: Cell, goal?: Cell, ...otherGoals: Cell[]): Scene {
  start ??= cellOf(board, Math.max(valuesOf(board).findIndex(Boolean), 0));
  goal ??= cellOf(board, Math.max(valuesOf(board).findLastIndex(Boolean), 0));
  const ends = otherGoals.length > 0 ? { start, goal, otherGoals } : { start, goal };
  return { title: "", board, ...ends, network: NO_NETWORK, panes: [{ algorithm: "astar" }], position: BEGINNING };
}

/** Frees the grid. */
export function sceneOfGrid(grid: EngineGrid): Scene {
  const { width, height, start, goals } = grid.summary();
  const values = grid.values();
  grid.free();
  return sceneOf(boardOf(width, height, values), start, ...goals);
}

/** Reads a typed map. */
export function parseMap(text: string): Scene {
  return sceneOfGrid(EngineGrid.parse(text));
}
