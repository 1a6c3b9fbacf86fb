import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Grid, init } from "../../dist/engine.js";
import { ENCODINGS, ldtk, ldtkApart, tmj, tmx } from "../support/levels.js";
import { codes, read, rowsOf } from "../support/reading.js";
import { codeOf } from "../support/scenes.js";
import { random } from "../support/world.js";

await init();

for (const { name, text, rows, start, goal, meant, ambiguous, refused, noted, yaml } of JSON.parse(
  readFileSync(new URL("maps.json", import.meta.url)),
)) {
  // A robot's map needs its YAML file, so commands.test.js has those.
  if (yaml) continue;
  test(name, () => {
    if (refused) return assert.throws(() => Grid.parse(text), new RegExp(refused));
    const grid = Grid.parse(text);
    if (rows) assert.deepEqual([rowsOf(grid), grid.start, grid.goal], [rows, start, goal]);
    if (noted) assert.ok(grid.notes.some(({ message }) => message.includes(noted)));
    if (meant || ambiguous) assert.match(grid.notes[0].message, /^read /);
  });
}

test("the error about a fraction names that fraction", () => {
  assert.throws(() => Grid.parse("1,1,2\n1,1.5,2\n3,1,1"), /line 2.*1\.5/);
  assert.throws(() => Grid.parse("0,1,0\n0,0.5,0\n0,1,1"), /line 2.*0\.5/);
});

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

test("walls are all that is marked as solid, and only without marks is a layer guessed", () => {
  const layers = [
    { name: "Ground", rows: [[1, 1, 2, 1, 1, 1, 1, 1, 1, 1]] },
    { name: "Things", rows: [[3, 3, 4, 0, 0, 0, 0, 0, 0, 0]] },
  ];
  const walls = { name: "walls", rows: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 5]] };
  for (const write of [tmx, tmj]) {
    assert.equal(read(write([...layers, walls], { solid: [2] })), "..#......#");
    assert.equal(read(write([...layers, walls], { solid: [2] }), { layer: "walls" }), ".........#");
    assert.equal(read(write([...layers, walls])), ".........#");
    assert.deepEqual([read(write(layers)), codes(write(layers))], ["###.......", ["guessed-meaning", "guessed-layer"]]);
    assert.equal(read(write(layers), { layer: 1, wall: 4 }), "..#.......");
    assert.throws(() => read(write(layers), { layer: "Sky" }), /one of "Ground", "Things"/);
    assert.throws(() => read(write(layers, { orientation: "isometric" })), /isometric/);
  }
});

