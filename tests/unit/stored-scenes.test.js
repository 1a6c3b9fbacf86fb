import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { base58xmr } from "@scure/base";
import { deflateSync } from "fflate";
import { METHODS } from "../../www/engine/schema.ts";
import { valuesOf } from "../../www/scene/board.ts";
import { decodeScene, encodeScene } from "../../www/scene/codec.ts";
import { readSceneFile, writeSceneFile } from "../../www/scene/file.ts";
import { fragmentOf, readLink } from "../../www/scene/link.ts";
import { codeOf, sceneFrom } from "../support/scenes.js";
import { random, world } from "../support/world.js";

/** What released versions wrote. Add to it; never change it. */
const GOLDEN = JSON.parse(readFileSync(new URL("golden.json", import.meta.url)));
const plain = ({ board, ...scene }) => {
  const cells = { width: board.width, height: board.height, values: valuesOf(board).join("") };
  return JSON.parse(JSON.stringify({ ...scene, board: cells }, (_, value) => (value === Infinity ? "end" : value)));
};

test("golden links, scene files and drafts open whole", () => {
  assert.ok(GOLDEN.length >= 2);
  for (const { link, file, draftBytes, scene } of GOLDEN) {
    for (const opened of [
      readLink(link),
      readSceneFile(file),
      decodeScene(Uint8Array.from(Buffer.from(draftBytes, "hex"))),
    ])
      assert.deepEqual(plain(opened), scene);
  }
});

test("any scene comes back as it went", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { next, below, pick } = random(seed);
    const map = world(seed, { width: 1 + below(40), height: 1 + below(40), terrain: pick([0, 0.3]) });
    const pane = () => ({
      algorithm: pick(METHODS),
      weightH: pick([next() * 100, 1.5, 0]),
      ...pick([
        {},
        { costs: [10, 14], diagonal: "never" },
        { tieBreak: "low-g", order: "N S E W", terrainCost: "entered" },
        { check: { text: "1 2\n", kind: "log" } },
      ]),
    });
    const scene = sceneFrom(map, {
      title: pick(["", "미로 <b>&</b> 🧭"]),
      panes: Array.from({ length: 1 + below(5) }, pane),
      position: { step: pick([Infinity, 0, below(1e7)]), fineStep: below(9), byWork: next() < 0.5 },
      network: { points: [map.start, map.goal], added: pick([[], [[0, 1]]]), cut: pick([[], [[1, 0]]]) },
    });
    assert.deepEqual(readLink(`https://example.org/a/#${fragmentOf(scene)}`), scene);
    assert.deepEqual(readSceneFile(`\ufeff${writeSceneFile(scene)}\r\n`), scene);
  }
});

test("any 64×36 wall map fits in 500 letters and digits, with four panes of options", () => {
  const classic = {
    algorithm: "jps",
    heuristic: "manhattan",
    diagonal: "always",
    smoothing: "bresenham",
    costs: [10, 14],
    weightH: 1.5,
    tieBreak: "oldest",
  };
  for (let seed = 0; seed < 50; seed++) {
    const fragment = fragmentOf(
      sceneFrom(world(seed, { width: 64, height: 36, walls: 0.5 }), { panes: Array(4).fill(classic) }),
    );
    assert.match(fragment, /^[A-Za-z0-9]{1,500}$/);
  }
});

test("only new settings make a link of version 2", () => {
  const version = (pane) => fragmentOf(sceneFrom(world(1), { panes: [{ algorithm: "jps", ...pane }] })).slice(0, 2);
  const panes = [
    { costs: [10, 14] },
    { costs: [1, 1] },
    { algorithm: "dfs" },
    { order: "S" },
    { heuristic: "landmarks" },
  ];
  assert.deepEqual(panes.map(version), ["v1", "v2", "v2", "v2", "v2"]);
});

test("a later field is passed over if it only changes the look, and refused if it changes the search", () => {
  const scene = sceneFrom(world(1));
  const withRecord = (tag) => decodeScene(Uint8Array.of(...encodeScene(scene), tag, 2, 7, 7));
  assert.deepEqual(withRecord(100), scene);
  assert.equal(
    codeOf(() => withRecord(101)),
    "scene-newer",
  );
});

test("a link past the limit says so", () => {
  assert.equal(
    codeOf(() => readLink(`v1s${"1".repeat(2_000_000)}`)),
    "link-too-long",
  );
});

test("a link survives mail and sentences", () => {
  const [{ link, scene }] = GOLDEN;
  for (const mangled of [`${link}).`, `${link.slice(0, 30)}\r\n${link.slice(30)}`, `#${link}`])
    assert.deepEqual(plain(readLink(mangled)), scene);
});

test("a cut, a newer and an inflating link each have their own error", () => {
  const [{ link, file }] = GOLDEN;
  for (let length = 2; length < link.length; length++)
    assert.equal(
      codeOf(() => readLink(link.slice(0, length))),
      "link-cut",
    );
  assert.equal(
    codeOf(() => readLink(link.replace("v1", "v3"))),
    "scene-newer",
  );
  assert.equal(
    codeOf(() => readSceneFile(file.replace('"version":1', '"version":3'))),
    "scene-newer",
  );
  assert.equal(
    codeOf(() => readSceneFile(file.slice(0, -9))),
    "scene-damaged",
  );

  const body = deflateSync(new Uint8Array(60 << 20));
  const checksum = body.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  const bomb = Buffer.concat([Buffer.from(Uint32Array.of(checksum).buffer), body]);
  assert.equal(
    codeOf(() => readLink(`v1s${base58xmr.encode(bomb)}`)),
    "scene-too-large",
  );
});
