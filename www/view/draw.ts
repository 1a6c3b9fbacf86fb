// The layers of a pane, bottom to top.

import { type EngineGrid, lineBetween } from "../engine/grid.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import type { Pointing } from "../player/session.ts";
import { labelsOf, shows } from "../scene/look.ts";
import { type Scene, valueAt } from "../scene/scene.ts";
import { drawAxes } from "./axes.ts";
import { drawCells, drawGrid, drawPreview, drawTerrain, type Field } from "./ground.ts";
import { drawNodes, drawParents, drawRays, nodesInView } from "./nodes.ts";
import { drawNotes } from "./notes.ts";
import { drawNumbers, fitNumbers, labelsIn } from "./numbers.ts";
import { drawForcedNeighbours, drawInspection, drawLatestStep, drawReport, drawRuler } from "./reasons.ts";
import {
  drawAgent,
  drawAttempt,
  drawEndpoints,
  drawLandmarks,
  drawLinks,
  drawPath,
  drawSmoothed,
  drawWaypoints,
} from "./routes.ts";
import { type Sheet, ZOOM } from "./sheet.ts";
import { cellColour, type Fill, fieldColours, hexOf } from "./theme.ts";

/** Each is asked for its reasons, which takes time. */
const MAX_FORCING_NODES = 500;

export interface PaneContent {
  scene: Scene;
  grid: EngineGrid;
  pane: Pane;
  pointing: Pointing;
  /** How much of a waypoint route the agent has walked. */
  walked?: number;
  /** What a lesson adds, under the endpoints. */
  overlay?: (sheet: Sheet) => void;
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

function drawEnding(sheet: Sheet, pane: Pane, pointing: Pointing): void {
  const attempt = pointing.attempt === undefined ? undefined : pane.run?.attempt(pointing.attempt);
  if (shows(pointing, "path")) drawPath(sheet, pane.path);
  if (attempt) drawAttempt(sheet, attempt);
  else if (shows(pointing, "smoothed") && pane.isSmoothed) drawSmoothed(sheet, pane);
}

/** Returns the cells that have numbers. */
function drawMap(sheet: Sheet, { scene, grid, pane, pointing, walked, overlay }: PaneContent): Cell[] {
  const { tool, ruler, selected, hover, cursor } = pointing;
  const { board } = scene;
  const labels = labelsOf(pointing);
  // A pasted path has no search behind it.
  const run = pane.report?.kind === "path" ? undefined : pane.outcome && pane.run;
  const nodes = run ? nodesInView(sheet, run) : [];
  const numbering = run && fitNumbers(sheet, labelsIn(sheet, nodes, pane, board, labels), labels !== "auto");
  const numbered = numbering?.labels.map(({ at }) => at) ?? [];
  const hasNumbers = among(numbered);
  const fill: Fill = {
    nodes: nodeFill(sheet, pane, Boolean(numbering)),
    showsScans: shows(pointing, "scans"),
    showsOpen: shows(pointing, "open"),
    showsClosed: shows(pointing, "closed"),
  };
  const field: Field | undefined =
    run && shows(pointing, "field")
      ? { run, colourOf: fieldColours(sheet.theme, pane.outcome?.highestG ?? 0) }
      : undefined;
  const inspected = run ? [selected, hover ?? cursor].filter((cell) => cell !== undefined) : [];
  const forcing = pane.hasJumps && shows(pointing, "forced") ? nodes.slice(0, MAX_FORCING_NODES) : [];

  drawCells(sheet, run ?? grid, fill, field);
  drawGrid(sheet);
  if (pane.hasLinks) drawLinks(sheet, pane, scene.network);
  if (run && fill.showsScans) drawRays(sheet, run);
  // Jump points stand on the path, and would be hidden under it.
  const isOnTop = pane.hasJumps && !numbering;
  if (!isOnTop) drawNodes(sheet, nodes, pane, pointing, Boolean(numbering));
  drawTerrain(sheet, board, hasNumbers);
  if (run && pane.ending) drawEnding(sheet, pane, pointing);
  if (isOnTop) drawNodes(sheet, nodes, pane, pointing, false);
  if (run && !pane.ending && shows(pointing, "next")) drawLatestStep(sheet, pane, !pointing.onGuess);
  if (pane.hasLinks) drawWaypoints(sheet, scene.network.points, pane);
  else if (tool === "waypoint" || tool === "link") drawWaypoints(sheet, scene.network.points);
  const report = pane.ending || pane.report?.kind === "path" ? pane.report : undefined;
  if (report) drawReport(sheet, report);
  if (ruler) drawRuler(sheet, ruler, tool !== "link");
  for (const cell of inspected) drawInspection(sheet, cell, pane.inspect(cell));
  if (numbering) {
    const byCell = new Map(nodes.map((node) => [`${node.at}`, node]));
    const colourAt = (cell: Cell): string => {
      const node = byCell.get(`${cell}`);
      if (field && node) return hexOf(field.colourOf(node.g));
      return cellColour(sheet.theme, fill, valueAt(board, cell), node?.mark ?? 0);
    };
    const isOnPath = among(pane.ending && shows(pointing, "path") ? pathCells(sheet, pane) : []);
    drawNumbers(sheet, numbering, { board, colourAt, isOnPath });
    drawParents(sheet, nodes, pane, pointing, true);
    // The plates have covered the cross.
    if (report?.fault && hasNumbers(report.fault.cell)) sheet.frame(report.fault.cell, sheet.theme.danger);
  }
  overlay?.(sheet);
  const giving = inspected.map((cell) => pane.inspect(cell).landmark);
  drawLandmarks(sheet, pane.outcome?.landmarks ?? [], giving, hasNumbers);
  drawEndpoints(sheet, scene, hasNumbers);
  for (const cell of [...forcing.map(({ at }) => at), ...inspected])
    drawForcedNeighbours(sheet, pane.inspect(cell), hasNumbers);
  if (pane.hasLinks && pane.ending && walked !== undefined) drawAgent(sheet, pane.smoothed, walked);

  drawPreview(sheet, pointing, hover ?? cursor);
  sheet.frame(hover, sheet.theme.muted);
  sheet.frame(selected, sheet.theme.accent);
  sheet.frame(cursor, sheet.theme.accent, 4);
  return numbered;
}

export function drawPane(sheet: Sheet, content: PaneContent): void {
  const { scene, pane, pointing } = content;
  let numbered: Cell[] = [];
  sheet.pen.clipped(sheet.viewport.clip, () => (numbered = drawMap(sheet, content)));
  if (shows(pointing, "axes")) drawAxes(sheet, pointing.hover ?? pointing.cursor ?? pointing.selected);
  if (scene.notes?.length)
    drawNotes(sheet, scene, [...numbered, ...(shows(pointing, "path") ? pathCells(sheet, pane) : [])]);
}
