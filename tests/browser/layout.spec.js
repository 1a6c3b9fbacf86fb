// At every screen size: the maps have room, and nothing that matters is hidden, cut off or covered.

import { SAMPLES } from "../../www/app/samples.ts";
import { expect, linkTo, SCREENS, screenOf, test, WALLED } from "./app.js";

/** Every line of its text is in the window, and is what a finger would land on. */
async function expectWhole(locator) {
  const hiddenLines = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 4);
    const isOnTop = ([x, y]) => element.parentElement.contains(element.getRootNode().elementFromPoint(x, y));
    const ends = ({ left, right, top, bottom }) => [
      [left + 2, top + 3],
      [right - 2, bottom - 3],
    ];
    return lines.length === 0 ? "no text" : lines.filter((line) => !ends(line).every(isOnTop)).length;
  };
  await expect.poll(() => locator.evaluate(hiddenLines)).toBe(0);
}

async function expectOnMap(app, cell, pane) {
  const tagAt = (figure, [x, y]) =>
    document.elementFromPoint(x, y) === figure && figure.shadowRoot.elementFromPoint(x, y).tagName;
  expect(await app.figure.evaluate(tagAt, await app.point(cell, pane))).toBe("CANVAS");
}

for (const size of SCREENS) {
  test.describe(size.join("×"), () => {
    const { hasTouch } = screenOf(size);
    test.use(screenOf(size));

    test("draw, read a jump point's reason beside its wall, and read the result", async ({ app, page }) => {
      await app.open();
      const before = await app.walls();
      const isLow = size[1] < 400;
      const pane = isLow ? 0 : 1;
      expect((await app.map()).side).toBeGreaterThanOrEqual(hasTouch ? 7 : 14);
      await expectWhole(page.locator(".verdict"));
      if (hasTouch) {
        await app.touch("touchStart", await app.point([20, 20]));
        await app.touch("touchMove", await app.point([24, 20]));
        await app.touch("touchEnd");
        if (isLow) await app.press("Jump Point Search");
      } else await app.drag([20, 20], [24, 20]);
      const map = await app.map(pane);
      await (hasTouch
        ? page.touchscreen.tap(...(await app.point([5, 15], pane)))
        : page.mouse.click(...(await app.point([5, 15], 1))));
      const reason = page.locator(".selection p").first();
      await expect(reason).toContainText("the wall at (6, 9) makes (6, 8) and (6, 7) forced neighbours");
      await app.settle();
      expect(await app.map(pane)).toEqual(map);
      for (const panel of [undefined, "Options"]) {
        if (panel) await app.togglePanel(panel);
        await app.settle();
        const shown = (await app.figure.locator("canvas").count()) - 1;
        await expectWhole(reason);
        await expectWhole(app.status(shown).locator("p"));
        await expectOnMap(app, [6, 9], shown);
        expect((await app.map(shown)).side).toBeGreaterThanOrEqual(6);
      }
      await app.press("Close");
      await expect(reason).toBeHidden();
      expect(await app.walls()).toBe(before + 5);
    });

    test("a longer path and no path are told whole, also beside Options", async ({ app }) => {
      const endings = [
        [linkTo(SAMPLES.trap, ["greedy", "jps"]), /\d+% longer than the shortest/],
        [linkTo("S.#.G\n..#.."), "No path"],
      ];
      for (const [link, words] of endings) {
        await app.open(link);
        await expect(app.status()).toContainText(words);
        for (let turn = 0; turn < 2; turn++) {
          await expectWhole(app.status().locator("p"));
          await app.togglePanel("Options");
        }
      }
    });
  });
}

test("hover goes on beside a selection, and its tip avoids the cells that it concerns", async ({ app, page }) => {
  await app.open();
  await page.mouse.click(...(await app.point([5, 15], 1)));
  await app.hover([5, 8], 1);
  const tip = app.figure.locator(".tip").last();
  await expect(tip).toContainText(/\(5,\s8\)\s*G\s*9.83/);
  const box = await tip.boundingBox();
  for (const cell of [
    [5, 8],
    [6, 9],
    [6, 8],
    [6, 7],
    [5, 15],
  ]) {
    const [x, y] = await app.point(cell, 1);
    expect(x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height, `${cell}`).toBe(true);
  }
});

test("a pane can be enlarged alone", async ({ app }) => {
  await app.open(linkTo(SAMPLES.courtyard, ["astar", "jps", "bfs", "theta"]));
  await app.settle();
  const { side } = await app.map();
  await app.pressInViewMenu("One pane");
  await app.press("BFS");
  await expect(app.figure.getByRole("application")).toHaveAccessibleName(/^Breadth-first/);
  await expect.poll(async () => (await app.map()).side).toBeGreaterThan(1.5 * side);
  await app.pressInViewMenu("All panes");
  await expect(app.figure.getByRole("application")).toHaveCount(4);
});

