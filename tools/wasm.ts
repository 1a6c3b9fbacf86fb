// Compiles the crate into its three wasm files.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { generateSources } from "./generate.ts";
import { useRust, WASM_TARGET } from "./prerequisites.ts";
import { announce, cargo } from "./progress.ts";
import { fail, run, runLater } from "./shell.ts";

const FAST = ["-O3"];
// Each round of -Oz finds a little more to remove.
// The lowest addresses are the far end of Rust's stack, which nothing reaches.
const SMALL = ["--low-memory-unused", "--gufa", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "-Oz"];

const BUILDS = {
  core: { profile: "wasm", features: "wasm-library", passes: FAST, purpose: "the searches" },
  tools: { profile: "wasm", features: "wasm-formats,wasm-lab", passes: FAST, purpose: "the readers and the checker" },
  embed: { profile: "embed", features: "wasm-figure,wasm-check", passes: SMALL, purpose: "a small engine for figures" },
};

/** What `www/engine/library` calls, and what the bindings need. */
const PACKAGE_EXPORTS =
  /^(memory|__|checkCell|coresolver_|corefield_|coregrid_(parse|unfilled|fillRows|values|summary|setValue)$)/;

type BuildName = keyof typeof BUILDS;

/** It changes whenever a wasm file could. */
function digestOfSources(): string {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).map((file) => join("src", file));
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "Cargo.toml", "Cargo.lock", "tools/wasm.ts", "tools/generate.ts"])
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

async function compile(name: BuildName): Promise<void> {
  const { profile, features, purpose } = BUILDS[name];
  announce(`Compiling ${purpose}`);
  const selection = ["--no-default-features", "--features", features, "--profile", profile, "--target", WASM_TARGET];
  const library = ["--lib", "--crate-type", "cdylib"];
  const files = await cargo("rustc", [...library, ...selection, "--", "-Ctarget-feature=+simd128"]);
  const compiled = files.find((file) => file.endsWith(".wasm")) ?? fail("Cargo built no wasm file.");
  const [bindgen] = await cargo("build", ["--package", "bindgen"]);
  run(bindgen as string, [compiled, `build/${name}`]);
}

async function optimise(name: BuildName): Promise<void> {
  const wasm = `build/${name}/core_bg.wasm`;
  const flags = [...BUILDS[name].passes, "--strip-debug", "--strip-producers", wasm, "-o", wasm];
  await runLater(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...flags]);
  // Zopfli saves a few percent, and takes too long for the one file that has no budget.
  const zipped = name === "tools" ? gzipSync(readFileSync(wasm), { level: 9 }) : await zopfli(readFileSync(wasm), {});
  inline(zipped, `build/${name}/wasm`);
  if (name === "core") await trimForPackage(wasm);
}

/** The wasm is inlined, so that it loads from file://, in sandboxed frames, in Node and under any bundler. */
function inline(zipped: Uint8Array, module: string): void {
  writeFileSync(`${module}.js`, `export default "${Buffer.from(zipped).toString("base64")}";\n`);
  writeFileSync(`${module}.d.ts`, "declare const packed: string;\nexport default packed;\n");
}

/** Leaves out the code that only the page calls, which is about a fifth of the file. */
async function trimForPackage(wasm: string): Promise<void> {
  const [graph, trimmed] = ["build/core/package-roots.json", "build/core/package.wasm"];
  const kept = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(wasm)))
    .filter(({ name }) => PACKAGE_EXPORTS.test(name))
    .map(({ name }) => ({ name: `root ${name}`, export: name, root: true }));
  writeFileSync(graph, JSON.stringify(kept));
  // It lists all that it removes, which nobody needs to read.
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-metadce", wasm, "-f", graph, "-o", trimmed]);
  inline(await zopfli(readFileSync(trimmed), {}), "build/core/package-wasm");
}

/** Builds those that are out of date. Only `embed.js` needs the third, so the type checker and `npm run dev` skip it. */
export async function buildWasm(hasEmbed: boolean): Promise<void> {
  useRust();
  const digest = digestOfSources();
  const stampOf = (name: BuildName): string => `build/${name}/stamp`;
  const wanted: BuildName[] = hasEmbed ? ["core", "tools", "embed"] : ["core", "tools"];
  const stale = wanted.filter((name) => !existsSync(stampOf(name)) || readFileSync(stampOf(name), "utf8") !== digest);
  const optimising: Promise<void>[] = [];
  for (const name of stale) {
    await compile(name);
    // One file is optimised while the next compiles.
    optimising.push(optimise(name));
  }
  await Promise.all(optimising);
  if (stale.length > 0) await generateSources();
  for (const name of stale) writeFileSync(stampOf(name), digest);
}
