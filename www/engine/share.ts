// A worker starts the module that its page has compiled, and so needs no copy of the bytes.

import instantiate from "#core";

export async function startEngine(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
}
