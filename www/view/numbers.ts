// Numbers in the cells, in type that is measured to fit.

import type { DrawnNode, Run } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { type Board, cellOf, FLOOR, valueAt, WALL } from "../scene/board.ts";
import type { Labels } from "../scene/look.ts";
import { num } from "../text/format.ts";
import { type CellCanvas, ZOOM } from "./cell-canvas.ts";
import { textWidth } from "./measure.ts";
import { suitsGround } from "./theme.ts";

/** The share of a cell that the numbers' plate takes. Arrows and paths show in the rest. */
const PLATE = 0.8;
const LINE_HEIGHT = 1.05;
/** Numbers that the author asked for may be smaller than those that come by themselves. */
const TYPE = { asked: 7, least: 9, comfortable: 13, most: 20 };

/** A lone number has no letter. */
type Line = readonly [letter: string, value: number];

export interface Label {
  at: Cell;
  lines: Line[];
}

export interface Numbering {
  labels: Label[];
  size: number;
  /** From the left of the letters to the right of the numbers. */
  width: number;
  /** All numbers in view are rounded alike, so that they add up as nearly as can be. */
  decimals: number;
}

const rounded = (value: number, decimals: number): string =>
  Number.isFinite(value) ? String(Number(value.toFixed(decimals))) : num(value);
const lone = (at: Cell, value: number): Label => ({ at, lines: [["", value]] });

function estimatesIn({ area: [left, top, right, bottom] }: CellCanvas, run: Run, board: Board): Label[] {
  const raster = { left, top, step: 1, width: Math.max(right + 1 - left, 0), height: Math.max(bottom + 1 - top, 0) };
  const all = Array.from(run.estimates(raster), (h, index) => {
    const [x, y] = cellOf(raster, index);
    return lone([left + x, top + y], h);
  });
  return all.filter(({ at }) => valueAt(board, at) !== WALL);
}

export function labelsIn(canvas: CellCanvas, nodes: DrawnNode[], pane: Pane, board: Board, kind: Labels): Label[] {
  const { run, hasOnlyG } = pane;
  if (!run || kind === "none" || canvas.scale < (kind === "auto" ? ZOOM.numbers : ZOOM.terrain)) return [];
  if (kind === "h") return estimatesIn(canvas, run, board);
  if (kind === "g" || kind === "f") return nodes.map((node) => lone(node.at, node[kind]));
  // A cell that was taken again shows its latest turn.
  if (kind === "order") return [...new Map(run.orderIn(canvas.area).map(([at, n]) => [`${at}`, lone(at, n)])).values()];
  return nodes.map(({ at, g, h, f }) => {
    const terrain = valueAt(board, at);
    const lines: Line[] = terrain > FLOOR ? [["×", terrain]] : [];
    lines.push(["G", g]);
    if (!hasOnlyG) lines.push(["H", h], ["F", f]);
    return { at, lines };
  });
}

/** The most decimals, and then the largest type, that fit every label. Nothing if no type is small enough. */
export function fitNumbers(canvas: CellCanvas, labels: Label[], isAsked: boolean): Numbering | undefined {
  if (labels.length === 0) return undefined;
  const lines = labels.flatMap((label) => label.lines);
  const prefix = lines[0]?.[0] ? "H " : "";
  const room = canvas.scale * PLATE - (isAsked ? 1 : 4);
  const mostLines = Math.max(...labels.map((label) => label.lines.length));
  const tallest = Math.min(room / (prefix ? mostLines * LINE_HEIGHT : 1.5), TYPE.most * canvas.weight);
  const isTiny = lines.every(([, value]) => value < 1);
  for (let decimals = isTiny ? 4 : 2; decimals >= 0; decimals--) {
    const printed = new Set(lines.map(([, value]) => rounded(value, decimals).replace(/\d/g, "0")));
    const perPixel = Math.max(...[...printed].map((digits) => textWidth(prefix + digits, 1, Boolean(prefix))));
    const size = Math.floor(Math.min(tallest, room / perPixel));
    const wanted = decimals > 1 ? TYPE.comfortable : decimals > 0 || !isAsked ? TYPE.least : TYPE.asked;
    if (size >= wanted) return { labels, size, width: size * perPixel, decimals };
  }
  return undefined;
}

/** Each stands on a plate of its cell's colour, so that lines pass under it. */
export function drawNumbers(
  canvas: CellCanvas,
  { labels, size, width, decimals }: Numbering,
  ground: { board: Board; colourAt(cell: Cell): string; isOnPath(cell: Cell): boolean },
): void {
  const { pen, theme } = canvas;
  const side = canvas.scale * PLATE;
  for (const { at, lines } of labels) {
    const [x, y] = canvas.centre(...at);
    const edge = ground.isOnPath(at) ? { stroke: theme.path, width: canvas.width(0.04, 2, 4) } : {};
    const plate = ground.colourAt(at);
    const [ink, muted] = suitsGround(theme, plate) ? [theme.ink, theme.muted] : [theme.surface, theme.surface];
    pen.shape({ fill: plate, ...edge }, (outline) => outline.rect(x - side / 2, y - side / 2, side, side));
    // The plate hides the terrain's digit, so a lone number makes room for it.
    const terrain = valueAt(ground.board, at);
    const small = !lines[0]?.[0] && terrain > FLOOR ? Math.min(size * 0.8, side - size) : 0;
    if (small) pen.text(`×${terrain}`, x, y - size / 2, { size: small, fill: muted });
    for (const [index, [letter, value]] of lines.entries()) {
      const middle = y + small / 2 + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
      const type = { size, fill: ink, bold: letter === "F" };
      const digits = rounded(value, decimals);
      if (!letter) pen.text(digits, x, middle, type);
      else {
        pen.text(letter, x - width / 2, middle, { ...type, fill: type.bold ? ink : muted, align: "start" });
        pen.text(digits, x + width / 2, middle, { ...type, align: "end" });
      }
    }
  }
}
