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

/** Where no place beside the cell will do, places on a lattice with this many points a side are tried. */
const LATTICE = 16;
/** The weight of an obstacle that a box must not cover. Lighter obstacles together never weigh as much. */
export const MUST_STAY_CLEAR = 1e5;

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

/** The weight of all the obstacles that a box covers. */
export function harmOf([left, top]: Point, [width, height]: Point, obstacles: Obstacle[]): number {
  const isUnder = ({ centre, size }: Obstacle): boolean =>
    Math.abs(centre[0] - left) < (width + size[0]) / 2 + 2 && Math.abs(centre[1] - top) < (height + size[1]) / 2 + 2;
  return obstacles.reduce((sum, obstacle) => sum + (isUnder(obstacle) ? obstacle.weight : 0), 0);
}

/** The middle of the nearest such place inside the pane, `gap` away from the cell. */
export function placeOf(viewport: Viewport, [width, height]: Point, cell: Cell, gap: number, avoid: Obstacle[]): Point {
  const { scale } = viewport;
  const own = obstacleAt(viewport, cell, 100 * MUST_STAY_CLEAR);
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
  const obstacles = [own, ...avoid];
  const best = (candidates: Point[]): Point => {
    const harms = candidates.map((centre) => harmOf(centre, [width, height], obstacles));
    return candidates[harms.indexOf(Math.min(...harms))] as Point;
  };
  const nearby = best(places);
  if (harmOf(nearby, [width, height], obstacles) < MUST_STAY_CLEAR) return nearby;
  const anywhere = Array.from(
    { length: LATTICE ** 2 },
    (_, index): Point => [
      within(((index % LATTICE) / (LATTICE - 1)) * viewport.width, width, viewport.width),
      within((Math.floor(index / LATTICE) / (LATTICE - 1)) * viewport.height, height, viewport.height),
    ],
  );
  const distanceOf = ([left, top]: Point): number => Math.hypot(left - x, top - y);
  return best([nearby, ...anywhere.sort((a, b) => distanceOf(a) - distanceOf(b))]);
}
