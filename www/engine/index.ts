// The package `pathscope`: the searches, every map reader and the checker. Its exports are supported for good.

import { axesOf, checkOutput } from "./checker.js";
import { finishInit, Grid } from "./library/grid.js";
import { loadEngine } from "./load.js";
import { loadTools } from "./load-tools.js";
import { overridesOf } from "./overrides.js";
import { refuseValue } from "./problem.js";
import { readMap } from "./reading.js";
import type { CheckOptions, CheckReport } from "./types.js";

export type { Field } from "./library/field.js";
export { Grid } from "./library/grid.js";
export { Solver } from "./library/solver.js";
export type * from "./types.js";

/** A binary PGM that was read as text has lost its greys above 127. */
const DECODED_PGM = /^\s*P5\s.*\P{ASCII}/su;

/** Loads the engine. Await it once before anything else; more calls are harmless. */
export async function init(): Promise<void> {
  await Promise.all([loadEngine(), loadTools()]);
  finishInit((text, options) => {
    if (typeof text === "string" && DECODED_PGM.test(text)) refuseValue("text", "bytes, since this is a binary PGM");
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const { values, reading } = readMap(bytes, overridesOf(options));
    return { ...reading, values };
  });
}

/**
 * Checks what another search printed, and reports its first fault.
 * @param grid The map that the other program searched.
 * @param text What the program printed: a path, or a log of the cells that it expanded.
 * @param options The algorithm and the rules that the program should follow, and how it numbers the cells.
 */
export function checkSearch(grid: Grid, text: string, options: CheckOptions = {}): CheckReport {
  if (!(grid instanceof Grid)) refuseValue("grid", "a Grid");
  const values = grid.values();
  if (typeof options !== "object" || options === null) refuseValue("options", "an object");
  const { start = grid.start, goal = grid.goal, kind = "auto", swapAxes, fromOne, yUp, ...search } = options;
  if (!options.goal && grid.goals.length > 1) refuseValue("goal", "given, since the map has several goals");
  if (!start || !goal) refuseValue(start ? "goal" : "start", "given, since the map does not mark it");
  if (typeof text !== "string") refuseValue("text", "a string");
  const printed = { text, kind: String(kind) as typeof kind, axes: axesOf({ swapAxes, fromOne, yUp }) };
  return checkOutput({ width: grid.width, values, start, goal }, printed, search, true).report;
}
