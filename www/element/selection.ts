// The strip that says why the selected cell is what it is. It never lies over a map.

import { html, nothing, type TemplateResult } from "lit";
import { BrickWall, X } from "lucide";
import type { Inspection } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import { select } from "../input/tools.ts";
import type { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import { runToCell } from "../player/stepping.ts";
import { sameCell, spanOf, valueAt, WALL } from "../scene/board.ts";
import { endsOf, isOverlaid } from "../scene/scene.ts";
import type { FigureText } from "../text/en.ts";
import { costFacts, type Fact } from "../text/facts.ts";
import { ARROWS, arrowsOf, hex, num, xy } from "../text/format.ts";
import { sayCell, sayNames } from "../text/sentences.ts";
import { iconButton } from "./icon.ts";

function factsOf(
  { cell: words }: FigureText,
  pane: Pane,
  { node, otherNode, byDirection: jumpDistances }: Inspection,
): Fact[] {
  const facts = node ? costFacts(pane, node) : [];
  if (otherNode) facts.push([otherNode.fromGoal ? words.gFromGoal : words.gFromStart, num(otherNode.g)]);
  if (node?.directions) facts.push([words.directions, `${hex(node.directions)} ${arrowsOf(node.directions)}`]);
  if (jumpDistances)
    facts.push([words.jumpDistances, jumpDistances.map((steps, at) => `${ARROWS[at]}\u2060${num(steps)}`).join(" ")]);
  return facts;
}

/** What a screen reader hears of a cell. */
export function speakCell(text: FigureText, figure: Figure, cell: Cell): string {
  const pane = figure.player.activePane;
  const inspection = pane.inspect(cell);
  const { node } = inspection;
  const values = node
    ? `${[text.cell[node.state], ...costFacts(pane, node).map((fact) => fact.join(" "))].join(", ")}.`
    : "";
  return `${xy(cell)} ${values} ${sayCell(text, figure.scene, pane, cell, inspection)}`;
}

/** Why a cell is what it is in one pane, and the numbers of its node. */
export function cellReason(text: FigureText, { scene }: Figure, pane: Pane, cell: Cell, name = ""): TemplateResult {
  const inspection = pane.inspect(cell);
  const fact = ([name, value]: Fact): TemplateResult => html`<span><i>${name}</i>&nbsp;${value}</span> `;
  return html`<p><b>${name} ${xy(cell)}</b> ${pane.outcome && sayCell(text, scene, pane, cell, inspection)}</p>
    <p class="facts">${inspection.node ? html`<span>${text.cell[inspection.node.state]}</span> ` : nothing}${factsOf(text, pane, inspection).map(fact)}</p>`;
}

export function selection(text: FigureText, figure: Figure, isEditable: boolean): TemplateResult | undefined {
  const { scene, ui, player } = figure;
  const selected = scene.look?.select;
  if (!selected) return undefined;
  // The pressed button goes away, so the map takes the focus.
  const close = (): void => {
    figure.dispatch({ type: "ui", changes: { focusRequests: (figure.ui.focusRequests ?? 0) + 1 } });
    select(figure, undefined);
  };
  // A tap on a node asks about it, so this is how a finger walls up just that one.
  const wallUp = (): void => {
    figure.dispatch({ type: "paint", spans: [spanOf(selected)], value: WALL });
    figure.dispatch({ type: "commit" });
    close();
  };
  const isFloor = valueAt(scene.board, selected) !== WALL;
  const mayWall = isEditable && ui.tool === "draw" && isFloor && !endsOf(scene).some((end) => sameCell(selected, end));
  const names = sayNames(text, scene.panes, true);
  const reasons = isOverlaid(scene)
    ? player.panes.map((pane, index) => cellReason(text, figure, pane, selected, names[index]))
    : cellReason(text, figure, player.activePane, selected);
  const run = html`<button type="button" class="link" @click=${() => runToCell(figure, selected)}>${text.runToCell}</button>`;
  return html`<div class="selection" role="group" aria-label=${xy(selected)}>
    <div class="reasons" tabindex="0">${reasons}${isFloor && !ui.onPick && !scene.walk ? run : nothing}</div>
    <div class="actions">${iconButton(X, text.close, close)} ${mayWall ? iconButton(BrickWall, text.makeWall, wallUp) : nothing}</div>
  </div>`;
}
