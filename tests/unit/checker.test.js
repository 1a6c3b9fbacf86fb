import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { checkSearch, Grid, init } from "../../dist/engine.js";
import { firstWrongStep, printed, search, TIE_BREAKS } from "../support/students.js";
import { world } from "../support/world.js";

await init();

const check = (map, text, options) =>
  checkSearch(Grid.parse(map.text), text, { start: map.start, goal: map.goal, ...options });
const ROOM = { text: "....\n.#..\n....", rows: ["....", ".#..", "...."], start: [0, 0], goal: [3, 2] };

test("correct searches pass, whatever their tie-break and however much they print", () => {
  for (let seed = 0; seed < 150; seed++) {
    const map = world(seed, { width: 18, height: 14, walls: 0.05 + (seed % 5) * 0.06 });
    for (const algorithm of ["astar", "jps"]) {
      for (const tie of Object.keys(TIE_BREAKS)) {
        const log = search(map, { algorithm, tie });
        const rounded = log.map(({ at, g }) => `${at} ${g.toFixed(1)}`).join("\n");
        for (const text of [printed(log), rounded, log.map(({ at }) => at).join("\n")]) {
          assert.equal(check(map, text, { algorithm, kind: "log" }).fault, undefined, `${algorithm} ${tie} ${seed}`);
        }
      }
    }
  }
});

const FAULTS = [
  ["astar", "off-edge", ["off-map"]],
  ["astar", "cut-corner", ["cut-corner"]],
  ["astar", "column-zero", ["missed-node", "stopped-early", "missed-parent", "not-lowest"]],
  ["astar", "never-improves", ["missed-parent", "missed-node"]],
  ["jps", "column-zero", ["missed-node", "stopped-early", "not-open", "missed-parent", "not-lowest", "wrong-parent"]],
  ["jps", "stale-mask", ["missed-node", "stopped-early", "missed-parent", "not-open", "not-lowest"]],
];

for (const [algorithm, fault, kinds] of FAULTS) {
  test(`${algorithm} with the fault "${fault}" is caught at the right step`, () => {
    let caught = 0;
    for (let seed = 0; seed < (fault === "stale-mask" ? 1500 : 200); seed++) {
      const map = world(seed, { width: 16, height: 12 });
      const log = search(map, { algorithm, fault });
      const report = check(map, printed(log), { algorithm, kind: "log" });
      assert.equal(
        report.fault?.step,
        firstWrongStep(map, algorithm, log),
        `seed ${seed}: ${JSON.stringify(report.fault)}`,
      );
      if (!report.fault) continue;
      assert.ok(kinds.includes(report.fault.kind), `seed ${seed}: ${report.fault.kind}`);
      assert.ok((report.fault.origin?.step ?? 0) < report.fault.step);
      caught++;
    }
    assert.ok(caught >= 5, `${caught} caught`);
  });
}

test("a missed parent reports the g that the cell kept, and the g that it should have", () => {
  let caught = 0;
  for (let seed = 0; seed < 200; seed++) {
    const map = world(seed, { width: 16, height: 12 });
    const { fault } = check(map, printed(search(map, { fault: "never-improves" })), { kind: "log" });
    if (fault?.kind !== "missed-parent") continue;
    const shortest = search({ ...map, goal: fault.other }).at(-1).g;
    assert.ok(Math.abs(fault.expected - shortest) < 1e-6, `seed ${seed}`);
    // Two steps are the most that a first parent can cost beyond the best one.
    assert.ok(fault.found > shortest && fault.found <= shortest + 2 * Math.SQRT2, `seed ${seed}`);
    caught++;
  }
  assert.ok(caught >= 5, `${caught} caught`);
});

test("a missed jump point is blamed on the scan that should have found it", () => {
  const rows = ["............", "............", ".#########..", "............", "............"];
  const map = { rows, text: rows.join("\n"), start: [4, 0], goal: [3, 4] };
  const { fault } = check(map, printed(search(map, { algorithm: "jps", fault: "column-zero" })), { algorithm: "jps" });
  assert.deepEqual(
    [fault.kind, fault.step, fault.other, fault.origin],
    ["missed-node", 2, [3, 1], { step: 1, cell: [4, 0] }],
  );
});

