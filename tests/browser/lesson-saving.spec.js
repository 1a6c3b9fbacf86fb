// Lessons and progress with two tabs, a reload, and full storage.

import { lessonFragment } from "../../www/lessons/format/link.ts";
import { block, expect, fillStorage, test, WALLED } from "./app.js";

const TWO_SLIDES = `# One\n\nFirst\n\n${block("figure", "S.G")}\n---\n\n# Two\n\nSecond\n`;
const card = ({ page }, number) => page.getByRole("region", { name: `Slide ${number}` });
const textOf = (app, number) => card(app, number).getByLabel("Text");
const view = ({ page }, name) => page.getByRole("link", { name, exact: true }).click();

async function edit(app, text) {
  await app.open();
  await app.drop({ "week.md": text });
  await view(app, "Edit");
}

async function write(field, text) {
  await field.fill(text);
  await field.blur();
}

test("undo in one tab keeps what another tab wrote", async ({ app, page }) => {
  await edit(app, TWO_SLIDES);
  const other = await app.secondTab();
  await write(textOf(app, 1), "From A");
  await expect(textOf(other, 1)).toHaveValue("From A");
  await write(textOf(other, 2), "From B");
  await expect(textOf(app, 2)).toHaveValue("From B");
  await app.press("Undo");
  await page.reload();
  await expect(textOf(app, 1)).toHaveValue("First");
  await expect(textOf(app, 2)).toHaveValue("From B");
});

test("a right answer in one tab is not turned into a miss by another", async ({ app, page }) => {
  await page.goto(`${app.address}#${lessonFragment(block("exercise choice", "- [x] Lowest F", "- [ ] Lowest H"))}`);
  const other = await app.secondTab();
  await expect(other.page.locator(".summary")).toContainText("Not done");
  await page.getByRole("button", { name: "Lowest F" }).click();
  await other.page.getByRole("button", { name: "Lowest H" }).click({ force: true });
  for (const tab of [other.page, page]) {
    await tab.reload();
    await expect(tab.locator(".summary")).toContainText("Right first time");
  }
});

test("with full storage, the warning is in view at any slide, and a reload asks first", async ({ app, page }) => {
  await page.addInitScript(fillStorage);
  await app.open();
  await app.drop({ "week.md": Array(10).fill(TWO_SLIDES).join("\n---\n\n") });
  const warning = page.getByRole("alert").filter({ hasText: "storage is full" });
  await expect(warning).toBeInViewport();
  await view(app, "Edit");
  await textOf(app, 10).fill("Not saved");
  await expect(warning).toBeInViewport();
  expect(`${await app.download("Save it as a file")}`).toContain("Not saved");
  const [prompt] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
  expect(prompt.type()).toBe("beforeunload");
});

for (const [message, text] of Object.entries({
  "newer Pathscope": "---\npathscope-lesson: 2\n---\n# Mine",
  "200,000": `# Mine\n${"long line\n".repeat(20_001)}`,
})) {
  test(`Markdown that is refused with "${message}" is kept as typed`, async ({ app, page }) => {
    await edit(app, TWO_SLIDES);
    await app.press("Markdown");
    const field = page.getByRole("textbox", { name: "Markdown" });
    await field.fill("");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await page.keyboard.press("Control+v");
    // The field still has the focus, and another tab already has the text.
    const other = await app.secondTab();
    await expect(other.page.getByRole("alert")).toContainText(message);
    expect((await other.page.getByRole("textbox", { name: "Markdown" }).inputValue()) === text).toBe(true);
  });
}

test("a deleted slide goes back to its place after a reload", async ({ app, page }) => {
  await edit(app, TWO_SLIDES);
  await app.press("Delete the slide", card(app, 1));
  await page.reload();
  await expect(textOf(app, 1)).toHaveValue("Second");
  await app.press("Restore One");
  await expect(textOf(app, 1)).toHaveValue("First");
  await expect(textOf(app, 2)).toHaveValue("Second");
});

test("presenting leaves no step and no answer behind for the next view", async ({ app, page }) => {
  const text = `# One\n${block("figure", "at-step: 0", "clicks: 1", WALLED)}${block("reveal", "The secret")}`;
  await page.goto(`${app.address}#${lessonFragment(text)}/print`);
  const printed = () => page.locator(".sheet img").getAttribute("src");
  const before = await printed();
  await view(app, "Present");
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(page.getByText("The secret")).toBeVisible({ timeout: 200 });
  }).toPass();
  await page.keyboard.press("Escape");
  await view(app, "Print");
  expect((await printed()) === before).toBe(true);
  await view(app, "Present");
  await expect.poll(async () => (await app.panes())[0]?.stats.expanded).toBe(0);
  await expect(page.getByText("The secret")).toBeHidden();
});

test("two lessons of one title do not share the progress of different questions", async ({ app, page }) => {
  const open = (question) =>
    page.goto(
      `${app.address}#${lessonFragment(`# Homework\n${question}\n${block("exercise choice", "- [x] Yes", "- [ ] No")}`)}`,
    );
  await open("Is A* complete?");
  await page.getByRole("button", { name: "Yes" }).click();
  await expect(page.locator(".summary")).toContainText("Right first time");
  await open("Is JPS optimal?");
  await expect(page.locator(".summary")).toContainText("Not done");
});

test("Share and Print name a wrong quote and a wrong formula", async ({ app, page }) => {
  await edit(app, `# Week\n${block("figure", "S.G")}\nIt costs {cost}, not {dfs.cost}.\n${block("math", "\\nosuch")}`);
  for (const name of ["Share", "Print"]) {
    await view(app, name);
    await expect(page.getByRole("alert")).toHaveText([/\{dfs\.cost\} names a figure, a pane/, /formula.*nosuch/]);
  }
});

