// Why the selected cell is what it is, or else what the latest step did, probe by probe.

import { html, nothing, type TemplateResult } from "lit";
import { cellReason } from "../../element/selection.ts";
import type { ProbeReport } from "../../engine/run.ts";
import type { Figure } from "../../player/figure.ts";
import type { Pane } from "../../player/pane.ts";
import { hasTerrain, sameCell } from "../../scene/board.ts";
import { ARROWS, num, xy } from "../../text/format.ts";
import { keyOf, SAME_COST, sayBound, sayStatus, sayTake } from "../../text/sentences.ts";
import { isPointedAt, lights, moveAmongRows, tabIndexOfRow } from "../pointing.ts";
import type { PartWords } from "../words/en.ts";
import type { MakeAid } from "./aid.ts";
import { opens } from "./pseudocode.ts";

function probeRow({ explain }: PartWords, figure: Figure, probe: ProbeReport, index: number): TemplateResult {
  const { kind, from, to, direction, end, blocker, effect, g = 0, known = 0 } = probe;
  const sight = kind === "sight" && (blocker ? explain.hidden(xy(from), xy(blocker)) : explain.sees(xy(from)));
  const isCheaper = g < known * (1 - SAME_COST);
  const isRounding = effect === "improved" && !isCheaper;
  const result = isRounding ? explain.rounding(num(g)) : effect && explain.effects[effect](num(g), num(known));
  // Where the first way to a cell stands, a cheaper one is worth pointing out.
  const forgone = (effect === "closed" || effect === "seen") && isCheaper && explain.forgone(num(g), num(known));
  const outcome = [sight, end && explain.ends[end], result, forgone].filter(Boolean).join("; ");
  const isFruitful = opens(probe);
  return html`<li class="${isFruitful ? "fruitful" : ""} ${isPointedAt(figure, [to]) ? "lit" : ""}" tabindex=${tabIndexOfRow(index)} ${lights(figure, [to])}>
    <span aria-hidden="true">${direction === undefined ? "·" : ARROWS[direction]}</span>
    <span>${sameCell(from, to) ? explain.noRoom : `${explain.kinds[kind]} ${xy(to)}`}: ${outcome}</span>
  </li>`;
}

function stepReportView(text: PartWords, figure: Figure, pane: Pane): TemplateResult {
  const { explain } = text;
  const { stepReport } = pane;
  const isBestFirst = pane.isBestFirst && !pane.report;
  const runnerUp = isBestFirst && !figure.ui.onPick ? stepReport?.runnerUp : undefined;
  const isGoal =
    pane.ending?.found &&
    stepReport?.probes.length === 0 &&
    !pane.traits.isFlowField &&
    sameCell(stepReport.at, pane.path.at(-1));
  return html`<p>${sayTake(text, pane)} ${isGoal ? explain[pane.nearest ? "reachedNearest" : "reachedGoal"] : runnerUp && explain.runnerUp(xy(runnerUp.at), ...keyOf(pane, runnerUp.node))}</p>
    <ul class="probes" @keydown=${moveAmongRows}>${stepReport?.probes.map((probe, index) => probeRow(text, figure, probe, index))}</ul>
    <p ?hidden=${!sayBound(text, pane)}>${sayBound(text, pane)}</p>
    ${stepReport?.sideScans ? html`<p class="note">${explain.sideScans(num(stepReport.sideScans))}</p>` : nothing}
    ${pane.ending && !pane.isWalk ? html`<p>${sayStatus(text, pane, hasTerrain(figure.scene.board))}</p>` : nothing}`;
}

export const reason: MakeAid = (figure) => ({
  view(words, { pane, ignoresSelection }) {
    const selected = ignoresSelection ? undefined : figure.scene.look?.select;
    return selected ? cellReason(words, figure, pane, selected) : stepReportView(words, figure, pane);
  },
});
