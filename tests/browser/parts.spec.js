// The parts of parts.js on someone else's page, and in lessons and snippets.

import { lessonFragment } from "../../www/lessons/format/link.ts";
import { AID_NAMES } from "../../www/parts/aids/names.ts";
import { startSite } from "../support/server.js";
import { block, expect, linkTo, test, WALLED } from "./app.js";
import { figure, visit, WITH_PARTS } from "./figures.js";

const post = (app, body) => visit(app, body, WITH_PARTS);
const panel = (kind, more = "") => `<path-panel kind="${kind}" ${more}></path-panel>`;
const value = (of, more = "") => `<path-value of="${of}" ${more}></path-value>`;
const SMALL = 'costs="10 14" style="width:420px"';

test("values follow edits and a control, which keeps the reader's walls", async ({ app, page }) => {
  await post(
    app,
    `<p>${value("cost", 'for="main"')} ${value("main: jps.expanded")} ${value("g 1 2", 'for="main"')}</p>
    ${figure(`id="main" algorithm="astar jps" editable at-step="Infinity" ${SMALL}`)}
    <path-control option="diagonal"></path-control><path-control option="weight-h" min="0" max="3"></path-control>`,
  );
  const values = page.locator("path-value");
  await expect(values).toHaveText(["86", `${(await app.panes())[1].stats.expanded}`, "10"]);
  await app.drag([3, 0]);
  await page.getByLabel("Diagonal steps").selectOption("No diagonals");
  await expect(values.first()).toHaveText("110");
  await page.getByRole("slider", { name: "H weight" }).press("ArrowLeft");
  expect([await app.walls(), (await app.scene()).panes[1].weightH]).toEqual([4, 0.9]);
  await app.drag([3, 4]);
  await expect(values.first()).toHaveText("–");
});

test("a row, a line and a named cell light the map, and the map lights them", async ({ app, page }) => {
  await page.setViewportSize({ width: 1000, height: 1200 });
  await post(
    app,
    `${figure(`at-step="1" labels="none" ${SMALL}`)}<path-cell cell="1 1">here</path-cell>${panel("queue")}${panel("pseudocode")}`,
  );
  const tip = app.figure.locator(".tip b");
  const rows = page.locator(".open-list tbody tr");
  await rows.first().hover();
  await expect(tip).toHaveText(/1,\s2/);
  await page.getByText("take the open node").hover();
  await expect(tip).toHaveText(/0,\s2/);
  await app.hover([1, 1]);
  await expect(page.locator(".lit")).toHaveText([/.*/, /\(1,\s1\)/, /for each neighbour/, /open it/]);
  await page.mouse.move(900, 0);
  await page.getByRole("button", { name: "here" }).focus();
  await expect(tip).toHaveText(/1,\s1/);
  for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
  await expect(tip).toHaveText((await rows.nth(1).locator("th").textContent()).trim());
  await app.press("Next line");
  await app.press("Next line");
  await expect(page.locator('.code [aria-current="step"]')).toContainText(/skip|open it/);
});

test("a wrong for, kind, of, cell or option shows its error in place", async ({ app, page }) => {
  await post(
    app,
    `${figure("")}${panel("queue", 'for="nope"')}${panel("list")}${value("speed")}${value("jps.cost")}
    <path-cell cell="99 0"></path-cell><path-control option="colour"></path-control>${value("cost")}`,
  );
  await expect(page.getByRole("alert")).toHaveText([
    /for="nope"/,
    /kind must be one of pseudocode/,
    /"speed"/,
    /"jps.cost"/,
    /8 × 5 map/,
    /option must be/,
  ]);
  await expect(page.locator("path-value").last()).toHaveText("8.66");
});

test("parts may come before their figure, and a framework may add, move and remove both", async ({ app, page }) => {
  await post(app, `<main>${value("cost", 'for="late"')}</main>`);
  await expect(page.getByRole("alert")).toBeVisible();
  const add = (markup) => page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), markup);
  await add(figure(`id="late" show="" ${SMALL}`));
  await expect(page.locator("path-value")).toHaveText("86");
  const plain = await app.pixel([1, 1]);
  await add(panel("graph"));
  await expect.poll(() => app.pixel([1, 1])).not.toBe(plain);
  await page.locator("path-panel").evaluate((element) => element.remove());
  await expect.poll(() => app.pixel([1, 1])).toBe(plain);
  await app.figure.evaluate((element) => element.remove());
  await add(figure('id="late"', "S.G"));
  await expect(page.locator("path-value")).toHaveText("2");
});

