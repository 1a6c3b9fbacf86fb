// Whether the page's memory stays level while a lesson is edited and presented. docs/performance.md gives the method.

import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { findChromium } from "../tools/prerequisites.ts";

const ROUNDS = 200;
/** Compiled code and caches grow during the first rounds, and are no leak. */
const WARM_UP = 20;
/** The undo history of a lesson keeps 200 versions of its text, which is about a tenth of the page. */
const MAX_GROWTH = 1.2;

const server = await preview({ configFile: false, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });

async function open(fragment: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
  await page.addInitScript(`globalThis.memories = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...all) => instantiate(...all).then((made) => (memories.push((made.instance ?? made).exports.memory), made));`);
  await page.goto(`${server.resolvedUrls?.local[0]}#${fragment}`);
  return page;
}

/** The megabytes of the heap, the DOM and the wasm after garbage collection, and the number of live DOM nodes. */
async function measure(page: Page): Promise<{ megabytes: number; nodes: number }> {
  const tools = await page.context().newCDPSession(page);
  for (const _ of [1, 2]) await tools.send("HeapProfiler.collectGarbage").then(() => page.waitForTimeout(200));
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate<number>("memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)");
  const { nodes } = await tools.send("Memory.getDOMCounters");
  return { megabytes: (usedSize + embedderHeapUsedSize + backingStorageSize + wasm) / 1e6, nodes };
}

async function bench(name: string, page: Page, act: (round: number) => Promise<unknown>): Promise<void> {
  const repeat = async (rounds: number): Promise<void> => {
    for (let round = 0; round < rounds; round++)
      await act(round).then(() => page.evaluate("new Promise(requestAnimationFrame)"));
  };
  await repeat(WARM_UP);
  const before = await measure(page);
  await repeat(ROUNDS);
  const after = await measure(page);
  const growth = after.megabytes / before.megabytes;
  const sizes = [before, after].map(({ megabytes, nodes }) => `${megabytes.toFixed(1)} MB, ${nodes} nodes`).join(" → ");
  console.log(
    `${ROUNDS} ${name}: ${sizes}; ${growth.toFixed(2)} times, ${growth <= MAX_GROWTH ? "within" : "MISSES"} ${MAX_GROWTH}`,
  );
  await page.close();
}

const editor = await open("learn/lecture/edit");
await editor.getByRole("button", { name: "Edit a copy" }).click();
const heading = editor.getByLabel("Heading").first();
await bench("lesson edits", editor, (round) => heading.fill(`Heading ${round}`).then(() => heading.blur()));

// Page Up turns a whole slide, so the walk goes back from the last slide and then jumps there again.
const presenter = await open("learn/lecture/present/99");
await bench("slide turns", presenter, (round) => presenter.keyboard.press(round % 10 === 9 ? "End" : "PageUp"));

const reader = await open("learn/astar");
const another = reader.getByRole("button", { name: "Another like this" }).first();
await bench("presses of Another like this", reader, () => another.press("Enter"));

await Promise.all([browser.close(), server.close()]);
