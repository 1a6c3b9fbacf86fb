// What the page says of a search, against an independent stepReport of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLES } from "../../www/app/samples.ts";
import { en as words } from "../../www/app/text/en.ts";
import { verdictOf } from "../../www/app/verdict.ts";
import { ALGORITHMS } from "../../www/engine/schema.ts";
import { programOf } from "../../www/parts/aids/pseudocode.ts";
import { en as partWords } from "../../www/parts/words/en.ts";
import { parseMap } from "../../www/scene/scene.ts";
import { en } from "../../www/text/en.ts";
import { sayCell, sayCounts, sayDifferences, sayStatus, sayTake } from "../../www/text/sentences.ts";
import { Narrator } from "../support/narrator.js";
import { finished, release, sceneFrom } from "../support/scenes.js";
import { TerrainNarrator } from "../support/terrain-narrator.js";
import { isClose, shortestCost, world } from "../support/world.js";

const TIE_BREAKS = ["newest", "oldest", "high-g", "low-g"];
const plain = (sentence) => sentence.replaceAll("\u00a0", " ");
const named = (sentence) => [...sentence.matchAll(/\((\d+), (\d+)\)/g)].map(([, x, y]) => `${x},${y}`);
const said = (figure, cell) =>
  plain(sayCell(en, figure.scene, figure.player.activePane, cell, figure.player.activePane.inspect(cell)));
const scene = (map, ...panes) => ({ ...parseMap(map), panes });

function checkForcing(sentence, { forced, border = [] }) {
  const [, turns = ""] = /the terrain changes, so a cheapest path may turn to ([^.]*)/.exec(sentence) ?? [];
  assert.deepEqual(named(turns).sort(), border.map(String).sort());
  const [, walls = "", neighbours = ""] = /walls? at (.*) makes? (.*) forced neighbour/.exec(sentence) ?? [];
  assert.deepEqual(new Set(named(walls)), new Set(forced.map(({ wall }) => `${wall}`)));
  assert.deepEqual(named(neighbours).sort(), forced.map(({ neighbour }) => `${neighbour}`).sort());
}

function checkCell(story, cell, sentence) {
  const node = story.nodes.get(`${cell}`);
  const find = story.finds.get(`${cell}`);
  const isGoal = `${cell}` === `${story.goal}`;
  if (story.rows[cell[1]][cell[0]] === "#") return assert.match(sentence, /^A wall/);
  assert.equal(sentence.includes("Not a node"), !node);
  if (node?.forced && !isGoal) {
    const reach = !node.sideFind
      ? "A jump point: the "
      : node.forced.length || node.border?.length
        ? `reaches (${node.sideFind.join(", ")})`
        : "reaches the goal";
    assert.ok(sentence.includes(reach));
    checkForcing(sentence, node);
  } else if (node) assert.deepEqual(named(sentence), node.parent ? [`${node.parent}`] : []);
  else if (story.algorithm === "jps-plus") assert.match(sentence, /no jump has found anything/);
  else if (find) {
    assert.match(sentence, isGoal ? /a side scan has found it/ : /a side scan stopped here/);
    assert.ok(sentence.endsWith(`That makes (${find.from.join(", ")}) a jump point.`));
    checkForcing(sentence, find);
  } else if (/gave up here/.test(sentence)) assert.ok(story.beaten.has(`${cell}`));
  else assert.match(sentence, story.entered.has(`${cell}`) ? /found no reason to turn/ : /has not reached it/);
}

