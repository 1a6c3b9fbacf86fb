// Aids on Jump Point Search: pruning around one cell, one scan, and the direction byte.

import { html, nothing } from "lit";
import { lineBetween } from "../../engine/grid.ts";
import { type Neighbour, neighbourhood } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import { withSearchAt } from "../../player/at-once.ts";
import { FLOOR, sameCell, spanOf, valueAt, WALL } from "../../scene/board.ts";
import { withGrid } from "../../scene/grids.ts";
import { xy } from "../../text/format.ts";
import { bits } from "../../ui/bits.ts";
import { button, choicesOf, segments } from "../../ui/fields.ts";
import { mark } from "../../view/marks.ts";
import { roleMarks, routesOf, sayRole, withRole } from "../pruning.ts";
import { type Reason, whyItGoesOn, whyItStops } from "../scans.ts";
import { aidState, type MakeAid, perMap } from "./aid.ts";

const EAST = 2;

/** The search has come from the start to the middle cell. */
export const pruning: MakeAid = (figure) => {
  const { board } = figure.scene;
  const centre: Cell = [board.width >> 1, board.height >> 1];
  const neighbours = perMap(figure, () => {
    const { board, start } = figure.scene;
    return withGrid(
      board,
      (grid) => neighbourhood(grid, figure.player.activePane.spec, start, centre)?.neighbours ?? [],
    );
  });
  const [state, set] = aidState(figure, "pruning", {
    picked: figure.scene.look?.select,
    mode: "routes" as "routes" | "walls",
  });
  figure.dispatch({ type: "look", changes: { select: undefined } });
  const chosen = (): Neighbour | undefined => neighbours().find(({ at }) => sameCell(at, state().picked));
  const toggleWall = (cell: Cell): void => {
    if (sameCell(cell, centre)) return;
    const value = valueAt(figure.scene.board, cell) === WALL ? FLOOR : WALL;
    figure.dispatch({ type: "paint", spans: [spanOf(cell)], value });
    figure.dispatch({ type: "commit" });
  };
  return {
    pick(cell) {
      if (state().mode === "walls") toggleWall(cell);
      else set({ picked: cell });
    },
    marks() {
      const { start } = figure.scene;
      const neighbour = chosen();
      return [
        mark("frame", "asked", centre),
        ...(neighbour ? routesOf(start, centre, neighbour) : [mark("arrow", "asked", start, centre)]),
        ...roleMarks(withRole(neighbours(), "natural"), withRole(neighbours(), "forced"), "good"),
      ];
    },
    view(words) {
      const { aids } = words;
      const neighbour = chosen();
      const sentence = neighbour
        ? sayRole(words, neighbour)
        : neighbours().length > 0
          ? aids.pickNeighbour
          : aids.noArrival;
      return html`${segments(aids.clicks, choicesOf(aids.modes), state().mode, (mode) => set({ mode }))}
        <p role="status">${sentence}</p>
        <p class="note">${aids.pruningKey}</p>`;
    },
    advance(direction) {
      const free = neighbours().filter(({ role }) => role !== "blocked" && role !== "parent");
      const index = free.findIndex(({ at }) => sameCell(at, state().picked)) + direction;
      if (index < -1 || index >= free.length) return false;
      set({ picked: free[index]?.at });
      return true;
    },
  };
};

/** The start's scan to the east, a cell at a time. */
export const scan: MakeAid = (figure) => {
  const probes = perMap(figure, () =>
    withSearchAt(
      { ...figure.scene, panes: [{ ...figure.player.activePane.spec, algorithm: "jps" }] },
      1,
      ({ stepReport }) => stepReport?.probes ?? [],
    ),
  );
  const [state, set] = aidState<{ reached: number; latest?: { isRight: boolean; reason: Reason } }>(figure, "scan", {
    reached: 1,
  });
  const own = (): ReturnType<typeof probes>[number] | undefined =>
    probes().find(({ kind, direction }) => kind === "scan" && direction === EAST);
  const cells = (): Cell[] => lineBetween(figure.scene.start, own()?.to ?? figure.scene.start);
  const here = (): Cell => cells()[state().reached] ?? (cells().at(-1) as Cell);
  const isOver = (): boolean => state().reached >= cells().length;
  const answer = (stops: boolean): void => {
    const probe = own();
    if (!probe || isOver()) return;
    const isLast = state().reached === cells().length - 1;
    const reason = isLast ? whyItStops(figure.scene, probe, probes()) : whyItGoesOn(figure.scene, probe, here());
    set({ reached: state().reached + 1, latest: { isRight: stops === isLast, reason } });
  };
  const restart = (): void => set({ reached: 1, latest: undefined });
  return {
    marks: () => [
      mark("tile", "own", ...cells().slice(1, state().reached)),
      mark("arrow", "own", figure.scene.start, here()),
      ...(isOver() ? (state().latest?.reason.marks ?? []) : []),
      mark("frame", "asked", here()),
    ],
    view(words) {
      const { aids } = words;
      const { latest } = state();
      const feedback = latest && `${latest.isRight ? words.right : words.wrong} ${latest.reason.say(words)}`;
      return html`<div class="row centred">
          <b>${aids.stopOrGo(xy(here()))}</b>
          <fieldset class="row" ?disabled=${isOver()}>${button(aids.stop, () => answer(true))} ${button(aids.go, () => answer(false))}</fieldset>
          ${button(aids.again, restart, "plain")}
        </div>
        <p role="status" class="${latest?.isRight ? "good" : "caution"}">${feedback}</p>`;
    },
    advance(direction) {
      const canMove = direction > 0 ? !isOver() : state().reached > 1;
      if (canMove && direction > 0) answer(state().reached === cells().length - 1);
      else if (canMove) restart();
      return canMove;
    },
  };
};

export const byte: MakeAid = (figure) => ({
  view({ explain, aids }, { pane }) {
    const selected = figure.scene.look?.select;
    const directions = selected && pane.inspect(selected).node?.directions;
    return html`${bits(explain.bits, directions)} ${directions === undefined ? html`<p class="note">${aids.pickPoint}</p>` : nothing}`;
  },
});
