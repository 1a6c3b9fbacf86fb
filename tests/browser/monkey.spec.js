// Seeded random use of the page. PATHSCOPE_LONG makes it 2,500 actions on each screen.

import { Grid, init, Solver } from "../../dist/engine.js";
import { random, world } from "../support/world.js";
import { expect, linkTo, rowsOf, test, WALLED } from "./app.js";

const ACTIONS = process.env.PATHSCOPE_LONG ? 2500 : 120;
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 375, height: 553 },
];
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
  const stroke = async () => {
    const { x, y, width, height } = await app.figure.locator("canvas").first().boundingBox();
    const somewhere = () => [x + next() * width, y + next() * height];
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
    const all = await page.locator(`${selector}:visible:not(:disabled)`).elementHandles();
    const target = all.length > 0 && pick(all);
    // A map that is still on its way may take the button away.
    const unlessGone = async (error) => {
      if (await target.evaluate((element) => element.isConnected)) throw error;
    };
    if (target) await target.click().catch(unlessGone);
    await Promise.all(all.map((handle) => handle.dispose()));
  };
  const chooseAny = async (selector) => {
    const all = await page.locator(`${selector}:visible`).all();
    const menu = all.length > 0 && pick(all);
    if (menu) await menu.selectOption({ index: below(await menu.locator("option").count()) });
  };
  const changeTool = async () => {
    await page.getByRole("button", { name: "Shapes and more tools" }).click();
    await pressAny("#tool-menu button");
  };
  const useToolbox = () => pressAny(".toolbox button");
  const changeOption = async () => {
    if (!(await page.locator("options-panel").isVisible())) await app.togglePanel("Options");
    await chooseAny("options-panel select");
  };
  const visitLesson = async () => {
    await page.evaluate(
      (name) => location.assign(`#learn/${name}`),
      pick(["search", "neighbours", "jumping", "landmarks"]),
    );
    await page.locator("lesson-reader canvas").first().waitFor();
    for (let presses = below(4); presses > 0; presses--)
      await pressAny("lesson-reader .slide :is(canvas, button:not([aria-disabled=true]))");
    await page.getByRole("link", { name: "Back to the map" }).click();
    await page.locator(".workspace").waitFor();
  };
  const resize = async () => {
    await app.press("Maps");
    await app.press("Size");
    await page.getByLabel(pick(["Width", "Height"])).fill(`${1 + below(50)}`);
    await app.press("Resize");
  };
  const travel = async (direction) => {
    await page.evaluate(async (first) => {
      // The page passes through a closed dialog's entry with one more step, which must end before the next action.
      const steps = [first];
      history.back = () => steps.push("Back");
      for (const to of steps) {
        if (navigation[`canGo${to}`]) await navigation[to.toLowerCase()]().finished;
        await new Promise((resolve) => setTimeout(resolve));
      }
      delete history.back;
    }, direction);
    if (page.url().includes("#learn")) await page.getByRole("link", { name: "Back to the map" }).click();
    await page.locator(".workspace").waitFor();
  };
  return [
    ...Array(6).fill(stroke),
    ...Array(8).fill(key),
    resize,
    () => pressAny(".tools button"),
    () => pressAny(".rail button"),
    () => pressAny(".panel :is(button, [type=checkbox]):not(check-panel *)"),
    useToolbox,
    () => chooseAny("app-stage select[aria-label^=Algorithm]"),
    changeTool,
    changeOption,
    () => next() < 0.3 && visitLesson(),
    async () => page.getByLabel("Timeline").click({ position: { x: 5 + below(100), y: 14 } }),
    () =>
      app.drop({
        "map.txt": world(below(1000), { width: 1 + below(50), height: 1 + below(40) }).text + pick(["", "", "?"]),
      }),
    () => travel(pick(["Back", "Back", "Forward"])),
  ];
}

for (const screen of SCREENS)
  test(`${ACTIONS} random actions at ${screen.width} px end in the result of a fresh solve`, async ({ app, page }) => {
    test.setTimeout(ACTIONS * 3000);
    await page.setViewportSize(screen);
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...args) => (window.engine = await instantiate(...args));
    });
    // A dropped map that is in doubt opens its preview.
    await page.addLocatorHandler(page.locator("symbols-dialog"), () =>
      app.press("Close", page.locator("dialog > header")),
    );
    await app.open(linkTo(WALLED));
    const browser = await page.context().newCDPSession(page);
    const heap = async () => {
      await browser.send("HeapProfiler.collectGarbage");
      return (await browser.send("Runtime.getHeapUsage")).usedSize;
    };
    const [chance, heapBefore] = [random(2011 + screen.width), await heap()];
    const actions = actionsOn(app, chance);
    for (let turn = 0; turn < ACTIONS; turn++) {
      await chance.pick(actions)();
      expect(await page.getByText("Something failed").allTextContents(), `action ${turn}`).toEqual([]);
    }

    await page.setViewportSize({ width: 1440, height: 900 });
    if (!(await page.locator("options-panel").isVisible())) await app.press("Options");
    await page.getByLabel("No goal").uncheck();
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
