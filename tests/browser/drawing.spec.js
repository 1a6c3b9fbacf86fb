import { gzipSync } from "node:zlib";
import { shortestCost } from "../support/world.js";
import { BLANK, expect, linkTo, PHONE, test, WALLED } from "./app.js";

const AROUND_WALL = 3 + 4 * Math.SQRT2;

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("it opens on A* beside JPS, playing", async ({ app }) => {
    await app.open();
    await expect.poll(async () => (await app.panes())[0].stats.expanded).toBeGreaterThan(3);
    await app.press("Pause");
    const [astar, jps] = await app.panes();
    expect([astar.algorithm, astar.status, jps.algorithm]).toEqual(["astar", "running", "jps"]);
    await app.press("Step");
    expect((await app.panes())[0].stats.expanded).toBe(astar.stats.expanded + 1);
    await app.press("Back to the start");
    await app.press("View and speed");
    await app.page.getByLabel("Speed", { exact: true }).selectOption("Instant");
    await app.press("View and speed");
    await app.press("Play");
    await expect(app.status()).toContainText("Smoothed");
  });
});

test("the first picture needs at most 405 KB gzipped", async ({ app, page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await app.open();
  await expect(app.status()).toContainText("Path");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(405_000);
});

test("a fast stroke leaves no gaps, both searches follow, and undo takes it back", async ({ app }) => {
  await app.open(linkTo(BLANK));
  await app.drag([8, 0], [8, 9]);
  const rows = await app.rows();
  expect(rows.map((row) => row[8]).join("")).toBe("##########..");
  const cost = shortestCost({ rows, start: [0, 0], goal: [19, 11] });
  await app.expectCosts(cost, cost);
  await app.drag([8, 2], [8, 4]);
  expect((await app.rows()).map((row) => row[8]).join("")).toBe("##...#####..");
  await app.press("Undo");
  expect(await app.rows()).toEqual(rows);
  await app.page.keyboard.press("Control+z");
  expect((await app.rows()).join("")).not.toContain("#");
  await app.press("Redo");
  expect(await app.rows()).toEqual(rows);
});

test("a button released outside the map does not leave the brush down", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.hover([5, 1]);
  await page.mouse.down();
  await page.mouse.move((await app.point([5, 1]))[0], -20);
  await page.mouse.up();
  await app.hover([12, 8]);
  expect((await app.rows()).join("").replaceAll(".", "")).toBe("##");
});

test("hover gives weighted G, H and F, and Classic owns up to a longer path", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.press("Options");
  await app.press("Classic");
  await expect(app.status()).toContainText("H overestimates");
  await page.getByLabel("H weight").fill("2");
  await page.keyboard.press("Enter");
  await app.hover([1, 1]);
  await expect(app.figure.locator(".tip").first()).toHaveText(/G\s*14\s*H\s*2 × 70 = 140\s*F\s*154/);
  await page.getByLabel("Diagonal cost").fill("25");
  await page.keyboard.press("Enter");
  await expect(app.panel.getByRole("alert")).toContainText("at most two");
});

test("no path and a blocked endpoint are told apart", async ({ app }) => {
  await app.open(linkTo(WALLED));
  await app.drag([3, 0]);
  await app.drag([3, 4]);
  await expect(app.status()).toContainText("No path");
  await app.drag([7, 2], [3, 2]);
  await expect(app.status(1)).toContainText("The goal is on a wall");
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at density ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("walls, nodes and both paths have their colours in their cells", async ({ app, page }) => {
      await app.open(linkTo(WALLED, ["astar"]));
      await app.press("Options");
      await page.getByLabel("Numbers in cells").selectOption("None");
      await expect.poll(() => app.pixel([3.45, 2.45])).toBe("#2b3444");
      expect(await app.pixel([3.55, 2.45])).not.toBe("#2b3444");
      expect(await app.pixel([1.35, 2.2])).toBe("#bdd0f0");
      await expect.poll(() => app.pixel([3, 0])).toBe("#e01e37");
      await page.getByLabel("Smoothed path").uncheck();
      await expect.poll(() => app.pixel([3, 0])).toBe("#ffd21f");
      await app.expectCosts(AROUND_WALL);
    });
  });
}

