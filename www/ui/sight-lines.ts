// Replays the sight lines that smoothing tried.

import { html, type TemplateResult } from "lit";
import type { SightTest } from "../engine/run.ts";
import type { Figure } from "../player/figure.ts";
import type { FigureText } from "../text/en.ts";
import type { Explaining } from "../text/explaining.en.ts";
import { num, xy } from "../text/format.ts";
import { slider } from "./fields.ts";

export function sightLines({ explain, ending }: FigureText & Explaining, figure: Figure): TemplateResult {
  const pane = figure.player.activePane;
  const count = pane.ending?.sightTests ?? 0;
  const index = figure.ui.sightTest ?? count;
  const test = pane.run?.sightTest(index);
  const say = ({ from, to, blocker, accepted, clipped }: SightTest): string => {
    if (accepted) return `${explain.clear(xy(from), xy(to))} ${clipped ? ending.clipped(xy(clipped)) : ""}`;
    return blocker ? explain.blocked(xy(from), xy(to), xy(blocker)) : explain.costsMore(xy(from), xy(to));
  };
  const show = (at: number): void =>
    figure.dispatch({ type: "ui", changes: { sightTest: at < count ? at : undefined } });
  return html`${slider(explain.sightLine, index, { min: 0, max: count }, show, test ? `${num(index + 1)} / ${num(count)}` : "")}
    <p role="status">${test ? say(test) : explain.replay}</p>`;
}
