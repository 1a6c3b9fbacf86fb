// A unit on the map: where a large one cannot stand, its walk, and the fog of what it has not seen.

import type { EngineGrid, Painter, Raster } from "../engine/grid.ts";
import type { Run } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Place } from "../engine/walk.ts";
import type { Pane, WalkMoment } from "../player/pane.ts";
import { WALL } from "../scene/board.ts";
import type { CellCanvas } from "./cell-canvas.ts";
import { FACTS } from "./overlay.ts";
import { drawPath } from "./routes.ts";
import { type Rgb, rgbOf, type Theme } from "./theme.ts";

/** How much of a cell's own colour the fog hides. Walls show through faintly, since the user may draw them. */
const FOG_SHARE = { floor: 0.45, wall: 0.85 };
const NO_ROOM_SHARE = 0.3;

export const sizeOfUnit = ({ spec }: Pane): number => spec.unitSize ?? 1;

function tint({ data }: ImageData, index: number, colour: Rgb, share: number): void {
  for (let channel = 0; channel < 3; channel++) {
    const own = data[4 * index + channel] as number;
    data[4 * index + channel] = own + ((colour[channel] as number) - own) * share;
  }
}

/** Four numbers a pixel, of which the first is the value of its cell. */
const valuesIn = (painter: Painter, raster: Raster): Uint8ClampedArray => painter.paint(raster, FACTS).data.slice();

/** The latest search ran on an older map, or on a guess. Where that differs from the true map, the true cell shows. */
function withTrueCells(theme: Theme, search: Painter, grid: EngineGrid, { known = grid, seen }: WalkMoment): Painter {
  const fog = rgbOf(theme.fog);
  return {
    paint(raster, palette) {
      const believed = valuesIn(known, raster);
      const values = valuesIn(grid, raster);
      const plain = grid.paint(raster, palette).data.slice();
      const isSeen = seen?.(raster);
      const image = search.paint(raster, palette);
      for (let index = 0, at = 0; at < values.length; index++, at += 4) {
        if (values[at] !== believed[at]) image.data.set(plain.subarray(at, at + 4), at);
        if (isSeen?.[index] === 0) tint(image, index, fog, FOG_SHARE[values[at] === WALL ? "wall" : "floor"]);
      }
      return image;
    },
  };
}

function withNoRoomShaded(theme: Theme, run: Run): Painter {
  const shade = rgbOf(theme.wall);
  return {
    paint(raster, palette) {
      const room = run.standingRoom(raster);
      const image = run.paint(raster, palette);
      for (const [index, canStand] of room.entries()) if (!canStand) tint(image, index, shade, NO_ROOM_SHARE);
      return image;
    },
  };
}

/** What paints the cells of a pane. */
export function painterOf(theme: Theme, pane: Pane, run: Run | undefined, grid: EngineGrid): Painter {
  const search = run && sizeOfUnit(pane) > 1 ? withNoRoomShaded(theme, run) : (run ?? grid);
  return pane.walk ? withTrueCells(theme, search, grid, pane.walk) : search;
}

/** The cells that a unit covers when its position, the top left one, is `cell`. */
export function drawFootprint(canvas: CellCanvas, [x, y]: Cell, size: number, colour: string): void {
  const trace: Parameters<CellCanvas["pen"]["shape"]>[1] = (outline) =>
    outline.rect(...canvas.centre(x - 0.5, y - 0.5), size * canvas.scale, size * canvas.scale);
  canvas.pen.shape({ fill: colour, alpha: 0.2 }, trace);
  canvas.pen.shape({ stroke: colour, width: canvas.width(0.07, 1, 2.5) }, trace);
}

/** The way that the unit has come, and the route that it means to take. */
export function drawWalk(canvas: CellCanvas, { places, step, ahead }: WalkMoment): void {
  drawPath(
    canvas,
    places.slice(0, step + 1).map(({ at }) => at),
  );
  const width = canvas.width(0.11, 1.75, 3.5);
  canvas.polyline(ahead, { stroke: canvas.theme.ink, width, dash: 2 * width, round: false });
}

export function drawSearchSpots(canvas: CellCanvas, { places, searchSteps }: WalkMoment): void {
  const { ink, path } = canvas.theme;
  const spots = searchSteps.slice(1).map((step) => (places[step] as Place).at);
  canvas.discs(spots, canvas.width(0.15, 2, 5), {
    fill: canvas.theme.outline,
    stroke: canvas.theme.isDark ? ink : path,
    width: 1,
  });
}

/** While the walk plays slowly, the unit moves from its last cell to the present one. */
export function drawUnit(canvas: CellCanvas, { places, step }: WalkMoment, size: number, stepShare: number): void {
  const [x, y] = (places[step] as Place).at;
  const [fromX, fromY] = places[step - 1]?.at ?? [x, y];
  const at: Cell = [fromX + (x - fromX) * stepShare, fromY + (y - fromY) * stepShare];
  const { path, outline } = canvas.theme;
  if (size > 1) drawFootprint(canvas, at, size, path);
  canvas.discs([at], Math.max(canvas.scale * 0.42, 6), { fill: path, stroke: outline, width: 2.5 });
}
