// How much slower drawing becomes when twenty figures share the map. docs/performance.md gives the method.

import { chromium } from "@playwright/test";
import { findChromium } from "../tools/prerequisites.ts";

const SIDE = 200;
const MOVES = 120;
const ROUNDS = 3;
const MAP = `S${".".repeat(SIDE - 1)}\n${`${".".repeat(SIDE)}\n`.repeat(SIDE - 2)}${".".repeat(SIDE - 1)}G`;
const SEARCH = 'algorithm="dijkstra" at-step="Infinity"';

const browser = await chromium.launch({ executablePath: findChromium() });

/** The milliseconds that one move of a stroke takes, with one figure in view. */
async function moveTime(followers: number): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const linked = `<path-scope like="main" ${SEARCH}></path-scope>`.repeat(followers);
  await page.setContent(
    `<path-scope id="main" style="height:600px" editable ${SEARCH}><pre>${MAP}</pre></path-scope>${linked}`,
  );
  await page.addScriptTag({ path: "dist/embed.js" });
  await page.evaluate("Promise.all([...document.querySelectorAll('path-scope')].map((figure) => figure.ready))");
  await page.waitForTimeout(500);
  await page.mouse.move(220, 300);
  await page.mouse.down();
  const began = performance.now();
  await page.mouse.move(580, 300, { steps: MOVES });
  const time = (performance.now() - began) / MOVES;
  await page.close();
  return time;
}

const times = { alone: Infinity, linked: Infinity };
for (let round = 0; round < ROUNDS; round++) {
  times.alone = Math.min(times.alone, await moveTime(0));
  times.linked = Math.min(times.linked, await moveTime(19));
}
console.log(
  `A move of a stroke: ${times.alone.toFixed(1)} ms alone, ${times.linked.toFixed(1)} ms with 20 linked figures (${(times.linked / times.alone).toFixed(2)} times)`,
);
await browser.close();
