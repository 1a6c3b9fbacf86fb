// A search that is run to one step at once, asked, and freed.

import type { EngineGrid } from "../engine/grid.ts";
import { refuse } from "../engine/problem.ts";
import { gridOf } from "../scene/grids.ts";
import { BEGINNING, type Scene } from "../scene/scene.ts";
import { Pane } from "./pane.ts";

export function withGrid<Result>({ board }: Scene, ask: (grid: EngineGrid) => Result): Result {
  const grid = gridOf(board);
  try {
    return ask(grid);
  } finally {
    grid.free();
  }
}

/** Of the scene's first pane. It does not work in slices, so the map must be small. */
export function glimpse<Result>(scene: Scene, step: number, ask: (pane: Pane, grid: EngineGrid) => Result): Result {
  return withGrid(scene, (grid) => {
    const pane = new Pane(grid, scene, scene.panes[0] ?? { algorithm: "astar" });
    try {
      pane.advance({ ...BEGINNING, step }, Infinity);
      return pane.problem ? refuse(pane.problem) : ask(pane, grid);
    } finally {
      pane.free();
    }
  });
}

/** Throws what a pane would show in place of its search. */
export function requireRunnable(scene: Scene): void {
  withGrid(scene, (grid) => {
    for (const spec of scene.panes) {
      const pane = new Pane(grid, scene, spec);
      pane.free();
      if (pane.problem) refuse(pane.problem);
    }
  });
}
