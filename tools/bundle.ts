// Writes dist/.

import { chmodSync, copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, defaultClientConditions, type InlineConfig, mergeConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { hostedSite, offlineFiles } from "./hosting.ts";
import { bannerOf, type Component, cratesOf, licencesOf, packagesOf, pythonOf } from "./notices.ts";
import { announce } from "./progress.ts";
import { run } from "./shell.ts";

const ONE_FILE = { output: { codeSplitting: false } };
const [PYODIDE] = packagesOf([resolve("node_modules/pyodide/package.json")]) as [Component];
const PYTHON_FOLDER = `pyodide-${PYODIDE.version}`;
const PYTHON_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** Vite would otherwise put a second copy of that wasm into the worker. */
const withoutQuickJsWasm: Plugin = {
  name: "without-quickjs-wasm",
  enforce: "pre",
  transform: (code, id) =>
    id.includes("emscripten-module") ? code.replaceAll('new URL("', 'new URL(/* @vite-ignore */ "') : undefined,
};

/** Gives the modules that went into it. */
async function bundle(config: InlineConfig): Promise<string[]> {
  const modules: string[] = [];
  const listing: Plugin = {
    name: "list-modules",
    renderChunk: (_, { moduleIds }) => void modules.push(...moduleIds),
  };
  const output = { outDir: resolve("dist"), emptyOutDir: false, target: "es2022", chunkSizeWarningLimit: 2000 };
  const shared: InlineConfig = {
    configFile: false,
    root: "www",
    base: "./",
    logLevel: "warn",
    build: output,
    plugins: [listing],
  };
  await build(mergeConfig(shared, config));
  return modules;
}

function rewrite(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

function library(entry: string, format: "es" | "iife", file: string): InlineConfig {
  const lib = { entry, formats: [format], name: "pathscope", fileName: () => file };
  return { publicDir: false, build: { lib, rolldownOptions: ONE_FILE } };
}

/**
 * A classic script takes its encoding from the host page, unless it begins with a byte order mark.
 * A site's build may import it on a server, where it has nothing to do.
 */
function classicScript(banner: string, code: string): string {
  return `\ufeff/*! ${banner} */\nif(typeof document<"u"){${code}}\n`;
}

async function buildPackage(entry: string, file: string, crates: Component[]): Promise<void> {
  const conditions = ["package", ...defaultClientConditions];
  const modules = await bundle({ ...library(entry, "es", file), resolve: { conditions } });
  rewrite(`dist/${file}`, (code) => `/*! ${bannerOf([...packagesOf(modules), ...crates])} */\n${code}`);
}

/** Builds what runs inside the sandbox, and copies Python beside the page. */
async function buildSandbox(): Promise<string[]> {
  const script = (entry: string, file: string): Promise<string[]> =>
    bundle(
      mergeConfig(library(`code/sandbox/${entry}`, "iife", file), {
        // QuickJS asks for its own address only to find its wasm, which the page hands over instead.
        define: { "import.meta.url": '"file:///"' },
        plugins: [withoutQuickJsWasm],
        build: { outDir: resolve("build/sandbox") },
      }),
    );
  await script("guest/guest.ts", "guest.js");
  const modules = await script("worker.ts", "worker.js");
  const folder = PYTHON_FOLDER;
  mkdirSync(`dist/${folder}`, { recursive: true });
  for (const name of PYTHON_FILES) copyFileSync(`node_modules/pyodide/${name}`, `dist/${folder}/${name}`);
  const sizes = Object.fromEntries(PYTHON_FILES.map((name) => [name, statSync(`dist/${folder}/${name}`).size]));
  writeFileSync("build/sandbox/python.json", JSON.stringify({ folder, sizes }));
  return modules;
}

/** It holds the hashes of the other files, so it is built after them. */
function buildServiceWorker(): Promise<string[]> {
  const define = {
    SITE_FILES: JSON.stringify(offlineFiles()),
    PYTHON_FOLDER: JSON.stringify(PYTHON_FOLDER),
    "process.env.NODE_ENV": '"production"',
  };
  return bundle({ ...library("app/offline/service-worker.ts", "iife", "service-worker.js"), define });
}

/** The package's declarations, with the generated ones that they name beside them. */
function writeTypes(): void {
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "www/engine"]);
  mkdirSync("dist/types/library", { recursive: true });
  for (const name of ["index", "core", "library/grid", "library/solver", "library/field", "types"]) {
    const declarations = readFileSync(`build/declarations/${name}.d.ts`, "utf8");
    writeFileSync(`dist/types/${name}.d.ts`, declarations.replaceAll('"#types"', '"./generated.js"'));
  }
  const element = readFileSync("www/element/types.d.ts", "utf8");
  writeFileSync("dist/types/embed.d.ts", element.replace("../engine/types.ts", "./types.js"));
  copyFileSync("build/types.d.ts", "dist/types/generated.d.ts");
}

export async function buildSite(): Promise<void> {
  announce("Bundling the page, the package and the command");
  rmSync("dist", { recursive: true, force: true });
  const crates = cratesOf("wasm-library,wasm-formats,wasm-check");
  const worker = await buildSandbox();
  const single = await bundle({ plugins: [viteSingleFile()], publicDir: false, mode: "single" });
  renameSync("dist/index.html", "dist/pathscope.html");
  // Inside the head, which is what a page copies when it saves itself.
  rewrite("dist/pathscope.html", (page) =>
    page.replace(
      /<meta charset[^>]*>/,
      (tag) => `${tag}\n<!--\n${bannerOf([...packagesOf([...single, ...worker]), ...crates])}\n-->`,
    ),
  );
  const site = await bundle({ plugins: [hostedSite] });
  await buildPackage("engine/index.ts", "engine.js", crates);
  await buildPackage("engine/core.ts", "core.js", cratesOf("wasm-library"));
  const conditions = ["embed", ...defaultClientConditions];
  const embed = await bundle({ ...library("element/embed.ts", "iife", "embed.js"), resolve: { conditions } });
  const banner = bannerOf([...packagesOf(embed), ...cratesOf("wasm-figure,wasm-check")]);
  rewrite("dist/embed.js", (code) => classicScript(banner, code));
  const parts = await bundle({
    ...library("parts/index.ts", "iife", "parts.js"),
    resolve: { conditions: ["parts", ...defaultClientConditions] },
  });
  // It waits for embed.js, so the two scripts may load in either order.
  const whenReady = (code: string): string => `customElements.whenDefined("path-scope").then(()=>{${code}})`;
  rewrite("dist/parts.js", (code) => classicScript(bannerOf(packagesOf(parts)), whenReady(code)));
  const command = await bundle({
    publicDir: false,
    ssr: { noExternal: true },
    build: { ssr: resolve("tools/cli.ts"), rolldownOptions: ONE_FILE },
  });
  const packages = packagesOf([...site, ...embed, ...command, ...worker, ...(await buildServiceWorker())]);
  writeFileSync("dist/licenses.md", licencesOf([...packages, ...pythonOf(PYODIDE), ...crates]));
  copyFileSync("LICENSE", "dist/LICENSE");
  for (const file of ["tower-defence.html", "tower-defence.mjs"]) copyFileSync(`examples/${file}`, `dist/${file}`);
  chmodSync("dist/cli.js", 0o755);
  writeTypes();

  const kilobytes = (file: string): number => Math.round(gzipSync(readFileSync(`dist/${file}`)).length / 1000);
  console.error(
    `Built dist/. Gzipped, embed.js is ${kilobytes("embed.js")} KB and parts.js is ${kilobytes("parts.js")} KB.`,
  );
}
