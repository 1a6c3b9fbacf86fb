// Column and row numbers, so that a cell named in the text can be found.

import type { Cell } from "../engine/types.ts";
import { AXIS_TYPE } from "../store/camera.ts";
import type { CellCanvas } from "./cell-canvas.ts";
import { textWidth } from "./measure.ts";

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

/** Evenly spaced numbers that keep `room` apart. `lit` is always among them, and its neighbours give way. */
function labelsOf(first: number, last: number, room: number, lit: number | undefined): number[] {
  const stride = STRIDES.find((cells) => cells >= room) ?? 5000;
  const labels: number[] = [];
  for (let at = Math.ceil(first / stride) * stride; at <= last; at += stride) {
    if (lit === undefined || Math.abs(at - lit) >= room) labels.push(at);
  }
  return lit !== undefined && lit >= first && lit <= last ? [...labels, lit] : labels;
}

/** They lie along the map's edges, and stay at the pane's when the map is moved past them. */
export function drawAxes(canvas: CellCanvas, lit: Cell | undefined): void {
  const { pen, theme, scale, viewport } = canvas;
  const [left, top, right, bottom] = canvas.area;
  const [gutterWidth, gutterHeight] = viewport.gutter;
  const size = AXIS_TYPE * canvas.weight;
  const [edgeLeft, edgeTop] = canvas.centre(left - 0.5, top - 0.5);
  const typeOf = (isLit: boolean): { size: number; fill: string; bold: boolean } => {
    return { size, fill: isLit ? theme.accent : theme.muted, bold: isLit };
  };
  const labelWidth = textWidth("0".repeat(String(right).length), size, true);
  for (const column of labelsOf(left, right, (labelWidth + 0.6 * size) / scale, lit?.[0])) {
    const [x] = canvas.centre(column, 0);
    const y = Math.max(edgeTop - 0.9 * size, gutterHeight / 2);
    const isWhole = x >= gutterWidth && x + labelWidth / 2 <= viewport.width;
    if (isWhole) pen.text(String(column), x, y, typeOf(column === lit?.[0]));
  }
  for (const row of labelsOf(top, bottom, (1.8 * size) / scale, lit?.[1])) {
    const [, y] = canvas.centre(0, row);
    const x = Math.max(edgeLeft - 0.6 * size, gutterWidth - 0.3 * size);
    const isWhole = y >= gutterHeight && y + size / 2 <= viewport.height;
    if (isWhole) pen.text(String(row), x, y, { ...typeOf(row === lit?.[1]), align: "end" });
  }
}
