import Papa from "papaparse";
import { lessonFragment } from "../../www/lessons/format/link.ts";
import { JUMP } from "../support/code.js";
import { block, expect, test } from "./app.js";
import { Lab } from "./lab.js";

const STARTER = "function jump(x, y, dx, dy) {\n  // seed: 3\n  return null;\n}";
const lessonWith = (...fields) =>
  [
    ["---", "pathscope-lesson: 1", "title: Lab 3", ...fields, "---", ""].join("\n"),
    block("exercise choice", "ask: Is 0 admissible?", "- [x] Yes", "- [ ] No | Zero never overestimates."),
    block("exercise path", "size: 6 4"),
    block("exercise code", "write: jump", "language: javascript", "starter:", STARTER),
  ].join("\n");

async function openLesson(page, address, text) {
  await page.goto(`${address}#${lessonFragment(text)}`);
  await page.locator(".summary").waitFor();
}

async function handIn(app, name) {
  await app.page.locator(".summary").getByLabel("Name").fill(name);
  await app.pause();
  return JSON.parse(await app.download("Save a file to hand in"));
}

const withCode = (file, student, source) => {
  const answers = { ...file.answers, [Object.keys(file.answers).at(-1)]: { language: "javascript", source } };
  return JSON.stringify({ ...file, student, answers });
};

test("a class's files are marked again, and a bad file spoils only its own row", async ({ app, page, address }) => {
  await openLesson(page, address, lessonWith());
  const lab = new Lab(app);
  await expect(lab.editor).toContainText("// seed: 3");
  await app.press("B No");
  expect(await lab.press("Test")).toContain("It failed on map 1");
  const wrong = await handIn(app, "=Ana");
  await app.press("A Yes");
  expect(await lab.press("Test", JUMP.javascript)).toContain("All 200 maps passed.");
  await expect(page.locator(".summary")).toContainText("2 of 3 solved");
  await page.reload();
  await expect(lab.editor).toContainText("isForced");
  const right = await handIn(app, "민준");

  await app.drop({
    "a.hand-in.json": JSON.stringify({ ...wrong, score: 3 }),
    "b.hand-in.json": withCode(right, "Endless", "for (;;);"),
    "c.hand-in.json": JSON.stringify(right).slice(0, 90),
    "d.hand-in.json": withCode(right, "Blind", JUMP.javascript.replace("[1, -1]", "[1]")),
    "e.hand-in.json": JSON.stringify({ ...right, lesson: "Lab 2", answers: { other: 1 } }),
    "f.hand-in.json": `\ufeff${JSON.stringify(right, null, 2).replaceAll("\n", "\r\n")}`,
  });
  await expect(page.locator("iframe")).toHaveCount(0);
  await app.press("Mark 6 files");
  await expect(page.getByText("Files marked: 6")).toBeVisible({ timeout: 60_000 });
  const { data } = Papa.parse(`${await app.download("Export CSV")}`, { header: true, skipEmptyLines: true });
  expect(data.map((row) => [row.student, row.score, row["exercise 1"], row["exercise 2"], row["exercise 3"]])).toEqual([
    ["'=Ana", "0", "wrong", "blank", "blank"],
    ["Endless", "1", "right", "blank", "wrong"],
    ["", "", "", "", ""],
    ["Blind", "1", "right", "blank", "wrong"],
    ["민준", "", "", "", ""],
    ["민준", "2", "right", "blank", "right"],
  ]);
  expect(data[1].remarks).toContain("still running");
  expect(data[4].remarks).toContain("Lab 2");

  await app.press("=Ana");
  await expect(page.locator(".class-marks .details")).toContainText("Zero never overestimates.");
  await app.pause();
  await app.press("Blind");
  await expect(lab.outcome).toContainText("forced neighbour", { timeout: 60_000 });
  await page.getByRole("link", { name: "Read" }).click();
  await expect(lab.editor).toContainText("[1, -1]");
});

