import { SHELVES } from "../../www/lessons/shelves.ts";
import { courseLesson } from "../support/lessons.js";
import { BLANK, expect, linkTo, PHONE, test, WALLED } from "./app.js";

const LEDGE = "........\n..#.....\nS.#....G";

test("scrub a side-by-side run backwards, and read why a jump point is one", async ({ app, page }) => {
  await app.open(linkTo(LEDGE));
  const slider = await page.getByLabel("Timeline").boundingBox();
  await page.mouse.move(slider.x + slider.width - 5, slider.y + slider.height / 2);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width * 0.34, slider.y + slider.height / 2, { steps: 6 });
  await page.mouse.up();
  expect((await app.panes()).map((pane) => pane.status)).toEqual(["running", "running"]);
  await app.press("Explain");
  await page.mouse.click(...(await app.point([3, 0], 1)));
  await expect(page.locator(".selection")).toContainText(
    "the wall at (2, 1) makes (3, 1) and (4, 1) forced neighbours",
  );
  await expect(app.panel.getByRole("group", { name: "Direction byte" })).toContainText("0x1C");
  await app.press("Inspect");
  for (const [cell, reason] of [
    [[2, 0], "a scan came by"],
    [[2, 1], "A wall"],
  ]) {
    await page.mouse.click(...(await app.point(cell, 1)));
    await expect(page.locator(".selection")).toContainText(reason);
  }
});

test("fine steps, the open list and the pseudocode", async ({ app, page }) => {
  await app.open(linkTo(WALLED, ["astar"]));
  await app.press("Explain");
  for (const key of ["Home", ">", ">"]) await page.keyboard.press(key);
  await expect(app.panel.locator(".probes li")).toHaveText([/\(0,\s1\): added with G = 1/]);
  await expect(app.panel.locator("[aria-current=step]")).toContainText("open it");
  await page.keyboard.press(".");
  const rows = app.panel.locator(".open-list tbody tr");
  await expect(rows.locator("th")).toHaveText(["(1, 2)", "(1, 3)", "(1, 1) tie", "(0, 3)", "(0, 1) tie"]);
  await expect(rows.nth(2).locator("abbr")).toBeVisible();
  await app.hover([0, 3]);
  await expect(rows.nth(3)).toHaveClass("lit");
  await rows.first().hover();
  await expect(app.figure.locator(".tip")).toContainText("(1, 2)");
});

test("predict mode says why a guess is right or wrong", async ({ app, page }) => {
  await app.open(linkTo(WALLED, ["astar"]));
  await app.press("Explain");
  await page.getByLabel("Predict the next node").check();
  await expect(app.panel.locator(".open-list tbody th")).toHaveText(["(0, 1)", "(1, 1)", "(1, 2)", "(0, 3)", "(1, 3)"]);
  const guesses = [
    [[1, 2], "Right"],
    [[0, 1], "No: (0, 1) had F = 8.41"],
    [[2, 1], "ties for the lowest F"],
    [[6, 0], "not in the open list"],
  ];
  for (const [cell, answer] of guesses) {
    await page.mouse.click(...(await app.point(cell)));
    await expect(app.panel.getByRole("status")).toContainText(answer);
  }
  await expect(app.panel).toContainText("2 of 4 right");
  await page.keyboard.press("Home");
  await expect(app.panel.getByRole("status")).toHaveCount(0);
  await page.keyboard.press(">");
  await app.pause();
  await page.mouse.dblclick(...(await app.point([1, 2])));
  await expect(app.panel).toContainText(/only half done.*2 of 4 right/s);
  await page.getByLabel("Predict the next node").uncheck();
  await page.keyboard.press("End");
  await expect(app.status()).toContainText("Path");
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("Predict stays on through another panel and another map, which does not play", async ({ app, page }) => {
    await app.open(linkTo(WALLED, ["astar"]));
    await app.press("Explain");
    await page.getByLabel("Predict the next node").check();
    for (const name of ["Options", "Explain"]) await app.press(name);
    await expect(page.getByLabel("Predict the next node")).toBeChecked();
    await page.mouse.click(...(await app.point([1, 2])));
    await expect(app.panel).toContainText("1 of 1 right");
    expect(await app.walls()).toBe(3);
    for (const name of ["Maps", "Pillars"]) await app.press(name);
    await expect.poll(async () => (await app.scene()).board.width).toBe(26);
    await app.pause();
    expect((await app.panes())[0].stats.expanded).toBe(1);
  });
});

