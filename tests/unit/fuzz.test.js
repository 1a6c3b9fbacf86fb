// Every parser must give a value or a named error, quickly and in little memory. PATHSCOPE_LONG runs a million each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import instantiateTools from "#tools";
import { checkOutput } from "../../www/engine/checker.ts";
import { loadEngine } from "../../www/engine/load.ts";
import { readMap } from "../../www/engine/reading.ts";
import { MAP_FORMATS, writeMap } from "../../www/export/maps.ts";
import { requireRunnable } from "../../www/player/at-once.ts";
import { valuesOf } from "../../www/scene/board.ts";
import { encodeScene } from "../../www/scene/codec.ts";
import { readSceneFile, sceneFileOfBytes, writeSceneFile } from "../../www/scene/file.ts";
import { digitsOf, fragmentOf, readLink } from "../../www/scene/link.ts";
import { parseScenarios } from "../../www/scene/scenarios.ts";
import { parseMap } from "../../www/scene/scene.ts";
import { ENCODINGS, ldtk, tmj, tmx } from "../support/levels.js";
import { codeOf, sceneFrom } from "../support/scenes.js";
import { printed, search } from "../support/students.js";
import { random, world } from "../support/world.js";

const RUNS = process.env.PATHSCOPE_LONG ? 1_000_000 : 5000;
/** A search for hints takes far longer than the reading, so a long run asks for hints only at first. */
const HINTED_RUNS = 50_000;
/** Far above any honest parse of these inputs: it tells a hang from a slow machine. */
const HANG_MS = 5000;
const MAX_WASM_BYTES = 64 << 20;
const TOKENS = [
  ..."[]{}(),;:=\"'#.SGx019-+e\n\r\t …한\0\ufeff😀",
  "4096",
  "99999999999",
  "1e+999",
  "-1",
  "height ",
  "map\n",
  "start: ",
  "/*",
  "//",
  "parent=",
  "g=",
];
const memories = [await loadEngine(), await instantiateTools()].map(({ memory }) => memory);
Error.stackTraceLimit = 0;

const map = world(3, { width: 6, height: 4, terrain: 0 });
const network = { points: [map.start, map.goal], added: [[0, 1]], cut: [] };
const scene = sceneFrom(map, {
  title: "t",
  network,
  panes: [{ algorithm: "jps", weightH: Math.PI, check: { text: "1 2", kind: "log" } }],
});

function mutate({ below, pick }, sample) {
  if (below(10) === 0) return Array.from({ length: below(30) }, () => pick(TOKENS)).join("");
  let text = sample;
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const [at, other] = [below(text.length + 1), below(text.length + 1)];
    const insert = pick([
      pick(TOKENS),
      pick(TOKENS).repeat(below(40)),
      text.slice(other, other + below(20)),
      String.fromCharCode(below(256)),
      "",
    ]);
    text = text.slice(0, at) + insert + text.slice(at + pick([0, 1, 1, below(20)]));
  }
  return text;
}

/** A fuzzer whose inputs are nearly all refused tests only the first guard, so a share of them must get through. */
function fuzz(name, samples, parse, leastAccepted = 0.02) {
  test(`${RUNS} ${name}`, () => {
    const chance = random(7);
    let refused = 0;
    for (const sample of samples) parse(sample);
    for (let run = 0; run < RUNS; run++) {
      const [input, began] = [mutate(chance, chance.pick(samples)), performance.now()];
      const code = codeOf(() => parse(input, run));
      if (typeof code === "object" || performance.now() - began > HANG_MS)
        assert.fail(`${code} on ${JSON.stringify(input)}`);
      refused += code !== undefined;
    }
    assert.ok(refused > 0 && refused < RUNS * (1 - leastAccepted), `${refused} were refused`);
    for (const memory of memories) assert.ok(memory.buffer.byteLength < MAX_WASM_BYTES);
  });
}

