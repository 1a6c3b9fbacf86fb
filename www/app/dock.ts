// The strip above the maps: the headline and a hint, or the reasons of the selected cell. It has
// one height whatever it says, so a selection never moves the maps.

import { html, type TemplateResult } from "lit";
import { selection } from "../element/selection.ts";
import { hasTerrain } from "../scene/board.ts";
import type { App } from "./app.ts";
import { latestGuess } from "./panels/prediction.ts";
import { sayTask, verdictOf } from "./verdict.ts";

/** The rows of the open list that a projector has room for. */
const PRESENTED_ROWS = 5;

function hintOf(app: App): string {
  const { text, figure } = app;
  const { tool, shape, onPick } = figure.ui;
  if (onPick)
    return `${(app.state.panel === "explain" ? undefined : latestGuess(app)?.say(text)) ?? ""} ${text.predict.ask}`;
  if ((tool === "draw" || tool === "terrain") && shape !== "brush") return text.shapeHints[shape];
  const hasJumps = tool === "draw" && figure.player.panes.some((pane) => pane.hasJumps && !pane.isWalk);
  return hasJumps ? `${text.hints.draw} ${text.hints.jump}` : text.hints[tool];
}

function headline(app: App): TemplateResult {
  const { text, figure } = app;
  const found = verdictOf(text, figure.player.panes, hasTerrain(figure.scene.board));
  if (!found) return html`<p class="headline"><b>${sayTask(text, figure.scene)}</b></p>`;
  const why = found.lesson && html`<a href="#learn/${found.lesson}">${text.verdict.why}</a>`;
  return html`<p class="headline verdict ${found.counts ? "long" : ""}"><b>${found.headline}</b> ${found.counts} ${why}</p>`;
}

function presented(app: App): unknown {
  const { figure, preferences } = app;
  const pane = figure.player.activePane;
  if (pane.ending || !pane.outcome) return headline(app);
  app.load("parts", () => import("../parts/index.ts"));
  return html`<path-panel bare kind="queue" rows=${PRESENTED_ROWS} theme=${preferences.scheme} .figure=${figure}></path-panel>`;
}

export function dock(app: App, showsOpenList: boolean): TemplateResult {
  // An open panel shows the selection, since on a small screen there is no dock beside it.
  const selected = app.state.panel ? undefined : selection(app.text, app.figure, true);
  const usual = (): unknown =>
    showsOpenList ? presented(app) : html`${headline(app)}<p class="hint">${hintOf(app)}</p>`;
  return html`<div class="dock" slot="dock">${selected ?? usual()}</div>`;
}
