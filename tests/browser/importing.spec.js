import { mkdirSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { ldtkApart, tmx } from "../support/levels.js";
import { shortestCost, world } from "../support/world.js";
import { App, expect, linkTo, test, WALLED } from "./app.js";

const movingAi = ({ rows }) =>
  `type octile\r\nheight ${rows.length}\r\nwidth ${rows[0].length}\r\nmap\r\n${rows.join("\r\n").replaceAll("#", "T")}`;

const watched = ({ page, address }) =>
  Object.assign(new App(page, address), { figure: page.locator("benchmark-view path-scope") });

const YAML = "image: ./maps/room.pgm\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n";

test("a bad file names its fault and leaves the drawing alone", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  const before = await app.rows();
  const files = [
    ["<b>a.json", '{"name": "a"}', "<b>a.json: This JSON holds no map"],
    ["maps.zip", Buffer.from([80, 75, 3, 4, 255]), "a zip file"],
    ["a.yaml", YAML, "only describes room.pgm"],
    ["", "42", "No map was found"],
    ["wide.txt", Buffer.from("\ufeffS.G", "utf16le"), "not UTF-8"],
    ["broken.png", "no image", "cannot be read"],
    ["a.map", "type octile-corner\nheight 1\nwidth 1\nmap\n.", "octile-corner"],
  ];
  for (const [name, content, message] of files) {
    await app.drop({ [name]: content });
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await app.rows()).toEqual(before);
});

test("a map can be pasted or chosen, and undone", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(linkTo(WALLED));
  await page.evaluate(() => navigator.clipboard.writeText("My map\n\n  S . X .\n  . . . G\n"));
  await page.keyboard.press("Control+v");
  await app.expectCosts(2 + Math.SQRT2, 2 + Math.SQRT2);
  await app.press("Maps");
  await app.press("Open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Choose a file")]);
  await chooser.setFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("0;1;0\n0;0;0") });
  await app.expectCosts(3, 3);
  await app.press("Undo");
  expect(await app.rows()).toEqual(["..#.", "...."]);
});

test("an image is previewed with a cell size, a threshold and invert", async ({ app, page }) => {
  const image = new PNG({ width: 6, height: 2 });
  for (let at = 0; at < 12; at++)
    image.data.fill([0, 150, 255][(at % 6) >> 1], at * 4, at * 4 + 3).fill(255, at * 4 + 3, at * 4 + 4);
  await app.open(linkTo(WALLED));
  await app.drop({ "earlier.txt": "S#\n.G" });
  await app.expectCosts(2, 2);
  await app.drop({ "plan.png": PNG.sync.write(image) });
  await expect(page.getByRole("dialog")).toContainText("6 × 2");
  await page.getByLabel("Pixels in a cell").fill("2");
  await page.getByLabel("Threshold").fill("200");
  await page.getByLabel("Light is wall").check();
  await app.expectCosts(2, 2);
  await app.press("Use this map");
  await expect.poll(() => app.rows()).toEqual(["..#"]);
  for (const name of ["Maps", "Open", "Read the last map differently"]) await app.press(name);
  await expect(page.getByLabel("Threshold")).toHaveValue("200");
});

test("the notice about a map's guesses does not follow into the code lab", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drop({ "a.csv": "0,0,1\n0,0,1\n0,0,0\n" });
  await expect(page.locator(".toasts")).toContainText("Read 1 as wall.");
  await app.press("More");
  await page.getByRole("link", { name: "Code lab" }).click();
  await expect(page.locator(".workbench")).toBeVisible();
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a guess hides neither the race, the pane's algorithm nor the tabs", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drop({ "a.csv": `${"0,".repeat(49)}1\n`.repeat(50) });
  await expect(page.locator(".toasts")).toContainText("Read 1 as wall.");
  for (const [width, height] of [
    [1280, 720],
    [375, 553],
    [667, 331],
  ]) {
    await page.setViewportSize({ width, height });
    const controls = page.locator(".scene-title a, .rail > button:visible, app-stage select:visible");
    await expect(async () => {
      for (const control of await controls.all()) await control.click({ trial: true, timeout: 2000 });
    }).toPass({ timeout: 10_000 });
    expect(await controls.count()).toBeGreaterThan(2);
  }
});

