// A few lines of pseudocode, put together from an algorithm's traits, with the ones that have just run lit.

import { html, type TemplateResult } from "lit";
import type { ProbeReport, Traits } from "../../engine/run.ts";
import type { Pane } from "../../player/pane.ts";
import type { AppText } from "../text/en.ts";

type Line = keyof AppText["code"];

const TAKES = { "lowest-f": "take", "first-in-first-out": "takeOldest", stack: "takeTop" } as const;
const SKIPS = {
  never: "skipSeen",
  "while-open": "skipClosed",
  always: "skipUnlessCheaper",
  latest: "skipTaken",
} as const;

export const opens = ({ effect }: ProbeReport): boolean =>
  effect === "added" || effect === "improved" || effect === "reopened" || effect === "moved";

/** The lines outside the loop over successors, and those inside it. */
export function programOf({ traits, spec, hasOnlyG }: Pane): { outer: Line[]; inner: Line[] } {
  const { queue, stop, successors, revisit } = traits;
  const take = queue === "lowest-f" && hasOnlyG ? "takeLowestG" : TAKES[queue];
  const beginnings: Record<Traits["stop"], Line[]> = {
    "at-goal": ["drained", take, "goal"],
    "when-exhausted": ["drained", take],
    "at-bound": ["drainedSide", "bounded", "turn", take],
  };
  const loops: Record<Traits["successors"], [Line, ...Line[]]> = {
    neighbours: ["neighbours", "refuse"],
    scans: ["directions", "scan", spec.diagonal === "never" ? "sideVertical" : "side"],
    lookups: ["directions", "lookup"],
    sight: ["neighbours", "refuse", "sight"],
    links: ["links"],
  };
  const [loop, ...probes] = loops[successors];
  const ending: Line[] = stop === "at-bound" ? ["open", "meet"] : [queue === "stack" ? "push" : "open"];
  return { outer: [...beginnings[stop], loop], inner: [...probes, SKIPS[revisit], ...ending] };
}

function linesOf(probe: ProbeReport): Line[] {
  const { kind } = probe;
  const first: Line[] =
    kind === "side-scan" ? ["side", "sideVertical"] : kind === "step" || kind === "link" ? [] : [kind];
  if (!probe.effect) return first.length > 0 ? first : ["refuse"];
  return [...first, ...(opens(probe) ? (["open", "push"] as const) : Object.values(SKIPS))];
}

function litLines(pane: Pane): Line[] {
  const { ending, progress, stepReport, traits, report } = pane;
  if (!stepReport || (ending && report?.fault)) return [];
  if (ending)
    return ending.found && traits.stop !== "when-exhausted" ? ["goal", "bounded"] : ["drained", "drainedSide"];
  const latest = progress?.isMidExpansion ? stepReport.probes.at(-1) : undefined;
  if (!latest) return ["takeLowestG", ...Object.values(TAKES)];
  return opens(latest) && pane.inspect(latest.to).otherNode ? [...linesOf(latest), "meet"] : linesOf(latest);
}

export function pseudocode(text: AppText, pane: Pane): TemplateResult {
  const { outer, inner } = programOf(pane);
  const lit = litLines(pane);
  const row = (line: Line): TemplateResult =>
    html`<li class=${inner.includes(line) ? "inner" : "outer"} aria-current=${lit.includes(line) ? "step" : "false"}>${text.code[line]}</li>`;
  return html`<ol class="code">${[...outer, ...inner].map(row)}</ol>`;
}
