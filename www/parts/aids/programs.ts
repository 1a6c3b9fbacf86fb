// Aids for someone who will write a search: its code, and a fault to expose.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import astarCpp from "../../../examples/astar.cpp?raw";
import astarJs from "../../../examples/astar.mjs?raw";
import astarPython from "../../../examples/astar.py?raw";
import jpsCpp from "../../../examples/jps.cpp?raw";
import jpsJs from "../../../examples/jps.mjs?raw";
import jpsPython from "../../../examples/jps.py?raw";
import { type EngineGrid, lineBetween } from "../../engine/grid.ts";
import { legalSteps } from "../../engine/teaching.ts";
import type { Cell } from "../../engine/types.ts";
import { withSearchAt } from "../../player/at-once.ts";
import { stepFinely } from "../../player/stepping.ts";
import { sameCell } from "../../scene/board.ts";
import { num, xy } from "../../text/format.ts";
import { SAME_COST } from "../../text/sentences.ts";
import { button, choicesOf, segments } from "../../ui/fields.ts";
import { mark } from "../../view/marks.ts";
import { DIRECTIONS } from "../../view/nodes.ts";
import { isPointedAt, lights } from "../pointing.ts";
import type { PartWords } from "../words/en.ts";
import { type MakeAid, perMap } from "./aid.ts";
import { runningLine } from "./running-line.ts";

const LANGUAGES = { py: "Python", mjs: "JavaScript", cpp: "C++" };
const PROGRAMS = {
  astar: { py: astarPython, mjs: astarJs, cpp: astarCpp },
  jps: { py: jpsPython, mjs: jpsJs, cpp: jpsCpp },
};

/** Only its own box scrolls, and not the page. On a phone, the lower part of that box may be off the screen. */
function centre(line?: Element): void {
  queueMicrotask(() => {
    const box = line?.parentElement;
    if (!box || !(line instanceof HTMLElement)) return;
    const inView = innerHeight - box.getBoundingClientRect().top;
    const room = inView > 0 ? Math.min(inView, box.clientHeight) : box.clientHeight;
    box.scrollTop = line.offsetTop - (room - line.offsetHeight) / 2;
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

/** The first step of a path that the usual corner rule forbids. The path is given by its corners. */
export function firstIllegalStep(grid: EngineGrid | undefined, path: readonly Cell[]): [Cell, Cell] | undefined {
  const cells = path.flatMap((to, index) => (index > 0 ? lineBetween(path[index - 1] as Cell, to).slice(1) : [to]));
  const steps = cells.slice(1).map((to, index): [Cell, Cell] => [cells[index] as Cell, to]);
  return steps.find(([[x, y], to]) => {
    const bit = DIRECTIONS.findIndex(([dx, dy]) => sameCell([x + dx, y + dy], to));
    return grid && !(legalSteps(grid, {}, [x, y]) & (1 << bit));
  });
}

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
  const hasOtherCost = (): boolean => own() !== right().cost && !(Math.abs(own() - right().cost) < SAME_COST * own());
  const illegalStep = (): [Cell, Cell] | undefined =>
    firstIllegalStep(figure.player.grid, figure.player.activePane.path);
  const say = ({ aids }: PartWords): string => {
    const step = illegalStep();
    if (hasOtherCost()) return aids.exposed(num(own()), num(right().cost));
    return step ? aids.exposedStep(xy(step[0]), xy(step[1])) : aids.hidden(num(own()));
  };
  return {
    marks: () =>
      hasOtherCost() ? [mark("dashes", "own", ...right().path)] : [mark("line", "bad", ...(illegalStep() ?? []))],
    view: (words) => html`<p role="status" class="${hasOtherCost() || illegalStep() ? "good" : ""}">${say(words)}</p>`,
  };
};
