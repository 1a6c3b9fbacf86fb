// What explains a search on the map: the latest step, the cell under inspection, and a checker's finding.

import { lineBetween } from "../engine/grid.ts";
import type { Inspection } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Report } from "../engine/verdict.ts";
import type { Pane } from "../player/pane.ts";
import type { Sheet } from "./sheet.ts";

export function drawLatestStep(sheet: Sheet, pane: Pane, showsNext: boolean): void {
  const { theme } = sheet;
  const { account } = pane;
  const width = sheet.width(0.09, 1.5, 3);
  const isFine = pane.standing?.isMidExpansion;
  for (const look of account?.looks ?? []) {
    const isLatest = isFine && look === account?.looks.at(-1);
    if (look.kind !== "sight" && look.kind !== "link" && !isLatest) continue;
    const isFruitless = look.blocker || (look.kind !== "sight" && !look.effect);
    sheet.polyline([look.from, look.to], { stroke: theme.focus, width, dash: isFruitless ? 5 : undefined });
    sheet.cross(look.blocker, theme.focus);
    if (isLatest) sheet.discs([look.to], width * 1.6, { fill: theme.focus });
  }
  sheet.frame(account?.at, theme.ink);
  const [next] = (showsNext && !isFine && pane.run?.openList(1)) || [];
  sheet.frame(next?.at, theme.focus);
}

/** The cells that explain a cell, itself included. */
export function cellsConcerned(cell: Cell, { node, forced, sideScan, visitedFrom }: Inspection): Cell[] {
  const others = [
    node?.parent,
    visitedFrom,
    sideScan?.to,
    ...forced.flatMap(({ wall, neighbour }) => [wall, neighbour]),
  ];
  return [cell, ...others.filter((other) => other !== undefined)];
}

/** The link to its parent, and for a jump point the wall and the forced neighbours that make it one. */
export function drawInspection(sheet: Sheet, cell: Cell, { node, forced, sideScan, visitedFrom }: Inspection): void {
  const { theme } = sheet;
  const width = sheet.width(0.09, 1.5, 3);
  if (node?.parent) sheet.polyline([node.parent, cell], { stroke: theme.ink, width, alpha: 0.7 });
  sheet.frame(node ? node.parent : visitedFrom, theme.ink, 3);
  if (sideScan) sheet.polyline([cell, sideScan.to], { stroke: theme.focus, width });
  for (const { wall, neighbour } of forced) {
    sheet.polyline([sideScan?.to ?? cell, neighbour], { stroke: theme.focus, width });
    sheet.frame(wall, theme.focus);
    sheet.cross(wall, theme.focus);
  }
}

export function drawForcedNeighbours(sheet: Sheet, { forced }: Inspection, hasNumbers: (cell: Cell) => boolean): void {
  const { theme, scale } = sheet;
  for (const { neighbour } of forced) {
    const [x, y] = neighbour;
    const style = { fill: theme.focus, stroke: theme.floor, width: 1.5 };
    if (hasNumbers(neighbour)) sheet.diamond([x + 0.44, y - 0.44], scale * 0.14, style);
    else sheet.diamond(neighbour, Math.max(scale * 0.36, 4.5), style);
  }
}

export function drawRuler(sheet: Sheet, [from, to]: readonly [Cell, Cell], withTiles: boolean): void {
  if (withTiles) sheet.squares(lineBetween(from, to), { fill: sheet.theme.focus, alpha: 0.45 });
  sheet.polyline([from, to], { stroke: sheet.theme.ink, width: sheet.width(0.06, 1.5, 2.5) });
}

export function drawReport(sheet: Sheet, { kind, cells, fault }: Report): void {
  const { theme } = sheet;
  const width = sheet.width(0.14, 2.5, 4);
  if (kind === "path") sheet.ribbon(cells, theme.accent, width);
  if (!fault) return;
  if (fault.origin && fault.other) {
    sheet.ribbon([fault.origin.cell, fault.other], theme.focus, width);
    sheet.frame(fault.origin.cell, theme.focus);
  }
  if (fault.other) sheet.discs([fault.other], Math.max(sheet.scale * 0.55, 9), { stroke: theme.focus, width });
  if (fault.kind !== "stopped-early" && fault.kind !== "too-long") sheet.cross(fault.cell, theme.danger);
}
