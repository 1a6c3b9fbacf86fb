import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Grid, init } from "../../dist/engine.js";
import { ENCODINGS, ldtk, tmj, tmx } from "../support/levels.js";
import { codeOf } from "../support/scenes.js";
import { random } from "../support/world.js";

await init();

function rowsOf(grid) {
  const symbol = (x, y) => (grid.isWall(x, y) ? "#" : `${grid.terrain(x, y)}`.replace("1", "."));
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbol(x, y)).join(""),
  );
}

const read = (text, options) => rowsOf(Grid.parse(text, options)).join("/");
const codes = (text, options) => Grid.parse(text, options).notes.map(({ code }) => code);

for (const { name, text, rows, start, goal, meant, ambiguous, refused } of JSON.parse(
  readFileSync(new URL("maps.json", import.meta.url)),
)) {
  test(name, () => {
    if (refused) return assert.throws(() => Grid.parse(text), new RegExp(refused));
    const grid = Grid.parse(text);
    assert.deepEqual([rowsOf(grid), grid.start, grid.goal], [rows, start, goal]);
    if (meant || ambiguous) assert.match(grid.notes[0].message, /^read /);
  });
}

test("options overrule the guesses, and bad ones are named", () => {
  assert.equal(read("-1,0\n-1,-1", { wall: [0] }), ".#/..");
  assert.deepEqual(Grid.parse("S#X", { goal: "X" }).goal, [2, 0]);
  assert.deepEqual(codes("0,1", { wall: 1 }), []);
  assert.deepEqual(codes(".#", { start: "A" }), ["no-such-symbol"]);
  assert.deepEqual(new Grid(1, 1).notes, []);
  assert.deepEqual([".", ".."].map(Grid.parse).map(rowsOf), [["."], [".."]]);
  for (const options of [null, { walls: 1 }, { wall: {} }, { level: 3 }])
    assert.equal(
      codeOf(() => Grid.parse(".#", options)),
      "bad-value",
    );
});

test("Tiled levels read the same in every encoding, flipped, grouped or in chunks", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { below, pick } = random(seed);
    const tile = () => pick([0, 1 + below(300) + below(16) * 2 ** 28]);
    const rows = Array.from({ length: 4 }, () => Array.from({ length: 6 }, tile));
    rows[0][0] = 0;
    const expected = rows.map((row) => row.map((each) => (each ? "#" : ".")).join("")).join("/");
    const chunks = [0, 3].map((left) => ({ x: left - 3, y: -4, rows: rows.map((row) => row.slice(left, left + 3)) }));
    const ground = { name: "Ground", rows: rows.map((row) => row.map(() => 7)) };
    for (const layers of [[ground, { name: "a", layers: [{ name: "Walls", rows }] }], [{ name: "Collision", chunks }]])
      for (const encoding of ENCODINGS)
        for (const write of [tmx, tmj]) {
          const text = write(layers, { encoding });
          assert.deepEqual([read(text), codes(text)], [expected, []], text);
        }
  }
});

test("collision properties come before names, and names before a guess", () => {
  const layers = [
    { name: "Ground", rows: [[1, 1, 2, 1, 1, 1, 1, 1, 1, 1]] },
    { name: "Things", rows: [[3, 3, 4, 0, 0, 0, 0, 0, 0, 0]] },
  ];
  const walls = { name: "walls", rows: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 5]] };
  for (const write of [tmx, tmj]) {
    assert.equal(read(write([...layers, walls], { solid: [2] })), "..#.......");
    assert.equal(read(write([...layers, walls], { solid: [2] }), { layer: "walls" }), ".........#");
    assert.equal(read(write([...layers, walls])), ".........#");
    assert.deepEqual([read(write(layers)), codes(write(layers))], ["###.......", ["guessed-meaning", "guessed-layer"]]);
    assert.equal(read(write(layers), { layer: 1, wall: 4 }), "..#.......");
    assert.throws(() => read(write(layers), { layer: "Sky" }), /one of "Ground", "Things"/);
    assert.throws(() => read(write(layers, { orientation: "isometric" })), /isometric/);
  }
});

test("an LDtk project offers its levels", () => {
  const text = ldtk({ One: [{ name: "Walls", rows: [[0, 1]] }], Two: [{ name: "Walls", rows: [[1, 2, 0]] }] });
  assert.deepEqual([read(text), codes(text)], [".#", ["guessed-level"]]);
  assert.deepEqual([read(text, { level: "Two" }), codes(text, { level: 1 })], ["##.", ["guessed-meaning"]]);
});

test("levels past a limit are refused", () => {
  const level = tmx([{ name: "a", rows: [Array(4096).fill(0)] }], { encoding: "zlib" });
  const [layer] = level.replace('height="1"', 'height="4096"').match(/<layer.*<\/layer>/s);
  const refusals = {
    "bad-layer": level.replace('width="4096"', 'width="4"'),
    size: level.replace('height="1"', 'height="99999"'),
    "too-many-tiles": `<map>${layer.repeat(5)}</map>`,
    "too-deep": `<map>${"<group>".repeat(100_000)}`,
    "too-many-elements": `<map>${"<a/>".repeat(1_000_000)}</map>`,
    "not-a-map": `<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>`,
  };
  for (const [code, text] of Object.entries(refusals))
    assert.equal(
      codeOf(() => Grid.parse(text)),
      code,
    );
});
