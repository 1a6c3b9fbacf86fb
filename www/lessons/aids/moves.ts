// Aids on steps and distances: the graph, the two legs of an estimate, and paths of equal cost.

import { html } from "lit";
import { legalSteps, shortestPaths } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import { seeded } from "../../scene/random.ts";
import { cellOf, sameCell, WALL } from "../../scene/scene.ts";
import { ARROWS, num } from "../../text/format.ts";
import { button } from "../../ui/fields.ts";
import { DIRECTIONS } from "../../view/nodes.ts";
import { mark } from "../marks.ts";
import { sayValue } from "../quotes.ts";
import { sumOfEstimate, sumOfSteps } from "../sums.ts";
import { type MakeAid, perMap } from "./aid.ts";

const directionOf = ([[x, y], to]: readonly [Cell, Cell]): number =>
  DIRECTIONS.findIndex(([dx, dy]) => sameCell([x + dx, y + dy], to));

export const graph: MakeAid = (session) => ({
  marks: perMap(session, () => {
    const { board } = session.scene;
    const cells = [...board.values.keys()]
      .filter((index) => board.values[index] !== WALL)
      .map((index) => cellOf(board, index));
    const edges = cells.flatMap(([x, y]) => {
      const legal = legalSteps(session.editor.grid, session.activePane.spec, [x, y]);
      // Half of the directions, since each edge has two ends.
      const ends = DIRECTIONS.filter((_, bit) => legal & 0x0f & (1 << bit));
      return ends.map(([dx, dy]) => mark("thread", "faint", [x, y], [x + dx, y + dy]));
    });
    return [...edges, mark("disc", "faint", ...cells)];
  }),
});

export const legs: MakeAid = (session) => ({
  marks() {
    const { start, goal } = session.scene;
    const [dx, dy] = [goal[0] - start[0], goal[1] - start[1]];
    const slant = Math.min(Math.abs(dx), Math.abs(dy));
    const isManhattan = session.activePane.traits.heuristic === "manhattan";
    const turn: Cell = isManhattan
      ? [goal[0], start[1]]
      : [start[0] + slant * Math.sign(dx), start[1] + slant * Math.sign(dy)];
    return [mark("line", "own", start, turn), mark("line", "hint", turn, goal)];
  },
  view(words) {
    const { start, goal } = session.scene;
    const { spec, traits, run } = session.activePane;
    const [h = 0] = run?.estimates({ left: start[0], top: start[1], step: 1, width: 1, height: 1 }) ?? [];
    return html`<p role="status">${sumOfEstimate(words, spec, traits.heuristic, start, goal, h)}</p>`;
  },
});

const allShortest = (session: Parameters<MakeAid>[0]): (() => ReturnType<typeof shortestPaths>) =>
  perMap(session, () =>
    shortestPaths(session.editor.grid, session.activePane.spec, session.scene.start, session.scene.goal),
  );

export const shortest: MakeAid = (session) => {
  const paths = allShortest(session);
  return {
    marks: () => paths().steps.map((step) => mark("thread", "own", ...step)),
    view: (words) => html`<p role="status">${words.aids.paths(sayValue({ measure: "paths" }, paths().count))}</p>`,
  };
};

export const reorder: MakeAid = (session) => {
  const paths = allShortest(session);
  /** Without one, diagonal first. */
  let seed: number | undefined = 1;
  let shuffles = 1;
  const walk = (): [Cell, Cell][] => {
    const random = seeded(seed ?? 0);
    const taken: [Cell, Cell][] = [];
    for (;;) {
      const onward = paths().steps.filter(([from]) => sameCell(from, taken.at(-1)?.[1] ?? session.scene.start));
      const step =
        seed === undefined
          ? (onward.find((each) => directionOf(each) % 2) ?? onward[0])
          : onward[random(onward.length)];
      if (!step) return taken;
      taken.push(step);
    }
  };
  const show = (chosen: number | undefined): void => {
    seed = chosen;
    session.point({});
  };
  return {
    marks: () => walk().map((step) => mark("line", directionOf(step) % 2 ? "own" : "hint", ...step)),
    view({ aids, ending }) {
      const directions = walk().map(directionOf);
      const diagonals = directions.filter((direction) => direction % 2).length;
      const { spec, outcome } = session.activePane;
      const sum = `${sumOfSteps(spec, diagonals, directions.length - diagonals)} = ${num(outcome?.cost ?? 0)}`;
      return html`<p role="status">${outcome?.found ? `${directions.map((direction) => ARROWS[direction]).join(" ")}\u2003${sum}` : ending.unreachable}</p>
        <div class="row">${button(aids.reorder, () => show(++shuffles))} ${button(aids.diagonalFirst, () => show(undefined))}</div>`;
    },
    advance(direction) {
      if (direction < 0 || seed === undefined) return false;
      show(shuffles < 3 ? ++shuffles : undefined);
      return true;
    },
  };
};
