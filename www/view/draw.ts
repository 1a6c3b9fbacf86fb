// The layers of a pane, bottom to top.

import type { CoreGrid } from "#core";
import type { Attempt } from "../engine/playback.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import type { Pointing } from "../player/session.ts";
import type { Scene } from "../scene/scene.ts";
import { drawCells, drawGrid, drawTerrain } from "./ground.ts";
import { drawNodes, drawNumbers, drawRays, nodesInView, showsNumbers } from "./nodes.ts";
import { drawInspection, drawLatestStep, drawReport, drawRuler, lineBetween } from "./reasons.ts";
import { drawAgent, drawAttempt, drawEndpoints, drawLinks, drawPaths, drawWaypoints } from "./routes.ts";
import { type Sheet, ZOOM } from "./sheet.ts";
import type { Fill } from "./theme.ts";

export interface Picture {
  scene: Scene;
  grid: CoreGrid;
  pane: Pane;
  pointing: Pointing;
  /** How much of a waypoint route the agent has walked. */
  walked?: number;
}

function fillOf(sheet: Sheet, pane: Pane): Fill {
  if (pane.character?.traits.family === "jumps") return sheet.scale < ZOOM.nodes ? "jumps" : "discs";
  return pane.isQueue ? "rounds" : "plain";
}

function cellsUnder(paths: Cell[][]): (cell: Cell) => boolean {
  const legs = paths.flatMap((path) =>
    path.slice(1, 2000).flatMap((to, index) => lineBetween(path[index] as Cell, to)),
  );
  const crossed = new Set(legs.map(String));
  return (cell) => crossed.has(String(cell));
}

export function drawPane(sheet: Sheet, { scene, grid, pane, pointing, walked }: Picture): void {
  const { layers, tool, ruler, selected, hover, cursor } = pointing;
  const run = pane.outcome && pane.run;
  const family = pane.character?.traits.family ?? "steps";
  const nodes = run ? nodesInView(sheet, run) : [];
  const hasNumbers = showsNumbers(sheet, layers);

  drawCells(sheet, run ?? grid, fillOf(sheet, pane));
  drawGrid(sheet, scene.board);
  if (family === "network") drawLinks(sheet, pane, scene.network);
  if (run && layers.scans) drawRays(sheet, run);
  // Jump points stand on the path, and would be hidden under it.
  const isOnTop = family === "jumps" && !hasNumbers;
  if (!isOnTop) drawNodes(sheet, nodes, family, layers);
  drawTerrain(sheet, scene.board);
  if (run && pane.ending) {
    const attempt: Attempt | undefined = pointing.attempt === undefined ? undefined : run.attempt(pointing.attempt);
    drawPaths(sheet, pane, { ...layers, smoothed: layers.smoothed && !attempt });
    if (attempt) drawAttempt(sheet, attempt);
  }
  if (isOnTop) drawNodes(sheet, nodes, family, layers);
  if (run && !pane.ending) drawLatestStep(sheet, pane, !pointing.onGuess);
  if (family === "network") drawWaypoints(sheet, scene.network.points, pane);
  else if (tool === "waypoint" || tool === "link") drawWaypoints(sheet, scene.network.points);
  if (hasNumbers) drawNumbers(sheet, nodes, cellsUnder(pane.ending ? [pane.path, pane.smoothed] : []));
  drawEndpoints(sheet, scene, hasNumbers && nodes.length > 0);
  if (pane.report && (pane.ending || pane.report.kind === "path")) drawReport(sheet, pane.report);
  if (family === "network" && pane.ending && walked !== undefined) drawAgent(sheet, pane.smoothed, walked);
  if (ruler) drawRuler(sheet, ruler, tool === "line");

  const inspected = selected ?? hover ?? cursor;
  if (run && inspected) drawInspection(sheet, inspected, pane.inspect(inspected));
  sheet.frame(hover, sheet.theme.muted);
  sheet.frame(selected, sheet.theme.accent);
  sheet.frame(cursor, sheet.theme.accent, 4);
}
