// Correct programs pass, their output reads, and their conventions are named.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkSearch, Grid, init, Solver } from "../../dist/engine.js";
import { librarySearch, RULES } from "../support/library.js";
import { printed, search } from "../support/students.js";
import { shortestCost, world } from "../support/world.js";

await init();

function check(map, text, options) {
  const grid = Grid.parse(map.text);
  const report = checkSearch(grid, text, { start: map.start, goal: map.goal, ...options });
  grid.free();
  return report;
}

const worlds = (count) =>
  Array.from({ length: count }, (_, seed) => world(seed, { width: 16, height: 12, walls: 0.05 + (seed % 6) * 0.05 }));
const codes = ({ notes }) => notes.map(({ code }) => code);

for (const { name, map, options, text, expected } of JSON.parse(
  readFileSync(new URL("checks.json", import.meta.url)),
)) {
  test(name, () => {
    const { ok, kind, cost, fault, hints, notes } = checkSearch(Grid.parse(map.join("\n")), text, options);
    const found = { ok, kind, cost, fault: fault?.kind, step: fault?.step, names: fault?.other, forced: fault?.forced };
    for (const key of Object.keys(found).filter((each) => each in expected))
      assert.deepEqual(found[key], expected[key], key);
    if (expected.hints?.length === 0) assert.deepEqual(hints, []);
    for (const [key, value] of Object.entries(expected.hints?.[0] ?? {})) assert.deepEqual(hints[0]?.[key], value);
    if (expected.says) assert.ok(notes.some(({ message }) => message.includes(expected.says)));
  });
}

test("Python searches in ordinary styles pass", (t) => {
  const maps = worlds(1000);
  const python = spawnSync("python3", ["tests/support/styles.py"], { input: JSON.stringify(maps), maxBuffer: 1 << 28 });
  if (python.error) return t.skip("python3 is not installed");
  const noted = new Set();
  for (const [seed, outputs] of JSON.parse(python.stdout).entries())
    for (const [algorithm, style, text] of outputs) {
      const report = check(maps[seed], text, { algorithm, kind: "log" });
      assert.equal(report.fault, undefined, `${algorithm}, ${style}, seed ${seed}: ${JSON.stringify(report.fault)}`);
      for (const code of codes(report)) noted.add(code);
    }
  assert.deepEqual([...noted].sort(), ["goal-on-generation", "not-shortest", "repeats"]);
});

for (const diagonal of Object.keys(RULES))
  test(`the library's A* and JPS pass under ${diagonal}, and a longer path is said`, () => {
    for (const [seed, map] of worlds(400).entries())
      for (const algorithm of ["astar", "jps"])
        for (const heuristic of ["octile", "manhattan"]) {
          const { log } = librarySearch(map, algorithm, diagonal, heuristic);
          const [x, y, g] = log.at(-1);
          const isLonger = `${[x, y]}` === `${map.goal}` && g > shortestCost(map, diagonal) + 1e-6;
          for (const columns of [3, 2]) {
            const text = log.map((row) => row.slice(0, columns).join(" ")).join("\n");
            const report = check(map, text, { algorithm, diagonal, heuristic, kind: "log" });
            const where = `${algorithm} ${heuristic} ${columns} seed ${seed}: ${JSON.stringify(report.fault)}`;
            assert.equal(report.fault, undefined, where);
            if (columns === 3) assert.equal(codes(report).includes("not-shortest"), isLonger, where);
          }
        }
  });

test("a JPS that cuts its scans short passes", () => {
  const map = { text: "........", start: [0, 0], goal: [7, 0] };
  assert.deepEqual(codes(check(map, "0 0 0\n3 0 3\n6 0 6\n7 0 7", { algorithm: "jps" })), ["spare-jump-points"]);
  assert.equal(check(map, "0 0 0\n3 0 3\n6 0 5\n7 0 7", { algorithm: "jps" }).fault.step, 3);
});

function engineLog(map, options) {
  const solver = new Solver(Grid.parse(map.text), options);
  const cells = map.rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  const log = new Map();
  solver.begin(map.start, map.goal);
  for (let status = "running"; status === "running"; ) {
    status = solver.step(1);
    const at = cells.find((cell) => solver.node(...cell)?.state === "closed" && !log.has(`${cell}`));
    if (at) log.set(`${at}`, { at, ...solver.node(...at) });
  }
  return [...log.values()];
}

