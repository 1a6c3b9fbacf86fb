// Play, step and the timeline.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide";
import type { Figure } from "../player/figure.ts";
import { stepOnce } from "../player/stepping.ts";
import type { FigureText } from "../text/en.ts";
import { num } from "../text/format.ts";
import { iconButton } from "./icon.ts";

export function playButton({ transport }: FigureText, { player, ui }: Figure): TemplateResult {
  const [node, label] = ui.isPlaying ? [Pause, transport.pause] : [Play, transport.play];
  return iconButton(node, label, () => player.toggle(), "play");
}

export function transport(text: FigureText, figure: Figure): TemplateResult {
  const words = text.transport;
  const { player } = figure;
  const { step, length } = player;
  return html`<div class="buttons">
      ${iconButton(SkipBack, words.reset, () => player.seek(0))}
      ${iconButton(ChevronLeft, words.back, () => stepOnce(player, -1))} ${playButton(text, figure)}
      ${iconButton(ChevronRight, words.step, () => stepOnce(player, 1))}
      ${iconButton(SkipForward, words.finish, () => player.seek(Infinity))}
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
