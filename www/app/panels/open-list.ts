// The open list as a table, in the order that it will be taken.

import { html, nothing, type TemplateResult } from "lit";
import type { Ranked } from "../../engine/playback.ts";
import type { Pane } from "../../player/pane.ts";
import { sameCell } from "../../scene/scene.ts";
import { num, xy } from "../../text/format.ts";
import { weighted } from "../../text/sentences.ts";
import type { Shell } from "../shell.ts";

export function openList({ words: { explain }, session }: Shell, pane: Pane, queue: Ranked[]): TemplateResult {
  if (queue.length === 0) return html`<p class="note">${explain.empty}</p>`;
  const [ofG = 1, ofH = 1] = pane.character?.weights ?? [];
  const { hover, selected, cursor, onGuess } = session.pointing;
  // The true order would give a prediction away.
  const listed = onGuess ? queue.toSorted(({ at: a }, { at: b }) => a[1] - b[1] || a[0] - b[0]) : queue;
  const row = ({ at, g, h, f, tied }: Ranked): TemplateResult =>
    html`<tr class=${sameCell(at, hover ?? selected ?? cursor) ? "lit" : nothing} @pointerenter=${() => session.point({ hover: at })}
      @click=${() => onGuess?.(at)}>
      <th scope="row">${xy(at)}</th>
      <td>${weighted(ofG, g)}</td>
      <td>${weighted(ofH, h)}</td>
      <td>${tied && !onGuess ? html`<abbr title=${explain.tie}>=</abbr>` : nothing} <b>${num(f)}</b></td>
    </tr>`;
  return html`<table class="open-list" @pointerleave=${() => session.point({ hover: undefined })}>
      <thead><tr><th>${explain.node}</th><th>${num(ofG)}·g</th><th>+ ${num(ofH)}·h</th><th>= f</th></tr></thead>
      <tbody>${listed.map(row)}</tbody>
    </table>
    <p class="note">${onGuess ? explain.mapOrder : pane.isQueue ? explain.queueOrder : explain.order}</p>`;
}
