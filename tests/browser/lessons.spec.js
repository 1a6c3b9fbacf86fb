import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { partsOf, readLesson } from "../../www/lessons/format/lesson.ts";
import { lessonFragment } from "../../www/lessons/format/link.ts";
import { courseLesson } from "../support/lessons.js";
import { App, block, expect, linkTo, rowsOf, screenOf, test, WALLED } from "./app.js";

/** The nth figure of a page, to point at. */
function figureOf({ page, address }, index) {
  return Object.assign(new App(page, address), { figure: page.locator("path-scope").nth(index) });
}

test("the lecture runs from a clicker alone, and every slide fits", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("#learn/lecture/present");
  const { length } = courseLesson("lecture").slides;
  const counter = page.locator("lesson-presenter footer b");
  const heard = new Set();
  for (let clicks = 0; (await counter.textContent()) !== `${length} / ${length}`; clicks++) {
    expect(clicks).toBeLessThan(40);
    await page.keyboard.press("PageDown");
    await app.settle();
    heard.add((await page.locator(".words").ariaSnapshot()).replace(/\s+/g, " "));
    expect(await page.locator(".words").evaluate((words) => words.scrollHeight - words.clientHeight)).toBeLessThan(2);
  }
  expect([...heard].join()).toMatch(/Answer: \(2,\s3\).*A\* expanded 209 nodes, and JPS 18/s);
  await page.reload();
  await expect(counter).toHaveText(`${length} / ${length}`);
  for (let clicks = 0; clicks < length; clicks++) await page.keyboard.press("PageUp");
  await expect(counter).toHaveText(`1 / ${length}`);
});

test("quotes follow an edit, a named cell lights up, and a click destroys nothing", async ({ app, page }) => {
  await app.open(
    `#${lessonFragment(`It costs {cost}, past (3, 1).\n${block("figure", "costs: 10 14", "editable", "at-step: Infinity", WALLED)}`)}`,
  );
  const prose = page.locator(".prose");
  await expect(prose).toContainText("It costs 86,");
  const unlit = await app.figure.screenshot();
  await page.getByRole("button", { name: "(3, 1)" }).hover();
  await app.settle();
  expect((await app.figure.screenshot()).equals(unlit)).toBe(false);
  await app.drag([3, 0], [3, 4]);
  await expect(prose).toContainText("It costs 86,");
  await app.press("Edit the map");
  await app.drag([7, 2], [1, 2]);
  await expect(prose).toContainText("It costs 10,");
  await app.press("Reset the map");
  await expect(prose).toContainText("It costs 86,");
});

test("a lesson from a link runs nothing and fetches nothing", async ({ app, page }) => {
  const text = `# <img src=x onerror="throw 1">\n![a cat](${app.address}cat.png) [go](javascript:throw%201) <script>throw 1</script>\n${block("figure", "S.G")}${block("figure", "labels: z", "S.G")}`;
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open(`#${lessonFragment(text)}`);
  await expect(page.locator(".prose")).toContainText('<img src=x onerror="throw 1">a cat [go]');
  await expect(page.locator(".prose :is(img, a, script)")).toHaveCount(0);
  await expect(page.getByRole("alert")).toContainText("Line 7: labels must be");
  expect(fetched.filter((url) => /cat|\/x$/.test(url))).toEqual([]);
});

test("the course loads only when opened, and an address leads to its topic", async ({ app, page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await app.open();
  expect((await Promise.all(scripts)).join()).not.toContain("Symmetry");
  await app.open("#learn/astar/read/weights");
  await expect(page.getByRole("heading", { name: "Weights" })).toBeInViewport();
  await app.open("#learn/bellman-ford");
  await expect(page).toHaveTitle(/Bellman-Ford/);
});

test("homework is made in the page, solved on a phone, and printed as thirty variants", async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  await app.open(linkTo(WALLED, ["astar"]));
  await app.press("More");
  await app.press("Add this view to a lesson");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Title of the lesson").fill("Week 3");
  await page.getByLabel("Heading").fill("Round *the* wall");
  await page.getByLabel("Use it as").selectOption("A shortest path");
  for (const kind of ["Jump points", "The direction byte", "The costs of nodes"]) {
    await page.getByLabel("Kind of exercise").selectOption(kind);
    await app.press("Add an exercise");
  }
  const card = (number) => page.getByRole("region", { name: `Slide ${number}` });
  await app.press("Delete the slide", card(2));
  await app.press("Undo");
  await app.press("Delete the slide", card(3));
  await card(3).getByLabel("Text").fill("Half typed");
  await page.reload();
  await expect(card(3).getByLabel("Text")).toHaveValue("Half typed");
  await page.getByRole("link", { name: "Share" }).click();
  const link = await page.getByLabel("Link to this lesson").inputValue();
  const lesson = readLesson(`${await app.download("Markdown file")}`);
  const keys = partsOf(lesson, "exercise").map(({ exercise }) => exercise.first.key.answer);
  expect(partsOf(lesson, "exercise").map(({ exercise }) => exercise.name)).toEqual(["path", "jumps", "costs"]);
  const file = test.info().outputPath("week.html");
  writeFileSync(file, await app.download("One HTML file"));

  const phone = new App(await (await browser.newContext(screenOf([375, 553]))).newPage(), link);
  await phone.open();
  await expect(phone.page.getByRole("heading", { name: "Round *the* wall" })).toBeVisible();
  const exercise = (number) => phone.page.getByRole("group", { name: `Exercise ${number}.` });
  const tap = async (index, cells) => {
    const figure = figureOf(phone, index);
    await figure.figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
    for (const cell of cells) await phone.page.touchscreen.tap(...(await figure.point(cell)));
    await phone.press("Check", exercise(index + 1));
  };
  await tap(0, [[7, 2]]);
  await expect(exercise(1).locator(".feedback")).toContainText("is a wall");
  await phone.press("Clear", exercise(1));
  await phone.pause();
  await tap(0, keys[0].cells);
  await tap(1, keys[1].cells);
  for (const [index, number] of keys[2].numbers.entries())
    await exercise(3).getByRole("textbox").nth(index).fill(`${number}`);
  await phone.press("Check", exercise(3));
  await phone.page.reload();
  await expect(phone.page.locator(".summary")).toContainText(
    /3 of 3 solved.*Right after 1 miss.*Right first time.*Right first time/s,
  );

  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole("link", { name: "Print" }).click();
  await page.getByLabel("Variants", { exact: true }).fill("30");
  await page.getByLabel("Seed").click();
  await expect(page.locator(".sheet img")).toHaveCount(90);
  expect(new Set(await page.locator(".sheet img").evaluateAll((all) => all.map(({ src }) => src))).size).toBe(90);
  await app.press("Answer key");
  await expect(page.locator(".sheet.key").last()).toContainText(/Variant 30.*Any path that costs/s);
});