test("the presenter view has one large pane, with its sentence and open list beside it", async ({ app, page }) => {
  await app.open();
  await app.press("More");
  await app.press("Presenter view");
  for (const key of ["Home", ...Array(6).fill("PageDown"), "PageUp"]) await page.keyboard.press(key);
  await expect.poll(async () => (await app.panes())[0].stats.expanded).toBe(5);
  await expect.poll(async () => (await app.map()).side).toBeGreaterThanOrEqual(24);
  for (const words of [app.status().locator("p"), page.locator(".open-list")]) {
    await expect(words).toHaveCSS("font-size", "24px");
    await expectWhole(words);
  }
  await expect(page.locator(".open-list tbody tr")).toHaveCount(5);
  await app.pickTool("Inspect");
  await app.drag([4, 16]);
  await expectWhole(page.locator(".selection p").first());
  await page.keyboard.press("Escape");
  await expect(page.locator(".selection")).toBeHidden();
  await expect(page.getByRole("banner")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("banner")).toBeVisible();
});

test("numbers keep inside their cells, under their letters, and a search without H prints only G", async ({
  app,
  page,
}) => {
  const printed = async () => {
    for (const name of ["Share", "Picture"]) await app.press(name);
    const svg = `${await app.download("SVG")}`;
    await app.press("Close");
    return page.evaluate((markup) => {
      const holder = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML: markup }));
      const texts = [...holder.querySelectorAll("[clip-path] text")];
      const boxes = texts.map((text) => text.getBoundingClientRect());
      const meets = (a, b) => a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < a.height / 2;
      holder.remove();
      return {
        letters: texts.map((text) => text.textContent).join(" "),
        collisions: boxes.filter((a) => boxes.some((b) => meets(a, b))).length,
      };
    }, svg);
  };
  for (const width of [8, 12, 19]) {
    const map = `S${".".repeat(width - 1)}\n${`.#${".".repeat(width - 2)}\n`.repeat(4)}${".".repeat(width - 1)}G`;
    await app.open(linkTo(map, ["astar"]));
    const { letters, collisions } = await printed();
    expect(letters).toMatch(/G 0 H ([\d.]+) F \1 /);
    expect(collisions).toBe(0);
  }
  await app.open(linkTo(WALLED, ["dijkstra"]));
  expect((await printed()).letters).toMatch(/^(?!.*[HF]).*G 1\.4/);
});

test("the legend lists what is drawn", async ({ app, page }) => {
  await app.open();
  const legend = app.figure.getByRole("list", { name: "Legend" });
  await expect(legend).toHaveText(/Scan.*Forced neighbour.*Path/s);
  await expect(legend).not.toContainText("Next");
  await app.press("Options");
  await app.settle();
  expect(await app.pixel([1.3, 5.3], 1)).not.toBe("#fdfcf9");
  await page.getByLabel("Scans").uncheck();
  await expect.poll(() => app.pixel([1.3, 5.3], 1)).toBe("#fdfcf9");
  await page.keyboard.press("Home");
  await expect(legend).toContainText("Next");
  await expect(legend).not.toContainText(/Scan|Path/);
});

test("an endpoint on the edge of a large map is drawn whole", async ({ app }) => {
  await app.open(linkTo(`${".".repeat(300)}\n`.repeat(300), ["astar"]));
  await app.settle();
  const outwards = 5.5 / (await app.map()).side;
  await expect.poll(() => app.pixel([0, -outwards])).toBe("#06724f");
  expect(await app.pixel([299, 299 + outwards])).toBe("#7a2fc0");
});

test("on a low map, a pane's error leaves the timeline free", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 490 });
  await app.open(linkTo("S.5.\n...G", ["jps-block"]));
  await app.togglePanel("Options");
  const [notice, map] = await Promise.all(
    [app.figure.locator(".notice"), app.figure.locator("canvas").first()].map((each) => each.boundingBox()),
  );
  expect(notice.y + notice.height).toBeLessThanOrEqual(map.y + map.height + 1);
  await page.getByLabel("Timeline").click();
  await app.press("Flatten the terrain");
  await expect(app.figure.locator(".notice")).toHaveCount(0);
});

test("the View menu stands just above its button, wherever a panel has moved that button", async ({ app, page }) => {
  await app.open();
  await app.press("Explain");
  const button = page.getByRole("button", { name: "View and speed" });
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await app.pause();
    await button.click();
    const [menu, { y }] = [await page.locator("#view-menu").boundingBox(), await button.boundingBox()];
    expect(Math.abs(y - 8 - (menu.y + menu.height)), `${width}`).toBeLessThanOrEqual(8);
    expect(Math.min(menu.x, menu.y, width - menu.x - menu.width), `${width}`).toBeGreaterThanOrEqual(0);
    await page.keyboard.press("Escape");
  }
});
