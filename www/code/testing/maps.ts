// The maps that a program is tested on, and smaller ones to try once it has failed.

import { EngineGrid } from "../../engine/grid.ts";
import type { Pattern } from "../../engine/schema.ts";
import type { Cell } from "../../engine/types.ts";
import { boardOf, cellOf, FLOOR, sameCell, valueAt, valuesOf, WALL } from "../../scene/board.ts";
import { seeded } from "../../scene/random.ts";
import type { MapAndEnds } from "../../scene/scene.ts";
import { parseMap, sceneOfGrid } from "../../scene/scene.ts";

/** Rows are parted by spaces. Borders, single lines, corners and dead ends. */
const EDGE_CASES = [
  ...["SG", "GS", "S G", "G S", "S. .G", "G. .S", ".S G.", ".G S.", "S.....G", "G . . . S"],
  ...["S#G", "S # G", "S# .G", "S. #G", "S# #G", ".#. S#G ...", "... S#G .#.", ".S. ##. .G.", ".S. .## .G."],
  ...[
    "S.... .###. .#G#. .###. .....",
    "G.... .###. .#S#. .###. .....",
    "S..#. .#.#G .#...",
    ".....G .####. ....#. S...#.",
  ],
];
const PATTERNS: Pattern[] = ["scatter", "scatter", "scatter", "scatter", "rooms", "caves", "maze"];
const MAX_SIDE = 26;

/** The edge cases come first, and then the maps grow. */
export function testMaps(count: number, seed: number, hasTerrain: boolean): MapAndEnds[] {
  const below = seeded(seed);
  const all: MapAndEnds[] = EDGE_CASES.slice(0, count).map((rows) => parseMap(rows.replaceAll(" ", "\n")));
  while (all.length < count) {
    const side = (): number => 3 + below(3 + Math.floor(((MAX_SIDE - 5) * all.length) / count));
    const pattern = PATTERNS[below(PATTERNS.length)] as Pattern;
    const { board } = sceneOfGrid(EngineGrid.generate(pattern, side(), side(), below(1e9), (5 + below(30)) / 100));
    const values = valuesOf(board);
    const free = [...values.keys()].filter((index) => values[index] !== WALL);
    if (free.length < 2) continue;
    const pick = (): Cell => cellOf(board, free.splice(below(free.length), 1)[0] as number);
    const ends = { start: pick(), goal: pick() };
    for (const index of hasTerrain ? free : []) if (below(3) === 0) values[index] = 2 + below(8);
    all.push({ board: boardOf(board.width, board.height, values), ...ends });
  }
  return all;
}

/** Endpoints that were cut off move to the nearest line that is left. */
function without({ board, start, goal }: MapAndEnds, axis: 0 | 1, first: number, count: number): MapAndEnds {
  const size = [board.width, board.height].map((side, at) => (at === axis ? side - count : side)) as [number, number];
  const isKept = (_: number, index: number): boolean => {
    const at = cellOf(board, index)[axis];
    return at < first || at >= first + count;
  };
  const moved = (cell: Cell): Cell =>
    cell.map((at, each) =>
      each === axis && at >= first ? Math.min(Math.max(at - count, first), size[axis] - 1) : at,
    ) as unknown as Cell;
  return {
    board: boardOf(...size, valuesOf(board).filter(isKept)),
    start: moved(start),
    goal: moved(goal),
  };
}

function withFloor(map: MapAndEnds, indices: number[]): MapAndEnds {
  const values = valuesOf(map.board);
  for (const index of indices) values[index] = FLOOR;
  return { ...map, board: boardOf(map.board.width, map.board.height, values) };
}

/** A typed map can mark its endpoints only on two cells of plain floor. */
function isSound({ board, start, goal }: MapAndEnds): boolean {
  return !sameCell(start, goal) && [start, goal].every((cell) => valueAt(board, cell) === FLOOR);
}

/** Maps with fewer cells, and then with fewer walls. The boldest come first. */
export function simpler(map: MapAndEnds): MapAndEnds[] {
  const { width, height } = map.board;
  const values = valuesOf(map.board);
  const all: MapAndEnds[] = [];
  for (let count = Math.max(width, height) >> 1; count > 0; count >>= 1)
    for (const axis of [0, 1] as const) {
      const side = axis === 0 ? width : height;
      for (let end = side; end >= count && count < side; end -= count) all.push(without(map, axis, end - count, count));
    }
  const features = [...values.keys()].filter((index) => values[index] !== FLOOR);
  for (let count = features.length; count > 0; count >>= 1)
    for (let first = 0; first < features.length; first += count)
      all.push(withFloor(map, features.slice(first, first + count)));
  return all.filter(isSound);
}
