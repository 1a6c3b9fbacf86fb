import { pathToFileURL } from "node:url";
import { lessonFragment } from "../../www/lessons/format/link.ts";
import { example, JUMP, OCTILE } from "../support/code.js";
import { App, block, expect, linkTo, test, WALLED } from "./app.js";
import { Lab } from "./lab.js";

const LANGUAGES = { python: "py", javascript: "mjs" };

async function openOn(app, map, page) {
  await app.open(linkTo(map));
  await app.page.evaluate((fragment) => location.assign(fragment), page);
  const lab = new Lab(app);
  await lab.editor.waitFor();
  return lab;
}

for (const [language, extension] of Object.entries(LANGUAGES)) {
  test(`from the starter code to a passing JPS in ${language}`, async ({ app }) => {
    const lab = await openOn(app, WALLED, `#code/jump/${language}`);
    expect(await lab.press("Run")).toMatch(/jump\(.*\) returned nothing.*forced neighbour/);
    const failed = await lab.press("Test");
    expect(failed).toMatch(/It failed on map \d+ of 200\. The smallest failing map that we found is \d × \d/);
    expect((await app.rows()).join("").length).toBeLessThanOrEqual(6);
    expect(await lab.press("Test", JUMP[language])).toContain("All 200 maps passed.");
    expect((await app.rows()).join("\n")).toBe(WALLED.replace(/[SG]/g, "."));
    await app.expectCosts(3 + 4 * Math.SQRT2, 3 + 4 * Math.SQRT2);
  });

  test(`the example programs pass unchanged in ${language}, and a broken one is shrunk`, async ({ app }) => {
    const lab = await openOn(app, WALLED, `#code/program/${language}`);
    expect(await lab.press("Test", example(`astar.${extension}`))).toMatch(/All 200 maps passed[\s\S]*checked as A\*/);
    const jps = example(`jps.${extension}`);
    expect(await lab.press("Test", jps)).toMatch(/All 200 maps passed[\s\S]*checked as Jump Point Search/);
    const cutting = jps.replace(/ (and|&&) is_?[fF]ree\(x, y \+ dy\)/, "");
    expect(await lab.press("Test", cutting)).toContain("The smallest failing map that we found is 2 × 2");
    await expect(app.status()).toContainText("Step 2");
  });

  test(`a heuristic in ${language} is judged, and runs again as the map is redrawn`, async ({ app }) => {
    const lab = await openOn(app, WALLED, `#code/heuristic/${language}`);
    expect(await lab.press("Run", OCTILE[language])).toMatch(
      /admissible and consistent[\s\S]*expands (\d+) nodes .* and \1 with the Octile/,
    );
    expect(await lab.press("Test")).toContain("That is 100%");
    await app.drag([3, 0], [3, 0]);
    await app.drag([3, 4], [3, 4]);
    await app.expectCosts(Infinity, Infinity);
    await expect(lab.outcome).toContainText("A* expands 15 nodes with your heuristic, and 15");
    await app.press("Reset the map");
    await app.expectCosts(3 + 4 * Math.SQRT2, 3 + 4 * Math.SQRT2);
  });
}

test("an overestimate is shaded, and an admissible heuristic that is not consistent is named", async ({ app }) => {
  const lab = await openOn(app, "S....\n.....\n....G", "#code/heuristic/javascript");
  const manhattan = "const h = (x, y, goal) => Math.abs(x - goal[0]) + Math.abs(y - goal[1]);";
  expect(await lab.press("Run", manhattan)).toContain(
    "Number of red cells: 8. At (0, 0), h is 6, but the cheapest path from there to the goal costs 4.83",
  );
  await app.press("Back to the start");
  expect(await app.pixel([3, 0], 0)).not.toBe(await app.pixel([3, 0], 1));
  expect(await app.pixel([4, 0], 0)).toBe(await app.pixel([4, 0], 1));
  const spike = "const h = (x, y) => (x === 1 && y === 1 ? 3 : 0);";
  expect(await lab.press("Run", spike)).toMatch(/admissible, but not consistent.*From \(1, 1\) to .*h falls by 3/);
  await app.expectCosts(2 + 2 * Math.SQRT2, 2 + 2 * Math.SQRT2);
  await expect(app.status()).toContainText("This path is a shortest one.");
  const [, own, ours, percent] = /expanded ([\d,]+) nodes, and ours expanded ([\d,]+)\. That is ([\d.,]+)%/
    .exec(await lab.press("Test", "const h = () => 0;"))
    .map((figure) => Number(figure.replaceAll(",", "")));
  expect(Math.abs(percent - (100 * own) / ours)).toBeLessThan(0.006);
  expect(await lab.press("Run", "const h = () => '7';")).toContain("h(0, 0, goal) returned '7'");
  expect(await lab.press("Run", "const estimate = () => 0;")).toContain("no function named h");
});

