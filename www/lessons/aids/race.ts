// A* against Jump Point Search, on a map and at prices that the reader sets.

import { html } from "lit";
import { EngineGrid } from "../../engine/grid.ts";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import { FLOOR, type Scene, sceneOfGrid, WALL } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { choicesOf, segments, slider } from "../../ui/fields.ts";
import type { MakeAid } from "./aid.ts";

const SHORT_TRIP = 10;

interface Race {
  /** How many scanned cells one node costs. */
  ratio: number;
  side: number;
  percent: number;
  trip: "short" | "long";
}

/** A long trip has to go round one long wall. */
function courseOf({ side, percent, trip }: Race): Pick<Scene, "board" | "start" | "goal"> {
  const { board } = sceneOfGrid(EngineGrid.generate("scatter", side, side, 1, percent / 100));
  const reach = trip === "short" ? SHORT_TRIP / 2 : (side >> 1) - 3;
  const ends = [-reach, reach].map((offset): Cell => [(side >> 1) + offset, side >> 1]);
  const values = board.values.map((value, index) => {
    const x = index % side;
    const y = Math.floor(index / side);
    if (ends.some((end) => Math.hypot(end[0] - x, end[1] - y) < 2.5)) return FLOOR;
    return trip === "long" && x === Math.floor(0.65 * side) && y >= side / 5 ? WALL : value;
  });
  return { board: { ...board, values }, start: ends[0] as Cell, goal: ends[1] as Cell };
}

export const race: MakeAid = (session) => {
  let settings: Race = { ratio: 20, side: 48, percent: 2, trip: "long" };
  let guess: number | undefined;
  const set = (changes: Partial<Race>): void => {
    settings = { ...settings, ...changes };
    guess = undefined;
    session.apply(courseOf(settings));
    session.player.seek(0);
  };
  const setRatio = (ratio: number): void => {
    settings = { ...settings, ratio };
    session.point({});
  };
  const predict = (winner: number): void => {
    guess = winner;
    session.player.seek(Infinity);
  };
  const priceOf = ({ stats }: Pane): number => stats.generated * settings.ratio + stats.scanned;
  set({});
  return {
    view({ aids, methods, exercise }) {
      const { panes } = session.player;
      const { ratio, side, percent, trip } = settings;
      const names = panes.map(({ spec }) => methods[spec.algorithm]);
      const prices = panes.map(priceOf);
      const winner = prices.indexOf(Math.min(...prices));
      const isOver = guess !== undefined && panes.every(({ ending }) => ending);
      const sums = panes.map(
        ({ stats }, at) =>
          html`<p>${names[at]}: ${aids.price(num(stats.generated), ratio, num(stats.scanned), num(prices[at] ?? 0))}</p>`,
      );
      const verdict = html`<p class=${guess === winner ? "good" : "caution"}>${guess === winner ? exercise.right : exercise.wrong} ${aids.wins(names[winner] ?? "")}</p>`;
      return html`<div class="row sliders">
          ${slider(aids.ratio, ratio, { min: 1, max: 100 }, setRatio)}
          ${slider(aids.side, side, { min: 16, max: 256, step: 16 }, (side) => set({ side }), `${side} × ${side}`)}
          ${slider(aids.clutter, percent, { min: 0, max: 30 }, (percent) => set({ percent }), `${percent}%`)}
        </div>
        ${segments(aids.trip, choicesOf(aids.trips), trip, (trip) => set({ trip }))}
        <div class="row centred"><b>${aids.whoWins}</b>${segments(aids.whoWins, [...names.entries()], guess, (at) => predict(at ?? 0))}</div>
        <div role="status" class="roomy">${isOver ? [verdict, sums] : ""}</div>`;
    },
    advance(direction) {
      if (direction < 0 || guess !== undefined) return false;
      predict(session.scene.panes.length - 1);
      return true;
    },
  };
};
