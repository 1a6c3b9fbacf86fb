import assert from "node:assert/strict";
import { test } from "node:test";
import { checkSearch, Grid, init } from "../../dist/engine.js";
import { printed, search } from "../support/students.js";
import { world } from "../support/world.js";

await init();

const MAP = ".S\n..\n..\n#.\nG.";
const LOG = "1 0 0\n0 1 1.41\n0 2 2.41\n1 1 1\n1 2 2\n1 3 3\n0 0 1\n1 4 4\n0 4 5";
const SHORTEST = "(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (0, 4)";
const LONGER = "(1, 0), (0, 1), (1, 2), (1, 3), (1, 4), (0, 4)";
const check = (text, options, map = MAP) => checkSearch(Grid.parse(map), text, options);
const oneEach = (path) => path.replaceAll("), ", ")\n");

test("a right log does not hide a wrong answer after it", () => {
  const answers = [
    [`Path: [${LONGER}]`, "too-long"],
    [`[${LONGER}]`, "too-long"],
    [`Done.\r\nPath:\r\n${oneEach(LONGER)}`, "too-long"],
    ["Path: (1, 0) (1, 1) (1, 2) (1, 3) (0, 4)", "cut-corner"],
    ["Path: (1, 0) (1, 1) (1, 2)", "wrong-goal"],
    [`We found a path of six cells.\n${oneEach("(1, 0), (1, 1), (7, 9), (0, 4)")}`, "off-map"],
    ["Path: SW SE S S W", "too-long"],
    ["No path", "missed-path"],
    ["Failed to find the destination", "missed-path"],
    ["Path: []", "missed-path"],
    ["[]", "missed-path"],
    ["Goal is unreachable", "missed-path"],
    ["Path:\n[]", "missed-path"],
    ["--- Solution ---\nNone", "missed-path"],
    ["Path: [(0, 4)]", "wrong-start"],
    ["Path:\n0 4", "wrong-start"],
    ["Path: [(1, 0)]", "wrong-goal"],
    ["Path: [(1, 0), (1, 1)]", "wrong-goal"],
  ];
  for (const [answer, kind] of answers) {
    const { fault, notes, hints } = check(`${LOG}\n${answer}`);
    assert.deepEqual([fault?.kind, notes.at(-1)?.code, hints], [kind, "after-right-log", []], answer);
    assert.ok(fault.line > 9, answer);
  }
});

test("what is no wrong answer leaves a right log right", () => {
  const endings = [
    `Path: [${SHORTEST}]`,
    "Path: (0, 1) (1, 1) (2, 1) (3, 1) (4, 1) (4, 0)",
    "Path from (1, 0) to (0, 4) costs 5",
    "Closed: [(1, 0), (0, 1), (0, 2), (1, 1), (1, 2), (1, 3), (0, 0), (1, 4), (0, 4)]",
    "[(1, 0), (0, 1), (0, 2), (1, 1), (1, 2), (1, 3), (0, 0), (1, 4), (0, 4)]",
    "Unreachable cells: 0",
    "None",
    "Open list:\n[]",
    "Path: (1, 0) -> (0, 4)",
    "Path found!\nStart: (1, 0)\nGoal: (0, 4)",
    "oS\noo\noo\n#o\nGo",
  ];
  for (const ending of endings) {
    const { ok, kind } = check(`${LOG}\n${ending}`);
    assert.deepEqual([ok, kind], [true, "log"], ending);
  }
  assert.deepEqual(check(`${LOG}\nPath: [${SHORTEST}]\nBye`).skippedLines, [[11, 11]]);
});

test("a path after a list of bare cells shows that the list is a log", () => {
  const logs = [
    [".#.\nS#G\n...", "0 1\n0 0\n0 2\n1 2\n2 2\n2 1", "(0, 1) (0, 2) (1, 2) (2, 2) (2, 1)"],
    ["...\nS.G\n.#.", "0 1\n1 1\n2 1", "(0, 1) (1, 1) (2, 1)"],
  ];
  for (const [map, log, path] of logs) {
    assert.equal(check(`${log}\nPath: ${path}`, {}, map).ok, true, map);
    assert.equal(check(`${log}\nPath: (0, 1) (0, 0) (1, 0) (1, 1) (1, 2) (2, 1)`, {}, map).ok, false, map);
  }
});

test("the word path in a title, or in a line about the cost, makes no path of a log", () => {
  const [log, path] = ["(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)", "Path: [(0, 0), (0, 1), (1, 2), (2, 2)]"];
  for (const text of [`Shortest path search\n=====\n${oneEach(log)}\n${path}`, `${path}\nPath cost: 3.41\n[${log}]`])
    assert.equal(check(text, {}, "S#.\n...\n..G").ok, true, text);
});

