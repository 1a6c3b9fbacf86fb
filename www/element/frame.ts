// A figure's box: its caption, its panes and its legend, around what the element adds.

import { html, nothing, type TemplateResult } from "lit";
import { shows } from "../scene/look.ts";
import { isOverlaid } from "../scene/scene.ts";
import type { Camera, Point } from "../store/camera.ts";
import { sayName } from "../text/sentences.ts";
import { cssVariables } from "../view/theme.ts";
import { legend } from "./legend.ts";
import { paneView } from "./pane-view.ts";
import { selection } from "./selection.ts";
import { bestColumns, type FigureView, listsNotes, shownPanes } from "./view.ts";

const WORDS_WIDTH = 440;

/** How far the words around a fitted map may move in towards it: from the left, and from above or below. */
function roomForWords({ viewport: { left, top, width, gutter }, isFitted }: Camera): Point {
  return isFitted && width > 0
    ? [Math.max(Math.min(left, (width - WORDS_WIDTH) / 2), 0), Math.max(top - gutter[1] - 4, 0)]
    : [0, 0];
}

/** `room` is the size of a figure that fills its box, so that its panes are arranged to suit. */
export function frame(view: FigureView, language: string, room: Point | undefined, foot: unknown): TemplateResult {
  const { figure, text, theme, layout } = view;
  const { camera, ui } = figure;
  const { panes, title, look, notes = [] } = figure.scene;
  const shown = shownPanes(figure, layout);
  const [indent, slack] = roomForWords(camera);
  const kinds = [
    layout ? "arranged" : "framed",
    !layout && !shows(look, "frame") && "bare",
    view.isEditable && "editable",
    ui.isPlaying && "playing",
    view.isZoomable && "zoomable",
    ui.screen.weight > 1 && "large",
    layout?.isBeside && "beside",
    layout?.isSplit && "split",
    layout?.isStacked && "stacked",
    isOverlaid(figure.scene) ? "overlaid" : layout?.isSolo && panes.length > 1 && "switched",
  ];
  const [across, down] = camera.margins;
  const [, , width, height] = camera.extent;
  const sizes = { slack, indent, "margin-across": across, "margin-down": down };
  const variables = Object.entries(sizes).map(([name, pixels]) => `--${name}:${pixels}px`);
  const columns = layout?.columns ?? (room && bestColumns(room, { width, height }, shown.length)[0]);
  const hasLegend = shows(look, "legend") && layout?.hasLegend !== false;
  // Picking a cell must not move anything. So its reasons have room of their own only if the author picked a cell.
  const place = figure.original.look?.select ? "kept" : room || shows(look, "status") ? "over-words" : "over-page";
  const reasonsAt = (here: typeof place): unknown =>
    !layout && here === place
      ? html`<div class="picked ${place}">${selection(text, figure, view.isEditable)}</div>`
      : nothing;
  return html`<div
    class="scope ${kinds.filter(Boolean).join(" ")}"
    lang=${language}
    role="group"
    aria-label=${title || panes.map((spec) => sayName(text, spec)).join(", ")}
    .style=${[cssVariables(theme), `--across:${width};--down:${height}`, ...variables].join(";")}
  >
    ${title && !layout ? html`<p class="caption">${title}</p>` : nothing}
    <slot name="dock"></slot>
    <div class="panes of-${shown.length}" .style=${columns ? `--columns:${columns}` : ""}>${shown.map(([index, pane]) => paneView(view, pane, index))}</div>
    ${listsNotes(figure) ? html`<ol class="notes" aria-hidden="true">${notes.map((note) => html`<li>${note.text}</li>`)}</ol>` : nothing}
    ${reasonsAt("kept")} ${hasLegend ? legend(view) : nothing} ${reasonsAt("over-words")} ${foot} ${reasonsAt("over-page")}
  </div>`;
}
