import { shortestCost } from "../support/world.js";
import { App, BLANK, expect, fillStorage, linkTo, test, WALLED } from "./app.js";

const walls = (app) => app.walls();

test("a reload straight after a stroke keeps it", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  await page.reload();
  expect(await walls(app)).toBe(5);
});

test("a reload straight after resizing keeps the largest map", async ({ app, page }) => {
  await app.open(linkTo(WALLED, ["astar"]));
  await app.press("Maps");
  await app.press("Size");
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("4096");
  await app.press("Resize");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.reload();
  await expect(app.figure.getByRole("application")).toHaveAccessibleName(/4096 × 4096/);
  await app.expectCosts(3 + 4 * Math.SQRT2);
});

test("a link does not overwrite the draft, and Back goes through both", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 0], [4, 10]);
  const cutOff = shortestCost({ rows: await app.rows(), start: [0, 0], goal: [19, 11] });
  await app.open(linkTo(WALLED));
  await expect.poll(() => walls(app)).toBe(3);
  await app.drag([6, 4]);
  expect(await walls(app)).toBe(4);
  for (const cost of [3 + 4 * Math.SQRT2, cutOff, 8 + 11 * Math.SQRT2]) {
    await page.goBack();
    await app.expectCosts(cost, cost);
  }
  await app.press("Maps");
  await app.press("Drafts");
  await page.getByRole("button", { name: "8 × 5" }).click();
  await expect.poll(() => walls(app)).toBe(4);
});

test("two tabs keep their own work", async ({ app, page, address }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  expect(await walls(app)).toBe(5);
  const second = new App(await page.context().newPage(), address);
  await second.open();
  await second.drag([9, 2], [9, 3]);
  await app.drag([12, 2]);
  await expect(await app.drafts()).toHaveCount(2);
  await Promise.all([page.reload(), second.page.reload()]);
  expect([await walls(app), await walls(second)]).toEqual([6, 7]);
});

test("after a copy, Back leads to this tab's own draft", async ({ app, page, address }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  const second = new App(await page.context().newPage(), address);
  await second.open();
  await second.drag([9, 2], [9, 3]);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: /map/i }).first().click();
  await app.drag([12, 2]);
  await app.open(linkTo(WALLED));
  // This passes the later entry of the draft and the course, and ends on the entry from before the copy.
  await page.evaluate(() => history.go(-3));
  await expect.poll(() => walls(app)).toBe(6);
});

test("a stroke outlives a tab that closes before the database has it", async ({ app, page, address }) => {
  await app.open(linkTo(BLANK));
  // From here on, the database never answers.
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await app.drag([4, 2], [4, 6]);
  await page.close({ runBeforeUnload: true });
  const next = new App(await page.context().newPage(), address);
  await next.open();
  expect(await walls(next)).toBe(5);
});

test("undo past a new map leaves that map's draft alone", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drag([6, 4]);
  for (const name of ["Maps", "Pillars"]) await app.press(name);
  await app.drag([24, 0], [25, 0]);
  for (const name of ["Undo", "Undo"]) await app.press(name);
  await app.drag([6, 0]);
  const rows = await app.drafts();
  await expect(rows).toHaveText([/From a link\s*Open now\s*8 × 5/, /Pillars\s*26 × 17/]);
  await expect(rows.locator("canvas")).toHaveCount(2);
  await page.getByRole("button", { name: "26 × 17" }).click();
  await expect.poll(() => walls(app)).toBe(64);
});

test("looks make no draft, visits make no copy, and a deletion can be undone", async ({ app, page, address }) => {
  await app.open();
  for (const name of ["Maps", "Marsh", "Maps", "Blank", "Options", "Classic"]) await app.press(name);
  await expect(await app.drafts()).toHaveCount(0);
  await page.reload();
  expect((await app.scene()).panes[0].costs).toEqual([10, 14]);
  await app.drag([2, 2], [2, 3]);
  await expect(await app.drafts()).toHaveCount(1);
  const later = new App(await page.context().newPage(), address);
  await later.open();
  await later.drag([6, 2]);
  const rows = await later.drafts();
  await expect(rows).toHaveText([/Blank/]);
  await later.press("Rename Blank");
  await later.page.keyboard.type("Mine\n");
  await later.page.getByRole("button", { name: "Delete Mine" }).dblclick();
  await expect(rows).toHaveCount(0);
  await later.pause();
  await later.press("Restore Mine");
  await expect(rows).toHaveText([/Mine\s*Open now/]);
  await later.page.reload();
  expect(await walls(later)).toBe(3);
});

