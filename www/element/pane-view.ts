// One pane: its name and counts, its canvas, and a line or two on how the search stands.

import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../engine/problem.ts";
import type { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import { flattened, hasTerrain } from "../scene/board.ts";
import { shows } from "../scene/look.ts";
import { isOverlaid } from "../scene/scene.ts";
import type { FigureText } from "../text/en.ts";
import { num } from "../text/format.ts";
import {
  sayCounts,
  sayDifferences,
  sayLengths,
  sayLongestStatuses,
  sayName,
  sayNames,
  sayProblem,
  sayStatus,
} from "../text/sentences.ts";
import { drawnLook } from "../view/overlay.ts";
import { tip } from "./tip.ts";
import type { FigureView } from "./view.ts";

function trouble({ text, figure, isEditable }: FigureView, index: number, problem: Problem): TemplateResult {
  const button = (label: string, onClick: () => void): TemplateResult =>
    html`<button type="button" @click=${onClick}>${label}</button>`;
  const remedies =
    problem.code === "needs-uniform-costs" && isEditable
      ? [
          button(text.useJps, () =>
            figure.dispatch({ type: "editPanes", indices: [index], changes: { algorithm: "jps" } }),
          ),
          button(text.flatten, () =>
            figure.dispatch({ type: "edit", changes: { board: flattened(figure.scene.board) }, isDestructive: true }),
          ),
        ]
      : ["cancelled", "out-of-memory"].includes(problem.code) && button(text.retry, () => figure.player.retry());
  return html`<div class="notice"><p role="alert">${sayProblem(text, problem)}</p>${remedies || nothing}</div>`;
}

function busy(text: FigureText, figure: Figure, { progress, stats, outcome }: Pane): TemplateResult {
  const stage = progress?.stage ?? "preparing";
  const target = Math.min(figure.player.position.step, progress?.totalSteps ?? 1);
  const share = stage === "preparing" ? progress?.prepared : outcome && stats.expanded / target;
  return html`<div class="notice busy">
    <p>${text.stages[stage]}… ${stage === "searching" ? num(stats.expanded) : ""}</p>
    <progress aria-label=${text.stages[stage]} value=${share || nothing}></progress>
    <button type="button" @click=${() => figure.player.cancel()}>${text.cancel}</button>
  </div>`;
}

function canvas(
  { text, figure, pointer, keyboard, isZoomable, isEditable }: FigureView,
  pane: Pane,
  index: number,
): TemplateResult {
  const { board } = figure.scene;
  const onFocus = (event: Event): void => {
    const isByKeyboard = (event.target as Element).matches(":focus-visible") && !figure.ui.isPressed;
    if (isByKeyboard) keyboard.enter(index);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && pointer.drop()) event.preventDefault();
    else keyboard.down(event, index);
  };
  return html`<canvas
    tabindex="0"
    role="application"
    aria-label=${text.mapLabel(sayName(text, pane.spec), `${board.width} × ${board.height}`)}
    @pointerdown=${(event: PointerEvent) => pointer.down(event, index)}
    @touchstart=${{ handleEvent: (event: TouchEvent) => pointer.touch(event), passive: false }}
    @pointermove=${(event: PointerEvent) => pointer.move(event)}
    @pointerup=${(event: PointerEvent) => pointer.up(event)}
    @pointercancel=${(event: PointerEvent) => pointer.cancel(event)}
    @lostpointercapture=${(event: PointerEvent) => pointer.release(event)}
    @pointerleave=${() => figure.dispatch({ type: "ui", changes: { hover: undefined } })}
    @wheel=${isZoomable ? { handleEvent: (event: WheelEvent) => pointer.wheel(event), passive: false } : nothing}
    @contextmenu=${(event: Event) => (isZoomable || isEditable) && event.preventDefault()}
    @keydown=${onKey}
    @keyup=${(event: KeyboardEvent) => keyboard.up(event)}
    @focus=${onFocus}
    @blur=${() => keyboard.leave()}
  ></canvas>`;
}

