// An entry of the legend, and its swatch. `layers.ts` says which entries there are.

import { cellsOf } from "../engine/flat.ts";
import type { FigureText } from "../text/en.ts";
import type { Pen } from "./pen.ts";

export interface LegendEntry {
  name: Exclude<keyof FigureText["legend"], "title"> | ((text: FigureText) => string);
  shape: "square" | "disc" | "diamond" | "arrow" | "cross" | "line" | "dashes" | "bar";
  fill?: string;
  stroke?: string;
}

export function sayEntry(text: FigureText, { name }: LegendEntry): string {
  return typeof name === "string" ? text.legend[name] : name(text);
}

/** The side of a swatch. */
export const SWATCH = 16;

/** Each stroke is its corners, as x and y in turn. */
const STROKES: Record<LegendEntry["shape"], number[][]> = {
  square: [],
  disc: [],
  diamond: [[8, 2, 14, 8, 8, 14, 2, 8]],
  arrow: [[2, 8, 13, 3.5, 10.5, 8, 13, 12.5]],
  cross: [
    [3, 3, 13, 13],
    [3, 13, 13, 3],
  ],
  line: [[0, 8, 16, 8]],
  bar: [
    [1, 8, 13, 8],
    [13, 2, 13, 14],
  ],
  dashes: [
    [0, 8, 4, 8],
    [6, 8, 10, 8],
    [12, 8, 16, 8],
  ],
};

/** From its top left corner. */
export function drawSwatch(pen: Pick<Pen, "shape">, { shape, fill, stroke }: LegendEntry, x: number, y: number): void {
  pen.shape({ fill, stroke, width: shape === "line" ? 3.5 : 2 }, (outline) => {
    if (shape === "square") outline.rect(x + 2.5, y + 2.5, 11, 11);
    if (shape === "disc") outline.circle(x + 8, y + 8, 5.5);
    for (const corners of STROKES[shape]) {
      for (const [index, [right, down]] of cellsOf(corners).entries())
        outline[index === 0 ? "moveTo" : "lineTo"](x + right, y + down);
    }
  });
}
