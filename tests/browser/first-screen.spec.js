// What a new user sees in the first ten seconds.

import { expect, SCREENS, screenOf, test } from "./app.js";

for (const size of [...SCREENS, [320, 568]]) {
  test.describe(size.join("×"), () => {
    const { hasTouch } = screenOf(size);
    test.use(screenOf(size));

    test("it leads with the result, and has few controls", async ({ app, page }) => {
      await app.open();
      await expect(page.locator(".headline")).toContainText("A* expands 209 cells and Jump Point Search only 18");
      await expect(app.figure.locator(".counts b")).toHaveText(size[1] < 400 ? ["209"] : ["209", "18"]);
      const controls = page.locator(":is(button, a, select, input):visible");
      expect(await controls.count()).toBeLessThanOrEqual(hasTouch ? 15 : 22);
      const sides = (all) =>
        all.filter((each) => !each.closest("p")).map((each) => Math.min(each.offsetWidth, each.offsetHeight));
      expect(Math.min(...(await controls.evaluateAll(sides)))).toBeGreaterThanOrEqual(hasTouch ? 44 : 32);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size[0]);
    });
  });
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("every jump gets a step of its own, and its scan is drawn as it travels", async ({ app, page }) => {
    await page.clock.install();
    await app.open();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const key of ["Home", "Space"]) await page.keyboard.press(key);
    const pictures = new Map();
    const look = (figure) => [
      figure.panes[1].stats.expanded,
      figure.shadowRoot.querySelectorAll("canvas")[1].toDataURL(),
    ];
    for (let frame = 0; frame < 26; frame++) {
      await page.clock.runFor(50);
      const [step, picture] = await app.figure.evaluate(look);
      pictures.set(step, (pictures.get(step) ?? new Set()).add(picture));
    }
    expect([...pictures.keys()].slice(0, 4)).toEqual([0, 1, 2, 3]);
    expect(Math.min(pictures.get(1).size, pictures.get(2).size)).toBeGreaterThanOrEqual(4);
  });
});
