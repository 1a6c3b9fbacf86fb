// The small G, H and F beside the cell under the pointer.

import { html, type TemplateResult } from "lit";
import type { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import type { Point } from "../store/camera.ts";
import { costFacts } from "../text/facts.ts";
import { xy } from "../text/format.ts";
import { textWidth } from "../view/measure.ts";
import { obstacleAt, placeOf } from "../view/placing.ts";
import { cellsConcerned } from "../view/reasons.ts";

const TYPE = 12;
const LINE = 16;
const PADDING = 7;
const GAP = 6;

export function tip({ scene, ui, camera }: Figure, pane: Pane): TemplateResult | undefined {
  const selected = scene.look?.select;
  const cell = ui.hover ?? ui.cursor;
  const inspection = cell && !ui.isPressed ? pane.inspect(cell) : undefined;
  const { viewport } = camera;
  const { weight } = ui.screen;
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
  if (inspection.landmark !== undefined) facts.push(["◆", `${inspection.landmark + 1}`]);
  if (inspection.goal) facts.push(["⚑", xy(inspection.goal)]);
  const lines = [xy(cell), ...facts.map((fact) => fact.join("   "))];
  const widest = Math.max(...lines.map((line) => textWidth(line, TYPE, true)));
  const size: Point = [Math.ceil((widest + 2 * PADDING + 2) * weight), (lines.length * LINE + PADDING + 2) * weight];
  const concerned = [
    ...cellsConcerned(cell, inspection),
    ...(selected ? cellsConcerned(selected, pane.inspect(selected)) : []),
  ];
  const avoid = concerned.map((each) => obstacleAt(viewport, each));
  const [across, down] = placeOf(viewport, size, cell, GAP, avoid);
  const box = `left:${across - size[0] / 2}px;top:${down - size[1] / 2}px;width:${size[0]}px;height:${size[1]}px;padding:0 ${PADDING * weight}px`;
  return html`<div class="tip" .style=${`${box};font-size:${TYPE * weight}px;line-height:${LINE * weight}px`}>
    <b>${xy(cell)}</b>${facts.map(([name, value]) => html`<i>${name}</i><span>${value}</span>`)}
  </div>`;
}
