import { refuse } from "../engine/problem.ts";
import type { Cell } from "../engine/types.ts";
import { boardOf, cellOf, contains, FLOOR, nearestCell, type Size, valuesOf, WALL } from "./board.ts";
import { keepWaypoints } from "./network.ts";
import { MAX_SIDE, type MapAndEnds, type Scene } from "./scene.ts";

/** The floor cell nearest to a cell that was cut off, apart from the other endpoint. It makes one if it must. */
function nearestFloor(board: Size, values: Uint8Array, cell: Cell, other: Cell): Cell {
  if (contains(board, cell)) return cell;
  const { width } = board;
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
export function resized(scene: Scene, width: number, height: number): MapAndEnds & Pick<Scene, "network" | "notes"> {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE))
    refuse({ code: "size", width, height });
  const before = scene.board;
  const size = { width, height };
  const values = new Uint8Array(width * height).fill(FLOOR);
  for (let y = 0; y < Math.min(height, before.height); y++)
    values.set(valuesOf(before, y, y + 1).subarray(0, width), y * width);
  const network = keepWaypoints(scene.network, (point) => contains(size, point));
  const start = nearestFloor(size, values, scene.start, scene.goal);
  const goal = nearestFloor(size, values, scene.goal, start);
  const notes = scene.notes?.filter(({ cell }) => contains(size, cell));
  return { board: boardOf(width, height, values), network, notes, start, goal };
}
