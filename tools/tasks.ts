// What each npm script does.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { buildSite } from "./bundle.ts";
import { develop } from "./dev.ts";
import { useChromium, useGeckodriver } from "./prerequisites.ts";
import { fail, runLater } from "./shell.ts";
import { buildWasm } from "./wasm.ts";

const [name = "", ...args] = process.argv.slice(2);

const WITH_TSX = ["--import", "tsx"];

const node = (...parts: string[]): Promise<void> => runLater(process.execPath, [...WITH_TSX, ...parts]);

function nodeTests(folder: string, ...flags: string[]): Promise<void> {
  const files = readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  return node("--test", "--test-reporter=spec", ...flags, ...files.map((file) => `${folder}/${file}`));
}

function browserTests(...filters: string[]): Promise<void> {
  useChromium();
  const playwright = ["node_modules/@playwright/test/cli.js", "test", "--config", "tests/browser"];
  return runLater(process.execPath, [...playwright, ...filters]);
}

async function lintRust(): Promise<void> {
  await runLater("cargo", ["fmt", "--all", "--check"]);
  await runLater("cargo", ["clippy", "--locked", "--workspace", "--all-features", "--all-targets", "--", "-Dwarnings"]);
}

async function lintWeb(): Promise<void> {
  await node("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
  await node("node_modules/typescript/bin/tsc");
  await node("node_modules/typescript/bin/tsc", "--project", "www/app/offline");
  await node("tools/layers.ts");
}

async function testWithoutBrowser(): Promise<void> {
  await runLater("cargo", ["test", "--locked"]);
  await nodeTests("tests/unit", `--test-concurrency=${availableParallelism()}`);
}

const TASKS: Record<string, () => unknown> = {
  build: () => {},
  engine: () => {},
  dev: develop,
  lint: () => Promise.all([lintRust(), lintWeb()]),
  test: async () => {
    useGeckodriver();
    // A browser test spends much of its time waiting, so the other tests run beside it.
    await Promise.all([browserTests(), testWithoutBrowser()]);
    // Without a graphics card, WebKit needs two cores to paint and to start Python. So these tests run alone.
    await nodeTests("tests/engines");
  },
  "test-install": () => {
    useChromium();
    // Packing rebuilds dist/, so two must not do it at once.
    return nodeTests("tests/install", "--test-concurrency=1");
  },
  "test-long": async () => {
    process.env.PATHSCOPE_LONG = "1";
    await runLater("cargo", ["test", "--locked", "--test", "terrain"]);
    await node("--max-old-space-size=512", "tests/unit/fuzz.test.js");
    await browserTests("monkey");
  },
  pictures: () => {
    useChromium();
    return node("tools/pictures.ts");
  },
  optima: () => node("benches/optima.ts"),
  bench: () => node("benches/engine.ts", ...args),
  "bench-changes": () => node("benches/changes.ts"),
  "bench-page": async () => {
    useChromium();
    await node("benches/page.ts", ...args);
    await node("benches/code.ts");
    await node("benches/linked.ts");
    await node("benches/lesson-memory.ts");
    await node("benches/memory.ts");
  },
};

const task = TASKS[name] ?? fail(`There is no task "${name}".`);
await buildWasm(name !== "engine" && name !== "lint");
if (name !== "lint" && name !== "engine") await buildSite();
await task();
