// The site on a static host, under a path: offline use, updates, installing, and its preview in a chat.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { PNG } from "pngjs";
import sirv from "sirv";
import { App, BLANK, test as base, expect, linkTo } from "./app.js";

const hashOf = (text) => createHash("sha256").update(text).digest("base64");

/** The files that differ in a later version, whose page and embed.js both carry a mark. */
function laterVersion() {
  let worker = readFileSync("dist/service-worker.js", "utf8");
  const changed = [
    ["index.html", (text) => text.replace("<body>", "<body data-version='later'>")],
    ["embed.js", (text) => `${text}// later`],
  ].map(([name, change]) => {
    const text = readFileSync(`dist/${name}`, "utf8");
    worker = worker.replaceAll(hashOf(text), hashOf(change(text)));
    return [name, change(text)];
  });
  return { ...Object.fromEntries(changed), "service-worker.js": worker };
}

const test = base.extend({
  host: async ({ browserName: _ }, use) => {
    const files = sirv("dist", { dev: true });
    const host = { replaced: {}, isOnline: true, requests: [] };
    const server = createServer((request, response) => {
      if (!host.isOnline) return request.socket.destroy();
      request.url = request.url.replace("/fork/", "/");
      const name = request.url.slice(1) || "index.html";
      host.requests.push(name);
      if (!host.replaced[name]) return files(request, response);
      response.writeHead(200, { "Content-Type": name.endsWith(".js") ? "text/javascript" : "text/html" });
      response.end(host.replaced[name]);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/fork/` }));
    server.close().closeAllConnections();
  },
  site: ({ app, host }, use) => use(new App(app.page, host.address)),
});

const waitUntilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Whether the page, and a file that it fetches now, are of the later version. */
const versionsOf = (page) =>
  page.evaluate(async () => [
    document.body.dataset.version === "later",
    (await (await fetch("embed.js")).text()).endsWith("// later"),
  ]);

/** A browser does this by itself after a visit, but at a time of its own choosing. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  });

test("after one visit, the map, a draft, the course and an export work offline", async ({ site, page, host }) => {
  await site.open(linkTo(BLANK));
  await site.drag([4, 2], [4, 6]);
  await waitUntilKept(page);
  await expect(page.locator(".toast")).toHaveCount(0);
  expect(host.requests.join()).not.toContain("pyodide");
  host.isOnline = false;
  await page.reload();
  expect(await site.walls()).toBe(5);
  await site.drop({ "level.csv": "0,1,0\n0,1,0\n0,0,0" });
  await expect.poll(() => site.walls()).toBe(2);
  for (const name of ["Share", "Embed"]) await site.press(name);
  expect((await site.download("One HTML file")).length).toBeGreaterThan(300_000);
  await site.open("?theme=dark#learn/astar");
  await expect(page.locator("math").first()).toBeAttached();
});

for (const isRunEarly of [false, true]) {
  test(`Python works offline, if it first ran ${isRunEarly ? "before" : "after"} the site was kept`, async ({
    site,
    page,
    host,
  }) => {
    const run = async () => {
      await site.press("Run");
      await expect(page.locator(".outcome")).toContainText("admissible", { timeout: 60_000 });
    };
    await page.addInitScript(() => {
      if (window !== top) return;
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (file) => new Promise((go) => (window.install = () => go(register(file))));
    });
    await site.open("#code/heuristic/python");
    if (isRunEarly) await run();
    await page.evaluate(() => window.install());
    await waitUntilKept(page);
    if (!isRunEarly) await run();
    const countPython = async () =>
      (await (await caches.open((await caches.keys()).find((name) => name.startsWith("python")) ?? "")).keys()).length;
    await expect.poll(() => page.evaluate(countPython)).toBe(5);
    host.isOnline = false;
    await page.reload();
    await run();
  });
}

test("an update waits for the other tabs, never mixes versions, and keeps the drawing", async ({
  site,
  page,
  host,
}) => {
  await site.open(linkTo(BLANK));
  await waitUntilKept(page);
  await site.drag([4, 2], [4, 6]);
  const other = await page.context().newPage();
  await other.goto(`${host.address}#learn`);
  host.replaced = laterVersion();
  await lookForUpdate(page);
  await expect(page.locator(".toast")).toContainText("A new version");
  await page.reload();
  expect(await site.walls()).toBe(5);
  for (const tab of [page, other]) expect(await versionsOf(tab)).toEqual([false, false]);

  await other.close();
  await site.drag([8, 2], [8, 3]);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-version", "later");
  expect(await site.walls()).toBe(7);
  expect(await versionsOf(page)).toEqual([true, true]);
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("an upload that is only half done is not installed", async ({ site, page, host }) => {
  await site.open();
  await waitUntilKept(page);
  host.replaced = { ...laterVersion(), "embed.js": undefined };
  await lookForUpdate(page);
  expect(host.requests.filter((name) => name === "embed.js").length).toBeGreaterThan(1);
  await page.reload();
  await site.scene();
  expect(await versionsOf(page)).toEqual([false, false]);
});

test("the local server leaves no copy at its address", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.serviceWorker.register = () => (window.isRegistered = true)));
  await app.open();
  await app.settle();
  expect(await page.evaluate(() => window.isRegistered)).toBeUndefined();
});

test("the manifest's icons and the preview picture have the sizes that the site states", async ({ site, page }) => {
  const sizeOf = async (address) => {
    const response = await page.request.get(site.address + address.split("/").at(-1));
    const { width, height } = PNG.sync.read(await response.body());
    return `${width}x${height}`;
  };
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  await site.open();
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data);
  expect(await Promise.all(icons.map(({ src }) => sizeOf(src)))).toEqual(["192x192", "512x512"]);
  expect(await sizeOf(await tag("image"))).toBe(`${await tag("image:width")}x${await tag("image:height")}`);
  expect(readFileSync("dist/index.html", "utf8")).toContain(`<title>${await tag("title")}</title>`);
});
