// What the colours mean. The page and the exported pictures list the same entries.

import type { Family } from "../engine/playback.ts";
import type { Pane } from "../player/pane.ts";
import type { Text } from "../text/en.ts";
import type { Theme } from "./theme.ts";

export interface LegendEntry {
  name: Exclude<keyof Text["legend"], "title">;
  shape: "square" | "disc" | "line" | "dashes";
  fill?: string;
  stroke?: string;
}

export function legendOf(theme: Theme, panes: readonly Pane[], hasTerrain: boolean): LegendEntry[] {
  const uses = (...families: Family[]): boolean =>
    panes.some((pane) => families.includes(pane.character?.traits.family ?? "steps"));
  const [scan, checksPath] = [theme.scans[0], panes.some((pane) => pane.report?.kind === "path")];
  const entries: (LegendEntry | false)[] = [
    { name: "open", shape: "square", fill: theme.open, stroke: theme.openEdge },
    uses("steps", "sight") && { name: "closed", shape: "square", fill: theme.closed },
    panes.some((pane) => pane.isQueue) && { name: "round", shape: "square", fill: `${scan}61` },
    { name: "next", shape: "square", stroke: theme.focus },
    uses("jumps") && { name: "jumpPoint", shape: "disc", fill: scan },
    uses("jumps") && { name: "scan", shape: "line", stroke: scan },
    uses("jumps") && { name: "fruitless", shape: "dashes", stroke: scan },
    uses("network") && { name: "waypoint", shape: "disc", fill: theme.floor, stroke: theme.ink },
    hasTerrain && { name: "terrain", shape: "square", fill: `${theme.terrain}70` },
    { name: checksPath ? "shortest" : "path", shape: "line", stroke: theme.path },
    checksPath && { name: "yours", shape: "line", stroke: theme.accent },
    panes.some((pane) => pane.isSmoothed) && { name: "smoothed", shape: "line", stroke: theme.smoothed },
  ];
  return entries.filter((entry) => entry !== false);
}
