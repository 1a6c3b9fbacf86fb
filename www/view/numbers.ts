// G, H and F in the cells, each after its letter, in type that is measured to fit.

import type { DrawnNode } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { type Board, FLOOR, valueAt } from "../scene/scene.ts";
import { textWidth } from "./measure.ts";
import type { Sheet } from "./sheet.ts";
import { cellColour, type Fill } from "./theme.ts";

/** The share of a cell that the numbers' plate takes. Arrows and paths show in the rest. */
const PLATE = 0.8;
const LINE_HEIGHT = 1.05;
const TYPE = { least: 9, comfortable: 13, most: 20 };

type Line = readonly [letter: string, value: number];

export interface Numbering {
  size: number;
  /** From the left of the letters to the right of the numbers. */
  width: number;
  /** All numbers in view are rounded alike, so that they add up as nearly as can be. */
  decimals: number;
  linesOf(node: DrawnNode): Line[];
}

const rounded = (value: number, decimals: number): string => String(Number(value.toFixed(decimals)));

/** The most decimals, and then the largest type, that fit every node. Nothing if no type is small enough. */
export function fitNumbers(sheet: Sheet, nodes: DrawnNode[], pane: Pane, board: Board): Numbering | undefined {
  if (nodes.length === 0) return undefined;
  const { hasOnlyG } = pane;
  const linesOf = ({ at, g, h, f }: DrawnNode): Line[] => {
    const terrain = valueAt(board, at);
    const lines: Line[] = hasOnlyG
      ? [["G", g]]
      : [
          ["G", g],
          ["H", h],
          ["F", f],
        ];
    return terrain > FLOOR ? [["×", terrain], ...lines] : lines;
  };
  const all = nodes.map(linesOf);
  const values = all.flat().map(([, value]) => value);
  const room = sheet.scale * PLATE - 4;
  const mostLines = Math.max(...all.map((lines) => lines.length));
  const tallest = Math.min(room / (mostLines * LINE_HEIGHT), TYPE.most * sheet.weight);
  for (let decimals = Math.max(...values) < 1 ? 4 : 2; decimals >= 0; decimals--) {
    const printed = values.map((value) => rounded(value, decimals).replace(/\d/g, "0"));
    const perPixel = Math.max(...[...new Set(printed)].map((digits) => textWidth(`H ${digits}`, 1, true)));
    const size = Math.floor(Math.min(tallest, room / perPixel));
    const wanted = decimals > 1 ? TYPE.comfortable : TYPE.least;
    if (size >= wanted) return { size, width: size * perPixel, decimals, linesOf };
  }
  return undefined;
}

/** Each stands on a plate of its cell's colour, so that lines pass under it. */
export function drawNumbers(
  sheet: Sheet,
  nodes: DrawnNode[],
  { size, width, decimals, linesOf }: Numbering,
  ground: { board: Board; fill: Fill; isOnPath(cell: Cell): boolean },
): void {
  const { pen, theme } = sheet;
  const side = sheet.scale * PLATE;
  for (const node of nodes) {
    const { at, mark } = node;
    const [x, y] = sheet.centre(...at);
    const fill = cellColour(theme, ground.fill, valueAt(ground.board, at), mark);
    const edge = ground.isOnPath(at) ? { stroke: theme.path, width: sheet.width(0.04, 2, 4) } : {};
    pen.shape({ fill, ...edge }, (outline) => outline.rect(x - side / 2, y - side / 2, side, side));
    const lines = linesOf(node);
    for (const [index, [letter, value]] of lines.entries()) {
      const middle = y + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
      const type = { size, fill: theme.ink, bold: letter === "F" };
      pen.text(letter, x - width / 2, middle, {
        ...type,
        fill: letter === "F" ? theme.ink : theme.muted,
        align: "start",
      });
      pen.text(rounded(value, decimals), x + width / 2, middle, { ...type, align: "end" });
    }
  }
}
