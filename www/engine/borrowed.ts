// In parts.js this module takes the place of the engine's bindings. They come from embed.js, which has the wasm.

import type { engineBindings } from "./load.ts";

const lender = customElements.get("path-scope") as unknown as { engineBindings: typeof engineBindings };

export const { bresenham, CoreGrid, CoreLayout, CoreRun, CoreWalk, crossings } = lender.engineBindings;

/** No part checks a log. */
export const CoreChecker = undefined;
