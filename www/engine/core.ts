// The package `pathscope/core`: the searches alone, as a small download. Its exports are supported for good.

import { CoreGrid } from "#core";
import { finishInit } from "./library/grid.js";
import { loadEngine } from "./load.js";
import { refuseValue } from "./problem.js";

export type { Field } from "./library/field.js";
export { Grid } from "./library/grid.js";
export { Solver } from "./library/solver.js";
export type * from "./types.js";

/** Loads the engine. Await it once before anything else; more calls are harmless. */
export async function init(): Promise<void> {
  await loadEngine();
  finishInit((text, options) => {
    if (Object.values(options ?? {}).some((value) => value !== undefined))
      refuseValue("options", 'left out, since "pathscope/core" reads typed maps only');
    const core = CoreGrid.parse(typeof text === "string" ? text : new TextDecoder().decode(text));
    const map = { ...core.summary(), values: core.values(), notes: [] };
    core.free();
    return map;
  });
}
