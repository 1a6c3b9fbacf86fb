// A few lines of pseudocode, put together from an algorithm's traits, with the ones that have just run lit.

import { html, type TemplateResult } from "lit";
import type { ProbeReport, Traits } from "../../engine/run.ts";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import { isPointedAt, lights, moveAmongRows, tabIndexOfRow } from "../pointing.ts";
import type { PartWords } from "../words/en.ts";
import type { MakeAid } from "./aid.ts";

type Line = keyof PartWords["code"];

const TAKES = { "lowest-f": "take", "first-in-first-out": "takeOldest", stack: "takeTop" } as const;
const TAKING: Line[] = ["takeLowestG", ...Object.values(TAKES)];
const SKIPS = {
  never: "skipSeen",
  "while-open": "skipClosed",
  always: "skipUnlessCheaper",
  latest: "skipTaken",
} as const;

const PROBE_LINES: Record<ProbeReport["kind"], Line[]> = {
  step: [],
  link: [],
  scan: ["scan", "scanTerrain"],
  "side-scan": ["side", "sideVertical"],
  sight: ["sight"],
  lookup: ["lookup"],
};

export const opens = ({ effect }: ProbeReport): boolean =>
  effect === "added" || effect === "improved" || effect === "reopened" || effect === "moved";

/** The lines outside the loop over successors, and those inside it. */
export function programOf({ traits, spec, hasOnlyG, scansTerrain }: Pane): { outer: Line[]; inner: Line[] } {
  const { queue, stop, successors, revisit } = traits;
  const take = queue === "lowest-f" && hasOnlyG ? "takeLowestG" : TAKES[queue];
  const beginnings: Record<Traits["stop"], Line[]> = {
    "at-goal": ["drained", take, "goal"],
    "when-exhausted": ["drained", take],
    "at-bound": ["drainedSide", "bounded", "turn", take],
  };
  const loops: Record<Traits["successors"], [Line, ...Line[]]> = {
    neighbours: ["neighbours", "refuse"],
    scans: ["directions", scansTerrain ? "scanTerrain" : "scan", spec.diagonal === "never" ? "sideVertical" : "side"],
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
  const first: Line[] = PROBE_LINES[kind];
  if (!probe.effect) return first.length > 0 ? first : ["refuse"];
  return [...first, ...(opens(probe) ? (["open", "push"] as const) : Object.values(SKIPS))];
}

/** A step that plays slowly shows its three phases in turn: it takes a node, looks around, and opens nodes. */
function linesWhilePlaying(pane: Pane, probes: readonly ProbeReport[], stepShare: number): Line[] {
  const { outer, inner } = programOf(pane);
  const ran = inner.filter((line) => probes.some((probe) => linesOf(probe).includes(line)));
  const opening: Line[] = ran.filter((line) => line === "open" || line === "push");
  if (stepShare < 1 / 3) return TAKING;
  return stepShare < 2 / 3 || opening.length === 0
    ? [outer.at(-1) as Line, ...ran.filter((line) => !opening.includes(line))]
    : opening;
}

function litLines(pane: Pane, stepShare: number): Line[] {
  const { ending, progress, stepReport, traits, report } = pane;
  if (!stepReport || (ending && report?.fault)) return [];
  if (ending)
    return ending.found && traits.stop !== "when-exhausted" ? ["goal", "bounded"] : ["drained", "drainedSide"];
  const latest = progress?.isMidExpansion ? stepReport.probes.at(-1) : undefined;
  if (!latest) return stepShare < 1 ? linesWhilePlaying(pane, stepReport.probes, stepShare) : TAKING;
  return opens(latest) && pane.inspect(latest.to).otherNode ? [...linesOf(latest), "meet"] : linesOf(latest);
}

/** The cells that a line has worked on in the latest step. */
function cellsOf(pane: Pane, line: Line): Cell[] {
  const { stepReport } = pane;
  const { outer, inner } = programOf(pane);
  if (!stepReport) return [];
  if (!inner.includes(line) && line !== outer.at(-1))
    return line === "goal" || TAKING.includes(line) ? [stepReport.at] : [];
  const probes = stepReport.probes.filter((probe) => !inner.includes(line) || linesOf(probe).includes(line));
  return probes.map(({ to }) => to);
}

export const pseudocode: MakeAid = (figure) => ({
  view({ code }, { pane }) {
    const { outer, inner } = programOf(pane);
    const running = litLines(pane, figure.player.stepShare);
    const row = (line: Line, index: number): TemplateResult => {
      const cells = cellsOf(pane, line);
      return html`<li class="${inner.includes(line) ? "inner" : "outer"} ${isPointedAt(figure, cells) ? "lit" : ""}"
        aria-current=${running.includes(line) ? "step" : "false"} tabindex=${tabIndexOfRow(index)} ${lights(figure, cells)}>${code[line]}</li>`;
    };
    return html`<ol class="code" @keydown=${moveAmongRows}>${[...outer, ...inner].map(row)}</ol>`;
  },
});
