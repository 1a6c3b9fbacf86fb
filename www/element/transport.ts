// Play, step and the timeline.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide";
import type { Figure } from "../player/figure.ts";
import { stepOnce } from "../player/stepping.ts";
import type { FigureText } from "../text/en.ts";
import { num } from "../text/format.ts";
import { iconButton } from "./icon.ts";
import type { StepButton } from "./view.ts";

export function playButton({ transport }: FigureText, { player, ui }: Figure): TemplateResult {
  const [node, label] = ui.isPlaying ? [Pause, transport.pause] : [Play, transport.play];
  return iconButton(node, label, () => player.toggle(), "play");
}

export function stepButtons({ transport }: FigureText, { player }: Figure): Record<StepButton, TemplateResult> {
  return {
    reset: iconButton(SkipBack, transport.reset, () => player.seek(0)),
    back: iconButton(ChevronLeft, transport.back, () => stepOnce(player, -1)),
    forward: iconButton(ChevronRight, transport.step, () => stepOnce(player, 1)),
    finish: iconButton(SkipForward, transport.finish, () => player.seek(Infinity)),
  };
}

export function transport(text: FigureText, figure: Figure, folded: readonly StepButton[] = []): TemplateResult {
  const words = text.transport;
  const { player } = figure;
  const { step, length } = player;
  const buttons = stepButtons(text, figure);
  const shown = (...names: StepButton[]): unknown =>
    names.map((name) => (folded.includes(name) ? nothing : buttons[name]));
  return html`<div class="buttons">
      ${shown("reset", "back")} ${playButton(text, figure)} ${shown("forward", "finish")}
    </div>
    <div class="timeline">
      <input
        type="range"
        aria-label=${words.timeline}
        aria-valuetext=${figure.ui.isPlaying ? nothing : words.position(num(step), num(length))}
        max=${length}
        .value=${live(String(step))}
        @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <span class="position" .style=${`min-width:${num(length).length * 2 + 2}ch`}>${num(step)}${player.position.fineStep ? "+" : ""} / ${num(length)}</span>
    </div>`;
}
