// A few lines of pseudocode, with the ones that have just run lit.

import { html, type TemplateResult } from "lit";
import type { Family, Look } from "../../engine/playback.ts";
import type { Pane } from "../../player/pane.ts";
import type { Words } from "../text/en.ts";

type Line = keyof Words["code"];

const PROGRAMS: Record<Family, { outer: Line[]; inner: Line[] }> = {
  steps: { outer: ["take", "goal", "neighbours"], inner: ["refuse", "skip", "open"] },
  queue: { outer: ["takeOldest", "goal", "neighbours"], inner: ["refuse", "skip", "open"] },
  rounds: { outer: ["drained", "takeOldest", "neighbours"], inner: ["refuse", "skip", "open"] },
  jumps: { outer: ["take", "goal", "directions"], inner: ["scan", "side", "skip", "open"] },
  sight: { outer: ["take", "goal", "neighbours"], inner: ["refuse", "sight", "skip", "open"] },
  network: { outer: ["take", "goal", "links"], inner: ["skip", "open"] },
};

function linesOf({ kind, verdict }: Look): Line[] {
  const first: Line[] =
    kind === "side-scan" ? ["side"] : kind === "scan" || kind === "lookup" || kind === "sight" ? [kind] : [];
  if (!verdict) return first.length > 0 ? first : ["refuse"];
  return [...first, ["added", "improved", "reopened"].includes(verdict) ? "open" : "skip"];
}

function litLines({ ending, progress, account }: Pane): Line[] {
  if (ending) return ["goal", "drained"];
  const latest = progress?.midExpansion ? account?.looks.at(-1) : undefined;
  return latest ? linesOf(latest) : ["take", "takeOldest"];
}

export function pseudocode(words: Words, pane: Pane): TemplateResult {
  const { outer, inner } = PROGRAMS[pane.character?.traits.family ?? "steps"];
  const body: Line[] = pane.spec.algorithm === "jps-plus" ? ["lookup", "skip", "open"] : inner;
  const lit = litLines(pane);
  const row = (line: Line): TemplateResult =>
    html`<li class=${body.includes(line) ? "inner" : "outer"} aria-current=${lit.includes(line) ? "step" : "false"}>${words.code[line]}</li>`;
  return html`<ol class="code">${[...outer, ...body].map(row)}</ol>`;
}
