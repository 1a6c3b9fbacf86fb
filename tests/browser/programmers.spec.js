import { printed, search } from "../support/students.js";
import { shortestCost } from "../support/world.js";
import { BLANK, expect, linkTo, test, WALLED } from "./app.js";

test("waypoints are placed, linked, dragged and deleted", async ({ app }) => {
  await app.open(linkTo(WALLED, ["waypoints", "jps"]));
  await expect(app.status()).toContainText("The network does not connect these cells, though the grid does");
  await app.press("Waypoints");
  await app.drag([1, 2]);
  await app.drag([6, 2]);
  await app.press("Links");
  await app.drag([1, 2], [6, 2]);
  await expect(app.status()).toContainText("longer than the shortest");
  await app.press("Waypoints");
  await app.drag([6, 2], [6, 1]);
  expect((await app.scene()).network).toEqual({
    points: [
      [1, 2],
      [6, 1],
    ],
    added: [[0, 1]],
    cut: [],
  });
  await app.drag([1, 2]);
  await expect(app.status()).toContainText("does not connect");
  await app.press("Place at corners");
  // By way of the waypoint at (6, 1), which stays.
  await app.expectCosts(Math.hypot(2, 2) + Math.hypot(4, 1) + Math.SQRT2, 3 + 4 * Math.SQRT2);
  await app.press("Compare");
  await expect(app.panel).toContainText("One-off reads");
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("an agent walks the route", async ({ app, page }) => {
    // It passes a pixel in a moment, so the test holds the clock.
    await page.addInitScript(() => {
      performance.now = () => globalThis.heldTime ?? 0;
    });
    await app.open(linkTo("S.......G", ["waypoints"]));
    await app.figure.evaluate((figure) => figure.seek(Infinity));
    await expect(app.status()).toContainText("Path");
    expect(await app.pixel([4, 0.2])).not.toBe("#d9480f");
    await page.evaluate("heldTime = 2000");
    await expect.poll(() => app.pixel([4, 0.2])).toBe("#d9480f");
  });
});

test("terrain is priced, JPS+ refuses it and offers a way out, and exports warn", async ({ app, page }) => {
  await app.open(linkTo(BLANK, ["astar", "jps-plus", "bellman-ford", "bfs"]));
  await app.pickTool("Terrain");
  await app.press("7");
  await app.drag([9, 0], [9, 11]);
  await expect(app.figure.getByRole("alert")).toContainText("needs uniform costs");
  await expect(app.status(3)).toContainText("ignores terrain");
  await app.press("Use Jump Point Search");
  const cost = shortestCost({ rows: await app.rows(), start: [0, 0], goal: [19, 11] });
  for (const pane of (await app.panes()).slice(0, 3)) expect(pane.cost).toBeCloseTo(cost);
  await app.press("Share");
  await app.press("Files");
  await expect(page.getByRole("dialog")).toContainText("Only typed text and scene files hold terrain");
  expect(`${await app.download("Typed text")}`).toMatch(/^S\.{8}7\.{10}\n/);
  await app.press("Close");
  await app.press("Undo");
  await app.press("Flatten the terrain", app.figure);
  await expect.poll(async () => (await app.panes())[1].cost).toBeCloseTo(8 + 11 * Math.SQRT2);
});

test("with mud across the first screen, JPS goes round it like A*, with far fewer nodes, and says why it stopped", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Finish");
  await app.pickTool("Terrain");
  await app.press("9");
  await app.drag([6, 12], [12, 12], [12, 13], [6, 13]);
  const { start, goal } = await app.scene();
  const cost = shortestCost({ rows: await app.rows(), start, goal });
  const [astar, jps] = await app.panes();
  for (const pane of [astar, jps]) expect(pane.cost).toBeCloseTo(cost);
  expect(jps.stats.expanded).toBeLessThan(astar.stats.expanded / 3);
  await page.mouse.click(...(await app.point([6, 14], 1)), { button: "right" });
  await expect(page.locator(".selection")).toContainText("the terrain changes, so a cheapest path may turn to");
});

test("Theta* and Bellman-Ford explain their steps", async ({ app, page }) => {
  await app.open(linkTo(BLANK, ["theta", "bellman-ford"]));
  await app.expectCosts(Math.hypot(19, 11), 8 + 11 * Math.SQRT2);
  await app.press("Explain");
  await page.getByLabel("Timeline").fill("5");
  await expect(app.panel).toContainText("in sight of (0, 0)");
  await expect(app.status(1)).toContainText("Round 3");
});