test("Share and Print name a lesson's mistakes, and its saved page opens when it is dropped", async ({ app, page }) => {
  await edit(app, `# Week\n${block("exercise next", "sede: 2")}${block("exercise path", WALLED)}`);
  await view(app, "Print");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sheet")).toContainText(/no setting called “sede”.*Exercise 2/s, { useInnerText: true });
  await page.emulateMedia({ media: "screen" });
  await view(app, "Share");
  await expect(page.getByRole("alert")).toContainText("Line 3: There is no setting called “sede”");
  const saved = await app.download("One HTML file");
  await app.open();
  await app.drop({ "Week.html": saved });
  await expect(page).toHaveTitle(/^Week/);
});

test("a title from the first heading stays when its slide moves or its heading changes", async ({ app, page }) => {
  const title = page.getByLabel("Title of the lesson");
  await edit(app, TWO_SLIDES);
  await card(app, 2).getByRole("button", { name: "Move up" }).click();
  await expect(card(app, 1).getByLabel("Heading")).toHaveValue("Two");
  await expect(title).toHaveValue("One");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(card(app, 1).getByLabel("Heading")).toHaveValue("One");
  await write(card(app, 1).getByLabel("Heading"), "Opening");
  await page.reload();
  await expect(card(app, 1).getByLabel("Heading")).toHaveValue("Opening");
  await expect(title).toHaveValue("One");
});

test("the list of chapters says how many exercises are solved", async ({ app, page }) => {
  await app.open("#learn/astar");
  const exercise = page.locator(".exercise", { hasText: "half of the octile distance" });
  await exercise.getByText("It finds a shortest path, but usually").click();
  await expect(exercise).toContainText("more like Dijkstra");
  await page.goto(`${app.address}#learn`);
  await expect(page.locator(".cards .note")).toHaveText(["1 solved"]);
  await expect(page.locator("a[href='#learn/astar']")).toContainText("1 solved");

  // This saves a solved exercise under the chapter's name, although the chapter has no such exercise.
  const other = `# astar\n${block("exercise choice", "- [x] Lowest F", "- [ ] Lowest H")}`;
  await page.goto(`${app.address}#${lessonFragment(other)}`);
  await app.press("A Lowest F");
  await expect(page.locator(".summary")).toContainText("1 of 1 solved");
  await page.goto(`${app.address}#learn`);
  await expect(page.locator(".cards .note")).toHaveText(["1 solved"]);
});

test("a chapter keeps its place when the language changes", async ({ app, page }) => {
  await app.open("#learn/astar/read/4");
  const slide = page.locator("[data-slide='4'] :is(h2, h3)").first();
  await expect(slide).toBeInViewport();
  await page.locator("[data-slide='6']").evaluate((element) => element.scrollIntoView());
  await app.press("More");
  await app.press("한국어");
  await expect(page.locator("[data-slide='6'] :is(h2, h3)").first()).toContainText(/[가-힣]/);
  await expect(page.locator("[data-slide='6'] :is(h2, h3)").first()).toBeInViewport();
});

test("the summary tells an unchecked answer from none", async ({ app, page }) => {
  const costs = block("exercise costs", "costs: 10 14", "at-step: 1", WALLED);
  await page.goto(`${app.address}#${lessonFragment(`# Costs\n${costs}\n${costs}`)}`);
  await page.locator(".exercise input").first().fill("10");
  await expect(page.locator(".summary td")).toHaveText([/^Begun/, "Not done"]);
});

test("an exercise that takes its own view back from the map keeps its answers", async ({ app, page }) => {
  const kinds = ["path", "next", "costs"];
  const slides = kinds.map((kind) => `# ${kind}\n\n${block(`exercise ${kind}`, "costs: 10 14", "at-step: 1", WALLED)}`);
  await edit(app, slides.join("\n---\n\n"));
  const summary = page.locator(".summary");
  await view(app, "Read");
  for (const at of kinds.keys()) await page.getByRole("button", { name: "Show the answer" }).nth(at).click();
  await expect(summary).not.toContainText("Not done");
  const before = await summary.innerText();
  await view(app, "Edit");
  for (const number of [1, 2, 3]) {
    await card(app, number).getByRole("link", { name: "Open on the map" }).click();
    await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
    await page.goBack();
    await card(app, number)
      .getByRole("button", { name: /view here/ })
      .click();
  }
  await view(app, "Read");
  await expect(summary).toHaveText(before, { useInnerText: true });
});

test("a corrected key keeps a student's choice, and marks it anew", async ({ app, page }) => {
  const open = (...choices) =>
    page.goto(`${app.address}#${lessonFragment(`# Quiz\n${block("exercise choice", "ask: BFS uses?", ...choices)}`)}`);
  const summary = page.locator(".summary");
  await open("- [x] A stack", "- [ ] A queue");
  await page.getByText("A queue").click();
  await expect(summary).toContainText("1 miss");
  await open("- [ ] A stack", "- [x] A queue");
  await expect(summary).toContainText("Right first time");
  await open("- [x] A stack", "- [ ] A queue");
  await expect(summary).toContainText("0 of 1 solved");
});

test("typing in one field at once after another loses neither text", async ({ app, page }) => {
  await edit(app, TWO_SLIDES);
  await card(app, 1).getByLabel("Heading").fill("Opening");
  await textOf(app, 1).hover();
  // While the button is down, the editor has not yet shown the new heading.
  await page.mouse.down();
  await page.keyboard.type("!");
  await page.mouse.up();
  await page.reload();
  await expect(card(app, 1).getByLabel("Heading")).toHaveValue("Opening");
  await expect(textOf(app, 1)).toHaveValue("First!");
});
