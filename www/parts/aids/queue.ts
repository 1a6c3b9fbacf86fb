// The open list as a table, in the order that it will be taken.

import { html, nothing, type TemplateResult } from "lit";
import type { Ranked } from "../../engine/run.ts";
import type { Figure } from "../../player/figure.ts";
import type { Pane } from "../../player/pane.ts";
import { sayF, weighted } from "../../text/facts.ts";
import { num, xy } from "../../text/format.ts";
import { isPointedAt, lights, moveAmongRows, tabIndexOfRow } from "../pointing.ts";
import type { PartWords } from "../words/en.ts";
import type { MakeAid } from "./aid.ts";

function openList({ explain }: PartWords, figure: Figure, pane: Pane, queue: Ranked[]): TemplateResult {
  if (queue.length === 0) return html`<p class="note">${explain.empty}</p>`;
  const [ofG, ofH] = pane.traits.weights;
  const { onPick } = figure.ui;
  // The true order would give a prediction away.
  const listed = onPick ? queue.toSorted(({ at: a }, { at: b }) => a[1] - b[1] || a[0] - b[0]) : queue;
  const fromGoal = queue[0]?.node.fromGoal;
  const title = fromGoal === undefined ? explain.openList : fromGoal ? explain.openFromGoal : explain.openFromStart;
  const hasSum = !pane.hasOnlyG;
  const row = ({ at, node, decider }: Ranked, index: number): TemplateResult => {
    const { g, h } = node;
    const tied = pane.isBestFirst && decider !== "key";
    return html`<tr class=${isPointedAt(figure, [at]) ? "lit" : nothing} tabindex=${tabIndexOfRow(index)} ${lights(figure, [at])}
      @click=${({ detail }: MouseEvent) => detail < 2 && onPick?.(at)}>
      <th scope="row">${xy(at)} ${tied && !onPick ? html`<abbr title=${explain.tie}>${explain.tieMark}</abbr>` : nothing}</th>
      ${hasSum ? html`<td>${weighted(ofG, g)}</td><td>${weighted(ofH, h)}</td>` : nothing}
      <td><b>${hasSum ? sayF(pane, node) : num(g)}</b></td>
    </tr>`;
  };
  return html`<table class="open-list">
    <thead><tr><th>${title}</th>${hasSum ? html`<th>G</th><th>+ H</th><th>= F</th>` : html`<th>G</th>`}</tr></thead>
    <tbody @keydown=${moveAmongRows}>${listed.map(row)}</tbody>
  </table>`;
}

export const queue: MakeAid = (figure) => ({
  view(words, { pane, rows }) {
    const queue = pane.openList(rows + 1);
    const rest = queue.length > rows ? html`<p class="note">${words.explain.moreOpen}</p>` : nothing;
    return html`${openList(words, figure, pane, queue.slice(0, rows))}${rest}`;
  },
});
