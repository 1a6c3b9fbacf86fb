import { nothing } from "lit";
import type { Figure } from "../../player/figure.ts";
import { panesWithCheck } from "../../scene/checking.ts";
import type { PaneSpec } from "../../scene/scene.ts";
import { sayNames } from "../../text/sentences.ts";
import type { Choice } from "../../ui/fields.ts";
import { segments } from "../../ui/fields.ts";
import type { App } from "../app.ts";

/** The active pane's algorithm and options. If that pane shows a check, the first of the user's own stands in. */
export function activeOwnPane({ scene, player }: Figure): PaneSpec {
  const { spec } = player.activePane;
  return spec.check ? (panesWithCheck(scene, undefined)[0] as PaneSpec) : spec;
}

export function paneNames({ text, figure }: App): string[] {
  return sayNames(text, figure.scene.panes);
}

export function paneChoices(app: App): Choice<number>[] {
  return [...paneNames(app).entries()];
}

export function paneChoice(app: App): unknown {
  const { figure, text } = app;
  if (figure.scene.panes.length === 1) return nothing;
  return segments(text.pane, paneChoices(app), figure.ui.active, (active) =>
    figure.dispatch({ type: "ui", changes: { active, sightTest: undefined } }),
  );
}