test("each fault of a path has its name", () => {
  const paths = {
    none: "0 0\n1 0\n2 0\n3 1\n3 2",
    "off-map": "0 0\n0 -1\n3 2",
    wall: "0 0\n1 0\n1 1\n2 2\n3 2",
    "cut-corner": "0 0\n1 0\n2 1\n3 2",
    gap: "0 0\n3 2",
    "wrong-start": "2 0\n3 1\n3 2",
    "wrong-goal": "0 0\n2 0\n3 1",
    "too-long": "0 0\n3 0\n3 2",
  };
  for (const [kind, text] of Object.entries(paths))
    assert.equal(check(ROOM, text, { kind: "path" }).fault?.kind ?? "none", kind);
});

test("each fault of a log has its name", () => {
  const log = search(ROOM);
  const altered = (index, changes) => printed(log.with(index, { ...log[index], ...changes }));
  const logs = {
    "wrong-g": altered(1, { g: 2 }),
    "wrong-h": altered(1, { h: 9 }),
    "wrong-f": altered(1, { f: 9 }),
    "wrong-parent": altered(1, { parent: [2, 2] }),
    "not-open": altered(1, { at: [3, 0] }),
    "not-lowest": printed([log[0], log[2], log[1]]),
    "stopped-early": printed(log.slice(0, -1)),
    "past-goal": printed([...log, log[1]]),
  };
  for (const [kind, text] of Object.entries(logs)) assert.equal(check(ROOM, text).fault?.kind, kind);
});

test("the ordinary spellings all read alike", () => {
  const cells = [
    [0, 0],
    [2, 0],
    [3, 1],
    [3, 2],
  ];
  const lines = (write) => cells.map(([x, y], index) => write(x, y, index)).join("\r\n");
  const texts = [
    lines((x, y) => `(${x}, ${y})`),
    lines((x, y) => `x=${x} y=${y}`),
    lines((x, y) => `  ${x}\t${y}.0`),
    lines((x, y, index) => `step ${index}: Point(x=${x}, y=${y})`),
    `\ufeffx,y\n${lines((x, y) => `${x},${y}`)}\n`,
    `row;col\n${lines((x, y) => `${y};${x}`)}`,
    `Searching...\n${cells.map(([x, y]) => `(${x},${y})`).join(" -> ")}\nDone in 3 ms`,
    `Exported 2018-09-01\nevent,x,parent_x,y\n${lines((x, y) => `expand,${x},,${y}`)}`,
    JSON.stringify(cells),
    JSON.stringify({ path: cells.map(([x, y]) => ({ x, y })) }, null, 2),
  ];
  for (const text of texts) assert.deepEqual(check(ROOM, text).cells, cells, text);
  for (const bad of ["1 0 NaN 3", "1 0 １"]) assert.throws(() => check(ROOM, `0 0\n${bad}\n2 0`), /line 2/);
  assert.throws(() => check(ROOM, "process.exit()"), /no cells/);
});

test("another reading that explains the text is suggested", () => {
  const log = search(ROOM);
  const moved = (move) =>
    printed(log.map((node) => ({ ...node, at: move(node.at), parent: node.parent && move(node.parent) })));
  const firstHint = (text) => check(ROOM, text).hints[0];
  assert.equal(firstHint(moved(([x, y]) => [y, x])).swapAxes, true);
  assert.equal(firstHint(moved(([x, y]) => [x + 1, y + 1])).fromOne, true);
  assert.equal(firstHint(printed(search(ROOM, { fault: "cut-corner" }))).diagonal, "one-corner");
  assert.deepEqual(firstHint(log.map(({ at, g }) => `${at} ${Math.round(g * 10)}`).join("\n")).costs, [10, 14]);
});

test("an A* that never improves a node is not excused as a search that may do anything", () => {
  const isLax = ({ algorithm, heuristic }) => algorithm === "jps" || (algorithm === "greedy" && heuristic === "zero");
  let caught = 0;
  for (let seed = 0; seed < 200; seed++) {
    const map = world(seed, { width: 16, height: 12 });
    const log = search(map, { fault: "never-improves" });
    const { fault, hints } = check(map, log.map(({ at, g }) => `${at} ${g.toFixed(2)}`).join("\n"));
    caught += Number(Boolean(fault));
    assert.ok(!hints.some(isLax), `${seed} ${fault?.kind}`);
  }
  assert.ok(caught > 20);
});

