import assert from "node:assert/strict";
import { test } from "node:test";
import { Figure } from "../../www/player/figure.ts";
import { boardOf, changedCells, openBoard, painted, valuesOf, WALL } from "../../www/scene/board.ts";
import { END, sceneOf } from "../../www/scene/scene.ts";
import { rectangleSpans } from "../../www/scene/shapes.ts";
import { Store } from "../../www/store/store.ts";
import { finished, release, sceneFrom } from "../support/scenes.js";
import { isClose, random, shortestCost, world } from "../support/world.js";

function stroke(store, spans, value = WALL) {
  store.dispatch({ type: "paint", spans, value });
  store.dispatch({ type: "commit" });
}

test("a painted board agrees with a plain array, and the earlier board does not change", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { below } = random(seed);
    const [width, height] = [1 + below(200), 1 + below(140)];
    const plain = Uint8Array.from({ length: width * height }, () => below(4));
    let board = boardOf(width, height, plain);
    for (let edit = 0; edit < 5; edit++) {
      const [before, plainBefore, value] = [board, plain.slice(), below(4)];
      const spans = rectangleSpans(board, [below(width), below(height)], [below(width), below(height)]);
      for (const [y, left, right] of spans) plain.fill(value, y * width + left, y * width + right + 1);
      board = painted(board, spans, value);
      assert.deepEqual([valuesOf(before), valuesOf(board)], [plainBefore, plain]);
      const changed = changedCells(before, board, Infinity).map(([x, y]) => y * width + x);
      assert.deepEqual(
        changed.sort((a, b) => a - b),
        [...plain.keys()].filter((at) => plain[at] !== plainBefore[at]),
      );
    }
  }
});

test("a stroke on the largest map copies only the tiles that it crosses", () => {
  const store = new Store(sceneOf(openBoard(4096, 4096)));
  const { tiles } = store.scene.board;
  stroke(store, [[100, 60, 70]]);
  assert.equal(store.scene.board.tiles.filter((tile, at) => tile !== tiles[at]).length, 2);
});

test("undo and redo agree with a list of every version, and the search follows them", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const { below, pick } = random(seed);
    const map = world(seed, { terrain: 0 });
    const figure = await finished(sceneFrom(map, { panes: [{ algorithm: "astar" }] }));
    const { width, height } = figure.scene.board;
    const version = () => ({ cells: valuesOf(figure.scene.board).join(""), title: figure.scene.title });
    let [versions, now] = [[version()], 0];
    for (let turn = 0; turn < 40; turn++) {
      const type = pick(["stroke", "stroke", "rename", "cancel", "undo", "undo", "redo"]);
      const spans = [[below(height), 0, below(width)]];
      if (type === "stroke") stroke(figure, spans, below(2));
      else if (type === "rename") figure.dispatch({ type: "edit", changes: { title: pick(["a", "b"]) } });
      else {
        if (type === "cancel") figure.dispatch({ type: "paint", spans, value: WALL });
        figure.dispatch({ type });
      }
      if (type === "undo") now = Math.max(now - 1, 0);
      else if (type === "redo") now = Math.min(now + 1, versions.length - 1);
      else if (type !== "cancel" && `${Object.values(version())}` !== `${Object.values(versions[now])}`)
        versions = [...versions.slice(0, ++now), version()];
      assert.deepEqual(
        [version(), figure.canUndo, figure.canRedo],
        [versions[now], now > 0, now < versions.length - 1],
      );
      await figure.player.settled();
      const rows = version()
        .cells.replace(/./g, (value) => "#."[value])
        .match(new RegExp(`.{${width}}`, "g"));
      assert.ok(isClose(figure.player.activePane.outcome.cost, shortestCost({ ...map, rows })));
    }
    release(figure);
  }
});

test("listeners hear what changed, in order, and hear nothing when nothing did", () => {
  const store = new Store(sceneOf(openBoard(5, 5)));
  const heard = [];
  store.subscribe((change) => change.has("board") && store.dispatch({ type: "look", changes: { labels: "g" } }));
  store.subscribe((change) => heard.push(["board", "title", "look", "panes"].filter((field) => change.has(field))));
  store.dispatch({ type: "edit", changes: { title: "a", panes: structuredClone(store.scene.panes) } });
  store.dispatch({ type: "edit", changes: { title: "a" } });
  store.dispatch({ type: "paint", spans: [[0, 0, 1]], value: WALL });
  assert.deepEqual(heard, [["title"], ["board"], ["look"]]);
});

test("reading a figure starts no search, and letting go of it frees its searches", async () => {
  const { player } = new Figure(sceneFrom(world(1), { position: END }));
  const runs = () => [player.grid, ...player.panes.map(({ run }) => run)].filter(Boolean).length;
  assert.deepEqual([player.step, player.length, runs()], [0, 0, 0]);
  const holder = new AbortController();
  player.hold(holder.signal);
  assert.equal(runs(), 1 + player.panes.length);
  holder.abort();
  assert.equal(runs(), 0);
});

test("figures share a map, its endpoints and its undo in both directions, and keep their own panes", () => {
  const owner = new Store(sceneOf(openBoard(6, 6)));
  const follower = new Store({ ...sceneOf(openBoard(2, 2)), panes: [{ algorithm: "dfs" }] });
  const sharing = new AbortController();
  follower.shareMapOf(owner, sharing.signal);
  const first = owner.scene.board;
  stroke(follower, [[0, 2, 3]]);
  owner.dispatch({ type: "edit", changes: { goal: [5, 5] } });
  follower.dispatch({ type: "edit", changes: { start: [0, 5], panes: [{ algorithm: "bfs" }] } });
  assert.ok(follower.scene.board === owner.scene.board && owner.scene.board !== first);
  assert.deepEqual(
    [follower.scene.goal, owner.scene.start],
    [
      [5, 5],
      [0, 5],
    ],
  );
  assert.deepEqual([follower.scene.panes[0].algorithm, owner.scene.panes[0].algorithm], ["bfs", "astar"]);
  for (const store of [owner, follower, follower]) store.dispatch({ type: "undo" });
  assert.ok(follower.scene.board === first && !follower.canUndo && follower.canRedo);
  sharing.abort();
  stroke(owner, [[0, 2, 3]]);
  assert.equal(follower.scene.board, first);
});
