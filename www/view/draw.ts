// The layers of a pane, bottom to top.

import { type EngineGrid, lineBetween } from "../engine/grid.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import type { Pointing } from "../player/session.ts";
import type { Scene } from "../scene/scene.ts";
import { drawAxes } from "./axes.ts";
import { drawCells, drawGrid, drawPreview, drawTerrain } from "./ground.ts";
import { drawNodes, drawRays, nodesInView } from "./nodes.ts";
import { drawNumbers, fitNumbers } from "./numbers.ts";
import { drawForcedNeighbours, drawInspection, drawLatestStep, drawReport, drawRuler } from "./reasons.ts";
import { drawAgent, drawAttempt, drawEndpoints, drawLinks, drawPaths, drawWaypoints } from "./routes.ts";
import { type Sheet, ZOOM } from "./sheet.ts";
import type { Fill } from "./theme.ts";

export interface PaneContent {
  scene: Scene;
  grid: EngineGrid;
  pane: Pane;
  pointing: Pointing;
  /** The colour around the map. */
  background: string;
  /** How much of a waypoint route the agent has walked. */
  walked?: number;
}

function nodeFill(sheet: Sheet, pane: Pane, isNumbered: boolean): Fill["nodes"] {
  const { colouring } = pane.traits;
  if (colouring !== "expansions") return colouring;
  return isNumbered ? "numbered" : sheet.scale < ZOOM.nodes ? "jumps" : "discs";
}

function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(String));
  return (cell) => keys.has(String(cell));
}

/** The cells in view that a path on the grid visits; the corners of one at any angle. */
function pathCells({ area: [left, top, right, bottom] }: Sheet, { path, isAnyAngle }: Pane): Cell[] {
  if (isAnyAngle) return path;
  return path.slice(1).flatMap((to, index) => {
    const from = path[index] as Cell;
    const isOutside = (axis: 0 | 1, low: number, high: number): boolean =>
      Math.max(from[axis], to[axis]) < low || Math.min(from[axis], to[axis]) > high;
    return isOutside(0, left, right) || isOutside(1, top, bottom) ? [] : lineBetween(from, to);
  });
}

export function drawPane(sheet: Sheet, { scene, grid, pane, pointing, background, walked }: PaneContent): void {
  const { layers, tool, ruler, selected, hover, cursor } = pointing;
  // A pasted path has no search behind it.
  const run = pane.report?.kind === "path" ? undefined : pane.outcome && pane.run;
  const nodes = run ? nodesInView(sheet, run) : [];
  const mayNumber = layers.numbers && sheet.scale >= ZOOM.numbers;
  const numbering = mayNumber ? fitNumbers(sheet, nodes, pane, scene.board) : undefined;
  const hasNumbers = among(numbering ? nodes.map(({ at }) => at) : []);
  const fill = { nodes: nodeFill(sheet, pane, Boolean(numbering)), showsScans: layers.scans };
  const inspected = run ? [selected, hover ?? cursor].filter((cell) => cell !== undefined) : [];

  drawCells(sheet, run ?? grid, fill);
  drawGrid(sheet, scene.board);
  if (pane.hasLinks) drawLinks(sheet, pane, scene.network);
  if (run && layers.scans) drawRays(sheet, run);
  // Jump points stand on the path, and would be hidden under it.
  const isOnTop = pane.hasJumps && !numbering;
  if (!isOnTop) drawNodes(sheet, nodes, pane, layers, Boolean(numbering));
  drawTerrain(sheet, scene.board, hasNumbers);
  if (run && pane.ending) {
    const attempt = pointing.attempt === undefined ? undefined : run.attempt(pointing.attempt);
    drawPaths(sheet, pane, { ...layers, smoothed: layers.smoothed && !attempt });
    if (attempt) drawAttempt(sheet, attempt);
  }
  if (isOnTop) drawNodes(sheet, nodes, pane, layers, false);
  if (run && !pane.ending) drawLatestStep(sheet, pane, !pointing.onGuess);
  if (pane.hasLinks) drawWaypoints(sheet, scene.network.points, pane);
  else if (tool === "waypoint" || tool === "link") drawWaypoints(sheet, scene.network.points);
  const report = pane.ending || pane.report?.kind === "path" ? pane.report : undefined;
  if (report) drawReport(sheet, report);
  if (ruler) drawRuler(sheet, ruler, tool === "bresenham");
  for (const cell of inspected) drawInspection(sheet, cell, pane.inspect(cell));
  if (numbering) {
    const isOnPath = among(pane.ending && layers.path ? pathCells(sheet, pane) : []);
    drawNumbers(sheet, nodes, numbering, { board: scene.board, fill, isOnPath });
    // The plates have covered the cross.
    if (report?.fault && hasNumbers(report.fault.cell)) sheet.frame(report.fault.cell, sheet.theme.danger);
  }
  drawEndpoints(sheet, scene, hasNumbers);
  for (const cell of inspected) drawForcedNeighbours(sheet, pane.inspect(cell), hasNumbers);
  if (pane.hasLinks && pane.ending && walked !== undefined) drawAgent(sheet, pane.smoothed, walked);

  drawPreview(sheet, pointing, hover ?? cursor);
  sheet.frame(hover, sheet.theme.muted);
  sheet.frame(selected, sheet.theme.accent);
  sheet.frame(cursor, sheet.theme.accent, 4);
  drawAxes(sheet, background, hover ?? cursor ?? selected);
}
