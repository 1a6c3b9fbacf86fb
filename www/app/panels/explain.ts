// Why the search does what it does.

import { html, nothing, type TemplateResult } from "lit";
import { StepBack, StepForward } from "lucide";
import { iconButton } from "../../element/icon.ts";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import { stepFinely } from "../../player/stepping.ts";
import { hasTerrain } from "../../scene/board.ts";
import { num } from "../../text/format.ts";
import { sayOrder } from "../../text/predicting.ts";
import { sayProblem, sayStatus } from "../../text/sentences.ts";
import { bits } from "../../ui/bits.ts";
import { button, checkbox } from "../../ui/fields.ts";
import { openList } from "../../ui/open-list.ts";
import { sightLines } from "../../ui/sight-lines.ts";
import { AppElement } from "../app-element.ts";
import { paneChoice } from "./pane-choice.ts";
import { predictionView, setPredicting } from "./prediction.ts";
import { pseudocode } from "./pseudocode.ts";
import { stepReportView } from "./step-report.ts";

const ROWS = { few: 8, many: 200 };

class ExplainPanel extends AppElement {
  #rows = ROWS.few;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.app.figure.dispatch({ type: "ui", changes: { sightTest: undefined } });
  }

  #bits(pane: Pane, cell: Cell): unknown {
    const directions = pane.inspect(cell).node?.directions;
    const label = this.app.text.explain.bits;
    return directions === undefined ? nothing : html`<h3>${label}</h3>${bits(label, directions)}`;
  }

  #queue(pane: Pane): TemplateResult {
    const { explain } = this.app.text;
    const queue = pane.openList(this.#rows + 1);
    const isFew = this.#rows === ROWS.few;
    const toggle = button(
      isFew ? explain.more : explain.fewer,
      this.changing(() => (this.#rows = isFew ? ROWS.many : ROWS.few)),
    );
    return html`${openList(this.app.text, this.app.figure, pane, queue.slice(0, this.#rows))}
      <p class="note">${this.app.figure.ui.onPick ? explain.mapOrder : sayOrder(this.app.text, pane)}</p>
      ${queue.length > ROWS.few ? toggle : nothing}`;
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { figure, text } = app;
    const pane = figure.player.activePane;
    const { prediction } = app.state;
    const selected = figure.scene.look?.select;
    if (!pane.outcome)
      return html`${paneChoice(app)}<p class="note">${pane.problem ? sayProblem(text, pane.problem) : `${text.working}…`}</p>`;
    const sightTests = pane.isSmoothed ? (pane.ending?.sightTests ?? 0) : 0;
    return html`${paneChoice(app)} ${checkbox(text.predict.title, Boolean(prediction), (isOn) => setPredicting(app, isOn))}
      ${prediction ? [predictionView(app, prediction), this.#queue(pane)] : selected ? this.#bits(pane, selected) : html`<p class="note hint">${text.explain[pane.hasJumps ? "pick" : "pickCell"]}</p>`}
      <div class="titled">
        <h3>${text.explain.step(num(pane.stats.expanded))}</h3>
        ${iconButton(StepBack, text.stage.fineBack, () => stepFinely(figure.player, -1))}
        ${iconButton(StepForward, text.stage.fineStep, () => stepFinely(figure.player, 1))}
      </div>
      <div aria-label=${text.explain.code} role="group">${pseudocode(text, pane)}</div>
      <div class="step-report ${figure.ui.isPlaying ? "playing" : ""}">
        ${stepReportView(app, pane)} ${pane.ending ? html`<p>${sayStatus(text, pane, hasTerrain(figure.scene.board))}</p>` : nothing}
      </div>
      ${sightTests > 0 ? html`<h3>${text.explain.smoothing}</h3>${sightLines(text, figure)}` : nothing} ${prediction ? nothing : this.#queue(pane)}`;
  }
}

customElements.define("explain-panel", ExplainPanel);
