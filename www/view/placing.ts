// Where a box beside a cell hides the least.

import type { Cell } from "../engine/types.ts";
import type { Point, Viewport } from "../store/camera.ts";

/** Towards the side with the most room first. */
const SIDES = [
  [1, 0],
  [1, 1],
  [1, -1],
  [0, 1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [-1, -1],
] as const;

/** Something not to cover, by its middle and its size. */
export interface Obstacle {
  centre: Point;
  size: Point;
  /** How bad it is to cover it. */
  weight: number;
}

export function obstacleAt({ left, top, scale }: Viewport, [x, y]: Cell, weight = 1): Obstacle {
  return { centre: [left + (x + 0.5) * scale, top + (y + 0.5) * scale], size: [scale, scale], weight };
}

/** The middle of the nearest such place inside the pane, `gap` away from the cell. */
export function placeOf(viewport: Viewport, [width, height]: Point, cell: Cell, gap: number, avoid: Obstacle[]): Point {
  const { scale } = viewport;
  const own = obstacleAt(viewport, cell, 1e6);
  const [x, y] = own.centre;
  const reach = (side: number, away: number): number => (side + scale) / 2 + gap + away * Math.max(scale, 16);
  const within = (value: number, side: number, room: number): number =>
    Math.max(Math.min(value, room - side / 2 - 1), side / 2 + 1);
  const turn = x > viewport.width / 2 ? -1 : 1;
  const places = [0, 1, 2, 4].flatMap((away) =>
    SIDES.map(
      ([right, down]): Point => [
        within(x + turn * right * reach(width, away), width, viewport.width),
        within(y + down * reach(height, away), height, viewport.height),
      ],
    ),
  );
  const harmAt = ([left, top]: Point): number =>
    [own, ...avoid].reduce((sum, { centre, size, weight }) => {
      const isUnder =
        Math.abs(centre[0] - left) < (width + size[0]) / 2 + 2 &&
        Math.abs(centre[1] - top) < (height + size[1]) / 2 + 2;
      return sum + (isUnder ? weight : 0);
    }, 0);
  const harms = places.map(harmAt);
  return places[harms.indexOf(Math.min(...harms))] as Point;
}
