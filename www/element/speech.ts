// What a screen reader hears of a figure.

import { html, type TemplateResult } from "lit";
import { shows } from "../scene/look.ts";
import type { FigureText } from "../text/en.ts";
import { xy } from "../text/format.ts";
import { sayLengths, sayStatus } from "../text/sentences.ts";
import type { Figure } from "./figure.ts";
import { speakCell } from "./selection.ts";

/** Until the reader touches a figure, it announces nothing. */
export function speech(text: FigureText, { session, pointer }: Figure, isTouched: boolean): TemplateResult {
  const { activePane: pane, pointing, scene } = session;
  const cell = pointing.cursor ?? pointing.selected;
  const isQuiet = session.player.isPlaying || pointer.isPressed || !isTouched;
  const hasNoSearch = pointing.onGuess && !shows(pointing, "open");
  const step = (): string[] => [
    ...sayLengths(text, pane, pointing).map(([, label]) => `${label}.`),
    sayStatus(text, pane, session.editor.hasTerrain),
  ];
  return html`${scene.notes?.map((note) => html`<p class="speech">${xy(note.cell)} ${note.text}</p>`)}
    <p class="speech" role="status">${isQuiet || !shows(pointing, "status") ? "" : step().join(" ")}</p>
    <p class="speech" role="status">${cell && !isQuiet ? (hasNoSearch ? xy(cell) : speakCell(text, session, cell)) : ""}</p>`;
}
