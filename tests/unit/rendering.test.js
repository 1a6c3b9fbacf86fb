import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { SAMPLES } from "../../www/app/samples.ts";
import { fragmentOf, readLink } from "../../www/scene/link.ts";
import { LABELS, LAYERS } from "../../www/scene/look.ts";
import { finished, release, sceneFrom } from "../support/scenes.js";
import { distancesFrom, random, world } from "../support/world.js";

const folder = mkdtempSync(join(tmpdir(), "pathscope-"));
after(() => rmSync(folder, { recursive: true }));

function render(map, ...flags) {
  const [source, out] = ["map.txt", "out.svg"].map((name) => join(folder, name));
  writeFileSync(source, map);
  rmSync(out, { force: true });
  const { status, stderr } = spawnSync(process.execPath, ["dist/cli.js", "render", source, "--out", out, ...flags]);
  return { status, error: `${stderr}`, svg: existsSync(out) ? readFileSync(out, "utf8") : undefined };
}

const textsOf = ({ svg }) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

test("each kind of label has the numbers that a pencil gives", () => {
  const labels = (...flags) => textsOf(render("S#.\n..G", "--costs", "10 14", "--show", "", ...flags)).join(" ");
  assert.equal(labels("--labels", "h"), "24 10 20 10 0 S");
  assert.equal(labels("--labels", "g", "--goal", "none"), "0 40 10 20 30 S");
  assert.equal(labels("--labels", "f"), "24 30 30 30 S");
  assert.equal(labels("--labels", "order"), "1 2 3 4 S");
  assert.equal(labels("--labels", "h", "--view", "1 1 2 1"), "10 0 S");
});

test("a flow field shows its arrows with the parents, and with the closed nodes", () => {
  const shapes = (show) => render("S..G", "--algorithm", "flow-field", "--show", show).svg.split("<path").length;
  assert.deepEqual([shapes("parents") > shapes(""), shapes("closed parents")], [true, shapes("closed")]);
});

test("a lone number leaves its cell's terrain readable", () => {
  assert.deepEqual(textsOf(render("S5.G", "--show", "", "--labels", "g")), ["0", "×5", "3", "6", "7", "S"]);
});

test("Courtyard's animation is small, has no script, and is the README's picture", () => {
  const { svg } = render(SAMPLES.courtyard, "--algorithm", "astar jps", "--animate");
  assert.ok(gzipSync(svg).length <= 30_000);
  assert.doesNotMatch(svg, /<script|href/);
  assert.ok(svg === readFileSync("docs/pathscope.svg", "utf8"), "render docs/pathscope.svg again");
});

test("titles and notes stay text, and a long title wraps", () => {
  const drawn = render("S.G", "--caption", `<script>${"long ".repeat(30)}`, "--note", "1 0 </svg>&");
  assert.doesNotMatch(drawn.svg, /<script/);
  assert.ok(textsOf(drawn).includes("1. &#60;/svg&#62;&#38;"));
  assert.ok(textsOf(drawn).every((text) => text.length < 60));
});

test("a wrong flag, or a search that cannot run, fails the build and writes nothing", () => {
  for (const [map, flags, message] of [
    ["S5G", ["--algorithm", "jps-plus"], /uniform costs/],
    ["S.G", ["--algorithm", "bidirectional", "--goal", "none"], /needs a goal/],
    ["S.G", ["--note", "hello"], /cell must be/],
  ]) {
    const { status, error, svg } = render(map, ...flags);
    assert.deepEqual([status, svg], [2, undefined]);
    assert.match(error, message);
  }
});

test("a server can import the embed", () => assert.doesNotReject(import("../../dist/embed.js")));

test("a link keeps any look", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { below, pick } = random(seed);
    const cell = () => [below(9), below(7)];
    const [x, y] = cell();
    const look = {
      show: LAYERS.filter(() => below(2)),
      labels: pick(LABELS),
      view: [x, y, 1 + below(9 - x), 1 + below(7 - y)],
      line: [cell(), cell()],
      select: cell(),
    };
    const notes = [{ cell: cell(), text: `벽 ${seed}` }];
    const scene = sceneFrom(world(seed, { width: 9, height: 7 }), { look, notes, isFlood: true });
    assert.deepEqual(readLink(fragmentOf(scene)), scene);
  }
});

