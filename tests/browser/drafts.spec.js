import { readFileSync } from "node:fs";
import { shortestCost } from "../support/world.js";
import { App, BLANK, expect, linkTo, rowsOf, test, WALLED } from "./app.js";

const walls = (app) => app.walls();

async function drafts(app) {
  for (const name of ["Maps", "Drafts"]) await app.press(name);
  await expect(app.page.getByRole("dialog")).toContainText("Safari may after seven days");
  return app.page.locator(".drafts li");
}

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
  await app.drag([4, 0], [4, 10]);
  const cutOff = shortestCost({ rows: await app.rows(), start: [0, 0], goal: [19, 11] });
  await app.open(linkTo(WALLED));
  await expect.poll(() => walls(app)).toBe(3);
  await app.drag([6, 4]);
  expect(await walls(app)).toBe(4);
  for (const cost of [3 + 4 * Math.SQRT2, cutOff, 8 + 11 * Math.SQRT2]) {
    await page.goBack();
    await app.expectCosts(cost, cost);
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
  await expect(await drafts(app)).toHaveCount(2);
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

test("a stroke outlives a tab that closes before the database has it", async ({ app, page, address }) => {
  await app.open(linkTo(BLANK));
  // From here on, the database never answers.
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await app.drag([4, 2], [4, 6]);
  await page.close({ runBeforeUnload: true });
  const next = new App(await page.context().newPage(), address);
  await next.open();
  expect(await walls(next)).toBe(5);
});

test("undo past a new map leaves that map's draft alone", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drag([6, 4]);
  for (const name of ["Maps", "Pillars"]) await app.press(name);
  await app.drag([24, 0], [25, 0]);
  for (const name of ["Undo", "Undo"]) await app.press(name);
  await app.drag([6, 0]);
  const rows = await drafts(app);
  await expect(rows).toHaveText([/From a link\s*Open now\s*8 × 5/, /Pillars\s*26 × 17/]);
  await expect(rows.locator("canvas")).toHaveCount(2);
  await page.getByRole("button", { name: "26 × 17" }).click();
  await expect.poll(() => walls(app)).toBe(64);
});

test("looks make no draft, visits make no copy, and a deletion can be undone", async ({ app, page, address }) => {
  await app.open();
  for (const name of ["Maps", "Marsh", "Maps", "Blank", "Options", "Classic"]) await app.press(name);
  await expect(await drafts(app)).toHaveCount(0);
  await page.reload();
  expect((await app.scene()).panes[0].costs).toEqual([10, 14]);
  await app.drag([2, 2], [2, 3]);
  await expect(await drafts(app)).toHaveCount(1);
  const later = new App(await page.context().newPage(), address);
  await later.open();
  await later.drag([6, 2]);
  const rows = await drafts(later);
  await expect(rows).toHaveText([/Blank/]);
  await later.press("Rename Blank");
  await later.page.keyboard.type("Mine\n");
  await later.page.getByRole("button", { name: "Delete Mine" }).dblclick();
  await expect(rows).toHaveText([/Deleted Mine/]);
  await later.press("Undo", rows);
  await expect(rows).toHaveText([/Mine\s*Open now/]);
  await later.page.reload();
  expect(await walls(later)).toBe(3);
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
    const [prompt] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
    expect(prompt.type()).toBe("beforeunload");
  });
}
