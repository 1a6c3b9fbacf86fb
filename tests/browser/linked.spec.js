// Figures that work together: one shared map, loops, attributes that change, an overlay, and Run to this cell.

import { SAMPLES } from "../../www/app/samples.ts";
import { readLink } from "../../www/scene/link.ts";
import { shortestCost } from "../support/world.js";
import { App, expect, linkTo, PHONE, rowsOf, test, WALLED } from "./app.js";
import { figure, visit } from "./figures.js";

test.use({ reducedMotion: "no-preference" });

const AT_END = 'at-step="Infinity" style="width:420px"';
const like = (attributes) => `<path-scope like="main" ${attributes}></path-scope>`;
const nth = (app, index) =>
  Object.assign(new App(app.page, app.address), { figure: app.page.locator("path-scope").nth(index) });
const set = (app, name, value) => app.figure.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
const costOf = async (app) => {
  const scene = await app.scene();
  return shortestCost({ rows: rowsOf(scene), start: scene.start, goal: scene.goal });
};

test("an edit in any linked figure shows in all, with one undo history and one reset", async ({ app, page }) => {
  await page.setViewportSize({ width: 1400, height: 700 });
  await visit(
    app,
    `<div style="display:flex">${like(`id="early" algorithm="jps" editable ${AT_END}`)}${figure(`id="main" editable ${AT_END}`)}
      <path-scope like="early" algorithm="dijkstra" ${AT_END}></path-scope></div>`,
  );
  const all = [0, 1, 2].map((index) => nth(app, index));
  await page.evaluate(() => {
    window.scenes = [];
    addEventListener("change", ({ target, detail }) => scenes.push([detail.scene, target.currentScene]));
  });
  await all[0].drag([3, 0]);
  await all[1].drag([7, 2], [7, 0]);
  for (const each of all) {
    expect([await each.walls(), (await each.scene()).goal]).toEqual([4, [7, 0]]);
    await each.expectCosts(await costOf(each));
  }
  const scenes = await page.evaluate(() => scenes);
  expect(scenes.map(([told, current]) => told === current)).toEqual(Array(6).fill(true));
  await all[0].press("Undo", all[0].figure);
  expect((await all[2].scene()).goal).toEqual([7, 2]);
  await all[2].figure.evaluate((element) => element.reset());
  expect([await all[1].walls(), (await all[2].panes())[0].algorithm]).toEqual([3, "dijkstra"]);
});

test("a wrong like shows its error, and works once its figure comes", async ({ app, page }) => {
  await visit(app, `${like("")}<path-scope id="a" like="b"></path-scope><path-scope id="b" like="a"></path-scope>`);
  await expect(page.getByRole("alert")).toHaveText([/like="main" names no/, /a map of its own/, /a map of its own/]);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), figure('id="main"'));
  expect(await app.walls()).toBe(3);
  await page.locator("#main pre").evaluate((map) => (map.textContent = "S#\n.G"));
  await expect.poll(() => app.rows()).toEqual([".#", ".."]);
});

test("a search attribute keeps the reader's edits, also through a wrong value and an undo", async ({ app, page }) => {
  await visit(app, figure(`editable ${AT_END}`));
  await app.drag([3, 0]);
  await app.drag([5, 4]);
  await set(app, "algorithm", "jp");
  await expect(page.getByRole("alert")).toContainText("algorithm must be");
  await set(app, "weight-h", "2");
  await set(app, "algorithm", "jps");
  expect(await app.walls()).toBe(5);
  await app.press("Undo");
  expect([await app.walls(), (await app.scene()).panes]).toEqual([4, [{ algorithm: "jps", weightH: 2 }]]);
  await app.press("Reset the map");
  expect([await app.walls(), (await app.scene()).panes]).toEqual([3, [{ algorithm: "jps", weightH: 2 }]]);
});

