// Only a stroke that was meant draws, and each is one undo.

import { BLANK, expect, linkTo, screenOf, test } from "./app.js";

const expectUntouched = (page) => expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();

test("a double click on something over the map draws nothing", async ({ app, page }) => {
  await app.open();
  await app.press("Maps");
  await page.getByRole("button", { name: "Blank" }).dblclick({ delay: 60 });
  expect(await app.walls()).toBe(0);
  await app.drag([2, 2], [2, 5]);
  for (const name of ["Maps", "Size"]) await app.press(name);
  await page.getByRole("button", { name: "Clear the map" }).dblclick({ delay: 60 });
  expect(await app.walls()).toBe(0);
  await app.press("Undo");
  expect(await app.walls()).toBe(4);
});

test("a click that closes a menu, drops a selection or asks about a jump point draws nothing", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("More");
  await app.drag([20, 20]);
  await page.mouse.dblclick(...(await app.point([5, 15], 1)));
  await expect(page.locator(".selection")).toContainText("A jump point");
  await app.drag([24, 20]);
  await expect(page.locator(".selection")).toBeHidden();
  await page.getByLabel("Algorithm of pane 2").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".selection")).toContainText(/\(5,\s15\)/);
  await expectUntouched(page);
  const before = await app.walls();
  await app.press("Make it a wall");
  expect(await app.walls()).toBe(before + 1);
});

test("Escape drops a stroke, and a half-typed weight does not split one", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.hover([3, 8]);
  await page.mouse.down();
  await app.hover([6, 8]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expectUntouched(page);
  await app.press("Options");
  await page.getByLabel("H weight").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("2");
  await app.drag([10, 1], [10, 2], [10, 4]);
  expect(await app.walls()).toBeGreaterThan(2);
  await app.press("Undo");
  expect([await app.walls(), (await app.scene()).panes[0].weightH]).toEqual([0, 2]);
});

test("a wide brush, a line, a rectangle and a fill, by pointer", async ({ app }) => {
  await app.open(linkTo(BLANK, ["astar"]));
  const strokes = [
    ["3", 15, [3, 8], [5, 8]],
    ["1", 1, [3, 8]],
    ["Line", 12, [10, 0], [2, 5], [10, 11]],
    ["Rectangle", 12, [12, 2], [18, 9], [15, 4]],
    ["Fill", 238, [5, 9]],
  ];
  for (const [tool, walls, ...cells] of strokes) {
    await app.pickTool(tool);
    await app.drag(...cells);
    expect(await app.walls(), tool).toBe(walls);
    await app.press("Undo");
    expect(await app.walls(), tool).toBe(0);
  }
});

test("a double click fills once, and a click on a jump point fills nothing", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("f");
  await page.mouse.click(...(await app.point([5, 15], 1)));
  await expectUntouched(page);
  await page.keyboard.press("Escape");
  await page.mouse.dblclick(...(await app.point([1, 1])));
  expect(await app.walls()).toBe(28 * 22 - 2);
});

test("a double click places a waypoint once, and deletes it once", async ({ app, page }) => {
  await app.open(linkTo(BLANK, ["waypoints"]));
  await app.press("Waypoints");
  for (const points of [[[4, 3]], []]) {
    await app.pause();
    await page.mouse.dblclick(...(await app.point([4, 3])));
    expect((await app.scene()).network.points).toEqual(points);
  }
});

test("and by keyboard", async ({ app, page }) => {
  await app.open(linkTo(BLANK, ["astar"]));
  const strokes = [
    [4, "l ArrowDown ArrowDown Enter ArrowRight ArrowRight ArrowRight Enter"],
    [6, "r ArrowDown Enter ArrowRight ArrowDown ArrowDown Enter"],
    [0, "r ArrowDown Enter ArrowRight Escape"],
    [238, "f ArrowDown Enter"],
    [9, "b ] ] ArrowDown ArrowDown ArrowDown ArrowRight Enter"],
  ];
  for (const [walls, keys] of strokes) {
    await app.figure.locator("canvas").focus();
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    expect(await app.walls(), keys).toBe(walls);
    await page.keyboard.press("Control+z");
    expect(await app.walls(), keys).toBe(0);
  }
});

test.describe("on a phone", () => {
  test.use(screenOf([390, 664]));

  test("a tap beside a jump point, on its reason, or the start of a pinch draws nothing", async ({ app, page }) => {
    await app.open();
    const [x, y] = await app.point([5, 15], 1);
    const { side } = await app.map();
    await page.touchscreen.tap(x - side / 2 - 4, y);
    await expect(page.locator(".selection")).toContainText(/\(5,\s15\)/);
    await page.locator(".selection p").first().tap();
    await app.touch("touchStart", [x + 100, y - 40]);
    await app.touch("touchMove", [x + 70, y - 40]);
    await app.touch("touchStart", [x + 70, y - 40], [x + 150, y - 40]);
    await app.touch("touchMove", [x + 20, y - 40], [x + 200, y - 40]);
    await app.touch("touchEnd");
    await expect.poll(async () => (await app.map()).side).toBeGreaterThan(1.5 * side);
    await expectUntouched(page);
  });
});

test.describe("on a tablet", () => {
  test.use({ hasTouch: true });

  test("two fingers on two panes zoom in as they part", async ({ app }) => {
    await app.open();
    const [[left, y], [right]] = [await app.point([24, 20]), await app.point([4, 20], 1)];
    const { side } = await app.map();
    await app.touch("touchStart", [left, y], [right, y]);
    await app.touch("touchMove", [left - 60, y], [right + 60, y]);
    await app.touch("touchEnd");
    await expect.poll(async () => (await app.map()).side).toBeGreaterThan(1.3 * side);
  });
});
