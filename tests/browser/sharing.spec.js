import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { readSceneFile } from "../../www/scene/file.ts";
import { readLink } from "../../www/scene/link.ts";
import { startSite } from "../support/server.js";
import { world } from "../support/world.js";
import { App, BLANK, expect, linkTo, rowsOf, test, WALLED } from "./app.js";

const MARKUP = '<img src=x onerror="throw 1">&';

test("a drawn map reopens identically from the copied link, in a fresh profile", async ({ app, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(linkTo(BLANK));
  await app.drag([6, 0], [9, 8]);
  await app.press("Options");
  await app.press("Classic");
  await page.getByLabel("Timeline").fill("7");
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("The link is copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);

  const other = new App(await (await browser.newContext()).newPage(), link);
  await other.open();
  await expect.poll(() => other.panes()).toEqual(await app.panes());
  expect((await other.panes())[0].stats.expanded).toBe(7);
  expect(await other.link()).toBe(link);
  expect(await other.scene()).toEqual(readLink(link));
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("both snippets play on another origin, sandboxed too", async ({ app, page }) => {
    await app.open(linkTo(WALLED, undefined, { title: MARKUP }));
    await app.press("Share");
    await app.press("Embed");
    const [element, iframe] = await Promise.all(
      ["Element", "Iframe"].map((name) => page.getByRole("textbox", { name }).inputValue()),
    );
    await page.getByRole("dialog").locator("path-scope").scrollIntoViewIfNeeded();
    await expect(page.getByRole("dialog").locator("path-scope .status").first()).toContainText("Took");
    const site = await startSite(element + iframe + iframe.replace("<iframe", '<iframe sandbox="allow-scripts"'));
    await page.setViewportSize({ width: 700, height: 1600 });
    await page.goto(site.address);
    const homes = [page, page.frameLocator("iframe >> nth=0"), page.frameLocator("iframe >> nth=1")];
    for (const text of ["Took", "Path 8.66"])
      await Promise.all(homes.map((home) => expect(home.locator(".status").first()).toContainText(text)));
    await expect(page.locator("iframe").first()).toHaveAttribute("title", MARKUP);
    site.stop();
  });
});

test("a snippet goes on pointing beside the page after Share is closed", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  for (const name of ["Share", "Embed"]) await app.press(name);
  await page.getByLabel("I will upload it beside my page").check();
  await page.reload();
  for (const name of ["Share", "Embed"]) await app.press(name);
  await expect(page.getByRole("textbox", { name: "Element" })).toHaveValue(/<script src="embed.js">/);
});

test("a long link brings a warning and a scene file, which opens", async ({ app, page }) => {
  const map = world(1, { width: 400, height: 300 });
  await app.open();
  await app.drop({ "level.txt": map.text });
  await expect(page).toHaveTitle(/level/);
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("some chats stop at 2,000");
  const file = await app.download("Save a scene file");
  expect(rowsOf(readSceneFile(`${file}`))).toEqual(map.rows);
  await app.open(linkTo(WALLED));
  await app.drop({ "saved.json": file });
  await expect(app.figure.getByRole("application").first()).toHaveAccessibleName(/400 × 300/);
});

test("a cut link and a newer one each say what is wrong", async ({ app, page }) => {
  await app.open(linkTo(WALLED).slice(0, -6));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await app.open(linkTo(WALLED).replace("v1", "v9"));
  await expect(page.getByRole("alert")).toContainText("newer Pathscope");
});

test("PNG, SVG and GIF show the run, and a title stays text", async ({ app, page }) => {
  await app.open(linkTo(WALLED, undefined, { title: MARKUP }));
  await app.press("Share");
  await app.press("Picture");
  const { data } = PNG.sync.read(await app.download("PNG"));
  for (const colour of ["ffd21fff", "e01e37ff", "2b3444ff"])
    expect(data.includes(Buffer.from(colour, "hex"))).toBe(true);

  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
        (text) => text.textContent,
      ),
    `${await app.download("SVG")}`,
  );
  expect(texts).toEqual(expect.arrayContaining([MARKUP, "Jump point", "Smoothed"]));

  const countFrames = async (bytes) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
    return decoder.tracks.selectedTrack.frameCount;
  };
  expect(await page.evaluate(countFrames, [...(await app.download("GIF"))])).toBe(
    (await app.panes())[0].stats.expanded + 1,
  );
});

test("a long export can be cancelled", async ({ app, page }) => {
  await app.open(linkTo(world(2, { width: 200, height: 200 }).text, ["dijkstra", "astar", "bfs", "theta"]));
  for (const name of ["Share", "Picture", "GIF"]) await app.press(name);
  await expect(page.getByRole("dialog").getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("the single file works offline, workers included", async ({ page }) => {
  await page.context().setOffline(true);
  const app = new App(page, pathToFileURL("dist/pathscope.html").href);
  await app.open();
  await app.drop({ "wide.txt": `${".".repeat(600)}\n`.repeat(200) });
  await app.expectCosts(400 + 199 * Math.SQRT2, 400 + 199 * Math.SQRT2);
});

test("a link explains its selected cell in the pane where it was picked", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.expectCosts(3 + 4 * Math.SQRT2, 3 + 4 * Math.SQRT2);
  await page.mouse.click(...(await app.point([2, 0], 1)));
  const reasons = page.locator(".selection .reasons");
  await expect(reasons).toContainText("jump point");
  const link = await app.link();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(reasons).toContainText("jump point");
});
