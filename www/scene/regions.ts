// Cells that a path joins: endpoints for a map that marks none, and trips for a race.

import type { Cell } from "../engine/types.ts";
import { seeded } from "./random.ts";
import { type Board, cellOf, contains } from "./scene.ts";

const MAX_TRIES = 50;

/** The indices of the cells in the largest open region, or in the one that holds `within`. Any rule can cross it. */
function regionOf({ width, values }: Board, within?: Cell): Int32Array {
  const unseen = values.slice();
  const queue = new Int32Array(values.length);
  let end = 0;
  let largest = queue.subarray(0, 0);
  const reach = (index: number): void => {
    if (!unseen[index]) return;
    unseen[index] = 0;
    queue[end++] = index;
  };
  const flood = (seed: number): void => {
    const first = end;
    reach(seed);
    for (let head = first; head < end; head++) {
      const index = queue[head] as number;
      if (index % width > 0) reach(index - 1);
      if (index % width < width - 1) reach(index + 1);
      if (index >= width) reach(index - width);
      if (index + width < values.length) reach(index + width);
    }
    if (end - first > largest.length) largest = queue.subarray(first, end);
  };
  if (within) flood(within[1] * width + within[0]);
  else for (let seed = 0; seed < values.length; seed++) if (unseen[seed]) flood(seed);
  return largest;
}

/** The first and the last cell of that region. */
export function endsOfRegion(board: Board, within?: Cell): [Cell, Cell] | undefined {
  const region = regionOf(board, within);
  if (region.length < 2) return undefined;
  return [
    cellOf(
      board,
      region.reduce((a, b) => Math.min(a, b)),
    ),
    cellOf(
      board,
      region.reduce((a, b) => Math.max(a, b)),
    ),
  ];
}

/** Always the same for a map. Each may reach further than the one before, or few would be short. */
export function tripsOn(board: Board, count: number): [start: Cell, goal: Cell][] {
  const region = regionOf(board);
  if (region.length < 2) return [];
  const isInside = new Uint8Array(board.values.length);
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
