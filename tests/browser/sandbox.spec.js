import { once } from "node:events";
import { createServer } from "node:http";
import { OCTILE } from "../support/code.js";
import { expect, test } from "./app.js";
import { Lab } from "./lab.js";

/** A server of the test's own, on loopback. It counts every connection, whatever is sent over it. */
async function startListener() {
  const server = createServer((_, response) =>
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end("0"),
  );
  let connections = 0;
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  return { host, count: () => connections, stop: () => server.close().closeAllConnections() };
}

const RUNAWAYS = {
  python: [
    ["print('before')\nwhile True: pass", "Line 2: It was still running after 5 s", "before"],
    ["while True:\n    try:\n        while True: pass\n    except BaseException: pass", "still running after 5 s"],
    ["while True: print('x' * 1000)", "printed more than 8 MB"],
    ["x = 1\nall = [0] * 400_000_000", "Line 2: It needed more than 512 MB"],
    ["all = []\nwhile True: all.append(bytearray(10_000_000))", "needed more than 512 MB"],
    ["def down(n):\n    return down(n + 1)\ndown(0)", "Line 2: RecursionError"],
  ],
  javascript: [
    ["console.log('before');\nwhile (true) {}", "It was still running after 5 s", "before"],
    ["(async () => { for (;;) await 0; })();", "still running after 5 s"],
    ["while (true) console.log('x'.repeat(1000));", "printed more than 8 MB"],
    ["const all = [];\nwhile (true) all.push(new Float64Array(2e6));", "needed more than 512 MB"],
    [
      "let text = 'x'.repeat(1e6);\nconst all = [];\nfor (;;) all.push(new Array(1e6).fill(text));",
      /needed more than 512 MB|still running/,
    ],
    ["function down(n) {\n  return 1 + down(n + 1);\n}\ndown(0);", /InternalError: stack overflow/],
  ],
};

for (const [language, runaways] of Object.entries(RUNAWAYS)) {
  test(`${language} that runs away is stopped, and the page and the code survive`, async ({ app }) => {
    test.slow();
    const lab = await Lab.open(app, `#code/heuristic/${language}`);
    for (const [source, said, printed] of runaways) {
      expect(await lab.press("Run", source), source).toMatch(said);
      if (printed) expect(await lab.output()).toBe(printed);
      await expect(lab.editor).toContainText(source.split("\n").at(-1).trim());
    }
    await lab.write(runaways[0][0]);
    await app.press("Test");
    await app.press("Stop");
    await expect(lab.root.locator(".activity")).toHaveCount(0);
    expect(await lab.press("Run", OCTILE[language])).toContain("admissible and consistent");
  });
}

test("code has no way to the network or to the page's storage", async ({ app, page }) => {
  const listener = await startListener();
  const { host } = listener;
  const lab = await Lab.open(app, "#code/program/javascript");
  const names =
    "[typeof fetch, typeof XMLHttpRequest, typeof WebSocket, typeof indexedDB, typeof localStorage, typeof postMessage]";
  await lab.press(
    "Run",
    `console.log(...new Set(${names}));\nimport("http://${host}/a.js").catch(() => console.log("refused"));`,
  );
  expect(await lab.output()).toBe("undefined\nrefused");

  await app.press("Python");
  await expect(lab.editor).toContainText("import heapq");
  await lab.press(
    "Run",
    `import js, urllib.request
print(hasattr(js, "fetch"), hasattr(js, "indexedDB"))
urllib.request.urlopen("http://${host}/b", timeout=1)`,
  );
  expect(await lab.output()).toContain("False False");
  await expect(lab.outcome).toContainText(/Error|stopped/);

  // The frame must hold even if code gets out of its interpreter, so this runs in the worker itself.
  await lab.press("Run", "print(0, 0)");
  const worker = page.workers().findLast((each) => each.url().startsWith("blob:null"));
  const reached = await worker.evaluate(async (host) => {
    const { fetch, importScripts } = WorkerGlobalScope.prototype;
    const opens = (socket) =>
      new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }));
    const ways = {
      fetch: () => fetch.call(self, `http://${host}/c`, { mode: "no-cors" }),
      importScripts: () => importScripts.call(self, `http://${host}/d.js`),
      import: () => import(`http://${host}/e.js`),
      socket: () => opens(new WebSocket(`ws://${host}/f`)),
      events: () => opens(new EventSource(`http://${host}/g`)),
      storage: () => indexedDB.open("pathscope-work"),
      caches: () => caches.open("any"),
    };
    const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    return [origin, ...Object.keys(ways).filter((_, index) => results[index].status === "fulfilled")];
  }, host);
  expect(reached).toEqual(["null"]);
  expect(listener.count()).toBe(0);
  // The page itself can reach the server, so that count can fail.
  await page.evaluate((address) => fetch(address), `http://${host}/h`);
  expect(listener.count()).toBeGreaterThan(0);
  listener.stop();
});
