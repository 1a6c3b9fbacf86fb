// Starts the one wasm instance that everything on a page shares.

import instantiate from "#core";
import packed from "#wasm";
import { refuse } from "./problem.ts";

export interface Engine {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

let loading: Promise<Engine> | undefined;

async function start(): Promise<Engine> {
  const zipped = Uint8Array.from(atob(packed), (symbol) => symbol.charCodeAt(0));
  const bytes = new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip")));
  const module = await WebAssembly.compile(await bytes.arrayBuffer());
  return { module, memory: (await instantiate({ module_or_path: module })).memory };
}

export function loadEngine(): Promise<Engine> {
  loading ??= start().catch((cause) => refuse({ code: "no-engine" }, `WebAssembly could not start: ${cause}`, cause));
  return loading;
}
