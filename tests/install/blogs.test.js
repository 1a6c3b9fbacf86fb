// Builds a VitePress site and a React page that import the element, and opens them.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { openPage, packInto, project, run, serve } from "./projects.js";

async function expectFigure(t, folder) {
  const page = await openPage(t);
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.goto(await serve(t, folder));
  await page.waitForFunction(() => document.querySelector("path-scope")?.panes?.[0]?.cost === 4);
  assert.equal(await page.getByRole("link", { name: "Open in Pathscope" }).count(), 0);
  assert.deepEqual(errors, []);
  return page;
}

test("VitePress builds a page with a figure, which follows its dark mode", async (t) => {
  const folder = project(t, {
    "index.md":
      '# Post\n\n<path-scope at-step="Infinity"><pre>\nS#G\n...\n</pre><path-note cell="1 0">Wall</path-note></path-scope>\n',
    ".vitepress/config.js":
      'export default { vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("path-") } } } };',
    ".vitepress/theme/index.js": 'import "pathscope/embed.js";\nexport { default } from "vitepress/theme";',
  });
  run(folder, "npm", ["install", "--no-audit", "--no-fund", packInto(folder), "vitepress@1"]);
  run(folder, "npx", ["--no", "vitepress", "build"]);
  const page = await expectFigure(t, `${folder}/.vitepress/dist`);
  await page.getByRole("switch").first().click();
  await page.waitForFunction(
    () => document.querySelector("path-scope").shadowRoot.querySelector(".scope").style.colorScheme === "dark",
  );
});

test("React checks its types, renders it on a server, and hears its events", async (t) => {
  const folder = project(t, {
    "index.html": '<div id="root"></div><script type="module" src="./main.tsx"></script>',
    "post.tsx": `import "pathscope/embed.js";
import "pathscope/parts.js";
import { useState } from "react";
export function Post() {
  const [step, setStep] = useState(0);
  // @ts-expect-error
  <path-scope labels="all of them" />;
  return <><path-scope at-step="Infinity" controls onstep={({ detail }) => setStep(detail.step)}><pre>{"S#G\\n..."}</pre></path-scope><output>{step}</output>
    {step > 0 && <path-value key="cost" of="cost" />}</>;
}
export const seek = () => document.querySelector("path-scope")?.seek(1);`,
    "main.tsx":
      'import { createRoot } from "react-dom/client";\nimport { Post } from "./post";\ncreateRoot(document.body).render(<Post />);',
    "server.tsx":
      'import { renderToString } from "react-dom/server";\nimport { Post } from "./post";\nconsole.log(renderToString(<Post />));',
    "tsconfig.json":
      '{ "compilerOptions": { "strict": true, "noEmit": true, "jsx": "react-jsx", "module": "preserve", "target": "es2022" } }',
  });
  const packages = ["react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19"];
  run(folder, "npm", ["install", "--no-audit", "--no-fund", packInto(folder), ...packages]);
  const tool = (name, ...args) => run(folder, resolve("node_modules/.bin", name), args);
  tool("tsc");
  assert.match(tool("tsx", "server.tsx"), /<path-scope/);
  tool("vite", "build");
  const page = await expectFigure(t, `${folder}/dist`);
  await page.waitForFunction(() => document.querySelector("output").value === "5");
  await page.locator("path-value", { hasText: "4" }).waitFor();
});
