// Long lists cross the boundary as plain numbers, which is much faster than as objects.

import type { Cell } from "./types.ts";

/** Makes an item of every `size` numbers. `at` reads one of them by its place. */
export function unflatten<Item>(
  flat: ArrayLike<number>,
  size: number,
  make: (at: (place: number) => number) => Item,
): Item[] {
  const items: Item[] = [];
  let start = 0;
  const at = (place: number): number => flat[start + place] as number;
  for (; start < flat.length; start += size) items.push(make(at));
  return items;
}

/** Cells, or any other pairs, as x and y in turn. */
export const flatPairs = (pairs: readonly Cell[]): Uint32Array => Uint32Array.from(pairs.flat());

export function cellsOf(flat: ArrayLike<number>): Cell[] {
  return unflatten(flat, 2, (at): Cell => [at(0), at(1)]);
}
