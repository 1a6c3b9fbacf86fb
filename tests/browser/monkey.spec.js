// Seeded random use of the page. PATHSCOPE_LONG makes it 5,000 actions.

import { Grid, init, Solver } from "../../dist/engine.js";
import { random, world } from "../support/world.js";
import { expect, linkTo, rowsOf, test, WALLED } from "./app.js";

const ACTIONS = process.env.PATHSCOPE_LONG ? 5000 : 150;
const [MAX_WASM_BYTES, MAX_HEAP_GROWTH] = [16 << 20, 12 << 20];
const KEYS = [
  " ",
  ".",
  ",",
  ">",
  "<",
  "Home",
  "End",
  "+",
  "-",
  "0",
  "Control+z",
  "Control+y",
  "PageDown",
  "Enter",
  "ArrowRight",
];

test.use({ reducedMotion: "no-preference" });

function actionsOn(app, { next, below, pick }) {
  const { page } = app;
  const somewhere = () => [20 + next() * 800, 200 + next() * 350];
  const stroke = async () => {
    await page.mouse.move(...somewhere());
    await page.mouse.down({ button: "left" });
    await page.mouse.move(...somewhere());
    await page.mouse.up();
  };
  const key = async () => {
    await app.figure.locator("canvas").first().focus();
    await page.keyboard.press(pick(KEYS));
  };
  const pressAny = async (selector) => {
    const all = await page.locator(selector).all();
    if (all.length > 0) await pick(all).click();
  };
  const resize = async () => {
    await app.press("Maps");
    await app.press("Size");
    await page.getByLabel(pick(["Width", "Height"])).fill(`${1 + below(50)}`);
    await app.press("Resize");
  };
  const travel = async (direction) => {
    await page.evaluate(
      (to) => navigation[`canGo${to}`] && navigation[to.toLowerCase()]().finished.then(() => {}),
      direction,
    );
  };
  return [
    ...Array(6).fill(stroke),
    ...Array(8).fill(key),
    resize,
    () => pressAny(".tools button"),
    () => pressAny(".rail button"),
    () => pressAny(".panel :is(button, [type=checkbox]):not(check-panel *)"),
    () => page.getByLabel("Algorithm of pane 1").selectOption({ index: below(10) }),
    async () => page.getByLabel("Timeline").click({ position: { x: 5 + below(100), y: 14 } }),
    () =>
      app.drop({
        "map.txt": world(below(1000), { width: 1 + below(50), height: 1 + below(40) }).text + pick(["", "", "?"]),
      }),
    () => travel(pick(["Back", "Back", "Forward"])),
  ];
}

test(`${ACTIONS} random actions end in the result of a fresh solve`, async ({ app, page }) => {
  test.setTimeout(ACTIONS * 1500);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => (window.engine = await instantiate(...args));
  });
  await app.open(linkTo(WALLED));
  const browser = await page.context().newCDPSession(page);
  const heap = async () => {
    await browser.send("HeapProfiler.collectGarbage");
    return (await browser.send("Runtime.getHeapUsage")).usedSize;
  };
  const [chance, heapBefore] = [random(2011), await heap()];
  const actions = actionsOn(app, chance);
  for (let turn = 0; turn < ACTIONS; turn++) {
    await chance.pick(actions)();
    expect(await page.getByText("Something failed").allTextContents(), `action ${turn}`).toEqual([]);
  }

  await page.getByLabel("Algorithm of pane 1").selectOption("A*");
  await app.figure.evaluate((figure) => figure.seek(Infinity));
  const scene = await app.scene();
  await init();
  const { status, cost, stats } = new Solver(Grid.parse(rowsOf(scene).join("\n")), scene.panes[0]).solve(
    scene.start,
    scene.goal,
  );
  expect((await app.panes())[0]).toEqual({ algorithm: "astar", status, cost, stats });
  const [wasmBytes, growth] = [
    await page.evaluate(() => engine.exports.memory.buffer.byteLength),
    (await heap()) - heapBefore,
  ];
  console.log(`wasm memory ${wasmBytes} bytes; the heap grew by ${growth}`);
  expect(wasmBytes).toBeLessThan(MAX_WASM_BYTES);
  expect(growth).toBeLessThan(MAX_HEAP_GROWTH);
});