test("a slow search shows progress, and can be cancelled", async ({ app, page }) => {
  await app.open(linkTo(`${".".repeat(3000)}\n`.repeat(3000), ["bellman-ford"]));
  await expect(page.getByRole("progressbar", { name: "Searching" })).toBeVisible();
  await app.press("Cancel", app.figure);
  await expect(app.figure).toContainText("Cancelled.");
});

test("the log of a JPS that ignores column zero stops with the missed jump point and its scan marked", async ({
  app,
  page,
}) => {
  const rows = ["........", "........", ".#####..", "........", "........"];
  const map = { rows, start: [2, 1], goal: [2, 4] };
  await app.open(linkTo(rows.join("\n"), ["astar"], { start: map.start, goal: map.goal }));
  await app.press("Check");
  await page
    .getByLabel("Your program’s output")
    .fill(`<b>searching</b>\n${printed(search(map, { algorithm: "jps", fault: "column-zero" }))}`);
  await page.getByLabel("It runs").selectOption("Jump Point Search");
  await app.press("Check my search");
  await expect(app.panel.getByRole("status")).toContainText("Step 2, output line 3: (0, 1) was missed");
  await expect(app.panel.getByRole("status")).toContainText("Step 1, at (2, 1), should have found it");
  await expect.poll(() => app.pixel([1, 1])).toBe("#d9480f");
  expect(await app.pixel([0, 1.55])).toBe("#d9480f");
  await app.press("Show the fault");
  await expect(page.getByLabel("Timeline")).toHaveValue("2");
  await page.goto(await app.link());
  await page.reload();
  await expect(app.status()).toContainText("(0, 1) was missed");
});

test("a path that another rule explains gets a hint that can be applied", async ({ app, page }) => {
  await app.open(linkTo("S#\n.G", ["astar"]));
  await app.press("Check");
  await page.getByLabel("Your program’s output").fill("(0, 0)\n(1, 1)");
  await app.press("Check my search");
  await expect(app.panel).toContainText("cuts a corner");
  await app.panel.getByRole("button", { name: "Use these settings" }).first().click();
  await expect(app.panel).toContainText("No fault");
  expect((await app.panes())[0]).toMatchObject({ status: "found", cost: expect.closeTo(Math.SQRT2) });
  await app.press("Compare");
  await expect(app.panel.getByRole("row", { name: /^Expanded/ }).locator("td")).toHaveText(["–", "3"]);
  await app.press("Check");
  await page.getByLabel("Your program’s output").fill("1 1");
  await expect(app.panel).not.toContainText("No fault");
  await app.press("Stop checking");
  await expect(page.getByLabel("Your program’s output")).toHaveValue("1 1");
  expect((await app.scene()).panes).toEqual([{ algorithm: "astar" }]);
});

test("the earlier panes and an unchecked text outlast a reload, and another map ends the check", async ({
  app,
  page,
}) => {
  await app.open(linkTo("S.\n.G", ["astar", "theta"]));
  const output = page.getByLabel("Your program’s output");
  await app.press("Check");
  await output.fill("0 0\n1 1");
  await app.press("Check my search");
  await expect(app.panel).toContainText("No fault");
  await output.fill("0 0\n1");
  await page.reload();
  await app.press("Check");
  await expect(output).toHaveValue("0 0\n1");
  await app.drop({ "next.txt": WALLED });
  await expect(page).toHaveTitle(/next/);
  expect((await app.scene()).panes).toEqual([{ algorithm: "astar" }, { algorithm: "theta" }]);
});

test("a check stands beside four panes, which outlast the tab and Back from another check", async ({ app, page }) => {
  const algorithms = async (tab) => (await tab.scene()).panes.map(({ algorithm }) => algorithm);
  const check = async () => {
    await page.getByLabel("Your program’s output").fill("0 0\n1 1");
    await app.press("Check my search");
    await expect(app.panel).toContainText("No fault");
  };
  const four = ["theta", "jps", "bfs", "dfs"];
  await app.open(linkTo("S.\n.G", four));
  await app.press("Check");
  await check();
  expect((await algorithms(app)).slice(1)).toEqual(four);
  await page.evaluate((link) => location.assign(link), linkTo("S..\n.G.", ["greedy"]));
  await expect.poll(() => algorithms(app)).toEqual(["greedy"]);
  await check();
  for (const _ of ["its draft", "its link"]) await page.goBack();
  await expect.poll(async () => (await algorithms(app)).length).toBe(5);
  await app.press("Stop checking");
  expect(await algorithms(app)).toEqual(four);
  await check();
  const next = await app.secondTab();
  await page.close();
  for (const name of ["Check", "Stop checking"]) await next.press(name);
  expect(await algorithms(next)).toEqual(four);
});

