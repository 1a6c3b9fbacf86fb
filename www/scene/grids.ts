// The engine's copy of a map.

import { EngineGrid } from "../engine/grid.ts";
import { type Board, cellCount, changedCells, valueAt, valuesOf } from "./board.ts";

const CELLS_IN_A_SLICE = 1 << 20;
/** When more tiles than this have changed, a new copy is quicker than setting each cell. */
const MAX_PATCHED_TILES = 256;

const prepared = new WeakMap<Board, EngineGrid>();

/** Gives the grid after each slice. It is whole only after the last. */
function* fill(board: Board): Generator<EngineGrid> {
  const grid = EngineGrid.unfilled(board.width, board.height);
  const rows = Math.ceil(CELLS_IN_A_SLICE / board.width);
  for (let y = 0; y < board.height; y += rows) {
    grid.fillRows(y, valuesOf(board, y, Math.min(y + rows, board.height)));
    yield grid;
  }
}

/** The caller frees it. */
export function gridOf(board: Board): EngineGrid {
  const grid = prepared.get(board) ?? ([...fill(board)].pop() as EngineGrid);
  prepared.delete(board);
  return grid;
}

export function withGrid<Result>(board: Board, ask: (grid: EngineGrid) => Result): Result {
  const grid = gridOf(board);
  try {
    return ask(grid);
  } finally {
    grid.free();
  }
}

/** Takes the copy of one board, and gives a copy of another. After a stroke, it sets only the cells that differ. */
export function updatedGrid(grid: EngineGrid, before: Board, after: Board): EngineGrid {
  const isSameSize = before.width === after.width && before.height === after.height;
  const cells = isSameSize && !prepared.has(after) ? changedCells(before, after, MAX_PATCHED_TILES) : undefined;
  for (const cell of cells ?? []) grid.setValue(...cell, valueAt(after, cell));
  if (cells) return grid;
  grid.free();
  return gridOf(after);
}

/** Does the work of the next `gridOf` for a large map in slices, so that the page does not freeze. */
export async function prepareGrid(board: Board): Promise<void> {
  if (cellCount(board) <= CELLS_IN_A_SLICE) return;
  const nextTurn = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));
  let grid: EngineGrid | undefined;
  // The board has often just come from a worker, which took a while.
  await nextTurn();
  for (grid of fill(board)) await nextTurn();
  if (grid) prepared.set(board, grid);
}
