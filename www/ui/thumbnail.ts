import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Board } from "../scene/scene.ts";
import { MARKS, palette, type Theme } from "../view/theme.ts";

const MAX_SIDE = 512;

/** Every so many cells of a map, so that no side is longer than `side`. */
export function shrunk(board: Board, side: number): Board {
  const step = Math.ceil(Math.max(board.width, board.height) / side);
  const width = Math.ceil(board.width / step);
  const height = Math.ceil(board.height / step);
  const sample = (_: unknown, index: number): number =>
    board.values[(Math.floor(index / width) * board.width + (index % width)) * step] ?? 0;
  return { width, height, values: Uint8Array.from({ length: width * height }, sample) };
}

function paint(board: Board, theme: Theme): HTMLCanvasElement {
  const { width, height, values } = shrunk(board, MAX_SIDE);
  const colours = palette(theme, { nodes: "plain" });
  const pixels = Uint32Array.from(values, (value) => colours[value * MARKS] ?? 0);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return canvas;
}

/** A map's walls and terrain, a pixel a cell. */
export function thumbnail(board: Board, theme: Theme): TemplateResult {
  return html`<span class="thumbnail" aria-hidden="true">${guard([board, theme], () => paint(board, theme))}</span>`;
}
