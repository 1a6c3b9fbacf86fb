// Cells that a path joins: endpoints for a map that marks none, and trips for a race.

import type { Cell } from "../engine/types.ts";
import { type Board, cellCount, cellOf, contains } from "./board.ts";
import { withGrid } from "./grids.ts";
import { seeded } from "./random.ts";

const MAX_TRIES = 50;

/** The indices of the cells of the region that holds `within`, or else of the largest region. */
export const regionOf = (board: Board, within?: Cell): Int32Array => withGrid(board, (grid) => grid.region(within));

/** The first and the last cell of the region that holds `within`, or else of the largest region. */
export function endsOfRegion(board: Board, within?: Cell): [Cell, Cell] | undefined {
  const [first = 0, last = 0] = withGrid(board, (grid) => grid.regionEnds(within));
  return first < last ? [cellOf(board, first), cellOf(board, last)] : undefined;
}

/** Always the same for a map. Each may reach further than the one before, or few would be short. */
export function tripsOn(board: Board, count: number): [start: Cell, goal: Cell][] {
  const region = regionOf(board);
  if (region.length < 2) return [];
  const isInside = new Uint8Array(cellCount(board));
  for (const index of region) isInside[index] = 1;
  const random = seeded(1);
  const cellAt = (place: number): Cell => cellOf(board, region[place % region.length] as number);
  return Array.from({ length: count }, (_, trip) => {
    const place = random(region.length);
    const start = cellAt(place);
    const reach = Math.ceil(((trip + 1) / count) * Math.max(board.width, board.height));
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const goal: Cell = [start[0] + random(2 * reach + 1) - reach, start[1] + random(2 * reach + 1) - reach];
      if (contains(board, goal) && isInside[goal[1] * board.width + goal[0]] && `${goal}` !== `${start}`)
        return [start, goal];
    }
    return [start, cellAt(place + 1 + random(region.length - 1))];
  });
}