test("a right log does not hide a wrong answer of no path before it, or in the same JSON", () => {
  const expanded = LOG.split("\n").map((line) => line.split(" ", 2).map(Number));
  const texts = [
    ...[[], null, [[0, 4]]].flatMap((path) => [0, 2].map((indent) => JSON.stringify({ expanded, path }, null, indent))),
    ...["No path", "Path: []", "Path: None"].map((answer) => `${answer}\nExpanded: ${JSON.stringify(expanded)}`),
  ];
  for (const text of texts) assert.equal(check(text).notes.at(-1)?.code, "after-right-log", text);
  assert.equal(check(`This prints a log, or else that there is no path\n${LOG}`).ok, true);
});

test("a note says whether the path beside a log was checked", () => {
  const notesOf = (text) => check(text).notes.map(({ code }) => code);
  assert.deepEqual([notesOf(LOG), notesOf(`${LOG}\nPath: [${SHORTEST}]`)], [[], ["right-path"]]);
});

test("the kind says which part of a log and its path is checked", () => {
  assert.equal(check(`${LOG}\nPath: [${LONGER}]`, { kind: "log" }).ok, true);
  assert.equal(check(`${LOG}\nPath: [${LONGER}]`, { kind: "path" }).fault.kind, "too-long");
  assert.equal(check(`${LOG}\nPath: [${SHORTEST}]`, { kind: "path" }).ok, true);
});

test("seeded searches pass with the path of their parents, and fail if that path skips its end", () => {
  let paths = 0;
  for (let seed = 0; seed < 100; seed++) {
    const map = world(seed, { width: 14, height: 12 });
    const log = search(map, { algorithm: seed % 2 ? "astar" : "jps" });
    const options = { start: map.start, goal: map.goal, algorithm: seed % 2 ? "astar" : "jps" };
    const path = [];
    const entryAt = (cell) => log.findLast(({ at }) => `${at}` === `${cell}`);
    for (let entry = entryAt(map.goal); entry; entry = entryAt(entry.parent)) path.unshift(entry.at);
    const withPath = (cells) => check(`${printed(log)}\nPath: ${JSON.stringify(cells)}`, options, map.text);
    assert.equal(withPath(path).fault, undefined, `seed ${seed}`);
    if (path.length < 4) continue;
    assert.equal(withPath(path.slice(0, -1)).fault?.kind, "wrong-goal", `seed ${seed}`);
    paths++;
  }
  assert.ok(paths > 30);
});

test("a drawn path is read on the smallest maps too", () => {
  const drawings = ["SG", "G\nS", "S.\n.G", "S***G", "G\n*\n*\nS", "S#\n*G", "S*\n#*\nG*"];
  for (const drawing of drawings) assert.equal(check(drawing, {}, drawing.replaceAll("*", ".")).ok, true, drawing);
  assert.equal(check("S*\n.G", {}, "S.\n.G").fault.kind, "too-long");
  assert.equal(check("SG\nNo path", {}, "SG").fault.kind, "missed-path");
  assert.throws(() => check("S#\n#G", {}, "S#\n#G"), /no cells/);
});

test("a log with only g may have decimal commas", () => {
  assert.equal(check(LOG.replaceAll(".", ",")).ok, true);
});

test("numbers in the brackets of a label are no cell", () => {
  for (const label of ["(3 steps, cost 3.41)", "(4 cells, 3.41)", "(length=4, cost=3)"])
    assert.equal(check(`Path ${label}: (0,0)->(0,1)->(1,2)->(2,2)`, {}, "S#.\n...\n..G").ok, true, label);
});

test("a table of cells is no drawing, even if it has the size of the map", () => {
  const rows = ["│ (index) │ x │ y │", "├─────────┼───┼───┤", "│ 0       │ 1 │ 1 │", "│ 1       │ 0 │ 1 │"];
  assert.equal(check(rows.join("\n"), {}, ".......\nGS.....").ok, true);
});

test("a class whose name is one letter is no label", () => {
  for (const name of "NPC") {
    const cells = [0, 1, 2].map((x) => `${name} { x: ${x}, y: 0 }`);
    for (const text of [`[ ${cells.join(", ")} ]`, cells.join("\n")])
      assert.equal(check(text, {}, "S.G").ok, true, text);
  }
});

test("a right log does not hide a wrong path before it, or in the same JSON", () => {
  const cells = (path) => JSON.parse(`[${path.replaceAll("(", "[").replaceAll(")", "]")}]`);
  const entry = ([x, y, g]) => ({ x, y, g, h: 0 });
  const expanded = LOG.split("\n").map((line) => entry(line.split(" ").map(Number)));
  const order = expanded.toSorted((a, b) => a.g - b.g);
  const forms = [
    (path) => JSON.stringify({ expanded: order, path: cells(path) }),
    (path) => JSON.stringify({ path: cells(path), expanded: order }, null, 2),
    (path) => `Path: ${path}\n${order.map(({ x, y, g }) => `${x} ${y} ${g}`).join("\n")}`,
  ];
  for (const form of forms) {
    const [right, wrong] = [SHORTEST, LONGER].map((path) => check(form(path), { algorithm: "dijkstra" }));
    assert.deepEqual([right.fault, right.kind, wrong.fault?.kind], [undefined, "log", "too-long"], form(LONGER));
  }
});

