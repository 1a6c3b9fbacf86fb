// A* against Jump Point Search, on a map and at prices that the reader sets.

import { html } from "lit";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import { boardOf, FLOOR, WALL } from "../../scene/board.ts";
import { seeded } from "../../scene/random.ts";
import type { MapAndEnds } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { choicesOf, segments, slider } from "../../ui/fields.ts";
import { aidState, type MakeAid } from "./aid.ts";

const SHORT_TRIP = 10;

interface Race {
  /** How many scanned cells one node costs. */
  ratio: number;
  side: number;
  percent: number;
  trip: "short" | "long";
}

/** A long trip has to go round one long wall. */
function mapOf({ side, percent, trip }: Race): MapAndEnds {
  const random = seeded(1);
  const reach = trip === "short" ? SHORT_TRIP / 2 : (side >> 1) - 3;
  const ends = [-reach, reach].map((offset): Cell => [(side >> 1) + offset, side >> 1]);
  const values = new Uint8Array(side * side).map((_, index) => {
    const value = random(100) < percent ? WALL : FLOOR;
    const x = index % side;
    const y = Math.floor(index / side);
    if (ends.some((end) => Math.hypot(end[0] - x, end[1] - y) < 2.5)) return FLOOR;
    return trip === "long" && x === Math.floor(0.65 * side) && y >= side / 5 ? WALL : value;
  });
  return { board: boardOf(side, side, values), start: ends[0] as Cell, goal: ends[1] as Cell };
}

export const race: MakeAid = (figure) => {
  const [state, change] = aidState<Race & { guess?: number }>(figure, "race", {
    ratio: 20,
    side: 48,
    percent: 2,
    trip: "long",
  });
  const set = (changes: Partial<Race>): void => {
    change({ ...changes, guess: undefined });
    figure.dispatch({ type: "edit", changes: mapOf(state()) });
    figure.player.seek(0);
  };
  const setRatio = (ratio: number): void => change({ ratio });
  const predict = (guess: number): void => {
    change({ guess });
    figure.player.seek(Infinity);
  };
  const priceOf = ({ stats }: Pane): number => stats.generated * state().ratio + stats.scanned;
  return {
    // A lesson begins on the map of the sliders. On another page, the author's map stays until a slider moves.
    rewind: () => figure.revise(mapOf(state())),
    view(words) {
      const { aids, methods } = words;
      const { panes } = figure.player;
      const { ratio, side, percent, trip, guess } = state();
      const names = panes.map(({ spec }) => methods[spec.algorithm]);
      const prices = panes.map(priceOf);
      const winner = prices.indexOf(Math.min(...prices));
      const isOver = guess !== undefined && panes.every(({ ending }) => ending);
      const sums = panes.map(
        ({ stats }, at) =>
          html`<p>${names[at]}: ${aids.price(num(stats.generated), ratio, num(stats.scanned), num(prices[at] ?? 0))}</p>`,
      );
      const feedback = html`<p class=${guess === winner ? "good" : "caution"}>${guess === winner ? words.right : words.wrong} ${aids.wins(names[winner] ?? "")}</p>`;
      return html`<div class="row sliders">
          ${slider(aids.ratio, ratio, { min: 1, max: 100 }, setRatio)}
          ${slider(aids.side, side, { min: 16, max: 256, step: 16 }, (side) => set({ side }), `${side} × ${side}`)}
          ${slider(aids.clutter, percent, { min: 0, max: 30 }, (percent) => set({ percent }), `${percent}%`)}
        </div>
        ${segments(aids.trip, choicesOf(aids.trips), trip, (trip) => set({ trip }))}
        <div class="row centred"><b>${aids.whoWins}</b>${segments(aids.whoWins, [...names.entries()], guess, (at) => predict(at ?? 0))}</div>
        <div role="status">${isOver ? [feedback, sums] : ""}</div>`;
    },
    advance(direction) {
      if (direction < 0 || state().guess !== undefined) return false;
      predict(figure.scene.panes.length - 1);
      return true;
    },
  };
};