for (const [width, lang] of [
  [340, "ko"],
  [700, "en"],
]) {
  test(`at ${width} px, every kind of panel works, follows the page, and never moves it`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    const kinds = AID_NAMES.filter((kind) => kind !== "race");
    await post(
      app,
      `<body lang="${lang}" style="background:#111;color:#eee">${figure('algorithm="jps astar"')}${kinds.map((kind) => panel(kind)).join("")}
      <p>${`G is ${value("astar.g 2 1")}, and `.repeat(9)}</p>${figure('algorithm="astar jps"')}${panel("race")}`,
    );
    await expect(page.locator("path-panel .content")).toHaveCount(AID_NAMES.length);
    await expect(page.locator("path-panel .scope").first()).toHaveCSS("background-color", "rgb(24, 30, 40)");
    await expect(page.locator("path-panel").first()).toContainText(lang === "ko" ? "의사 코드" : "Pseudocode");
    expect(
      await page
        .locator("path-scope")
        .last()
        .evaluate(({ figure }) => figure.scene.board.width),
    ).toBe(8);
    const heights = new Set();
    for (const step of [0, 1, 3, 6, Infinity]) {
      await app.figure.evaluate((element, to) => element.seek(to), step);
      await app.settle();
      heights.add(await page.evaluate(() => `${document.body.scrollHeight} ${document.documentElement.scrollWidth}`));
    }
    expect([...heights]).toEqual([expect.stringMatching(new RegExp(` ${width}$`))]);
    await page.evaluate(() => document.body.setAttribute("style", "background:#fff;color:#111"));
    await expect(page.locator("path-panel .scope").first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  });
}

test("in a lesson, like copies a map, shares-map makes it live, and panels stand beside the map", async ({
  app,
  page,
}) => {
  const text = [
    block("figure", "id: a", "editable", "aid: queue pseudocode", "costs: 10 14", WALLED),
    block("figure", "like: a", "id: copy"),
    block("figure", "like: a", "id: live", "shares-map"),
    "Costs: {a: cost}, {copy: cost}, {live: cost}.",
  ];
  await app.open(`#${lessonFragment(text.join("\n"))}`);
  const [map, first] = [await app.figure.boundingBox(), await page.locator("path-panel").first().boundingBox()];
  expect([first.x > map.x + map.width, first.y]).toEqual([true, map.y]);
  await page.getByRole("button", { name: "Edit the map" }).first().click();
  await app.figure.scrollIntoViewIfNeeded();
  await app.drag([7, 2], [2, 2]);
  await expect(page.locator(".prose")).toHaveText("Costs: 20, 86, 20.");
});

test("snippets hold the chosen panels, and a lesson's iframe has nothing of the app around it", async ({
  app,
  page,
}) => {
  await app.open(linkTo(WALLED));
  for (const name of ["Share", "Embed"]) await app.press(name);
  for (const name of ["Pseudocode", "Open list"]) await page.getByRole("checkbox", { name }).check();
  const snippetOf = (name) => page.getByRole("textbox", { name }).inputValue();
  const snippets = [await snippetOf("Element"), await snippetOf("Iframe"), `${await app.download("One HTML file")}`];
  await app.open(`#${lessonFragment(`# A post\n\nIt costs {cost}.\n${block("figure", "aid: queue", WALLED)}`)}`);
  await page.getByRole("link", { name: "Share" }).click();
  const lesson = await snippetOf("Iframe for a blog");
  for (const markup of [...snippets, lesson]) {
    const site = await startSite(markup);
    await page.goto(site.address).finally(site.stop);
    const home = markup.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    await expect(home.locator("path-panel")).toHaveText(
      markup === lesson ? [/Open list/] : [/if it is the goal/, /Open list/],
    );
    if (markup !== lesson) continue;
    await expect(home.locator(".prose")).toContainText("It costs 8.66.");
    const opening = page.context().waitForEvent("page");
    await home.getByRole("link", { name: "Open in Pathscope" }).click();
    await expect((await opening).getByRole("button", { name: "Share" })).toBeVisible();
    await expect(home.locator(".bar, .views")).toHaveCount(0);
  }
});

test("the sight slider leads back to no radius, and turns on a walk that was turned off", async ({ app, page }) => {
  const controls = '<path-control option="walk"></path-control><path-control option="sight"></path-control>';
  await visit(app, figure("") + controls, WITH_PARTS);
  const slider = page.getByRole("slider");
  const walkOf = async () => (await app.scene()).walk;
  await page.getByRole("checkbox").check();
  await page.getByRole("checkbox").uncheck();
  await slider.press("ArrowLeft");
  await expect.poll(walkOf).toEqual({ sight: 10 });
  await slider.press("ArrowRight");
  await expect.poll(walkOf).toBeUndefined();
});
