// Someone else's project, outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findChromium } from "../../tools/prerequisites.ts";

export const run = (cwd, program, args, env) =>
  execFileSync(program, args, { cwd, encoding: "utf8", env: { ...process.env, ...env } }).trim();

export function project(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "pathscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function packInto(folder) {
  return join(folder, run(".", "npm", ["pack", "--silent", "--pack-destination", folder]).split("\n").at(-1));
}

export async function serve(t, outDir) {
  const site = await preview({ configFile: false, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => site.close());
  return site.resolvedUrls.local[0];
}

export async function openPage(t) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  t.after(() => browser.close());
  return browser.newPage();
}
