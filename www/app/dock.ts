// The strip under the maps. It has one height whatever it says, so a selection never moves them.

import { html, nothing, type TemplateResult } from "lit";
import { selection } from "../element/selection.ts";
import { hasTerrain } from "../scene/board.ts";
import { openList } from "../ui/open-list.ts";
import type { App } from "./app.ts";
import { latestGuess } from "./panels/prediction.ts";
import { verdictOf } from "./verdict.ts";

/** The rows of the open list that a projector has room for. */
const PRESENTED_ROWS = 5;

function hintOf(app: App): string {
  const { text, figure } = app;
  const { tool, shape, onPick } = figure.ui;
  if (onPick)
    return `${(app.state.panel === "explain" ? undefined : latestGuess(app)?.say(text)) ?? ""} ${text.predict.ask}`;
  if ((tool === "draw" || tool === "terrain") && shape !== "brush") return text.shapeHints[shape];
  const hasJumps = tool === "draw" && figure.player.panes.some((pane) => pane.hasJumps);
  return hasJumps ? `${text.hints.draw} ${text.hints.jump}` : text.hints[tool];
}

function verdict(app: App): TemplateResult | undefined {
  const { text, figure } = app;
  const found = verdictOf(text, figure.player.panes, hasTerrain(figure.scene.board));
  if (!found) return undefined;
  const why = found.lesson && html`<a href="#learn/${found.lesson}">${text.verdict.why}</a>`;
  return html`<p class="verdict"><b>${found.headline}</b> ${found.counts} ${why}</p>`;
}

function presented(app: App): unknown {
  const pane = app.figure.player.activePane;
  if (pane.ending || !pane.outcome) return verdict(app);
  return openList(app.text, app.figure, pane, pane.openList(PRESENTED_ROWS));
}

export function dock(app: App, showsOpenList: boolean): TemplateResult {
  // An open panel shows the selection, since on a small screen there is no dock beside it.
  const selected = app.state.panel ? undefined : selection(app.text, app.figure, true);
  const usual = (): unknown =>
    showsOpenList ? presented(app) : html`${verdict(app) ?? nothing}<p class="hint">${hintOf(app)}</p>`;
  return html`<div class="dock" slot="dock">${selected ?? usual()}</div>`;
}
