// Keys that work anywhere on the map page, and the sheet that lists all keys.

import { html, type TemplateResult } from "lit";
import { isTyping } from "./opening.ts";
import { dismiss, present } from "./presenter.ts";
import type { Shell } from "./shell.ts";
import { BRUSH_SIZES, setBrush } from "./tools.ts";

const ZOOM_STEP = 1.5;

/** Without a direction, it fits the map. */
export function zoom({ figure, session }: Shell, direction?: 1 | -1): void {
  if (direction) figure.camera.zoom(ZOOM_STEP ** direction);
  else figure.camera.fit();
  session.point({});
}

/** After a click the focus lies on whatever was clicked, and keys are not meant for that. Tab chooses a control. */
let isFocusChosen = true;

function isForControl(control: Element, key: string): boolean {
  if (!isFocusChosen) return false;
  if (key === " ") return control.matches("button, select, summary, [type=checkbox]");
  if (key === "home" || key === "end") return control.matches("select, [type=range]");
  return key.length === 1 && control.matches("select");
}

function resizeBrush(shell: Shell, direction: 1 | -1): void {
  const brushSize = BRUSH_SIZES[BRUSH_SIZES.indexOf(shell.session.pointing.brushSize) + direction];
  if (brushSize) setBrush(shell, { brushSize });
}

function actionOf(shell: Shell, event: KeyboardEvent): (() => unknown) | undefined {
  const { session, state } = shell;
  const { player } = session;
  // Under a Korean layout, a letter key's `key` is a Hangul letter.
  const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "").toLowerCase() : event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const direction = key === "y" || event.shiftKey ? "redo" : "undo";
    return key === "z" || key === "y" ? () => session.travel(direction) : undefined;
  }
  if (event.altKey || isForControl(event.composedPath()[0] as Element, key)) return undefined;
  const actions: Record<string, () => unknown> = {
    " ": () => player.toggle(),
    ".": () => session.step(1),
    ",": () => session.step(-1),
    pagedown: () => session.step(1),
    pageup: () => session.step(-1),
    ">": () => session.stepFinely(1),
    "<": () => session.stepFinely(-1),
    home: () => player.seek(0),
    end: () => player.seek(Infinity),
    "+": () => zoom(shell, 1),
    "=": () => zoom(shell, 1),
    "-": () => zoom(shell, -1),
    "0": () => zoom(shell),
    p: () => present(shell, !state.isPresenting),
    "?": () => shell.set({ dialog: "shortcuts" }),
    b: () => setBrush(shell, { shape: "brush" }),
    l: () => setBrush(shell, { shape: "line" }),
    r: () => setBrush(shell, { shape: "rectangle" }),
    f: () => setBrush(shell, { shape: "fill" }),
    "[": () => resizeBrush(shell, -1),
    "]": () => resizeBrush(shell, 1),
    escape: () => document.querySelector(":popover-open") ?? dismiss(shell),
  };
  return actions[key];
}

export function listenForShortcuts(shell: Shell): void {
  let hasTakenSpace = false;
  addEventListener("pointerdown", () => (isFocusChosen = false));
  // Firefox presses a control when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => event.key === " " && hasTakenSpace && event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isFocusChosen = true;
    const isElsewhere = shell.state.page || shell.state.dialog || event.defaultPrevented || isTyping(event);
    const action = isElsewhere ? undefined : actionOf(shell, event);
    // Escape must still close an open menu.
    if (action && event.key !== "Escape") event.preventDefault();
    hasTakenSpace = event.key === " " && action !== undefined;
    action?.();
  });
}

export function shortcutSheet({ text: { keys, bar } }: Shell): TemplateResult {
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
