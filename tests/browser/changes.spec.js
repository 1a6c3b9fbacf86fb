// Several goals, flow fields, large units and walks, through real input.

import { readFileSync } from "node:fs";
import { goalsOf } from "../../www/scene/scene.ts";
import { expect, linkTo, test } from "./app.js";
import { figure, visit, WITH_PARTS } from "./figures.js";

const HALL = `${".".repeat(24)}\nS${".".repeat(22)}G\n${".".repeat(24)}`;
const goals = async (app) => goalsOf(await app.scene());

async function openSample(app, name) {
  await app.open();
  await app.press("Maps");
  await app.press(name);
}

test("the Goals tool places, moves and deletes goals, and the search goes to the cheapest", async ({ app, page }) => {
  await app.open(
    linkTo(HALL, ["astar", "bidirectional"], { position: { step: Infinity, fineStep: 0, byWork: false } }),
  );
  await app.pickTool("Goals");
  await app.drag([9, 1], [6, 1]);
  expect(await goals(app)).toEqual([
    [23, 1],
    [6, 1],
  ]);
  await expect(app.status()).toContainText(/goal at \(6,\s1\)/);
  await expect(page.getByRole("alert")).toContainText("Bidirectional A* cannot search for several goals");
  await app.drag([23, 1]);
  await app.pause();
  await app.drag([6, 1]);
  expect(await goals(app)).toEqual([[6, 1]]);
  await app.expectCosts(6, 6);
  await app.press("Undo");
  expect(await goals(app)).toHaveLength(2);
});

test("a wall that is drawn while a unit walks makes it search again, and it goes on", async ({ app, page }) => {
  await app.open(linkTo(HALL));
  await app.togglePanel("Options");
  await page.getByLabel("Walk: a unit follows the route").check();
  await app.press("Step");
  await app.press("Play");
  await expect(app.status()).toContainText(/Distance [1-9]/);
  await app.drag([20, 0], [20, 1]);
  for (const pane of [0, 1]) {
    await expect(app.status(pane)).toContainText("The unit has reached the goal.", { timeout: 15_000 });
    await expect(app.status(pane)).toContainText(/Searches 2\s+Distance 23.83/);
  }
});

test("the manual's link shows A* beside JPS in fog, which lifts as they walk", async ({ app, page }) => {
  const [, address] = /127\.0\.0\.1:4173\/(embed\.html[^)]+)/.exec(readFileSync("docs/using.md", "utf8"));
  await page.goto(app.address + address);
  const seek = (step) => app.figure.evaluate((element, to) => element.seek(to), step).then(() => app.settle());
  await seek(0);
  const fogged = await app.pixel([11, 5]);
  await seek(Infinity);
  await expect.poll(() => app.pixel([11, 5])).toBe("#2b3444");
  expect(fogged).not.toBe("#2b3444");
  expect((await app.panes()).map(({ algorithm, status }) => `${algorithm} ${status}`)).toEqual([
    "astar found",
    "jps found",
  ]);
});

test("a flow field shows its repair after a stroke", async ({ app }) => {
  await openSample(app, "Flow field");
  await app.press("Finish");
  await app.drag([20, 8], [22, 8]);
  await expect(app.status()).toContainText(/a repair looks at \d\d cells. Starting again expands 250/);
});

test("unit size and multipliers are options of a pane, and a wrong value is refused", async ({ app, page }) => {
  await app.open(linkTo("S22G.\n.....", ["astar"], { position: { step: Infinity, fineStep: 0, byWork: false } }));
  await app.togglePanel("Options");
  const type = async (label, value) => {
    await page.getByLabel(label).fill(value);
    await page.keyboard.press("Enter");
  };
  await type("Terrain multipliers", "2:");
  await expect(page.getByRole("alert")).toContainText("2:0.5");
  await type("Terrain multipliers", "2:0.5");
  await app.expectCosts(2);
  const plain = await app.pixel([4, 1]);
  await type("Unit size", "1.5");
  await expect(page.getByRole("alert")).toContainText("1.5 was not used");
  await type("Unit size", "2");
  await app.expectCosts(3);
  await expect.poll(() => app.pixel([0, 1])).not.toBe(plain);
});

test("the element takes the new attributes, and a control sets them", async ({ app, page }) => {
  const parts = '<path-control option="nearest"></path-control><path-value of="cost"></path-value>';
  await visit(app, figure('at-step="Infinity"', "S..#G") + parts, WITH_PARTS);
  await expect(page.locator("path-value")).toContainText("–");
  await page.getByRole("checkbox").check();
  await expect(page.locator("path-value")).toContainText("2");
  await app.figure.evaluate((element) => element.setAttribute("sight", "0"));
  await expect(page.getByRole("alert")).toContainText("sight must be a whole number from 1 to 100");
});

test("the tower defence runs, and builds a tower where it is clicked", async ({ app, page }) => {
  await page.goto(`${app.address}tower-defence.html`);
  await expect(page.locator("#figures")).toContainText("300 enemies on 512 × 512");
  await page.locator("canvas").click();
  await expect(page.getByRole("status")).toContainText("Towers: 1");
});
