// One pane: its name and counts, its canvas, and a line or two on how the search stands.

import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../engine/problem.ts";
import type { Pane } from "../player/pane.ts";
import type { Session } from "../player/session.ts";
import { flattened } from "../scene/scene.ts";
import type { Text } from "../text/en.ts";
import { num } from "../text/format.ts";
import { sayDifferences, sayLengths, sayName, sayProblem, sayStatus } from "../text/sentences.ts";
import { card } from "./card.ts";
import type { Figure } from "./figure.ts";

function trouble(text: Text, session: Session, index: number, problem: Problem): TemplateResult {
  const button = (label: string, onClick: () => void): TemplateResult =>
    html`<button type="button" @click=${onClick}>${label}</button>`;
  const remedies =
    problem.code === "needs-uniform-costs"
      ? [
          button(text.useAStar, () => session.changePane(index, { algorithm: "astar" })),
          button(text.flatten, () => session.apply({ board: flattened(session.scene.board) })),
        ]
      : ["cancelled", "out-of-memory"].includes(problem.code) && button(text.retry, () => session.retry());
  return html`<div class="notice"><p role="alert">${sayProblem(text, problem)}</p>${remedies || nothing}</div>`;
}

function busy(text: Text, session: Session, { progress, stats, outcome }: Pane): TemplateResult {
  const stage = progress?.stage ?? "preparing";
  const target = Math.min(session.player.position.step, progress?.totalSteps ?? 1);
  const share = stage === "preparing" ? progress?.prepared : outcome && stats.expanded / target;
  return html`<div class="notice busy">
    <p>${text.stages[stage]}… ${stage === "searching" ? num(stats.expanded) : ""}</p>
    <progress aria-label=${text.stages[stage]} value=${share || nothing}></progress>
    <button type="button" @click=${() => session.player.cancel()}>${text.cancel}</button>
  </div>`;
}

function canvas(text: Text, figure: Figure, pane: Pane, index: number): TemplateResult {
  const { session, pointer, keyboard } = figure;
  const { board, start } = session.scene;
  const onFocus = (event: Event): void => {
    const isByKeyboard = (event.target as Element).matches(":focus-visible") && !pointer.isPressed;
    if (isByKeyboard) session.point({ active: index, cursor: session.pointing.selected ?? start });
  };
  const onBlur = (): void => {
    keyboard.finish();
    session.point({ cursor: undefined });
  };
  return html`<canvas
    tabindex="0"
    role="application"
    aria-label=${text.mapLabel(sayName(text, pane.spec), `${board.width} × ${board.height}`)}
    @pointerdown=${(event: PointerEvent) => pointer.down(event, index)}
    @pointermove=${(event: PointerEvent) => pointer.move(event)}
    @pointerup=${(event: PointerEvent) => pointer.up(event)}
    @pointercancel=${(event: PointerEvent) => pointer.cancel(event)}
    @lostpointercapture=${(event: PointerEvent) => pointer.cancel(event)}
    @pointerleave=${() => session.point({ hover: undefined })}
    @wheel=${figure.isFull ? { handleEvent: (event: WheelEvent) => pointer.wheel(event), passive: false } : nothing}
    @contextmenu=${(event: Event) => figure.isFull && event.preventDefault()}
    @keydown=${(event: KeyboardEvent) => keyboard.down(event, index)}
    @keyup=${(event: KeyboardEvent) => event.key === "Shift" && keyboard.finish()}
    @focus=${onFocus}
    @blur=${onBlur}
  ></canvas>`;
}

/** Whether its status may need an extra line. That is known from the start, so nothing moves later. */
export function hasRemarks({ spec, character }: Pane): boolean {
  return Boolean(spec.check || spec.smoothing === "bresenham" || character?.traits.caveat);
}

export function paneView(text: Text, figure: Figure, pane: Pane, index: number): TemplateResult {
  const { session } = figure;
  const { player, scene, pointing } = session;
  const status = sayStatus(text, pane, session.editor.hasTerrain);
  const isBad = pane.report ? !pane.report.ok : pane.ending && !pane.ending.found;
  const tone = pane.ending || pane.report?.kind === "path" ? (isBad ? "bad" : pane.report ? "good" : "caution") : "";
  const isBusy =
    player.isBusy && !pane.isSettled && !(player.isPlaying && player.isSurveyed && player.speed < Infinity);
  return html`<div class="pane ${pointing.active === index && scene.panes.length > 1 ? "active" : ""}">
    <div class="heading">
      <slot name="pane-${index}"><b>${sayName(text, pane.spec)}</b></slot>
      <span class="differences">${sayDifferences(pane.spec, scene.panes)}</span>
      <span class="counts">${pane.run ? text.counts(num(pane.stats.expanded), num(pane.stats.scanned)) : ""}</span>
    </div>
    <div class="stage">
      ${canvas(text, figure, pane, index)} ${card(text, figure, pane)}
      ${pane.problem ? trouble(text, session, index, pane.problem) : isBusy ? busy(text, session, pane) : nothing}
    </div>
    <p class="status" title=${status || nothing}>
      ${sayLengths(text, pane).map(([kind, label]) => html`<b class="length ${kind}">${label}</b> `)}
      <span class=${tone}>${status}</span>
    </p>
  </div>`;
}
