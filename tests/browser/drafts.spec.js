import { readFileSync } from "node:fs";
import { App, BLANK, expect, linkTo, rowsOf, test, WALLED } from "./app.js";

const walls = async (app) => (await app.rows()).join("").replaceAll(".", "").length;

function store(page, record) {
  const put = (draft) =>
    new Promise((resolve) => {
      indexedDB.open("pathscope").onsuccess = ({ target }) => {
        target.result
          .transaction("drafts", "readwrite")
          .objectStore("drafts")
          .put({ ...draft, bytes: Uint8Array.from(draft.bytes) }, "kept").onsuccess = resolve;
      };
    });
  return page.evaluate(put, { version: 1, saved: Date.now(), ...record });
}

test("a reload straight after a stroke keeps it", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  await page.reload();
  expect(await walls(app)).toBe(5);
});

test("a reload straight after resizing keeps the largest map", async ({ app, page }) => {
  await app.open(linkTo(WALLED, ["astar"]));
  await app.press("Maps");
  await app.press("Size");
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("4096");
  await app.press("Resize");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.reload();
  await expect(app.figure.getByRole("application")).toHaveAccessibleName(/4096 × 4096/);
  await app.expectCosts(3 + 4 * Math.SQRT2);
});

test("a link does not overwrite the draft, and Back goes through both", async ({ app, page }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  await app.open(linkTo(WALLED));
  await expect.poll(() => walls(app)).toBe(3);
  await app.drag([6, 4]);
  expect(await walls(app)).toBe(4);
  for (const count of [3, 5, 0]) {
    await page.goBack();
    await expect.poll(() => walls(app)).toBe(count);
  }
  await app.press("Maps");
  await app.press("Drafts");
  await page.getByRole("button", { name: "8 × 5" }).click();
  await expect.poll(() => walls(app)).toBe(4);
});

test("two tabs keep their own work", async ({ app, page, address }) => {
  await app.open(linkTo(BLANK));
  await app.drag([4, 2], [4, 6]);
  expect(await walls(app)).toBe(5);
  const second = new App(await page.context().newPage(), address);
  await second.open();
  await second.drag([9, 2], [9, 3]);
  await app.drag([12, 2]);
  await Promise.all([page.reload(), second.page.reload()]);
  expect([await walls(app), await walls(second)]).toEqual([6, 7]);
});

test("a released draft opens, and a corrupt one is reported", async ({ app, page, address }) => {
  const [{ draftBytes }] = JSON.parse(readFileSync("tests/unit/golden.json"));
  const reopened = async (bytes) => {
    await store(page, { bytes });
    const tab = new App(await page.context().newPage(), address);
    await tab.open();
    return tab;
  };
  await app.open();
  expect(rowsOf(await (await reopened([...Buffer.from(draftBytes, "hex")])).scene())).toEqual([
    "...#....",
    "...#....",
    "........",
  ]);
  await expect((await reopened([1, 2, 3])).page.getByRole("alert")).toContainText("A draft could not be opened");
});

const FAILURES = {
  "storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "blocks storage": () => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  },
};

for (const [message, sabotage] of Object.entries(FAILURES)) {
  test(`"${message}" is reported, and the page goes on`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open();
    const before = await walls(app);
    await app.drag([1, 20], [2, 20]);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await walls(app)).toBe(before + 2);
  });
}