test("an exercise works from the keyboard, and offers another", async ({ app, page }) => {
  await app.open(`#${lessonFragment(block("exercise next", "costs: 10 14", "count: 2", "S...", "...G"))}`);
  const status = page.locator(".feedback");
  await page.getByRole("link", { name: "Mark" }).focus();
  for (const key of ["Tab", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(status).toContainText("No: (0, 1) had F = 40");
  for (const key of ["ArrowUp", "ArrowRight", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(status).toContainText("That is all of them");
  await app.press("Another like this");
  await expect(status).toBeEmpty();
  await page.reload();
  await app.press("Back to the first");
  await expect(status).toContainText("That is all of them");
});

test("the summary tells whether the answer was seen before it was given", async ({ app, page }) => {
  const question = block("exercise choice", "- [x] Lowest F", "- [ ] Lowest H");
  await page.goto(`${app.address}#${lessonFragment(`${question}\n${question}`)}`);
  const [seen, unseen] = [1, 2].map((number) => page.getByRole("group", { name: `Exercise ${number}.` }));
  await app.press("Show the answer", seen);
  await app.pause();
  await app.press("Try again", seen);
  await expect(page.locator(".summary")).toContainText(/0 of 2 solved.*Answer shown.*Not done/s);
  for (const exercise of [seen, unseen]) await exercise.getByRole("button", { name: "Lowest F" }).click();
  await page.reload();
  await expect(page.locator(".summary")).toContainText(/Right after seeing an answer.*Right first time/s);
});

test("a figure that is opened on the map, drawn on and left by Back is the one that its slide takes", async ({
  app,
  page,
}) => {
  await app.open();
  const figure = block(
    "figure",
    linkTo(WALLED, ["astar", "jps"]),
    "algorithm: dijkstra",
    "note: 4 1 Here",
    "caption: Mine",
  );
  await app.drop({ "week.md": `# Week 1\n${figure}` });
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await page.getByRole("link", { name: "Open on the map" }).click();
  await expect.poll(async () => (await app.panes()).length).toBe(1);
  await app.drag([0, 0]);
  await page.goBack();
  await app.press("Use the map’s view here");
  await page.getByRole("link", { name: "Share" }).click();
  const [{ scene }] = partsOf(readLesson(`${await app.download("Markdown file")}`), "figure");
  expect(rowsOf(scene)[0]).toBe("#.......");
  expect(scene).toMatchObject({ title: "Mine", panes: [{ algorithm: "dijkstra" }], notes: [{ text: "Here" }] });
});

test("a dropped lesson is kept, and can be deleted and brought back", async ({ app, page }) => {
  await app.open();
  await app.drop({ "week.md": `# Week 1\r\n${block("figure", "S.G")}` });
  await expect(page).toHaveTitle(/Week 1/);
  await page.getByRole("link", { name: "All lessons" }).click();
  await app.press("Delete Week 1");
  await app.pause();
  await page.reload();
  await app.press("Restore Week 1");
  await expect(page.getByRole("link", { name: /Week 1/ })).toBeVisible();
});

test("a paragraph that names a cell goes only with the teacher's own map", async ({ app, page }) => {
  await app.open();
  await app.drop({ "week.md": `# Week 1\nTake care.\n\nMind the wall at (4, 1).\n${block("exercise path", WALLED)}` });
  const shown = (words) => page.getByText(words).filter({ visible: true });
  await expect(shown("Mind the wall")).toHaveCount(1);
  await app.press("Another like this");
  await expect(shown("Mind the wall")).toHaveCount(0);
  await page.getByRole("link", { name: "Print", exact: true }).click();
  await page.getByLabel("Variants").fill("3");
  await page.keyboard.press("Tab");
  await expect(shown("Take care")).toHaveCount(3);
  await expect(shown("Mind the wall")).toHaveCount(1);
});

test("Back from the map returns to the place in a chapter", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => location.assign("#learn/astar"));
  const link = page.getByRole("link", { name: "Open in Pathscope" }).nth(4);
  await link.scrollIntoViewIfNeeded();
  await link.click();
  await expect(page.locator("lesson-page")).toHaveCount(0);
  await page.goBack();
  await expect(link).toBeInViewport();
});
