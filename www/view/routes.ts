// Endpoints, waypoints and paths.

import type { SightTest } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { endsOf, type Network, type Scene } from "../scene/scene.ts";
import type { Point } from "../store/camera.ts";
import type { CellCanvas } from "./cell-canvas.ts";

const MAX_LINKS = 1000;

const pathWidth = (canvas: CellCanvas): number => canvas.width(0.3, 3.5, 8);
const smoothedWidth = (canvas: CellCanvas): number => canvas.width(0.12, 1.75, 3.5);

export function drawPath(canvas: CellCanvas, path: readonly Cell[]): void {
  canvas.ribbon(path, canvas.theme.path, pathWidth(canvas));
}

export function drawSmoothed(canvas: CellCanvas, pane: Pane): void {
  canvas.ribbon(pane.smoothed, canvas.theme.smoothed, smoothedWidth(canvas));
  canvas.cross(pane.outcome?.clipped, canvas.theme.smoothed);
}

/** The smoothed path so far, and the sight line being tried. */
export function drawSightTest(
  canvas: CellCanvas,
  { from, to, tiles, blocker, accepted, clipped, kept }: SightTest,
): void {
  const { theme } = canvas;
  canvas.squares(tiles, { fill: theme.focus, alpha: 0.35 });
  canvas.ribbon(kept, theme.smoothed, smoothedWidth(canvas));
  canvas.polyline([from, to], { stroke: theme.smoothed, width: smoothedWidth(canvas), dash: accepted ? undefined : 6 });
  canvas.cross(blocker ?? clipped, theme.smoothed);
}

function drawFlag({ pen, theme }: CellCanvas, [x, y]: Point, radius: number): void {
  const at = (right: number, down: number): Point => [x + right * radius, y + down * radius];
  pen.shape({ fill: theme.floor, stroke: theme.floor, width: Math.max(radius * 0.16, 1), round: true }, (outline) => {
    outline.moveTo(...at(-0.3, 0.55));
    outline.lineTo(...at(-0.3, -0.55));
    outline.lineTo(...at(0.52, -0.22));
    outline.lineTo(...at(-0.3, 0.11));
  });
}

/** The goal is a flag, since G is a cost. */
export function drawEndpoints(canvas: CellCanvas, scene: Scene, hasNumbers: (cell: Cell) => boolean): void {
  const { pen, theme, scale } = canvas;
  for (const [index, cell] of endsOf(scene).entries()) {
    const isSmall = hasNumbers(cell);
    const radius = isSmall ? canvas.width(0.16, 5.5, 11) : Math.max(scale * 0.46, 7.5 * canvas.weight);
    // Beside numbers it moves to the corner of its cell, and frames that.
    const offset = isSmall ? 0.5 - (2 * canvas.weight) / scale : 0;
    const at: Cell = [cell[0] - offset, cell[1] - offset];
    const fill = index === 0 ? theme.start : theme.goal;
    if (isSmall) canvas.frame(cell, fill);
    canvas.discs([at], radius, { fill, stroke: theme.floor, width: 1.5 });
    if (index === 0) pen.text("S", ...canvas.centre(...at), { size: radius * 1.3, fill: theme.floor, bold: true });
    else drawFlag(canvas, canvas.centre(...at), radius);
  }
}

export function drawLinks(canvas: CellCanvas, pane: Pane, { points, cut }: Network): void {
  const { pen, theme } = canvas;
  const [left, top, right, bottom] = canvas.area;
  const reaches = (a: number, b: number, low: number, high: number): boolean =>
    Math.max(a, b) >= low && Math.min(a, b) <= high;
  const visible = pane.links.filter(
    ({ from, to }) => reaches(from[0], to[0], left, right) && reaches(from[1], to[1], top, bottom),
  );
  // A dense network is thinned evenly: it would only be a grey mass, and a slow one.
  const stride = Math.ceil(visible.length / MAX_LINKS);
  const sighted = { stroke: theme.muted, width: 1, alpha: visible.length > 200 ? 0.14 : 0.35 };
  const added = { stroke: theme.accent, width: canvas.width(0.1, 1.5, 3) };
  const styles = { sighted, added, impossible: { ...added, stroke: theme.danger, dash: 2 } };
  for (const { from, to, kind } of visible.filter((link, index) => link.kind !== "sighted" || index % stride === 0))
    pen.shape(styles[kind], (outline) => canvas.segment(outline, from, to));
  for (const pair of cut)
    canvas.polyline(
      pair.map((index) => points[index] as Cell),
      { stroke: theme.danger, dash: 4, alpha: 0.6 },
    );
}

/** Far out, the state of a waypoint is shown here, since its cell is too small to see. */
export function drawWaypoints(canvas: CellCanvas, points: readonly Cell[], pane?: Pane): void {
  const { theme } = canvas;
  const radius = Math.max(canvas.scale * 0.26, points.length > 200 ? 1.75 : 3);
  const fills = { unreached: theme.floor, open: theme.openEdge, closed: theme.accent };
  const states = pane?.run?.statesOf(points);
  // Thousands of outlines are slow to stroke, and too small to see.
  const isCrowd = points.length > 1000 && radius < 3;
  for (const state of ["unreached", "open", "closed"] as const) {
    const own = points.filter((_, index) => (states?.[index] ?? "unreached") === state);
    const style = { fill: fills[state], stroke: theme.ink, width: radius > 3 ? 1.5 : 0.5, alpha: pane ? 1 : 0.5 };
    if (isCrowd)
      canvas.pen.dots(
        own.map((point) => canvas.centre(point[0], point[1])),
        2,
        state === "unreached" ? theme.muted : fills[state],
      );
    else for (const point of own) canvas.discs([point], radius, style);
  }
}

/** Those that gave the H of a cell in question stand out. Beside numbers they move to a corner. */
export function drawLandmarks(
  canvas: CellCanvas,
  cells: readonly Cell[],
  giving: readonly (number | undefined)[],
  hasNumbers: (cell: Cell) => boolean,
): void {
  const { theme, pen } = canvas;
  for (const [index, cell] of cells.entries()) {
    const at: Cell = hasNumbers(cell) ? [cell[0] + 0.32, cell[1] - 0.32] : cell;
    const radius = canvas.width(0.3, 10, 13);
    canvas.diamond(at, radius, {
      fill: giving.includes(index) ? theme.accent : theme.ink,
      stroke: theme.floor,
      width: 1.5,
    });
    pen.text(`${index + 1}`, ...canvas.centre(...at), { size: radius, fill: theme.floor, bold: true });
  }
}

/** `share` is how far along the path it has walked. */
export function drawAgent(canvas: CellCanvas, path: readonly Cell[], share: number): void {
  const legs = path.slice(1).map((to, index) => {
    const from = path[index] as Cell;
    return { from, to, length: Math.hypot(to[0] - from[0], to[1] - from[1]) };
  });
  let ahead = share * legs.reduce((sum, leg) => sum + leg.length, 0);
  for (const { from, to, length } of legs) {
    if (ahead <= length) {
      const at: Cell = [from[0] + ((to[0] - from[0]) * ahead) / length, from[1] + ((to[1] - from[1]) * ahead) / length];
      canvas.discs([at], Math.max(canvas.scale * 0.36, 6), {
        fill: canvas.theme.focus,
        stroke: canvas.theme.floor,
        width: 2,
      });
      return;
    }
    ahead -= length;
  }
}
