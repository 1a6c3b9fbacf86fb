// How fluid the page stays on large maps, in Chromium. docs/performance.md gives the method.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { findChromium } from "../tools/prerequisites.ts";
import { fail, userPath } from "../tools/shell.ts";
import type { PathScope } from "../www/element/path-scope.ts";
import type { Cell } from "../www/engine/types.ts";
import { openBoard } from "../www/scene/board.ts";
import { fragmentOf } from "../www/scene/link.ts";
import { seeded } from "../www/scene/random.ts";
import { parseScenarios, type Scenario } from "../www/scene/scenarios.ts";
import { NO_NETWORK, sceneOf } from "../www/scene/scene.ts";
import { gapsDuring, report } from "./watching.ts";

type Probed = { memories: WebAssembly.Memory[] };

const LEVEL = "Berlin_0_1024.map";
/** Chromium reports no task shorter than this. */
const LONG_TASK_MS = 50;
const level = join(
  userPath(process.argv[2] ?? fail(`Usage: npm run bench:page -- FOLDER, which holds ${LEVEL} and its .scen`)),
  LEVEL,
);
const server = await preview({ configFile: false, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
const choose = (page: Page, pane: number, name: string): Promise<unknown> =>
  page.getByLabel(`Algorithm of pane ${pane}`).selectOption(name);

async function inViewMenu(page: Page, act: () => Promise<unknown>): Promise<void> {
  await press(page, "View and speed");
  await act();
  await press(page, "View and speed");
}

/** The time until every pane shows a step. */
function seek(page: Page, step: number): Promise<number> {
  return page.locator("path-scope").evaluate(async (figure: PathScope, to) => {
    const began = performance.now();
    await figure.seek(to);
    return performance.now() - began;
  }, step);
}

async function newPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(`globalThis.memories = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...all) => instantiate(...all).then((made) => (memories.push((made.instance ?? made).exports.memory), made));`);
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  // The start of the page, and of Playwright's own script in it, is not what is measured.
  await seek(page, Infinity);
  await inViewMenu(page, () => press(page, "Fit the map"));
  return page;
}

/** Gives the time from choosing the file until its map is open. */
async function open(page: Page, name: string, text: string): Promise<number> {
  await press(page, "Maps");
  await press(page, "Open");
  const path = join("build", name);
  writeFileSync(path, text);
  const began = performance.now();
  await page.locator("input[type=file]").setInputFiles(path);
  await page.waitForFunction(() => !document.querySelector("dialog")?.open);
  return performance.now() - began;
}

async function roam(page: Page): Promise<void> {
  await page.mouse.move(340, 420);
  for (const direction of [-1, 1, -1, 1]) {
    for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, direction * 60);
    await page.mouse.down({ button: "middle" });
    await page.mouse.move(340 + direction * 150, 420 + direction * 100, { steps: 40 });
    await page.mouse.up({ button: "middle" });
  }
}

async function scribble(page: Page): Promise<void> {
  await page.mouse.move(200, 400);
  await page.mouse.down();
  await page.mouse.move(400, 500, { steps: 20 });
  await page.mouse.up();
  await seek(page, Infinity);
}

async function benchLevel(): Promise<void> {
  const scenarios = parseScenarios(readFileSync(`${level}.scen`, "utf8"));
  const { start, goal } = scenarios.reduce((best: Scenario, row) =>
    row.length > best.length && row.length < Infinity ? row : best,
  );
  const rows = readFileSync(level, "utf8")
    .split(/\r?\n/)
    .slice(4)
    .join("\n")
    .replace(/[^.\n]/g, "#");
  const page = await newPage();
  await open(page, "level.txt", `start: ${start}\ngoal: ${goal}\n${rows}`);
  await seek(page, 0);
  await inViewMenu(page, () => page.getByLabel("Speed", { exact: true }).selectOption("10,000 / s"));
  await press(page, "Play");
  const frames = await gapsDuring(page, "frames", () => roam(page));
  report(`95% of ${frames.length} frames: play, pan and zoom`, frames[Math.floor(frames.length * 0.95)] ?? NaN, 20);
  await inViewMenu(page, () => press(page, "Fit the map"));
  for (const name of ["A*", "Dijkstra", "Breadth-first", "Bellman-Ford", "Theta*"]) {
    await choose(page, 1, name);
    await seek(page, Infinity);
    const length = await page
      .locator("path-scope")
      .evaluate((figure: PathScope) => figure.panes[0]?.stats.expanded ?? 0);
    const times: number[] = [];
    for (const share of [0.999, 0.3, 0.9, 0.6, 0.001, 1]) times.push(await seek(page, Math.floor(length * share)));
    report(`Slowest seek, ${name} beside JPS`, Math.max(...times), 250);
  }
  await page.close();
}

