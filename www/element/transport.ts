// Play, step and the timeline, and the legend above them.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide";
import type { Player } from "../player/player.ts";
import type { Text } from "../text/en.ts";
import { num } from "../text/format.ts";
import { type LegendEntry, legendOf } from "../view/legend.ts";
import type { Figure } from "./figure.ts";
import { iconButton } from "./icon.ts";

export function playButton({ transport }: Text, player: Player): TemplateResult {
  const [node, label] = player.isPlaying ? [Pause, transport.pause] : [Play, transport.play];
  return iconButton(node, label, () => player.toggle(), "play");
}

export function transport(text: Text, player: Player): TemplateResult {
  const [words, { step, length }] = [text.transport, player];
  return html`<div class="buttons">
      ${iconButton(SkipBack, words.reset, () => player.seek(0))}
      ${iconButton(ChevronLeft, words.back, () => player.stepBy(-1))} ${playButton(text, player)}
      ${iconButton(ChevronRight, words.step, () => player.stepBy(1))}
      ${iconButton(SkipForward, words.finish, () => player.seek(Infinity))}
    </div>
    <div class="timeline">
      <input
        type="range"
        aria-label=${words.timeline}
        aria-valuetext=${player.isPlaying ? nothing : words.position(num(step), num(length))}
        max=${length}
        .value=${live(String(step))}
        @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <span class="position" .style=${`min-width:${num(length).length * 2 + 2}ch`}>${num(step)}${player.position.beat ? "+" : ""} / ${num(length)}</span>
    </div>`;
}

export function legend(text: Text, { session, theme }: Figure): TemplateResult {
  const entry = ({ name, shape, fill = "none", stroke = "transparent" }: LegendEntry): TemplateResult =>
    html`<li><i class=${shape} .style=${`background:${fill};border-color:${stroke}`}></i>${text.legend[name]}</li>`;
  return html`<ul class="legend" aria-label=${text.legend.title}>
    ${legendOf(theme, session.player.panes, session.editor.hasTerrain).map(entry)}
  </ul>`;
}
