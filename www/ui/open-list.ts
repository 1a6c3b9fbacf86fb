// The open list as a table, in the order that it will be taken.

import { html, nothing, type TemplateResult } from "lit";
import type { Ranked } from "../engine/run.ts";
import type { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import { sameCell } from "../scene/board.ts";
import type { Explaining } from "../text/explaining.en.ts";
import { sayF, weighted } from "../text/facts.ts";
import { num, xy } from "../text/format.ts";

export function openList({ explain }: Explaining, figure: Figure, pane: Pane, queue: Ranked[]): TemplateResult {
  if (queue.length === 0) return html`<p class="note">${explain.empty}</p>`;
  const [ofG, ofH] = pane.traits.weights;
  const { hover, cursor, onPick } = figure.ui;
  const selected = figure.scene.look?.select;
  // The true order would give a prediction away.
  const listed = onPick ? queue.toSorted(({ at: a }, { at: b }) => a[1] - b[1] || a[0] - b[0]) : queue;
  const fromGoal = queue[0]?.node.fromGoal;
  const title = fromGoal === undefined ? explain.openList : fromGoal ? explain.openFromGoal : explain.openFromStart;
  const hasSum = !pane.hasOnlyG;
  const row = ({ at, node, decider }: Ranked): TemplateResult => {
    const { g, h } = node;
    const tied = pane.isBestFirst && decider !== "key";
    return html`<tr class=${sameCell(at, hover ?? selected ?? cursor) ? "lit" : nothing} @pointerenter=${() => figure.dispatch({ type: "ui", changes: { hover: at } })}
      @click=${({ detail }: MouseEvent) => detail < 2 && onPick?.(at)}>
      <th scope="row">${xy(at)} ${tied && !onPick ? html`<abbr title=${explain.tie}>${explain.tieMark}</abbr>` : nothing}</th>
      ${hasSum ? html`<td>${weighted(ofG, g)}</td><td>${weighted(ofH, h)}</td>` : nothing}
      <td><b>${hasSum ? sayF(pane, node) : num(g)}</b></td>
    </tr>`;
  };
  return html`<table class="open-list" @pointerleave=${() => figure.dispatch({ type: "ui", changes: { hover: undefined } })}>
    <thead><tr><th>${title}</th>${hasSum ? html`<th>G</th><th>+ H</th><th>= F</th>` : html`<th>G</th>`}</tr></thead>
    <tbody>${listed.map(row)}</tbody>
  </table>`;
}
