import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const built = (file) => readFileSync(`dist/${file}`, "utf8");

test("the list of licences has the page's packages, the command's and the crates", () => {
  for (const name of ["Pathscope", "lit-html", "markdown-it", "sirv", "serde", "wasm-bindgen", "ruzstd"])
    assert.match(built("licenses.md"), new RegExp(`^## ${name} .*\n\n\`+text\n\\S`, "m"));
  assert.equal(built("LICENSE"), readFileSync("LICENSE", "utf8"));
});

test("each file that travels alone begins with its copyright notices", () => {
  for (const file of ["embed.js", "engine.js", "core.js", "pathscope.html"]) {
    const opening = built(file).slice(0, 8000);
    assert.match(opening, /Copyright \(c\) \d+ The Pathscope developers[\s\S]*wasm-bindgen.*Copyright/);
    assert.equal(/lit-html.*Copyright/.test(opening), !["engine.js", "core.js"].includes(file));
  }
});

for (const [file, budget] of Object.entries({ "embed.js": 265, "parts.js": 70, "core.js": 200 })) {
  test(`${file}, with its notices, is within ${budget} KB gzipped`, () => {
    const { length } = gzipSync(built(file));
    assert.ok(length <= budget * 1000, `${length} bytes`);
  });
}
