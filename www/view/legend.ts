// What the colours mean. The page and the exported pictures list the same entries.

import { cellsOf } from "../engine/flat.ts";
import type { Traits } from "../engine/run.ts";
import type { Pane } from "../player/pane.ts";
import { type Layer, type Look, labelsOf, shows } from "../scene/look.ts";
import type { FigureText } from "../text/en.ts";
import type { Pen } from "./pen.ts";
import { ZOOM } from "./sheet.ts";
import type { Theme } from "./theme.ts";

export interface LegendEntry {
  name: Exclude<keyof FigureText["legend"], "title">;
  shape: "square" | "disc" | "diamond" | "arrow" | "cross" | "line" | "dashes";
  fill?: string;
  stroke?: string;
}

export interface Shown {
  panes: readonly Pane[];
  look: Look;
  hasTerrain: boolean;
  /** The side of a cell. Details show only close up. */
  scale: number;
  /** Lists what any step of the run draws, rather than this one. */
  isWholeRun?: boolean;
}

export function legendOf(theme: Theme, { panes, look, hasTerrain, scale, isWholeRun }: Shown): LegendEntry[] {
  const has = (layer: Layer): boolean => shows(look, layer);
  const searches = panes.filter((pane) => pane.run);
  const colours = (...kinds: Traits["colouring"][]): boolean =>
    searches.some(({ traits }) => kinds.includes(traits.colouring));
  const hasJumps = searches.some((pane) => pane.hasJumps);
  const isRunning = has("next") && searches.some((pane) => isWholeRun || !pane.ending);
  const ended = searches.filter((pane) => (isWholeRun && !pane.isFlood) || pane.ending?.found);
  const reports = searches.flatMap((pane) => pane.report ?? []);
  const checksPath = reports.some(({ kind }) => kind === "path");
  const labels = labelsOf(look);
  const hasDiscs = scale >= ZOOM.nodes && (labels === "none" || (labels === "auto" && scale < ZOOM.numbers));
  const hasScans = hasJumps && has("scans");
  const isTinted = has("closed") && !has("field");
  const [scan] = theme.scans;
  const openShape = hasDiscs && searches.every((pane) => pane.hasJumps) ? "disc" : "square";
  const entries: (LegendEntry | false)[] = [
    has("field") && { name: "field", shape: "square", fill: theme.far },
    has("open") && searches.length > 0 && { name: "open", shape: openShape, fill: theme.open, stroke: theme.openEdge },
    isTinted && colours("plain", "frontiers") && { name: "closed", shape: "square", fill: theme.closed },
    has("open") &&
      colours("frontiers") && { name: "openFromGoal", shape: "square", fill: theme.open, stroke: theme.goal },
    isTinted && colours("frontiers") && { name: "fromGoal", shape: "square", fill: theme.fromGoal },
    isTinted && colours("frontiers") && { name: "fromBoth", shape: "square", fill: theme.fromBoth },
    isTinted && colours("rounds") && { name: "round", shape: "square", fill: `${scan}61` },
    has("parents") && scale >= ZOOM.arrows && { name: "parent", shape: "arrow", fill: theme.arrow },
    hasJumps && has("closed") && { name: "jumpPoint", shape: hasDiscs ? "disc" : "square", fill: scan },
    hasScans && { name: "scan", shape: "line", stroke: scan },
    hasScans && scale >= ZOOM.nodes && { name: "fruitless", shape: "dashes", stroke: scan },
    hasJumps &&
      (has("forced") || has("closed") || Boolean(look.select)) && {
        name: "forced",
        shape: "diamond",
        fill: theme.focus,
      },
    searches.some((pane) => pane.hasLinks) && { name: "waypoint", shape: "disc", fill: theme.floor, stroke: theme.ink },
    searches.some(({ traits }) => traits.heuristic === "landmarks") && {
      name: "landmark",
      shape: "diamond",
      fill: theme.ink,
    },
    hasTerrain && !has("field") && { name: "terrain", shape: "square", fill: `${theme.terrain}70` },
    isRunning && { name: "current", shape: "square", stroke: theme.ink },
    isRunning && { name: "next", shape: "square", stroke: theme.focus },
    has("path") && ended.length > 0 && { name: checksPath ? "shortest" : "path", shape: "line", stroke: theme.path },
    has("smoothed") &&
      ended.some((pane) => pane.isSmoothed) && { name: "smoothed", shape: "line", stroke: theme.smoothed },
    checksPath && { name: "yours", shape: "line", stroke: theme.accent },
    reports.some(({ fault }) => fault) && { name: "fault", shape: "cross", stroke: theme.danger },
    reports.some(({ fault }) => fault?.other) && { name: "involved", shape: "disc", stroke: theme.focus },
  ];
  return entries.filter((entry) => entry !== false);
}

/** The side of a swatch. */
export const SWATCH = 16;

/** Each stroke is its corners, as x and y in turn. */
const STROKES: Record<LegendEntry["shape"], number[][]> = {
  square: [],
  disc: [],
  diamond: [[8, 2, 14, 8, 8, 14, 2, 8]],
  arrow: [[2, 8, 13, 3.5, 10.5, 8, 13, 12.5]],
  cross: [
    [3, 3, 13, 13],
    [3, 13, 13, 3],
  ],
  line: [[0, 8, 16, 8]],
  dashes: [
    [0, 8, 4, 8],
    [6, 8, 10, 8],
    [12, 8, 16, 8],
  ],
};

/** From its top left corner. */
export function drawSwatch(pen: Pick<Pen, "shape">, { shape, fill, stroke }: LegendEntry, x: number, y: number): void {
  pen.shape({ fill, stroke, width: shape === "line" ? 3.5 : 2 }, (outline) => {
    if (shape === "square") outline.rect(x + 2.5, y + 2.5, 11, 11);
    if (shape === "disc") outline.circle(x + 8, y + 8, 5.5);
    for (const corners of STROKES[shape]) {
      for (const [index, [right, down]] of cellsOf(corners).entries())
        outline[index === 0 ? "moveTo" : "lineTo"](x + right, y + down);
    }
  });
}
