import { refuse } from "../engine/problem.ts";
import type { Cell } from "../engine/types.ts";
import {
  type Board,
  boardOf,
  cellOf,
  contains,
  FLOOR,
  nearestCell,
  painted,
  type Size,
  spanOf,
  valueAt,
  valuesOf,
  WALL,
} from "./board.ts";
import { keepWaypoints } from "./network.ts";
import { regionOf } from "./regions.ts";
import { goalFields, goalsOf, MAX_SIDE, type MapAndEnds, type Scene } from "./scene.ts";

/** The cell of a region that is nearest to `cell`, apart from the other endpoint. */
function nearestIn(region: Int32Array, size: Size, cell: Cell, other: Cell | undefined): Cell {
  const [x, y] = nearestCell(size, cell);
  const taken = other && other[1] * size.width + other[0];
  let best = y * size.width + x;
  let least = Infinity;
  for (const index of region) {
    const distance = ((index % size.width) - x) ** 2 + (Math.floor(index / size.width) - y) ** 2;
    if (index === taken || distance >= least) continue;
    least = distance;
    best = index;
  }
  return cellOf(size, best);
}

/** An endpoint that was cut off moves to floor that the other one can reach. It makes floor if it must. */
function withEndsInside(board: Board, start: Cell, goal: Cell): MapAndEnds {
  const kept = [start, goal].filter((cell) => contains(board, cell));
  if (kept.length === 2) return { board, start, goal };
  const region = regionOf(
    board,
    kept.find((cell) => valueAt(board, cell) !== WALL),
  );
  const moved = (cell: Cell, other?: Cell): Cell =>
    kept.includes(cell) ? cell : nearestIn(region, board, cell, other);
  const newStart = moved(start, kept[0]);
  const newGoal = moved(goal, newStart);
  const onWalls = [newStart, newGoal].filter((cell) => !kept.includes(cell) && valueAt(board, cell) === WALL);
  return { board: painted(board, onWalls.map(spanOf), FLOOR), start: newStart, goal: newGoal };
}

/** Keeps the top left of the map. New cells are floor. */
export function resized(scene: Scene, width: number, height: number): MapAndEnds & Pick<Scene, "network" | "notes"> {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE))
    refuse({ code: "size", width, height });
  const before = scene.board;
  const size = { width, height };
  const values = new Uint8Array(width * height).fill(FLOOR);
  for (let y = 0; y < Math.min(height, before.height); y++)
    values.set(valuesOf(before, y, y + 1).subarray(0, width), y * width);
  const network = keepWaypoints(scene.network, (point) => contains(size, point));
  const notes = scene.notes?.filter(({ cell }) => contains(size, cell));
  // Of several goals, those that are cut off go away, as long as one is left.
  const [goal = scene.goal, ...others] = goalsOf(scene).filter((cell) => contains(size, cell));
  const map = withEndsInside(boardOf(width, height, values), scene.start, goal);
  return { ...map, ...goalFields([map.goal, ...others]), network, notes };
}
