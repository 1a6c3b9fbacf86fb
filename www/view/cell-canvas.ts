// One pane's drawing surface, addressed in cells.

import type { Cell } from "../engine/types.ts";
import type { Board } from "../scene/board.ts";
import type { Point, Viewport } from "../store/camera.ts";
import type { Outline, Pen, Style } from "./pen.ts";
import type { Theme } from "./theme.ts";

/** The side of a cell, in CSS pixels, from which each detail shows. */
export const ZOOM = { rays: 3, nodes: 6, grid: 7, sideScans: 9, arrows: 11, terrain: 13, directions: 22, numbers: 42 };

export class CellCanvas {
  readonly pen: Pen;
  readonly theme: Theme;
  readonly viewport: Viewport;
  readonly scale: number;
  /** Multiplies the width of lines, for a projector. */
  readonly weight: number;
  /** The first and last column and row in view. */
  readonly area: readonly [left: number, top: number, right: number, bottom: number];

  constructor(pen: Pen, theme: Theme, viewport: Viewport, board: Board, weight = 1) {
    this.pen = pen;
    this.theme = theme;
    this.viewport = viewport;
    this.scale = viewport.scale;
    this.weight = weight;
    const { left, top, clip, scale } = viewport;
    const first = (room: number): number => Math.max(0, Math.floor(room / scale + 1e-6));
    const last = (room: number, side: number): number => Math.min(side, Math.ceil(room / scale - 1e-6)) - 1;
    this.area = [
      first(clip[0] - left),
      first(clip[1] - top),
      last(clip[2] - left, board.width),
      last(clip[3] - top, board.height),
    ];
  }

  centre(x: number, y: number): Point {
    return [this.viewport.left + (x + 0.5) * this.scale, this.viewport.top + (y + 0.5) * this.scale];
  }

  /** A share of a cell, as the width of a line, kept between two limits. */
  width(share: number, least: number, most: number): number {
    return Math.min(Math.max(this.scale * share, least), most) * this.weight;
  }

  segment(outline: Outline, from: Cell, to: Cell): void {
    outline.moveTo(...this.centre(...from));
    outline.lineTo(...this.centre(...to));
  }

  /** Leaves out stretches that are off screen, and corners less than a pixel apart. */
  polyline(points: readonly Cell[], style: Style): void {
    const [left, top, right, bottom] = this.area;
    const sides = ([x, y]: Cell): number =>
      +(x < left - 1) | (+(x > right + 1) << 1) | (+(y < top - 1) << 2) | (+(y > bottom + 1) << 3);
    const nearest = (points.length > 20_000 ? 4 : 1) / this.scale;
    this.pen.shape({ round: true, ...style }, (outline) => {
      let last = points[0] as Cell;
      let isDown = false;
      for (let index = 1; index < points.length; index++) {
        const point = points[index] as Cell;
        const isNear = Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) < nearest;
        if (isNear && index + 1 < points.length) continue;
        const isSeen = (sides(last) & sides(point)) === 0;
        if (isSeen && !isDown) outline.moveTo(...this.centre(...last));
        if (isSeen) outline.lineTo(...this.centre(...point));
        last = point;
        isDown = isSeen;
      }
    });
  }

  /** A line with a dark edge, which stands out on any colour. */
  ribbon(points: readonly Cell[], colour: string, width: number): void {
    this.polyline(points, { stroke: this.theme.outline, width: width + (width > 3 ? 2 : 1.25) * this.weight });
    this.polyline(points, { stroke: colour, width });
  }

  /** `least` keeps a square visible when cells are tiny. */
  squares(cells: readonly Cell[], style: Style, least = 0): void {
    const side = Math.max(this.scale - (style.stroke ? (style.width ?? 1) : 0), least);
    this.pen.shape(style, (outline) => {
      for (const cell of cells) {
        const [x, y] = this.centre(...cell);
        outline.rect(x - side / 2, y - side / 2, side, side);
      }
    });
  }

  frame(cell: Cell | undefined, colour: string, dash?: number): void {
    if (cell) this.squares([cell], { stroke: colour, width: this.width(0.11, 2, 3), dash }, 9);
  }

  discs(cells: readonly Cell[], radius: number, style: Style): void {
    this.pen.shape(style, (outline) => {
      for (const cell of cells) outline.circle(...this.centre(...cell), radius);
    });
  }

  diamond(cell: Cell, radius: number, style: Style): void {
    const [x, y] = this.centre(...cell);
    this.pen.shape({ ...style, round: true }, (outline) => {
      outline.moveTo(x, y - radius);
      outline.lineTo(x + radius, y);
      outline.lineTo(x, y + radius);
      outline.lineTo(x - radius, y);
      outline.lineTo(x, y - radius);
    });
  }

  cross(cell: Cell | undefined, colour: string): void {
    if (!cell) return;
    const [x, y] = this.centre(...cell);
    const arm = Math.max(this.scale * 0.25, 4);
    const width = this.width(0.12, 2, 4);
    for (const style of [
      { stroke: this.theme.floor, width: width + 3 },
      { stroke: colour, width },
    ]) {
      this.pen.shape({ ...style, round: true }, (outline) => {
        for (const lean of [-arm, arm]) {
          outline.moveTo(x - arm, y - lean);
          outline.lineTo(x + arm, y + lean);
        }
      });
    }
  }
}
