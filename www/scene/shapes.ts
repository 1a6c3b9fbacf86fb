// The cells that a brush, a rectangle or a fill covers.

import { LIMITS } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import { type Board, nearestCell, type Span, valuesOf } from "./board.ts";

/** How far a square brush reaches before and after the cell under the pointer. */
export function brushReach(size: number): [before: number, after: number] {
  return [Math.floor((size - 1) / 2), Math.floor(size / 2)];
}

/** What a square brush covers as it is drawn along a straight line of cells. */
export function strokeSpans({ width, height }: Board, line: readonly Cell[], size: number): Span[] {
  const [before, after] = brushReach(size);
  const rows = new Map<number, Span>();
  for (const [x, y] of line) {
    for (let row = Math.max(y - before, 0); row <= Math.min(y + after, height - 1); row++) {
      const [, left, right] = rows.get(row) ?? [row, Infinity, -Infinity];
      rows.set(row, [row, Math.min(left, x - before), Math.max(right, x + after)]);
    }
  }
  return [...rows.values()]
    .map(([y, left, right]): Span => [y, Math.max(left, 0), Math.min(right, width - 1)])
    .filter(([, left, right]) => left <= right);
}

export function withoutCell(spans: readonly Span[], [x, y]: Cell): Span[] {
  const around = ([row, left, right]: Span): Span[] => [
    [row, left, Math.min(right, x - 1)],
    [row, Math.max(left, x + 1), right],
  ];
  return spans.flatMap((span) => (span[0] === y ? around(span) : [span]));
}

export function rectangleSpans(board: Board, corner: Cell, opposite: Cell): Span[] {
  const [left, top] = nearestCell(board, [Math.min(corner[0], opposite[0]), Math.min(corner[1], opposite[1])]);
  const [right, bottom] = nearestCell(board, [Math.max(corner[0], opposite[0]), Math.max(corner[1], opposite[1])]);
  return Array.from({ length: bottom + 1 - top }, (_, row) => [top + row, left, right]);
}

/** The cells joined to `seed` side by side. A diagonal line of walls holds it in. */
export function floodSpans(board: Board, seed: Cell, belongs: (value: number) => boolean): Span[] {
  const { width, height } = board;
  const values = valuesOf(board);
  const isWanted = Uint8Array.from({ length: LIMITS.terrain + 1 }, (_, value) => Number(belongs(value)));
  const isTaken = new Uint8Array(values.length);
  const isFree = (index: number): boolean => isWanted[values[index] as number] === 1 && isTaken[index] === 0;
  const spans: Span[] = [];
  const seeds = [seed[1] * width + seed[0]];
  for (let index = seeds.pop(); index !== undefined; index = seeds.pop()) {
    if (!isFree(index)) continue;
    const y = Math.floor(index / width);
    const row = y * width;
    let first = index;
    let last = index;
    while (first > row && isFree(first - 1)) first--;
    while (last < row + width - 1 && isFree(last + 1)) last++;
    isTaken.fill(1, first, last + 1);
    spans.push([y, first - row, last - row]);
    for (const shift of [y > 0 ? -width : 0, y < height - 1 ? width : 0].filter(Boolean)) {
      let wasFree = false;
      for (let at = first + shift; at <= last + shift; at++) {
        const isNow = isFree(at);
        if (isNow && !wasFree) seeds.push(at);
        wasFree = isNow;
      }
    }
  }
  return spans;
}
