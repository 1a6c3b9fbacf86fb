// Which part of the map is on show. All panes have one size and share one camera.

import type { Cell } from "../engine/types.ts";
import type { Board } from "../scene/scene.ts";

const LARGEST_CELL = 120;
const LARGEST_FITTED_CELL = 88;
/** From here up a cell is a whole number of device pixels, so that every edge is sharp. */
const SNAPS_FROM = 6;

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
}

export class Camera {
  width = 0;
  height = 0;
  density = 1;
  /** Without one, the camera fits the map. */
  #aim: { x: number; y: number; scale: number } | undefined;
  #board: Pick<Board, "width" | "height"> = { width: 1, height: 1 };

  get isFitted(): boolean {
    return !this.#aim;
  }

  get #fitted(): { x: number; y: number; scale: number } {
    const { width, height } = this.#board;
    const scale = Math.min(this.width / width, this.height / height, LARGEST_FITTED_CELL);
    return { x: width / 2, y: height / 2, scale };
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
      left: snap(width / 2 - aim.x * scale),
      top: snap(height / 2 - aim.y * scale),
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

  /** It may lie off the map. */
  cellAt([x, y]: Point): Cell {
    const { left, top, scale } = this.viewport;
    return [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
  }

  pan(right: number, down: number): void {
    const [aim, { scale }] = [this.#aim ?? this.#fitted, this.viewport];
    const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
    const [x, y] = [within(aim.x - right / scale, this.#board.width), within(aim.y - down / scale, this.#board.height)];
    this.#aim = { x, y, scale: aim.scale };
  }

  /** Keeps what is under `anchor` in place. */
  zoom(factor: number, anchor: Point = [this.width / 2, this.height / 2]): void {
    const [aim, before] = [this.#aim ?? this.#fitted, this.viewport.scale];
    this.#aim = { ...aim, scale: Math.min(Math.max(aim.scale * factor, this.#fitted.scale / 2), LARGEST_CELL) };
    const growth = this.viewport.scale / before - 1;
    this.pan((this.width / 2 - anchor[0]) * growth, (this.height / 2 - anchor[1]) * growth);
  }

  /** Brings a cell into view, at least `scale` pixels wide. */
  reveal([x, y]: Cell, scale = 0): void {
    const now = this.viewport;
    const [left, top] = [now.left + x * now.scale, now.top + y * now.scale];
    const isInside = left >= 0 && top >= 0 && left + now.scale <= now.width && top + now.scale <= now.height;
    if (!isInside || now.scale < scale) this.#aim = { x: x + 0.5, y: y + 0.5, scale: Math.max(scale, now.scale) };
  }
}
