// Writes out what TypeScript takes from Rust: the types, and the names, defaults and limits.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

/** A type or an interface with its comment. Those named Init… belong to the loader. */
const DECLARATION =
  /(^\/\*\*(?:(?!\*\/).)*\*\/\n)?^export (interface (?!Init)\w+ \{.*?^\}|type (?!\w*Init)\w+ =[^\n]*)$/gms;

export async function generateSources(): Promise<void> {
  // Without the glue's classes, these need no DOM and can ship as the package's own.
  const declared = (name: string): string[] => readFileSync(`build/${name}/core.d.ts`, "utf8").match(DECLARATION) ?? [];
  const types = [...new Set([...declared("core"), ...declared("tools")])];
  writeFileSync("build/types.d.ts", `${types.join("\n\n")}\n`);

  const core = await import(pathToFileURL("build/core/core.js").href);
  core.initSync({ module: readFileSync("build/core/core_bg.wasm") });
  writeFileSync("build/schema.js", `export default ${inspect(core.schema(), { depth: null })};\n`);
  writeFileSync("build/schema.d.ts", 'declare const schema: import("./types.js").Schema;\nexport default schema;\n');
}