test("a cleared drawing and a deleted draft can be had back after a reload", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  for (const name of ["Maps", "Size", "Clear the map"]) await app.press(name);
  await expect.poll(() => walls(app)).toBe(0);
  await page.reload();
  const rows = await app.drafts();
  await app.press("Delete From a link");
  await page.reload();
  await app.drafts();
  await expect(rows).toHaveCount(0);
  await app.press("Restore From a link");
  await page.getByRole("button", { name: "20 × 12" }).click();
  await expect.poll(() => walls(app)).toBe(5);
});

test("a deleted draft stays deleted when an algorithm changes", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2]);
  await app.drafts();
  for (const name of ["Delete From a link", "Close"]) await app.press(name);
  await page.getByLabel("Algorithm of pane 1").selectOption("Dijkstra");
  await page.reload();
  await expect(await app.drafts()).toHaveCount(0);
});

test("Back returns to a resized sample, and from a generated maze", async ({ app, page }) => {
  const width = async () => (await app.scene()).board.width;
  await app.open();
  for (const name of ["Maps", "Size"]) await app.press(name);
  await page.getByLabel("Width").fill("50");
  for (const name of ["Resize", "Maps", "Samples", "Pillars"]) await app.press(name);
  await expect.poll(width).toBe(26);
  for (const name of ["Maps", "Generate"]) await app.press(name);
  await page.getByLabel("Width").fill("31");
  await app.press("Use this map");
  await expect.poll(width).toBe(31);
  for (const expected of [26, 50]) {
    await page.goBack();
    await expect.poll(width).toBe(expected);
  }
});

test("the next map keeps the algorithms, but no hidden layer and no Waypoints pane", async ({ app }) => {
  await app.open(linkTo(WALLED, ["dijkstra", "waypoints"], { look: { show: ["path"] } }));
  for (const name of ["Maps", "Pillars"]) await app.press(name);
  await expect.poll(async () => (await app.scene()).panes).toEqual([{ algorithm: "dijkstra" }]);
  expect((await app.scene()).look?.show).toBeUndefined();
});

test("drawing on one's own link gives a draft with a name of its own", async ({ app, page }) => {
  await app.open(linkTo(BLANK, ["astar"], { title: "Maze" }));
  await app.drag([4, 2]);
  await page.goto(await app.link());
  await app.drag([6, 2]);
  await expect((await app.drafts()).locator("b")).toHaveText(["Maze 2", "Maze"]);
});

const FAILURES = {
  "storage is full": fillStorage,
  "blocks storage": () => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  },
};

for (const [message, sabotage] of Object.entries(FAILURES)) {
  test(`"${message}" is reported, and the page goes on`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open();
    const before = await walls(app);
    await app.drag([1, 20], [2, 20]);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await walls(app)).toBe(before + 2);
    const [prompt] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
    expect(prompt.type()).toBe("beforeunload");
  });
}

test("the earlier version of a shrunk draft is named after that draft", async ({ app, page }) => {
  for (const cell of [
    [6, 4],
    [6, 0],
  ]) {
    await app.open(linkTo(WALLED, [cell[1] ? "astar" : "jps"]));
    await app.drag(cell);
  }
  for (const name of ["Maps", "Size"]) await app.press(name);
  await page.getByLabel("Width").fill("5");
  await app.press("Resize");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await app.pause();
  for (const name of ["Maps", "Drafts"]) await app.press(name);
  await page.getByText("Recently deleted").click();
  await expect(page.getByRole("dialog")).toContainText(/ 2 \(earlier version\)/);
  await page.getByRole("button", { name: /^Delete .* 2$/ }).click();
  await expect(page.locator(".recently-deleted b").first()).toHaveText(/ 2$/);
});

test("undoing too far, into the draft before, keeps that draft's finished version", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  await app.drag([8, 2], [8, 6]);
  for (const name of ["Maps", "Samples", "Pillars"]) await app.press(name);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z");
  await expect.poll(() => walls(app)).toBe(0);
  await page.reload();
  for (const name of ["Maps", "Drafts"]) await app.press(name);
  await page.getByRole("button", { name: /^Restore .*earlier version/ }).click();
  await app.pause();
  await page.getByRole("button", { name: /^(?!Rename|Delete).*earlier version/ }).click();
  await expect.poll(() => walls(app)).toBe(10);
});
