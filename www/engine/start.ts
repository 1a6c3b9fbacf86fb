// Starts modules that are already compiled. A worker gets them from its page, and so needs no copy of the bytes.

import instantiateCore from "#core";
import instantiateTools from "#tools";
import { refuse } from "./problem.ts";

let hasTools = false;

export async function startEngine(module: WebAssembly.Module): Promise<void> {
  await instantiateCore({ module_or_path: module });
}

export async function startTools(module: WebAssembly.Module): Promise<void> {
  await instantiateTools({ module_or_path: module });
  hasTools = true;
}

export function requireTools(): void {
  if (!hasTools) refuse({ code: "not-loaded" });
}
