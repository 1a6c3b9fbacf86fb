// Beside the timeline: speed, fine steps and zoom. Where there is no room for them, they are in a menu.

import { html, nothing, type TemplateResult } from "lit";
import { Maximize, Minimize2, Settings2, StepBack, StepForward, ZoomIn, ZoomOut } from "lucide";
import { icon, iconButton } from "../element/icon.ts";
import { legend } from "../element/legend.ts";
import type { Layout } from "../element/view.ts";
import { SPEEDS } from "../player/player.ts";
import { stepFinely } from "../player/stepping.ts";
import { num } from "../text/format.ts";
import { type Choice, select } from "../ui/fields.ts";
import type { App } from "./app.ts";
import { present } from "./presenter.ts";
import { zoom } from "./shortcuts.ts";

export function viewControls(app: App, layout: Layout, isFolded: boolean): TemplateResult {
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
  const { hasLegend } = layout;
  const folded = html`<button type="button" class="plain square" popovertarget="view-menu" title=${stage.view} aria-label=${stage.view}>${icon(Settings2)}</button>
    <div id="view-menu" popover>${controls} ${hasLegend ? nothing : legend({ figure, text, layout, theme: app.preferences.theme })}</div>`;
  return html`<div class="extras" slot="transport">
    ${isFolded || !hasLegend ? folded : controls}
    ${state.isPresenting ? iconButton(Minimize2, bar.leavePresenter, () => present(app, false)) : nothing}
  </div>`;
}