function checkTake(story, taken, sentence) {
  const node = story.nodes.get(`${taken}`);
  const others = story.open.filter((other) => other !== node);
  const tied = others.filter((other) => isClose(story.key(other), story.key(node)));
  assert.equal(named(sentence)[0], `${taken}`);
  if (story.isQueue)
    return assert.ok(/waited longest/.test(sentence) && others.every(({ added }) => added > node.added));
  if (story.algorithm === "dfs")
    return assert.ok(/top of the stack/.test(sentence) && others.every(({ step = 0 }) => step <= node.step));
  if (others.length === 0) return assert.match(sentence, /the only open node/);
  assert.ok(others.every((other) => story.key(other) > story.key(node) - 1e-6));
  assert.ok(sentence.includes(` ${Number(story.key(node).toFixed(2))}`));
  // Sums of square roots that are equal on paper need not be equal once rounded.
  if (story.algorithm === "theta") return;
  if (tied.length === 0) return assert.match(sentence, /was the lowest/);
  const sign = { "high-g": 1, "low-g": -1 }[story.tieBreak] ?? 0;
  const level = tied.filter(({ g }) => sign === 0 || isClose(g, node.g));
  assert.ok(tied.every(({ g }) => sign * (node.g - g) > -1e-6));
  assert.ok(level.every(({ added }) => added < node.added === (story.tieBreak === "newest")));
  assert.equal(/highest G|lowest G/.exec(sentence)?.[0], { 1: "highest G", "-1": "lowest G" }[sign]);
  assert.equal(
    /added (first|last)/.exec(sentence)?.[1],
    level.length === 0 ? undefined : story.tieBreak === "newest" ? "last" : "first",
  );
}

// A search from both ends has a test of its own below, and a flow field has one in walks.test.js.
const ON_PLAIN_FLOOR = ALGORITHMS.filter((name) => name !== "bidirectional" && name !== "flow-field");
for (const [algorithm, hasTerrain] of [...ON_PLAIN_FLOOR.map((name) => [name, false]), ["jps", true]]) {
  test(`${algorithm}${hasTerrain ? " on terrain" : ""}: every reason, of every cell, at every step, under every rule`, async () => {
    for (let seed = 0; seed < 24; seed++) {
      const terrain = hasTerrain ? [0.1, 0.15, 0.2, 0.4, 0.8][seed % 5] : 0;
      const map = world(seed, { width: 10, height: 8, walls: [0.08, 0.2, 0.3][seed % 3], terrain });
      const spec = {
        algorithm,
        diagonal: ["no-corner-cutting", "one-corner", "always", "never"][seed % 4],
        weightH: seed < 16 ? 1 : 3,
        tieBreak: TIE_BREAKS[Math.floor(seed / 4) % 4],
      };
      const figure = await finished(sceneFrom(map, { panes: [spec] }));
      const { player } = figure;
      const pane = player.activePane;
      const story = new (hasTerrain ? TerrainNarrator : Narrator)(map, spec);
      const skip = partWords.code[programOf(pane).inner.at(-2)];
      for (let step = 1; step <= player.length; step++) {
        await player.seek(step);
        const { at, probes } = pane.stepReport;
        checkTake(story, at, plain(sayTake(en, pane)));
        const offers = probes.filter((probe) => probe.effect);
        const choiceFor = (cell) => offers.find(({ to }) => `${to}` === `${cell}`);
        const ways = story.expand(at, algorithm === "theta" ? choiceFor : undefined);
        assert.deepEqual(
          offers.map(({ to, effect }) => ({ to, effect })),
          ways,
          `seed ${seed}, step ${step}`,
        );
        if (offers.some(({ effect, g, known }) => /closed|seen/.test(effect) && g < known))
          assert.doesNotMatch(skip, /or cheaper/);
        if (offers.some(({ effect }) => effect === "reopened")) assert.doesNotMatch(skip, /closed/);
        for (const cell of map.rows.flatMap((row, y) => [...row].map((_, x) => [x, y]))) {
          const sentence = said(figure, cell);
          assert.doesNotThrow(
            () => checkCell(story, cell, sentence),
            `seed ${seed}, step ${step}, ${cell}: ${sentence}`,
          );
        }
      }
      release(figure);
    }
  });
}

