// The menu beside the timeline: how the panes are arranged, speed, fine steps and zoom.

import { html, nothing, type TemplateResult } from "lit";
import { Eye, Maximize, Minimize2, StepBack, StepForward, ZoomIn, ZoomOut } from "lucide";
import { icon, iconButton } from "../element/icon.ts";
import { legend } from "../element/legend.ts";
import { stepButtons } from "../element/transport.ts";
import { SPEEDS } from "../player/player.ts";
import { stepFinely } from "../player/stepping.ts";
import { isOverlaid } from "../scene/scene.ts";
import { num } from "../text/format.ts";
import { type Choice, choicesOf, segments, select } from "../ui/fields.ts";
import type { App } from "./app.ts";
import type { Arrangement } from "./arrangement.ts";
import { present } from "./presenter.ts";
import { zoom } from "./shortcuts.ts";

function paneArrangement(app: App, { isSolo, hasRoomForAll }: Arrangement): unknown {
  const { figure, text } = app;
  const { scene } = figure;
  const isOffered = { all: hasRoomForAll || isOverlaid(scene), overlay: scene.panes.length === 2, one: true };
  const choices = choicesOf(text.stage.arrangements).filter(([name]) => isOffered[name]);
  const choose = (name: keyof typeof isOffered): void => {
    figure.dispatch({ type: "look", changes: { overlay: name === "overlay" || undefined } });
    app.set({ isEnlarged: name === "one" });
  };
  const chosen = isOverlaid(scene) ? "overlay" : isSolo ? "one" : "all";
  return choices.length > 1 ? segments(text.stage.arrangement, choices, chosen, choose) : nothing;
}

/** A presenter has room to keep the controls in sight, and then `isFolded` is false. */
export function viewControls(app: App, layout: Arrangement, isFolded: boolean): TemplateResult {
  const { figure, text, state } = app;
  const { stage, bar } = app.text;
  const speeds = SPEEDS.map(
    (speed): Choice<number | undefined> => [speed, speed === Infinity ? stage.instant : stage.perSecond(num(speed))],
  );
  const setSpeed = (speed: number | undefined): void => figure.dispatch({ type: "ui", changes: { speed } });
  const controls = html`<div class="view-controls">
    ${iconButton(StepBack, stage.fineBack, () => stepFinely(figure.player, -1))} ${iconButton(StepForward, stage.fineStep, () => stepFinely(figure.player, 1))}
    ${select(stage.speed, [[undefined, stage.autoSpeed], ...speeds], figure.ui.speed, setSpeed)}
    ${iconButton(ZoomOut, stage.zoomOut, () => zoom(app, -1))} ${iconButton(ZoomIn, stage.zoomIn, () => zoom(app, 1))}
    ${iconButton(Maximize, stage.fit, () => zoom(app))}
  </div>`;
  const { hasLegend, foldedButtons } = layout;
  const buttons = stepButtons(text, figure);
  const steps = html`<div class="view-controls steps">${foldedButtons.map((name) => buttons[name])}</div>`;
  const folded = html`<button type="button" class="plain square" popovertarget="view-menu" title=${stage.view} aria-label=${stage.view}>${icon(Eye)}</button>
    <div id="view-menu" popover>${paneArrangement(app, layout)} ${foldedButtons.length > 0 ? steps : nothing} ${isFolded ? controls : nothing}
      ${hasLegend ? nothing : legend({ figure, text, layout, theme: app.preferences.theme })}</div>`;
  return html`<div class="extras" slot="transport">
    ${isFolded ? nothing : controls} ${folded}
    ${state.isPresenting ? iconButton(Minimize2, bar.leavePresenter, () => present(app, false)) : nothing}
  </div>`;
}