/** Gives a function that does some work, and reports how long the page was blocked meanwhile. */
async function watchTasks(
  page: Page,
  subject: string,
): Promise<(name: string, work: () => Promise<unknown>) => Promise<void>> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: "longtask" });
    return durations;
  });
  return async (name: string, work: () => Promise<unknown>): Promise<void> => {
    const waits = await gapsDuring(page, "turns", () => work().then(() => page.waitForTimeout(1500)));
    const longest = Math.max(LONG_TASK_MS, ...(await tasks.evaluate((durations) => durations.splice(0))));
    report(`${subject}, ${name}: longest task, at most`, longest, 100);
    report(`${subject}, ${name}: longest wait of a timer`, waits.at(-1) ?? NaN, 100);
  };
}

async function benchLargest(): Promise<void> {
  const page = await newPage();
  const block = await watchTasks(page, "4096²");
  const text = `${".".repeat(4096)}\n`.repeat(4096);
  await block("loading", async () => {
    const took = await open(page, "largest.txt", text);
    console.log(`4096², opened in ${(took / 1000).toFixed(1)} s`);
    await seek(page, Infinity);
  });
  await block("generating and solving", async () => {
    for (const name of ["Maps", "Generate"]) await press(page, name);
    for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("4096");
    await press(page, "Use this map");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await seek(page, Infinity);
  });
  await block("drawing", () => scribble(page));
  await block("precomputing", async () => {
    await choose(page, 1, "Block JPS");
    await choose(page, 2, "JPS+");
    await seek(page, Infinity);
  });
  await block("timing", async () => {
    await press(page, "Compare");
    await page.locator("tr", { hasText: /Time per query.*s.*s/s }).waitFor();
  });
  await press(page, "Compare");
  await open(page, "largest.txt", text);
  await choose(page, 1, "Dijkstra");
  await seek(page, Infinity);
  report("4096², one step back from the end of Dijkstra", await seek(page, 4096 ** 2 - 1), 1000);
  await page.close();
}

function scatter(side: number, perThousand: number): string {
  const random = seeded(1);
  return Array.from({ length: side }, () =>
    Array.from({ length: side }, () => (random(1000) < perThousand ? "#" : ".")).join(""),
  ).join("\n");
}

async function reportHeap(page: Page, subject: string): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  const { usedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() =>
    (globalThis as unknown as Probed).memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
  report(`${subject}: heap and wasm memory`, (usedSize + backingStorageSize + wasm) / 1e6, 300, "MB");
}

async function benchWaypoints(): Promise<void> {
  const page = await newPage();
  let block = await watchTasks(page, "Waypoints");
  await block("opening 512²", () => open(page, "scatter.txt", scatter(512, 4)));
  await block("corners on 512²", async () => {
    const began = performance.now();
    await choose(page, 1, "Waypoints");
    await page.waitForTimeout(1000);
    await seek(page, Infinity);
    console.log(`Waypoints, corners on 512²: linked in ${((performance.now() - began) / 1000).toFixed(1)} s`);
  });
  await reportHeap(page, "Waypoints, corners on 512²");
  const points = Array.from({ length: 4096 }, (_, at): Cell => [2 * (at % 64), 2 * Math.floor(at / 64)]);
  const scene = {
    ...sceneOf(openBoard(128, 128)),
    network: { ...NO_NETWORK, points },
    panes: [{ algorithm: "waypoints" as const }],
  };
  const lattice = await newPage();
  block = await watchTasks(lattice, "Waypoints");
  await block("4096 on 128²", async () => {
    await lattice.evaluate((fragment) => location.assign(`#${fragment}`), fragmentOf(scene));
    await lattice.waitForTimeout(500);
    await seek(lattice, Infinity);
  });
  await reportHeap(lattice, "Waypoints, 4096 on 128²");
  await Promise.all([page.close(), lattice.close()]);
}

async function benchPictures(): Promise<void> {
  const page = await newPage();
  const block = await watchTasks(page, "1024²");
  await block("opening, and adding two panes", async () => {
    await open(page, "level.map", readFileSync(level, "utf8"));
    await press(page, "Compare");
    for (const _ of [3, 4]) await press(page, "Add a pane").then(() => page.waitForTimeout(600));
    await press(page, "Compare");
    await seek(page, Infinity);
  });
  await block("SVG of four panes", async () => {
    await press(page, "Share");
    await press(page, "Picture");
    await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
  });
  await page.keyboard.press("Escape");
  await block("drawing under landmarks", async () => {
    await press(page, "Options");
    await page.getByLabel("Heuristic").selectOption("Landmarks");
    await press(page, "Options");
    await scribble(page);
  });
  await page.close();
}

for (const bench of [benchWaypoints, benchPictures, benchLevel, benchLargest]) await bench();
await Promise.all([browser.close(), server.close()]);
