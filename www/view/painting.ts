// What the layers of one pane share while they draw one frame.

import type { Report } from "../engine/checker.ts";
import { type EngineGrid, lineBetween } from "../engine/grid.ts";
import type { DrawnNode, Run } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { type Look, labelsOf, shows } from "../scene/look.ts";
import type { Scene } from "../scene/scene.ts";
import type { UiState } from "../store/state.ts";
import { type CellCanvas, ZOOM } from "./cell-canvas.ts";
import type { Field } from "./ground.ts";
import { nodesInView } from "./nodes.ts";
import { fitNumbers, labelsIn, type Numbering } from "./numbers.ts";
import { drawnLook } from "./overlay.ts";
import { unreachedNodes } from "./scans.ts";
import { type Fill, fieldColours } from "./theme.ts";

export interface PaneContent {
  scene: Scene;
  ui: UiState;
  grid: EngineGrid;
  pane: Pane;
  /** How much of a waypoint route the agent has walked. */
  walked?: number;
  /** In an overlay, both of its panes. */
  overlaid?: readonly Pane[];
  /** How much of the time of the step on show has passed, while a run plays slowly. */
  stepShare?: number;
  /** Whether the notes are listed under the map, which then has only their numbers. */
  listsNotes?: boolean;
}

export interface Painting extends PaneContent {
  canvas: CellCanvas;
  look: Look;
  /** It is unset until the search is ready, and for a pasted path, which has no search behind it. */
  run: Run | undefined;
  /** The nodes in view. */
  nodes: DrawnNode[];
  numbering: Numbering | undefined;
  hasNumbers(cell: Cell): boolean;
  fill: Fill;
  field: Field | undefined;
  /** The cells whose reasons are shown. */
  inspected: Cell[];
  /** The checker's report, once the replay has come to its end. */
  report: Report | undefined;
}

export function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(String));
  return (cell) => keys.has(String(cell));
}

/** The cells in view that the path visits, if it shows. A path at any angle gives only its corners. */
export function pathCells({ canvas, pane, look }: Painting): Cell[] {
  const [left, top, right, bottom] = canvas.area;
  const path = shows(look, "path") ? pane.path : [];
  if (pane.isAnyAngle) return path;
  return path.slice(1).flatMap((to, index) => {
    const from = path[index] as Cell;
    const isOutside = (axis: 0 | 1, low: number, high: number): boolean =>
      Math.max(from[axis], to[axis]) < low || Math.min(from[axis], to[axis]) > high;
    return isOutside(0, left, right) || isOutside(1, top, bottom) ? [] : lineBetween(from, to);
  });
}

function nodeFill(canvas: CellCanvas, pane: Pane, isNumbered: boolean): Fill["nodes"] {
  const { colouring } = pane.traits;
  if (colouring !== "expansions") return colouring;
  return isNumbered ? "numbered" : canvas.scale < ZOOM.nodes ? "jumps" : "discs";
}

export function paintingOf(canvas: CellCanvas, content: PaneContent): Painting {
  const { scene, ui, pane } = content;
  const { board } = scene;
  const look = drawnLook(scene);
  const labels = labelsOf(look);
  const isPastedPath = pane.report?.kind === "path";
  const run = isPastedPath ? undefined : pane.outcome && pane.run;
  const isUnreached = among(shows(look, "scans") && !pane.isWalk ? unreachedNodes(pane, content.stepShare ?? 1) : []);
  const nodes = run && !content.overlaid ? nodesInView(canvas, run).filter(({ at }) => !isUnreached(at)) : [];
  const numbering = run && fitNumbers(canvas, labelsIn(canvas, nodes, pane, board, labels), labels !== "auto");
  const highestG = pane.outcome?.highestG ?? 0;
  return {
    ...content,
    canvas,
    look,
    run,
    nodes,
    numbering,
    hasNumbers: among(numbering?.labels.map(({ at }) => at) ?? []),
    fill: {
      nodes: nodeFill(canvas, pane, Boolean(numbering)),
      showsScans: shows(look, "scans"),
      showsOpen: shows(look, "open"),
      showsClosed: shows(look, "closed"),
    },
    field: run && shows(look, "field") ? { run, colourOf: fieldColours(canvas.theme, highestG) } : undefined,
    inspected: run ? [look.select, ui.hover ?? ui.cursor].filter((cell) => cell !== undefined) : [],
    report: pane.ending || isPastedPath ? pane.report : undefined,
  };
}
