// The author's notes, each in a box with a line to its cell.

import { dequal } from "dequal";
import type { Cell } from "../engine/types.ts";
import { endsOf, type Scene } from "../scene/scene.ts";
import { isCovered, type Point, type Viewport } from "../store/camera.ts";
import type { CellCanvas } from "./cell-canvas.ts";
import { textWidth, wrapText } from "./measure.ts";
import { harmOf, MUST_STAY_CLEAR, obstacleAt, placeOf } from "./placing.ts";

const PADDING = 6;
const GAP = 12;
const LINE_HEIGHT = 1.3;
/** A longer note gets a wider box. */
const SHORT_NOTE = 50;

/** With more of a pane under its notes than this, the map could not be read. */
const MOST_COVERED = 0.25;

interface NoteBox {
  cell: Cell;
  lines: string[];
  centre: Point;
  sides: Point;
  /** Whether it covers no other note, no endpoint and no cell that has a note. */
  isClear: boolean;
}

const typeSizeIn = ({ width }: Viewport, weight: number): number => (width < 400 ? 12 : 13) * weight;

/** The boxes keep off each other and the endpoints, and off the `important` cells where they can. */
function placeNotes(scene: Scene, viewport: Viewport, weight: number, important: readonly Cell[]): NoteBox[] {
  const notes = (scene.notes ?? []).filter(({ cell }) => !isCovered(viewport, obstacleAt(viewport, cell).centre));
  const size = typeSizeIn(viewport, weight);
  const avoid = [
    ...[...endsOf(scene), ...notes.map(({ cell }) => cell)].map((cell) => obstacleAt(viewport, cell, MUST_STAY_CLEAR)),
    ...important.map((cell) => obstacleAt(viewport, cell)),
  ];
  return notes.map(({ cell, text }) => {
    const room = Math.min(size * (text.length > SHORT_NOTE ? 20 : 12), viewport.width - 4 * PADDING);
    const lines = wrapText(text, room, size);
    const widest = Math.max(...lines.map((line) => textWidth(line, size)));
    const sides: Point = [widest + 2.5 * PADDING, lines.length * size * LINE_HEIGHT + PADDING];
    const centre = placeOf(viewport, sides, cell, GAP, avoid);
    const isClear = harmOf(centre, sides, avoid) < MUST_STAY_CLEAR && sides[1] < viewport.height;
    avoid.push({ centre, size: sides, weight: 10 * MUST_STAY_CLEAR });
    return { cell, lines, centre, sides, isClear };
  });
}

/** Keeps one result for each owner, until what it was made from changes. */
function remembered<Value>(): (owner: object, basis: unknown, make: () => Value) => Value {
  const known = new WeakMap<object, { basis: unknown; value: Value }>();
  return (owner, basis, make) => {
    const old = known.get(owner);
    const entry = old && dequal(old.basis, basis) ? old : { basis, value: make() };
    known.set(owner, entry);
    return entry.value;
  };
}

const crowding = remembered<boolean>();
const places = remembered<NoteBox[]>();

/** Whether the notes have no room on the map. They are then listed under it. Moving an endpoint does not change that. */
export function areNotesCrowded(scene: Scene, viewport: Viewport, weight = 1): boolean {
  if (!scene.notes?.length || viewport.width === 0) return false;
  return crowding(scene.notes, [viewport.width, weight], () => {
    const boxes = placeNotes(scene, viewport, weight, []);
    const covered = boxes.reduce((sum, { sides }) => sum + sides[0] * sides[1], 0);
    return boxes.some(({ isClear }) => !isClear) || covered > MOST_COVERED * viewport.width * viewport.height;
  });
}

export function drawNoteNumbers(canvas: CellCanvas, { notes = [] }: Scene): void {
  const { pen, theme, viewport, weight } = canvas;
  for (const [index, { cell }] of notes.entries()) {
    if (isCovered(viewport, canvas.centre(...cell))) continue;
    const corner: Cell = [cell[0] + 0.5, cell[1] - 0.5];
    canvas.frame(cell, theme.accent);
    canvas.discs([corner], 8 * weight, { fill: theme.accent, stroke: theme.surface, width: 1.5 });
    pen.text(String(index + 1), ...canvas.centre(...corner), { size: 11 * weight, fill: theme.onAccent, bold: true });
  }
}

/** The boxes are placed once for each `run`, so that they hold still while that run plays. */
export function drawNotes(canvas: CellCanvas, scene: Scene, run: object | undefined, important: () => Cell[]): void {
  const { pen, theme, viewport, weight } = canvas;
  const size = typeSizeIn(viewport, weight);
  const boxes = places(run ?? scene, [viewport, scene.notes], () => {
    const best = placeNotes(scene, viewport, weight, important());
    return best.every(({ isClear }) => isClear) ? best : placeNotes(scene, viewport, weight, []);
  });
  for (const { cell, centre } of boxes) {
    const [x, y] = canvas.centre(...cell);
    const share = Math.max(canvas.scale, 9) / 2 / Math.max(Math.abs(centre[0] - x), Math.abs(centre[1] - y), 1);
    pen.shape({ stroke: theme.accent, width: 1.5 * weight }, (outline) => {
      outline.moveTo(x + (centre[0] - x) * share, y + (centre[1] - y) * share);
      outline.lineTo(...centre);
    });
    canvas.frame(cell, theme.accent);
  }
  for (const { lines, centre, sides } of boxes) {
    const [x, y] = centre;
    pen.shape({ fill: theme.surface, stroke: theme.accent, width: 1.5, round: true }, (outline) =>
      outline.rect(x - sides[0] / 2, y - sides[1] / 2, ...sides),
    );
    for (const [row, line] of lines.entries())
      pen.text(line, x, y + (row - (lines.length - 1) / 2) * size * LINE_HEIGHT, { size, fill: theme.ink });
  }
}
