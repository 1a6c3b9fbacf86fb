// What exercises and aids draw on a map.

import type { Cell } from "../engine/types.ts";
import type { Mark } from "../store/state.ts";
import type { CellCanvas } from "./cell-canvas.ts";

export const mark = (shape: Mark["shape"], tone: Mark["tone"], ...cells: (Cell | undefined)[]): Mark => ({
  shape,
  tone,
  cells: cells.filter((cell) => cell !== undefined),
});

export const label = (text: string, tone: Mark["tone"], cell: Cell): Mark => ({ ...mark("label", tone, cell), text });

/** A place in a sequence, in the cell's corner, clear of its numbers. */
export const ordinal = (index: number, [x, y]: Cell): Mark => label(String(index + 1), "good", [x + 0.36, y - 0.36]);

/** It stops short of both cells' middles, where markers may stand. */
function drawArrow(canvas: CellCanvas, [x, y]: Cell, [toX, toY]: Cell, stroke: string): void {
  const length = Math.hypot(toX - x, toY - y) || 1;
  const at = (back: number, sideways: number): Cell => [
    toX - ((toX - x) * back + (toY - y) * sideways) / length,
    toY - ((toY - y) * back - (toX - x) * sideways) / length,
  ];
  const style = { stroke, width: canvas.width(0.06, 2, 4) };
  canvas.polyline([[x, y], at(0.1, 0)], style);
  canvas.polyline([at(0.32, 0.16), at(0.1, 0), at(0.32, -0.16)], style);
}

function drawMark(canvas: CellCanvas, { shape, cells, tone, text = "" }: Mark): void {
  const { theme, scale, pen } = canvas;
  const tones = {
    asked: theme.ink,
    own: theme.accent,
    good: theme.start,
    bad: theme.danger,
    hint: theme.focus,
    faint: theme.arrow,
  };
  const colour = tones[tone];
  const edged = { fill: colour, stroke: theme.floor, width: 1.5 };
  const width = canvas.width(0.1, 2.5, 5);
  if (shape === "tile") canvas.squares(cells, { fill: colour, alpha: 0.35 });
  if (shape === "disc") canvas.discs(cells, scale * (tone === "faint" ? 0.11 : 0.27), edged);
  if (shape === "thread") canvas.polyline(cells, { stroke: colour, width: canvas.width(0.04, 1.25, 2) });
  if (shape === "line") canvas.polyline(cells, { stroke: colour, width });
  if (shape === "dashes")
    canvas.polyline(cells, { stroke: colour, width: 0.7 * width, dash: 1.5 * width, round: false });
  for (const [index, cell] of cells.entries()) {
    if (shape === "frame") canvas.frame(cell, colour);
    if (shape === "diamond") canvas.diamond(cell, scale * 0.33, edged);
    if (shape === "cross") canvas.cross(cell, colour);
    if (shape === "arrow" && index > 0) drawArrow(canvas, cells[index - 1] as Cell, cell, colour);
    if (shape !== "label") continue;
    const size = canvas.width(0.36, 10, 16);
    canvas.discs([cell], size * (0.45 + 0.25 * text.length), { fill: theme.floor, stroke: colour, width: 1.5 });
    pen.text(text, ...canvas.centre(...cell), { size, fill: theme.ink, bold: true });
  }
}

export function drawMarks(canvas: CellCanvas, marks: readonly Mark[]): void {
  for (const each of marks) drawMark(canvas, each);
}
