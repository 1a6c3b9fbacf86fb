// The licences of all that dist/ holds, and the copyright notices of the files that travel alone.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./prerequisites.ts";

export interface Component {
  name: string;
  version: string;
  license: string;
  /** Its licence files. */
  texts: string[];
  authors: string[];
}

/** Every wasm file holds parts of it. */
const STANDARD_LIBRARY: Component = {
  name: "The Rust standard library",
  version: "",
  license: "MIT OR Apache-2.0",
  texts: [
    "Copyright (c) The Rust Project Contributors\n\nIt is used under the MIT licence, whose terms are those of Pathscope above.",
  ],
  authors: [],
};

/** Pyodide's package has no licence file, and it holds a build of Python. */
export function pythonOf(pyodide: Component): Component[] {
  const source = `https://github.com/pyodide/pyodide/tree/${pyodide.version}`;
  const notice = `Copyright (c) the Pyodide contributors and Mozilla\n\nIts files are unchanged. They are under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\nIts source code, with that of the libraries in it, is at ${source}`;
  const python =
    "Copyright (c) 2001 Python Software Foundation; All Rights Reserved\n\nPyodide holds CPython and its standard library. Their licence is at https://docs.python.org/3/license.html";
  return [
    { ...pyodide, texts: [notice] },
    { name: "CPython", version: "", license: "PSF-2.0", texts: [python], authors: [] },
  ];
}

function textsIn(folder: string): string[] {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
  );
  return files.map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
}

/** The npm packages that some bundled modules come from. */
export function packagesOf(modules: Iterable<string>): Component[] {
  const folders = [...modules].flatMap((id) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    return { name, version, license, texts: textsIn(folder), authors: author ? [author.name ?? author] : [] };
  });
}

/** The crates in the wasm that has these features. Macros leave no code of their own there. */
export function cratesOf(features: string): Component[] {
  const ask = (...args: string[]): string =>
    execFileSync("cargo", [...args, "--locked", "--quiet", "--no-default-features", "--features", features], {
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
  const used = ask("tree", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const lines = new Set(
    used
      .split("\n")
      .slice(1)
      .map((line) => line.split(" ", 2).join(" ")),
  );
  const { packages } = JSON.parse(ask("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET)) as {
    packages: (Omit<Component, "texts"> & { manifest_path: string })[];
  };
  const crates = packages.filter(({ name, version }) => lines.has(`${name} v${version}`));
  return [STANDARD_LIBRARY, ...crates.map((crate) => ({ ...crate, texts: textsIn(dirname(crate.manifest_path)) }))];
}

const OWN = readFileSync("LICENSE", "utf8").trim();

/** Where a licence file names nobody, the package's authors hold the copyright. */
function copyrightOf({ name, texts, authors }: Pick<Component, "name" | "texts" | "authors">): string {
  const stated = texts.flatMap((text) => text.match(/^\s*Copyright (\(c\)|©|\d{4})(?!.*(yyyy|<year>)).*/gim) ?? []);
  const holders = authors.map((author) => author.replace(/\s*[<(].*/, "")).join(", ") || `the authors of ${name}`;
  return [...new Set(stated.map((line) => line.trim()))].join("; ") || `Copyright (c) ${holders}`;
}

/** It can stand in a comment in JavaScript and in HTML. */
export function bannerOf(components: Component[]): string {
  const names = new Map<string, string[]>();
  for (const component of components) {
    const notice = `${copyrightOf(component)} (${component.license})`;
    names.set(notice, [...(names.get(notice) ?? []), component.name]);
  }
  const own = `Pathscope: ${copyrightOf({ name: "Pathscope", texts: [OWN], authors: [] })} (MIT)`;
  const lines = [own, ...[...names].map(([notice, users]) => `${users.join(", ")}: ${notice}`)];
  return lines.join("\n").replace(/[<>]|\*\/|--/g, " ");
}

export function licencesOf(components: Component[]): string {
  const quoted = (text: string): string => `\`\`\`\`text\n${text}\n\`\`\`\``;
  const section = (component: Component): string => {
    const { name, version, license, texts } = component;
    return [
      `## ${`${name} ${version}`.trim()} (${license})`,
      ...(texts.length > 0 ? texts : [copyrightOf(component)]).map(quoted),
    ].join("\n\n");
  };
  return `${["# Licences", "## Pathscope (MIT)", quoted(OWN), ...components.map(section)].join("\n\n")}\n`;
}
