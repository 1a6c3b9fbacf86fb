// The manual's code samples. Cargo runs the Rust ones.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { checkSearch, Grid, init } from "../../dist/engine.js";
import { startSite } from "../support/server.js";
import { expect, test } from "./app.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function samples(language) {
  const all = PAGES.flatMap((page) => [...readFileSync(page, "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms)]);
  const found = all.filter(([, kind]) => kind === language).map(([, , code]) => code);
  expect(found.length).toBeGreaterThan(0);
  return found;
}

test("each JavaScript sample prints what its comments say", () => {
  for (const code of samples("js")) {
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      input: code,
      encoding: "utf8",
      env: {},
    });
    expect(stderr).toBe("");
    expect(stdout.trim().split("\n")).toEqual([...code.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => line));
  }
});

test("each JavaScript sample passes as strict TypeScript", () => {
  mkdirSync("build/samples", { recursive: true });
  const files = samples("js").map((code, index) => {
    writeFileSync(`build/samples/${index}.ts`, code);
    return `build/samples/${index}.ts`;
  });
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  const { stdout, status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, ...files]);
  expect([`${stdout}`, status]).toEqual(["", 0]);
});

test("each HTML sample finds its path, also in a Markdown post", async ({ app, page }) => {
  const posts = samples("html").map((code) => new MarkdownIt({ html: true }).render(`Words.\n\n${code}`));
  for (const code of [...samples("html"), ...posts]) {
    const site = await startSite(code.replace(/src="[^"]*(embed|parts)\./g, `src="${app.address}$1.`));
    await page.goto(site.address);
    await expect(
      (code.includes("<iframe") ? page.frameLocator("iframe") : page).locator(".status").first(),
    ).toContainText(/Path|Cost/);
    await expect(page.getByRole("alert")).toHaveCount(0);
    site.stop();
  }
});

test("each sample map reads", async () => {
  await init();
  for (const text of samples("map")) expect(Grid.parse(text).goal).toBeDefined();
});

test("the print statements write what the checker reads", async () => {
  await init();
  const statement = (language) =>
    new RegExp(`^\\| ${language} +\\| \`(.*)\``, "m").exec(readFileSync("docs/checker.md", "utf8"))[1];
  const values = "x = 0, y = 0";
  const commands = {
    JavaScript: ["node -", `const ${values}, g = 0, h = 1.5, f = 1.5; ${statement("JavaScript")}`],
    Python: ["python3 -", `x, y, g, h, f = 0, 0, 0.0, 1.5, 1.5\n${statement("Python")}`],
    "C\\+\\+": [
      "c++ -x c++ - -o build/print && build/print",
      `#include <iostream>\nint main() { int ${values}, g = 0; double h = 1.5, f = 1.5; ${statement("C\\+\\+")} }`,
    ],
  };
  for (const [command, input] of Object.values(commands)) {
    const { stdout, status } = spawnSync(command, {
      input,
      shell: true,
      encoding: "utf8",
      env: { PATH: process.env.PATH },
    });
    const isNotInstalled = status === 127;
    if (!isNotInstalled)
      expect(checkSearch(Grid.parse("SG"), stdout).fault).toMatchObject({ kind: "wrong-h", found: 1.5 });
  }
});
