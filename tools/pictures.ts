// Makes the manual's pictures, the preview picture and the icons from the built page, so that they stay current.

import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { SAMPLES } from "../www/app/samples.ts";
import { ICON_BACKGROUND, ICON_SIZES, iconFile, PREVIEW } from "./hosting.ts";
import { findChromium } from "./prerequisites.ts";
import { run } from "./shell.ts";

const WINDOW = { width: 1200, height: 680 };

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).first().click();

/** Each picture has the fragment that it opens, and what a user then does. */
const MANUAL: Record<string, [fragment: string, act?: (page: Page) => Promise<unknown>]> = {
  "first-screen": [""],
  explain: [
    "",
    async (page) => {
      for (const name of ["Explain", "Back to the start", "Step", "Step", "Step", "Step"]) await press(page, name);
    },
  ],
  chapter: ["#learn/astar/read/whole-run", (page) => press(page, "Next step")],
  editor: ["#learn/homework/edit", (page) => press(page, "Edit a copy")],
  worksheet: ["#learn/homework/print", (page) => page.locator(".sheet img").first().waitFor()],
  "code-lab": [
    "#code/heuristic/python",
    async (page) => {
      await page.locator(".cm-content").click();
      for (const key of ["ControlOrMeta+End", "ArrowUp", "End", "Backspace"]) await page.keyboard.press(key);
      await page.keyboard.insertText("dx + dy");
      await press(page, "Run");
      await page.getByRole("heading", { name: "Code lab" }).click();
      await page.locator(".outcome", { hasText: "not admissible" }).waitFor({ timeout: 120_000 });
    },
  ],
};

const server = await preview({ configFile: false, preview: { host: "127.0.0.1", port: 0 } });
const address = `${server.resolvedUrls?.local[0]}`;
const browser = await chromium.launch({ executablePath: findChromium() });

async function photograph(
  file: string,
  viewport: typeof WINDOW,
  show: (page: Page) => Promise<unknown>,
): Promise<void> {
  const page = await browser.newPage({ viewport, locale: "en", reducedMotion: "reduce" });
  await show(page);
  await page.mouse.move(0, 0);
  // Panels load on demand, and a canvas draws a frame after its layout.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: file });
  await page.close();
  console.log(`Wrote ${file}`);
}

try {
  for (const [name, [fragment, act]] of Object.entries(MANUAL))
    await photograph(`docs/pictures/${name}.png`, WINDOW, async (page) => {
      await page.goto(address + fragment);
      await act?.(page);
    });
  await photograph(`www/public/${PREVIEW.file}`, PREVIEW, (page) => page.goto(address));
  // A phone may cut an icon to a circle, so the drawing keeps away from the edges.
  const icon = `<body style="margin:12vw; background:${ICON_BACKGROUND}">${readFileSync("www/public/pathscope.svg", "utf8")}`;
  for (const size of ICON_SIZES)
    await photograph(`www/public/${iconFile(size)}`, { width: size, height: size }, (page) => page.setContent(icon));
  const map = join(tmpdir(), "pathscope-courtyard.txt");
  writeFileSync(map, SAMPLES.courtyard);
  const flags = ["--algorithm", "astar jps", "--animate", "--out", "docs/pathscope.svg"];
  run(process.execPath, ["dist/cli.js", "render", map, ...flags]);
} finally {
  await browser.close();
  await server.close();
}
