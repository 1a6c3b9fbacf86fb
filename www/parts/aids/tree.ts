// The paths from the start that take all their diagonals first, and the cells that walls hide from them.

import { html } from "lit";
import type { EngineGrid } from "../../engine/grid.ts";
import { legalSteps } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import type { Figure } from "../../player/figure.ts";
import { floorCells } from "../../scene/board.ts";
import { withGrid } from "../../scene/grids.ts";
import { mark } from "../../view/marks.ts";
import { DIRECTIONS } from "../../view/nodes.ts";
import { type MakeAid, perMap } from "./aid.ts";

export function treeOf({ scene: { board, start }, player }: Figure): {
  branches: Cell[][];
  hidden: Cell[];
} {
  const branches: Cell[][] = [];
  const grow = (grid: EngineGrid, from: Cell, direction: number): void => {
    const [dx, dy] = DIRECTIONS[direction] as Cell;
    const branch = [from];
    for (let at = from; legalSteps(grid, player.activePane.spec, at) & (1 << direction); branch.push(at)) {
      at = [at[0] + dx, at[1] + dy];
      if (direction % 2) for (const turn of [1, 7]) grow(grid, at, (direction + turn) % 8);
    }
    branches.push(branch);
  };
  withGrid(board, (grid) => {
    for (const direction of DIRECTIONS.keys()) grow(grid, start, direction);
  });
  const reached = new Set(branches.flat().map(String));
  return { branches, hidden: floorCells(board).filter((cell) => !reached.has(`${cell}`)) };
}

export const tree: MakeAid = (figure) => ({
  view: ({ panel }) => html`<p class="note">${panel.tree}</p>`,
  marks: perMap(figure, () => {
    const { branches, hidden } = treeOf(figure);
    return [mark("tile", "hint", ...hidden), ...branches.map((branch) => mark("thread", "own", ...branch))];
  }),
});
