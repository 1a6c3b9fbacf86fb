// Aids on steps and distances: the graph, the two legs of an estimate, and paths of equal cost.

import { html } from "lit";
import { legalSteps, shortestPaths } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import type { Figure } from "../../player/figure.ts";
import { floorCells, sameCell } from "../../scene/board.ts";
import { withGrid } from "../../scene/grids.ts";
import { seeded } from "../../scene/random.ts";
import { ARROWS, num } from "../../text/format.ts";
import { button } from "../../ui/fields.ts";
import { mark } from "../../view/marks.ts";
import { DIRECTIONS } from "../../view/nodes.ts";
import { sayValue } from "../quotes.ts";
import { sumOfEstimate, sumOfSteps } from "../sums.ts";
import { aidState, type MakeAid, perMap } from "./aid.ts";

const directionOf = ([[x, y], to]: readonly [Cell, Cell]): number =>
  DIRECTIONS.findIndex(([dx, dy]) => sameCell([x + dx, y + dy], to));

export const graph: MakeAid = (figure) => ({
  view: ({ panel }) => html`<p class="note">${panel.graph}</p>`,
  marks: perMap(figure, () => {
    const { board } = figure.scene;
    const cells = floorCells(board);
    const edges = withGrid(board, (grid) =>
      cells.flatMap(([x, y]) => {
        const legal = legalSteps(grid, figure.player.activePane.spec, [x, y]);
        // Half of the directions are enough, since each edge has two ends.
        const ends = DIRECTIONS.filter((_, bit) => legal & 0x0f & (1 << bit));
        return ends.map(([dx, dy]) => mark("thread", "faint", [x, y], [x + dx, y + dy]));
      }),
    );
    return [...edges, mark("disc", "faint", ...cells)];
  }),
});

/** The goal that gives the start its H. */
function estimatedGoal({ scene, player: { activePane } }: Figure): Cell {
  return activePane.inspect(scene.start).goal ?? activePane.nearest ?? scene.goal;
}

export const legs: MakeAid = (figure) => ({
  marks() {
    const { start } = figure.scene;
    const goal = estimatedGoal(figure);
    const [dx, dy] = [goal[0] - start[0], goal[1] - start[1]];
    const slant = Math.min(Math.abs(dx), Math.abs(dy));
    const isManhattan = figure.player.activePane.traits.heuristic === "manhattan";
    const turn: Cell = isManhattan
      ? [goal[0], start[1]]
      : [start[0] + slant * Math.sign(dx), start[1] + slant * Math.sign(dy)];
    return [mark("line", "own", start, turn), mark("line", "hint", turn, goal)];
  },
  view(words) {
    const { start } = figure.scene;
    const goal = estimatedGoal(figure);
    const { spec, traits, run } = figure.player.activePane;
    const [h = 0] = run?.estimates({ left: start[0], top: start[1], step: 1, width: 1, height: 1 }) ?? [];
    return html`<p role="status">${sumOfEstimate(words, spec, traits.heuristic, start, goal, h)}</p>`;
  },
});

const allShortest = (figure: Figure): (() => ReturnType<typeof shortestPaths>) =>
  perMap(figure, () =>
    withGrid(figure.scene.board, (grid) =>
      shortestPaths(grid, figure.player.activePane.spec, figure.scene.start, figure.scene.goal),
    ),
  );

export const shortest: MakeAid = (figure) => {
  const paths = allShortest(figure);
  return {
    marks: () => paths().steps.map((step) => mark("thread", "own", ...step)),
    view: (words) => html`<p role="status">${words.aids.paths(sayValue({ measure: "paths" }, paths().count))}</p>`,
  };
};

export const reorder: MakeAid = (figure) => {
  const paths = allShortest(figure);
  const [state, set] = aidState(figure, "reorder", { shuffles: 1, isDiagonalFirst: false });
  const walk = (): [Cell, Cell][] => {
    const { shuffles, isDiagonalFirst } = state();
    const random = seeded(shuffles);
    const taken: [Cell, Cell][] = [];
    for (;;) {
      const onward = paths().steps.filter(([from]) => sameCell(from, taken.at(-1)?.[1] ?? figure.scene.start));
      const step = isDiagonalFirst
        ? (onward.find((each) => directionOf(each) % 2) ?? onward[0])
        : onward[random(onward.length)];
      if (!step) return taken;
      taken.push(step);
    }
  };
  const shuffle = (): void => set({ shuffles: state().shuffles + 1, isDiagonalFirst: false });
  return {
    marks: () => walk().map((step) => mark("line", directionOf(step) % 2 ? "own" : "hint", ...step)),
    view({ aids, ending }) {
      const directions = walk().map(directionOf);
      const diagonals = directions.filter((direction) => direction % 2).length;
      const { spec, outcome } = figure.player.activePane;
      const sum = `${sumOfSteps(spec, diagonals, directions.length - diagonals)} = ${num(outcome?.cost ?? 0)}`;
      return html`<p role="status">${outcome?.found ? `${directions.map((direction) => ARROWS[direction]).join(" ")}\u2003${sum}` : ending.unreachable}</p>
        <div class="row">${button(aids.reorder, shuffle)} ${button(aids.diagonalFirst, () => set({ isDiagonalFirst: true }))}</div>`;
    },
    advance(direction) {
      if (direction < 0 || state().isDiagonalFirst) return false;
      if (state().shuffles < 3) shuffle();
      else set({ isDiagonalFirst: true });
      return true;
    },
  };
};
