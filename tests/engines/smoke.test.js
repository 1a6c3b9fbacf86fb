// Load, draw, step, hover, a link and an embed, in each engine that is installed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/prerequisites.ts";
import { findProgram } from "../../tools/shell.ts";
import { fragmentOf } from "../../www/scene/link.ts";
import { END } from "../../www/scene/scene.ts";
import { sceneFrom } from "../support/scenes.js";
import { startApp, startSite } from "../support/server.js";
import { isClose } from "../support/world.js";
import { drive, eventually } from "./webdriver.js";

const OPEN = { text: "........\n".repeat(5), start: [0, 2], goal: [7, 2] };
const AROUND_WALL = 3 + 4 * Math.SQRT2;
const firefox = findProgram("firefox-esr", "firefox");

async function driveChromium() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    hover: (point) => page.mouse.move(...point),
    drag: async (from, to) => {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

const ENGINES = {
  Chromium: findChromium() && driveChromium,
  Firefox:
    firefox &&
    findProgram("geckodriver") &&
    (() => drive(["geckodriver", "--websocket-port=0"], { "moz:firefoxOptions": { args: ["-headless"] } })),
  WebKit:
    findProgram("WebKitWebDriver") &&
    findProgram("xvfb-run") &&
    (() => drive(["xvfb-run", "-a", "WebKitWebDriver"], {})),
};

function locate(selector) {
  const found =
    document.querySelector(selector) ?? document.querySelector("path-scope").shadowRoot.querySelector(selector);
  const { x, y, width, height } = found.getBoundingClientRect();
  return { centre: [x + width / 2, y + height / 2], width, height, text: found.value ?? found.textContent };
}

function measureMap() {
  const canvas = document.querySelector("path-scope").shadowRoot.querySelector("canvas");
  const { x, y } = canvas.getBoundingClientRect();
  const read = (name) => Number.parseFloat(getComputedStyle(canvas).getPropertyValue(name));
  return { left: x + read("--map-left"), top: y + read("--map-top"), side: read("--cell") };
}

async function smoke(page, address) {
  const find = (selector) => eventually(() => page.evaluate(locate, selector));
  const click = (selector) => find(selector).then(({ centre }) => page.drag(centre, centre));
  const expectPanes = (holds) =>
    eventually(async () => {
      const panes = await page.evaluate(() => document.querySelector("path-scope").panes);
      assert.ok(panes.length === 2 && panes.every(holds), JSON.stringify(panes));
    });

  await page.goto(
    `${address}#${fragmentOf(sceneFrom(OPEN, { panes: [{ algorithm: "astar" }, { algorithm: "jps" }], position: END }))}`,
  );
  await expectPanes((pane) => pane.cost === 7);
  await find("canvas[width]");
  const { left, top, side } = await page.evaluate(measureMap);
  const at = (x, y) => [left + (x + 0.5) * side, top + (y + 0.5) * side];
  await page.drag(at(3, 1), at(3, 3));
  await expectPanes((pane) => isClose(pane.cost, AROUND_WALL));

  await click("[aria-label='Back to the start']");
  await click("[aria-label='Step']");
  await expectPanes((pane) => pane.stats.expanded === 1);
  await page.hover(at(1, 2));
  assert.match((await find(".tip")).text, /G\s*1\s*H\s*6\s*F\s*7/);

  await click(".bar .primary");
  const link = (await find(".copyable textarea")).text;
  const site = await startSite(
    `<script src="${address}embed.js"></script><path-scope scene="${link}" autoplay controls></path-scope>`,
  );
  await page.goto(site.address).finally(site.stop);
  await expectPanes((pane) => isClose(pane.cost, AROUND_WALL));
  await page.goto(link);
  await expectPanes((pane) => pane.stats.expanded === 1);
  await click("[aria-label='Finish']");
  await expectPanes((pane) => isClose(pane.cost, AROUND_WALL));

  // A map this large is read in a worker.
  await click(".bar > .gap + button");
  await click(".tabs button:nth-of-type(4)");
  await find("dialog textarea");
  await page.evaluate(
    (text) => {
      document.querySelector("dialog textarea").value = text;
    },
    `S${".".repeat(598)}G${`\n${".".repeat(600)}`.repeat(200)}`,
  );
  await click("dialog .row:last-of-type button");
  await expectPanes((pane) => pane.cost === 599);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  const skip = !launch && !process.env.PATHSCOPE_ALL_BROWSERS && `${name} or its driver is not installed`;
  test(name, { skip, timeout: 300_000 }, async (t) => {
    assert.ok(launch, `${name} or its driver is not installed`);
    const app = await startApp();
    t.after(app.stop);
    const page = await launch();
    t.after(page.close);
    await smoke(page, app.address);
  });
}
