// Two searches on one map, coloured by which of them has expanded each cell.

import type { EngineGrid, Raster } from "../engine/grid.ts";
import { LIMITS, MARK } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { type Layer, type Look, shows } from "../scene/look.ts";
import { isOverlaid, type Scene } from "../scene/scene.ts";
import { sayNames } from "../text/sentences.ts";
import type { CellCanvas } from "./cell-canvas.ts";
import { drawRaster } from "./ground.ts";
import type { LegendEntry } from "./legend.ts";
import { drawPath } from "./routes.ts";
import { MARKS, overlayColour, type Theme } from "./theme.ts";

/** The other layers would mix up the details of two searches. */
const KEPT_LAYERS: Layer[] = ["axes"];
/** With this palette, the engine paints each cell's value as red, and whether its node is closed as green. */
export const FACTS = Uint32Array.from(
  { length: (LIMITS.terrain + 1) * MARKS },
  (_, index) => Math.floor(index / MARKS) | (Number(index % 4 === MARK.closed) << 8),
);

/** The look that the layers go by. */
export function drawnLook(scene: Scene): Look {
  const { look = {} } = scene;
  return isOverlaid(scene)
    ? { ...look, show: KEPT_LAYERS.filter((layer) => shows(look, layer)), labels: "none" }
    : look;
}

/** Whether the pane has expanded the cell of each pixel. */
function expandedIn(canvas: CellCanvas, { run, outcome, traits }: Pane, raster: Raster): Uint8Array {
  const expanded = new Uint8Array(raster.width * raster.height);
  if (!run || !outcome) return expanded;
  const { data } = run.paint(raster, FACTS);
  for (let index = 0; index < expanded.length; index++) expanded[index] = data[4 * index + 1] as number;
  // In these searches, a node that has been expanded can be open all the same.
  const mayReopen = traits.revisit === "always" || traits.colouring === "frontiers";
  for (const [[x, y]] of mayReopen ? run.orderIn(canvas.area) : [])
    expanded[Math.floor((y - raster.top) / raster.step) * raster.width + Math.floor((x - raster.left) / raster.step)] =
      1;
  return expanded;
}

export function drawOverlaidCells(canvas: CellCanvas, grid: EngineGrid, panes: readonly Pane[]): void {
  const colours = Array.from({ length: 4 * (LIMITS.terrain + 1) }, (_, index) => [
    ...overlayColour(canvas.theme, index >> 2, index % 4),
    255,
  ]);
  drawRaster(canvas, (raster) => {
    const [first = [], second = []] = panes.map((pane) => expandedIn(canvas, pane, raster));
    const image = grid.paint(raster, FACTS);
    for (let index = 0; index < first.length; index++) {
      const place = 4 * (image.data[4 * index] as number) + (first[index] as number) + 2 * (second[index] as number);
      image.data.set(colours[place] as number[], 4 * index);
    }
    return image;
  });
}

/** The path that a pane has found, or the way that its unit has come. */
function wayOf(pane: Pane | undefined): Cell[] {
  if (pane?.walk) return pane.walk.places.slice(0, pane.walk.step + 1).map(({ at }) => at);
  return pane?.ending ? pane.path : [];
}

/** The second path is dashed, so that the first shows where the two run together. */
export function drawOverlaidPaths(canvas: CellCanvas, { look }: Scene, [first, second]: readonly Pane[]): void {
  if (!shows(look, "path")) return;
  drawPath(canvas, wayOf(first));
  const style = { width: canvas.width(0.1, 1.5, 3), round: false };
  canvas.polyline(wayOf(second), { ...style, stroke: canvas.theme.floor });
  canvas.polyline(wayOf(second), { ...style, stroke: canvas.theme.ink, dash: 3 * style.width });
}

export function overlayLegend(theme: Theme, { panes, look }: Scene): LegendEntry[] {
  const about =
    (kind: "only" | "path", index: number): LegendEntry["name"] =>
    (text) =>
      text.overlay[kind](sayNames(text, panes, true)[index] ?? "");
  const paths: LegendEntry[] = [
    { name: about("path", 0), shape: "line", stroke: theme.path },
    { name: about("path", 1), shape: "dashes", stroke: theme.ink },
  ];
  return [
    { name: about("only", 0), shape: "square", fill: theme.onlyFirst },
    { name: about("only", 1), shape: "square", fill: theme.onlySecond },
    { name: (text) => text.overlay.both, shape: "square", fill: theme.expandedByBoth },
    ...(shows(look, "path") ? paths : []),
  ];
}
