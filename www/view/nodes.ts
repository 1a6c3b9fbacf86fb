// The search close up: scans, nodes, parents and direction bits.

import type { DrawnNode, Run } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { type Look, labelsOf, shows } from "../scene/look.ts";
import type { Point } from "./camera.ts";
import { type Sheet, ZOOM } from "./sheet.ts";

const MAX_RAYS = 1500;
/** Clockwise from up, like the bits of the direction byte. */
export const DIRECTIONS: Cell[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

export function drawRays(sheet: Sheet, run: Run): void {
  if (sheet.scale < ZOOM.rays) return;
  const rays = run.raysIn(sheet.area, sheet.scale >= ZOOM.sideScans, MAX_RAYS);
  // Oldest first, so that the latest lie on top. Each is its own shape: long paths are slow to stroke.
  for (const { from, to, colour, hasFound, isSide } of rays.reverse()) {
    const width = hasFound && !isSide ? sheet.width(0.11, 1, 3) : sheet.width(0.05, 1, 1.5);
    const dash = hasFound || sheet.scale < ZOOM.nodes ? undefined : Math.max(sheet.scale / 6, 2.5);
    const style = { stroke: sheet.theme.scans[colour], width, dash, alpha: hasFound ? 1 : isSide ? 0.45 : 0.8 };
    sheet.pen.shape(style, (outline) => sheet.segment(outline, from, to));
  }
}

export function nodesInView(sheet: Sheet, run: Run): DrawnNode[] {
  return sheet.scale < ZOOM.nodes ? [] : run.nodesIn(sheet.area);
}

/** Open nodes have an outline and closed ones are solid, so hue alone never tells them apart. */
export function drawNodes(sheet: Sheet, nodes: DrawnNode[], pane: Pane, look: Look, isNumbered: boolean): void {
  const { theme } = sheet;
  const shown = nodes.filter(({ state }) => shows(look, state));
  const open = shown.filter(({ state }) => state === "open");
  if (pane.isAnyAngle && shows(look, "parents")) {
    const style = { stroke: theme.arrow, width: sheet.width(0.05, 1, 1.5), alpha: pane.hasLinks ? 1 : 0.4 };
    for (const { at, parent } of pane.hasLinks ? nodes : open)
      sheet.pen.shape(style, (outline) => sheet.segment(outline, at, parent));
  }
  const width = sheet.width(0.08, 1, 2);
  // An open node's colour is that of its frontier.
  const edges = [theme.openEdge, theme.goal, theme.focus];
  if (pane.hasJumps) for (const node of shown) drawJumpPoint(sheet, node, width, isNumbered);
  else for (const { at, colour } of open) sheet.squares([at], { stroke: edges[colour], width });
  // Beside numbers they come later, over the plates.
  if (!isNumbered) drawParents(sheet, nodes, pane, look, false);
}

export function drawParents(sheet: Sheet, nodes: DrawnNode[], pane: Pane, look: Look, isNumbered: boolean): void {
  // A lone number leaves more room at the edge of its cell.
  const isLone = pane.hasOnlyG || !["auto", "all"].includes(labelsOf(look));
  const edgeSize = isNumbered ? (isLone ? 0.15 : 0.08) : 0;
  if (shows(look, "parents") && sheet.scale >= ZOOM.arrows)
    for (const node of nodes) drawArrow(sheet, node, pane.hasJumps && shows(look, "closed"), edgeSize);
}

function drawJumpPoint(sheet: Sheet, node: DrawnNode, width: number, isNumbered: boolean): void {
  const { theme, scale } = sheet;
  const own = theme.scans[node.colour];
  const closed = isNumbered ? { fill: theme.floor, stroke: own, width: 1.5 * width } : { fill: own };
  const style = node.state === "open" ? { fill: theme.open, stroke: theme.openEdge, width } : closed;
  if (isNumbered) sheet.squares([node.at], style);
  else sheet.discs([node.at], scale * 0.34, style);
  if (scale >= ZOOM.directions && !isNumbered)
    drawDirections(sheet, node, node.state === "open" ? theme.openEdge : own);
}

function drawDirections(sheet: Sheet, { at: [x, y], directions }: DrawnNode, stroke: string | undefined): void {
  sheet.pen.shape({ stroke, width: sheet.width(0.1, 2, 4), round: true }, (outline) => {
    for (const [bit, [dx, dy]] of DIRECTIONS.entries()) {
      const inner = 0.36 / Math.hypot(dx, dy);
      if (directions & (1 << bit))
        sheet.segment(outline, [x + dx * inner, y + dy * inner], [x + dx * 0.48, y + dy * 0.48]);
    }
  });
}

/** It points at the parent: from the middle of the cell, or from its edge when numbers fill it. */
function drawArrow(sheet: Sheet, { at: [x, y], parent, state }: DrawnNode, isDisc: boolean, edgeSize: number): void {
  const isNumbered = edgeSize > 0;
  const length = Math.hypot(parent[0] - x, parent[1] - y);
  if (length === 0) return;
  const dx = (parent[0] - x) / length;
  const dy = (parent[1] - y) / length;
  const size = isNumbered ? edgeSize : isDisc ? 0.17 : 0.2;
  const shift = isNumbered ? 0.5 / Math.max(Math.abs(dx), Math.abs(dy)) : 0;
  const at = (along: number, across: number): Point =>
    sheet.centre(
      x + dx * (shift + along * size) - dy * across * size,
      y + dy * (shift + along * size) + dx * across * size,
    );
  const isOnDisc = isDisc && !isNumbered && state === "closed";
  const { floor, arrow, ink } = sheet.theme;
  sheet.pen.shape(
    isNumbered
      ? { fill: ink, stroke: floor, width: 1 }
      : { fill: isOnDisc ? floor : arrow, alpha: isOnDisc ? 1 : 0.75 },
    (outline) => {
      outline.moveTo(...at(1.15, 0));
      outline.lineTo(...at(-0.85, 0.75));
      outline.lineTo(...at(-0.4, 0));
      outline.lineTo(...at(-0.85, -0.75));
    },
  );
}