test("the Bresenham tool shows the tiles of a Bresenham line", async ({ app }) => {
  await app.open(linkTo(BLANK, ["astar"], { position: { step: 0, fineStep: 0, byWork: false } }));
  await app.pickTool("Bresenham");
  await app.drag([4, 4], [7, 5]);
  const cells = [4, 5].flatMap((y) => [4, 5, 6, 7].map((x) => [x - 0.3, y - 0.35]));
  const colours = await Promise.all(cells.map((cell) => app.pixel(cell)));
  expect(colours.map((colour) => Number(colour !== "#fdfcf9")).join("")).toBe("11000011");
});

test("the wheel zooms on the pointer, and Fit comes back", async ({ app, page }) => {
  await app.open(linkTo(BLANK, ["dijkstra"]));
  const [near, far] = [await app.point([4, 4]), await app.point([14, 4])];
  const cellAt = async (point) => {
    await page.mouse.move(...point);
    return (await app.figure.locator(".tip b").first().textContent()).replace(/\s/, " ");
  };
  expect(await cellAt(near)).toBe("(4, 4)");
  await page.mouse.wheel(0, -400);
  await expect.poll(() => cellAt(far)).not.toBe("(14, 4)");
  expect(await cellAt(near)).toBe("(4, 4)");
  await app.pressInViewMenu("Fit the map");
  expect(await cellAt(far)).toBe("(14, 4)");
});

test("the keyboard draws, and a screen reader hears the cell and the step", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await page.getByLabel("Algorithm of pane 1").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "ArrowDown"])
    await page.keyboard.press(key);
  await page.keyboard.down("Shift");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.up("Shift");
  await expect(app.figure.getByRole("status").last()).toContainText(/\(4,\s2\)\s+A wall/);
  for (const key of ["ArrowDown", "g", "Home", "PageDown"]) await page.keyboard.press(key);
  await expect(app.figure.getByRole("status").first()).toContainText("Took (0, 0)");
  const scene = await app.scene();
  expect([scene.goal, (await app.rows()).slice(0, 3).map((row) => row.slice(0, 6))]).toEqual([
    [4, 3],
    ["..#...", "......", "..###."],
  ]);
});

test("resize, clear and generate", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.press("Maps");
  await app.press("Size");
  await page.getByLabel("Width").fill("5");
  await app.press("Resize");
  expect((await app.rows())[1]).toBe("...#.");
  await app.press("Maps");
  await app.press("Size");
  await app.press("Clear the map");
  await app.expectCosts(4, 4);
  for (const pattern of ["Scatter", "Maze", "Rooms", "Caves"]) {
    await app.press("Maps");
    for (const name of ["Generate", pattern, "Use this map"]) await app.press(name);
    const cost = shortestCost({ ...(await app.scene()), rows: await app.rows() });
    expect(cost).toBeLessThan(Infinity);
    await app.expectCosts(cost, cost);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws, a tap shows a node, and a pinch draws nothing", async ({ app, page }) => {
    await app.open(linkTo(BLANK, ["astar"]));
    const touch = async (type, ...cells) =>
      app.touch(type, ...(await Promise.all(cells.map((cell) => app.point(cell)))));
    await touch("touchStart", [15, 1]);
    await touch("touchMove", [15, 5]);
    await touch("touchEnd");
    await page.touchscreen.tap(...(await app.point([3, 3])));
    await expect(page.locator(".selection")).toContainText(/G\s*4.24/);
    await touch("touchStart", [6, 8], [9, 8]);
    await touch("touchMove", [3, 8], [12, 8]);
    await touch("touchEnd");
    expect((await app.rows()).map((row) => row.indexOf("#"))).toEqual([-1, 15, 15, 15, 15, 15, -1, -1, -1, -1, -1, -1]);
  });
});
