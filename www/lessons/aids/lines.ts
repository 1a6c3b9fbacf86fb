// Aids on straight lines: by interpolation, by Bresenham's error term, the cells between, and smoothing.

import { html } from "lit";
import { lineBetween } from "../../engine/grid.ts";
import { cellsCrossed } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import type { Session } from "../../player/session.ts";
import { sameCell } from "../../scene/scene.ts";
import { num, xy } from "../../text/format.ts";
import { slider } from "../../ui/fields.ts";
import { sightLines } from "../../ui/sight-lines.ts";
import { type Mark, mark } from "../marks.ts";
import { lineOf, sayLineStep } from "../sums.ts";
import type { Words } from "../words/en.ts";
import type { Aid, MakeAid } from "./aid.ts";

const tilesOf = ({ scene }: Session): Cell[] => lineBetween(scene.start, scene.goal);
const trueLine = ({ scene }: Session): Mark => mark("thread", "asked", scene.start, scene.goal);

/** The line from the start to the goal, a tile at a time. */
function stepped(
  session: Session,
  say: (words: Words, step: number) => string,
  marksAt: (step: number) => Mark[],
): Aid {
  let wanted = 0;
  const last = (): number => tilesOf(session).length - 1;
  const step = (): number => Math.min(wanted, last());
  const show = (chosen: number): void => {
    wanted = chosen;
    session.point({});
  };
  return {
    marks: () => [
      mark("tile", "hint", ...tilesOf(session).slice(0, step() + 1)),
      trueLine(session),
      ...marksAt(step()),
    ],
    view: (words) =>
      html`${slider(words.aids.step, step(), { min: 0, max: last() }, show)}<p role="status" class="roomy">${say(words, step())}</p>`,
    advance(direction) {
      const to = step() + direction;
      if (to >= 0 && to <= last()) show(to);
      return to === step();
    },
  };
}

export const lerp: MakeAid = (session) => {
  const pointAt = (step: number): Cell => {
    const { start, goal } = session.scene;
    const share = step / (tilesOf(session).length - 1 || 1);
    return [start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share];
  };
  const say = ({ aids }: Words, step: number): string => {
    const tiles = tilesOf(session);
    return aids.lerp(
      `${step} / ${tiles.length - 1}`,
      `(${pointAt(step).map(num).join(", ")})`,
      xy(tiles[step] as Cell),
    );
  };
  return stepped(session, say, (step) => [
    mark("disc", "faint", ...Array.from({ length: step + 1 }, (_, at) => pointAt(at))),
  ]);
};

export const bresenham: MakeAid = (session) => {
  const say = (words: Words, step: number): string => {
    const line = lineOf(session.scene.start, session.scene.goal);
    return step === 0 ? words.line.begin(line.long, line.short) : sayLineStep(words, line, step - 1);
  };
  return stepped(session, say, (step) => [mark("frame", "hint", tilesOf(session)[step])]);
};

export const crossed: MakeAid = (session) => {
  const skipped = (): Cell[] =>
    cellsCrossed(session.scene.start, session.scene.goal).filter(
      (cell) => !tilesOf(session).some((tile) => sameCell(tile, cell)),
    );
  return {
    marks: () => [mark("tile", "hint", ...tilesOf(session)), mark("frame", "own", ...skipped()), trueLine(session)],
    view: ({ aids }) => html`<p role="status">${aids.skipped(tilesOf(session).length, skipped().length)}</p>`,
  };
};

export const smoothing: MakeAid = (session) => {
  session.point({ attempt: 0 });
  return {
    view: (words) => sightLines(words, session),
    advance(direction) {
      const attempts = session.activePane.ending?.attempts ?? 0;
      const to = (session.pointing.attempt ?? attempts) + direction;
      if (to >= 0 && to <= attempts) session.point({ attempt: to < attempts ? to : undefined });
      return to >= 0 && to <= attempts;
    },
  };
};