const whole = (log) => log.map(({ at, g, h, f }) => [...at, g, h, f].map(Math.round).join(" ")).join("\n");

test("in a log of whole numbers, a g or h that is off by one is caught at its step", () => {
  for (const [seed, map] of worlds(40).entries()) {
    const options = { costs: [1000, 1414], kind: "log" };
    const log = engineLog(map, { costs: options.costs });
    const at = seed % log.length;
    for (const [name, error] of [
      ["g", 1],
      ["h", 1],
      ["h", -1],
    ]) {
      const { fault } = check(map, whole(log.with(at, { ...log[at], [name]: log[at][name] + error })), options);
      assert.deepEqual([fault.kind, fault.step], [`wrong-${name}`, at + 1]);
    }
  }
});

test("breadth-first and depth-first logs are held to their own order", () => {
  const map = { text: "....\n....", start: [0, 0], goal: [3, 1] };
  const fault = (algorithm, text) => check(map, text, { algorithm, diagonal: "never", kind: "log" }).fault;
  assert.deepEqual([fault("bfs", "0 0\n1 0\n2 0").kind, fault("bfs", "0 0\n1 0\n2 0").other], ["out-of-order", [0, 1]]);
  assert.deepEqual([fault("dfs", "0 0\n1 0\n0 1").kind, fault("dfs", "0 0\n1 0\n0 1").step], ["out-of-order", 3]);
});

test("with a tie-break, the order is checked too", () => {
  let caught = 0;
  for (const map of worlds(30)) {
    const options = { diagonal: "never", tieBreak: "oldest" };
    const [log, other] = ["oldest", "newest"].map((tieBreak) => engineLog(map, { ...options, tieBreak }));
    const differs = other.findIndex(({ at }, index) => `${at}` !== `${log[index].at}`);
    assert.equal(check(map, whole(log), options).fault, undefined);
    assert.equal(check(map, whole(other), options).fault?.step, differs < 0 ? undefined : differs + 1);
    caught += differs >= 0;
  }
  assert.ok(caught > 10);
});

const MAP = { ...world(12, { width: 22, height: 15 }), start: [1, 3], goal: [19, 12] };
MAP.rows = MAP.rows.map((row, y) =>
  [...row].map((symbol, x) => ([MAP.start, MAP.goal].some((end) => `${end}` === `${[x, y]}`) ? "." : symbol)).join(""),
);
MAP.text = MAP.rows.join("\n");
const LOG = search(MAP);
const PATH = new Solver(Grid.parse(MAP.text)).solve(MAP.start, MAP.goal).path;

test("a log is the lines that share one shape", () => {
  const lines = (write) =>
    LOG.map(({ at: [x, y], g, h, f }, index) => write(x, y, g.toFixed(2), h.toFixed(2), f.toFixed(2), index + 1)).join(
      "\n",
    );
  const logs = [
    lines((x, y, g, h, f) => `${x} ${y} ${g} ${h} ${f}`),
    lines((x, y) => `(${x}, ${y})`),
    lines((x, y, ...rest) => `[${rest[3]}] pop (${x}, ${y})`),
    lines((x, y, g, h, f, n) => `${n} ${x} ${y} ${g} ${h} ${f}`),
    lines((x, y, g, ...rest) => `${rest[2]}: ${x} ${y} ${g}`),
    lines((x, y, g, ...rest) => `Expanding node ${rest[2]} at (${x}, ${y}) with g=${g}`),
    lines((x, y, g) => `2031-04-05 12:00:01,123 INFO \x1b[32mpop\x1b[0m x=${x} y=${y} g=${g}`),
    lines((x, y) => `pop (${x}, ${y})\n  push (${x}, 0)\n  push (0, ${y})`),
    lines((x, y, g, h, f) => JSON.stringify({ x, y, g: +g, h: +h, f: +f })),
  ];
  const tuples = PATH.map(([x, y]) => `(${x}, ${y})`);
  const before = ["", "Searching from (1, 3) to (19, 12) :)\nMap is 22 x 15\n"];
  const after = [
    "",
    "\nExpanded 220 nodes in 3 ms\n\nProcess finished with exit code 0",
    `\nPath: [${tuples.join(", ")}]`,
    `\nPath:\n${tuples.join("\n")}`,
  ];
  for (const log of logs)
    for (const text of before.flatMap((head) => after.map((tail) => head + log + tail))) {
      const { ok, kind, cells } = check(MAP, text);
      assert.deepEqual(
        [ok, kind, cells.length],
        [true, "log", LOG.length],
        `${text.slice(0, 150)} … ${text.slice(-60)}`,
      );
    }
  const last = LOG.length + 2;
  assert.deepEqual(check(MAP, before[1] + logs[0] + after[1]).skippedLines, [
    [1, 2],
    [last + 1, last + 3],
  ]);
});

