// Everything that a figure shows, as one value.

import type { Cell } from "../engine/types.ts";
import type { Span } from "../scene/board.ts";
import type { PaneSpec, Scene } from "../scene/scene.ts";
import type { Aim, Screen } from "./camera.ts";

export type Tool = "draw" | "inspect" | "terrain" | "goal" | "waypoint" | "link" | "bresenham" | "note";
export type Shape = "brush" | "line" | "rectangle" | "fill";

/** What an exercise or an aid draws on a map. */
export interface Mark {
  shape: "tile" | "frame" | "disc" | "diamond" | "cross" | "thread" | "line" | "dashes" | "arrow" | "label";
  /** A line runs through the cells. Any other shape is drawn on each of them. */
  cells: readonly Cell[];
  /** Part of the question, the student's own, right, wrong, a reason, or in the background. */
  tone: "asked" | "own" | "good" | "bad" | "hint" | "faint";
  text?: string;
}

/** What the user is doing with the scene. None of it is saved, shared or undone. */
export interface UiState {
  tool: Tool;
  shape: Shape;
  /** The side of the brush, in cells. */
  brushSize: number;
  /** The value that the terrain tool paints. */
  terrain: number;
  /** The index of the pane that is being explained. */
  active: number;
  hover?: Cell;
  /** The keyboard's cell. */
  cursor?: Cell;
  /** The cells that a row or a line of a panel is about, while the reader points at it. */
  litCells?: readonly Cell[];
  /** It grows by one each time that the map should take the keyboard's focus. */
  focusRequests?: number;
  /** The cell whose note is being written. */
  noteCell?: Cell;
  /** Whether a button or a finger is down on the map. */
  isPressed?: boolean;
  /** The ends of a link between waypoints that is still being drawn. */
  linkEnds?: readonly [Cell, Cell];
  /** A line or a rectangle that is still being drawn. */
  preview?: { spans: readonly Span[]; value: number };
  /** The index of the sight line that the replay of smoothing has come to. */
  sightTest?: number;
  /** While it is set, the next node is hidden, and a click calls it instead of drawing or selecting. */
  onPick?: (cell: Cell) => void;
  /** Whether a drag picks each cell that it enters. */
  isTracing?: boolean;
  /** It is told which pane is being drawn, where that is known. */
  getMarks?: (pane?: PaneSpec) => readonly Mark[];
  /** What each aid keeps under its name, such as the place of its slider. */
  aidStates?: Record<string, object>;
  isPlaying?: boolean;
  /** The first and the last step that play again and again. */
  loop?: readonly [first: number, last: number];
  /** Steps a second. Unset, it depends on the length of the run. */
  speed?: number;
  /** A figure that is out of view does not play, and searches a changed map only when it is asked to. */
  isOutOfView?: boolean;
  /** Whether something shows the time of a solve, which takes work to measure. */
  wantsTime?: boolean;
  screen: Screen;
  /** Where zooming and panning have put the camera. Unset, the camera fits the view of the scene's look. */
  aim?: Aim;
}

/** Which map a scene is a version of. It changes when another map is opened, and undo brings it back. */
export interface Origin {
  id: string;
  /** What the map is called while it has no title. */
  name: string;
  /** Whether the map exists nowhere else, as a pasted one does. */
  isOnlyCopy?: boolean;
}

export interface Snapshot {
  scene: Scene;
  origin?: Origin;
}

export interface UndoHistory {
  undos: readonly Snapshot[];
  redos: readonly Snapshot[];
  /** How things stood before the gesture that is under way. */
  beforeGesture?: Snapshot;
}

export interface State extends Snapshot {
  ui: UiState;
  history: UndoHistory;
}

/** The fields that linked figures share. */
export const MAP_FIELDS = ["board", "start", "goal", "otherGoals"] as const;
/** The fields of a scene that its searches depend on. */
export const SEARCH_FIELDS = [...MAP_FIELDS, "network", "isFlood", "findsNearest", "walk", "panes"] as const;
/** The fields that undo takes back. The position and the look stay as they are. */
export const CONTENT_FIELDS = [...SEARCH_FIELDS, "title", "notes"] as const;

export type Content = Pick<Scene, (typeof CONTENT_FIELDS)[number]>;

export function pick<Type, Key extends keyof Type>(object: Type, keys: readonly Key[]): Pick<Type, Key> {
  return Object.fromEntries(keys.map((key) => [key, object[key]])) as Pick<Type, Key>;
}
