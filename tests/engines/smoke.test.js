// What users do most, in each browser engine that is installed: drawing, drafts, links, files, embeds, lessons and code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { extractText } from "unpdf";
import { findChromium } from "../../tools/prerequisites.ts";
import { findProgram } from "../../tools/shell.ts";
import { readSceneFile } from "../../www/scene/file.ts";
import { digitsOf, fragmentOf, readLink } from "../../www/scene/link.ts";
import { END } from "../../www/scene/scene.ts";
import { JUMP } from "../support/code.js";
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
    reload: () => page.reload(),
    print: () => page.pdf(),
    evaluate: (script, argument) => page.evaluate(`(${script})(${JSON.stringify(argument)})`),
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

/** Keeps what a download link holds, in place of a dialog that no driver can answer. */
function watchDownloads() {
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function () {
    if (this.download) window.downloaded = await blobs.get(this.href).text();
  };
}

/** No driver can drag a file in from the desktop, so this sends the event that the browser would. */
function dropFile(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "level.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

async function clickNamed(page, name) {
  const centreOf = (name) => {
    const found = [...document.querySelectorAll("dialog button")].find((button) => button.textContent.trim() === name);
    found.scrollIntoView({ block: "center" });
    const { x, y, width, height } = found.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const centre = await eventually(() => page.evaluate(centreOf, name));
  await page.drag(centre, centre);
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

  await page.reload();
  await expectPanes((pane) => isClose(pane.cost, AROUND_WALL));

  await click("[aria-label='Back to the start']");
  await click("[aria-label='Step']");
  await expectPanes((pane) => pane.stats.expanded === 1);
  await page.hover(at(1, 2));
  assert.match((await find(".tip")).text, /G\s*1\s*H\s*6\s*F\s*7/);

  await click(".bar .primary");
  const link = (await find(".copyable textarea")).text;
  await click(".copyable button");
  await eventually(async () => assert.match((await find("dialog")).text, /[Cc]opied\./));
  await click(".tabs button:last-of-type");
  await page.evaluate(watchDownloads);
  await clickNamed(page, "Save a scene file");
  const saved = await eventually(async () => readSceneFile(await page.evaluate(() => window.downloaded)));
  assert.deepEqual(saved.board, readLink(link).board);
  const site = await startSite(
    `<script src="${address}embed.js"></script><script src="${address}parts.js"></script>
    <path-scope scene="${link}" autoplay controls></path-scope><path-panel kind="queue"></path-panel>`,
  );
  await page.goto(site.address).finally(site.stop);
  await expectPanes((pane) => isClose(pane.cost, AROUND_WALL));
  await click("[aria-label='Back to the start']");
  await click("[aria-label='Step']");
  const panelText = () => document.querySelector("path-panel").shadowRoot.querySelector("tbody tr").textContent;
  await eventually(async () => assert.match(await page.evaluate(panelText), /\(1,\s2\)\s*1\s*6\s*7/));
  await page.goto(link);
  await expectPanes((pane) => pane.stats.expanded === 1);
  await click("[aria-label='Finish']");
  await expectPanes((pane) => isClose(pane.cost, AROUND_WALL));

  await page.evaluate(dropFile, "S,1,G\r\n0,0,0\r\n");
  await expectPanes((pane) => pane.cost === 4);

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

/** A driver's window cannot be made this small, so the page stands in a frame of a phone's size. */
async function smokeOnPhone(page, address) {
  await page.goto(`${address}sample-post.html`);
  await page.evaluate(() => {
    document.body.innerHTML =
      '<iframe src="index.html#learn/tiles" style="position:fixed;inset:0;width:375px;height:553px;border:0"></iframe>';
  });
  const ask = (script) => page.evaluate(`() => (${script})(frames[0].document)`);
  const tap = async (script) => {
    const scrolled = `(document) => { const found = (${script})(document); found.scrollIntoView({ block: "center" });
      const { x, y, width, height } = found.getBoundingClientRect(); return [x + width / 2, y + height / 2]; }`;
    const centre = await eventually(() => ask(scrolled));
    await page.drag(centre, centre);
  };
  await eventually(async () => {
    await tap((document) => [...document.querySelectorAll(".exercise .plain")].at(-1));
    assert.match(await ask((document) => [...document.querySelectorAll(".feedback")].at(-1).textContent), /^Answer:/);
  });
  assert.ok(await ask((document) => document.querySelector(".reading").scrollWidth <= 375));
  await tap((document) => document.querySelector(".bar a"));
  await eventually(async () => {
    const { width, height, bottom } = await ask((document) =>
      document
        .querySelector("app-stage path-scope")
        .shadowRoot.querySelector("canvas")
        .getBoundingClientRect()
        .toJSON(),
    );
    assert.ok(width > 150 && height > 100 && bottom < 553, `${width} × ${height}`);
  });
  assert.ok(await ask((document) => document.documentElement.scrollWidth <= 375));
}

async function smokeCode(page, address) {
  for (const language of ["javascript", "python"]) {
    const program = { task: "jump", language, source: JUMP[language], settings: {} };
    await page.goto(`${address}sample-post.html`);
    await page.goto(`${address}#c1s${digitsOf(new TextEncoder().encode(JSON.stringify(program)))}`);
    await eventually(() => page.evaluate(() => document.querySelector(".presses").scrollIntoView({ block: "center" })));
    const { centre } = await page.evaluate(locate, ".presses button:nth-of-type(2)");
    await page.drag(centre, centre);
    await eventually(() => page.evaluate(() => document.querySelector(".activity, .outcome .good, .outcome .bad").id));
    // The lab has its own time limits, so the test waits for as long as the lab works.
    while (await page.evaluate(() => document.querySelector(".activity") !== null)) await sleep(200);
    assert.match((await page.evaluate(locate, ".outcome")).text, /All 200 maps passed/);
  }
}

async function smokePrinting(page, address, canPrint) {
  await page.goto(`${address}#learn/homework/print`);
  const widths = () => [...document.querySelectorAll(".sheet img")].map((image) => image.naturalWidth);
  await eventually(async () => assert.equal((await page.evaluate(widths)).filter(Boolean).length, 3));
  if (!canPrint) return;
  const { text } = await extractText(new Uint8Array(await page.print()), { mergePages: true });
  assert.match(text, /Exercise 1.*Exercise 2.*Exercise 3/s);
  assert.doesNotMatch(text, /All lessons/);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  const skip = !launch && !process.env.PATHSCOPE_ALL_BROWSERS && `${name} or its driver is not installed`;
  test(name, { skip, timeout: 600_000 }, async (t) => {
    assert.ok(launch, `${name} or its driver is not installed`);
    const app = await startApp();
    t.after(app.stop);
    const page = await launch();
    t.after(page.close);
    await smoke(page, app.address);
    await smokeOnPhone(page, app.address);
    await smokeCode(page, app.address);
    // WebKit's driver has no command that prints.
    await smokePrinting(page, app.address, name !== "WebKit");
  });
}
