// Compiles the crate twice: for speed (the app and the package) and for size (the embed).

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { generateSources } from "./generate.ts";
import { useRust, WASM_TARGET } from "./prerequisites.ts";
import { run } from "./shell.ts";

const quickly = async (bytes: Buffer): Promise<Uint8Array> => gzipSync(bytes, { level: 9 });
const tightly = (bytes: Buffer): Promise<Uint8Array> => zopfli(bytes, {});

const BUILDS = [
  { folder: "build/app", profile: "wasm", features: "app", level: "-O3", gzip: quickly },
  { folder: "build/embed", profile: "embed", features: "embed", level: "-Oz", gzip: tightly },
];

export async function buildWasm(): Promise<void> {
  useRust();
  for (const { folder, profile, features, level, gzip } of BUILDS) {
    const selection = [
      "--no-default-features",
      "--features",
      features,
      "--profile",
      profile,
      "--",
      "-Ctarget-feature=+simd128",
    ];
    run("cargo", ["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, ...selection]);
    const compiled = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "pathscope.wasm");
    const hash = createHash("sha256")
      .update(readFileSync(compiled))
      .update(readFileSync("tools/wasm.ts"))
      .update(readFileSync("tools/generate.ts"));
    const stamp = `${folder}/stamp`;
    const digest = hash.digest("hex");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) continue;

    run("cargo", ["run", "--locked", "--package", "bindgen", "--", compiled, folder]);
    const wasm = `${folder}/core_bg.wasm`;
    run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", level, "--strip-debug", wasm, "-o", wasm]);
    // Inlined, so that it loads from file://, in sandboxed frames, in Node and under any bundler.
    const packed = Buffer.from(await gzip(readFileSync(wasm))).toString("base64");
    writeFileSync(`${folder}/wasm.js`, `export default "${packed}";\n`);
    writeFileSync(`${folder}/wasm.d.ts`, "declare const packed: string;\nexport default packed;\n");
    if (features === "app") await generateSources(folder);
    writeFileSync(stamp, digest);
  }
}
