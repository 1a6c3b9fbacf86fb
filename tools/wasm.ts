// Compiles the crate twice: for speed (the app and the package) and for size (the embed).

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { generateSources } from "./generate.ts";
import { useRust, WASM_TARGET } from "./prerequisites.ts";
import { announce, cargo } from "./progress.ts";
import { fail, run } from "./shell.ts";

const quickly = async (bytes: Buffer): Promise<Uint8Array> => gzipSync(bytes, { level: 9 });
const tightly = (bytes: Buffer): Promise<Uint8Array> => zopfli(bytes, {});

// The lowest addresses are the far end of Rust's stack, which nothing reaches.
const SHRINK = ["--low-memory-unused", "--gufa", "-Oz", "--flatten", "--rereloop", "-Oz", "--converge"];

const BUILDS = [
  { folder: "build/app", profile: "wasm", features: "app", passes: ["-O3"], gzip: quickly },
  {
    folder: "build/embed",
    profile: "embed",
    features: "embed",
    passes: SHRINK,
    gzip: tightly,
  },
];

/** The hashes in the names of imports do not compress. Numbers of the same length do, and move no byte of the wasm. */
function numberImports(files: string[]): void {
  const hashes: string[] = [];
  const numbered = (_: string, name: string, hash: string): string =>
    name + String(hashes.includes(hash) ? hashes.indexOf(hash) : hashes.push(hash) - 1).padStart(hash.length, "0");
  for (const file of files)
    writeFileSync(file, readFileSync(file, "latin1").replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, numbered), "latin1");
}

/** The page in development needs no new embed. */
export async function buildWasm(hasEmbed = true): Promise<void> {
  useRust();
  for (const [index, { folder, profile, features, passes, gzip }] of BUILDS.slice(0, hasEmbed ? 2 : 1).entries()) {
    announce(2 * index);
    const selection = ["--no-default-features", "--features", features, "--profile", profile, "--target", WASM_TARGET];
    const files = await cargo("rustc", [
      "--lib",
      "--crate-type",
      "cdylib",
      ...selection,
      "--",
      "-Ctarget-feature=+simd128",
    ]);
    const compiled = files.find((file) => file.endsWith(".wasm")) ?? fail("Cargo built no wasm file.");
    const hash = createHash("sha256")
      .update(readFileSync(compiled))
      .update(readFileSync("tools/wasm.ts"))
      .update(readFileSync("tools/generate.ts"));
    const stamp = `${folder}/stamp`;
    const digest = hash.digest("hex");
    announce(2 * index + 1);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) continue;

    const built = await cargo("build", ["--package", "bindgen"]);
    run(built[0] as string, [compiled, folder]);
    const wasm = `${folder}/core_bg.wasm`;
    run(process.execPath, [
      "node_modules/binaryen/bin/wasm-opt",
      ...passes,
      "--strip-debug",
      "--strip-producers",
      wasm,
      "-o",
      wasm,
    ]);
    numberImports([wasm, `${folder}/core.js`]);
    // Inlined, so that it loads from file://, in sandboxed frames, in Node and under any bundler.
    const packed = Buffer.from(await gzip(readFileSync(wasm))).toString("base64");
    writeFileSync(`${folder}/wasm.js`, `export default "${packed}";\n`);
    writeFileSync(`${folder}/wasm.d.ts`, "declare const packed: string;\nexport default packed;\n");
    if (features === "app") await generateSources(folder);
    writeFileSync(stamp, digest);
  }
}