test("each kind of wrong jump is named", async ({ app }) => {
  const lab = await openOn(app, "S....\n.#...\n....G", "#code/jump/javascript");
  const changed = (change) =>
    `${JUMP.javascript.replaceAll("jump(", "right(")}\nconst jump = (x, y, dx, dy) => ${change};`;
  for (const [change, said] of [
    [
      "dx === 1 && dy === 0 ? [4, y] : right(x, y, dx, dy)",
      "should have stopped at (2, 0). That cell has the forced neighbour (2, 1), because of the wall at (1, 1)",
    ],
    ["dx === 1 && dy === 0 ? [x + 1, y] : right(x, y, dx, dy)", "(1, 0) is not the goal, has no forced neighbour"],
    ["right(x, y, dx, dy) ?? [x + dx, y + dy]", "The scan is blocked after (0, 0)"],
    ["right(x, y, dx, dy)?.reverse()", "(0, 2) does not lie ahead"],
    ["right(x, y, dx, dy) ?? false", "returned false. It must return a pair"],
  ])
    expect(await lab.press("Run", changed(change))).toContain(said);
});

test("an error points at its line, and what was printed is shown", async ({ app, page }) => {
  for (const [language, source, said, broken] of [
    [
      "python",
      "def h(x, y, goal):\n    print('<b>é', x)\n    return [0][x]\n",
      "Line 3: IndexError",
      "x = 1\ndef h(:\n",
    ],
    [
      "javascript",
      "function h(x) {\n  console.log('<b>é', x);\n  return [[0]][x][0];\n}",
      "Line 3: TypeError",
      "let x;\nfunction h( {{",
    ],
  ]) {
    const lab = await openOn(app, WALLED, `#code/heuristic/${language}`);
    expect(await lab.press("Run", source)).toMatch(new RegExp(`${said}.*\\n.*in the call h\\(1, 0, goal\\)`));
    expect(await lab.output()).toBe("<b>é 0\n<b>é 1");
    await expect(page.locator(".cm-lintRange-error").first()).toContainText("return");
    expect(await lab.press("Run", broken)).toContain("Line 2: SyntaxError");
  }
});

test("homework reads its input in any usual way", async ({ app }) => {
  test.slow();
  const ways = {
    python: [
      "import sys\nrows = [line.strip() for line in sys.stdin]",
      "rows = open(0).read().split()",
      "rows = open('/dev/stdin').read().split()",
      "import fileinput\nrows = list(fileinput.input())",
      "import sys\nrows = sys.stdin.buffer.read().decode().split()",
      "rows = []\ntry:\n    while True: rows.append(input())\nexcept EOFError: pass",
      `from __future__ import annotations
import heapq, queue, sys, typing
from dataclasses import dataclass, field
@dataclass(order=True)
class Row:
    text: typing.Optional[str] = field(default=None)
waiting = queue.PriorityQueue()
if __name__ == "__main__":
    for line in sys.stdin: waiting.put(Row(line))
rows = heapq.nsmallest(9, waiting.queue)`,
    ].map((reading) => `${reading}\nprint("rows:", len(rows))\nraise SystemExit`),
    javascript: [
      "const rows = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n'); say(rows);",
      "import fs from 'fs'; say(fs.readFileSync(process.stdin.fd, 'utf8').trim().split('\\n'));",
      "const rows = []; require('readline').createInterface({ input: process.stdin }).on('line', (row) => rows.push(row)).on('close', () => say(rows));",
      "import { createInterface } from 'node:readline';\nconst rows = [];\nfor await (const row of createInterface({ input: process.stdin })) rows.push(row);\nsay(rows);",
      "const parts = []; process.stdin.on('data', (part) => parts.push(part)).on('end', () => say(Buffer.concat(parts).toString().trim().split('\\n')));",
      "let text = ''; process.stdin.on('data', (part) => (text += part)); process.stdin.on('end', () => { say(text.trim().split('\\n')); process.exit(0); });",
    ].map((reading) => `${reading}\nfunction say(rows) { console.log("rows: %d", rows.length); }`),
  };
  for (const [language, sources] of Object.entries(ways)) {
    const lab = await openOn(app, WALLED, `#code/program/${language}`);
    for (const source of sources) {
      expect(await lab.press("Run", source), source).toContain("The checker found no cells");
      expect(await lab.output(), source).toBe("rows: 5");
    }
  }
});

test("a program with its own heuristic gets a hint, and then passes", async ({ app }) => {
  const lab = await openOn(app, WALLED, "#code/program/javascript");
  const source = example("astar.mjs").replace(/h: octile\((\w+), goal\)/g, "h: 0.8 * octile($1, goal)");
  expect(await lab.press("Test", source)).toContain("It has no fault with its own heuristic");
  await app.press("Use these settings");
  await expect(lab.outcome).toContainText(/All 200 maps passed[\s\S]*admissible and consistent/, { timeout: 60_000 });
});

