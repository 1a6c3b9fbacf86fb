// Starts the wasm that holds the searches. Everything on a page shares one instance.

import instantiate, { bresenham, CoreGrid, CoreLayout, CoreRun, CoreWalk, crossings } from "#core";
import packed from "#core-wasm";
import { refuse } from "./problem.ts";

/** What another script needs to work with this instance. `borrowed.ts` is the other end. */
export const engineBindings = { bresenham, CoreGrid, CoreLayout, CoreRun, CoreWalk, crossings };

export interface Engine {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

/** Compiles gzipped Base64 and hands the module to `start`. */
export async function startWasm<Result>(
  base64: string,
  start: (module: WebAssembly.Module) => Promise<Result>,
): Promise<Result> {
  try {
    const binary = atob(base64);
    const zipped = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    const bytes = new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip")));
    return await start(await WebAssembly.compile(await bytes.arrayBuffer()));
  } catch (cause) {
    return refuse({ code: "no-engine" }, `WebAssembly could not start: ${cause}`, cause);
  }
}

let loading: Promise<Engine> | undefined;

export function loadEngine(): Promise<Engine> {
  loading ??= startWasm(packed, async (module) => ({
    module,
    memory: (await instantiate({ module_or_path: module })).memory,
  }));
  return loading;
}
