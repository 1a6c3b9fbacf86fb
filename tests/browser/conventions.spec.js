// A course's conventions, set in the page and kept by its link.

import { App, expect, linkTo, test, WALLED } from "./app.js";

test("high g and low g stand side by side, also from the shared link", async ({ app, page, browser }) => {
  await app.open(linkTo(`${".".repeat(101)}\n`.repeat(101), ["astar", "astar"]));
  await app.press("Options");
  await page.getByLabel("Diagonal steps").selectOption("No diagonals");
  for (const [pane, rule] of [
    ["A* (1)", "High G first"],
    ["A* (2)", "Low G first"],
  ]) {
    await app.press(pane, app.panel);
    await page.getByLabel("Among equal F").selectOption(rule);
  }
  const other = new App(await (await browser.newContext()).newPage(), await app.link());
  await other.open();
  await expect(other.figure.locator(".details")).toHaveText([
    /High G first\s+201 expanded/,
    /Low G first\s+10,201 expanded/,
  ]);
  await other.page.getByLabel("Timeline").fill("2");
  await expect(other.status()).toContainText("at the highest G, and was added first");
});

test("the order of neighbours is typed, and a bad one is not used", async ({ app, page }) => {
  await app.open(linkTo(WALLED, ["dfs"]));
  await app.press("Options");
  const order = page.getByLabel("Order of neighbours");
  for (const [typed, shown] of [
    ["s, e", "S E"],
    ["up down", "up down"],
  ]) {
    await order.fill(typed);
    await page.keyboard.press("Enter");
    await expect(order).toHaveValue(shown);
  }
  await expect(app.panel.getByRole("alert")).toContainText("“up down” was not used");
  await page.getByLabel("Among equal F").selectOption("Oldest first");
  await page.getByLabel("Timeline").fill("2");
  await expect(app.status()).toContainText(/Took \(0,\s3\) from the top of the stack/);
});

test("the two frontiers of a bidirectional search are told apart", async ({ app, page }) => {
  await app.open(linkTo(WALLED, ["bidirectional"]));
  await expect(app.status()).toContainText("so the search stops");
  await page.getByLabel("Timeline").fill("4");
  await expect(app.status()).toContainText("From the goal: Took");
  await expect
    .poll(() => Promise.all([app.pixel([1.2, 2.35]), app.pixel([5.8, 2.35])]))
    .toEqual(["#bdd0f0", "#e3cbf5"]);
});

test("a guess at the other end's open node is told whose turn it was", async ({ app, page }) => {
  await app.open(linkTo("S....G", ["bidirectional"]));
  await app.press("Explain");
  await page.getByLabel("Predict the next node").check();
  await page.mouse.click(...(await app.point([1, 0])));
  await expect(app.panel).toContainText("was open, but it was the other end’s turn");
});