test("after a swap of x and y is accepted, a right log gets a hint that undoes the swap", async ({ app, page }) => {
  await app.open(linkTo(".S..\n###G", ["astar"]));
  await app.press("Check");
  for (const [log, hint] of [
    ["0 1\n0 2\n0 3\n1 3", "x and y swapped"],
    ["1 0\n2 0\n3 0\n3 1", "numbering of cells turned off"],
  ]) {
    await page.getByLabel("Your program’s output").fill(log);
    await app.press("Check my search");
    await expect(app.panel).toContainText(hint);
    await app.panel.getByRole("button", { name: "Use these settings" }).first().click();
    await expect(app.panel.getByRole("status")).toContainText("No fault");
  }
});

test("cells that may be a path or a log get a question, and no verdict", async ({ app, page }) => {
  await app.open(linkTo("S....\n....G", ["astar"]));
  await app.press("Check");
  await page.getByLabel("Your program’s output").fill("(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (4, 1)");
  await app.press("Check my search");
  await app.panel.locator(".callout").getByRole("button").first().click();
  await expect(app.panel.getByRole("status")).toContainText("legal but costs 5");
  await page.getByLabel("Your program’s output").fill("No path");
  await app.press("Check my search");
  await expect(app.status()).toContainText("there is a path of cost 4.41");
});

test("a scene that brings its own check shows its own text", async ({ app, page }) => {
  await app.open(linkTo("S.\n.G", ["astar"]));
  const output = page.getByLabel("Your program’s output");
  await app.press("Check");
  await output.fill("0 0\n1 1");
  await app.press("Check my search");
  await app.press("Stop checking");
  const panes = [{ algorithm: "astar", check: { text: "0 0\n1 0", kind: "path" } }];
  await page.evaluate((link) => location.assign(link), linkTo("S#\n.G", [], { panes }));
  await expect(output).toHaveValue("0 0\n1 0");
  await expect(app.panel.getByRole("status")).toContainText("wall");
});

test("a dropped log is checked, with its numbering, its own cost and its skipped lines", async ({ app, page }) => {
  await app.open(linkTo(".S..\n###G", ["astar"]));
  await app.press("Check");
  await app.drop({ "out.txt": `${"<b>chatter</b>\n".repeat(60)}0 1\n0 2\n0 3\n1 3\n` }, "check-panel");
  await expect(app.panel).toContainText("It has no fault with x and y swapped");
  await app.panel.getByRole("button", { name: "Use these settings" }).first().click();
  await app.panel.getByText("Number of skipped lines: 60").click();
  await expect(app.panel).toContainText("2: <b>chatter</b>");
  await page.goto(await app.link());
  await page.reload();
  await expect(app.status()).toContainText(/Cost 3\s+No fault/);
  await expect(page.locator(".counts").first()).toHaveText("");
});

test("thirty logs give thirty verdicts and a CSV, until the options change", async ({ app }) => {
  await app.open(linkTo("S#\n.G", ["astar"]));
  await app.press("Check");
  const logs = Array.from({ length: 30 }, (_, index) => [`=${index}.txt`, index % 3 ? "0 0\n0 1\n1 1" : "0 0\n1 1"]);
  await app.drop(Object.fromEntries(logs), "check-panel");
  await expect(app.panel).toContainText("20 of 30 pass");
  const rows = `${await app.download("Export CSV")}`.trim().split("\r\n");
  expect([rows.length, rows[1].slice(0, 16)]).toEqual([31, `"'=0.txt",fault,`]);
  await app.press("=0.txt");
  await expect(app.panel.getByRole("status")).toContainText("cuts a corner");
  await app.panel.getByRole("button", { name: "Use these settings" }).first().click();
  await expect(app.panel).not.toContainText("20 of 30 pass");
  await app.press("Check the 30 logs again");
  await expect(app.panel).toContainText("10 of 30 pass");
});