test("the tip marks an F that its rounded G and H do not add up to", async ({ app }) => {
  await app.open(linkTo(BLANK, ["astar"]));
  await app.hover([1, 1]);
  await expect(app.figure.locator(".tip")).toContainText(/G\s*1.41\s*H\s*22.14\s*F\s*≈\s23.56/);
  await app.hover([3, 3]);
  await expect(app.figure.locator(".tip")).toContainText(/G\s*4.24\s*H\s*19.31\s*F\s*≈\s23.56/);
  await app.hover([2, 2]);
  await expect(app.figure.locator(".tip")).toContainText(/G\s*2.83\s*H\s*20.73\s*F\s*23.56/);
});

test("smoothing replays, with the wall that blocked a line", async ({ app, page }) => {
  await app.open(linkTo(LEDGE, ["jps"]));
  await app.press("Explain");
  await page.getByLabel("Sight line").fill("0");
  await expect(app.panel).toContainText("The line from (7, 2) to (3, 0) is clear");
  await page.keyboard.press("ArrowRight");
  await expect(app.panel).toContainText("blocked by the wall at (2, 1)");
});

test("the scoreboard times four panes", async ({ app }) => {
  await app.open(linkTo(WALLED));
  for (const name of ["Compare", "Add a pane", "Add a pane"]) await app.press(name);
  const row = (name) => app.panel.getByRole("row", { name }).locator("td");
  await expect(row("Time per query")).toHaveText(Array(4).fill(/^[\d.]+ [µm]s$/));
  await expect(row(/^Expanded/)).toHaveText((await app.panes()).map((pane) => `${pane.stats.expanded}`));
  await app.press("Remove Dijkstra");
  expect((await app.panes()).map((pane) => pane.algorithm)).toEqual(["astar", "jps", "greedy"]);
});

test("the language can be switched, and stays", async ({ app, page }) => {
  await app.open();
  await app.press("More");
  await app.press("한국어");
  await page.reload();
  await expect(app.status()).toContainText("경로");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test("the reader sets the race, and either search can win", async ({ app, page }) => {
  await app.open("#learn/choosing");
  const race = page.locator("path-panel");
  await app.press("Jump Point Search", race);
  await expect(race).toContainText("Right. Jump Point Search wins.");
  await page.getByRole("slider", { name: "Clutter" }).fill("0");
  await app.press("Ten cells");
  await app.press("Jump Point Search", race);
  await expect(race).toContainText("Not quite. A* wins.");
});

test("a wall breaks the way around, and the running line is lit", async ({ app, page }) => {
  await app.open("#learn/neighbours");
  const aid = page.locator("path-panel").first();
  await expect(aid).toContainText("is pruned");
  await app.press("Toggle walls", aid);
  await app.figure.scrollIntoViewIfNeeded();
  await app.drag([0, 0]);
  await expect(aid).toContainText(/is forced: the wall at \(0,\s0\)/);
  await app.open("#learn/code");
  for (const line of ["heappop", "heappush"]) {
    await page.getByRole("button", { name: "Next", exact: true }).first().click();
    await expect(page.locator(".program [aria-current]").first()).toContainText(line);
  }
});

for (const locale of ["en", "ko"]) {
  for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test.describe(`in ${locale} on a ${device}`, () => {
      test.use({ ...options, locale });

      test("every lesson shows its figures, and fits", async ({ app, page }) => {
        await app.open("#learn/tiles");
        for (const name of [...SHELVES.chapters, ...SHELVES.further]) {
          await expect(page.getByRole("heading", { level: 2 })).toHaveText(courseLesson(name, locale).title);
          await expect(page.locator(".quote", { hasText: "–" }).or(page.locator(".mistake"))).toHaveCount(0);
          expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth), name).toBe(0);
          if (name !== SHELVES.further.at(-1)) await page.locator(".onward .primary").click();
        }
      });
    });
  }
}
