import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { extractText } from "unpdf";
import { lessonFragment } from "../../www/lessons/format/link.ts";
import { App, block, expect, linkTo, screenOf, test, WALLED } from "./app.js";

test("a narration follows its figure, and moves it", async ({ app, page }) => {
  await app.open("#learn/astar/read/whole-run");
  const slide = page.locator(".slide", { hasText: "One whole search" });
  const shown = slide.locator(".narration li:visible");
  await expect(shown).toHaveText([/Only the start is open/]);
  await app.press("Next step", slide.locator(".narration"));
  await expect(shown).toHaveText([/opens its five neighbours/]);
  await expect(slide.locator(".position")).toHaveText("1 / 11");
  await slide.getByRole("slider").press("End");
  await expect(shown).toHaveText([/which is the goal/]);
});

test("words about one map give way when the reader edits that map", async ({ app, page }) => {
  const text = block("figure", "editable", WALLED) + block("this-map", "The path goes around the wall.");
  await app.open(`#${lessonFragment(text)}`);
  const words = page.getByText("The path goes around the wall.");
  await app.press("Edit the map");
  await expect(words).toBeVisible();
  await app.drag([3, 0]);
  await expect(words).toBeHidden();
  await page.locator(".about-map").getByRole("button").click();
  await expect(words).toBeVisible();
  expect(await app.walls()).toBe(3);
});

test("a math block is MathML, a dollar stays a dollar, and the library loads only for a formula", async ({
  app,
  page,
}) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const prose = `It costs $5, or $x^2$.\n${block("figure", "S.G")}`;
  await app.open(`#${lessonFragment(prose)}`);
  await expect(page.locator(".prose")).toHaveText("It costs $5, or $x^2$.");
  expect((await Promise.all(scripts)).join()).not.toContain("munderover");
  const formulas = ["\\frac{a}{b}", "\\frac{a", "\\href{javascript:throw 1}{x}"].map((tex) => block("math", tex));
  await app.open(`#${lessonFragment(prose + formulas.join(""))}`);
  await expect(page.locator("math mfrac")).toHaveCount(1);
  await expect(page.locator(".slide")).toContainText("\\frac{a");
  await expect(page.locator(".slide [href]:not(path-scope *)")).toHaveCount(0);
});

test("a term links to its meaning, and Back and a reload return to the reader's place", async ({ app, page }) => {
  await app.open("#learn/search");
  const term = page.getByRole("link", { name: "binary heap", exact: true });
  await term.scrollIntoViewIfNeeded();
  await app.pause();
  await page.reload();
  await expect(term).toBeInViewport();
  await term.click();
  await expect(page.getByRole("heading", { name: "Binary heap" })).toBeInViewport();
  await page.goBack();
  await expect(term).toBeInViewport();
});

test("an empty table is no miss, and gives nothing away", async ({ app, page }) => {
  await app.open(`#${lessonFragment(block("exercise costs", "costs: 10 14"))}`);
  await app.press("Check");
  await expect(page.locator(".feedback")).toHaveText(/^\D+$/);
  await expect(page.locator(".summary")).toContainText("Not done");
});

test("a second Enter on Move up moves the same slide further", async ({ app, page }) => {
  await page.goto(`${app.address}#${lessonFragment("# T\n\n## A\n\n---\n\n## B\n\n---\n\n## C\n\n---\n\n## D")}/edit`);
  await app.press("Edit a copy");
  await page.getByRole("region", { name: "Slide 4" }).getByRole("button", { name: "Move up" }).focus();
  for (const slide of [3, 2]) {
    await page.keyboard.press("Enter");
    await expect(page.getByRole("region", { name: `Slide ${slide}` }).getByLabel("Heading")).toHaveValue("D");
  }
});

test("on a phone, the verdict on a prediction comes into view", async ({ browser, address }) => {
  const phone = new App(await (await browser.newContext(screenOf([375, 553]))).newPage(), address);
  await phone.open(linkTo(WALLED, ["astar"], { position: { step: 1, fineStep: 0 } }));
  await phone.press("Explain");
  await phone.page.getByText("Predict the next node").click();
  await phone.page.touchscreen.tap(...(await phone.point([0, 1])));
  await expect(phone.panel.getByRole("status").filter({ hasText: "(0, 1)" })).toBeInViewport();
});