test("of a JPS log on terrain only the path is judged, and the report says so", () => {
  const grid = Grid.parse("S.9.G\n.....");
  const check = (text, kind) => checkSearch(grid, text, { algorithm: "jps", kind });
  const logOf = (...nodes) =>
    nodes.map(([cell, parent]) => `(${cell})${parent ? ` parent=(${parent})` : ""}`).join("\n");
  const right = check(logOf(["0, 0"], ["1, 0", "0, 0"], ["1, 1", "0, 0"], ["3, 1", "1, 1"], ["4, 0", "3, 1"]));
  assert.deepEqual([right.ok, right.kind, right.notes.map(({ code }) => code)], [true, "path", ["path-only"]]);
  assert.equal(check(logOf(["0, 0"], ["1, 1", "0, 0"], ["4, 0", "0, 0"])).fault.kind, "too-long");
  assert.equal(check("0 0\n1 1\n3 1\n4 0").ok, true);
  assert.throws(() => check("0 0\n1 0\n1 1\n4 0", "log"), { detail: { code: "needs-path" } });
  assert.throws(() => check("0 0 0 4 4\n1 0 1 3 4\n4 0 5 0 5"), { detail: { code: "needs-path" } });
});

test("the entries of a heap are told from cells with their parents", () => {
  for (let seed = 0; seed < 40; seed++) {
    const map = world(seed, { width: 9, height: 7, walls: 0.1 });
    const log = search(map);
    const pair = (cell) => `(${cell.join(", ")})`;
    for (const line of [
      ({ at, g, f }) => `(${f}, ${g}, ${pair(at)})`,
      ({ at }, index) => `pop (${index}, ${index}, ${pair(at)})`,
      ({ at, parent }) => `${at.join(" ")} ${parent ? pair(parent) : "None"}`,
      ({ at, parent }) => `(${at.join(", ")}, ${pair(parent ?? at)})`,
    ]) {
      const text = log.map(line).join("\n");
      const { fault, skippedLines } = check(map, text, { kind: "log" });
      assert.deepEqual([fault, skippedLines], [undefined, []], text);
    }
  }
});

test("an empty path in an object says that there is no path", () => {
  const pretty = JSON.stringify({ path: [], found: false }, null, 2);
  for (const text of ['{"path":[]}', '{"found":false,"path":null}', "{'path': None, 'cost': -1}", pretty]) {
    const faultOn = (map) => checkSearch(Grid.parse(map), text, { kind: "path" }).fault?.kind;
    assert.deepEqual([faultOn("S#G\n.#."), faultOn("S.G")], [undefined, "missed-path"], text);
  }
});

test("sums and decimal commas are read, and a list that was cut short is refused", () => {
  const log = search(ROOM);
  const fixed = (value) => value.toFixed(2);
  for (const line of [
    ({ at, g, h, f }) => `Visiting (${at.join(", ")}): f = ${fixed(g)} + ${fixed(h)} = ${fixed(f)}`,
    ({ at, g, h, f }) => [...at, ...[g, h, f].map(fixed)].join(";").replaceAll(".", ","),
    ({ at, g, h, f }) => [...at, ...[g, h, f].map(fixed)].join(" ").replaceAll(".", ","),
  ]) {
    assert.equal(check(ROOM, log.map(line).join("\n")).fault, undefined, line(log[1]));
    assert.equal(
      check(
        ROOM,
        log
          .with(1, { ...log[1], f: 99 })
          .map(line)
          .join("\n"),
      ).fault.kind,
      "wrong-f",
    );
  }
  const corridor = { text: ".".repeat(120), start: [0, 0], goal: [119, 0] };
  const path = Array.from({ length: 120 }, (_, x) => ({ x, y: 0 }));
  assert.throws(() => check(corridor, inspect(path)), /stands for cells that were left out/);
  assert.ok(check(corridor, inspect(path, { maxArrayLength: null })).ok);
});
