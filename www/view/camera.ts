// Which part of the map is on show. All panes have one size and share one camera.

import type { Cell } from "../engine/types.ts";
import type { View } from "../scene/look.ts";
import type { Board } from "../scene/scene.ts";

const LARGEST_CELL = 120;
const LARGEST_FITTED_CELL = 88;
/** From here up a cell is a whole number of device pixels, so that every edge is sharp. */
const SNAPS_FROM = 6;

/** The type of the axes, and the room around a map in which an endpoint on its edge is still drawn whole. */
export const AXIS_TYPE = 10;
const OVERHANG = 5;

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];
type Size = Pick<Board, "width" | "height">;

interface Aim {
  x: number;
  y: number;
  scale: number;
}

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
  /** Where the map may be drawn. */
  clip: Box;
}

function gutterOf({ height }: Pick<Board, "height">, weight: number, hasAxes: boolean): Point {
  const type = hasAxes ? AXIS_TYPE * weight : 0;
  return [Math.ceil((String(height - 1).length * 0.65 + 0.6) * type), Math.ceil(1.5 * type)];
}

/** The width and height of a pane that the map itself cannot use. */
export function marginsOf(board: Pick<Board, "height">, weight = 1, hasAxes = true): Point {
  const [left, top] = gutterOf(board, weight, hasAxes);
  return [left + 2 * OVERHANG * weight, top + OVERHANG * weight * 2];
}

/** It may lie off the map. */
export function cellAt({ left, top, scale }: Viewport, [x, y]: Point): Cell {
  return [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
}

/** Whether an axis or a crop hides the map at a point. */
export function isCovered({ clip: [left, top, right, bottom] }: Viewport, [x, y]: Point): boolean {
  return x < left || y < top || x >= right || y >= bottom;
}

const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export class Camera {
  width = 0;
  height = 0;
  density = 1;
  /** Multiplies the width of lines and the size of the axes, for a projector. */
  weight = 1;
  hasAxes = true;
  readonly #crops: boolean;
  /** Without one, the camera fits its frame. */
  #aim: Aim | undefined;
  /** Without one, the whole map. */
  #frame: View | undefined;
  #board: Size = { width: 1, height: 1 };

  /** One that crops shows nothing outside its frame. */
  constructor(crops: boolean) {
    this.#crops = crops;
  }

  get isFitted(): boolean {
    return !this.#aim && (this.#crops || !this.#frame);
  }

  /** The cells that can ever be in sight. */
  get extent(): View {
    return (this.#crops && this.#frame) || [0, 0, this.#board.width, this.#board.height];
  }

  /** The cells in sight, unless that is all of them. */
  get view(): View | undefined {
    if (!this.#aim) return this.#frame;
    const { left, top, scale, clip } = this.viewport;
    const { width, height } = this.#board;
    const x = within(Math.round((clip[0] - left) / scale), 0, width - 1);
    const y = within(Math.round((clip[1] - top) / scale), 0, height - 1);
    const across = within(Math.round((clip[2] - left) / scale), x + 1, width) - x;
    const down = within(Math.round((clip[3] - top) / scale), y + 1, height) - y;
    return across === width && down === height ? undefined : [x, y, across, down];
  }

  get margins(): Point {
    return marginsOf(this.#board, this.weight, this.hasAxes);
  }

  #fitting([x, y, width, height]: View = this.#frame ?? this.extent): Aim {
    const [across, down] = this.margins;
    const room = Math.min((this.width - across) / width, (this.height - down) / height);
    return { x: x + width / 2, y: y + height / 2, scale: within(room, 0.001, LARGEST_FITTED_CELL * this.weight) };
  }

  /** The middle of what the axes leave. */
  get #centre(): Point {
    const [left, top] = gutterOf(this.#board, this.weight, this.hasAxes);
    return [(this.width + left) / 2, (this.height + top) / 2];
  }

  get viewport(): Viewport {
    const { width, height, density } = this;
    const aim = this.#aim ?? this.#fitting();
    const pixels = aim.scale * density;
    const scale = (pixels >= SNAPS_FROM ? Math.floor(pixels + 1e-6) : pixels) / density;
    const snap = (offset: number): number => Math.round(offset * density) / density;
    const left = snap(this.#centre[0] - aim.x * scale);
    const top = snap(this.#centre[1] - aim.y * scale);
    const gutter = gutterOf(this.#board, this.weight, this.hasAxes);
    const [x, y, across, down] = this.extent;
    // A marker may hang over the map's own edge, but not over a crop or an axis.
    const clip: Box = [
      x > 0 || left < gutter[0] ? Math.max(left + x * scale, gutter[0]) : 0,
      y > 0 || top < gutter[1] ? Math.max(top + y * scale, gutter[1]) : 0,
      x + across < this.#board.width ? Math.min(left + (x + across) * scale, width) : width,
      y + down < this.#board.height ? Math.min(top + (y + down) * scale, height) : height,
    ];
    return { width, height, density, scale, left, top, gutter, clip };
  }

  /** A map of another size is fitted afresh. */
  show({ width, height }: Size): void {
    if (width !== this.#board.width || height !== this.#board.height) this.fit();
    this.#board = { width, height };
  }

  /** Without a view, the whole map. */
  fit(view?: View): void {
    this.#aim = undefined;
    this.#frame = view;
  }

  nearest([x, y]: Cell): Cell {
    const [left, top, width, height] = this.extent;
    return [within(x, left, left + width - 1), within(y, top, top + height - 1)];
  }

  pan(right: number, down: number): void {
    const aim = this.#aim ?? this.#fitting();
    const { scale } = this.viewport;
    const [left, top, width, height] = this.extent;
    const x = within(aim.x - right / scale, left, left + width);
    const y = within(aim.y - down / scale, top, top + height);
    this.#aim = { x, y, scale: aim.scale };
  }

  /** Keeps what is under `anchor` in place. */
  zoom(factor: number, anchor: Point = this.#centre): void {
    const aim = this.#aim ?? this.#fitting();
    const before = this.viewport.scale;
    const scale = within(aim.scale * factor, this.#fitting(this.extent).scale / 2, LARGEST_CELL * this.weight);
    this.#aim = { ...aim, scale };
    const growth = this.viewport.scale / before - 1;
    this.pan((this.#centre[0] - anchor[0]) * growth, (this.#centre[1] - anchor[1]) * growth);
  }

  /** Brings a cell into view, at least `scale` pixels wide. */
  reveal([x, y]: Cell, scale = 0): void {
    const now = this.viewport;
    const isSeen = (share: number): boolean =>
      !isCovered(now, [now.left + (x + share) * now.scale, now.top + (y + share) * now.scale]);
    if (!isSeen(0.01) || !isSeen(0.99) || now.scale < scale)
      this.#aim = { x: x + 0.5, y: y + 0.5, scale: Math.max(scale, now.scale) };
  }
}
