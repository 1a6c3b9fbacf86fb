// The search close up: scans, nodes, parents and direction bits.

import type { DrawnNode, Run } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { type Look, labelsOf, shows } from "../scene/look.ts";
import type { Point } from "../store/camera.ts";
import { type CellCanvas, ZOOM } from "./cell-canvas.ts";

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

export function nodesInView(canvas: CellCanvas, run: Run): DrawnNode[] {
  return canvas.scale < ZOOM.nodes ? [] : run.nodesIn(canvas.area);
}

/** Open nodes have an outline and closed ones are solid, so hue alone never tells them apart. */
export function drawNodes(canvas: CellCanvas, nodes: DrawnNode[], pane: Pane, isNumbered: boolean): void {
  const { theme } = canvas;
  const width = canvas.width(0.08, 1, 2);
  // An open node's colour is that of its frontier.
  const edges = [theme.openEdge, theme.goal, theme.focus];
  for (const node of nodes) {
    if (pane.hasJumps) drawJumpPoint(canvas, node, width, isNumbered);
    else if (node.state === "open") canvas.squares([node.at], { stroke: edges[node.colour], width });
  }
}

/** At any angle, a parent can be far away, so a line leads to it. */
export function drawParentLines(canvas: CellCanvas, nodes: DrawnNode[], pane: Pane): void {
  const style = { stroke: canvas.theme.arrow, width: canvas.width(0.05, 1, 1.5), alpha: pane.hasLinks ? 1 : 0.4 };
  for (const { at, parent } of nodes) canvas.pen.shape(style, (outline) => canvas.segment(outline, at, parent));
}

export function drawParents(canvas: CellCanvas, nodes: DrawnNode[], pane: Pane, look: Look, isNumbered: boolean): void {
  // A lone number leaves more room at the edge of its cell.
  const isLone = pane.hasOnlyG || !["auto", "all"].includes(labelsOf(look));
  const edgeSize = isNumbered ? (isLone ? 0.15 : 0.08) : 0;
  if (canvas.scale >= ZOOM.arrows)
    for (const node of nodes) drawArrow(canvas, node, pane.hasJumps && shows(look, "closed"), edgeSize);
}

/** A flow field's arrows are its result, so they show from further out than other parents do. */
export function drawFlow(canvas: CellCanvas, nodes: DrawnNode[], isNumbered: boolean): void {
  for (const node of nodes) drawArrow(canvas, node, false, isNumbered ? 0.15 : 0);
}

function drawJumpPoint(canvas: CellCanvas, node: DrawnNode, width: number, isNumbered: boolean): void {
  const { theme, scale } = canvas;
  const own = theme.scans[node.colour];
  const closed = isNumbered ? { fill: theme.floor, stroke: own, width: 1.5 * width } : { fill: own };
  const style = node.state === "open" ? { fill: theme.open, stroke: theme.openEdge, width } : closed;
  if (isNumbered) canvas.squares([node.at], style);
  else canvas.discs([node.at], scale * 0.34, style);
  if (scale >= ZOOM.directions && !isNumbered)
    drawDirections(canvas, node, node.state === "open" ? theme.openEdge : own);
}

function drawDirections(canvas: CellCanvas, { at: [x, y], directions }: DrawnNode, stroke: string | undefined): void {
  canvas.pen.shape({ stroke, width: canvas.width(0.1, 2, 4), round: true }, (outline) => {
    for (const [bit, [dx, dy]] of DIRECTIONS.entries()) {
      const inner = 0.36 / Math.hypot(dx, dy);
      if (directions & (1 << bit))
        canvas.segment(outline, [x + dx * inner, y + dy * inner], [x + dx * 0.48, y + dy * 0.48]);
    }
  });
}

/** It points at the parent: from the middle of the cell, or from its edge when numbers fill it. */
function drawArrow(
  canvas: CellCanvas,
  { at: [x, y], parent, state }: DrawnNode,
  isDisc: boolean,
  edgeSize: number,
): void {
  const isNumbered = edgeSize > 0;
  const length = Math.hypot(parent[0] - x, parent[1] - y);
  if (length === 0) return;
  const dx = (parent[0] - x) / length;
  const dy = (parent[1] - y) / length;
  const size = isNumbered ? edgeSize : isDisc ? 0.17 : 0.2;
  const shift = isNumbered ? 0.5 / Math.max(Math.abs(dx), Math.abs(dy)) : 0;
  const at = (along: number, across: number): Point =>
    canvas.centre(
      x + dx * (shift + along * size) - dy * across * size,
      y + dy * (shift + along * size) + dx * across * size,
    );
  const isOnDisc = isDisc && !isNumbered && state === "closed";
  const { floor, arrow, ink } = canvas.theme;
  canvas.pen.shape(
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
