import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { csv } from "../../www/export/tables.ts";
import { readSceneFile } from "../../www/scene/file.ts";
import { ldtkApart, tmx } from "../support/levels.js";
import { finished } from "../support/scenes.js";

const folder = mkdtempSync(join(tmpdir(), "pathscope-"));
after(() => rmSync(folder, { recursive: true }));

const pathscope = (...args) =>
  spawnSync(process.execPath, [resolve("dist/cli.js"), ...args], { cwd: folder, encoding: "utf8" });
const has = (program) => !spawnSync(program, ["--version"]).error;
const write = (files) => {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
};

test("check grades files, a line or a row each", () => {
  write({ "map.txt": "S#\n.G", "=good": "0 0\n0 1\n1 1", bad: "(0, 0) -> (1, 1)", empty: "", "bare.txt": ".." });
  assert.equal(pathscope("check", "map.txt", "=good").status, 0);
  const { status, stdout } = pathscope("check", "map.txt", "=good", "bad");
  assert.equal(status, 1);
  assert.match(stdout, /^=good: Pass.*\nbad: Fault.*cuts a corner.*\n$/);
  assert.equal(pathscope("check", "map.txt", "bad", "--diagonal", "always").status, 0);
  const table = pathscope("check", "map.txt", "=good", "empty", "missing", "--csv");
  assert.equal(table.status, 2);
  assert.match(
    table.stdout,
    /^file,verdict.*\r\n"'=good",pass,path,3,2,.*\r\nempty,error.*\r\nmissing,error.*no such file/,
  );
  for (const args of [["map.txt"], ["map.txt", "bad", "--costs", "a"], ["bare.txt", "bad"]])
    assert.equal(pathscope("check", ...args).status, 2);
  for (const command of ["check", "test"]) assert.match(pathscope(command, "--help").stdout, /--diagonal/);
});

test("check exits with 2 where the cells may be a path or a log, and says that a pass is for one map", () => {
  write({ "open.txt": "S....\n....G", cells: "(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (4, 1)" });
  const runs = [[], ["--kind", "path"], ["--kind", "log"]].map((flags) =>
    pathscope("check", "open.txt", "cells", ...flags),
  );
  assert.deepEqual(
    runs.map(({ status }) => status),
    [2, 1, 0],
  );
  assert.match(runs[0].stdout + runs[2].stdout, /--kind path.*only one map/s);
});

test("a command reads a map with the files beside it, and with the overrides of Grid.parse", () => {
  const costOn = (...args) =>
    pathscope("check", args[0], "none", "--start", "0,0", ...args.slice(1)).stdout.match(/cost (\S+)\.|indeed/)?.[1];
  write({ none: "[]" });
  for (const { text, yaml } of JSON.parse(readFileSync("tests/unit/maps.json")).filter((each) => each.yaml)) {
    write({ "m.pgm": text, "m.yaml": yaml.replace("raw.pgm", "m.pgm").replace("negate: 1", "negate: yes") });
    for (const file of ["m.pgm", "m.yaml"]) assert.equal(costOn(file, "--goal", "3,0"), "5", yaml);
  }
  const level = tmx([
    {
      name: "Ground",
      rows: [
        [1, 2, 1],
        [1, 1, 1],
      ],
    },
  ]).replace('firstgid="1"', '$& source="sets/t.tsx"');
  write({ "l.tmx": level, "t.tsx": '<tileset><tile id="1" class="Wall"/></tileset>', "n.txt": "a,b,E\na,a,a" });
  assert.equal(costOn("l.tmx", "--goal", "2,0"), "4");
  assert.equal(costOn("n.txt", "--wall", "b", "--goal", "E"), "4");
});