test("a search from both ends says truly why it goes on after they meet, and why it stops", async () => {
  let cheaperMeetings = 0;
  for (let seed = 0; seed < 60; seed++) {
    const map = world(seed, { terrain: seed % 2 ? 0.4 : 0 });
    const { player } = await finished(sceneFrom(map, { panes: [{ algorithm: "bidirectional" }] }));
    const pane = player.activePane;
    const cells = map.rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
    for (let step = 1; step <= player.length; step++) {
      await player.seek(step);
      const pairs = cells
        .map((cell) => pane.inspect(cell))
        .map(({ node, otherNode }) => [node, otherNode].filter(Boolean));
      const best = Math.min(...pairs.filter((pair) => pair.length === 2).map(([a, b]) => a.g + b.g));
      const canBeat = (side) =>
        pairs.flat().some(({ fromGoal, state, f }) => fromGoal === side && state === "open" && f < best - 1e-6);
      const sentence = sayStatus(en, pane, false);
      assert.equal(/may come/.test(sentence), best < Infinity && canBeat(true) && canBeat(false), sentence);
      assert.equal(
        /so the search stops/.test(sentence),
        best < Infinity && !(canBeat(true) && canBeat(false)),
        sentence,
      );
      if (best < Infinity && !isClose(best, shortestCost(map))) cheaperMeetings++;
    }
  }
  assert.ok(cheaperMeetings > 0);
});

test("in the Courtyard, the cell that a side scan found says so", async () => {
  const figure = await finished(scene(SAMPLES.courtyard, { algorithm: "jps" }));
  await figure.player.seek(1);
  assert.equal(
    said(figure, [5, 8]),
    "Not a node: a side scan stopped here, where the wall at (6, 9) makes (6, 8) and (6, 7) forced neighbours. That makes (5, 15) a jump point.",
  );
  await figure.player.seek(0, 3);
  assert.match(said(figure, [4, 16]), /the scan stands here/);
});

test("four-way pseudocode has no diagonals", async () => {
  const { activePane } = (await finished(scene("S.G", { algorithm: "jps", diagonal: "never" }))).player;
  assert.doesNotMatch(`${programOf(activePane).inner.map((line) => partWords.code[line])}`, /diagonal/);
});

test("each faster scan shows its saving", async () => {
  const { player } = await finished(
    scene(SAMPLES.courtyard, ...["jps", "jps-block", "jps-plus"].map((algorithm) => ({ algorithm }))),
  );
  const [cells, blocks, lookups] = player.panes.map((pane) => Number(/([\d]+) touched/.exec(sayCounts(en, pane))[1]));
  assert.ok(cells > blocks && blocks > lookups);
  assert.equal(cells, player.panes[0].stats.expanded + player.panes[0].stats.scanned);
});

test("headings name what differs between any two panes", () => {
  const headings = (...panes) => panes.map((pane) => sayDifferences(en, pane, panes));
  assert.deepEqual(headings({ algorithm: "astar", weightH: 1 }, { algorithm: "jps" }), ["", ""]);
  assert.deepEqual(headings({ algorithm: "astar", weightH: 2 }, { algorithm: "jps" }), ["2 × H", "Standard"]);
});

test("the verdict holds whoever wins", async () => {
  const verdict = async (map, ...panes) => {
    const { headline, counts } = verdictOf(words, (await finished(scene(map, ...panes))).player.panes);
    return `${headline} ${counts}`;
  };
  const both = [{ algorithm: "astar" }, { algorithm: "jps" }];
  assert.equal(
    await verdict(SAMPLES.courtyard, ...both),
    "To find a shortest path, A* expands 209 cells and Jump Point Search only 18. ",
  );
  assert.match(
    await verdict(SAMPLES.blank, ...both),
    /^Same shortest path.* But Jump Point Search touched 6\d\d cells, and A\* only 1\d\d\.$/,
  );
  assert.match(await verdict("S#G", ...both), /^No path\./);
  assert.match(await verdict("S#\n#G", both[0], { ...both[1], diagonal: "always" }), /^Only Jump Point Search found/);
  for (let seed = 0; seed < 60; seed++) {
    const map = world(seed);
    const { player } = await finished(
      sceneFrom(map, { panes: [{ algorithm: "greedy" }, { algorithm: "astar", weightH: 4 }] }),
    );
    const { headline } = verdictOf(words, player.panes);
    const areShortest = player.panes.every(({ ending }) => ending.found && isClose(ending.cost, shortestCost(map)));
    assert.equal(/shortest/.test(headline), areShortest, `${seed}: ${headline}`);
  }
});
