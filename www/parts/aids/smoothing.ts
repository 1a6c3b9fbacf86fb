// Replays the sight lines that smoothing tried.

import { html, type TemplateResult } from "lit";
import type { SightTest } from "../../engine/run.ts";
import type { Figure } from "../../player/figure.ts";
import { num, xy } from "../../text/format.ts";
import { slider } from "../../ui/fields.ts";
import type { PartWords } from "../words/en.ts";
import type { MakeAid } from "./aid.ts";

function sightLines({ explain, ending }: PartWords, figure: Figure): TemplateResult {
  const pane = figure.player.activePane;
  const count = pane.ending?.sightTests ?? 0;
  const index = figure.ui.sightTest ?? count;
  const test = index < count ? pane.run?.sightTest(index) : undefined;
  const say = ({ from, to, blocker, accepted, clipped }: SightTest): string => {
    if (accepted) return `${explain.clear(xy(from), xy(to))} ${clipped ? ending.clipped(xy(clipped)) : ""}`;
    return blocker ? explain.blocked(xy(from), xy(to), xy(blocker)) : explain.costsMore(xy(from), xy(to));
  };
  const show = (at: number): void =>
    figure.dispatch({ type: "ui", changes: { sightTest: at < count ? at : undefined } });
  return html`${slider(explain.sightLine, index, { min: 0, max: count }, show, test ? `${num(index + 1)} / ${num(count)}` : "")}
    <p role="status">${test ? say(test) : explain.replay}</p>`;
}

export const smoothing: MakeAid = (figure) => {
  const show = (sightTest: number | undefined): void => figure.dispatch({ type: "ui", changes: { sightTest } });
  return {
    view: (words) => sightLines(words, figure),
    rewind: () => show(0),
    leave: () => show(undefined),
    advance(direction) {
      const count = figure.player.activePane.ending?.sightTests ?? 0;
      const to = (figure.ui.sightTest ?? count) + direction;
      if (to >= 0 && to <= count) show(to < count ? to : undefined);
      return to >= 0 && to <= count;
    },
  };
};
