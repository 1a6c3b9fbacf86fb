// Writes dist/.

import { chmodSync, copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, defaultClientConditions, type InlineConfig, mergeConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { fail, run } from "./shell.ts";

const MAX_EMBED_BYTES = 180_000;

function bundle(config: InlineConfig): Promise<unknown> {
  const output = { outDir: resolve("dist"), emptyOutDir: false, target: "es2022", chunkSizeWarningLimit: 2000 };
  const shared: InlineConfig = { configFile: false, root: "www", base: "./", logLevel: "warn", build: output };
  return build(mergeConfig(shared, config));
}

function library(entry: string, format: "es" | "iife", file: string): InlineConfig {
  return { publicDir: false, build: { lib: { entry, formats: [format], name: "pathscope", fileName: () => file } } };
}

/** The package's declarations, with the generated ones that they name beside them. */
function writeTypes(): void {
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "www/engine"]);
  mkdirSync("dist/types");
  for (const name of ["index", "types"]) {
    const declarations = readFileSync(`build/declarations/${name}.d.ts`, "utf8");
    writeFileSync(`dist/types/${name}.d.ts`, declarations.replaceAll('"#types"', '"./generated.js"'));
  }
  const element = readFileSync("www/element/types.d.ts", "utf8");
  writeFileSync("dist/types/embed.d.ts", element.replace("../engine/types.ts", "./types.js"));
  copyFileSync("build/types.d.ts", "dist/types/generated.d.ts");
}

export async function buildSite(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  await bundle({ plugins: [viteSingleFile()], publicDir: false, mode: "single" });
  renameSync("dist/index.html", "dist/pathscope.html");
  await bundle({ build: { license: { fileName: "licenses.md" } } });
  await bundle(library("engine/index.ts", "es", "engine.js"));
  const conditions = ["embed", ...defaultClientConditions];
  await bundle({ ...library("element/embed.ts", "iife", "embed.js"), resolve: { conditions } });
  // A classic script takes its encoding from the host page, unless it begins with a byte order mark.
  // A site's build may import it on a server, where it has nothing to do.
  writeFileSync("dist/embed.js", `\ufeffif(typeof document<"u"){${readFileSync("dist/embed.js", "utf8")}}\n`);
  await bundle({ publicDir: false, ssr: { noExternal: true }, build: { ssr: resolve("tools/cli.ts") } });
  chmodSync("dist/cli.js", 0o755);
  writeTypes();

  const bytes = gzipSync(readFileSync("dist/embed.js")).length;
  if (bytes > MAX_EMBED_BYTES) fail(`embed.js is ${bytes} bytes gzipped; the limit is ${MAX_EMBED_BYTES}.`);
  console.error(`Built dist/. embed.js is ${Math.round(bytes / 1000)} KB gzipped.`);
}