test("neither a sentence about the ends nor a printout of the map is taken for cells", () => {
  const sealed = { text: ".#.", start: [0, 0], goal: [2, 0] };
  const log = "Searching from (0, 0) to (2, 0)\nCurrent: (0, 0) g=0 f=2\nNo path from (0, 0) to (2, 0)";
  assert.deepEqual([check(sealed, log).ok, check(sealed, log).skippedLines], [true, [[1, 1]]]);
  assert.deepEqual(codes(check(sealed, "Maze:\n[[0, 1, 0]]\nStart: (0, 0)\nEnd: (2, 0)\nNo path.")), [
    "rightly-no-path",
  ]);
  const matrix = MAP.rows.map((row) => [...row].map((symbol) => Number(symbol === "#")));
  for (const printout of [JSON.stringify(matrix), matrix.map((row) => row.join(" ")).join("\n")])
    assert.deepEqual(check(MAP, `${printout}\n${JSON.stringify([PATH[0], PATH[1]])}`).cells, [PATH[0], PATH[1]]);
});

test("a path that is too long never passes as a log unless it is called one", () => {
  let doubtful = 0;
  for (const map of worlds(400)) {
    const cells = search(map)
      .map(({ at }) => `(${at})`)
      .join(", ");
    if (check(map, cells, { kind: "path" }).fault?.kind !== "too-long") continue;
    doubtful++;
    assert.throws(() => check(map, `[${cells}]`), /give kind/);
    for (const label of ["Path: ", "route =\n"]) assert.equal(check(map, `${label}[${cells}]`).fault.kind, "too-long");
    for (const label of ["Expanded: ", "Visited nodes\n"]) assert.equal(check(map, `${label}[${cells}]`).ok, true);
  }
  assert.ok(doubtful > 10, `${doubtful}`);
});

test("the answer that there is no path is graded", () => {
  for (const map of worlds(60))
    for (const text of ["No path found!", "[]", "path = None", `${map.text}\nGoal is unreachable`])
      assert.equal(check(map, text).fault?.kind, shortestCost(map) < Infinity ? "missed-path" : undefined, text);
});

test("a path that is drawn into the map has the cost of its cells", () => {
  for (const map of worlds(150)) {
    const { path, cost } = new Solver(Grid.parse(map.text)).solve(map.start, map.goal);
    if (path.length < 3) continue;
    const rows = map.rows.map((row, y) =>
      [...row].map((symbol, x) => (path.some((at) => `${at}` === `${x},${y}`) ? "*" : symbol)),
    );
    for (const between of ["", " "]) {
      const report = check(map, `Done.\n${rows.map((row) => row.join(between)).join("\n")}`);
      assert.deepEqual([report.ok, report.cost.toFixed(6)], [true, cost.toFixed(6)]);
    }
  }
});

test("right paths pass as Unity's vectors, as lists of y and x, and as letters", () => {
  for (const map of worlds(200)) {
    const { path } = new Solver(Grid.parse(map.text), { diagonal: "never" }).solve(map.start, map.goal);
    const letters = path.slice(1).map(([x, y], at) => " U L R D"[3 * (y - path[at][1] + 1) + x - path[at][0] + 1]);
    const texts = [
      path.map(([x, y]) => `(${x}, 0, ${y})`).join("\n"),
      `y = [${path.map(([, y]) => y)}]\nx = [${path.map(([x]) => x)}]`,
      letters.join(""),
    ];
    for (const text of path.length > 1 ? texts : [])
      assert.equal(check(map, text, { diagonal: "never" }).ok, true, text);
  }
});

test("rounding in f does not put a right program out of order, and labelled rows are not swapped twice", () => {
  for (const map of worlds(60))
    assert.equal(check(map, printed(search(map, { tie: "nearest" })), { tieBreak: "oldest" }).ok, true);
  for (const text of [
    LOG.map(({ at: [x, y] }) => `row=${y} col=${x}`),
    ["row,col", ...LOG.map(({ at }) => at.toReversed())],
  ])
    assert.equal(check(MAP, text.join("\n"), { swapAxes: true, kind: "log" }).ok, true);
});

