// Drives the page as a user would, and fails any test in which it throws.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { valuesOf } from "../../www/scene/board.ts";
import { fragmentOf, readLink } from "../../www/scene/link.ts";
import { END, parseMap } from "../../www/scene/scene.ts";
import "../support/scenes.js";
import { startApp } from "../support/server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const SCREENS = [
  [1440, 900],
  [1280, 720],
  [1024, 700],
  [390, 664],
  [375, 553],
  [360, 640],
  [844, 390],
  [667, 331],
];
export const screenOf = ([width, height]) => ({
  viewport: { width, height },
  ...(width < 900 && { deviceScaleFactor: 2, hasTouch: true, isMobile: true }),
});
export const WALLED = "........\n...#....\nS..#...G\n...#....\n........";
export const BLANK = `S${".".repeat(19)}\n${`${".".repeat(20)}\n`.repeat(10)}${".".repeat(19)}G`;

export function linkTo(map, algorithms = ["astar", "jps"], changes = {}) {
  return `#${fragmentOf({ ...parseMap(map), panes: algorithms.map((algorithm) => ({ algorithm })), position: END, ...changes })}`;
}

export const block = (info, ...lines) => [`\`\`\`${info}`, ...lines, "```", ""].join("\n");

export function fillStorage() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

export const rowsOf = ({ board }) =>
  [...valuesOf(board)]
    .map((value) => "#.23456789"[value])
    .join("")
    .match(new RegExp(`.{${board.width}}`, "g"));

export class App {
  constructor(page, address) {
    Object.assign(this, { page, address, figure: page.locator("path-scope").first(), panel: page.locator(".panel") });
  }

  async open(fragment = "") {
    await this.page.goto(this.address + fragment);
    await this.figure.locator("canvas").first().waitFor();
  }

  /** Another tab of the same browser, at the same address. */
  async secondTab() {
    const tab = new App(await this.page.context().newPage(), this.address);
    await tab.page.goto(this.page.url());
    return tab;
  }

  /** Opens the list of drafts, and gives its rows. */
  async drafts() {
    for (const name of ["Maps", "Drafts"]) await this.press(name);
    await expect(this.page.getByRole("dialog")).toContainText("Safari may after seven days");
    return this.page.locator(".drafts li");
  }

  press(name, within = this.page) {
    return within.getByRole("button", { name, exact: true }).click();
  }

  /** Presses buttons in the menu beside the timeline, and closes that menu. */
  async pressInViewMenu(...names) {
    await this.press("View and speed");
    for (const name of names) await this.press(name, this.page.locator("#view-menu"));
    await this.press("View and speed");
  }

  /** A phone shows the other tabs only once Explain is open. */
  async togglePanel(name) {
    if (!(await this.page.getByRole("button", { name, exact: true }).isVisible())) await this.press("Explain");
    await this.press(name);
  }

  panes() {
    return this.figure.evaluate((figure) => figure.panes);
  }

  expectCosts(...costs) {
    const read = async () =>
      (await this.panes()).map(({ status, cost }) => (status === "running" ? status : cost.toFixed(3)));
    return expect.poll(read).toEqual(costs.map((cost) => cost.toFixed(3)));
  }

  status(pane = 0) {
    return this.figure.locator(".status").nth(pane);
  }

  /** Where the middle of a cell lies in the window. */
  async point([x, y], pane = 0) {
    await this.settle();
    const { left, top, side } = await this.map(pane);
    return [left + (x + 0.5) * side, top + (y + 0.5) * side];
  }

  /** The corner of a pane's map in the window, and the side of a cell. */
  map(pane = 0) {
    const measure = (canvas) => {
      const box = canvas.getBoundingClientRect();
      const read = (name) => Number.parseFloat(getComputedStyle(canvas).getPropertyValue(name));
      return { left: box.x + read("--map-left"), top: box.y + read("--map-top"), side: read("--cell") };
    };
    return this.figure.locator("canvas").nth(pane).evaluate(measure);
  }

  /** A change of layout takes one frame to measure and one to draw. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Fingers at points of the window. Without any, they lift. */
  async touch(type, ...points) {
    this.browser ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Waits until another press in the same place would not be a double click. */
  pause() {
    return this.page.waitForTimeout(550);
  }

  async pickTool(name) {
    await this.page.getByRole("button", { name: "Shapes and more tools" }).click();
    await this.press(name, this.page.locator("#tool-menu"));
    await this.pause();
  }

  async hover(cell, pane) {
    await this.page.mouse.move(...(await this.point(cell, pane)));
  }

  /** One pointer event a cell: a stroke as fast as can be. */
  async drag(first, ...rest) {
    await this.hover(first);
    await this.page.mouse.down();
    for (const cell of rest) await this.hover(cell);
    await this.page.mouse.up();
  }

  async pixel(cell, pane = 0) {
    const read = (canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext("2d")
        .getImageData((x - box.x) * devicePixelRatio, (y - box.y) * devicePixelRatio, 1, 1);
      return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    };
    return this.figure
      .locator("canvas")
      .nth(pane)
      .evaluate(read, await this.point(cell, pane));
  }

  async link() {
    await this.press("Share");
    const field = this.page.getByRole("textbox", { name: "Link" });
    await expect(field).not.toHaveValue("");
    const link = await field.inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  async scene() {
    const read = (figure) => figure.ready.then(() => figure.currentScene);
    await this.figure.locator("canvas").first().waitFor();
    return readLink(await this.figure.evaluate(read));
  }

  async rows() {
    return rowsOf(await this.scene());
  }

  async walls() {
    return (await this.rows()).join("").split("#").length - 1;
  }

  /** Takes names and their contents. */
  async drop(files, target = "body") {
    const listed = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const data = new DataTransfer();
      for (const [name, content] of all)
        data.items.add(
          new File([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))], name, {
            type: name.endsWith(".png") ? "image/png" : "",
          }),
        );
      return data;
    }, listed);
    await this.page.dispatchEvent(target, "drop", { dataTransfer });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path());
  }
}

export const test = base.extend({
  address: [
    async ({ browserName: _ }, use) => {
      const { address, stop } = await startApp();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],
  app: async ({ page, address }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("dialog", (dialog) => dialog.accept());
    await use(new App(page, address));
    expect(errors).toEqual([]);
  },
});
