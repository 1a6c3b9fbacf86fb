// The card beside a cell: its G, H and F, its parent and its directions.

import { html, nothing, type TemplateResult } from "lit";
import type { Inspection } from "../engine/playback.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import type { Text } from "../text/en.ts";
import { ARROWS, arrowsOf, hex, num, xy } from "../text/format.ts";
import { sayCell, weighted } from "../text/sentences.ts";
import type { Viewport } from "../view/camera.ts";
import type { Figure } from "./figure.ts";

const GAP = 10;
const NARROWEST = 170;
const ROOMY_PANE = 380;
/** How far a card may reach over the lines of text above and below the map. */
const OVERHANG = 40;
/** The direction at each place of a three by three compass. */
export const COMPASS = [7, 0, 1, 6, undefined, 2, 5, 4, 3];

export function nodeFacts(text: Text, pane: Pane, { node, jumpDistances }: Inspection): TemplateResult {
  const [ofG = 1, ofH = 1] = pane.character?.weights ?? [];
  const term = (weight: number, value: number): string =>
    weight === 1 ? num(value) : `${weighted(weight, value)} = ${num(weight * value)}`;
  // Each is rounded on its own, so the printed G and H may miss the printed F by a last digit.
  const printed = (value: number): number => Number(num(value).replaceAll(",", ""));
  const addsUp = !node || Math.abs(printed(ofG * node.g) + printed(ofH * node.h) - printed(node.f)) < 1e-6;
  const distance = (direction?: number): TemplateResult =>
    html`<span>${direction === undefined ? "" : `${ARROWS[direction]}${jumpDistances?.[direction]}`}</span>`;
  const fact = (name: string, value: unknown, style = ""): TemplateResult =>
    html`<div><dt>${name}</dt><dd class=${style}>${value}</dd></div>`;
  return html`<dl class="facts">
    ${node ? [fact("G", term(ofG, node.g)), fact("H", term(ofH, node.h)), fact("F", html`${addsUp ? "" : "≈ "}<b>${num(node.f)}</b>`)] : nothing}
    ${node?.parent ? fact(text.cell.parent, xy(node.parent)) : nothing}
    ${node?.directions ? fact(text.cell.directions, `${hex(node.directions)} ${arrowsOf(node.directions)}`) : nothing}
    ${jumpDistances ? fact(text.cell.jumpDistances, COMPASS.map(distance), "compass") : nothing}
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

/** It stands clear of the cell's neighbours, where the wall and the forced neighbour are marked. */
function beside({ scale, width, height }: Viewport, x: number, y: number): string {
  const [clearance, isLeft] = [Math.min(scale * 1.5, 48) + GAP, x > width / 2];
  const room = Math.max((isLeft ? x : width - x) - clearance, NARROWEST);
  const across = `${isLeft ? "right" : "left"}:${Math.max(width - room, 0)}px;max-width:min(${room}px,18em)`;
  return `${across};top:${y}px;translate:0 ${(-100 * y) / height}%`;
}

/** A narrow pane has no room beside the marks that explain a cell, so the card takes the larger side of their rows. */
function aboveOrBelow({ top, scale, height }: Viewport, cell: Cell, { forced }: Inspection): string {
  const rows = [cell, ...forced.flatMap(({ wall, neighbour }) => [wall, neighbour])].map(([, y]) => y);
  const [above, below] = [top + Math.min(...rows) * scale - GAP, top + (Math.max(...rows) + 1) * scale + GAP];
  return above > height - below
    ? `top:${above}px;translate:0 max(-100%,${-above - OVERHANG}px)`
    : `top:${below}px;translate:0 min(0px,${height + OVERHANG - below}px - 100%)`;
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
  const isFlat = selected && width < ROOMY_PANE;
  const place = isFlat ? aboveOrBelow(camera.viewport, cell, inspection) : beside(camera.viewport, x, y);
  const reason = selected && sayCell(text, session.scene, pane, cell, inspection);
  return html`<div class="card ${isFlat ? "flat" : ""}" .style=${place}>
    <b>${xy(cell)}</b> ${inspection.node ? text.cell[inspection.node.state] : ""}
    ${hasFacts ? nodeFacts(text, pane, inspection) : nothing} ${reason ? html`<p>${reason}</p>` : nothing}
  </div>`;
}
