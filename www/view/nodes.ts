// The search close up: scans, nodes, parents and direction bits.

import type { CoreRun } from "#core";
import { type Family, MARK, type NodeRow, type RayRow, rows } from "../engine/playback.ts";
import type { Cell } from "../engine/types.ts";
import type { Layers } from "../player/session.ts";
import { type Sheet, ZOOM } from "./sheet.ts";

const MOST_RAYS = 1500;
const RAY = { found: 1, side: 2 };
/** Clockwise from up, like the bits of the direction byte. */
const DIRECTIONS: Cell[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

const cellOf = ([x, y]: NodeRow): Cell => [x, y];
const isOpen = (node: NodeRow): boolean => node[7] % 4 === MARK.open;

export function drawRays(sheet: Sheet, run: CoreRun): void {
  if (sheet.scale < ZOOM.rays) return;
  const rays = rows<RayRow>(run.rays(Int32Array.from(sheet.area), sheet.scale >= ZOOM.sideScans, MOST_RAYS), 6);
  // Oldest first, so that the latest lie on top. Each is its own shape: long paths are slow to stroke.
  for (const [fromX, fromY, toX, toY, colour, flags] of rays.reverse()) {
    const [found, isSide] = [flags & RAY.found, flags & RAY.side];
    const width = found && !isSide ? sheet.width(0.11, 1, 3) : sheet.width(0.05, 1, 1.5);
    const dash = found || sheet.scale < ZOOM.nodes ? undefined : Math.max(sheet.scale / 6, 2.5);
    const style = { stroke: sheet.theme.scans[colour], width, dash, alpha: found ? 1 : isSide ? 0.45 : 0.8 };
    sheet.pen.shape(style, (outline) => sheet.segment(outline, fromX, fromY, toX, toY));
  }
}

export function nodesInView(sheet: Sheet, run: CoreRun): NodeRow[] {
  return sheet.scale < ZOOM.nodes ? [] : rows<NodeRow>(run.nodes(Int32Array.from(sheet.area)), 9);
}

/** Open nodes have an outline and closed ones are solid, so hue alone never tells them apart. */
export function drawNodes(sheet: Sheet, nodes: NodeRow[], family: Family, layers: Layers, isRoomy: boolean): void {
  const { theme, scale } = sheet;
  const [open, width] = [nodes.filter(isOpen).map(cellOf), sheet.width(0.08, 1, 2)];
  if (family === "sight" || family === "network") {
    const linked = family === "sight" ? nodes.filter(isOpen) : nodes;
    for (const [x, y, parentX, parentY] of layers.arrows ? linked : []) {
      const style = { stroke: theme.arrow, width: sheet.width(0.05, 1, 1.5), alpha: family === "sight" ? 0.4 : 1 };
      sheet.pen.shape(style, (outline) => sheet.segment(outline, x, y, parentX, parentY));
    }
  }
  if (family !== "jumps") {
    for (const cell of open) sheet.squares([cell], { stroke: theme.openEdge, width });
  } else {
    for (const node of nodes) {
      const [cells, own] = [[cellOf(node)], theme.scans[node[7] >> 2]];
      const style = isOpen(node) ? { fill: theme.open, stroke: theme.openEdge, width } : { fill: own };
      if (isRoomy) sheet.squares(cells, isOpen(node) ? style : { fill: theme.floor, stroke: own, width: 1.5 * width });
      else sheet.discs(cells, scale * 0.34, style);
      if (scale >= ZOOM.directions && !isRoomy) drawDirections(sheet, node, isOpen(node) ? theme.openEdge : own);
    }
  }
  if (layers.arrows && scale >= ZOOM.arrows) for (const node of nodes) drawArrow(sheet, node, family, isRoomy);
}

function drawDirections(sheet: Sheet, node: NodeRow, stroke: string | undefined): void {
  const [x, y] = node;
  sheet.pen.shape({ stroke, width: sheet.width(0.1, 2, 4), round: true }, (outline) => {
    for (const [bit, [dx, dy]] of DIRECTIONS.entries()) {
      const inner = 0.36 / Math.hypot(dx, dy);
      if (node[8] & (1 << bit)) sheet.segment(outline, x + dx * inner, y + dy * inner, x + dx * 0.48, y + dy * 0.48);
    }
  });
}

/** It points at the parent: from the middle of the cell, or from its edge when numbers fill it. */
function drawArrow(sheet: Sheet, node: NodeRow, family: Family, isRoomy: boolean): void {
  const [x, y, parentX, parentY] = node;
  const length = Math.hypot(parentX - x, parentY - y);
  if (length === 0) return;
  const [dx, dy] = [(parentX - x) / length, (parentY - y) / length];
  const size = isRoomy ? 0.07 : family === "jumps" ? 0.17 : 0.2;
  const shift = isRoomy ? 0.5 / Math.max(Math.abs(dx), Math.abs(dy)) : 0;
  const at = (along: number, across: number): readonly [number, number] =>
    sheet.centre(
      x + dx * (shift + along * size) - dy * across * size,
      y + dy * (shift + along * size) + dx * across * size,
    );
  const isOnDisc = family === "jumps" && !isRoomy && !isOpen(node);
  sheet.pen.shape(
    { fill: isOnDisc ? sheet.theme.floor : sheet.theme.arrow, alpha: isOnDisc || isRoomy ? 1 : 0.75 },
    (outline) => {
      outline.moveTo(...at(1.15, 0));
      outline.lineTo(...at(-0.85, 0.75));
      outline.lineTo(...at(-0.4, 0));
      outline.lineTo(...at(-0.85, -0.75));
    },
  );
}
