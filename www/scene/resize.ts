import { refuse } from "../engine/problem.ts";
import type { Cell } from "../engine/types.ts";
import { keepWaypoints } from "./network.ts";
import { type Board, cellOf, contains, FLOOR, MAX_SIDE, nearestCell, openBoard, type Scene, WALL } from "./scene.ts";

/** The floor cell nearest to a cell that was cut off, apart from the other endpoint. It makes one if it must. */
function nearestFloor(board: Board, cell: Cell, other: Cell): Cell {
  if (contains(board, cell)) return cell;
  const { width, values } = board;
  const [x, y] = nearestCell(board, cell);
  const taken = contains(board, other) ? other[1] * width + other[0] : -1;
  let best = y * width + x;
  let least = Infinity;
  for (let index = 0; index < values.length; index++) {
    if (values[index] === WALL || index === taken) continue;
    const distance = ((index % width) - x) ** 2 + (Math.floor(index / width) - y) ** 2;
    if (distance >= least) continue;
    least = distance;
    best = index;
  }
  values[best] ||= FLOOR;
  return cellOf(board, best);
}

/** Keeps the top left of the map. New cells are floor. */
export function resized(scene: Scene, width: number, height: number): Scene {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE))
    refuse({ code: "size", width, height });
  const before = scene.board;
  const board = openBoard(width, height);
  for (let y = 0; y < Math.min(height, before.height); y++) {
    const row = y * before.width;
    board.values.set(before.values.subarray(row, row + Math.min(width, before.width)), y * width);
  }
  const network = keepWaypoints(scene.network, (point) => contains(board, point));
  const start = nearestFloor(board, scene.start, scene.goal);
  const notes = scene.notes?.filter(({ cell }) => contains(board, cell));
  return { ...scene, board, network, notes, start, goal: nearestFloor(board, scene.goal, start) };
}