test("a flood gives every reachable cell its true distance", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const map = world(seed, { width: 12, height: 9, terrain: 0.3 });
    const algorithm = ["astar", "dijkstra", "bellman-ford"][seed % 3];
    const figure = await finished(sceneFrom(map, { isFlood: true, panes: [{ algorithm }] }));
    const found = figure.player.activePane.run.distances({ left: 0, top: 0, step: 1, width: 12, height: 9 });
    const rounded = (all) => Array.from(all, (g) => (g >= 0 && g < Infinity ? g.toFixed(5) : "none"));
    assert.deepEqual(rounded(found), rounded(distancesFrom(map.rows, map.start).flat()));
    release(figure);
  }
});

test("an overlay is one map with a legend of both searches", () => {
  const texts = textsOf(render("S..\n.#.\n..G", "--algorithm", "astar jps", "--overlay"));
  assert.deepEqual([texts.filter((text) => text === "S").length, texts.includes("Expanded only by JPS")], [1, true]);
  assert.match(render("S.G", "--overlay").error, /two names for overlay/);
});

test("the notes of an animation hold still", () => {
  const { svg } = render(SAMPLES.trap, "--animate", "--labels", "g", "--note", "8 7 Here", "--note", "5 6 There");
  assert.deepEqual(
    textsOf({ svg }).filter((text) => /here/i.test(text)),
    ["Here", "There"],
  );
});

test("a page takes a loop and controls, with or without a value", () => {
  const out = join(folder, "figure.html");
  const tagOf = (...flags) => {
    assert.equal(render("S...G", ...flags, "--out", out).error, "");
    return /<path-scope (controls.*?) scene="v/.exec(readFileSync(out, "utf8"))[1];
  };
  assert.equal(tagOf("--loop", "--controls", "--zoomable"), "controls loop zoomable");
  assert.equal(tagOf("--loop", "--autoplay", "false"), 'controls loop autoplay="false"');
  assert.equal(tagOf("--autoplay"), "controls autoplay");
  assert.equal(tagOf("--loop", "1 3", "--controls", "none"), 'controls="none" loop="1 3"');
});

test("a lesson with a wrong quote or formula is not published", () => {
  const errorOf = (prose) =>
    render(`\`\`\`figure\nS.G\n\`\`\`\n\n${prose}\n`, "--out", join(folder, "prose.html")).error;
  assert.equal(errorOf("It costs {cost}, and not `{jps.cost}`.\n\n```math\nF = G + H\n```"), "");
  assert.match(
    errorOf("It costs {jps.cost}."),
    /Line 5: \{jps.cost\} names a figure, a pane or a cell that is not there/,
  );
  assert.match(errorOf("```math\nw \\tims H\n```"), /\\tims/);
});

test("a lesson that needs Python is not made into one file", () => {
  const lesson = "```exercise code\nlanguage: python\n```\n";
  assert.match(render(lesson, "--out", join(folder, "python.html")).error, /exercise 1 allows only Python/);
});

test("a lesson becomes one page, unless it has a mistake", () => {
  const [source, out] = ["lesson.md", "post.html"].map((name) => join(folder, name));
  const run = (setting) => {
    writeFileSync(source, `\ufeff# Walls <b> $&\r\n\r\n\`\`\`figure\r\n${setting}\r\nS.G\r\n\`\`\`\r\n`);
    return spawnSync(process.execPath, ["dist/cli.js", "render", source, "--out", out], { encoding: "utf8" });
  };
  const refused = run("aid: list");
  assert.deepEqual([refused.status, /Line 4: aid must be/.test(refused.stderr), existsSync(out)], [2, true, false]);
  assert.equal(run("aid: queue chart").status, 0);
  const page = readFileSync(out, "utf8");
  assert.match(page, /<meta name="pathscope-start" content="l1s\w+\/post">/);
  assert.ok(page.includes("<title>Walls &#60;b&#62; $&#38;</title>"));
});

test("a Markdown file with no block is read as a map, and a note says so", () => {
  const [source, out] = ["plain.md", "plain.svg"].map((name) => join(folder, name));
  writeFileSync(source, "```\nS.G\n```\n");
  const { status, stderr } = spawnSync(process.execPath, ["dist/cli.js", "render", source, "--out", out]);
  assert.deepEqual([status, existsSync(out)], [0, true]);
  assert.match(`${stderr}`, /no figure or exercise block/);
});
