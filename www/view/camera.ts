// Which part of the map is on show. All panes have one size and share one camera.

import type { Cell } from "../engine/types.ts";
import type { Board } from "../scene/scene.ts";

const LARGEST_CELL = 120;
const LARGEST_FITTED_CELL = 88;
/** From here up a cell is a whole number of device pixels, so that every edge is sharp. */
const SNAPS_FROM = 6;

/** The type of the axes, and the room around a map in which an endpoint on its edge is still drawn whole. */
export const AXIS_TYPE = 10;
const OVERHANG = 5;

export type Point = readonly [x: number, y: number];

/** A pane's size, and where the map lies in it, in CSS pixels. */
export interface Viewport {
  width: number;
  height: number;
  /** Device pixels in a CSS pixel. */
  density: number;
  left: number;
  top: number;
  /** The side of a cell. */
  scale: number;
  /** The width of the axis on the left, and the height of the one on top. */
  gutter: Point;
}

export function gutterOf({ height }: Pick<Board, "height">, weight: number): Point {
  const type = AXIS_TYPE * weight;
  return [Math.ceil((String(height - 1).length * 0.65 + 0.6) * type), Math.ceil(1.5 * type)];
}

/** The width and height of a pane that the map itself cannot use. */
export function marginsOf(board: Pick<Board, "height">, weight = 1): Point {
  const [left, top] = gutterOf(board, weight);
  return [left + 2 * OVERHANG * weight, top + OVERHANG * weight * 2];
}

/** It may lie off the map. */
export function cellAt({ left, top, scale }: Viewport, [x, y]: Point): Cell {
  return [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
}

/** Whether an axis hides the map at a point. */
export function isCovered({ gutter }: Viewport, [x, y]: Point): boolean {
  return x < gutter[0] || y < gutter[1];
}

export class Camera {
  width = 0;
  height = 0;
  density = 1;
  /** Multiplies the width of lines and the size of the axes, for a projector. */
  weight = 1;
  /** Without one, the camera fits the map. */
  #aim: { x: number; y: number; scale: number } | undefined;
  #board: Pick<Board, "width" | "height"> = { width: 1, height: 1 };

  get isFitted(): boolean {
    return !this.#aim;
  }

  get #fitted(): { x: number; y: number; scale: number } {
    const { width, height } = this.#board;
    const [across, down] = marginsOf(this.#board, this.weight);
    const room = Math.min((this.width - across) / width, (this.height - down) / height);
    const scale = Math.min(Math.max(room, 0.001), LARGEST_FITTED_CELL * this.weight);
    return { x: width / 2, y: height / 2, scale };
  }

  /** The middle of what the axes leave. */
  get #centre(): Point {
    const [left, top] = gutterOf(this.#board, this.weight);
    return [(this.width + left) / 2, (this.height + top) / 2];
  }

  get viewport(): Viewport {
    const { width, height, density } = this;
    const aim = this.#aim ?? this.#fitted;
    const pixels = aim.scale * density;
    const scale = (pixels >= SNAPS_FROM ? Math.floor(pixels + 1e-6) : pixels) / density;
    const snap = (offset: number): number => Math.round(offset * density) / density;
    return {
      width,
      height,
      density,
      scale,
      left: snap(this.#centre[0] - aim.x * scale),
      top: snap(this.#centre[1] - aim.y * scale),
      gutter: gutterOf(this.#board, this.weight),
    };
  }

  /** A map of another size is fitted afresh. */
  show({ width, height }: Board): void {
    if (width !== this.#board.width || height !== this.#board.height) this.fit();
    this.#board = { width, height };
  }

  fit(): void {
    this.#aim = undefined;
  }

  pan(right: number, down: number): void {
    const aim = this.#aim ?? this.#fitted;
    const { scale } = this.viewport;
    const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
    const x = within(aim.x - right / scale, this.#board.width);
    const y = within(aim.y - down / scale, this.#board.height);
    this.#aim = { x, y, scale: aim.scale };
  }

  /** Keeps what is under `anchor` in place. */
  zoom(factor: number, anchor: Point = this.#centre): void {
    const aim = this.#aim ?? this.#fitted;
    const before = this.viewport.scale;
    this.#aim = {
      ...aim,
      scale: Math.min(Math.max(aim.scale * factor, this.#fitted.scale / 2), LARGEST_CELL * this.weight),
    };
    const growth = this.viewport.scale / before - 1;
    this.pan((this.#centre[0] - anchor[0]) * growth, (this.#centre[1] - anchor[1]) * growth);
  }

  /** Brings a cell into view, at least `scale` pixels wide. */
  reveal([x, y]: Cell, scale = 0): void {
    const now = this.viewport;
    const left = now.left + x * now.scale;
    const top = now.top + y * now.scale;
    const isInside = !isCovered(now, [left, top]) && left + now.scale <= now.width && top + now.scale <= now.height;
    if (!isInside || now.scale < scale) this.#aim = { x: x + 0.5, y: y + 0.5, scale: Math.max(scale, now.scale) };
  }
}
