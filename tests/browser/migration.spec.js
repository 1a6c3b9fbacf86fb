// What earlier releases stored in the browser. Add to the golden file, and never change it.

import { readFileSync } from "node:fs";
import { expect, fillStorage, rowsOf, test } from "./app.js";

const golden = (file) => JSON.parse(readFileSync(`tests/unit/${file}.json`));
const [FIRST_SCENE] = golden("golden");
const FIRST_ROWS = ["...#....", "...#....", "........"];

/** Fills the storage from a page of the same origin that runs no script. A scene's bytes are given in hexadecimal. */
async function seed({ page, address }, stored) {
  await page.goto(`${address}pathscope.svg`);
  await page.evaluate(async ({ databases = [], local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    for (const { name, store, records } of databases) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => {
        const table = request.result.createObjectStore(store);
        for (const [key, record] of Object.entries(records))
          table.put({ ...record, bytes: Uint8Array.from(record.bytes.match(/../g), (hex) => Number(`0x${hex}`)) }, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    }
  }, stored);
}

const draftOf = (bytes) => ({
  databases: [
    {
      name: "pathscope",
      store: "drafts",
      records: { kept: { version: 1, title: "Old", width: 8, height: 3, saved: 1.7e12, bytes } },
    },
  ],
});

test("a draft of the first release opens, and is moved only once", async ({ app, page }) => {
  await seed(app, draftOf(FIRST_SCENE.draftBytes));
  await app.open();
  expect(await app.rows()).toEqual(FIRST_ROWS);
  await app.drag([6, 0]);
  await page.reload();
  expect(await app.walls()).toBe(3);
  await expect(await app.drafts()).toHaveCount(1);
});

test("what a closing tab of the first release left behind opens", async ({ app }) => {
  await seed(app, { session: { "pathscope-unsaved-kept": FIRST_SCENE.file } });
  await app.open();
  expect(rowsOf(await app.scene())).toEqual(FIRST_ROWS);
});

test("a damaged draft is reported", async ({ app, page }) => {
  await seed(app, draftOf("010203"));
  await app.open();
  await expect(page.getByRole("alert")).toContainText("A draft could not be opened");
});

test("a draft is not removed from its old place while the new one cannot be saved", async ({ app, page }) => {
  await seed(app, draftOf(FIRST_SCENE.draftBytes));
  await page.addInitScript(fillStorage);
  await app.open();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  const next = await app.secondTab();
  expect(await next.rows()).toEqual(FIRST_ROWS);
});

test("the drafts, lesson, progress and settings of the second release open whole", async ({ app, page }) => {
  await seed(app, golden("golden-storage"));
  await app.open();
  await expect((await app.drafts()).locator("b")).toHaveText(["Pillars", "From a link"]);
  await page.getByRole("button", { name: "8 × 5" }).click();
  await expect.poll(() => app.rows()).toEqual(["......#.", "...#....", "...#....", "...#....", "........"]);
  expect(await app.scene()).toMatchObject({ panes: [{ algorithm: "dfs", order: "N S" }], look: { labels: "g" } });
  await page.goto(`${app.address}#learn`);
  await page.getByRole("link", { name: /Week 1/ }).click();
  await page.reload();
  await expect(page.locator(".summary")).toContainText(
    /2 of 3 solved.*Right first time.*Right after 1 miss.*Not done/s,
  );
  await expect(page.locator(".summary").getByRole("textbox")).toHaveValue("Student");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /lesson|progress|memo/.test(key))),
  ).toEqual([]);
});

test("each golden lesson opens from the browser", async ({ app, page }) => {
  const [{ stored }] = golden("golden-lessons");
  await seed(app, { local: { "pathscope-lesson-old": JSON.stringify(stored) } });
  await app.open("#lesson/old");
  await expect(page.getByRole("main")).toContainText("It costs 40, by");
});
