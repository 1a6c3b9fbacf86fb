import { refuse } from "../engine/problem.ts";
import { keepWaypoints } from "./network.ts";
import { contains, MAX_SIDE, nearestCell, openBoard, type Scene } from "./scene.ts";

/** Keeps the top left of the map. New cells are floor. */
export function resized(scene: Scene, width: number, height: number): Scene {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE))
    refuse({ code: "size", width, height });
  const [before, board] = [scene.board, openBoard(width, height)];
  for (let y = 0; y < Math.min(height, before.height); y++) {
    const row = y * before.width;
    board.values.set(before.values.subarray(row, row + Math.min(width, before.width)), y * width);
  }
  const network = keepWaypoints(scene.network, (point) => contains(board, point));
  return { ...scene, board, network, start: nearestCell(board, scene.start), goal: nearestCell(board, scene.goal) };
}
