// The cells: walls, terrain and the colours of the search, then the grid over them.

import type { Painter, Raster } from "../engine/grid.ts";
import type { Run } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import { type Board, FLOOR, valueAt, WALL } from "../scene/board.ts";
import { brushReach } from "../scene/shapes.ts";
import type { UiState } from "../store/state.ts";
import { type CellCanvas, ZOOM } from "./cell-canvas.ts";
import { type Fill, palette, type Rgb } from "./theme.ts";

/** Shades nodes by their g. */
export interface Field {
  run: Run;
  colourOf(g: number): Rgb;
}

/** One pixel for each cell in view, or for each CSS pixel when cells are smaller than that. */
export function drawRaster(canvas: CellCanvas, paint: (raster: Raster) => ImageData): void {
  const [left, top, right, bottom] = canvas.area;
  if (right < left || bottom < top) return;
  const { scale } = canvas;
  const step = Math.max(1, 1 / scale);
  const width = Math.ceil((right + 1 - left) / step);
  const height = Math.ceil((bottom + 1 - top) / step);
  const [x, y] = canvas.centre(left - 0.5, top - 0.5);
  canvas.pen.raster(paint({ left, top, step, width, height }), x, y, width * step * scale, height * step * scale);
}

export function drawCells(canvas: CellCanvas, painter: Painter, fill: Fill, field?: Field): void {
  drawRaster(canvas, (raster) => {
    const distances = field?.run.distances(raster);
    const image = painter.paint(raster, palette(canvas.theme, fill));
    distances?.forEach((g, index) => {
      if (field && g >= 0) image.data.set(field.colourOf(g), 4 * index);
    });
    return image;
  });
}

export function drawGrid(canvas: CellCanvas): void {
  const { pen, theme, scale, viewport } = canvas;
  const [left, top, right, bottom] = canvas.area;
  const hair = 1 / viewport.density;
  const [x0, y0] = canvas.centre(left - 0.5, top - 0.5);
  const [x1, y1] = canvas.centre(right + 0.5, bottom + 0.5);
  pen.shape({ stroke: theme.border, width: hair }, (outline) =>
    outline.rect(x0 + hair / 2, y0 + hair / 2, x1 - x0 - hair, y1 - y0 - hair),
  );
  if (scale < ZOOM.grid) return;
  // One by one: a canvas fills a lone rectangle much faster than a path of many.
  const line = (x: number, y: number, width: number, height: number): void =>
    pen.shape({ fill: theme.grid }, (outline) => outline.rect(x, y, width, height));
  for (let column = 1; column <= right - left; column++) line(x0 + column * scale, y0, hair, y1 - y0);
  for (let row = 1; row <= bottom - top; row++) line(x0, y0 + row * scale, x1 - x0, hair);
}

/** Digits in a corner, so that terrain never depends on colour alone. */
export function drawTerrain(canvas: CellCanvas, board: Board, hasNumbers: (cell: Cell) => boolean): void {
  if (canvas.scale < ZOOM.terrain) return;
  const [left, top, right, bottom] = canvas.area;
  const type = { size: Math.min(Math.max(canvas.scale * 0.36, 8), 11), fill: canvas.theme.ink };
  const inset = 0.5 - (type.size * 0.55) / canvas.scale;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const value = valueAt(board, [x, y]);
      if (value > FLOOR && !hasNumbers([x, y]))
        canvas.pen.text(String(value), ...canvas.centre(x + inset, y - inset), type);
    }
  }
}

/** The line or rectangle being drawn, and the outline of a wide brush. */
export function drawPreview(canvas: CellCanvas, { preview, tool, shape, brushSize }: UiState, brushAt?: Cell): void {
  const { pen, theme, scale } = canvas;
  const [, top, , bottom] = canvas.area;
  if (preview) {
    const fill = preview.value === WALL ? theme.wall : preview.value === FLOOR ? theme.floor : theme.terrain;
    pen.shape({ fill, alpha: 0.7 }, (outline) => {
      for (const [y, left, right] of preview.spans.filter(([y]) => y >= top && y <= bottom))
        outline.rect(...canvas.centre(left - 0.5, y - 0.5), (right + 1 - left) * scale, scale);
    });
  }
  const hasBrush = (tool === "draw" || tool === "terrain") && (shape === "brush" || shape === "line");
  if (!brushAt || !hasBrush || brushSize === 1) return;
  const [before] = brushReach(brushSize);
  const corner = canvas.centre(brushAt[0] - before - 0.5, brushAt[1] - before - 0.5);
  pen.shape({ stroke: theme.accent, width: 1.5 }, (outline) =>
    outline.rect(...corner, brushSize * scale, brushSize * scale),
  );
}
