// What each npm script does.

import { readdirSync } from "node:fs";
import { buildSite } from "./bundle.ts";
import { develop } from "./dev.ts";
import { useChromium, useGeckodriver, WASM_TARGET } from "./prerequisites.ts";
import { fail, run } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

const [name = "", ...args] = process.argv.slice(2);

function node(...parts: string[]): void {
  run(process.execPath, ["--import", "tsx", ...parts]);
}

function nodeTests(folder: string, ...flags: string[]): void {
  const files = readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  node("--test", "--test-reporter=spec", ...flags, ...files.map((file) => `${folder}/${file}`));
}

function browserTests(...filters: string[]): void {
  useChromium();
  run(process.execPath, ["node_modules/@playwright/test/cli.js", "test", "--config", "tests/browser", ...filters]);
}

const TASKS: Record<string, () => unknown> = {
  build: () => {},
  engine: () => {},
  dev: develop,
  lint: () => {
    run("cargo", ["fmt", "--all", "--check"]);
    const selections = [
      ["--workspace", "--all-targets"],
      ["--features", "app", "--target", WASM_TARGET],
      ["--no-default-features", "--features", "embed", "--target", WASM_TARGET],
    ];
    for (const selection of selections) run("cargo", ["clippy", "--locked", ...selection, "--", "-D", "warnings"]);
    node("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
    node("node_modules/typescript/bin/tsc");
    node("tools/layers.ts");
  },
  test: () => {
    run("cargo", ["test", "--locked"]);
    nodeTests("tests/unit");
    browserTests();
    useGeckodriver();
    nodeTests("tests/engines");
  },
  "test-install": () => {
    useChromium();
    // Packing rebuilds dist/, so two must not do it at once.
    nodeTests("tests/install", "--test-concurrency=1");
  },
  "test-long": () => {
    process.env.PATHSCOPE_LONG = "1";
    node("--max-old-space-size=512", "tests/unit/fuzz.test.js");
    browserTests("monkey");
  },
  optima: () => node("benches/optima.ts"),
  bench: () => node("benches/engine.ts", ...args),
  "bench-page": () => {
    useChromium();
    node("benches/page.ts", ...args);
    node("benches/memory.ts");
  },
};

const task = TASKS[name] ?? fail(`There is no task "${name}".`);
await buildWasm(name !== "engine");
if (name !== "lint" && name !== "engine") await buildSite();
await task();