for (const paper of ["A4", "Letter"]) {
  test(`on ${paper} paper, a question stays with its heading and its text`, async ({ app, page }) => {
    const kinds = ["path", "jumps", "costs", "next", "neighbours"];
    const slides = kinds.map(
      (kind, at) =>
        `## Heading${at}\n\n${"Words. ".repeat(25 * at)}Text${at}\n\n${block(`exercise ${kind}`, `seed: ${at + 1}`)}`,
    );
    const pages = async () => (await extractText(new Uint8Array(await page.pdf({ preferCSSPageSize: true })))).text;
    await page.goto(`${app.address}#${lessonFragment(`# Week 4\n\n${slides.join("\n---\n\n")}`)}/print`);
    await app.press(paper);
    await page.getByLabel("Variants", { exact: true }).fill("6");
    await page.getByLabel("Seed").click();
    await expect(page.locator(".sheet img")).toHaveCount(6 * kinds.length);
    const worksheets = await pages();
    expect(worksheets.length).toBeGreaterThan(6);
    for (const at of kinds.keys()) {
      const pagesWith = (words) => worksheets.flatMap((text, number) => (text.includes(words) ? number : []));
      expect(pagesWith(`Heading${at}`)).toHaveLength(6);
      expect(pagesWith(`Text${at}`)).toEqual(pagesWith(`Heading${at}`));
      expect(pagesWith(`Exercise ${at + 1}.`)).toEqual(pagesWith(`Heading${at}`));
    }

    await page.goto(`${app.address}#learn/homework/print`);
    await app.press("Answer key");
    await expect(page.locator(".sheet.key")).toHaveCount(6);
    expect(await pages()).toHaveLength(6);
  });
}

test("an edited map outlasts a link, Back and a reload, and its reset does too", async ({ app, page }) => {
  const text = `${block("figure", "editable", WALLED)}${block("this-map", "Three walls.")}\nSee [the terms](#learn/terms).`;
  await app.open(`#${lessonFragment(text)}`);
  await app.press("Edit the map");
  await app.drag([3, 0]);
  await page.getByRole("link", { name: "the terms" }).click();
  await expect(page.getByRole("heading", { name: "Binary heap" })).toBeVisible();
  await page.goBack();
  await page.reload();
  expect(await app.walls()).toBe(4);
  await page.locator(".about-map").getByRole("button").click();
  await page.reload();
  expect(await app.walls()).toBe(3);
});

test("in Present, the address turns the slide, and a wide formula fits", async ({ app, page }) => {
  const formula = block(
    "math",
    "H = 14 \\times \\min(\\Delta x, \\Delta y) + 10 \\times |\\Delta x - \\Delta y| + a + b",
  );
  const address = `${app.address}#${lessonFragment(`One\n\n---\n\n${formula}${block("figure", WALLED)}`)}/present`;
  await page.goto(address);
  await expect(page.locator("footer")).toContainText("1 / 2");
  await page.goto(`${address}/2`);
  await expect(page.locator("math")).toBeVisible();
  await expect.poll(() => page.locator(".formula").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a choice that is right on a later try is handed in, and a late file joins the table", async ({ app, page }) => {
  await page.goto(
    `${app.address}#${lessonFragment(block("exercise choice", "ask: Q?", "shuffle", "- [x] Yes", "- [ ] No", "- [ ] Maybe"))}`,
  );
  const choose = (text) => page.locator(".exercise button", { hasText: text }).click();
  await choose(/\bNo\b/);
  await app.pause();
  await app.press("Try again");
  await choose("Yes");
  await page.getByLabel(/name/i).fill("Bo");
  const file = await app.download("Save a file to hand in");
  await app.drop({ "bo.hand-in.json": file });
  await expect(page.locator(".class-marks tbody tr")).toHaveText([/Bo.*1 \/ 1/s]);
  await app.drop({ "late.hand-in.json": "broken" });
  await expect(page.locator(".class-marks tbody tr")).toHaveText([/Bo/, /late/]);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
  expect(dialog.type()).toBe("beforeunload");
});

test("a reload of a saved lesson shows the author's correction", async ({ page }, { outputDir }) => {
  const file = `${outputDir}/post.html`;
  const render = (word) =>
    spawnSync(process.execPath, ["dist/cli.js", "render", lessonFragment(`# Week 1\n\n${word}`), "--out", file]);
  mkdirSync(outputDir, { recursive: true });
  render("goblins");
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator(".prose")).toContainText("goblins");
  render("orcs");
  await page.reload();
  await expect(page.locator(".prose")).toContainText("orcs");
});

test("an exercise that asks for a log names the heuristic that the log must follow", async ({ app, page }) => {
  await app.open("#learn/code");
  await expect(page.locator(".exercise", { hasText: "Write A*." })).toContainText("H: Octile.");
  await expect(page.locator(".exercise", { hasText: "two other reasons to stop" })).not.toContainText("H: Octile.");
});
