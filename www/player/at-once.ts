// A search that is run to one step at once, asked, and freed.

import type { EngineGrid } from "../engine/grid.ts";
import { refuse } from "../engine/problem.ts";
import type { Cell } from "../engine/types.ts";
import { withGrid } from "../scene/grids.ts";
import { BEGINNING, type Scene } from "../scene/scene.ts";
import { Pane } from "./pane.ts";
import { paneOf } from "./walking-pane.ts";

/** Runs the scene's first pane. It does not work in slices, so the map must be small. */
export function withSearchAt<Result>(
  scene: Scene,
  step: number,
  ask: (pane: Pane, grid: EngineGrid) => Result,
): Result {
  return withGrid(scene.board, (grid) => {
    const pane = new Pane(scene, scene.panes[0] ?? { algorithm: "astar" });
    try {
      pane.start(grid);
      pane.advance({ ...BEGINNING, step }, Infinity);
      return pane.problem ? refuse(pane.problem) : ask(pane, grid);
    } finally {
      pane.free();
    }
  });
}

/** Throws what a pane would show in place of its search. */
export function requireRunnable(scene: Scene): void {
  withGrid(scene.board, (grid) => {
    for (const spec of scene.panes) {
      const pane = paneOf(scene, spec);
      pane.start(grid);
      pane.free();
      if (pane.problem) refuse(pane.problem);
    }
  });
}

/** Every node of a search, in the order that it takes them. */
export function expansionsOf(scene: Scene): Cell[] {
  const area = [0, 0, scene.board.width, scene.board.height] as const;
  return withSearchAt(scene, Infinity, ({ run }) => run?.orderIn(area).map(([at]) => at) ?? []);
}