test("a guess is named, and can be changed in the preview", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drop({ "a.csv": "1,1,0\n1,1,1", "b.csv": "0" });
  await expect(page.locator(".toasts")).toContainText("Read 1 as wall.");
  await expect(page.getByRole("alert")).toContainText("Not opened: b.csv");
  await app.press("Change");
  await expect(page.getByRole("dialog")).toContainText("5 cells");
  await page.getByRole("button", { name: "Swap wall and floor" }).dblclick();
  await page.getByLabel("Meaning of 1").selectOption("Terrain ×3");
  await app.press("Use this map");
  await expect.poll(() => app.rows()).toEqual(["33#", "333"]);
});

test("what cannot be guessed opens in the preview, and the drawing waits", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drop({ "a.txt": "S..\n.?.\n..G" });
  await expect(page.getByRole("alert")).toContainText("Line 2, column 2: unknown symbol “?”");
  await expect(page.getByRole("button", { name: "Use this map" })).toBeDisabled();
  await app.expectCosts(3 + 4 * Math.SQRT2, 3 + 4 * Math.SQRT2);
  await page.getByLabel("Meaning of ?").selectOption("Wall");
  await app.press("Use this map");
  await expect.poll(() => app.rows()).toEqual(["...", ".#.", "..."]);
});

test("a level's layer is chosen in the preview", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  const layers = [
    { name: "Walls", rows: [[0, 1, 0]] },
    { name: "Trees", rows: [[0, 0, 9]] },
  ];
  await app.drop({ "tiles.png": "", "a.tmx": tmx(layers, { encoding: "gzip" }) });
  await expect.poll(() => app.rows()).toEqual([".#."]);
  for (const name of ["Maps", "Open", "Read the last map differently"]) await app.press(name);
  await page.getByRole("combobox", { name: "Layer" }).selectOption("Trees");
  await app.press("Use this map");
  await expect.poll(() => app.rows()).toEqual(["..#"]);
});

test("two readings that are as good open the preview, and a tileset is read with its map", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drop({ "a.csv": "0,0,7,7\n0,0,7,7\n0,0,7,7" });
  await expect(page.getByRole("dialog")).toContainText("fits as well with 0 as wall");
  const level = tmx([{ name: "Ground", rows: [[1, 2, 2]] }]).replace('firstgid="1"', '$& source="sets/t.tsx"');
  await app.drop({ "a.tmx": level });
  await expect(page.locator(".toasts")).toContainText("sets/t.tsx is missing");
  await app.drop({ "t.tsx": '<tileset><tile id="1" class="Wall"/></tileset>', "a.tmx": level });
  await expect.poll(() => app.rows()).toEqual([".##"]);
});

test("an LDtk level takes the names of its values from a project that is dropped with it", async ({ app }) => {
  await app.open(linkTo(WALLED));
  await app.drop(ldtkApart());
  await expect.poll(() => app.rows()).toEqual([".#."]);
});

test("an image of tiles opens a tile a cell, and a robot's transparent cells are walls", async ({ app, page }) => {
  const { rows } = world(2, { width: 20, height: 8 });
  const image = new PNG({ width: 320, height: 128 });
  for (let at = 0; at < 320 * 128; at++)
    image.data
      .fill(rows[Math.floor(at / 320 / 16)][(at % 320) >> 4] === "#" ? 0 : 255, 4 * at, 4 * at + 3)
      .fill(255, 4 * at + 3, 4 * at + 4);
  const robot = Object.assign(new PNG({ width: 3, height: 1 }), {
    data: Buffer.from("ffffffffffffff00000000ff", "hex"),
  });
  await app.open(linkTo(WALLED));
  for (const [files, expected] of [
    [{ "level.png": PNG.sync.write(image) }, rows],
    [{ "room.png": PNG.sync.write(robot), "room.yaml": `${YAML}mode: scale` }, [".##"]],
  ]) {
    await app.drop(files);
    await expect(page.getByRole("dialog")).toContainText(`${expected[0].length} × ${expected.length}`);
    await app.press("Use this map");
    await expect.poll(() => app.rows()).toEqual(expected);
  }
});