test("of twenty linked figures, only those in view search while the reader draws", async ({ app, page }) => {
  await visit(app, figure(`id="main" editable ${AT_END}`) + like(AT_END).repeat(19));
  await app.settle();
  const height = await page.evaluate(() => {
    window.searched = new Set();
    addEventListener("step", ({ target }) => searched.add(target));
    return document.body.scrollHeight;
  });
  await app.drag([3, 0], [4, 0], [4, 1]);
  const count = () => page.evaluate(() => searched.size);
  expect(await count()).toBeLessThan(4);
  expect(await page.evaluate(() => document.body.scrollHeight)).toBe(height);
  const cost = await costOf(app);
  await nth(app, 10).expectCosts(cost);
  await nth(app, 19).figure.scrollIntoViewIfNeeded();
  await expect.poll(() => nth(app, 19).pixel([4, 1])).toBe("#2b3444");
});

test("a loop plays its steps again and again", async ({ app, page }) => {
  await visit(app, figure('loop="3 5"') + figure('loop="5 3"'));
  await expect(page.getByRole("alert")).toContainText("loop must be");
  const steps = await app.figure.evaluate(
    (element) =>
      new Promise((resolve) => {
        const seen = [];
        element.addEventListener("step", ({ detail }) => seen.push(detail.step) === 5 && resolve(seen));
      }),
  );
  expect("345345345").toContain(steps.join(""));
});

test("an overlay colours each cell by which search expanded it, in a figure and in the app", async ({ app }) => {
  // Dijkstra expands the cell behind the start, which A* never does.
  const map = ".....\n.S..G\n.....\n.....";
  const colours = () =>
    Promise.all(
      [
        [0, 1],
        [2.3, 1.3],
        [4, 3],
      ].map((cell) => app.pixel(cell)),
    );
  await visit(app, figure('algorithm="astar dijkstra" overlay at-step="Infinity"', map));
  await expect(app.figure.locator("canvas")).toHaveCount(1);
  await expect.poll(colours).toEqual(["#f2861f", "#5fae91", "#fdfcf9"]);
  await expect(app.figure.getByRole("list", { name: "Legend" })).toContainText("Expanded only by Dijkstra");
  await app.open(linkTo(map, ["dijkstra", "astar"]));
  await app.pressInViewMenu("Overlay");
  await expect.poll(colours).toEqual(["#9dbff3", "#5fae91", "#fdfcf9"]);
  expect(readLink(await app.link()).look.overlay).toBe(true);
});

test("Run to this cell takes each pane to the step that opens the cell there", async ({ app, page }) => {
  await app.open(linkTo(SAMPLES.courtyard));
  await page.mouse.click(...(await app.point([15, 14], 1)));
  await app.press("Run to this cell");
  await expect(page.locator(".selection .facts")).toContainText("open");
  const expanded = async () => (await app.panes()).map(({ stats }) => stats.expanded);
  const steps = await expanded();
  expect(steps[1]).toBeLessThan(steps[0]);
  await app.open(`#${await app.figure.evaluate((element) => element.currentScene)}`);
  await expect.poll(expanded).toEqual(steps);
  for (const name of ["Share", "Picture"]) await app.press(name);
  const counts = [...`${await app.download("SVG")}`.matchAll(/(\d+) expanded/g)].map(([, count]) => Number(count));
  expect(counts).toEqual(steps);
  await page.keyboard.press("Escape");
  await app.pause();
  await app.press("Step back");
  await expect.poll(async () => (await expanded())[1]).toBe(steps[1] - 1);
  await expect(page.locator(".selection")).toContainText("Not a node");
});

test("picking a cell moves nothing, and its reasons give the focus back to the map", async ({ app, page }) => {
  await visit(
    app,
    `<div style="width:600px">${figure('algorithm="astar jps bfs" fill style="height:420px"')}${figure('show="path"')}</div><p style="height:200px">`,
  );
  const layout = async () => [await page.evaluate(() => document.body.scrollHeight), (await app.map()).side];
  await app.settle();
  const before = await layout();
  for (const each of [app, nth(app, 1)]) await each.drag([1, 1]);
  await expect(page.locator(".selection")).toHaveCount(2);
  expect(await layout()).toEqual(before);
  const overflows = (headings) => headings.map((heading) => heading.scrollWidth - heading.clientWidth);
  expect(await app.figure.locator(".heading").evaluateAll(overflows)).toEqual([0, 0, 0]);
  await app.figure.getByRole("button", { name: "Close" }).press("Enter");
  await expect(app.figure.locator("canvas").first()).toBeFocused();
  for (const key of ["ArrowRight", "Shift+Tab", "Tab", "i"]) await page.keyboard.press(key);
  await expect(app.figure.locator(".selection")).toContainText(/\(2,\s1\)/);
});

