// What the latest step did, probe by probe.

import { html, nothing, type TemplateResult } from "lit";
import type { ProbeReport } from "../../engine/run.ts";
import type { Pane } from "../../player/pane.ts";
import { sameCell } from "../../scene/board.ts";
import { ARROWS, num, xy } from "../../text/format.ts";
import { keyOf, SAME_COST, sayBound, sayTake } from "../../text/sentences.ts";
import type { App } from "../app.ts";
import { opens } from "./pseudocode.ts";

function probeRow({ text: { explain }, figure }: App, probe: ProbeReport): TemplateResult {
  const { kind, from, to, direction, end, blocker, effect, g = 0, known = 0 } = probe;
  const sight = kind === "sight" && (blocker ? explain.hidden(xy(from), xy(blocker)) : explain.sees(xy(from)));
  const isCheaper = g < known * (1 - SAME_COST);
  const isRounding = effect === "improved" && !isCheaper;
  const result = isRounding ? explain.rounding(num(g)) : effect && explain.effects[effect](num(g), num(known));
  // Where the first way to a cell stands, a cheaper one is worth ui out.
  const forgone = (effect === "closed" || effect === "seen") && isCheaper && explain.forgone(num(g), num(known));
  const outcome = [sight, end && explain.ends[end], result, forgone].filter(Boolean).join("; ");
  const isFruitful = opens(probe);
  return html`<li class=${isFruitful ? "fruitful" : nothing} @pointerenter=${() => end !== "edge" && figure.dispatch({ type: "ui", changes: { hover: to } })}>
    <span aria-hidden="true">${direction === undefined ? "·" : ARROWS[direction]}</span>
    <span>${sameCell(from, to) ? explain.noRoom : `${explain.kinds[kind]} ${xy(to)}`}: ${outcome}</span>
  </li>`;
}

export function stepReportView(app: App, pane: Pane): TemplateResult {
  const { text, figure } = app;
  const { explain } = app.text;
  const { stepReport } = pane;
  const isBestFirst = pane.isBestFirst && !pane.report;
  const runnerUp = isBestFirst && !figure.ui.onPick ? stepReport?.runnerUp : undefined;
  const isGoal = pane.ending?.found && stepReport?.probes.length === 0 && sameCell(stepReport.at, figure.scene.goal);
  return html`<p>${sayTake(text, pane)} ${isGoal ? explain.reachedGoal : runnerUp && explain.runnerUp(xy(runnerUp.at), ...keyOf(pane, runnerUp.node))}</p>
    <ul class="probes" @pointerleave=${() => figure.dispatch({ type: "ui", changes: { hover: undefined } })}>${stepReport?.probes.map((probe) => probeRow(app, probe))}</ul>
    <p ?hidden=${!sayBound(text, pane)}>${sayBound(text, pane)}</p>
    ${stepReport?.sideScans ? html`<p class="note">${explain.sideScans(num(stepReport.sideScans))}</p>` : nothing}`;
}
