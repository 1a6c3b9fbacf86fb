// Every layer of a pane, each declared once with its name, its drawing and its legend.

import type { SightTest, Traits } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { FLOOR, hasTerrain, valueAt, WALL } from "../scene/board.ts";
import { type Layer, type Look, labelsOf, shows } from "../scene/look.ts";
import { isOverlaid, type Scene } from "../scene/scene.ts";
import { drawAxes } from "./axes.ts";
import { type CellCanvas, ZOOM } from "./cell-canvas.ts";
import { drawCells, drawGrid, drawPreview, drawTerrain } from "./ground.ts";
import type { LegendEntry } from "./legend.ts";
import { drawMarks } from "./marks.ts";
import { drawFlow, drawNodes, drawParentLines, drawParents } from "./nodes.ts";
import { drawNoteNumbers, drawNotes } from "./notes.ts";
import { drawNumbers } from "./numbers.ts";
import { drawnLook, drawOverlaidCells, drawOverlaidPaths, overlayLegend } from "./overlay.ts";
import { among, type Painting, type PaneContent, paintingOf, pathCells } from "./painting.ts";
import { drawForcedNeighbours, drawInspection, drawLatestStep, drawReport, drawRuler } from "./reasons.ts";
import {
  drawAgent,
  drawEndpoints,
  drawLandmarks,
  drawLinks,
  drawPath,
  drawSightTest,
  drawSmoothed,
  drawWaypoints,
} from "./routes.ts";
import { drawScans, unreachedNodes } from "./scans.ts";
import { cellColour, hexOf, type Theme } from "./theme.ts";
import { drawFootprint, drawSearchSpots, drawUnit, drawWalk, painterOf, sizeOfUnit } from "./unit.ts";

/** Each is asked for its reasons, which takes time. */
const MAX_FORCING_NODES = 500;
/** A layer at this level or above may draw outside the map. */
const OUTSIDE = 100;

/** What a legend is made for. */
export interface Legend {
  theme: Theme;
  scene: Scene;
  /** The panes on show. */
  panes: readonly Pane[];
  /** The side of a cell. Details show only close up. */
  scale: number;
  /** Lists what any step of the run draws, rather than this step. */
  isWholeRun?: boolean;
}

interface LayerSpec {
  /** With a name, users can hide it. */
  name?: Layer;
  /** A layer is drawn over those of a lower level. */
  level: number | ((painting: Painting) => number);
  draw?(painting: Painting): unknown;
  legend?(legend: Legend): (LegendEntry | false)[];
}

const hasJumps = ({ panes }: Legend): boolean => panes.some((pane) => pane.hasJumps);
const coloursBy = ({ panes }: Legend, ...kinds: Traits["colouring"][]): boolean =>
  panes.some(({ traits }) => kinds.includes(traits.colouring));
const withPaths = ({ panes, isWholeRun }: Legend): Pane[] =>
  panes.filter((pane) => !pane.isWalk && ((isWholeRun && !pane.isFlood) || pane.ending?.found));
const checksPath = ({ panes }: Legend): boolean => panes.some(({ report }) => report?.kind === "path");

/** The arrows of a flow field are its result, and also the parents of its nodes. */
const showsFlow = (look: Look | undefined): boolean => shows(look, "closed") || shows(look, "parents");

function hasDiscs({ scene, scale }: Legend): boolean {
  const labels = labelsOf(scene.look);
  return scale >= ZOOM.nodes && (labels === "none" || (labels === "auto" && scale < ZOOM.numbers));
}

/** Jump points stand on the path, and would be hidden under it. */
const nodeLevel = ({ pane, numbering }: Painting): number => (pane.hasJumps && !numbering ? 45 : 25);
const nodesThatAre = (state: "open" | "closed") => (painting: Painting) =>
  drawNodes(
    painting.canvas,
    painting.nodes.filter((node) => node.state === state),
    painting.pane,
    Boolean(painting.numbering),
  );
