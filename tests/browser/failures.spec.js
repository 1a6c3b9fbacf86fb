import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/prerequisites.ts";
import { readSceneFile } from "../../www/scene/file.ts";
import { App, BLANK, expect, linkTo, rowsOf, test } from "./app.js";

test("without WebAssembly, the app and a figure say so", async ({ page, address }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  for (const path of ["", `embed.html${linkTo(BLANK)}`]) {
    await page.goto(address + path);
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  }
});

test("a refused clipboard is reported, and the link is still there", async ({ app, page }) => {
  await page.addInitScript(
    () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))),
  );
  await app.open(linkTo(BLANK));
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("would not let the page copy");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#v1s/);
});

test("after the engine panics, the drawing can still be saved", async ({ page, address }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const trap = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      const exports = new Proxy(
        { ...instance.exports },
        { get: (all, name) => (window.hasPanicked ? trap : all[name]) },
      );
      return Object.defineProperty(instance, "exports", { value: exports });
    };
  });
  const app = new App(page, address);
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  await page.evaluate(() => (window.hasPanicked = true));
  await app.drag([9, 9]);
  await expect(page.locator(".toast")).toContainText("Your map is safe");
  const rows = rowsOf(readSceneFile(`${await app.download("Save a scene file")}`));
  expect(rows.map((row) => row[4]).join("")).toBe("..#####.....");
});

test("when memory runs out, a pane says so and the map stays", async ({ address }) => {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--js-flags=--wasm-max-mem-pages=1500"],
  });
  const app = new App(await browser.newPage(), address);
  await app.open(linkTo(`${".".repeat(2000)}\n`.repeat(2000), Array(4).fill("dijkstra")));
  await expect(app.figure.getByRole("alert").first()).toContainText("not enough memory", { timeout: 60_000 });
  expect((await app.scene()).board).toMatchObject({ width: 2000, height: 2000 });
  await browser.close();
});
