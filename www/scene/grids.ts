// The engine's copy of a map.

import { EngineGrid } from "../engine/grid.ts";
import type { Board } from "./scene.ts";

const CELLS_IN_A_SLICE = 1 << 20;

const prepared = new WeakMap<Board, EngineGrid>();

/** Gives the grid after each slice. It is whole only after the last. */
function* fill({ width, height, values }: Board): Generator<EngineGrid> {
  const grid = EngineGrid.unfilled(width, height);
  const rows = Math.ceil(CELLS_IN_A_SLICE / width);
  for (let y = 0; y < height; y += rows) {
    grid.fillRows(y, values.subarray(y * width, (y + rows) * width));
    yield grid;
  }
}

/** The caller frees it. */
export function gridOf(board: Board): EngineGrid {
  const grid = prepared.get(board) ?? ([...fill(board)].pop() as EngineGrid);
  prepared.delete(board);
  return grid;
}

/** Does the work of the next `gridOf` for a large map in slices, so that the page does not freeze. */
export async function prepareGrid(board: Board): Promise<void> {
  if (board.values.length <= CELLS_IN_A_SLICE) return;
  let grid: EngineGrid | undefined;
  for (grid of fill(board)) await new Promise((resolve) => setTimeout(resolve));
  if (grid) prepared.set(board, grid);
}