test("a random map reads back from each way in which tools write a table", () => {
  const join = (rows, between) => rows.map((row) => row.join(between)).join("\r\n");
  const cells = (map, wall, floor) => map.map((row) => row.map((isWall) => (isWall ? wall : floor)));
  const labelled = (rows, corner, column, row) => [
    [...corner, ...rows[0].map((_, x) => column(x))],
    ...rows.map((each, y) => [row(y), ...each]),
  ];
  const aligned = (rows) =>
    join(
      rows.map((row) => row.map((cell) => `${cell}`.padStart(5))),
      " ",
    );
  const writers = {
    "pasted sheet": (map) => `${join(cells(map, "x", ""), "\t")}\r\n`,
    "sheet of 1 and blanks": (map) => `${join(cells(map, 1, ""), ",")}\r\n`,
    "sheet with semicolons": (map) => join(cells(map, "#", ""), ";"),
    "pandas CSV with NaN": (map) => join(labelled(cells(map, "1.0", ""), [""], String, String), ","),
    "sheet of 1.0 and blanks": (map) => join(cells(map, "1.0", ""), ","),
    "quoted sheet": (map) => join(cells(map, '"1"', '"0"'), ","),
    "sheet with numbered edges": (map) =>
      join(
        labelled(
          cells(map, 1, ""),
          [""],
          (x) => x + 1,
          (y) => y + 1,
        ),
        ",",
      ),
    "pandas CSV": (map) => join(labelled(cells(map, 1, 0), [""], String, String), ","),
    "pandas TSV": (map) => join(labelled(cells(map, "1.0", "0.0"), [""], String, String), "\t"),
    "pandas print": (map) => aligned(labelled(cells(map, 1, 0), [""], String, String)),
    "R CSV": (map) =>
      join(
        labelled(
          cells(map, 1, 0),
          ['""'],
          (x) => `"V${x + 1}"`,
          (y) => `"${y + 1}"`,
        ),
        ",",
      ),
    "R table": (map) =>
      join(
        labelled(
          cells(map, 1, 0),
          [],
          (x) => `"V${x + 1}"`,
          (y) => `"${y + 1}"`,
        ),
        " ",
      ),
    "R print": (map) =>
      aligned(
        labelled(
          cells(map, 1, 0),
          [""],
          (x) => `[,${x + 1}]`,
          (y) => `[${y + 1},]`,
        ),
      ),
    "numbered maze": (map) => aligned(labelled(cells(map, "#", "."), [""], String, String)),
    "decimal commas": (map) => join(cells(map, "1,00", "0,00"), ";"),
    "decimal commas, pasted": (map) => join(cells(map, "1,0", "0,0"), "\t"),
    "inf as a wall": (map) => join(cells(map, "inf", "1.000000e+00"), " "),
    "inf in a list": (map) => `[${cells(map, "float('inf')", 1).map((row) => `[${row}]`)}]`,
  };
  for (let seed = 0; seed < 500; seed++) {
    const { below, next, pick } = random(seed);
    const [width, share] = [3 + below(12), pick([0.05, 0.2, 0.4])];
    const map = Array.from({ length: 2 + below(12) }, () => Array.from({ length: width }, () => next() < share));
    [map[below(map.length)][below(2)], map[below(map.length)][2]] = [true, false];
    const expected = join(cells(map, "#", "."), "").replaceAll("\r\n", "/");
    for (const [name, write] of Object.entries(writers)) {
      const text = write(map);
      assert.doesNotThrow(() => read(text), `${name}:\n${text}`);
      assert.equal(read(text), expected, `${name}:\n${text}`);
    }
    // Either boolean may be the wall, so the other reading needs a note.
    const booleans = join(cells(map, "TRUE", "FALSE"), ",");
    assert.ok(read(booleans) === expected || Grid.parse(booleans).notes[0].symbols[0] === "false", booleans);
  }
});

test("where both readings look like maps, the documented one stays, and a note names the other", () => {
  const halves = "0,0,7,7\n0,0,7,7\n0,0,7,7";
  assert.equal(read(halves), "..##/..##/..##");
  assert.deepEqual(Grid.parse(halves).notes.at(-1).walls, ["0"]);
  assert.deepEqual(codes(halves, { wall: 7 }), []);
  assert.equal(read("1,1,1\n1,0,1\n1,1,1\n0,1,0"), "###/#.#/###/.#.");
});

test("the shapes of Tiled objects are walls, with their offsets and rotation, in both formats", () => {
  const objects = [
    [{ x: 0, y: 0, width: 48, height: 4 }, "###./..../...."],
    [{ x: 32, y: 0, width: 32, height: 16, rotation: 90 }, ".#../.#../...."],
    [
      {
        x: 0,
        y: 0,
        polygon: [
          [0, 0],
          [64, 0],
          [0, 48],
        ],
      },
      "###./##../#...",
    ],
    [
      {
        x: 8,
        y: 40,
        polyline: [
          [0, 0],
          [48, 0],
        ],
      },
      "..../..../####",
    ],
    [{ x: 16, y: 48, width: 16, height: 32, gid: 1 }, "..../.#../.#.."],
  ];
  const size = { width: 4, height: 3, tilewidth: 16, tileheight: 16 };
  const attributes = (fields) =>
    Object.entries(fields)
      .map(([name, value]) => `${name}="${value}"`)
      .join(" ");
  for (const [{ polygon, polyline, ...fields }, expected] of objects) {
    const object = { ...fields, x: fields.x - 16 };
    const [tag, points] = polygon ? ["polygon", polygon] : ["polyline", polyline];
    const inner = points ? `<${tag} points="${points.join(" ")}"/>` : "";
    const xml = `<map ${attributes(size)}><group name="Collision" offsetx="16"><objectgroup name="a"><object ${attributes(object)}>${inner}</object></objectgroup></group></map>`;
    const layer = {
      type: "objectgroup",
      name: "a",
      objects: [{ ...object, [tag]: points?.map(([x, y]) => ({ x, y })) }],
    };
    const json = {
      ...size,
      tilesets: [],
      layers: [{ type: "group", name: "Collision", offsetx: 16, layers: [layer] }],
    };
    assert.deepEqual([read(xml), read(JSON.stringify(json))], [expected, expected]);
  }
});

