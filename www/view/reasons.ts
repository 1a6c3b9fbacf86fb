// What explains a search on the map: the latest step, the cell under inspection, and a checker's finding.

import type { Report } from "../engine/checker.ts";
import { lineBetween } from "../engine/grid.ts";
import type { Inspection } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import type { Size } from "../scene/board.ts";
import type { CellCanvas } from "./cell-canvas.ts";

export function drawLatestStep(canvas: CellCanvas, pane: Pane, showsNext: boolean): void {
  const { theme } = canvas;
  const { stepReport } = pane;
  const width = canvas.width(0.09, 1.5, 3);
  const isFine = pane.progress?.isMidExpansion;
  for (const probe of stepReport?.probes ?? []) {
    const isLatest = isFine && probe === stepReport?.probes.at(-1);
    if (probe.kind !== "sight" && probe.kind !== "link" && !isLatest) continue;
    const isFruitless = probe.blocker || (probe.kind !== "sight" && !probe.effect);
    canvas.polyline([probe.from, probe.to], { stroke: theme.focus, width, dash: isFruitless ? 5 : undefined });
    canvas.cross(probe.blocker, theme.focus);
    if (isLatest) canvas.discs([probe.to], width * 1.6, { fill: theme.focus });
  }
  canvas.frame(stepReport?.at, theme.ink);
  const [next] = (showsNext && !isFine && pane.run?.openList(1)) || [];
  canvas.frame(next?.at, theme.focus);
}

/** The cells that explain a cell, itself included. */
export function cellsConcerned(cell: Cell, { node, forced, border, sideScan, visitedFrom }: Inspection): Cell[] {
  const others = [
    node?.parent,
    visitedFrom,
    sideScan?.to,
    ...border,
    ...forced.flatMap(({ wall, neighbour }) => [wall, neighbour]),
  ];
  return [cell, ...others.filter((other) => other !== undefined)];
}

/** The link to its parent, and for a jump point the wall and the forced neighbours that make it one. */
export function drawInspection(
  canvas: CellCanvas,
  cell: Cell,
  { node, forced, border, sideScan, visitedFrom }: Inspection,
): void {
  const { theme } = canvas;
  const width = canvas.width(0.09, 1.5, 3);
  if (node?.parent) canvas.polyline([node.parent, cell], { stroke: theme.ink, width, alpha: 0.7 });
  canvas.frame(node ? node.parent : visitedFrom, theme.ink, 3);
  if (sideScan) canvas.polyline([cell, sideScan.to], { stroke: theme.focus, width });
  for (const turn of border) canvas.polyline([sideScan?.to ?? cell, turn], { stroke: theme.terrain, width });
  for (const { wall, neighbour } of forced) {
    canvas.polyline([sideScan?.to ?? cell, neighbour], { stroke: theme.focus, width });
    canvas.frame(wall, theme.focus);
    canvas.cross(wall, theme.focus);
  }
}

export function drawForcedNeighbours(
  canvas: CellCanvas,
  { forced, border }: Inspection,
  hasNumbers: (cell: Cell) => boolean,
): void {
  const { theme, scale } = canvas;
  for (const neighbour of [...forced.map((pair) => pair.neighbour), ...border]) {
    const [x, y] = neighbour;
    const style = border.includes(neighbour)
      ? { fill: theme.floor, stroke: theme.terrain, width: 2 }
      : { fill: theme.focus, stroke: theme.floor, width: 1.5 };
    if (hasNumbers(neighbour)) canvas.diamond([x + 0.44, y - 0.44], scale * 0.14, style);
    else canvas.diamond(neighbour, Math.max(scale * 0.36, 4.5), style);
  }
}

export function drawRuler(canvas: CellCanvas, [from, to]: readonly [Cell, Cell], withTiles: boolean): void {
  if (withTiles) canvas.squares(lineBetween(from, to), { fill: canvas.theme.focus, alpha: 0.45 });
  canvas.polyline([from, to], { stroke: canvas.theme.ink, width: canvas.width(0.06, 1.5, 2.5) });
}

export function drawReport(canvas: CellCanvas, { kind, cells, fault }: Report, board: Size): void {
  const { theme } = canvas;
  // A cell off the map is drawn on its edge. Further out, it would lie over the words around the map.
  const onMap = ([x, y]: Cell): Cell => [
    Math.min(Math.max(x, -0.5), board.width - 0.5),
    Math.min(Math.max(y, -0.5), board.height - 0.5),
  ];
  const width = canvas.width(0.14, 2.5, 4);
  if (kind === "path") canvas.ribbon(cells.map(onMap), theme.accent, width);
  if (!fault) return;
  if (fault.origin && fault.other) {
    canvas.ribbon([fault.origin.cell, fault.other], theme.focus, width);
    canvas.frame(fault.origin.cell, theme.focus);
  }
  if (fault.other) canvas.discs([fault.other], Math.max(canvas.scale * 0.55, 9), { stroke: theme.focus, width });
  if (fault.kind !== "stopped-early" && fault.kind !== "too-long") canvas.cross(onMap(fault.cell), theme.danger);
}