test("a path reads however it is printed", () => {
  const each = (write, between) => PATH.map(([x, y], index) => write(x, y, index)).join(between);
  const steps = PATH.slice(1).map(([x, y], index) => [x - PATH[index][0], y - PATH[index][1]]);
  const texts = [
    `Path (cost 23.1): ${each((x, y) => `(${x},${y})`, " -> ")}`,
    each((x, y) => `${x},${y}`, " → "),
    each((x, y) => `${x},${y}`, " "),
    each((x, y) => `${x} ${y}`, ", "),
    each((x, y, index) => `(${x}, ${y}) ${index}`, " ->\n"),
    each((x, y, index) => `${index}. (${x}, ${y})`, "\n"),
    each((x, y, index) => `${x} ${y} ${index}`, "\n"),
    each((x, y) => `(${x}, ${y}, 0)`, "\n"),
    `[${each((x, y) => `(${x}, ${y}, 0)`, ", ")}]`,
    `[${each((x, y) => `Cell(x=${x}, y=${y})`, ", ")}]`,
    `[${each((x, y) => `[${x} ${y}]`, "\n ")}]`,
    PATH.slice(1).toReversed().join("\n"),
    `Moves: ${steps.map(([x, y]) => ["N", "", "S"][y + 1] + ["W", "", "E"][x + 1]).join(" ")}`,
    steps
      .map(([x, y]) => [["up", "", "down"][y + 1], ["left", "", "right"][x + 1]].filter(Boolean).join("_"))
      .join("\n"),
  ];
  for (const text of texts) {
    const { ok, kind, cost } = check(MAP, text);
    assert.deepEqual([ok, kind, cost?.toFixed(6)], [true, "path", shortestCost(MAP).toFixed(6)], text);
  }
});

test("several conventions are named at once, also with a real fault or other ends", () => {
  const classic = { diagonal: "always", heuristic: "manhattan", costs: [10, 14] };
  const log = engineLog(MAP, classic).map((node) => ({ ...node, at: [node.at[1] + 1, node.at[0] + 1] }));
  const expected = { swapAxes: true, fromOne: true, heuristic: "manhattan", costs: [10, 14] };
  const spoilt = log.with(-3, { ...log.at(-3), g: 1 });
  for (const [text, faultStep] of [
    [whole(log), undefined],
    [whole(spoilt), log.length - 2],
  ]) {
    const [hint] = check(MAP, text).hints;
    assert.deepEqual(hint, { ...hint, ...expected, faultStep });
  }
  const elsewhere = { ...MAP, start: PATH[3], goal: PATH[5] };
  const [moved] = check(elsewhere, PATH.map(([x, y]) => `${y} ${x}`).join("\n")).hints;
  assert.deepEqual([moved.swapAxes, moved.start, moved.goal], [true, MAP.start, MAP.goal]);
  const upwards = printed(LOG.map((node) => ({ ...node, at: [node.at[0], 14 - node.at[1]], parent: undefined })));
  assert.equal(check(MAP, upwards).hints[0].yUp, true);
  assert.equal(check(MAP, upwards, { yUp: true }).ok, true);
});

test("settings that explain a log do not hide that its path is too long", () => {
  let caught = 0;
  for (const map of worlds(100)) {
    const log = engineLog(map, { heuristic: "manhattan" });
    const shortest = shortestCost(map);
    if (!(log.at(-1).g > shortest + 1e-6)) continue;
    const [hint] = check(map, printed(log)).hints;
    assert.deepEqual(
      hint.tooLong.map((cost) => cost.toFixed(4)),
      [log.at(-1).g.toFixed(4), shortest.toFixed(4)],
    );
    caught++;
  }
  assert.ok(caught >= 3);
});

test("three numbers on one row are x, y and g in a log, and may be Unity's x, y and z in a path", () => {
  const grid = Grid.parse("S.G\n...");
  const text = "0 0 0\n1 0 1\n2 0 0";
  const { fault, cells } = checkSearch(grid, text, { kind: "log" });
  assert.deepEqual([fault.kind, cells[1]], ["wrong-g", [1, 0]]);
  assert.deepEqual(checkSearch(grid, text, { kind: "path" }).cells[1], [1, 1]);
});