test("a tileset in its own file is read when it is supplied, and a layer that was not used is named", () => {
  const layers = [
    { name: "Ground", rows: [[1, 2, 1]] },
    { name: "Trees", rows: [[0, 0, 3]] },
  ];
  const level = tmx(layers).replace('<tileset firstgid="1">', '<tileset firstgid="1" source="../sets/a.tsx">');
  const tilesets = {
    "a.tsx":
      '<tileset><tile id="1"><properties><property name="noCollision" value="false"/></properties></tile></tileset>',
  };
  assert.equal(read(level, { tilesets }), ".#.");
  assert.deepEqual(
    Grid.parse(level, { tilesets }).notes.map(({ names }) => names),
    [["Trees"]],
  );
});

test("a collision shape makes a wall of a rock, but not of a coin", () => {
  const shape = '<objectgroup><object width="16" height="16"/></objectgroup>';
  const layer = (name, cells) =>
    `<layer name="${name}" width="4" height="1"><data encoding="csv">${cells}</data></layer>`;
  const level = (...layers) =>
    `<map width="4" height="1"><tileset firstgid="1"><tile id="1">${shape}</tile></tileset>${layers.join("")}</map>`;
  const mixed = level(layer("Platforms", "1,0,0,0"), layer("Rocks", "0,2,0,0"), layer("Gold Coins", "0,0,2,0"));
  assert.equal(read(mixed), "##..");
  assert.deepEqual(
    Grid.parse(mixed).notes.map(({ code, names }) => [code, names]),
    [
      ["shaped-tiles", ["Rocks"]],
      ["unused-layers", ["Gold Coins"]],
    ],
  );
  assert.equal(read(level(layer("Rocks", "1,2,0,0"))), ".#..");
  assert.deepEqual(codes(level(layer("Rocks", "1,2,0,0"))), []);
});

test("static bodies are walls, any other object is named, and an old LDtk level reads", () => {
  const level = (property) =>
    `<map width="2" height="1"><objectgroup name="ground"><object width="16" height="16"><properties>${property}</properties></object></objectgroup></map>`;
  assert.equal(read(level('<property name="bodyType" value="static"/>')), "#.");
  assert.deepEqual(codes(level("")), ["unused-layers"]);
  assert.equal(
    read(
      ldtk({ One: [{ name: "Walls", rows: [[0, 0]] }] }).replace(
        '"intGridCsv":[0,0]',
        '"intGrid":[{"coordId":1,"v":0}]',
      ),
    ),
    ".#",
  );
  for (const corner of ["S", "0"]) assert.equal(read(`${corner},0,1\n0,0,0\n1,0,0`), "..#/.../#..");
  assert.equal(read("nan,0,1\n0,0,0\n1,0,0"), "#.#/.../#..");
});

test("a table of 0 and 1 is never taken for one with labels, whatever its first row and column hold", () => {
  for (let seed = 0; seed < 3000; seed++) {
    const { below, pick } = random(seed);
    const width = 2 + below(4);
    const rows = Array.from({ length: 2 + below(3) }, () => Array.from({ length: width }, () => below(2)));
    rows[0][0] = pick([0, "S"]);
    rows.at(-1)[width - 1] = 0;
    const [indent, between] = [pick(["", " "]), pick([",", " ", "\t", ";"])];
    const text = rows.map((row) => indent + row.join(between)).join("\n");
    assert.equal(read(text), rows.map((row) => row.map((cell) => (cell === 1 ? "#" : ".")).join("")).join("/"), text);
  }
});

test("in a Moving AI map of letters alone, O and T are ground", () => {
  const text = "type octile\nheight 1\nwidth 4\nmap\nAOTB";
  assert.deepEqual([read(text), codes(text)], ["....", ["terrain-letters"]]);
});

