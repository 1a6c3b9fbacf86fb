// The strip under the maps. It has one height whatever it says, so a selection never moves them.

import { html, nothing, type TemplateResult } from "lit";
import { selection } from "../element/selection.ts";
import { openList } from "../ui/open-list.ts";
import type { Shell } from "./shell.ts";
import { verdictOf } from "./verdict.ts";

/** The rows of the open list that a projector has room for. */
const PRESENTED_ROWS = 5;

export function hintOf({ text, session }: Shell): string {
  const { tool, shape, onGuess } = session.pointing;
  if (onGuess) return text.predict.ask;
  if ((tool === "draw" || tool === "terrain") && shape !== "brush") return text.shapeHints[shape];
  const hasJumps = tool === "draw" && session.player.panes.some((pane) => pane.hasJumps);
  return hasJumps ? `${text.hints.draw} ${text.hints.jump}` : text.hints[tool];
}

function verdict(shell: Shell): TemplateResult | undefined {
  const { text, session } = shell;
  const found = verdictOf(text, session.player.panes, session.editor.hasTerrain);
  if (!found) return undefined;
  const why = found.lesson && html`<a href="#learn/${found.lesson}">${text.verdict.why}</a>`;
  return html`<p class="verdict"><b>${found.headline}</b> ${found.counts} ${why}</p>`;
}

function presented(shell: Shell): unknown {
  const pane = shell.session.activePane;
  if (pane.ending || !pane.outcome) return verdict(shell);
  return openList(shell.text, shell.session, pane, pane.openList(PRESENTED_ROWS));
}

export function dock(shell: Shell, showsOpenList: boolean): TemplateResult {
  // An open panel shows the selection, since on a small screen there is no dock beside it.
  const selected = shell.state.panel ? undefined : selection(shell.text, shell.figure);
  const usual = (): unknown =>
    showsOpenList ? presented(shell) : html`${verdict(shell) ?? nothing}<p class="hint">${hintOf(shell)}</p>`;
  return html`<div class="dock" slot="dock">${selected ?? usual()}</div>`;
}
