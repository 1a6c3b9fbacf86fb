import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { startApp } from "../support/server.js";

test("the local server serves its own files and the named map, and nothing else", async (t) => {
  const { address, stop } = await startApp(["LICENSE"]);
  t.after(stop);
  const { hostname, port, hash } = new URL(address);
  const status = async (path, headers) =>
    (await once(get({ hostname, port, path, headers }), "response"))[0].resume().statusCode;
  assert.deepEqual([hostname, hash], ["127.0.0.1", "#open/LICENSE"]);
  for (const path of ["/", "/embed.js", "/opened-map"]) assert.equal(await status(path), 200);
  for (const path of ["/../package.json", "/%2e%2e/package.json", "/..%2fpackage.json", "/%"])
    assert.equal(await status(path), 404);
  for (const range of ["bytes=9-2", "bytes=-", "bytes=0-"]) assert.equal(await status("/embed.js", { range }), 200);
  assert.equal(await status("/opened-map", { host: "example.org" }), 403);
});

test("the server outlives a rebuild", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pathscope-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("dist", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const { address, stop } = await startApp([], join(folder, "cli.js"));
  t.after(stop);
  renameSync(join(folder, "embed.js"), join(folder, "moved.js"));
  assert.deepEqual(
    [(await fetch(`${address}embed.js`)).status, (await fetch(`${address}moved.js`)).status],
    [404, 200],
  );
});