test("endpoints that a map does not mark go in its largest region", async ({ app }) => {
  await app.open(linkTo(WALLED));
  await app.drop({ "a.txt": ".#...#.\n##...##" });
  await app.expectCosts(1 + Math.SQRT2, 1 + Math.SQRT2);
});

test("a robot's map takes its thresholds from its YAML file", async ({ app }) => {
  const pgm = Buffer.from([...Buffer.from("P5\n# map\n3 1\n255\n"), 254, 205, 0]);
  await app.open(linkTo(WALLED));
  await app.drop({ "room.pgm": pgm });
  await expect.poll(() => app.rows()).toEqual([".##"]);
  await app.drop({ "room.yaml": YAML, "room.pgm": pgm });
  await expect.poll(() => app.rows()).toEqual(["..#"]);
});

test("a thin wall stays closed when an SVG or a PNG is shrunk", async ({ app, page }) => {
  const image = new PNG({ width: 600, height: 600 });
  image.data.fill(255);
  for (let y = 0; y < 600; y++) image.data.fill(0, 4 * (y * 600 + 301), 4 * (y * 600 + 301) + 3);
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 900"><path d="M450 0V900" stroke="black" stroke-width="2"/></svg>';
  for (const files of [{ "a.png": PNG.sync.write(image) }, { "a.svg": svg }]) {
    await app.open(linkTo(WALLED));
    await app.drop(files);
    await expect(page.getByRole("dialog")).toContainText(/12\d × 12\d/);
    await app.press("Use this map");
    await expect.poll(async () => (await app.rows()).every((row) => /^\.{50,}#{1,2}\.+$/.test(row))).toBe(true);
  }
});

test("the benchmark view meets the optima, exports them, and shows a clicked query", async ({ app, page }) => {
  const map = world(5, { width: 40, height: 30, walls: 0.15 });
  const goals = map.rows.flatMap((row, y) => (row[35] === "." && y % 6 === 0 ? [[35, y]] : []));
  const row = (goal, length) => `0\tno/such.map\t1\t1\t${map.start.join("\t")}\t${goal.join("\t")}\t${length}`;
  const lengths = goals.map((goal) => shortestCost({ ...map, goal }));
  const rows = [
    ...goals.map((goal, index) => row(goal, lengths[index].toFixed(2))),
    row(goals[0], 999),
    "",
    row([map.rows[0].indexOf("#"), 0], 5),
  ];
  await app.open();
  await app.drop({ "=level.scen": `version 1\n${rows.join("\n")}`, "level.map": movingAi(map) });
  await expect(page.getByRole("main")).toContainText("off the map: 1.");
  await app.press("Run");
  await expect(page.getByRole("row", { name: "JPS+" })).toContainText(`${goals.length} / ${goals.length + 1}`);
  const lines = `${await app.download("Export CSV")}`.trim().split("\r\n");
  expect(lines.length).toBe(1 + 3 * (goals.length + 1));
  expect(lines[1]).toMatch(/^"'=level.scen",2,astar,/);

  const dots = page.locator(".plot > svg .dots").first();
  await dots.scrollIntoViewIfNeeded();
  const locate = (path) => {
    const [x, y] = path
      .getAttribute("d")
      .match(/[\d.]+/g)
      .map(Number);
    const point = new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
    return [point.x, point.y];
  };
  await page.mouse.dblclick(...(await dots.evaluate(locate)), { delay: 80 });
  await watched(app).expectCosts(lengths[0], lengths[0]);
  expect(await watched(app).rows()).toEqual(map.rows);
});

test("one click says which pane is faster on a dropped map, until the map changes", async ({ app, page }) => {
  const map = world(5, { width: 90, height: 60, walls: 0.02 });
  await app.open();
  await page.getByLabel("Algorithm of pane 1").selectOption("Bellman-Ford");
  await app.drop({ "level.map": movingAi(map) });
  await page.getByRole("link", { name: "Which is faster on this map?" }).click();
  await expect(page.locator(".answer")).toContainText(
    /^Jump Point Search is [\d.,]+ times as fast as Bellman-Ford on level \(90 × 60\)/,
    { timeout: 60_000 },
  );
  await expect(page.getByRole("row", { name: "Bellman-Ford" })).toContainText("200 / 200");
  await app.drop({ "other.map.scen": "version 1\n0\tother.map\t99\t99\t0\t0\t1\t1\t1.41" });
  await expect(page.getByRole("main")).toContainText("They say that they are for other (99 × 99).");
  await page.getByRole("link", { name: "Back to the map" }).click();
  await app.pickTool("Terrain");
  await page.mouse.click(
    ...(await app.point([45, map.rows.findIndex((row, y) => y > 20 && row.slice(43, 48) === ".....")])),
  );
  await page.evaluate(() => location.assign("#benchmark"));
  await expect(page.getByRole("button", { name: "Race" })).toBeVisible();
  await expect(page.locator(".answer")).toHaveCount(0);
  await app.press("Race");
  await expect(page.getByRole("row", { name: "Bellman-Ford" })).toContainText("200 / 200", { timeout: 60_000 });
  await expect(page.getByRole("row", { name: "Jump Point Search" })).toContainText("200 / 200");
  await page.getByRole("link", { name: "Back to the map" }).click();
  await page.getByLabel("Algorithm of pane 1").selectOption("JPS+");
  await page.evaluate(() => location.assign("#benchmark/race"));
  await expect(page.getByRole("main")).toContainText(/JPS\+: .*terrain/, { timeout: 60_000 });
});

test("a watched trip plays beside the results, and leaves the draft its own start and goal", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await app.drag([5, 0]);
  await page.evaluate(() => location.assign("#benchmark/race"));
  await page.getByLabel("Number of the trip").fill("3");
  await app.press("Watch");
  expect((await watched(app).scene()).start).not.toEqual([0, 2]);
  await expect(page.locator(".answer")).toBeVisible();
  await page.getByRole("link", { name: "Back to the map" }).click();
  expect([(await app.scene()).start, await app.walls()]).toEqual([[0, 2], 4]);
});

test("a race's answer goes when a pane changes", async ({ app, page }) => {
  await app.open(linkTo(WALLED));
  await page.evaluate(() => location.assign("#benchmark/race"));
  await expect(page.locator(".answer")).toBeVisible();
  await page.getByRole("link", { name: "Back to the map" }).click();
  await page.getByLabel("Algorithm of pane 2").selectOption("Dijkstra");
  await page.evaluate(() => location.assign("#benchmark"));
  await expect(page.getByRole("main")).toContainText("Dijkstra");
  await expect(page.locator(".answer")).toHaveCount(0);
});

test("a typed map and the generator's settings outlast a reload", async ({ app, page }) => {
  await app.open();
  for (const name of ["Maps", "Generate"]) await app.press(name);
  await page.getByLabel("Seed").fill("77");
  await app.press("Open");
  await page.getByLabel("Or type a map").fill("S..#\n.#.");
  await page.reload();
  for (const name of ["Maps", "Generate"]) await app.press(name);
  await expect(page.getByLabel("Seed")).toHaveValue("77");
  await app.press("Open");
  await expect(page.getByLabel("Or type a map")).toHaveValue("S..#\n.#.");
});

test("a level's templates may come later, in a folder", async ({ app, page }, { outputDir }) => {
  await app.open();
  const objects = '<object template="parts/box.tx" x="16"/><object type="Wall" x="48" width="16" height="16"/>';
  await app.drop({
    "level.tmx": `<map width="4" height="2" tilewidth="16" tileheight="16"><objectgroup>${objects}</objectgroup></map>`,
  });
  await expect(page.locator(".toast")).toContainText("box.tx");
  const folder = `${outputDir}/parts`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/box.tx`, '<template><object type="Wall" width="16" height="16"/></template>');
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect.poll(() => app.rows()).toEqual([".#.#", "...."]);
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a map that is saved as JSON keeps all its goals", async ({ app, page }) => {
  await app.open(linkTo("S..#...G\n...#....\nG......."));
  for (const name of ["Share", "Files"]) await app.press(name);
  const json = await app.download("JSON");
  await page.keyboard.press("Escape");
  await app.open(linkTo("S.G"));
  await app.drop({ "level.json": json });
  await expect.poll(() => app.scene()).toMatchObject({ goal: [7, 0], otherGoals: [[0, 2]] });
});
