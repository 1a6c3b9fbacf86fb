// What a screen reader hears of a figure.

import { html, type TemplateResult } from "lit";
import type { Figure } from "../player/figure.ts";
import { hasTerrain } from "../scene/board.ts";
import { shows } from "../scene/look.ts";
import type { FigureText } from "../text/en.ts";
import { xy } from "../text/format.ts";
import { sayLengths, sayStatus } from "../text/sentences.ts";
import { speakCell } from "./selection.ts";

/** Until the reader touches a figure, it announces nothing. */
export function speech(text: FigureText, figure: Figure, isTouched: boolean): TemplateResult {
  const { ui, scene } = figure;
  const pane = figure.player.activePane;
  const cell = ui.cursor ?? scene.look?.select;
  const isQuiet = ui.isPlaying || ui.isPressed || !isTouched;
  const hasNoSearch = ui.onPick && !shows(scene.look, "open");
  const step = (): string[] => [
    ...sayLengths(text, pane, scene.look).map(([, label]) => `${label}.`),
    sayStatus(text, pane, hasTerrain(scene.board)),
  ];
  return html`${scene.notes?.map((note) => html`<p class="speech">${xy(note.cell)} ${note.text}</p>`)}
    <p class="speech" role="status">${isQuiet || !shows(scene.look, "status") ? "" : step().join(" ")}</p>
    <p class="speech" role="status">${cell && !isQuiet ? (hasNoSearch ? xy(cell) : speakCell(text, figure, cell)) : ""}</p>`;
}
