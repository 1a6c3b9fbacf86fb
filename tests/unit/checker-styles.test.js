import assert from "node:assert/strict";
import { test } from "node:test";
import { checkSearch, Grid, init } from "../../dist/engine.js";
import { search } from "../support/students.js";
import { world } from "../support/world.js";

await init();

const pair = ([x, y]) => `(${x}, ${y})`;
const list = (cells) => `[${cells.map(pair).join(", ")}]`;
const cellsOf = (log) => log.map(({ at }) => at);
const asSet = (log) => `{${cellsOf(log).map(pair).sort().reverse().join(", ")}}`;
const eachStep = (line) => (log) => log.map(line).join("\n");

const LOGS = [
  eachStep(({ at, g, h }) => [...at, g, h, g + h].join(" ")),
  eachStep(({ at }) => at.join(" ")),
  eachStep(({ at }) => pair(at)),
  eachStep(({ at, g, h }) => `Expanding ${pair(at)} g=${g.toFixed(2)} h=${h.toFixed(2)}`),
  eachStep(({ at, g, h }, step) => `Step ${step + 1}: visiting ${pair(at)}, f = ${(g + h).toFixed(2)}`),
  eachStep(({ at }, step) => `Current node: ${pair(at)}\nOpen list size: ${step + 2}`),
  eachStep(({ at }, step, log) => `Current: ${pair(at)}\nOpen: ${list(cellsOf(log.slice(step + 1, step + 5)))}`),
  eachStep(({ at }, step, log) => `Popped ${pair(at)}\nClosed: ${list(cellsOf(log.slice(0, step + 1)))}`),
  eachStep(({ at: [x, y], g }) => `2026-03-01 10:11:12,345 - INFO - pop x=${x} y=${y} g=${g.toFixed(2)}`),
  eachStep(({ at: [x, y], g, h }) => JSON.stringify({ x, y, g, h })),
  (log) => `x,y,g\n${eachStep(({ at, g }) => `${at},${g.toFixed(2)}`)(log)}`,
  (log) => `Expanded: ${list(cellsOf(log))}`,
  (log) => `Visit order: ${cellsOf(log).map(pair).join(" ")}`,
  (log) => `Nodes expanded: ${log.length}\nExpansion order:\n${list(cellsOf(log))}`,
];

/** These tell nothing of the order of the search. */
const NO_LOGS = [
  () => "",
  (log) => `Visited: ${asSet(log)}`,
  (log) => `Expanded nodes: ${asSet(log)}`,
  (log) => `Expanded ${log.length} nodes in 0.003 s`,
];

const PATHS = [
  (path) => `Path: ${list(path)}\nTotal cost: 12.49\nTime: 0.01 s`,
  (path) => `Path found! Length ${path.length}\n${list(path)}`,
  (path) => `Shortest path: ${path.map(pair).join(" -> ")}`,
  (path) => `Path:\n${path.map(pair).join("\n")}`,
  (path) => `Path:\n${path.map((cell) => cell.join(" ")).join("\n")}`,
  (path) => `Path:\n${path.map((cell, step) => `Step ${step}: ${pair(cell)}`).join("\n")}`,
  (path) => `The goal is found\nThe path is -> ${path.map(pair).join(" -> ")}`,
  (path) => `path: ${JSON.stringify(path, null, 2)}`,
  (path) => `path: ${JSON.stringify(path.map(([x, y]) => ({ x, y })))}`,
  (path) => `Path from ${pair(path[0])} to ${pair(path.at(-1))}: ${list(path)}`,
  (path) => `Path from ${pair(path[0])} to ${pair(path.at(-1))}:\n${list(path)}`,
  (path) => `--- Final path ---\n${path.map(pair).join("\n")}`,
  (path) => `PATH\n====\n${path.map(pair).join("\n")}`,
  (path) => `Done\nWe found a path of ${path.length} cells:\n${path.map(pair).join("\n")}`,
  (path) =>
    `Path:\n${path
      .slice(1)
      .map((cell, step) => `${pair(path[step])} -> ${pair(cell)}`)
      .join("\n")}`,
  (path) => `Path length: ${path.length}, path: ${list(path)}`,
];

function* searches() {
  for (let seed = 0; seed < 8; seed++) {
    const map = world(seed, { width: 14, height: 12 });
    const log = search(map, { algorithm: "astar" });
    const path = [];
    const entryAt = (cell) => log.findLast(({ at }) => `${at}` === `${cell}`);
    for (let entry = entryAt(map.goal); entry; entry = entryAt(entry.parent)) path.unshift(entry.at);
    const grid = Grid.parse(map.text);
    const check = (text) => checkSearch(grid, text, { start: map.start, goal: map.goal });
    if (path.length > 4) yield { log, path, check };
  }
}

test("in every style of log and of path, a right path passes and a wrong path has its own fault", () => {
  assert.ok([...searches()].length > 4);
  for (const { log, path, check } of searches()) {
    const cases = [
      [path, undefined],
      [[...path.slice(0, 2), ...path], "too-long"],
      [path.with(2, [30, 50]), "off-map"],
      [path.slice(1), undefined],
      [path.slice(0, -1), "wrong-goal"],
    ];
    for (const printLog of [...LOGS, ...NO_LOGS])
      for (const printPath of PATHS)
        for (const [cells, fault] of cases) {
          const text = `${printLog(log)}\n${printPath(cells)}\n`;
          assert.equal(check(text).fault?.kind, fault, text);
        }
  }
});

test("in every style, a right path does not hide a wrong log", () => {
  for (const { log, path, check } of searches())
    for (const printLog of LOGS)
      for (const printPath of PATHS) {
        const text = `${printLog(log.with(2, { ...log[2], at: [30, 50] }))}\n${printPath(path)}\n`;
        const { kind, fault } = check(text);
        assert.deepEqual([kind, fault?.kind], ["log", "off-map"], text);
      }
});
