// What the colours on show mean.

import { html, nothing, svg, type TemplateResult } from "lit";
import { legendOf } from "../view/layers.ts";
import { drawSwatch, type LegendEntry, SWATCH, sayEntry } from "../view/legend.ts";
import { pathData } from "../view/pen.ts";
import { type FigureView, shownPanes } from "./view.ts";

function swatch(entry: LegendEntry): TemplateResult {
  let path: unknown;
  drawSwatch(
    {
      shape: ({ fill, stroke, width }, trace) => {
        path = svg`<path d=${pathData(trace)} fill=${fill ?? "none"} stroke=${stroke ?? nothing} stroke-width=${width ?? nothing} />`;
      },
    },
    entry,
    0,
    0,
  );
  return html`<svg viewBox="0 0 ${SWATCH} ${SWATCH}" aria-hidden="true">${path}</svg>`;
}

/** An unseen copy with every entry keeps the room, so that the map stays put as entries come and go. */
export function legend({
  figure,
  text,
  theme,
  layout,
}: Pick<FigureView, "figure" | "text" | "theme" | "layout">): TemplateResult {
  const panes = shownPanes(figure, layout).map(([, pane]) => pane);
  const shown = { theme, scene: figure.scene, panes, scale: figure.camera.viewport.scale };
  // The size of a cell depends on this room, so the room must not depend on the size of a cell.
  const most = legendOf({ ...shown, scale: Infinity, isWholeRun: true });
  return html`<div class="legend">
    <ul aria-label=${text.legend.title}>${legendOf(shown).map((entry) => html`<li>${swatch(entry)}${sayEntry(text, entry)}</li>`)}</ul>
    <div class="room" aria-hidden="true">${most.map((entry) => html`<span data-text=${sayEntry(text, entry)}></span>`)}</div>
  </div>`;
}