/** Whether what there is to say of the ending is no warning. */
const isPlainEnding = ({ isWalk, traits, report, nearest }: Pane): boolean =>
  !report && !nearest && (isWalk || traits.isFlowField || (!traits.caveat && traits.stop === "at-goal"));

/** Its unseen longest sentences keep the room, so that nothing moves while it plays and nothing is cut off. */
function status(text: FigureText, { scene }: Figure, pane: Pane, name?: string): TemplateResult {
  const isBad = pane.report ? !pane.report.ok : pane.ending && !pane.ending.found && !pane.isFlood;
  const hasEnded = pane.ending || pane.report?.kind === "path";
  const tone =
    !hasEnded || pane.isFlood || pane.spec.code?.halt === "not-run"
      ? ""
      : isBad
        ? "bad"
        : pane.report && !pane.report.notes.some(({ code }) => code === "not-shortest")
          ? "good"
          : isPlainEnding(pane)
            ? ""
            : "caution";
  const lengths = sayLengths(text, pane, drawnLook(scene));
  const [running, ended] = sayLongestStatuses(text, pane, hasTerrain(scene.board));
  return html`<div class="status" data-running=${running} data-ended=${ended}>
    <p>
      ${name ? html`<b class="length cost">${name}</b> ` : nothing}
      ${lengths.map(([kind, label]) => html`<b class="length ${name ? "cost" : kind}">${label}</b> `)}
      <span class="remark ${tone}">${sayStatus(text, pane, hasTerrain(scene.board))}</span>
    </p>
  </div>`;
}

/** The number of expansions is in an element of its own, so that the app can show it large. */
function counts(text: FigureText, pane: Pane): unknown {
  const [expanded, touched] = sayCounts(text, pane);
  const count = num(pane.stats.expanded);
  const [before, after] = expanded?.split(count) ?? [];
  return html`<span class="counts" title="${text.counters.expanded}&#10;${text.counters.touched}">${
    expanded && html`<span>${before}<b>${count}</b>${after}</span><span class="touched"><i> · </i>${touched}</span>`
  }</span>`;
}

function heading({ figure: { scene }, text, layout }: FigureView, pane: Pane, index: number): TemplateResult {
  const differences = sayDifferences(text, pane.spec, scene.panes);
  const hasCounts = shows(scene.look, "counts");
  return html`<div ?hidden=${!layout && !hasCounts && scene.panes.length === 1}>
    <slot name="pane-${index}"><b class="name">${sayName(text, pane.spec)}</b></slot>
    <span class="details" ?hidden=${!differences && !hasCounts}>
      ${differences ? html`<span class="differences" title=${differences}>${differences}</span>` : nothing}
      ${hasCounts ? counts(text, pane) : nothing}
    </span>
  </div>`;
}

export function paneView(view: FigureView, pane: Pane, index: number): TemplateResult {
  const { figure, text } = view;
  const { player, scene, ui } = figure;
  // The one map of an overlay has the words of both panes.
  const worded = isOverlaid(scene) ? [...player.panes.entries()] : [[index, pane] as const];
  const names = isOverlaid(scene) ? sayNames(text, scene.panes, true) : [];
  const troubled = worded.find(([, { problem }]) => problem);
  const problem = troubled?.[1].problem;
  const isBusy = player.isBusy && !pane.isSettled && !(ui.isPlaying && player.isSurveyed && player.speed < Infinity);
  // Tests find cells by these. Set any higher, they would restyle the whole figure on each move.
  const { left, top, scale } = figure.camera.viewport;
  return html`<div class="pane">
    <div class="heading">${worded.map(([place, each]) => heading(view, each, place))}</div>
    <div class="stage" .style=${`--map-left:${left}px;--map-top:${top}px;--cell:${scale}px`}>
      ${canvas(view, pane, index)} ${tip(figure, pane)}
      ${problem ? trouble(view, troubled[0], problem) : isBusy ? busy(text, figure, pane) : nothing}
    </div>
    ${shows(scene.look, "status") ? html`<div class="statuses">${worded.map(([place, each]) => status(text, figure, each, names[place]))}</div>` : nothing}
  </div>`;
}