const sightTestOf = ({ pane, ui }: Painting): SightTest | undefined =>
  pane.ending && ui.sightTest !== undefined ? pane.run?.sightTest(ui.sightTest) : undefined;

function drawNumbersOnPlates(painting: Painting): void {
  const { canvas, numbering, nodes, field, fill, scene, pane, report, hasNumbers } = painting;
  if (!numbering) return;
  const byCell = new Map(nodes.map((node) => [`${node.at}`, node]));
  const colourAt = (cell: Cell): string => {
    const node = byCell.get(`${cell}`);
    if (field && node) return hexOf(field.colourOf(node.g));
    // A walking unit may have searched through a wall that it did not know of.
    const value = valueAt(scene.board, cell) || (node ? FLOOR : WALL);
    return cellColour(canvas.theme, fill, value, node?.mark ?? 0);
  };
  const isOnPath = among(pane.ending ? pathCells(painting) : []);
  drawNumbers(canvas, numbering, { board: scene.board, colourAt, isOnPath });
  // The plates have covered the cross.
  if (report?.fault && hasNumbers(report.fault.cell)) canvas.frame(report.fault.cell, canvas.theme.danger);
}

/** In the order of the legend. */
const LAYERS: LayerSpec[] = [
  {
    level: 0,
    draw: ({ canvas, run, grid, pane, fill, field, overlaid }) =>
      overlaid
        ? drawOverlaidCells(canvas, grid, overlaid)
        : drawCells(canvas, painterOf(canvas.theme, pane, run, grid), fill, field),
    legend: ({ theme, scene }) => (isOverlaid(scene) ? overlayLegend(theme, scene) : []),
  },
  { level: 35, draw: ({ canvas, scene, overlaid }) => overlaid && drawOverlaidPaths(canvas, scene, overlaid) },
  { level: 5, draw: ({ canvas }) => drawGrid(canvas) },
  { name: "field", level: 0, legend: ({ theme }) => [{ name: "field", shape: "square", fill: theme.far }] },
  {
    name: "open",
    level: nodeLevel,
    draw: nodesThatAre("open"),
    legend(legend) {
      const { theme, panes } = legend;
      const shape = hasDiscs(legend) && panes.every((pane) => pane.hasJumps) ? "disc" : "square";
      return [
        panes.length > 0 && { name: "open", shape, fill: theme.open, stroke: theme.openEdge },
        coloursBy(legend, "frontiers") && {
          name: "openFromGoal",
          shape: "square",
          fill: theme.open,
          stroke: theme.goal,
        },
      ];
    },
  },
  {
    name: "closed",
    level: nodeLevel,
    draw: nodesThatAre("closed"),
    legend(legend) {
      const { theme, scene } = legend;
      const tints = (...kinds: Traits["colouring"][]): boolean =>
        !shows(scene.look, "field") && coloursBy(legend, ...kinds);
      return [
        tints("plain", "frontiers") && { name: "closed", shape: "square", fill: theme.closed },
        tints("frontiers") && { name: "fromGoal", shape: "square", fill: theme.fromGoal },
        tints("frontiers") && { name: "fromBoth", shape: "square", fill: theme.fromBoth },
        tints("rounds") && { name: "round", shape: "square", fill: theme.closed },
        hasJumps(legend) && { name: "jumpPoint", shape: hasDiscs(legend) ? "disc" : "square", fill: theme.scans[0] },
      ];
    },
  },
  {
    name: "parents",
    level: 20,
    draw({ canvas, nodes, pane, look }) {
      const linked = nodes.filter(({ state }) => pane.hasLinks || (state === "open" && shows(look, "open")));
      if (pane.isAnyAngle) drawParentLines(canvas, linked, pane);
    },
  },
  {
    name: "parents",
    level: (painting) => (painting.numbering ? 75 : nodeLevel(painting)),
    draw: ({ canvas, nodes, pane, look, numbering }) =>
      !pane.traits.isFlowField && drawParents(canvas, nodes, pane, look, Boolean(numbering)),
    legend: ({ theme, scale, panes }) => [
      scale >= ZOOM.arrows &&
        panes.some(({ traits }) => !traits.isFlowField) && { name: "parent", shape: "arrow", fill: theme.arrow },
    ],
  },
  {
    level: ({ numbering }) => (numbering ? 75 : 28),
    draw: ({ canvas, nodes, pane, look, numbering }) =>
      pane.traits.isFlowField && showsFlow(look) && drawFlow(canvas, nodes, Boolean(numbering)),
    legend: ({ theme, scene, scale, panes }) => [
      scale >= ZOOM.nodes &&
        showsFlow(scene.look) &&
        panes.some(({ traits }) => traits.isFlowField) && { name: "flow", shape: "arrow", fill: theme.arrow },
    ],
  },
  {
    level: 8,
    draw: ({ canvas, pane, overlaid, scene }) => {
      const repaired = (pane.ending && !overlaid && pane.repaired) || [];
      const onFloor = repaired.filter((cell) => valueAt(scene.board, cell) !== WALL);
      canvas.squares(onFloor, { fill: canvas.theme.fromBoth, alpha: 0.9 });
    },
    legend: ({ theme, panes }) => [
      panes.some((pane) => pane.ending && pane.repaired) && {
        name: "repaired",
        shape: "square",
        fill: theme.fromBoth,
      },
    ],
  },
  {
    level: 84,
    draw({ canvas, pane, scene }) {
      const size = sizeOfUnit(pane);
      if (size > 1 && !pane.isWalk) drawFootprint(canvas, scene.start, size, canvas.theme.start);
      if (size > 1) for (const goal of pane.goals) drawFootprint(canvas, goal, size, canvas.theme.goal);
    },
    legend: ({ theme, panes }) => [
      panes.some((pane) => sizeOfUnit(pane) > 1) && { name: "noRoom", shape: "square", fill: `${theme.wall}4d` },
    ],
  },
  {
    level: 87,
    draw: ({ canvas, pane }) => (!pane.isWalk || pane.ending) && canvas.frame(pane.nearest, canvas.theme.goal),
    legend: ({ theme, panes }) => [
      panes.some((pane) => pane.nearest) && { name: "nearest", shape: "square", stroke: theme.goal },
    ],
  },
  {
    name: "path",
    level: 47,
    draw({ canvas, pane: { walk } }) {
      if (walk) drawWalk(canvas, walk);
      if (walk) drawSearchSpots(canvas, walk);
    },
    legend: ({ theme, scene }) =>
      scene.walk
        ? [
            { name: "walked", shape: "line", stroke: theme.path },
            { name: "ahead", shape: "dashes", stroke: theme.ink },
            {
              name: "searchedAgain",
              shape: "disc",
              fill: theme.outline,
              stroke: theme.isDark ? theme.ink : theme.path,
            },
          ]
        : [],
  },
  {
    level: 93,
    draw({ canvas, pane, overlaid = [pane], stepShare = 1 }) {
      for (const each of overlaid)
        if (each.walk) drawUnit(canvas, each.walk, sizeOfUnit(each), each.ending ? 1 : stepShare);
    },
    legend: ({ theme, scene }) => [
      scene.walk !== undefined && { name: "unit", shape: "disc", fill: theme.path, stroke: theme.outline },
      scene.walk?.sight !== undefined &&
        !isOverlaid(scene) && { name: "fog", shape: "square", fill: `${theme.fog}a0`, stroke: theme.border },
    ],
  },
  {
    name: "scans",
    level: 15,
    draw: ({ canvas, run, pane, stepShare = 1 }) => run && drawScans(canvas, run, pane, pane.isWalk ? 1 : stepShare),
    legend: (legend) => [
      hasJumps(legend) && { name: "scan", shape: "line", stroke: legend.theme.scans[0] },
      hasJumps(legend) &&
        legend.scale >= ZOOM.nodes && { name: "fruitless", shape: "dashes", stroke: legend.theme.scans[0] },
      hasJumps(legend) &&
        legend.scale >= ZOOM.nodes &&
        hasTerrain(legend.scene.board) && { name: "border", shape: "bar", stroke: legend.theme.terrain },
    ],
  },
  {
    // A cell in question always shows its forced neighbours. The layer `forced` adds those of every jump point.
    level: 90,
    draw({ canvas, pane, look, nodes, inspected, hasNumbers }) {
      const forcing = pane.hasJumps && shows(look, "forced") ? nodes.slice(0, MAX_FORCING_NODES) : [];
      for (const cell of [...forcing.map(({ at }) => at), ...inspected])
        drawForcedNeighbours(canvas, pane.inspect(cell), hasNumbers);
    },
    legend(legend) {
      const look = drawnLook(legend.scene);
      const mayShow = shows(look, "forced") || shows(look, "closed") || look?.select !== undefined;
      return [hasJumps(legend) && mayShow && { name: "forced", shape: "diamond", fill: legend.theme.focus }];
    },
  },
  { level: 10, draw: ({ canvas, pane, scene }) => pane.hasLinks && drawLinks(canvas, pane, scene.network) },
  {
    level: 55,
    draw({ canvas, pane, scene, ui }) {
      if (pane.hasLinks) drawWaypoints(canvas, scene.network.points, pane);
      else if (ui.tool === "waypoint" || ui.tool === "link") drawWaypoints(canvas, scene.network.points);
    },
    legend: ({ theme, panes }) => [
      panes.some((pane) => pane.hasLinks) && { name: "waypoint", shape: "disc", fill: theme.floor, stroke: theme.ink },
    ],
  },
  {
    level: 85,
    draw({ canvas, pane, inspected, hasNumbers }) {
      const giving = inspected.map((cell) => pane.inspect(cell).landmark);
      drawLandmarks(canvas, pane.outcome?.landmarks ?? [], giving, hasNumbers);
    },
    legend: ({ theme, panes }) => [
      panes.some(({ traits }) => traits.heuristic === "landmarks") && {
        name: "landmark",
        shape: "diamond",
        fill: theme.ink,
      },
    ],
  },
  {
    level: 30,
    draw: ({ canvas, scene, hasNumbers }) => drawTerrain(canvas, scene.board, hasNumbers),
    legend: ({ theme, scene: { board, look } }) => [
      hasTerrain(board) && !shows(look, "field") && { name: "terrain", shape: "square", fill: `${theme.terrain}70` },
    ],
  },
  {
    name: "next",
    level: 50,
    draw: ({ canvas, run, pane, ui, stepShare = 1 }) =>
      run &&
      !pane.ending &&
      !pane.isWalk &&
      drawLatestStep(canvas, pane, !ui.onPick && unreachedNodes(pane, stepShare).length === 0),
    legend({ theme, panes, isWholeRun }) {
      const isRunning = panes.some((pane) => !pane.isWalk && (isWholeRun || !pane.ending));
      return [
        isRunning && { name: "current", shape: "square", stroke: theme.ink },
        isRunning && { name: "next", shape: "square", stroke: theme.focus },
      ];
    },
  },
  {
    name: "path",
    level: 35,
    draw: ({ canvas, run, pane }) => run && pane.ending && !pane.isWalk && drawPath(canvas, pane.path),
    legend: (legend) => [
      withPaths(legend).length > 0 && {
        name: checksPath(legend) ? "shortest" : "path",
        shape: "line",
        stroke: legend.theme.path,
      },
    ],
  },
  {
    name: "smoothed",
    level: 40,
    draw(painting) {
      const { canvas, run, pane } = painting;
      if (run && pane.ending && pane.isSmoothed && !sightTestOf(painting)) drawSmoothed(canvas, pane);
    },
    legend: (legend) => [
      withPaths(legend).some((pane) => pane.isSmoothed) && {
        name: "smoothed",
        shape: "line",
        stroke: legend.theme.smoothed,
      },
    ],
  },
  {
    level: 40,
    draw(painting) {
      const test = sightTestOf(painting);
      if (test) drawSightTest(painting.canvas, test);
    },
  },
  {
    level: 60,
    draw: ({ canvas, report, scene }) => report && drawReport(canvas, report, scene.board),
    legend(legend) {
      const { theme, panes } = legend;
      return [
        checksPath(legend) && { name: "yours", shape: "line", stroke: theme.accent },
        panes.some(({ report }) => report?.fault) && { name: "fault", shape: "cross", stroke: theme.danger },
        panes.some(({ report }) => report?.fault?.other) && { name: "involved", shape: "disc", stroke: theme.focus },
      ];
    },
  },
  {
    level: 65,
    draw({ canvas, look, ui, pane, inspected }) {
      if (look.line) drawRuler(canvas, look.line, true);
      if (ui.linkEnds) drawRuler(canvas, ui.linkEnds, false);
      for (const cell of inspected) drawInspection(canvas, cell, pane.inspect(cell));
      for (const cell of inspected) canvas.frame(pane.inspect(cell).goal, canvas.theme.accent, 4);
    },
  },
  { level: 70, draw: drawNumbersOnPlates },
  { level: 80, draw: ({ canvas, ui, pane }) => drawMarks(canvas, ui.getMarks?.(pane.spec) ?? []) },
  { level: 86, draw: ({ canvas, scene, hasNumbers }) => drawEndpoints(canvas, scene, hasNumbers) },
  { level: 92, draw: ({ canvas, pane, walked }) => walked !== undefined && drawAgent(canvas, pane.smoothed, walked) },
  {
    level: 95,
    draw({ canvas, ui, look }) {
      drawPreview(canvas, ui, ui.hover ?? ui.cursor);
      canvas.frame(ui.hover, canvas.theme.muted);
      for (const cell of ui.litCells ?? []) canvas.frame(cell, canvas.theme.accent);
      canvas.frame(ui.noteCell ?? look.select, canvas.theme.accent);
      canvas.frame(ui.cursor, canvas.theme.accent, 4);
    },
  },
  {
    name: "axes",
    level: OUTSIDE,
    draw: ({ canvas, ui, look }) => drawAxes(canvas, ui.hover ?? ui.cursor ?? look.select),
  },
  {
    level: OUTSIDE,
    draw(painting) {
      const { canvas, scene, numbering, pane, listsNotes } = painting;
      const important = (): Cell[] => [...(numbering?.labels.map(({ at }) => at) ?? []), ...pathCells(painting)];
      if (listsNotes) drawNoteNumbers(canvas, scene);
      else if (scene.notes?.length) drawNotes(canvas, scene, pane.outcome, important);
    },
  },
];

const shownIn = (scene: Scene): LayerSpec[] => LAYERS.filter(({ name }) => !name || shows(drawnLook(scene), name));

export function drawPane(canvas: CellCanvas, content: PaneContent): void {
  const painting = paintingOf(canvas, content);
  const levelOf = ({ level }: LayerSpec): number => (typeof level === "number" ? level : level(painting));
  const layers = shownIn(content.scene).sort((a, b) => levelOf(a) - levelOf(b));
  const drawAll = (isOutside: boolean): void => {
    for (const layer of layers) if (levelOf(layer) >= OUTSIDE === isOutside) layer.draw?.(painting);
  };
  canvas.pen.clipped(canvas.viewport.clip, () => drawAll(false));
  drawAll(true);
}

/** The page and the exported pictures list the same entries. */
export function legendOf(legend: Legend): LegendEntry[] {
  const running = { ...legend, panes: legend.panes.filter((pane) => pane.run) };
  return shownIn(legend.scene).flatMap((layer) => layer.legend?.(running).filter((entry) => entry !== false) ?? []);
}