test("the labels r and c, or i and j, are a row and a column only as a pair", () => {
  const forms = [
    (x, y) => `r=${y} c=${x}`,
    (x, y) => `pop Node(i=${y}, j=${x})`,
    (x, y) => `{"c": ${x}, "r": ${y}}`,
    (x, y) => `x=${x} y=${y} c=7`,
  ];
  for (const form of forms) {
    const text = [0, 1, 2].map((x) => form(x, 1)).join("\n");
    assert.equal(check(text, {}, "###\nS.G").ok, true, text);
  }
  assert.equal(check("R,C\n1,0\n1,1\n1,2", {}, "###\nS.G").ok, true);
});

test("of two lists, each is checked as what its label calls it", () => {
  const [log, badLog] = ["[[0,0],[0,1],[1,1],[1,2],[2,2]]", "[[0,0],[2,0],[0,1],[1,2],[2,2]]"];
  const [path, badPath] = ["[[0,0],[0,1],[1,2],[2,2]]", "[[0,0],[1,1],[2,2]]"];
  const forms = [
    (name, cells, path) => `${name}: ${cells}\nShortest path: ${path}`,
    (name, cells, path) => `Route:\n${path}\n${name} nodes:\n${cells}`,
    (name, cells, path) => `${name}: ${cells} Path: ${path}`,
    (name, cells, path) => `{"path": ${path}, "${name}": ${cells}}`,
    (name, cells, path) => `{"start": [0, 0], "${name}": ${cells}, "path": ${path}, "cost": 3.41}`,
  ];
  for (const form of forms) {
    const faultOf = (lists, kind) => check(form(...lists), { kind }, "S#.\n...\n..G").fault?.kind;
    const faults = [
      faultOf(["Expanded", log, path]),
      faultOf(["Expanded", badLog, path]),
      faultOf(["Expanded", log, badPath]),
      faultOf(["Expanded", badLog, path], "path"),
      faultOf(["Visited", badLog, path]),
      faultOf(["Visited", log, badPath]),
      faultOf(["Visited", badLog, path], "log"),
    ];
    const expected = [undefined, "not-open", "cut-corner", undefined, undefined, "cut-corner", "not-open"];
    assert.deepEqual(faults, expected, form("NAME", "LOG", "PATH"));
  }
  assert.throws(() => check(`(${path}, ${log})`, {}, "S#.\n...\n..G"), /give kind/);
});

test("the numbers of a table's rows are no cells", () => {
  const tables = [
    ",x,y\n0,0,0\n1,1,0\n2,2,0",
    ",x,y,g\n0,0,0,0\n1,1,0,1\n2,2,0,2",
    "   x  y\n0  0  0\n1  1  0\n2  2  0",
    "┌───┐\n│ (index) │ 0 │ 1 │\n├───┤\n│ 0 │ 0 │ 0 │\n│ 1 │ 1 │ 0 │\n│ 2 │ 2 │ 0 │\n└───┘",
  ];
  for (const table of tables) {
    const { ok, cells } = check(table, {}, "S.G");
    assert.deepEqual([ok, cells.join(" ")], [true, "0,0 1,0 2,0"], table);
  }
});

test("a diagonal step is one step, however its name is spelt", () => {
  const verdict = (map, text, options) => checkSearch(Grid.parse(map), text, options).fault?.kind;
  for (const name of ["South-East", "South East", "down-right", "Southeast", "SOUTH_EAST"]) {
    const steps = ["South", name, "East"];
    for (const text of [JSON.stringify(steps), ...[", ", " -> ", "\n"].map((gap) => `Path: ${steps.join(gap)}`)])
      assert.equal(verdict("S#.\n...\n..G", text), undefined, text);
    assert.equal(verdict("S#\n.G", `Path: ['${name}']`), "cut-corner", name);
  }
  assert.equal(verdict("S#.\n...\n..G", "down down-right right"), undefined);
  assert.equal(verdict("S#\n.G", "Path: South-East"), "cut-corner");
  for (const text of ["Path: South East\n", "Down-Right\n", "Down Right\nDone\n", "Down-Right\nCost: 2\n"])
    assert.equal(verdict("S#\n.G", text, { diagonal: "never" }), undefined, text);
  for (const text of ["Path: South East\nCost: 2\nDone\n", "South East"])
    assert.equal(verdict("S#\n.G", text), undefined, text);
  assert.equal(verdict("S##\n..G", "down-right-right"), undefined);
});

test("a hint names the endpoints if the map has them transposed", () => {
  const [hint] = checkSearch(Grid.parse("G#.S\n.###\n.###\n.###"), "Path: (3, 0) (2, 0) (1, 0) (0, 0)").hints;
  assert.deepEqual([hint.swapAxes, hint.start, hint.goal], [true, [0, 3], [0, 0]]);
});
