// Endpoints for a map that marks none, placed so that a path joins them.

import type { Cell } from "../engine/types.ts";
import { type Board, cellOf } from "./scene.ts";

/** The first and the last cell of the largest open region, or of the one that holds `within`. */
export function endsOfRegion({ width, values }: Board, within?: Cell): [Cell, Cell] | undefined {
  const unseen = values.slice();
  const queue = new Int32Array(values.length);
  let best = { size: 0, first: 0, last: 0 };
  const flood = (seed: number): void => {
    const region = { size: 0, first: seed, last: seed };
    const reach = (index: number): void => {
      if (!unseen[index]) return;
      unseen[index] = 0;
      queue[region.size++] = index;
      region.first = Math.min(region.first, index);
      region.last = Math.max(region.last, index);
    };
    reach(seed);
    for (let head = 0; head < region.size; head++) {
      const index = queue[head] as number;
      if (index % width > 0) reach(index - 1);
      if (index % width < width - 1) reach(index + 1);
      if (index >= width) reach(index - width);
      if (index + width < values.length) reach(index + width);
    }
    if (region.size > best.size) best = region;
  };
  if (within) flood(within[1] * width + within[0]);
  else for (let seed = 0; seed < values.length; seed++) if (unseen[seed]) flood(seed);
  return best.size > 1 ? [cellOf({ width }, best.first), cellOf({ width }, best.last)] : undefined;
}
