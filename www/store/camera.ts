// Which part of the map is on show. All panes have one size and share one camera.

import type { Cell } from "../engine/types.ts";
import type { Size } from "../scene/board.ts";
import { shows, type View } from "../scene/look.ts";
import type { Scene } from "../scene/scene.ts";

const LARGEST_CELL = 120;
const LARGEST_FITTED_CELL = 88;
/** From here up a cell is a whole number of device pixels, so that every edge is sharp. */
const SNAPS_FROM = 6;

/** The type of the axes, and the room around a map in which an endpoint on its edge is still drawn whole. */
export const AXIS_TYPE = 10;
const OVERHANG = 5;

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The size of a pane on the page, in CSS pixels. */
export interface Screen {
  width: number;
  height: number;
  /** Device pixels in a CSS pixel. */
  density: number;
  /** Multiplies the width of lines and the size of the axes, for a projector. */
  weight: number;
  /** Whether nothing shows outside the scene's view. Otherwise the view only says where the camera starts. */
  crops: boolean;
}

export const NO_SCREEN: Screen = { width: 0, height: 0, density: 1, weight: 1, crops: true };

/** The point of the map in the middle of a pane, and the side of a cell in pixels. */
export interface Aim {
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

function gutterOf({ height }: Pick<Size, "height">, weight: number, hasAxes: boolean): Point {
  const type = hasAxes ? AXIS_TYPE * weight : 0;
  return [Math.ceil((String(height - 1).length * 0.65 + 0.6) * type), Math.ceil(1.5 * type)];
}

/** The width and height of a pane that the map itself cannot use. */
export function marginsOf(board: Pick<Size, "height">, weight = 1, hasAxes = true): Point {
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

export function cameraOf({ scene, ui }: { scene: Scene; ui: { screen: Screen; aim?: Aim } }): Camera {
  return new Camera(scene, ui.screen, ui.aim);
}

/** It holds no state of its own. A move gives a new aim, which the store keeps. */
export class Camera {
  readonly #scene: Scene;
  readonly #screen: Screen;
  /** Without one, the camera fits its frame. */
  readonly #aim: Aim | undefined;
  /** Without one, the whole map. */
  readonly #frame: View | undefined;
  readonly #board: Size;
  readonly #hasAxes: boolean;

  constructor(scene: Scene, screen: Screen, aim?: Aim) {
    this.#scene = scene;
    this.#screen = screen;
    this.#aim = aim;
    this.#frame = scene.look?.view;
    this.#board = scene.board;
    this.#hasAxes = shows(scene.look, "axes");
  }

  get isFitted(): boolean {
    return !this.#aim && (this.#screen.crops || !this.#frame);
  }

  /** The cells that can ever be in sight. */
  get extent(): View {
    return (this.#screen.crops && this.#frame) || [0, 0, this.#board.width, this.#board.height];
  }

  /** The cells in sight, unless that is all of them. */
  get cellsInSight(): View | undefined {
    const { left, top, scale, clip } = this.viewport;
    const { width, height } = this.#board;
    const x = within(Math.round((clip[0] - left) / scale), 0, width - 1);
    const y = within(Math.round((clip[1] - top) / scale), 0, height - 1);
    const across = within(Math.round((clip[2] - left) / scale), x + 1, width) - x;
    const down = within(Math.round((clip[3] - top) / scale), y + 1, height) - y;
    return across === width && down === height ? undefined : [x, y, across, down];
  }

  get margins(): Point {
    return marginsOf(this.#board, this.#screen.weight, this.#hasAxes);
  }

  #fitting([x, y, width, height]: View = this.#frame ?? this.extent): Aim {
    const [across, down] = this.margins;
    const room = Math.min((this.#screen.width - across) / width, (this.#screen.height - down) / height);
    return {
      x: x + width / 2,
      y: y + height / 2,
      scale: within(room, 0.001, LARGEST_FITTED_CELL * this.#screen.weight),
    };
  }

  /** The middle of what the axes leave. */
  get #centre(): Point {
    const [left, top] = gutterOf(this.#board, this.#screen.weight, this.#hasAxes);
    return [(this.#screen.width + left) / 2, (this.#screen.height + top) / 2];
  }

  get viewport(): Viewport {
    const { width, height, density } = this.#screen;
    const aim = this.#aim ?? this.#fitting();
    const pixels = aim.scale * density;
    const scale = (pixels >= SNAPS_FROM ? Math.floor(pixels + 1e-6) : pixels) / density;
    const snap = (offset: number): number => Math.round(offset * density) / density;
    const left = snap(this.#centre[0] - aim.x * scale);
    const top = snap(this.#centre[1] - aim.y * scale);
    const gutter = gutterOf(this.#board, this.#screen.weight, this.#hasAxes);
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

  nearest([x, y]: Cell): Cell {
    const [left, top, width, height] = this.extent;
    return [within(x, left, left + width - 1), within(y, top, top + height - 1)];
  }

  panned([right, down]: Point): Aim {
    const aim = this.#aim ?? this.#fitting();
    const { scale } = this.viewport;
    const [left, top, width, height] = this.extent;
    const x = within(aim.x - right / scale, left, left + width);
    const y = within(aim.y - down / scale, top, top + height);
    return { x, y, scale: aim.scale };
  }

  zoomed(factor: number, anchor: Point = this.#centre): Aim {
    const aim = this.#aim ?? this.#fitting();
    const scale = within(aim.scale * factor, this.#fitting(this.extent).scale / 2, LARGEST_CELL * this.#screen.weight);
    const closer = new Camera(this.#scene, this.#screen, { ...aim, scale });
    const growth = closer.viewport.scale / this.viewport.scale - 1;
    return closer.panned([(this.#centre[0] - anchor[0]) * growth, (this.#centre[1] - anchor[1]) * growth]);
  }

  revealing([x, y]: Cell, scale = 0): Aim | undefined {
    const now = this.viewport;
    const isSeen = (share: number): boolean =>
      !isCovered(now, [now.left + (x + share) * now.scale, now.top + (y + share) * now.scale]);
    const isInView = isSeen(0.01) && isSeen(0.99) && now.scale >= scale;
    return isInView ? this.#aim : { x: x + 0.5, y: y + 0.5, scale: Math.max(scale, now.scale) };
  }
}
