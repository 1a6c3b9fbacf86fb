// Draw a shortest path.

import { refuse } from "../../engine/problem.ts";
import { pathFault, rulesOf } from "../../engine/teaching.ts";
import { withSearchAt } from "../../player/at-once.ts";
import { sameCell } from "../../scene/board.ts";
import { withGrid } from "../../scene/grids.ts";
import { num, xy } from "../../text/format.ts";
import { mark } from "../../view/marks.ts";
import { BLANK, type Kind, pictureOf, RIGHT, type Say, sayMoves, specOf, wrong } from "./task.ts";

export const path: Kind = {
  size: [9, 6],
  step: 0,
  difficulty: 4,
  make({ scene: own }) {
    const options = { algorithm: "astar", ...rulesOf(specOf(own)) } as const;
    const scene = { ...own, isFlood: false, panes: [options] };
    const { start, goal } = scene;
    const { corners, cost } = withSearchAt(scene, Infinity, (pane) => ({
      corners: pane.path,
      cost: pane.outcome?.cost ?? 0,
    }));
    if (corners.length < 2) refuse({ code: "unsuited", why: "no-path" });
    return {
      scene: pictureOf(scene),
      marks: [],
      ask: (words) => words.path.ask,
      rules: (words) => sayMoves(words, scene),
      input: { kind: "trail" },
      difficulty: corners.length - 2,
      key: {
        answer: { ...BLANK, cells: corners.slice(1) },
        say: (words) => words.path.key(num(cost), corners.map(xy).join(" → ")),
        marks: [mark("line", "good", ...corners)],
      },
      grade({ cells }) {
        if (!sameCell(cells.at(-1), goal))
          return { ...RIGHT, result: "unfinished", say: (words) => words.path.unfinished };
        const fault = withGrid(scene.board, (grid) => pathFault(grid, options, start, goal, [start, ...cells]));
        if (!fault) return { ...RIGHT, say: (words) => words.path.right(num(cost)) };
        const { kind, cell, other = cell, found = 0, expected = 0 } = fault;
        const facts = { cell: xy(cell), other: xy(other), found: num(found), expected: num(expected) };
        const isBanned = kind === "cut-corner" && options.diagonal === "never";
        const say: Say = (words) => (isBanned ? words.rules.diagonals.never : words.faults[kind](facts));
        if (kind === "too-long") return wrong(say, mark("dashes", "hint", ...corners));
        return wrong(say, mark("line", "bad", other, cell), mark("cross", "bad", cell));
      },
    };
  },
};
