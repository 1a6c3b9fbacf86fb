// A hint must be strong evidence: rare for a program with a bug, and right for one with other conventions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkSearch, Grid, init } from "../../dist/engine.js";
import { librarySearch } from "../support/library.js";
import { printed, search } from "../support/students.js";
import { world } from "../support/world.js";

await init();

const mapOf = (seed) => world(seed, { width: 6 + (seed % 12), height: 5 + (seed % 9), walls: 0.1 + (seed % 4) * 0.06 });
const STYLES = [
  printed,
  (log) => log.map(({ at, g }) => `${at} ${g.toFixed(2)}`).join("\n"),
  (log) => log.map(({ at }) => at).join("\n"),
];

function check(map, text, options) {
  const grid = Grid.parse(map.text);
  const report = checkSearch(grid, text, { start: map.start, goal: map.goal, kind: "log", ...options });
  grid.free();
  return report;
}

const BUGS = {
  astar: ["off-edge", "column-zero", "never-improves", "floored-g", "no-north", "gives-up"],
  jps: ["column-zero", "stale-mask", "one-sided", "never-improves", "gives-up"],
};

test("under 2% of the logs of programs with a bug get a hint", (t) => {
  let hinted = 0;
  let faulty = 0;
  for (let seed = 0; seed < 240; seed++)
    for (const [algorithm, faults] of Object.entries(BUGS))
      for (const fault of faults) {
        const map = mapOf(seed);
        // Without its h, a floored g is no bug, but the convention that a diagonal costs one step.
        const style = fault === "floored-g" ? printed : STYLES[Math.floor(seed / 4) % 3];
        const report = check(map, style(search(map, { algorithm, fault })), { algorithm });
        faulty += Number(!report.ok);
        hinted += Number(report.hints.length > 0);
      }
  t.diagnostic(`${hinted} of ${faulty} got a hint`);
  assert.ok(faulty >= 500 && hinted < 0.02 * faulty, `${hinted} of ${faulty}`);
});

const renumbered = (move) => (map) =>
  search(map).map((node) => ({ ...node, at: move(node.at, map), parent: node.parent && move(node.parent, map) }));
const ofLibrary = (algorithm, rule, heuristic) => (map) =>
  librarySearch(map, algorithm, rule, heuristic).log.map(([x, y, g]) => ({ at: [x, y], g }));

const CONVENTIONS = [
  [{ swapAxes: true }, renumbered(([x, y]) => [y, x])],
  [{ fromOne: true }, renumbered(([x, y]) => [x + 1, y + 1])],
  [{ yUp: true }, renumbered(([x, y], { rows }) => [x, rows.length - 1 - y])],
  [{ algorithm: "jps" }, (map) => search(map, { algorithm: "jps" })],
  [{ diagonal: "always" }, ofLibrary("astar", "always", "octile")],
  [{ diagonal: "one-corner" }, ofLibrary("astar", "one-corner", "octile")],
  [{ diagonal: "never" }, ofLibrary("astar", "never", "manhattan")],
  [{ heuristic: "manhattan" }, ofLibrary("astar", "no-corner-cutting", "manhattan")],
  [{ heuristic: "euclidean" }, ofLibrary("astar", "no-corner-cutting", "euclidean")],
];

test("over 90% of the logs that only use another convention get the right hint", (t) => {
  let missed = 0;
  let faulty = 0;
  for (let seed = 0; seed < 90; seed++)
    for (const [convention, logOf] of CONVENTIONS) {
      const map = mapOf(seed);
      const log = logOf(map);
      const report = check(map, STYLES[Math.max(Math.floor(seed / 4) % 3, Number(log[0].h === undefined))](log));
      const [[name, value]] = Object.entries(convention);
      faulty += Number(!report.ok);
      missed += Number(!report.ok && !report.hints.some((hint) => hint[name] === value));
    }
  t.diagnostic(`${faulty - missed} of ${faulty} got the right hint`);
  assert.ok(faulty >= 500 && missed < 0.1 * faulty, `${missed} of ${faulty}`);
});
