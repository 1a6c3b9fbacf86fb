// Keeps imports running one way: each layer may use only those before it.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fail } from "./shell.ts";

const RUST = "size error named note grid formats generators smoothing search algorithms run check playback wasm".split(
  " ",
);
const WEB = "engine scene store player text view input export jobs element ui parts code lessons app".split(" ");

function filesIn(root: string, ending: string): string[] {
  const all = readdirSync(root, { recursive: true, encoding: "utf8" });
  return all.filter((file) => file.endsWith(ending)).map((file) => join(root, file));
}

const layerOf = (root: string, path: string): string =>
  relative(root, path)
    .split(sep)[0]
    ?.replace(/\.\w+$/, "") ?? "";

function wrongWay(layers: string[], file: string, own: string, used: string[]): string[] {
  if (!layers.includes(own)) return [`${file} is in no layer`];
  return used
    .filter((layer) => layers.indexOf(layer) > layers.indexOf(own))
    .map((layer) => `${file} uses ${layer}, which comes after ${own}`);
}

function rustFaults(): string[] {
  // A name that the crate exports at its root still belongs to its module.
  const exported = [...readFileSync("src/lib.rs", "utf8").matchAll(/^pub use (\w+)::([^;]*);/gm)];
  const homeOf = (name: string): string =>
    exported.find(([, , names]) => names?.split(/\W+/).includes(name))?.[1] ?? name;
  return filesIn("src", ".rs").flatMap((file) => {
    const code = readFileSync(file, "utf8").replace(/\/\/.*/g, "");
    const isTest = /#\[test\]/.test(code) || /(lib|testing)\.rs$/.test(file);
    const names = [...code.matchAll(/crate::(\{[^}]*|\w+)/g)].flatMap(([, used]) => used?.match(/\w+/g) ?? []);
    return isTest ? [] : wrongWay(RUST, file, layerOf("src", file), names.map(homeOf));
  });
}

function webFaults(): string[] {
  return filesIn("www", ".ts").flatMap((file) => {
    const own = layerOf("www", file);
    const sources = [...readFileSync(file, "utf8").matchAll(/(?:from|import)\s*\(?"([.#][^"]*)"/g)].map(
      ([, source]) => source ?? "",
    );
    const generated = own === "engine" ? [] : sources.filter((source) => source.startsWith("#"));
    const used = sources
      .filter((source) => source.startsWith("."))
      .map((source) => layerOf("www", join(dirname(file), source)));
    return [
      ...wrongWay(WEB, file, own, used),
      ...generated.map((source) => `${file} imports ${source}, which only www/engine may`),
    ];
  });
}

const faults = [...rustFaults(), ...webFaults()];
if (faults.length > 0) fail(faults.join("\n"));
