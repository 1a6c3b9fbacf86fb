// Aids on Jump Point Search: pruning around one cell, one scan, and the direction byte.

import { html, nothing } from "lit";
import { lineBetween } from "../../engine/grid.ts";
import { neighbourhood } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import { glimpse } from "../../player/glimpse.ts";
import { FLOOR, sameCell, valueAt, WALL } from "../../scene/scene.ts";
import { xy } from "../../text/format.ts";
import { bits } from "../../ui/bits.ts";
import { button, choicesOf, segments } from "../../ui/fields.ts";
import { mark } from "../marks.ts";
import { roleMarks, routesOf, sayRole, withRole } from "../pruning.ts";
import { type Reason, whyItGoesOn, whyItStops } from "../scans.ts";
import { type MakeAid, perMap } from "./aid.ts";

const EAST = 2;

/** The search has come from the start to the middle cell. */
export const pruning: MakeAid = (session) => {
  const { board } = session.scene;
  const centre: Cell = [board.width >> 1, board.height >> 1];
  const neighbours = perMap(
    session,
    () => neighbourhood(session.editor.grid, session.activePane.spec, session.scene.start, centre)?.neighbours ?? [],
  );
  let picked = session.pointing.selected;
  let mode: "routes" | "walls" = "routes";
  session.point({ selected: undefined });
  const chosen = (): ReturnType<typeof neighbours>[number] | undefined =>
    neighbours().find(({ at }) => sameCell(at, picked));
  const change = (act: () => unknown): void => {
    act();
    session.point({});
  };
  const toggleWall = ([x, y]: Cell): void => {
    if (sameCell([x, y], centre)) return;
    session.paint([[y, x, x]], valueAt(session.scene.board, [x, y]) === WALL ? FLOOR : WALL);
    session.commit();
  };
  return {
    pick(cell) {
      if (mode === "walls") toggleWall(cell);
      else change(() => (picked = cell));
    },
    marks() {
      const { start } = session.scene;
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
      return html`${segments(aids.clicks, choicesOf(aids.modes), mode, (each) => change(() => (mode = each)))}
        <p role="status" class="roomy">${sentence}</p>
        <p class="note">${aids.pruningKey}</p>`;
    },
    advance(direction) {
      const free = neighbours().filter(({ role }) => role !== "blocked" && role !== "parent");
      const index = free.findIndex(({ at }) => sameCell(at, picked)) + direction;
      if (index < -1 || index >= free.length) return false;
      change(() => (picked = free[index]?.at));
      return true;
    },
  };
};

/** The start's scan to the east, a cell at a time. */
export const scan: MakeAid = (session) => {
  const looks = perMap(session, () =>
    glimpse(
      { ...session.scene, panes: [{ ...session.activePane.spec, algorithm: "jps" }] },
      1,
      ({ account }) => account?.looks ?? [],
    ),
  );
  let reached = 1;
  let latest: { isRight: boolean; reason: Reason } | undefined;
  const own = (): ReturnType<typeof looks>[number] | undefined =>
    looks().find(({ kind, direction }) => kind === "scan" && direction === EAST);
  const cells = (): Cell[] => lineBetween(session.scene.start, own()?.to ?? session.scene.start);
  const here = (): Cell => cells()[reached] ?? (cells().at(-1) as Cell);
  const isOver = (): boolean => reached >= cells().length;
  const answer = (stops: boolean): void => {
    const look = own();
    if (!look || isOver()) return;
    const isLast = reached === cells().length - 1;
    const reason = isLast ? whyItStops(session.scene, look, looks()) : whyItGoesOn(session.scene, look, here());
    latest = { isRight: stops === isLast, reason };
    reached++;
    session.point({});
  };
  const restart = (): void => {
    reached = 1;
    latest = undefined;
    session.point({});
  };
  return {
    marks: () => [
      mark("tile", "own", ...cells().slice(1, reached)),
      mark("arrow", "own", session.scene.start, here()),
      ...(isOver() ? (latest?.reason.marks ?? []) : []),
      mark("frame", "asked", here()),
    ],
    view(words) {
      const { aids } = words;
      const verdict =
        latest && `${latest.isRight ? words.exercise.right : words.exercise.wrong} ${latest.reason.say(words)}`;
      return html`<div class="row centred">
          <b>${aids.stopOrGo(xy(here()))}</b>
          <fieldset class="row" ?disabled=${isOver()}>${button(aids.stop, () => answer(true))} ${button(aids.go, () => answer(false))}</fieldset>
          ${button(aids.again, restart, "plain")}
        </div>
        <p role="status" class="roomy ${latest?.isRight ? "good" : "caution"}">${verdict}</p>`;
    },
    advance(direction) {
      const canMove = direction > 0 ? !isOver() : reached > 1;
      if (canMove && direction > 0) answer(reached === cells().length - 1);
      else if (canMove) restart();
      return canMove;
    },
  };
};

export const byte: MakeAid = (session) => ({
  view({ explain, aids }) {
    const { selected } = session.pointing;
    const directions = selected && session.activePane.inspect(selected).node?.directions;
    return html`${bits(explain.bits, directions)} ${directions === undefined ? html`<p class="note">${aids.pickPoint}</p>` : nothing}`;
  },
});
