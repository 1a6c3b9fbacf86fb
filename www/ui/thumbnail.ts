import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Cell } from "../engine/types.ts";
import { type Board, boardOf, valueInside, valuesOf } from "../scene/board.ts";
import { MARKS, palette, type Theme } from "../view/theme.ts";

const MAX_SIDE = 320;

/** Every so many cells of a map, so that no side is longer than `side`. */
export function shrunk(board: Board, side: number): Board {
  const step = Math.ceil(Math.max(board.width, board.height) / side);
  const width = Math.ceil(board.width / step);
  const height = Math.ceil(board.height / step);
  const values = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) values[y * width + x] = valueInside(board, x * step, y * step);
  }
  return boardOf(width, height, values);
}

function paint(board: Board, theme: Theme, endpoints: Cell[]): HTMLCanvasElement {
  const small = shrunk(board, MAX_SIDE);
  const { width, height } = small;
  const colours = palette(theme, { nodes: "plain" });
  const pixels = new Uint32Array(valuesOf(small));
  for (let at = 0; at < pixels.length; at++) pixels[at] = colours[(pixels[at] as number) * MARKS] ?? 0;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  const reach = Math.floor(Math.max(width, height) / 80);
  for (const [index, cell] of endpoints.entries()) {
    const [x, y] = cell.map((at) => Math.floor((at * width) / board.width) - reach) as [number, number];
    context.fillStyle = index === 0 ? theme.start : theme.goal;
    context.fillRect(x, y, 2 * reach + 1, 2 * reach + 1);
  }
  return canvas;
}

/** A map's walls and terrain, a pixel a cell. */
export function thumbnail(board: Board, theme: Theme, endpoints: Cell[] = []): TemplateResult {
  return html`<span class="thumbnail" aria-hidden="true">${guard([board, theme], () => paint(board, theme, endpoints))}</span>`;
}
