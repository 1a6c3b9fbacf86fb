// Which line of an example program does what the search has just done.

import type { Pane } from "../../player/pane.ts";

/** Each finds one line in the program of every language. */
export const LINES = {
  begin: /^heap = |^const open = |open\.push\(\{octile\(start/,
  take: /heappop|\.reduce\(|open\.top\(/,
  goal: /if .*(cell == goal|isGoal\(\.\.\.node)/,
  refuse: /(if|filter).*can_?step/i,
  skip: /^\s+if .*closed.*(cost| g <)/,
  open: /heappush|open\.set\(|open\.push\(\{cost/,
  scan: /while.*can_?step/i,
  side: /may_?turn =/i,
};

function momentOf({ stepReport, progress, ending }: Pane): keyof typeof LINES {
  const probe = progress?.isMidExpansion ? stepReport?.probes.at(-1) : undefined;
  if (!stepReport) return "begin";
  if (ending?.found) return "goal";
  // The last probe of an expansion ends it.
  const latest = probe ?? (progress?.isMidExpansion ? undefined : stepReport.probes.at(-1));
  if (!latest) return "take";
  if (latest.kind === "side-scan") return "side";
  if (!latest.effect) return latest.kind === "scan" ? "scan" : "refuse";
  return ["added", "improved", "reopened"].includes(latest.effect) ? "open" : "skip";
}

export function runningLine(lines: readonly string[], pane: Pane): number {
  const pattern = LINES[momentOf(pane)];
  return lines.findIndex((line) => pattern.test(line));
}
