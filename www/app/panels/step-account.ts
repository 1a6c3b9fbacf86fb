// What the latest step did, look by look.

import { html, nothing, type TemplateResult } from "lit";
import type { Look } from "../../engine/run.ts";
import type { Pane } from "../../player/pane.ts";
import { sameCell } from "../../scene/scene.ts";
import { ARROWS, num, xy } from "../../text/format.ts";
import { keyOf, SAME_COST, sayBound, sayTake } from "../../text/sentences.ts";
import type { Shell } from "../shell.ts";
import { opens } from "./pseudocode.ts";

function lookRow({ text: { explain }, session }: Shell, look: Look): TemplateResult {
  const { kind, from, to, direction, end, blocker, effect, g = 0, known = 0 } = look;
  const sight = kind === "sight" && (blocker ? explain.hidden(xy(from), xy(blocker)) : explain.sees(xy(from)));
  const isCheaper = g < known * (1 - SAME_COST);
  const isRounding = effect === "improved" && !isCheaper;
  const result = isRounding ? explain.rounding(num(g)) : effect && explain.effects[effect](num(g), num(known));
  // Where the first way to a cell stands, a cheaper one is worth pointing out.
  const forgone = (effect === "closed" || effect === "seen") && isCheaper && explain.forgone(num(g), num(known));
  const outcome = [sight, end && explain.ends[end], result, forgone].filter(Boolean).join("; ");
  const isFruitful = opens(look);
  return html`<li class=${isFruitful ? "fruitful" : nothing} @pointerenter=${() => end !== "edge" && session.point({ hover: to })}>
    <span aria-hidden="true">${direction === undefined ? "·" : ARROWS[direction]}</span>
    <span>${sameCell(from, to) ? explain.noRoom : `${explain.kinds[kind]} ${xy(to)}`}: ${outcome}</span>
  </li>`;
}

export function stepAccount(shell: Shell, pane: Pane): TemplateResult {
  const { text, session } = shell;
  const { explain } = shell.text;
  const { account } = pane;
  const isBestFirst = pane.isBestFirst && !pane.report;
  const runnerUp = isBestFirst && !session.pointing.onGuess ? account?.runnerUp : undefined;
  const isGoal = pane.ending?.found && account?.looks.length === 0 && sameCell(account.at, session.scene.goal);
  return html`<p>${sayTake(text, pane)} ${isGoal ? explain.reachedGoal : runnerUp && explain.runnerUp(xy(runnerUp.at), ...keyOf(pane, runnerUp.node))}</p>
    <ul class="looks" @pointerleave=${() => session.point({ hover: undefined })}>${account?.looks.map((look) => lookRow(shell, look))}</ul>
    <p ?hidden=${!sayBound(text, pane)}>${sayBound(text, pane)}</p>
    ${account?.sideScans ? html`<p class="note">${explain.sideScans(num(account.sideScans))}</p>` : nothing}`;
}