const readAnyMap = (text) => readMap(Buffer.from(text), {});
const searched = { width: 6, values: valuesOf(scene.board), start: map.start, goal: map.goal };
const check = (text, options = {}, wantsHints = true) =>
  checkOutput(searched, { text, kind: "auto" }, options, wantsHints);
const log = search(map);
const logs = [
  printed(log),
  printed(search(map, { algorithm: "jps" })),
  JSON.stringify(log),
  `x,y,g\n${log.map(({ at, g }) => [at, g]).join("\n")}`,
  log.map(({ at }) => `(${at})`).join("\n"),
  `Moves: N, up_left, RRDD\n[1] 12:00:01 pop (np.int64(1), 2) -> (3, 4)`,
];

fuzz(
  "maps",
  Object.keys(MAP_FORMATS).map((format) => writeMap(scene, format)),
  readAnyMap,
);
const layers = [
  {
    name: "a",
    layers: [
      {
        name: "Walls",
        rows: [
          [0, 1],
          [2, 0],
        ],
      },
    ],
  },
];
const chunked = [{ name: "b", chunks: [{ x: -2, y: 0, rows: [[0, 1]] }] }];
fuzz(
  "people's maps",
  [
    ...JSON.parse(readFileSync(new URL("maps.json", import.meta.url))).flatMap(({ text, refused }) =>
      refused ? [] : text,
    ),
    ...ENCODINGS.flatMap((encoding) => [tmx(layers, { encoding, solid: [2] }), tmj(chunked, { encoding })]),
    ldtk({ One: layers[0].layers }),
    "M = [0 1 0; 1 0 0];\nint w[2][2] = {0,1,\n1,0};\nstart = (0, 1)",
  ],
  readAnyMap,
);
fuzz("scenario files", ["version 1\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.83\n1 a.map 9 9 0 0 5 5 0\n"], parseScenarios);
fuzz("typed maps", [map.text, `Title\n${writeMap(scene, "csv")}`], parseMap);
fuzz("damaged links", [fragmentOf(scene)], readLink, 0);
fuzz("damaged scene files", [writeSceneFile(scene)], readSceneFile, 0);

const rich = sceneFrom(world(4, { width: 7, height: 5, terrain: 0.3 }), {
  title: "A title that is long enough to be changed without harm",
  panes: [
    { algorithm: "astar", tieBreak: "oldest", order: "N S E W", costs: [2, 3] },
    { algorithm: "dfs", terrainCost: "entered" },
  ],
  look: { labels: "g", view: [1, 1, 4, 3], select: [2, 2] },
  notes: [{ cell: [1, 1], text: "A note" }],
});
// The bytes are changed first and get their checksum afterwards, so that every input reaches the decoder.
fuzz(
  "scenes with a right checksum",
  [scene, rich].map((each) => Buffer.from(encodeScene(each)).toString("latin1")),
  (text, run) => {
    const bytes = Buffer.from(text, "latin1");
    const opened = run % 2 ? readLink(`v2s${digitsOf(bytes)}`) : readSceneFile(sceneFileOfBytes(2, bytes));
    assert.deepEqual(encodeScene(readLink(fragmentOf(opened))), encodeScene(opened));
    requireRunnable(opened);
  },
);
fuzz("search logs", logs, (text, run = 0) =>
  check(text, { algorithm: ["astar", "jps", "bfs", "dfs"][run % 4] }, run < HINTED_RUNS),
);

test("input past a limit is refused", () => {
  assert.equal(
    codeOf(() => readAnyMap(".".repeat((64 << 20) + 1))),
    "too-much-text",
  );
  assert.equal(
    codeOf(() => readAnyMap(".".repeat(4097))),
    "too-large",
  );
  assert.equal(
    codeOf(() => readAnyMap("[".repeat(1e5))),
    "too-deep",
  );
  assert.equal(
    codeOf(() => check("[".repeat(1e5))),
    "bad-record",
  );
  assert.equal(
    codeOf(() => check("1 1\n".repeat(100_001))),
    "too-many-records",
  );
});