test("a name seeds the exercises, and marking finds the same ones", async ({ app, page, address }) => {
  await openLesson(page, address, lessonWith("seeds: name"));
  await expect(page.locator("path-scope")).toHaveCount(0);
  const mapOf = async (name) => {
    await page.getByLabel("Name").fill(name);
    await app.press("Use this name");
    await expect(page.locator(".naming")).toContainText(`These exercises are for ${name.trim()}`);
    const { start, goal } = await app.scene();
    return `${await app.rows()} ${start} ${goal}`;
  };
  const first = await mapOf("Ana Kim");
  expect(await mapOf("Ben")).not.toBe(first);
  expect(await mapOf(" ana  KIM")).toBe(first);
  const path = page.getByRole("group", { name: "Exercise 2." });
  await app.press("Show the answer", path);
  const corners = [...(await path.locator(".feedback").innerText()).matchAll(/\((\d+),\s(\d+)\)/g)].map(([, x, y]) => [
    +x,
    +y,
  ]);
  const file = JSON.parse(await app.download("Save a file to hand in"));
  const [, id] = Object.keys(file.answers);
  file.answers[id].cells = corners.slice(1);
  await app.drop({ "1.json": JSON.stringify(file), "2.json": JSON.stringify({ ...file, student: "Ben" }) });
  await app.press("Mark 2 files");
  await expect(page.locator(".class-marks tbody td:last-child")).toHaveText(["1 / 3", "0 / 3"]);
});

test("marking can be cancelled, and goes on where it stopped", async ({ app, page, address }) => {
  await openLesson(page, address, lessonWith());
  const file = await handIn(app, "Ana");
  const sources = ["", "for (;;);", " "];
  await app.drop(
    Object.fromEntries(sources.map((source, at) => [`${at}.hand-in.json`, withCode(file, `S${at}`, source)])),
  );
  await app.press("Mark 3 files");
  await expect(page.getByText("Marking file 2 of 3")).toBeVisible();
  await app.pause();
  await app.press("Cancel");
  await expect(page.locator("iframe")).toHaveCount(0);
  const { data } = Papa.parse(`${await app.download("Export CSV")}`, { header: true, skipEmptyLines: true });
  expect(data.map(({ file, score, remarks }) => [file, score, remarks.includes("not been marked")])).toEqual([
    ["0.hand-in.json", "0", false],
    ["1.hand-in.json", "", true],
    ["2.hand-in.json", "", true],
  ]);
  await app.pause();
  await app.press("Mark 2 files");
  await expect(page.getByText("Files marked: 3")).toBeVisible();
});

test("the last code that passed is handed in, and follows its exercise through the teacher's edits", async ({
  app,
  page,
  address,
}) => {
  const head = "---\npathscope-lesson: 1\ntitle: Lab 4\n---\n";
  const straight = block("exercise code", "write: heuristic", "diagonal: never");
  const diagonal = block("exercise code", "write: heuristic", "language: javascript");
  const manhattan = "function h(x, y, goal) { return Math.abs(x - goal[0]) + Math.abs(y - goal[1]); }";
  await openLesson(page, address, [head, straight].join("\n"));
  const lab = new Lab(app);
  await page.getByText("JavaScript", { exact: true }).click();
  expect(await lab.press("Test", manhattan)).toContain("All 200 maps passed.");
  expect(await lab.press("Test", `${manhattan} (`)).toContain("The test stopped at an error in your code.");
  await page.getByText("Python", { exact: true }).click();
  await expect(page.locator(".summary")).toContainText("You will hand in the last code that passed");
  const file = await handIn(app, "Ana");
  expect(Object.values(file.answers)).toEqual([{ language: "javascript", source: manhattan }]);

  await openLesson(page, address, [head, diagonal, straight].join("\n"));
  await app.drop({ "a.hand-in.json": JSON.stringify(file) });
  await app.press("Mark 1 file");
  await expect(page.locator(".signs button")).toHaveText(["1?", "2✓"]);

  await openLesson(page, address, [head, diagonal].join("\n"));
  await expect(lab.editor).toContainText("Math.abs");
  await expect(page.locator(".summary")).toContainText("0 of 1 solved");
});

for (const [presses, score] of [
  [["B No", "Try again", "A Yes"], "1 / 1"],
  [["Show the answer", "Try again", "A Yes"], "0 / 1"],
  [["B No", "Try again", "Show the answer", "Try again", "A Yes"], "0 / 1"],
])
  test(`a choice scores ${score} after ${presses.join(", ")}`, async ({ app, page, address }) => {
    await openLesson(page, address, `# Quiz\n${block("exercise choice", "- [x] Yes", "- [ ] No")}`);
    for (const name of presses) {
      await app.pause();
      await app.press(name);
    }
    await expect(page.locator(".summary td", { hasText: "gives no point" })).toHaveCount(score === "0 / 1" ? 1 : 0);
    await app.drop({ "ana.json": JSON.stringify(await handIn(app, "Ana")) });
    await expect(page.locator(".class-marks tbody td:last-child")).toHaveText(score);
  });
