// Keys that work anywhere on the map page, and the list of all keys.

import { html, type TemplateResult } from "lit";
import { stepFinely, stepOnce } from "../player/stepping.ts";
import type { App } from "./app.ts";
import { isTyping } from "./opening.ts";
import { dismiss, present } from "./presenter.ts";
import { BRUSH_SIZES, setBrush } from "./tools.ts";

const ZOOM_STEP = 1.5;

/** Without a direction, it fits the map. */
export function zoom({ figure }: App, direction?: 1 | -1): void {
  figure.dispatch(
    direction ? { type: "zoom", factor: ZOOM_STEP ** direction } : { type: "look", changes: { view: undefined } },
  );
}

/** After a click the focus lies on whatever was clicked, and keys are not meant for that. Tab chooses a control. */
let isFocusChosen = true;

function isForControl(control: Element, key: string): boolean {
  if (!isFocusChosen) return false;
  if (key === " ") return control.matches("button, select, summary, [type=checkbox]");
  if (key === "home" || key === "end") return control.matches("select, [type=range]");
  return key.length === 1 && control.matches("select");
}

function resizeBrush(app: App, direction: 1 | -1): void {
  const brushSize = BRUSH_SIZES[BRUSH_SIZES.indexOf(app.figure.ui.brushSize) + direction];
  if (brushSize) setBrush(app, { brushSize });
}

function actionOf(app: App, event: KeyboardEvent): (() => unknown) | undefined {
  const { figure, state } = app;
  const { player } = figure;
  // Under a Korean layout, a letter key's `key` is a Hangul letter.
  const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "").toLowerCase() : event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const direction = key === "y" || event.shiftKey ? "redo" : "undo";
    return key === "z" || key === "y" ? () => figure.dispatch({ type: direction }) : undefined;
  }
  if (event.altKey || isForControl(event.composedPath()[0] as Element, key)) return undefined;
  const actions: Record<string, () => unknown> = {
    " ": () => player.toggle(),
    ".": () => stepOnce(figure.player, 1),
    ",": () => stepOnce(figure.player, -1),
    pagedown: () => stepOnce(figure.player, 1),
    pageup: () => stepOnce(figure.player, -1),
    ">": () => stepFinely(figure.player, 1),
    "<": () => stepFinely(figure.player, -1),
    home: () => player.seek(0),
    end: () => player.seek(Infinity),
    "+": () => zoom(app, 1),
    "=": () => zoom(app, 1),
    "-": () => zoom(app, -1),
    "0": () => zoom(app),
    p: () => present(app, !state.isPresenting),
    "?": () => app.set({ dialog: "shortcuts" }),
    b: () => setBrush(app, { shape: "brush" }),
    l: () => setBrush(app, { shape: "line" }),
    r: () => setBrush(app, { shape: "rectangle" }),
    f: () => setBrush(app, { shape: "fill" }),
    "[": () => resizeBrush(app, -1),
    "]": () => resizeBrush(app, 1),
    escape: () => document.querySelector(":popover-open") ?? dismiss(app),
  };
  return actions[key];
}

export function listenForShortcuts(app: App): void {
  let hasTakenSpace = false;
  addEventListener("pointerdown", () => (isFocusChosen = false));
  // Firefox presses a control when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => event.key === " " && hasTakenSpace && event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isFocusChosen = true;
    const isElsewhere = app.state.page || app.state.dialog || event.defaultPrevented || isTyping(event);
    const action = isElsewhere ? undefined : actionOf(app, event);
    // Escape must still close an open menu.
    if (action && event.key !== "Escape") event.preventDefault();
    hasTakenSpace = event.key === " " && action !== undefined;
    action?.();
  });
}

export function shortcutList({ text: { keys, bar } }: App): TemplateResult {
  const group = (title: string, rows: [what: string, ...keys: string[]][]): TemplateResult => html`<h3>${title}</h3>
    <dl class="keys">${rows.map(([what, ...names]) => html`<dt>${what}</dt><dd>${names.map((name) => html`<kbd>${name}</kbd>`)}</dd>`)}</dl>`;
  return html`
    ${group(keys.playing, [
      [keys.toggle, "Space"],
      [keys.step, ".", ",", "PgDn", "PgUp"],
      [keys.fine, ">", "<"],
      [keys.ends, "Home", "End"],
    ])}
    ${group(keys.drawing, [
      [keys.move, "←", "↑", "→", "↓"],
      [keys.press, "Enter"],
      [keys.insist, "Shift + Enter"],
      [keys.drag, "Shift + ← ↑ → ↓"],
      [keys.shapes, "B", "L", "R", "F"],
      [bar.brushSize, "[", "]"],
      [keys.place, "S", "G"],
      [keys.inspect, "I"],
    ])}
    ${group(keys.elsewhere, [
      [keys.zoom, "+", "−", "0"],
      [keys.history, "Ctrl + Z", "Ctrl + Y"],
      [keys.dismiss, "Esc"],
      [bar.present, "P"],
      [bar.shortcuts, "?"],
    ])}`;
}
