// Installs the package outside the checkout, from a tarball and from git, and uses it there.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { startApp } from "../support/server.js";
import { openPage, packInto, project, run, serve } from "./projects.js";

const PROGRAM = `import { init, Grid, Solver } from "pathscope";
await init();
const { cost } = new Solver(Grid.parse("S#G\\n..."), { algorithm: "jps" }).solve([0, 0], [2, 0]);
console.log(cost.toFixed(1));
`;
const CORE_PROGRAM = PROGRAM.replace('"pathscope"', '"pathscope/core"');
const FILES = {
  "main.js": PROGRAM,
  "core.js": CORE_PROGRAM,
  "typed-core.ts": CORE_PROGRAM,
  "typed.ts": `${PROGRAM}// @ts-expect-error\nnew Solver(new Grid(1, 1), { algorithm: "best" });\n`,
  "index.html": '<script type="module" src="./main.js"></script>',
  "my level.txt": "S#G\n...",
};
const withoutRust = process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, "cargo")));

async function expectUsable(t, source, env) {
  const folder = project(t, FILES);
  run(folder, "npm", ["install", "--no-audit", "--no-fund", source(folder)], env);
  assert.equal(run(folder, process.execPath, ["main.js"]), "4.0");
  assert.equal(run(folder, process.execPath, ["core.js"]), "4.0");
  run(folder, resolve("node_modules/.bin/tsc"), [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
    "typed-core.ts",
  ]);
  assert.match(run(folder, "npx", ["--no", "--", "pathscope", "--help"]), /^Usage/);

  const command = (...args) => run(folder, "npx", ["--no", "--", "pathscope", ...args]);
  assert.match(command("test", "--", process.execPath, "node_modules/pathscope/examples/jps.mjs"), /200/);
  command("render", "my level.txt", "--panels", "queue", "--out", "figure.html");

  await build({ root: folder, logLevel: "error" });
  const site = await serve(t, join(folder, "dist"));
  const app = await startApp([join(folder, "my level.txt")], join(folder, "node_modules/.bin/pathscope"));
  t.after(app.stop);
  const page = await openPage(t);
  const [message] = await Promise.all([page.waitForEvent("console", (line) => line.type() === "log"), page.goto(site)]);
  assert.equal(message.text(), "4.0");
  await page.goto(pathToFileURL(join(folder, "figure.html")).href);
  await page.locator("path-panel table, path-panel .note").first().waitFor();
  await page.goto(app.address);
  await page.waitForFunction(
    () => document.title.startsWith("my level") && document.querySelector("path-scope").panes[0].cost === 4,
  );
}

test("the tarball installs without Rust", (t) => expectUsable(t, packInto, { PATH: withoutRust.join(delimiter) }));

test("a git URL installs", (t) => expectUsable(t, () => `git+${pathToFileURL(".")}`));

test("a git URL installs globally", (t) => {
  const folder = project(t, {});
  run(folder, "npm", [
    "install",
    "--global",
    "--prefix",
    folder,
    "--no-audit",
    "--no-fund",
    `git+${pathToFileURL(".")}`,
  ]);
  assert.match(run(folder, join(folder, "bin/pathscope"), ["--help"]), /^Usage/);
});

test("the crate packages, and its example runs", () => {
  run(".", "cargo", ["package", "--locked", "--allow-dirty", "--package", "pathscope"]);
  assert.match(run(".", "cargo", ["run", "--quiet", "--example", "compare"]), /^jps +cost 20\.485/m);
});
