import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { startSite } from "../support/server.js";
import { App, expect, linkTo, test, WALLED } from "./app.js";
import { figure, visit } from "./figures.js";

const MARKUP = '</script><img src=x onerror="throw 1">&';
const FLOOR = "#fdfcf9";

test("a figure shows only its layers, in the page's own colours, and follows the page into the dark", async ({
  app,
  page,
}) => {
  const style = "<style>body{background:#fff;--pathscope-wall:oklch(0 0 0)} .dark body{background:#111}</style>";
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(app, style + figure('show="path" at-step="Infinity" controls="none" app="none"'));
  await expect(app.figure.locator(".status, .legend, .footer, .heading > div:not([hidden])")).toHaveCount(0);
  expect([await app.pixel([3, 2]), await app.pixel([2, 2])]).toEqual(["#000000", FLOOR]);
  await app.figure.evaluate((element) => element.setAttribute("show", "closed"));
  await expect.poll(() => app.pixel([2, 2])).toBe("#bdd0f0");
  await page.evaluate(() => document.documentElement.classList.add("dark"));
  await expect.poll(() => app.pixel([2, 2])).toBe("#2a4270");
});

test("a colour for each scheme goes by the figure's own, and a figure that a paragraph broke says so", async ({
  app,
  page,
}) => {
  const style = "<style>body{--pathscope-wall:light-dark(#010203, #f1f2f3)}</style>";
  await visit(app, `${style}${figure('theme="dark"')}<p>${figure("")}</p>`);
  expect(await app.pixel([3, 2])).toBe("#f1f2f3");
  await expect(page.getByRole("alert")).toContainText("A <p> cannot hold a <pre>");
});