test("a frameless iframe is legible on a dark page", async ({ app, page, address }) => {
  for (const [query, ground] of [
    ["", "rgb(255, 255, 255)"],
    ["&theme=dark", "rgb(18, 18, 18)"],
  ]) {
    await visit(
      app,
      `<body style="background:#000"><iframe src="${address}embed.html?show=status${query}${linkTo(WALLED)}"></iframe>`,
    );
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("html")).toHaveCSS("background-color", ground);
    await expect(frame.locator(".scope")).toHaveCSS("color", query ? "rgb(233, 237, 244)" : "rgb(28, 35, 48)");
  }
});

test("a right click asks about a cell of an editable figure", async ({ app, page }) => {
  await visit(app, figure(`editable ${AT_END}`));
  await page.mouse.click(...(await app.point([1, 2])), { button: "right" });
  await expect(page.locator(".selection")).toContainText("It was reached from");
  expect(await app.walls()).toBe(3);
});

test("an iframe that is too low scrolls, and keeps its maps", async ({ app, page, address }) => {
  const frame = (query) =>
    `<iframe width="340" height="360" src="${address}embed.html?controls${query}${linkTo(WALLED)}"></iframe>`;
  await visit(app, frame("") + frame("&panels=queue+pseudocode") + frame("").replace("340", "700"));
  for (const [index, scrolls] of [true, true, false].entries()) {
    const home = page.frameLocator(`iframe >> nth=${index}`);
    await expect
      .poll(() =>
        home
          .locator("canvas")
          .first()
          .evaluate((canvas) => canvas.clientHeight),
      )
      .toBeGreaterThanOrEqual(100);
    expect(await home.locator("html").evaluate((root) => root.scrollHeight > root.clientHeight)).toBe(scrolls);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const VIEWPORT = '<meta name="viewport" content="width=device-width"><body style="height:3000px">';

  test("the flag can be dragged down, and the page stays", async ({ app, page }) => {
    await visit(app, VIEWPORT + figure("editable"));
    await app.touch("touchStart", await app.point([7, 2]));
    for (const y of [1.7, 1, 0]) await app.touch("touchMove", await app.point([7, y]));
    await app.touch("touchEnd");
    expect([(await app.scene()).goal, await page.evaluate(() => scrollY)]).toEqual([[7, 0], 0]);
  });

  test("notes that have no room on the map are listed under it", async ({ app }) => {
    const note = (x) =>
      `<path-note cell="${x} 0">This note has a whole sentence, as the notes in a real post have.</path-note>`;
    await visit(
      app,
      VIEWPORT +
        figure("", WALLED, [1, 3, 5].map(note).join("")) +
        figure("", WALLED, '<path-note cell="1 1">Short</path-note>'),
    );
    await expect(app.figure.locator(".notes li")).toHaveCount(3);
    await expect(nth(app, 1).figure.locator(".notes")).toHaveCount(0);
  });
});

test("a page without a doctype gives a figure and its parts their usual heights", async ({ page, address }) => {
  const scripts = `<script src="${address}embed.js"></script><script src="${address}parts.js"></script>`;
  const body = `${figure('at-step="2"')}<path-control option="weight-h"></path-control><path-panel kind="queue"></path-panel>`;
  const heightsUnder = async (doctype) => {
    await page.route(`${address}post`, (route) =>
      route.fulfill({ contentType: "text/html", body: doctype + scripts + body }),
    );
    await page.goto(`${address}post`);
    await expect(page.locator("path-panel tbody tr").first()).toBeVisible();
    return page
      .locator("path-scope, path-control, path-panel")
      .evaluateAll((all) => all.map((each) => each.offsetHeight));
  };
  const usual = await heightsUnder("<!doctype html>");
  const quirky = await heightsUnder("");
  for (const [index, height] of quirky.entries()) expect(Math.abs(height - usual[index])).toBeLessThan(30);
});
