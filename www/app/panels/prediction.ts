// Predict: the exercise of the next node, on the map that is open. It stays on whichever panel is open.

import { html, type TemplateResult } from "lit";
import type { Cell } from "../../engine/types.ts";
import { judgeGuess, sayGuessRule } from "../../text/predicting.ts";
import { sayTake } from "../../text/sentences.ts";
import type { App } from "../app.ts";
import type { Prediction } from "../app-state.ts";
import type { AppText } from "../text/en.ts";

/** Judges a guess, and then takes the step, so that the user sees what happens. */
async function guess(app: App, cell: Cell): Promise<void> {
  const { player } = app.figure;
  const pane = player.activePane;
  if (!player.hasArrived || pane.ending) return;
  const [next] = pane.progress?.isMidExpansion ? [] : pane.openList(1);
  const judgement = next && judgeGuess(pane, cell, next);
  const isRight = judgement?.isRight ?? false;
  await player.seek(pane.stats.expanded + Number(judgement !== undefined), 0, false);
  const score = app.state.prediction;
  if (!score) return;
  const say = (text: AppText): string =>
    judgement ? `${judgement.say(text)} ${sayTake(text, pane)}` : text.predict.unfinished;
  const latest = { pane, touched: pane.touched, isRight, say };
  app.set({
    prediction: { right: score.right + Number(isRight), all: score.all + Number(judgement !== undefined), latest },
  });
}

/** A walk has no next node to guess. */
export function setPredicting(app: App, isWanted: boolean): void {
  const { figure } = app;
  const isOn = isWanted && !figure.scene.walk;
  const { player } = figure;
  app.set({ prediction: isOn ? { right: 0, all: 0 } : undefined });
  figure.dispatch({ type: "ui", changes: { onPick: isOn ? (cell) => guess(app, cell) : undefined } });
  if (!isOn) return;
  figure.dispatch({ type: "look", changes: { select: undefined } });
  player.seek(player.activePane.ending ? 1 : Math.max(player.step, 1));
}

export function latestGuess({ state, figure }: App): Prediction["latest"] {
  const pane = figure.player.activePane;
  const latest = state.prediction?.latest;
  return latest?.pane === pane && latest.touched === pane.touched ? latest : undefined;
}

export function predictionView(app: App, { right, all }: Prediction): TemplateResult {
  const { text } = app;
  const pane = app.figure.player.activePane;
  const latest = latestGuess(app);
  return html`<div class="callout">
    <p role="status" class=${latest?.isRight ? "good" : "caution"}>${latest?.say(text)}</p>
    <p>${pane.ending ? text.predict.over : text.predict.ask} <b>${all ? text.predict.score(right, all) : ""}</b></p>
    <p class="note">${sayGuessRule(text, pane)}</p>
  </div>`;
}