test("a figure keeps its width in any parent, and reads lines that end in breaks", async ({ app, page }) => {
  const lines = `<path-scope at-step="Infinity">S..<br>##.<br>G..<path-note cell="0 1">${"S".repeat(9)}</path-note></path-scope>`;
  const parents = [
    `<div style="display:flex">${lines}</div>`,
    `<div style="display:grid;place-items:center">${lines}</div>`,
    `<table><tr><td>${lines}</td></tr></table>`,
  ];
  await visit(app, parents.join(""));
  for (const width of [1000, 340]) {
    await page.setViewportSize({ width, height: 700 });
    for (const each of await page.locator("path-scope").all()) {
      expect((await each.boundingBox()).width).toBeGreaterThan(300);
      expect(await each.evaluate(({ panes }) => panes[0].cost)).toBe(6);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("events, undo and reset, and changes made while detached", async ({ app, page }) => {
  await visit(app, figure('editable controls at-step="Infinity"'));
  await app.figure.evaluate((element) => {
    window.heard = [];
    for (const type of ["step", "change"])
      element.addEventListener(type, ({ detail }) => heard.push(detail?.step ?? type));
  });
  await app.figure.evaluate((element) => element.seek(2).then(() => element.step()));
  expect(await page.evaluate(() => heard)).toEqual([2, 3]);
  await app.press("Finish");
  await app.drag([3, 0]);
  await app.drag([3, 4]);
  await expect(app.status()).toContainText("No path");
  expect((await page.evaluate(() => heard)).filter((each) => each === "change")).toHaveLength(2);
  await app.press("Reset the map");
  await app.expectCosts(3 + 4 * Math.SQRT2);
  await app.press("Undo");
  await expect(app.status()).toContainText("No path");

  const results = await app.figure.evaluate(async (element) => {
    element.firstChild.textContent = "S.G";
    await element.ready;
    const first = element.panes[0].cost;
    element.remove();
    element.firstChild.textContent = "S....G";
    await element.seek(2);
    document.body.append(element);
    await element.ready;
    return [first, element.panes[0].stats.expanded, await element.step(0.5).catch(({ message }) => message)];
  });
  expect(results).toEqual([2, 2, "the number of steps must be a whole number"]);
});

test("a wrong look names its attribute, and a read-only figure offers no edit", async ({ app, page }) => {
  const wrong = ['show="paths"', 'labels="z"', 'view="9 9 2 2"', 'line="1 1"', 'select="1.5 2"', 'goal="far"'];
  await visit(app, [...wrong.map((each) => figure(each)), figure('algorithm="jps-plus"', "S5G")].join(""));
  const names = wrong.map((each) => new RegExp(`${each.split("=")[0]} must be`));
  await expect(page.getByRole("alert")).toHaveText([...names, /uniform costs/]);
  await expect(page.getByRole("button", { name: "Flatten the terrain" })).toHaveCount(0);
});

test("the link to the app works from a file and from a sandbox, and hides where there is no app", async ({
  app,
  page,
}) => {
  const follow = async (home) => {
    const [opened] = await Promise.all([page.context().waitForEvent("page"), home.getByRole("link").first().click()]);
    await expect(opened.getByRole("button", { name: "Share" })).toBeVisible();
  };
  await page.goto(pathToFileURL("dist/sample-post.html").href);
  await follow(page);
  const site = await startSite(
    `<iframe sandbox="allow-scripts allow-popups" width="600" height="400" src="${app.address}embed.html${linkTo(WALLED)}"></iframe>`,
  );
  await page.goto(site.address);
  await follow(page.frameLocator("iframe"));
  site.stop();

  await page.route("**/pathscope.svg", (route) => route.abort());
  await visit(app, figure("") + figure('app="javascript:throw 1"'));
  await expect(app.figure.locator("canvas").first()).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);

  const asked = new Promise((resolve) => page.route("**/pathscope.svg", resolve));
  await visit(app, figure(""));
  const pages = page.context().pages().length;
  await page.getByRole("link").click();
  await (await asked).abort();
  await expect(page.getByRole("link")).toHaveCount(0);
  expect(page.context().pages()).toHaveLength(pages);
});

test("the iframe and the app work under a strict policy", async ({ app, page }) => {
  const policy =
    "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; require-trusted-types-for 'script'; trusted-types lit-html default";
  await page.route(`${app.address}*`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.setViewportSize({ width: 500, height: 420 });
  await app.open(`embed.html${linkTo(WALLED)}`);
  await app.settle();
  expect((await app.map()).side * 8).toBeGreaterThan(180);
  await app.open();
  await app.drop({ "wide.txt": `${".".repeat(600)}\n`.repeat(200) });
  await expect(page).toHaveTitle(/wide/);
});

test("a reload keeps a note or a title that is still being typed", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.pickTool("Notes");
  await app.drag([3, 1]);
  await expect(page.getByRole("textbox", { name: "Note on" })).toBeFocused();
  await page.keyboard.type("Half a th");
  await page.reload();
  await app.press("Share");
  await page.getByRole("textbox", { name: "Title" }).pressSequentially("Week 2");
  await page.reload();
  await expect(page).toHaveTitle(/Week 2/);
  expect((await app.scene()).notes).toEqual([{ cell: [3, 1], text: "Half a th" }]);
});

test("a note takes its letters after a double click, or a slow second click", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.pickTool("Notes");
  await page.mouse.dblclick(...(await app.point([3, 1])));
  await page.keyboard.type("dbl");
  await app.pause();
  await page.mouse.click(...(await app.point([3, 1])));
  await expect(page.getByRole("textbox", { name: "Note on" })).toBeFocused();
  await page.keyboard.type(" note\n");
  await expect.poll(async () => (await app.scene()).notes).toEqual([{ cell: [3, 1], text: "dbl note" }]);
});

test("the look, the zoom and a note are in the draft and the link", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.pickTool("Notes");
  await app.drag([3, 1]);
  await expect(page.getByRole("textbox", { name: "Note on" })).toBeFocused();
  await page.keyboard.type(MARKUP);
  await page.keyboard.press("Enter");
  await app.press("Options");
  await page.getByLabel("Shade by G").check();
  await page.getByLabel("Numbers in cells").selectOption("Only G");
  await app.pressInViewMenu("Zoom in", "Zoom in");
  const { look, notes } = await app.scene();
  expect(notes).toEqual([{ cell: [3, 1], text: MARKUP }]);
  expect(look).toMatchObject({ labels: "g", show: expect.arrayContaining(["field"]) });
  expect(look.view[2]).toBeLessThan(8);
  await page.reload();
  await app.press("Options");
  expect(await app.scene()).toMatchObject({ look, notes });
});

test("hiding the nodes hides their numbers in a picture too", async ({ app, page }) => {
  await app.open(linkTo(WALLED, ["astar"]));
  const numbered = async () => {
    for (const name of ["Share", "Picture"]) await app.press(name);
    const svg = `${await app.download("SVG")}`;
    await page.keyboard.press("Escape");
    return svg.includes(">H<");
  };
  expect(await numbered()).toBe(true);
  await app.press("Options");
  for (const layer of [0, 1]) await page.locator(".layers input").nth(layer).uncheck();
  expect(await numbered()).toBe(false);
});

test("one HTML file works offline, and a public address is remembered", async ({ app, page }) => {
  await app.open(linkTo(WALLED, undefined, { title: MARKUP }));
  for (const name of ["Share", "Embed"]) await app.press(name);
  expect(await app.download("embed.js")).toEqual(readFileSync("dist/embed.js"));
  await expect(page.getByRole("textbox", { name: "Element" })).toHaveValue(/src="embed.js".*app="none"/s);
  const file = test.info().outputPath("figure.html");
  writeFileSync(file, await app.download("One HTML file"));
  await page.getByLabel("Public address").fill("example.org/tools");
  await page.reload();
  await page.keyboard.press("Escape");
  expect(await app.link()).toMatch(/^https:\/\/example.org\/tools\/#v1s/);

  await page.context().setOffline(true);
  const saved = new App(page, pathToFileURL(file).href);
  await saved.open();
  await expect(saved.figure.locator(".caption")).toHaveText(MARKUP);
  await saved.expectCosts(3 + 4 * Math.SQRT2, 3 + 4 * Math.SQRT2);
});

test("an animated SVG plays, loops, and without motion shows the end", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  for (const name of ["Share", "Picture"]) await app.press(name);
  const file = test.info().outputPath("run.svg");
  writeFileSync(file, await app.download("Animated SVG"));
  const hasPath = async () =>
    PNG.sync.read(await page.screenshot()).data.filter((_, at, all) => all.readUInt32BE(at - (at % 4)) === 0xe01e37ff)
      .length > 400;
  await page.setViewportSize({ width: 1200, height: 420 });
  await page.goto(pathToFileURL(file).href);
  expect(await hasPath()).toBe(true);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const seen = [];
  for (const share of [0.01, 0.99, 1.01]) {
    await page.evaluate((share) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = share * animation.effect.getTiming().duration;
      }
    }, share);
    seen.push(await hasPath());
  }
  expect(seen).toEqual([false, true, false]);
});
