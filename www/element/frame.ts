// A figure's box: its caption, its panes and its legend, around what the element adds.

import { html, nothing, type TemplateResult } from "lit";
import { shows } from "../scene/look.ts";
import type { FigureText } from "../text/en.ts";
import { sayName } from "../text/sentences.ts";
import type { Point } from "../view/camera.ts";
import { cssVariables } from "../view/theme.ts";
import { bestColumns } from "./arrangement.ts";
import type { Figure } from "./figure.ts";
import { legend } from "./legend.ts";
import { paneView } from "./pane-view.ts";
import { selection } from "./selection.ts";

export interface Framing {
  language: string;
  title: string;
  /** For a figure whose height is given, so that its panes are arranged to suit. */
  room?: Point;
}

export function frame(
  text: FigureText,
  figure: Figure,
  { language, title, room }: Framing,
  foot: unknown,
): TemplateResult {
  const { session, isFull, isEditable, camera, arrangement, shownPanes, theme } = figure;
  const { panes } = session.scene;
  const [indent, slack] = figure.margins;
  const kinds = [
    isFull ? "full" : "framed",
    !isFull && !shows(session.pointing, "frame") && "bare",
    isEditable && "editable",
    camera.weight > 1 && "large",
    arrangement?.isBeside && "beside",
    arrangement?.isSplit && "split",
    arrangement?.isSolo && panes.length > 1 && "switched",
  ];
  const [across, down] = camera.margins;
  const [, , width, height] = camera.extent;
  const sizes = { slack, indent, "margin-across": across, "margin-down": down };
  const variables = Object.entries(sizes).map(([name, pixels]) => `--${name}:${pixels}px`);
  const [columns] = room ? bestColumns(room, { width, height }, panes.length) : [];
  const hasLegend = shows(session.pointing, "legend") && arrangement?.hasLegend !== false;
  return html`<div
    class="scope ${kinds.filter(Boolean).join(" ")}"
    lang=${language}
    role="group"
    aria-label=${title || panes.map((spec) => sayName(text, spec)).join(", ")}
    .style=${[cssVariables(theme), `--across:${width};--down:${height}`, ...variables].join(";")}
  >
    ${title && !isFull ? html`<p class="caption">${title}</p>` : nothing}
    <div class="panes of-${shownPanes.length}" .style=${columns ? `--columns:${columns}` : ""}>${shownPanes.map(([index, pane]) => paneView(text, figure, pane, index))}</div>
    ${isFull ? html`<slot name="dock"></slot>` : selection(text, figure)} ${hasLegend ? legend(text, figure) : nothing} ${foot}
  </div>`;
}
