import assert from "node:assert/strict";
import { test } from "node:test";
import { readMap } from "../../www/engine/reading.ts";
import { MAP_FORMATS, writeMap } from "../../www/export/maps.ts";
import { iframeSnippet } from "../../www/export/markup.ts";
import { csv, pathCsv } from "../../www/export/tables.ts";
import { boardOf, flattened, valuesOf } from "../../www/scene/board.ts";
import { finished, sceneFrom } from "../support/scenes.js";
import { random, world } from "../support/world.js";

function parseMap(text) {
  const { values, reading } = readMap(Buffer.from(text), {});
  return { ...reading, goal: reading.goals[0], board: boardOf(reading.width, reading.height, values) };
}

test("every map export reads back, with whatever its format holds", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { below, pick } = random(seed);
    const [width, height] = [1 + below(seed % 2 ? 3 : 20), 1 + below(seed % 3 ? 3 : 20)];
    const map = world(seed, { width, height, walls: pick([0, 0.3, 1]), terrain: pick([0, 0.4, 1]) });
    const scene = sceneFrom(map, { start: [below(width), below(height)], goal: [below(width), below(height)] });
    for (const format of Object.keys(MAP_FORMATS)) {
      const text = writeMap(scene, format);
      const back = parseMap(text);
      assert.deepEqual(back.board, format === "typed" ? scene.board : flattened(scene.board), text);
      if (format === "typed" || format === "json")
        assert.deepEqual([back.start, back.goal], [scene.start, scene.goal], text);
    }
  }
});

test("a spreadsheet's numbers read, and a spoilt first row is no title", () => {
  assert.deepEqual([...valuesOf(parseMap("0E+00,1E+00").board)], [1, 0]);
  assert.deepEqual(parseMap('{"goal": [1.0, 0.0], "rows": [[0, 0, 0]]}').goal, [1, 0]);
  assert.throws(() => parseMap("about 0,1,0\n0,1,0"), /line 1, column 1/);
});

test("a path is exported cell by cell, also from JPS", async () => {
  const figure = await finished(
    sceneFrom({ text: "....\n....", start: [0, 0], goal: [3, 1] }, { panes: [{ algorithm: "jps" }] }),
  );
  assert.equal(pathCsv(figure.player.activePane), "x,y\r\n0,0\r\n1,1\r\n2,1\r\n3,1\r\n");
});

test("users' text stays text in CSV and snippets", () => {
  assert.equal(csv(["file", "n"], [["=1+1", -2]]), `file,n\r\n"'=1+1",-2\r\n`);
  const snippet = iframeSnippet(
    "https://example.org/",
    "v1s",
    { flags: [], panels: [] },
    sceneFrom(world(1), { title: '"><script>' }),
  );
  assert.match(snippet, /^<iframe title="&#34;&#62;&#60;script&#62;" [^<>]*><\/iframe>$/);
});
