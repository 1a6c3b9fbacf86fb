// Aids on straight lines: by interpolation, by Bresenham's error term, and the cells between.

import { html } from "lit";
import { lineBetween } from "../../engine/grid.ts";
import { cellsCrossed } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import type { Figure } from "../../player/figure.ts";
import { sameCell } from "../../scene/board.ts";
import type { Mark } from "../../store/state.ts";
import { num, xy } from "../../text/format.ts";
import { slider } from "../../ui/fields.ts";
import { mark } from "../../view/marks.ts";
import { lineOf, sayLineStep } from "../sums.ts";
import type { PartWords } from "../words/en.ts";
import { type Aid, aidState, type MakeAid } from "./aid.ts";

const tilesOf = ({ scene }: Figure): Cell[] => lineBetween(scene.start, scene.goal);
const trueLine = ({ scene }: Figure): Mark => mark("thread", "asked", scene.start, scene.goal);

/** The line from the start to the goal, a tile at a time. */
function stepped(
  figure: Figure,
  say: (words: PartWords, step: number) => string,
  marksAt: (step: number) => Mark[],
): Aid {
  const [state, set] = aidState(figure, "line", { wanted: 0 });
  const last = (): number => tilesOf(figure).length - 1;
  const step = (): number => Math.min(state().wanted, last());
  const show = (wanted: number): void => set({ wanted });
  return {
    marks: () => [mark("tile", "hint", ...tilesOf(figure).slice(0, step() + 1)), trueLine(figure), ...marksAt(step())],
    view: (words) =>
      html`${slider(words.aids.step, step(), { min: 0, max: last() }, show)}<p role="status">${say(words, step())}</p>`,
    advance(direction) {
      const to = step() + direction;
      if (to >= 0 && to <= last()) show(to);
      return to === step();
    },
  };
}

export const lerp: MakeAid = (figure) => {
  const pointAt = (step: number): Cell => {
    const { start, goal } = figure.scene;
    const share = step / (tilesOf(figure).length - 1 || 1);
    return [start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share];
  };
  const say = ({ aids }: PartWords, step: number): string => {
    const tiles = tilesOf(figure);
    return aids.lerp(
      `${step} / ${tiles.length - 1}`,
      `(${pointAt(step).map(num).join(", ")})`,
      xy(tiles[step] as Cell),
    );
  };
  return stepped(figure, say, (step) => [
    mark("disc", "faint", ...Array.from({ length: step + 1 }, (_, at) => pointAt(at))),
  ]);
};

export const bresenham: MakeAid = (figure) => {
  const say = (words: PartWords, step: number): string => {
    const line = lineOf(figure.scene.start, figure.scene.goal);
    return step === 0 ? words.line.begin(line.long, line.short) : sayLineStep(words, line, step - 1);
  };
  return stepped(figure, say, (step) => [mark("frame", "hint", tilesOf(figure)[step])]);
};

export const crossed: MakeAid = (figure) => {
  const skipped = (): Cell[] =>
    cellsCrossed(figure.scene.start, figure.scene.goal).filter(
      (cell) => !tilesOf(figure).some((tile) => sameCell(tile, cell)),
    );
  return {
    marks: () => [mark("tile", "hint", ...tilesOf(figure)), mark("frame", "own", ...skipped()), trueLine(figure)],
    view: ({ aids }) => html`<p role="status">${aids.skipped(tilesOf(figure).length, skipped().length)}</p>`,
  };
};
