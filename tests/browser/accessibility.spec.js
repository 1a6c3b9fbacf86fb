import axe from "axe-core";
import { expect, test } from "./app.js";

const SCENARIOS = "version 1\n0 a.map 28 22 0 0 3 0 3\n0 a.map 28 22 0 0 9 0 9";

async function expectSound(page, screen) {
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120))}`),
      screen,
    )
    .toEqual([]);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("html, .bar, main, .panel, .dialog-body")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className || box.tagName),
  );
  expect.soft(overflowing, screen).toEqual([]);
}

for (const width of [360, 1440]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${width} px, ${colorScheme}`, () => {
      test.use({ viewport: { width, height: 800 }, colorScheme });

      test("axe finds nothing, and nothing overflows", async ({ app, page }) => {
        test.slow();
        await page.addInitScript(axe.source);
        await app.open();
        await expectSound(page, "first screen");
        await page.getByLabel("Timeline").fill("5");
        const screens = [
          "Explain",
          "Compare",
          "Add a pane",
          "Options",
          "Check",
          "More",
          "Keyboard shortcuts",
          "Close",
          "Maps",
          "Generate",
          "Size",
          "Open",
          "Drafts",
          "Close",
          "Share",
          "Embed",
          "Picture",
          "Files",
          "Close",
        ];
        for (const name of screens) {
          await app.press(name);
          if (name !== "Close") await expectSound(page, name);
        }
        await app.drop({ "bad.txt": "..\n.?" });
        await page.getByRole("alert").waitFor();
        await expectSound(page, "an error");
        await app.drop({ "a.scen": SCENARIOS });
        await app.press("Run");
        await page.getByRole("table").waitFor();
        await expectSound(page, "benchmark");
        for (const lesson of ["jumping", "code", "lecture/present"]) {
          await app.open(`#learn/${lesson}`);
          await expectSound(page, lesson);
        }
      });
    });
  }
}
