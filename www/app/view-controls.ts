// Beside the timeline: speed, fine steps and zoom. Where there is no room for them, they are in a menu.

import { html, nothing, type TemplateResult } from "lit";
import { Maximize, Minimize2, Settings2, StepBack, StepForward, ZoomIn, ZoomOut } from "lucide";
import { icon, iconButton } from "../element/icon.ts";
import { legend } from "../element/legend.ts";
import { SPEEDS } from "../player/player.ts";
import { num } from "../text/format.ts";
import { type Choice, select } from "../ui/fields.ts";
import { present } from "./presenter.ts";
import type { Shell } from "./shell.ts";
import { zoom } from "./shortcuts.ts";

export function viewControls(shell: Shell, isFolded: boolean): TemplateResult {
  const { session, figure, text, state } = shell;
  const { stage, bar } = shell.text;
  const speeds = SPEEDS.map(
    (speed): Choice<number | undefined> => [speed, speed === Infinity ? stage.instant : stage.perSecond(num(speed))],
  );
  const setSpeed = (speed: number | undefined): void => {
    session.player.chosenSpeed = speed;
    shell.set({});
  };
  const controls = html`<div class="view-controls">
    ${iconButton(StepBack, stage.fineBack, () => session.stepFinely(-1))} ${iconButton(StepForward, stage.fineStep, () => session.stepFinely(1))}
    ${select(stage.speed, [[undefined, stage.autoSpeed], ...speeds], session.player.chosenSpeed, setSpeed)}
    ${iconButton(ZoomOut, stage.zoomOut, () => zoom(shell, -1))} ${iconButton(ZoomIn, stage.zoomIn, () => zoom(shell, 1))}
    ${iconButton(Maximize, stage.fit, () => zoom(shell))}
  </div>`;
  const hasLegend = figure.arrangement?.hasLegend;
  const folded = html`<button type="button" class="plain square" popovertarget="view-menu" title=${stage.view} aria-label=${stage.view}>${icon(Settings2)}</button>
    <div id="view-menu" popover>${controls} ${hasLegend ? nothing : legend(text, figure)}</div>`;
  return html`<div class="extras" slot="transport">
    ${isFolded || !hasLegend ? folded : controls}
    ${state.isPresenting ? iconButton(Minimize2, bar.leavePresenter, () => present(shell, false)) : nothing}
  </div>`;
}
