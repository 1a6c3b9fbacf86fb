// What the templates of a figure are given.

import type { KeyboardInput } from "../input/keyboard.ts";
import type { InputTarget, PointerInput } from "../input/pointer.ts";
import type { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import type { Size } from "../scene/board.ts";
import { isOverlaid } from "../scene/scene.ts";
import { Camera, marginsOf, type Point } from "../store/camera.ts";
import type { FigureText } from "../text/en.ts";
import { areNotesCrowded } from "../view/notes.ts";
import type { Theme } from "../view/theme.ts";

export type StepButton = "reset" | "back" | "forward" | "finish";

/** How a page that arranges the panes itself wants them. Such a figure has no frame, and fills its box. */
export interface Layout {
  columns: number;
  /** Only the active pane shows. */
  isSolo: boolean;
  /** All the words stand in a column beside the map. */
  isBeside: boolean;
  /** Only the status stands beside the map. */
  isSplit: boolean;
  /** Each map has a row of its own, with its words on its left. */
  isStacked: boolean;
  /** The buttons of the timeline that the page shows elsewhere. */
  foldedButtons: readonly StepButton[];
  hasLegend: boolean;
}

export interface FigureView extends InputTarget {
  text: FigureText;
  theme: Theme;
  layout: Layout | undefined;
  pointer: PointerInput;
  keyboard: KeyboardInput;
}

/** The pane of each map on show, with its index among all the panes. The active pane stands for an overlay. */
export function shownPanes({ player, ui, scene }: Figure, layout: Layout | undefined): [index: number, pane: Pane][] {
  const hasOneMap = layout?.isSolo || isOverlaid(scene);
  return [...player.panes.entries()].filter(([index]) => !hasOneMap || index === ui.active);
}

/** Whether the notes stand under the maps. Zooming does not change that, or the maps would change their size. */
export function listsNotes({ scene, ui: { screen } }: Figure): boolean {
  const fitted = screen.crops ? scene : { ...scene, look: { ...scene.look, view: undefined } };
  return areNotesCrowded(scene, new Camera(fitted, screen).viewport, screen.weight);
}

/** About the height of a pane's heading and status, and that of everything under the panes, in pixels. */
export const AROUND_PANE = 84;
export const AROUND_PANES = 130;
const PANE_GAP = 16;

/** The side of a cell when panes share a box in so many columns and rows. */
export function cellIn([width, height]: Point, board: Size, columns: number, rows: number): number {
  const [across, down] = marginsOf(board);
  return Math.min(
    (width / columns - PANE_GAP - across) / board.width,
    ((height - AROUND_PANES) / rows - AROUND_PANE - down) / board.height,
  );
}

/** The number of columns that gives the largest cells, and the side of those cells. */
export function bestColumns(room: Point, board: Size, count: number, narrowest = 0): [columns: number, cell: number] {
  const cellOf = (columns: number): number =>
    columns > 1 && room[0] / columns < narrowest ? -Infinity : cellIn(room, board, columns, Math.ceil(count / columns));
  const columns = [2, 1, 3, 4, 5]
    .filter((each) => each <= count)
    .reduce((best, each) => (cellOf(each) > cellOf(best) ? each : best));
  return [columns, cellOf(columns)];
}
