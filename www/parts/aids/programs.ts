// Aids for someone who will write a search: its code, and a fault to expose.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import astarCpp from "../../../examples/astar.cpp?raw";
import astarJs from "../../../examples/astar.mjs?raw";
import astarPython from "../../../examples/astar.py?raw";
import jpsCpp from "../../../examples/jps.cpp?raw";
import jpsJs from "../../../examples/jps.mjs?raw";
import jpsPython from "../../../examples/jps.py?raw";
import { withSearchAt } from "../../player/at-once.ts";
import { stepFinely } from "../../player/stepping.ts";
import { num } from "../../text/format.ts";
import { SAME_COST } from "../../text/sentences.ts";
import { button, choicesOf, segments } from "../../ui/fields.ts";
import { mark } from "../../view/marks.ts";
import { isPointedAt, lights } from "../pointing.ts";
import { type MakeAid, perMap } from "./aid.ts";
import { runningLine } from "./running-line.ts";

const LANGUAGES = { py: "Python", mjs: "JavaScript", cpp: "C++" };
const PROGRAMS = {
  astar: { py: astarPython, mjs: astarJs, cpp: astarCpp },
  jps: { py: jpsPython, mjs: jpsJs, cpp: jpsCpp },
};

/** Only its own box scrolls, and not the page. */
function centre(line?: Element): void {
  queueMicrotask(() => {
    const box = line?.parentElement;
    if (box && line instanceof HTMLElement) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  });
}

export const code: MakeAid = (figure) => ({
  view({ aids }, { pane, settings }) {
    const language = settings.read<keyof typeof LANGUAGES>("code-language") ?? "py";
    const choose = (chosen: string): void => settings.write("code-language", chosen);
    const name = pane.hasJumps ? "jps" : "astar";
    const text = PROGRAMS[name][language];
    const lines = text.trimEnd().split("\n");
    const running = runningLine(lines, pane);
    const cells = pane.stepReport
      ? [(pane.progress?.isMidExpansion && pane.stepReport.probes.at(-1)?.to) || pane.stepReport.at]
      : [];
    const row = (line: string, index: number): unknown =>
      index === running
        ? html`<span aria-current="step" class=${isPointedAt(figure, cells) ? "lit" : ""} ${ref(centre)} ${lights(figure, cells)}>${line}</span>`
        : html`<span>${line || " "}</span>`;
    return html`<div class="row">
          ${button(aids.lineBack, () => stepFinely(figure.player, -1))} ${button(aids.lineOn, () => stepFinely(figure.player, 1), "primary")}
          ${segments(aids.language, choicesOf(LANGUAGES), language, choose)}
          <a class="button plain" download="${name}.${language}" href="data:text/plain;charset=utf-8,${encodeURIComponent(text)}">${aids.download}</a>
        </div>
        <pre class="program" tabindex="0" lang="en" role="group" aria-label="${name}.${language}">${lines.map(row)}</pre>`;
  },
});

/** The figure's settings stand for a faulty program. The usual ones are the right one. */
export const bug: MakeAid = (figure) => {
  const right = perMap(figure, () => {
    const panes = [{ algorithm: "astar", costs: figure.player.activePane.spec.costs } as const];
    return withSearchAt({ ...figure.scene, panes }, Infinity, ({ outcome, path }) => ({
      cost: outcome?.cost ?? Infinity,
      path,
    }));
  });
  const own = (): number => figure.player.activePane.outcome?.cost ?? right().cost;
  const isExposed = (): boolean => own() !== right().cost && !(Math.abs(own() - right().cost) < SAME_COST * own());
  return {
    marks: () => (isExposed() ? [mark("dashes", "own", ...right().path)] : []),
    view: ({ aids }) =>
      html`<p role="status" class="${isExposed() ? "good" : ""}">${isExposed() ? aids.exposed(num(own()), num(right().cost)) : aids.hidden(num(own()))}</p>`,
  };
};
