// The author's notes, each in a box with a line to its cell.

import type { Cell } from "../engine/types.ts";
import { endsOf, type Scene } from "../scene/scene.ts";
import { isCovered, type Point } from "../store/camera.ts";
import type { CellCanvas } from "./cell-canvas.ts";
import { textWidth, wrapText } from "./measure.ts";
import { obstacleAt, placeOf } from "./placing.ts";

const PADDING = 6;
const GAP = 12;
const LINE_HEIGHT = 1.3;
/** A longer note gets a wider box. */
const SHORT_NOTE = 50;

/** They keep off each other, the endpoints and the cells that matter. */
export function drawNotes(canvas: CellCanvas, scene: Scene, important: readonly Cell[]): void {
  const { pen, theme, viewport, weight } = canvas;
  const notes = (scene.notes ?? []).filter(({ cell }) => !isCovered(viewport, canvas.centre(...cell)));
  const size = (viewport.width < 400 ? 12 : 13) * weight;
  const avoid = [
    ...[...endsOf(scene), ...notes.map(({ cell }) => cell)].map((cell) => obstacleAt(viewport, cell, 100)),
    ...important.map((cell) => obstacleAt(viewport, cell)),
  ];
  const boxes = notes.map(({ cell, text }) => {
    const room = Math.min(size * (text.length > SHORT_NOTE ? 20 : 12), viewport.width - 4 * PADDING);
    const lines = wrapText(text, room, size);
    const widest = Math.max(...lines.map((line) => textWidth(line, size)));
    const sides: Point = [widest + 2.5 * PADDING, lines.length * size * LINE_HEIGHT + PADDING];
    const centre = placeOf(viewport, sides, cell, GAP, avoid);
    avoid.push({ centre, size: sides, weight: 1000 });
    return { cell, lines, centre, sides };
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
