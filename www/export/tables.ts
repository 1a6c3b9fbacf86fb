// Results as CSV.

import Papa from "papaparse";
import { lineBetween } from "../engine/grid.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";

/** Papa Parse's own pattern misses a formula that has a line break. */
const FORMULA = /^[=+\-@\t\r]/;

/** Text that a spreadsheet would run as a formula stays text. */
export function csv(fields: string[], data: (string | number)[][]): string {
  return `${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}

/** Every cell of a path on the grid; the corners of one at any angle. */
export function pathCsv({ path, isAnyAngle }: Pane): string {
  const cells = isAnyAngle
    ? path
    : path.flatMap((to, index) => (index ? lineBetween(path[index - 1] as Cell, to).slice(1) : [to]));
  return csv(
    ["x", "y"],
    cells.map((cell) => [...cell]),
  );
}
