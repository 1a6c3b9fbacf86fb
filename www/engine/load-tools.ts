// Fetches and starts the wasm that holds the map readers and the checker. The page's first picture needs neither.

import { startWasm } from "./load.ts";
import { startTools } from "./start.ts";

let loading: Promise<WebAssembly.Module> | undefined;

export async function loadTools(): Promise<WebAssembly.Module> {
  const { default: packed } = await import("#tools-wasm");
  loading ??= startWasm(packed, (module) => startTools(module).then(() => module));
  return loading;
}
