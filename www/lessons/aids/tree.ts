// The paths from the start that take all their diagonals first, and the cells that walls hide from them.

import { legalSteps } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import type { Session } from "../../player/session.ts";
import { cellOf, WALL } from "../../scene/scene.ts";
import { DIRECTIONS } from "../../view/nodes.ts";
import { mark } from "../marks.ts";
import { type MakeAid, perMap } from "./aid.ts";

export function treeOf({ scene: { board, start }, editor, activePane }: Session): {
  branches: Cell[][];
  hidden: Cell[];
} {
  const branches: Cell[][] = [];
  const grow = (from: Cell, direction: number): void => {
    const [dx, dy] = DIRECTIONS[direction] as Cell;
    const branch = [from];
    for (let at = from; legalSteps(editor.grid, activePane.spec, at) & (1 << direction); branch.push(at)) {
      at = [at[0] + dx, at[1] + dy];
      if (direction % 2) for (const turn of [1, 7]) grow(at, (direction + turn) % 8);
    }
    branches.push(branch);
  };
  for (const direction of DIRECTIONS.keys()) grow(start, direction);
  const reached = new Set(branches.flat().map(String));
  const floor = [...board.values.keys()].filter((index) => board.values[index] !== WALL);
  return { branches, hidden: floor.map((index) => cellOf(board, index)).filter((cell) => !reached.has(`${cell}`)) };
}

export const tree: MakeAid = (session) => ({
  marks: perMap(session, () => {
    const { branches, hidden } = treeOf(session);
    return [mark("tile", "hint", ...hidden), ...branches.map((branch) => mark("thread", "own", ...branch))];
  }),
});
