// The package `pathscope/core`: the searches alone, as a small download. Its exports are supported for good.

import { CoreGrid } from "#core";
import { finishInit } from "./library.js";
import { loadEngine } from "./load.js";
import { refuseValue } from "./problem.js";

export { Grid, Solver } from "./library.js";
export type * from "./types.js";

/** Loads the engine. Await it once before anything else; more calls are harmless. */
export async function init(): Promise<void> {
  await loadEngine();
  finishInit((text, options) => {
    if (Object.values(options ?? {}).some((value) => value !== undefined))
      refuseValue("options", 'left out, since "pathscope/core" reads typed maps only');
    const core = CoreGrid.parse(text);
    const map = { ...core.summary(), values: core.values(), notes: [] };
    core.free();
    return map;
  });
}