test("an LDtk project offers its levels", () => {
  const text = ldtk({ One: [{ name: "Walls", rows: [[0, 1]] }], Two: [{ name: "Walls", rows: [[1, 2, 0]] }] });
  assert.deepEqual([read(text), codes(text)], [".#", ["guessed-level"]]);
  assert.deepEqual([read(text, { level: "Two" }), codes(text, { level: 1 })], ["##.", ["guessed-meaning"]]);
});

test("an LDtk level in a file of its own takes the names of its values from its project", () => {
  const readWithProject = ({ "Cave.ldtkl": level, ...tilesets }) => read(level, { tilesets });
  assert.equal(readWithProject(ldtkApart()), ".#.");
  assert.equal(readWithProject(ldtkApart("Another")), ".##");
  const namesake = ldtkApart("Cave", "9b2e")["world.ldtk"].replace("ladder", "spikes");
  assert.equal(readWithProject({ "other.ldtk": namesake, ...ldtkApart() }), ".#.");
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

test("an object takes from its template whatever it does not state itself", () => {
  const level = `<map width="6" height="2" tilewidth="16" tileheight="16">
    <tileset firstgid="1"/><tileset firstgid="50" source="things.tsx"/><objectgroup name="Objects">
    <object template="parts/crate.tx" x="16" y="0"/><object template="parts/crate.tx" x="32" y="16" width="32" height="16"/>
    <object template="parts/crate.tx" x="64" y="0"><properties><property name="solid" value="false"/></properties></object>
    <object template="rock.tj" x="80" y="32"/><object template="hero.tx" x="8" y="24"/></objectgroup></map>`;
  const tilesets = {
    "things.tsx": '<tileset><tile id="2" type="Wall"/></tileset>',
    "crate.tx": `<template><object width="16" height="16"><properties><property name="solid" value="true"/></properties></object></template>`,
    "rock.tj": JSON.stringify({
      tileset: { firstgid: 1, source: "../things.tsx" },
      object: { gid: 3, width: 16, height: 16 },
    }),
    "hero.tx": '\ufeff<?xml version="1.0"?>\r\n<template><object name="Player"><point/></object></template>',
  };
  const grid = Grid.parse(level, { tilesets });
  assert.deepEqual([grid.values().join(""), grid.start], ["101111110010", [0, 1]]);
  assert.ok(grid.notes.every(({ code }) => code !== "unread-templates"));
  assert.throws(() => Grid.parse(level, { tilesets: { ...tilesets, "hero.tx": "<template>" } }), /template/);
});

test("two templates with one name are told apart by their folders, or else count as missing", () => {
  const level = `<map width="3" height="1" tilewidth="16" tileheight="16"><objectgroup name="Objects">
    <object template="walls/box.tx"/><object template="../deco/box.tx" x="16"/><object type="Wall" x="32" width="16" height="16"/></objectgroup></map>`;
  const box = (type) => `<template><object type="${type}" width="16" height="16"/></template>`;
  const read = (tilesets) => {
    const grid = Grid.parse(level, { tilesets });
    return [grid.values().join(""), grid.notes.some(({ code }) => code === "unread-templates")];
  };
  assert.deepEqual(read({ "/game/deco/box.tx": box("Rug"), "/game/maps/walls/box.tx": box("Wall") }), ["010", false]);
  assert.deepEqual(read({ "box.tx": box("Wall") }), ["110", true]);
});

test("missing object templates are named, since they may hold walls or an endpoint", () => {
  const level = `<map width="1" height="1"><objectgroup name="Walls"><object width="16" height="16"/>
    <object template="templates/hero.tx"/><object template="hero.tx"/></objectgroup></map>`;
  assert.deepEqual(Grid.parse(level).notes.find(({ code }) => code === "unread-templates").names, ["hero.tx"]);
});

test("an old LDtk project numbers its values by their places", () => {
  const project = JSON.parse(ldtk({ One: [{ name: "Collisions", rows: [[0, 1, 2]] }] }));
  project.levels[0].layerInstances[0].layerDefUid = 7;
  project.defs = { layers: [{ uid: 7, intGridValues: [{ identifier: "stone" }, { identifier: "ladder" }] }] };
  assert.equal(read(JSON.stringify(project)), ".#.");
});

test("comments among a PGM's pixels, and a JSON header above a maze, are passed over", () => {
  assert.equal(read("P2\n2 2 # size\n255 # white\n# pixels\n255 0 # top\n0 255\n"), ".#/#.");
  assert.equal(read('{\n    "class": "game.Board"\n}\n---\n%%%%%\n%   %\n%%%%%\n'), "#####/#...#/#####");
});

test("a PBM or a PPM is refused, and is not read as a text maze", () => {
  for (const file of ["P4\n8 5\n\x10VDz\x02", "P1\n2 2\n0 1\n1 0", "P3\r\n1 1\r\n255\r\n0 0 0"])
    assert.throws(() => Grid.parse(file), /must be a PGM/);
});

test("a binary PGM is read from its bytes, and refused once it has been decoded as text", () => {
  const file = Buffer.concat([Buffer.from("P5\n3 2\n255\n"), Buffer.from([254, 0, 254, 254, 254, 254])]);
  assert.equal(read(file), ".#./...");
  for (const encoding of ["utf8", "latin1"]) assert.throws(() => read(file.toString(encoding)), /must be bytes/);
});

test("a Markdown table is read by its columns", () => {
  for (const text of [
    "| S | . | # | . |\n|---|---|---|---|\n| . | . | # | . |\n| . | . | . | G |",
    "| S | 0 | 1 | 0 |\n|:-:|:-:|:-:|:-:|\n| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | G |",
    "|   |   |   |   |\n| - | - | - | - |\n| S |   | # |   |\n|   |   | # |   |\n|   |   |   | G |",
    "|    |   0 |   1 |   2 |   3 |\n|---:|----:|----:|----:|----:|\n|  0 |   S |   0 |   1 |   0 |\n|  1 |   0 |   0 |   1 |   0 |\n|  2 |   0 |   0 |   0 |   G |",
    "| 0 | 1 | 2 | 3 |\n|--:|--:|--:|--:|\n| S | 0 | 1 | 0 |\n| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | G |",
    "| y\\x | A | B | C | D |\n|-|-|-|-|-|\n| 1 | S |   | # |   |\n| 2 |   |   | # |   |\n| 3 |   |   |   | G |",
    "|   |0|1|2|3|\n|-|-|-|-|-|\n|0|S|.|#|.|\n|1|.|.|#|.|\n|2|.|.|.|G|",
  ])
    assert.deepEqual([read(text), Grid.parse(text).goal], ["..#./..#./....", [3, 2]], text);
  assert.equal(read("| | 0 | 1 | 2 |\n|-|-|-|-|\n| 0 | S | # | |\n| 1 | | | |\n| 2 | | # | G |"), ".#./.../.#.");
});

test("several G are several goals in any table that has no other letters", () => {
  const texts = ["S22G\n2#3G", "S#G#G", "S,0,G\n0,1,G", "S0G\n01G", "#####\n#S G#\n#  G#\n#####", '["S.G","..G"]'];
  for (const text of texts) assert.equal(Grid.parse(text).goals.length, 2, text);
  assert.deepEqual(Grid.parse(texts[4]).goals.join(" "), "3,1 3,2");
  assert.equal(Grid.parse("S,nan,1,G\n1,1,2,G").goals.length, 2);
  assert.throws(() => Grid.parse(`S${"G".repeat(1001)}`), /at most 1000/);
});

test("one green square and one red square are the endpoints of an emoji maze", () => {
  const text = "🟩⬜⬛⬜\n⬜⬜⬛⬜\n⬜⬜⬜🟥";
  const { start, goal } = Grid.parse(text);
  assert.equal(`${read(text)} ${start} ${goal}`, "..#./..#./.... 0,0 3,2");
  assert.equal(read("🟥⬜\n🟥⬜"), "#./#.");
});

test("the peaks of a table of costs are no endpoints", () => {
  const text = "1,1,2,1,1\n1,3,5,2,1\n1,2,9,3,1\n1,1,2,1,1";
  const grid = Grid.parse(text);
  assert.deepEqual([grid.start, [...grid.values()]], [undefined, text.split(/\D/).map(Number)]);
});

test("a robot's OccupancyGrid as JSON has the width that its info states", () => {
  const grid = Grid.parse(JSON.stringify({ info: { width: 3, height: 2 }, data: [0, 100, 0, 0, 0, 0] }));
  assert.deepEqual([grid.width, [...grid.values()]], [3, [1, 0, 1, 1, 1, 1]]);
});
