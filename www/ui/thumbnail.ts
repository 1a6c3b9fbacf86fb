import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Board } from "../scene/scene.ts";
import { MARKS, palette, type Theme } from "../view/theme.ts";

const MOST_SIDE = 512;

function paint(board: Board, theme: Theme): HTMLCanvasElement {
  const step = Math.ceil(Math.max(board.width, board.height) / MOST_SIDE);
  const [width, height, colours] = [
    Math.ceil(board.width / step),
    Math.ceil(board.height / step),
    palette(theme, "plain"),
  ];
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      pixels[y * width + x] = colours[(board.values[(y * board.width + x) * step] ?? 0) * MARKS] ?? 0;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return canvas;
}

/** A map's walls and terrain, a pixel a cell. */
export function thumbnail(board: Board, theme: Theme): TemplateResult {
  return html`<span class="thumbnail" aria-hidden="true">${guard([board, theme], () => paint(board, theme))}</span>`;
}