test("code outlasts a reload and a switch of task, shows in a second tab, and travels in a link", async ({
  app,
  page,
  browser,
}) => {
  const lab = await openOn(app, WALLED, "#code/jump/javascript");
  await lab.write("console.log('ran');");
  await app.press("Heuristic");
  await expect(lab.editor).toContainText("function h(");
  await app.press("Jump function");
  await page.reload();
  await expect(lab.editor).toHaveText("console.log('ran');");
  const other = new Lab(await app.secondTab());
  await other.write(JUMP.javascript);
  await expect(lab.editor).toContainText("isForced");
  await app.press("Starter code");
  await expect(lab.editor).toContainText("To do");
  await lab.editor.press("ControlOrMeta+z");
  await page.getByText("Your code and files").click();
  await app.press("Copy a link");
  const link = await page.locator(".files textarea").inputValue();

  const stranger = new App(await (await browser.newContext({ locale: "en" })).newPage(), link);
  const shared = await Lab.open(stranger, "");
  await expect(shared.editor).toContainText("isForced");
  await expect.poll(async () => (await stranger.rows()).join("\n")).toBe(WALLED.replace(/[SG]/g, "."));
  await expect(stranger.page.locator("iframe")).toHaveCount(0);
  expect(await shared.press("Run")).toContain("Every scan is right");
});

test("the lab loads only when it is opened, and Python only when it is run", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open();
  await app.press("More");
  await page.getByRole("link", { name: "Code lab" }).click();
  const lab = new Lab(app);
  await app.drop({ "mine.py": OCTILE.python }, ".cm-content");
  await expect(lab.editor).toContainText("2 ** 0.5");
  expect(fetched.filter((address) => /pyodide|\.wasm/.test(address))).toEqual([]);
  await page.route(/python_stdlib/, (route) => route.abort(), { times: 1 });
  expect(await lab.press("Run")).toContain("python_stdlib.zip could not be fetched");
  expect(await lab.press("Run")).toContain("admissible and consistent");
});

test("a file in another language is refused, and the code in the editor stays", async ({ app, page }) => {
  const lab = await Lab.open(app, "#code/jump/javascript");
  await page.getByText("Your code and files").click();
  const file = { name: "astar.cpp", mimeType: "text/plain", buffer: Buffer.from("#include <queue>") };
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open a file")]);
  await chooser.setFiles(file);
  await expect(page.getByText("runs only Python and JavaScript")).toBeVisible();
  await expect(lab.editor).toContainText("function jump");
});

test("the one-file page runs JavaScript, and says why it cannot run Python", async ({ page }) => {
  const app = new App(page, pathToFileURL("dist/pathscope.html").href);
  const lab = await Lab.open(app, "#code/jump/javascript");
  expect(await lab.press("Test", JUMP.javascript)).toContain("All 200 maps passed.");
  await app.press("Python");
  await expect(lab.editor).toContainText("def jump");
  expect(await lab.press("Run")).toContain("too large to go inside this one file");
});

test("code that is pasted over the editor's text is not also read as a map", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await openOn(app, WALLED, "#code/program/python");
  await page.evaluate(() => navigator.clipboard.writeText("GRID = [[0,0,1],[0,1,0],[0,0,0]]\nprint(GRID)"));
  await lab.editor.click();
  for (const key of ["ControlOrMeta+a", "ControlOrMeta+v"]) await page.keyboard.press(key);
  await expect(lab.editor).toContainText("print(GRID)");
  await app.pause();
  await expect(page.locator(".toast")).toHaveCount(0);
  expect((await app.scene()).board.width).toBe(8);
});

test("the code that Starter code replaces comes back, also after a reload", async ({ app, page }) => {
  const lab = await openOn(app, WALLED, "#code/jump/javascript");
  await lab.write("console.log('mine');");
  await page.getByRole("button", { name: "Starter code" }).dblclick();
  await expect(lab.editor).toContainText("To do");
  await app.press("Bring my code back");
  await expect(lab.editor).toHaveText("console.log('mine');");
  await app.press("Starter code");
  await page.reload();
  await page.getByText("Your code and files").click();
  await page
    .getByRole("button", { name: /^Restore/ })
    .first()
    .click();
  await page.getByRole("link", { name: "Jump function (earlier version)" }).click();
  await expect(lab.editor).toHaveText("console.log('mine');");
});

test("an exercise brings replaced code back after a reload, and only its own code", async ({ app, page }) => {
  const exercises = ["jump", "program"].map((task) => block("exercise code", `write: ${task}`, "language: javascript"));
  await page.goto(`${app.address}#${lessonFragment(`# Two\n${exercises.join("\n")}`)}`);
  const editor = page.locator(".cm-content").first();
  await editor.fill("// mine");
  await page.getByRole("button", { name: "Starter code" }).first().click();
  await page.reload();
  await expect(page.locator(".restart")).toHaveText(["Bring my code back", "Starter code"]);
  await app.press("Bring my code back");
  await expect(editor).toHaveText("// mine");
});
