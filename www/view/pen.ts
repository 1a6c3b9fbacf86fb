// What the layers draw with. The same layers draw the page, PNG, GIF and SVG.

import type { Box, Point } from "../store/camera.ts";
import { FONT } from "./measure.ts";

export interface Outline {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  circle(x: number, y: number, radius: number): void;
}

export interface Style {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number;
  alpha?: number;
  /** Round ends and joins. They cost time, so the thousands of thin lines go without. */
  round?: boolean;
}

export interface Type {
  size: number;
  fill: string;
  bold?: boolean;
  align?: "start" | "end";
}

export interface Pen {
  shape(style: Style, trace: (outline: Outline) => void): void;
  /** Small squares around these centres. It is much quicker than `shape` for thousands. */
  dots(centres: readonly Point[], side: number, fill: string): void;
  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, type: Type): void;
  /** Stretches an image without smoothing. */
  raster(image: ImageData, x: number, y: number, width: number, height: number): void;
  /** What `draw` draws shows only inside the box. */
  clipped(box: Box, draw: () => void): void;
}

let scratch: HTMLCanvasElement | undefined;

export class CanvasPen implements Pen {
  readonly #context: CanvasRenderingContext2D;
  readonly #outline: Outline;
  #font = "";

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
    this.#outline = {
      moveTo: (x, y) => context.moveTo(x, y),
      lineTo: (x, y) => context.lineTo(x, y),
      rect: (x, y, width, height) => context.rect(x, y, width, height),
      circle: (x, y, radius) => {
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, 2 * Math.PI);
      },
    };
  }

  shape({ fill, stroke, width = 1, dash, alpha = 1, round }: Style, trace: (outline: Outline) => void): void {
    const context = this.#context;
    context.beginPath();
    trace(this.#outline);
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.lineCap = round ? "round" : "butt";
      context.lineJoin = round ? "round" : "miter";
      context.setLineDash(dash ? [dash, dash] : []);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  dots(centres: readonly Point[], side: number, fill: string): void {
    this.#context.fillStyle = fill;
    for (const centre of centres) this.#context.fillRect(centre[0] - side / 2, centre[1] - side / 2, side, side);
  }

  text(text: string, x: number, y: number, { size, fill, bold, align }: Type): void {
    const context = this.#context;
    const font = `${bold ? 700 : 400} ${Math.round(size)}px ${FONT}`;
    if (font !== this.#font) context.font = font;
    this.#font = font;
    context.fillStyle = fill;
    context.textAlign = align ?? "center";
    context.textBaseline = "alphabetic";
    context.fillText(text, x, y + size * 0.36);
  }

  raster(image: ImageData, x: number, y: number, width: number, height: number): void {
    scratch ??= document.createElement("canvas");
    // Sizing it afresh also spares the browser from copying the last picture before it is overwritten.
    scratch.width = image.width;
    scratch.height = image.height;
    scratch.getContext("2d", { alpha: false, willReadFrequently: true })?.putImageData(image, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(scratch, x, y, width, height);
  }

  clipped([left, top, right, bottom]: Box, draw: () => void): void {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    try {
      draw();
    } finally {
      context.restore();
      this.#font = "";
    }
  }
}

/** What `trace` draws, as the data of an SVG path. */
export function pathData(trace: (outline: Outline) => void): string {
  let d = "";
  const at = (...values: number[]): string => values.map((value) => Number(value.toFixed(2))).join(" ");
  trace({
    moveTo: (x, y) => (d += `M${at(x, y)}`),
    lineTo: (x, y) => (d += `L${at(x, y)}`),
    rect: (x, y, across, down) => (d += `M${at(x, y)}h${at(across)}v${at(down)}h${at(-across)}z`),
    circle: (x, y, r) => (d += `M${at(x - r, y)}a${at(r, r, 0, 1, 0, 2 * r, 0)}a${at(r, r, 0, 1, 0, -2 * r, 0)}z`),
  });
  return d;
}
