import { pathToFileURL } from "node:url";
import { expect, test } from "./app.js";
import { figure, visit } from "./figures.js";

test.use({ reducedMotion: "no-preference" });

test("attributes, methods and panes", async ({ app }) => {
  await visit(
    app,
    figure('algorithm="astar jps" costs="10 14" diagonal="always" weight-h="1" at-step="2" controls lang="ko"'),
  );
  const steps = () => app.panes().then((panes) => panes[0].stats.expanded);
  expect(await steps()).toBe(2);
  await app.figure.evaluate((element) => element.step(2));
  expect(await steps()).toBe(4);
  await app.figure.evaluate((element) => element.seek(Infinity));
  expect(await app.panes()).toMatchObject([
    { algorithm: "astar", status: "found", cost: 86 },
    { algorithm: "jps", status: "found", cost: 86 },
  ]);
  await app.figure.evaluate((element) => element.setAttribute("algorithm", "waypoints"));
  await app.figure.evaluate((element) => element.seek(Infinity));
  expect(await app.panes()).toMatchObject([{ algorithm: "waypoints", status: "found" }]);
  await app.page.getByRole("link", { name: "Pathscope에서 열기" }).hover();
  await app.page.goto(await app.page.getByRole("link").getAttribute("href"));
  expect((await app.scene()).panes).toMatchObject([{ algorithm: "waypoints", costs: [10, 14] }]);
});

test("attributes set a course's conventions", async ({ app }) => {
  await visit(
    app,
    figure(
      'algorithm="dfs" diagonal="never" tie-break="oldest" order="S E" terrain-cost="entered" at-step="Infinity"',
      "S.\n5G",
    ),
  );
  expect(await app.panes()).toMatchObject([{ cost: 6, stats: { expanded: 3 } }]);
});

test("a bad map or option shows its error in place", async ({ app, page }) => {
  await visit(app, figure("", "..\n.?") + figure('algorithm="best"') + figure('weight-h="lots"') + figure(""));
  await expect(page.getByRole("alert")).toHaveText([
    /Line 2, column 2/,
    /algorithm must be one of/,
    /weight-h must be/,
  ]);
});

test("twenty figures share one instance, and play only in view", async ({ app, page }) => {
  await visit(app, figure('algorithm="dijkstra" autoplay').repeat(20));
  const steps = (index) =>
    page
      .locator("path-scope")
      .nth(index)
      .evaluate((element) => element.panes[0].stats.expanded);
  const height = () => page.evaluate(() => document.body.scrollHeight);
  const shown = await height();
  await expect.poll(() => steps(0)).toBeGreaterThan(1);
  expect(await steps(19)).toBe(0);
  await page.keyboard.press("End");
  await expect.poll(() => steps(19)).toBeGreaterThan(1);
  const rested = await steps(0);
  await expect(page.locator(".status").last()).toContainText("Path");
  expect([await steps(0), await height(), await page.evaluate(() => instances.length)]).toEqual([rested, shown, 1]);
});

test("a figure leaves the wheel, the keys and the styles of its page alone", async ({ app, page }) => {
  const hostile =
    "<style>body{height:5000px;letter-spacing:9px;color:red;--columns:3} button,canvas{display:none}</style><p class=status id=own>text</p>";
  await visit(app, hostile + figure("editable controls"));
  await expect(app.figure.locator(".heading")).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("#own")).toHaveCSS("overflow", "visible");
  await app.drag([3, 0]);
  await app.drag([3, 4]);
  await app.press("Finish");
  await expect(app.status()).toContainText("No path");
  await app.drag([5, 4]);
  for (const scroll of [
    () => page.mouse.wheel(0, 40),
    () => page.keyboard.press("ArrowDown"),
    () => page.keyboard.press("Space"),
  ]) {
    await page.evaluate(() => {
      window.scrolled = new Promise((resolve) => {
        const before = scrollY;
        addEventListener("scrollend", () => resolve(scrollY - before), { once: true });
      });
    });
    await scroll();
    expect(await page.evaluate(() => scrolled)).toBeGreaterThan(30);
  }
});

test("a resting figure follows the colour scheme while another plays", async ({ app, page }) => {
  await visit(app, figure("") + figure('algorithm="dijkstra" autoplay'));
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => app.pixel([3, 2])).toBe("#8792a6");
});

test("a removed figure gives its memory back", async ({ app, page }) => {
  await visit(app, figure(""));
  const sizes = await page.evaluate(
    async (markup) => {
      const kept = [];
      for (let turn = 0; turn < 12; turn++) {
        document.body.innerHTML = markup;
        const element = document.querySelector("path-scope");
        await element.seek(Infinity);
        kept.push([element, instances[0].exports.memory.buffer.byteLength]);
      }
      return kept.map(([, size]) => size);
    },
    figure('algorithm="dijkstra"', `${".".repeat(300)}\n`.repeat(300)),
  );
  expect(sizes.at(-1)).toBeLessThan(sizes[1] + (1 << 20));
});

test("the sample post works from a file, with no script of its own, and its claims hold", async ({ app: { page } }) => {
  await page.goto(pathToFileURL("dist/sample-post.html").href);
  const endings = await page
    .locator("path-scope")
    .evaluateAll((all) =>
      Promise.all(all.map((element) => element.seek(Infinity).then(() => element.panes[0]?.status))),
    );
  expect(endings).toEqual(Array(7).fill("found"));
  await expect(page.locator("script:not([src])").or(page.getByRole("alert"))).toHaveCount(0);
  const values = await page.locator("path-value .value").allTextContents();
  const [astar, jps, cost, weighted, longer, shortest, astarWork, jpsWork, astarInField, jpsInField] =
    values.map(Number);
  expect([jps < astar, weighted < astar, longer > cost, shortest === cost]).toEqual([true, true, true, true]);
  expect([jpsWork < astarWork, jpsInField > astarInField]).toEqual([true, true]);
});
