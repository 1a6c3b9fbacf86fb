import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";

const DOCS = readdirSync("docs").filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS.map((name) => `docs/${name}`)];

const htmlOf = (page) => new MarkdownIt().render(readFileSync(page, "utf8"));
const anchorOf = (heading) =>
  heading
    .replace(/<.*?>|&\w+;|[^\w -]/g, "")
    .replaceAll(" ", "-")
    .toLowerCase();
const anchorsOf = (page) => [...htmlOf(page).matchAll(/<h\d>(.*)<\/h\d>/g)].map(([, heading]) => anchorOf(heading));

test("each link and picture of the manual leads to a file, and to a heading in it", () => {
  const links = PAGES.flatMap((page) =>
    [...htmlOf(page).matchAll(/<(?:a href|img src)="(?!https?:)([^"#]*)#?([^"]*)"/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  assert.ok(links.length > 100);
  const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  assert.deepEqual(links.filter(isBroken), []);
});

test("no star in a name such as A* turns the manual's words into italics", () => {
  for (const page of PAGES) assert.doesNotMatch(htmlOf(page), /(A|Theta)<\/?em>/, page);
});
