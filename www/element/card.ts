// The card beside a cell: its G, H and F, its parent and its directions.

import { html, nothing, type TemplateResult } from "lit";
import type { Inspection } from "../engine/playback.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import type { Text } from "../text/en.ts";
import { ARROWS, arrowsOf, hex, num, xy } from "../text/format.ts";
import { sayCell, weighted } from "../text/sentences.ts";
import type { Figure } from "./figure.ts";

const GAP = 10;
const NARROWEST = 170;
/** The direction at each place of a three by three compass. */
export const COMPASS = [7, 0, 1, 6, undefined, 2, 5, 4, 3];

export function nodeFacts(text: Text, pane: Pane, { node, jumpDistances }: Inspection): TemplateResult {
  const [ofG = 1, ofH = 1] = pane.character?.weights ?? [];
  const term = (weight: number, value: number): string =>
    weight === 1 ? num(value) : `${weighted(weight, value)} = ${num(weight * value)}`;
  const distance = (direction?: number): TemplateResult =>
    html`<span>${direction === undefined ? "" : `${ARROWS[direction]}${jumpDistances?.[direction]}`}</span>`;
  return html`<dl class="facts">
    ${node ? html`<dt>G</dt><dd>${term(ofG, node.g)}</dd><dt>H</dt><dd>${term(ofH, node.h)}</dd><dt>F</dt><dd><b>${num(node.f)}</b></dd>` : nothing}
    ${node?.parent ? html`<dt>${text.cell.parent}</dt><dd>${xy(node.parent)}</dd>` : nothing}
    ${node?.directions ? html`<dt>${text.cell.directions}</dt><dd>${hex(node.directions)} ${arrowsOf(node.directions)}</dd>` : nothing}
    ${jumpDistances ? html`<dt>${text.cell.jumpDistances}</dt><dd class="compass">${COMPASS.map(distance)}</dd>` : nothing}
  </dl>`;
}

/** What a screen reader hears of a cell. */
export function speakCell(text: Text, { session }: Figure, cell: Cell): string {
  const pane = session.activePane;
  const inspection = pane.inspect(cell);
  const { node } = inspection;
  const values = node ? `${text.cell[node.state]}, G ${num(node.g)}, H ${num(node.h)}, F ${num(node.f)}.` : "";
  return `${xy(cell)} ${values} ${sayCell(text, session.scene, pane, cell, inspection)}`;
}

export function card(text: Text, figure: Figure, pane: Pane): TemplateResult | undefined {
  const { session, camera, pointer } = figure;
  const { hover, selected, cursor } = session.pointing;
  const cell = selected ?? hover ?? cursor;
  // A selection stays, so its card must not cover more than it has to.
  if (!cell || pointer.isPressed || (selected && (figure.hasPanel || pane !== session.activePane))) return undefined;
  const inspection = pane.inspect(cell);
  const hasFacts = inspection.node || inspection.jumpDistances;
  const { left, top, scale, width, height } = camera.viewport;
  const [x, y] = [left + (cell[0] + 0.5) * scale, top + (cell[1] + 0.5) * scale];
  if ((!hasFacts && !selected) || x < 0 || y < 0 || x > width || y > height) return undefined;
  // It stands clear of the cell's neighbours, where the wall and the forced neighbour are marked.
  const [clearance, isLeft] = [Math.min(scale * 1.5, 48) + GAP, x > width / 2];
  const room = Math.max((isLeft ? x : width - x) - clearance, NARROWEST);
  const across = `${isLeft ? "right" : "left"}:${Math.max(width - room, 0)}px;max-width:min(${room}px,18em)`;
  const reason = selected && sayCell(text, session.scene, pane, cell, inspection);
  return html`<div class="card" .style=${`${across};top:${y}px;translate:0 ${(-100 * y) / height}%`}>
    <b>${xy(cell)}</b> ${inspection.node ? text.cell[inspection.node.state] : ""}
    ${hasFacts ? nodeFacts(text, pane, inspection) : nothing} ${reason ? html`<p>${reason}</p>` : nothing}
  </div>`;
}
