// The small G, H and F beside the cell under the pointer.

import { html, type TemplateResult } from "lit";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { costFacts } from "../text/facts.ts";
import { xy } from "../text/format.ts";
import type { Point, Viewport } from "../view/camera.ts";
import { textWidth } from "../view/measure.ts";
import { cellsConcerned } from "../view/reasons.ts";
import type { Figure } from "./figure.ts";

const TYPE = 12;
const LINE = 16;
const PADDING = 7;
const GAP = 6;
/** Towards the side with the most room first. */
const SIDES = [
  [1, 0],
  [1, 1],
  [1, -1],
  [0, 1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [-1, -1],
] as const;

/** The nearest place inside the pane where it covers the fewest of `cells`, the first of which it is about. */
function placeOf(viewport: Viewport, [width, height]: Point, cells: Cell[]): Point {
  const { scale } = viewport;
  const centres = cells.map(([x, y]): Point => [viewport.left + (x + 0.5) * scale, viewport.top + (y + 0.5) * scale]);
  const [x, y] = centres[0] as Point;
  const reach = (side: number): number => (side + scale) / 2 + GAP;
  const within = (value: number, side: number, room: number): number =>
    Math.max(Math.min(value, room - side / 2), side / 2);
  const turn = x > viewport.width / 2 ? -1 : 1;
  const places = [0, 1, 2, 4].flatMap((away) =>
    SIDES.map(
      ([right, down]): Point => [
        within(x + turn * right * (reach(width) + away * scale), width, viewport.width),
        within(y + down * (reach(height) + away * scale), height, viewport.height),
      ],
    ),
  );
  const covered = ([left, top]: Point): number =>
    centres.reduce((sum, centre, index) => {
      const isUnder = Math.abs(centre[0] - left) < reach(width) - 1 && Math.abs(centre[1] - top) < reach(height) - 1;
      return sum + (isUnder ? (index === 0 ? cells.length : 1) : 0);
    }, 0);
  const [left, top] = places.reduce((best, place) => (covered(place) < covered(best) ? place : best));
  return [left - width / 2, top - height / 2];
}

export function tip({ session, camera, pointer }: Figure, pane: Pane): TemplateResult | undefined {
  const { hover, selected, cursor } = session.pointing;
  const cell = hover ?? cursor;
  const inspection = cell && !pointer.isPressed ? pane.inspect(cell) : undefined;
  const { viewport, weight } = camera;
  if (!cell || !inspection?.node) return undefined;
  const x = viewport.left + (cell[0] + 0.5) * viewport.scale;
  const y = viewport.top + (cell[1] + 0.5) * viewport.scale;
  if (
    x < -viewport.scale ||
    y < -viewport.scale ||
    x > viewport.width + viewport.scale ||
    y > viewport.height + viewport.scale
  )
    return undefined;
  const facts = costFacts(pane, inspection.node);
  const lines = [xy(cell), ...facts.map((fact) => fact.join("   "))];
  const widest = Math.max(...lines.map((line) => textWidth(line, TYPE, true)));
  const size: Point = [Math.ceil((widest + 2 * PADDING + 2) * weight), (lines.length * LINE + PADDING + 2) * weight];
  const concerned = [
    ...cellsConcerned(cell, inspection),
    ...(selected ? cellsConcerned(selected, pane.inspect(selected)) : []),
  ];
  const [left, top] = placeOf(viewport, size, concerned);
  const box = `left:${left}px;top:${top}px;width:${size[0]}px;height:${size[1]}px;padding:0 ${PADDING * weight}px`;
  return html`<div class="tip" .style=${`${box};font-size:${TYPE * weight}px;line-height:${LINE * weight}px`}>
    <b>${xy(cell)}</b>${facts.map(([name, value]) => html`<i>${name}</i><span>${value}</span>`)}
  </div>`;
}
