// What the latest step did, look by look.

import { html, nothing, type TemplateResult } from "lit";
import type { Look } from "../../engine/playback.ts";
import type { Pane } from "../../player/pane.ts";
import { sameCell } from "../../scene/scene.ts";
import { ARROWS, num, xy } from "../../text/format.ts";
import { keyOf, SAME_COST, sayTake } from "../../text/sentences.ts";
import type { Shell } from "../shell.ts";

function lookRow({ words: { explain }, session }: Shell, look: Look): TemplateResult {
  const { kind, from, to, direction, end, blocker, verdict, g = 0, known = 0 } = look;
  const sight = kind === "sight" && (blocker ? explain.hidden(xy(from), xy(blocker)) : explain.sees(xy(from)));
  const isCheaper = g < known * (1 - SAME_COST);
  const isRounding = verdict === "improved" && !isCheaper;
  const result = isRounding ? explain.rounding(num(g)) : verdict && explain.verdicts[verdict](num(g), num(known));
  // Where the first way to a cell stands, a cheaper one is worth pointing out.
  const forgone = (verdict === "closed" || verdict === "seen") && isCheaper && explain.forgone(num(g), num(known));
  const outcome = [sight, end && explain.ends[end], result, forgone].filter(Boolean).join("; ");
  const isFruitful = verdict === "added" || verdict === "improved" || verdict === "reopened";
  return html`<li class=${isFruitful ? "fruitful" : nothing} @pointerenter=${() => end !== "edge" && session.point({ hover: to })}>
    <span aria-hidden="true">${direction === undefined ? "·" : ARROWS[direction]}</span>
    <span>${sameCell(from, to) ? explain.noRoom : `${explain.kinds[kind]} ${xy(to)}`}: ${outcome}</span>
  </li>`;
}

export function stepAccount(shell: Shell, pane: Pane): TemplateResult {
  const [{ text, session }, { explain }, { account }] = [shell, shell.words, pane];
  const isBestFirst = !pane.isQueue && !pane.report;
  const runnerUp = isBestFirst && !session.pointing.onGuess ? account?.runnerUp : undefined;
  const isGoal = pane.ending?.found && account?.looks.length === 0 && sameCell(account.taken.at, session.scene.goal);
  return html`<p>${sayTake(text, pane)} ${isGoal ? explain.reachedGoal : runnerUp && explain.runnerUp(xy(runnerUp.at), ...keyOf(pane, runnerUp))}</p>
    <ul class="looks" @pointerleave=${() => session.point({ hover: undefined })}>${account?.looks.map((look) => lookRow(shell, look))}</ul>
    ${account?.sideScans ? html`<p class="note">${explain.sideScans(num(account.sideScans))}</p>` : nothing}`;
}
