// Controls show the state that is in use.

import { readLink } from "../../www/scene/link.ts";
import { world } from "../support/world.js";
import { BLANK, expect, linkTo, test, WALLED } from "./app.js";

test("the Maps dialog keeps what was typed, and uses nothing else", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  for (const name of ["Maps", "Size"]) await app.press(name);
  await page.getByLabel("Width").fill("10");
  await app.press("Open");
  await page.getByLabel("Or type a map").fill("S.G");
  await app.press("Generate");
  await page.getByLabel("Width").fill("5000");
  await app.press("Use this map");
  await expect(page.getByText("A whole number from 1 to 4,096").first()).toBeVisible();
  await app.press("Open");
  await expect(page.getByLabel("Or type a map")).toHaveValue("S.G");
  await app.press("Size");
  await expect(page.getByLabel("Width")).toHaveValue("10");
  await app.press("Resize");
  expect((await app.scene()).board.width).toBe(10);
  for (const name of ["Maps", "Generate"]) await app.press(name);
  await page.getByLabel("Seed", { exact: true }).fill("12345678");
  await app.press("Use this map");
  await expect(page).toHaveTitle(/Caves 12345678/);
});

test("Options shows what is in use, and that panes differ", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.press("Options");
  await page.getByLabel("H weight").fill("500");
  await page.keyboard.press("Enter");
  await expect(app.panel.getByRole("alert")).toContainText("500 was not used");
  await expect(page.getByLabel("H weight")).toHaveValue("1");
  await app.press("A*", app.panel);
  await app.press("Classic");
  await page.getByLabel("Diagonal cost").fill("99");
  await page.keyboard.press("Enter");
  await app.press("Undo");
  await expect(page.getByLabel("Diagonal cost")).toHaveValue("1.41421");
  await expect(app.panel.getByRole("alert")).toBeHidden();
  await app.press("Redo");
  await app.press("All panes");
  await expect(page.getByLabel("Heuristic").first().locator("option:checked")).toHaveText("Differs by pane");
  await expect(page.getByLabel("Straight cost")).toHaveValue("");
  await expect(app.figure.locator(".differences")).toHaveText(["Classic", "Standard"]);
});

for (const side of [8, 512]) {
  test(`Share copies the title just typed, on a map of ${side}`, async ({ app, page }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open(linkTo(world(1, { width: side, height: side, walls: 0.01 }).text, ["jps"]));
    await app.press("Share");
    await expect(page.getByRole("dialog")).toContainText("The link is copied");
    await page.getByLabel("Title").pressSequentially("Maze");
    await expect(page.getByRole("dialog")).not.toContainText("The link is copied");
    await app.press("Copy");
    await expect(page.getByRole("dialog")).toContainText("The link is copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(readLink(copied).title).toBe("Maze");
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(copied);
  });
}

test("a PNG leaves a GIF running, and Files says what it drops", async ({ app, page }) => {
  await app.open();
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  for (const name of ["Share", "Picture", "GIF", "PNG", "Files"]) await app.press(name);
  await expect(page.getByRole("dialog")).toContainText(/no place for the start, \(3,\s17\)/);
  await expect.poll(() => names.toSorted(), { timeout: 60_000 }).toEqual(["pathscope.gif", "pathscope.png"]);
});

test("a message ends with its cause", async ({ app, page }) => {
  await app.open(linkTo(WALLED).slice(0, -6));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await app.open(linkTo(WALLED));
  await expect(page.getByRole("alert")).toBeHidden();
});

test("Space plays after a click on a checkbox or a menu, and presses a control reached by Tab", async ({
  app,
  page,
}) => {
  await app.open();
  const toggles = async () => {
    await page.keyboard.press("Space");
    await app.press("Pause");
  };
  await app.press("Options");
  await page.getByText("Parent arrows").click();
  await toggles();
  await expect(page.getByLabel("Parent arrows")).toBeChecked();
  await app.pickTool("Inspect");
  await toggles();
  await page.getByText("Parent arrows").click();
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Scans")).not.toBeChecked();
});

test("Back closes a dialog first, and a closed one costs no press", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.open(linkTo(BLANK));
  const map = app.figure.getByRole("application").first();
  await app.press("Maps");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(map).toHaveAccessibleName(/20 × 12/);
  for (const name of ["Maps", "Close", "Share", "Close"]) await app.press(name);
  await page.goBack();
  await expect(map).toHaveAccessibleName(/8 × 5/);
});

test("Inspect works on the endpoints", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.press("Inspect");
  await app.drag([0, 2]);
  await expect(page.locator(".selection")).toContainText("The start.");
  await app.drag([7, 2]);
  await expect(page.locator(".selection")).toContainText("The goal. It was reached from");
});

test("the focus survives adding and removing panes", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.press("Compare");
  await page.getByRole("button", { name: "Add a pane" }).focus();
  for (const count of [3, 4, 3]) {
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await app.panes()).length).toBe(count);
    await expect(app.panel.locator("button:focus")).toHaveCount(1);
  }
});
