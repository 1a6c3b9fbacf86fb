// A few lines of pseudocode, with the ones that have just run lit.

import { html, type TemplateResult } from "lit";
import type { Family, Look } from "../../engine/playback.ts";
import type { Pane } from "../../player/pane.ts";
import type { Words } from "../text/en.ts";

type Line = keyof Words["code"];

const SKIPS = { never: "skipSeen", "while-open": "skipClosed", always: "skipDearer" } as const;

/** The lines outside the loop over successors, and those inside it. */
export function programOf({ character, spec, isQueue, hasOnlyG }: Pane): { outer: Line[]; inner: Line[] } {
  const family = character?.traits.family ?? "steps";
  const take = isQueue ? "takeOldest" : hasOnlyG ? "takeLowestG" : "take";
  const loop = family === "jumps" ? "directions" : family === "network" ? "links" : "neighbours";
  const side = spec.diagonal === "never" ? "sideVertical" : "side";
  const looks: Record<Family, Line[]> = {
    steps: ["refuse"],
    queue: ["refuse"],
    rounds: ["refuse"],
    jumps: spec.algorithm === "jps-plus" ? ["lookup"] : ["scan", side],
    sight: ["refuse", "sight"],
    network: [],
  };
  return {
    outer: family === "rounds" ? ["drained", take, loop] : ["drained", take, "goal", loop],
    inner: [...looks[family], SKIPS[character?.revisit ?? "while-open"], "open"],
  };
}

function linesOf({ kind, verdict }: Look): Line[] {
  const first: Line[] =
    kind === "side-scan"
      ? ["side", "sideVertical"]
      : kind === "scan" || kind === "lookup" || kind === "sight"
        ? [kind]
        : [];
  if (!verdict) return first.length > 0 ? first : ["refuse"];
  return [
    ...first,
    ...(["added", "improved", "reopened"].includes(verdict) ? (["open"] as const) : Object.values(SKIPS)),
  ];
}

function litLines({ ending, progress, account, character, report }: Pane): Line[] {
  if (!account || (ending && report?.fault)) return [];
  if (ending) return [ending.found && character?.traits.family !== "rounds" ? "goal" : "drained"];
  const latest = progress?.midExpansion ? account.looks.at(-1) : undefined;
  return latest ? linesOf(latest) : ["take", "takeLowestG", "takeOldest"];
}

export function pseudocode(words: Words, pane: Pane): TemplateResult {
  const { outer, inner } = programOf(pane);
  const lit = litLines(pane);
  const row = (line: Line): TemplateResult =>
    html`<li class=${inner.includes(line) ? "inner" : "outer"} aria-current=${lit.includes(line) ? "step" : "false"}>${words.code[line]}</li>`;
  return html`<ol class="code">${[...outer, ...inner].map(row)}</ol>`;
}
