// Aids for someone who will write a search: its open list, its code, and a fault to expose.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import astarCpp from "../../../examples/astar.cpp?raw";
import astarJs from "../../../examples/astar.mjs?raw";
import astarPython from "../../../examples/astar.py?raw";
import jpsCpp from "../../../examples/jps.cpp?raw";
import jpsJs from "../../../examples/jps.mjs?raw";
import jpsPython from "../../../examples/jps.py?raw";
import { glimpse } from "../../player/glimpse.ts";
import { num } from "../../text/format.ts";
import { SAME_COST } from "../../text/sentences.ts";
import { button, choicesOf, segments } from "../../ui/fields.ts";
import { openList } from "../../ui/open-list.ts";
import { mark } from "../marks.ts";
import { type MakeAid, perMap } from "./aid.ts";
import { runningLine } from "./running-line.ts";

const ROWS = 5;
const LANGUAGES = { py: "Python", mjs: "JavaScript", cpp: "C++" };
const PROGRAMS = {
  astar: { py: astarPython, mjs: astarJs, cpp: astarCpp },
  jps: { py: jpsPython, mjs: jpsJs, cpp: jpsCpp },
};

/** The reader's, for every figure. */
let language: keyof typeof LANGUAGES = "py";
const listeners = new EventTarget();

export const queue: MakeAid = (session) => ({
  view: (words) =>
    html`<div class="queue">${openList(words, session, session.activePane, session.activePane.openList(ROWS))}</div>`,
});

/** Only its own box scrolls, and not the page. */
function centre(line?: Element): void {
  queueMicrotask(() => {
    const box = line?.parentElement;
    if (box && line instanceof HTMLElement) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  });
}

export const code: MakeAid = (session) => {
  const shown = new WeakRef(session);
  listeners.addEventListener("change", () => shown.deref()?.point({}));
  const choose = (chosen: typeof language): void => {
    language = chosen;
    listeners.dispatchEvent(new Event("change"));
  };
  return {
    view({ aids }) {
      const pane = session.activePane;
      const name = pane.hasJumps ? "jps" : "astar";
      const text = PROGRAMS[name][language];
      const lines = text.trimEnd().split("\n");
      const running = runningLine(lines, pane);
      const row = (line: string, index: number): unknown =>
        index === running
          ? html`<span aria-current="step" ${ref(centre)}>${line}</span>`
          : html`<span>${line || " "}</span>`;
      return html`<div class="row">
          ${button(aids.lineBack, () => session.stepFinely(-1))} ${button(aids.lineOn, () => session.stepFinely(1), "primary")}
          ${segments(aids.language, choicesOf(LANGUAGES), language, choose)}
          <a class="button plain" download="${name}.${language}" href="data:text/plain;charset=utf-8,${encodeURIComponent(text)}">${aids.download}</a>
        </div>
        <pre class="program" tabindex="0" lang="en" role="group" aria-label="${name}.${language}">${lines.map(row)}</pre>`;
    },
  };
};

/** The figure's settings stand for a faulty program. The usual ones are the right one. */
export const bug: MakeAid = (session) => {
  const right = perMap(session, () => {
    const panes = [{ algorithm: "astar", costs: session.activePane.spec.costs } as const];
    return glimpse({ ...session.scene, panes }, Infinity, ({ outcome, path }) => ({
      cost: outcome?.cost ?? Infinity,
      path,
    }));
  });
  const own = (): number => session.activePane.outcome?.cost ?? right().cost;
  const isExposed = (): boolean => own() !== right().cost && !(Math.abs(own() - right().cost) < SAME_COST * own());
  return {
    marks: () => (isExposed() ? [mark("dashes", "own", ...right().path)] : []),
    view: ({ aids }) =>
      html`<p role="status" class="roomy ${isExposed() ? "good" : ""}">${isExposed() ? aids.exposed(num(own()), num(right().cost)) : aids.hidden(num(own()))}</p>`,
  };
};
