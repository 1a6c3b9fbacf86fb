// Replays the sight lines that smoothing tried.

import { html, type TemplateResult } from "lit";
import type { Attempt } from "../engine/run.ts";
import type { Session } from "../player/session.ts";
import type { FigureText } from "../text/en.ts";
import type { Explaining } from "../text/explaining.en.ts";
import { num, xy } from "../text/format.ts";
import { slider } from "./fields.ts";

export function sightLines({ explain, ending }: FigureText & Explaining, session: Session): TemplateResult {
  const pane = session.activePane;
  const attempts = pane.ending?.attempts ?? 0;
  const index = session.pointing.attempt ?? attempts;
  const attempt = pane.run?.attempt(index);
  const say = ({ from, to, blocker, accepted, clipped }: Attempt): string => {
    if (accepted) return `${explain.clear(xy(from), xy(to))} ${clipped ? ending.clipped(xy(clipped)) : ""}`;
    return blocker ? explain.blocked(xy(from), xy(to), xy(blocker)) : explain.dearer(xy(from), xy(to));
  };
  const show = (at: number): void => session.point({ attempt: at < attempts ? at : undefined });
  return html`${slider(explain.sightLine, index, { min: 0, max: attempts }, show, attempt ? `${num(index + 1)} / ${num(attempts)}` : "")}
    <p role="status">${attempt ? say(attempt) : explain.replay}</p>`;
}