test("a file's name cannot forge a line, colour the terminal or become a formula", () => {
  const name = "=x\nall: Pass\u001b[2K";
  write({ [name]: "1 1" });
  for (const flags of [[], ["--csv"]]) {
    const { stdout } = pathscope("check", "map.txt", name, ...flags);
    assert.ok(!stdout.includes("\u001b") && !/^all: Pass/m.test(stdout), stdout);
  }
  assert.match(csv(["name"], [[name]]), /\n"'=x/);
  assert.equal(pathscope("render", "map.txt", "--out", "a.svg", "--caption", "x".repeat(201)).status, 2);
});

test("a program that has ended is not waited for because of its child", () => {
  const program = `sleep 30 & exec "${process.execPath}" "${resolve("examples/astar.mjs")}"`;
  assert.match(pathscope("test", "--maps", "2", "--", "sh", "-c", program).stdout, /All 2 maps passed/);
});

for (const name of ["astar", "jps"]) {
  const source = (extension) => resolve(`examples/${name}.${extension}`);
  const languages = {
    python3: () => ["python3", source("py")],
    node: () => [process.execPath, source("mjs")],
    "c++": () => {
      assert.equal(
        spawnSync("c++", ["-std=c++17", "-Wall", "-Werror", source("cpp"), "-o", join(folder, name)]).status,
        0,
      );
      return [join(folder, name)];
    },
  };
  for (const [language, command] of Object.entries(languages))
    test(`the example ${name} passes with ${language}`, {
      skip: !has(language) && `${language} is not installed`,
    }, () => {
      const { status, stdout } = pathscope("test", "--maps", "50", "--", ...command());
      assert.equal(status, 0, stdout);
      assert.match(stdout, name === "jps" ? /logs as Jump Point Search/ : /logs as A\*/);
    });
}

test("a JPS that ignores column zero is shrunk to a small map that opens on its fault", async () => {
  const source = readFileSync("examples/jps.mjs", "utf8").replace("const isFree = (x, y) => ", "$&x > 0 && ");
  write({ "wrong.mjs": source });
  const { status, stdout } = pathscope("test", "--", process.execPath, "wrong.mjs");
  assert.equal(status, 1);
  const scene = readSceneFile(readFileSync(join(folder, "pathscope-failure.json"), "utf8"));
  assert.ok(scene.board.width * scene.board.height <= 12, stdout);
  const { fault } = (await finished(scene)).player.activePane.report;
  assert.ok(["missed-node", "stopped-early"].includes(fault.kind) && fault.origin, stdout);
});

test("a log of bare cells is not taken for a path, though on easy maps it is one", () => {
  for (const name of ["astar", "jps"]) {
    const source = readFileSync(`examples/${name}.mjs`, "utf8");
    const bare = source.replace(/log\(\.\.\.node\.cell,.*/, "log(...node.cell);");
    assert.notEqual(bare, source);
    write({ "bare.mjs": bare });
    const { status, stdout } = pathscope("test", "--maps", "30", "--", process.execPath, "bare.mjs");
    assert.equal(status, 0, stdout);
  }
});

test("an A* that never lowers a G is not taken for a JPS", () => {
  const source = readFileSync("examples/astar.mjs", "utf8")
    .replace(/return Math\.max\(dx, dy\).*/, "return Math.hypot(dx, dy);")
    .replace(/g < \(open\.get\((.*?)\)\?\.g \?\? Infinity\)/, "!open.has($1)")
    .replace(/log\(\.\.\.node\.cell,.*/, "log(...node.cell);");
  write({ "stubborn.mjs": source });
  const { status, stdout } = pathscope("test", "--heuristic", "euclidean", "--", process.execPath, "stubborn.mjs");
  assert.equal(status, 1);
  assert.match(stdout, /logs as A\*/);
});

test("a program that prints the row first is told so, and passes with that option", () => {
  write({
    "rows.mjs": readFileSync("examples/astar.mjs", "utf8").replace(
      "log(...node.cell,",
      "log(...node.cell.toReversed(),",
    ),
  });
  assert.match(pathscope("test", "--", process.execPath, "rows.mjs").stdout, /x and y swapped/);
  assert.equal(pathscope("test", "--swap-axes", "--maps", "30", "--", process.execPath, "rows.mjs").status, 0);
});

test("a program is not blamed for landmarks of its own", () => {
  const { status, stderr } = pathscope("test", "--heuristic", "landmarks", "--", process.execPath, "none.mjs");
  assert.deepEqual([status, /its own landmarks/.test(stderr)], [2, true]);
});

test("a program that crashes, hangs, floods or finds nothing is stopped and named", () => {
  const programs = {
    "exit code 1.*oops": "throw 'oops'",
    "still running": "for (;;);",
    "more than 8 MB": "for (;;) try { require('fs').writeSync(1, '0 0\\n'.repeat(9999)) } catch {}",
    "no cells, but there is a path": "",
  };
  for (const [message, code] of Object.entries(programs)) {
    const { status, stdout } = pathscope(
      "test",
      "--timeout",
      message === "still running" ? "0.5" : "20",
      "--",
      process.execPath,
      "-e",
      `${code};`,
    );
    assert.equal(status, 1);
    assert.match(stdout, new RegExp(`2 × 1:.*${message}`, "s"));
    assert.equal(stdout.includes("check the command itself"), code !== "");
  }
  assert.equal(pathscope("test", "--", "no-such-program").status, 2);
});

test("a program can open its input as /dev/stdin", { skip: process.platform === "win32" }, () => {
  const source = readFileSync("examples/astar.mjs", "utf8");
  write({ "named.mjs": source.replace("readFileSync(0", 'readFileSync("/dev/stdin"') });
  assert.match(source, /readFileSync\(0/);
  const { status, stdout } = pathscope("test", "--maps", "5", "--", process.execPath, "named.mjs");
  assert.equal(status, 0, stdout);
});

test("a command finds the project of an LDtk level by itself", () => {
  const { "Cave.ldtkl": level, ...project } = ldtkApart();
  mkdirSync(join(folder, "world"));
  write({ ...project, "world/Cave.ldtkl": level, "ladder.txt": "Path: (2, 0)" });
  const { status, stdout } = pathscope("check", "world/Cave.ldtkl", "ladder.txt", "--start", "2,0", "--goal", "2,0");
  assert.equal(status, 0, stdout);
});
