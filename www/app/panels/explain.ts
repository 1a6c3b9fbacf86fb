// Why the search does what it does.

import "../../parts/index.ts";
import { html, nothing, type TemplateResult } from "lit";
import { StepBack, StepForward } from "lucide";
import { iconButton } from "../../element/icon.ts";
import type { Cell } from "../../engine/types.ts";
import type { AidName } from "../../parts/aids/names.ts";
import type { Pane } from "../../player/pane.ts";
import { stepFinely } from "../../player/stepping.ts";
import { num } from "../../text/format.ts";
import { sayOrder } from "../../text/predicting.ts";
import { sayProblem } from "../../text/sentences.ts";
import { button, checkbox } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import type { Prediction } from "../app-state.ts";
import { paneChoice } from "./pane-choice.ts";
import { predictionView, setPredicting } from "./prediction.ts";

const ROWS = { few: 8, many: 200 };

class ExplainPanel extends AppElement {
  #judged: Prediction["latest"];
  #rows = ROWS.few;

  #panel(kind: AidName, classes = ""): TemplateResult {
    const { figure, preferences } = this.app;
    return html`<path-panel bare class=${classes} kind=${kind} rows=${this.#rows} theme=${preferences.scheme} .figure=${figure} .ignoresSelection=${true}></path-panel>`;
  }

  #bits(pane: Pane, cell: Cell): unknown {
    const hasByte = pane.inspect(cell).node?.directions !== undefined;
    return hasByte ? html`<h3>${this.app.text.explain.bits}</h3>${this.#panel("byte")}` : nothing;
  }

  #queue(pane: Pane): TemplateResult {
    const { explain } = this.app.text;
    const isFew = this.#rows === ROWS.few;
    const toggle = button(
      isFew ? explain.more : explain.fewer,
      this.changing(() => (this.#rows = isFew ? ROWS.many : ROWS.few)),
    );
    return html`${this.#panel("queue")}
      <p class="note">${this.app.figure.ui.onPick ? explain.mapOrder : sayOrder(this.app.text, pane)}</p>
      ${pane.openList(this.#rows).length >= ROWS.few ? toggle : nothing}`;
  }

  /** On a phone the panel is low, and the verdict on a guess would be out of view. */
  protected override updated(): void {
    const latest = this.app.state.prediction?.latest;
    if (latest && latest !== this.#judged)
      this.querySelector(".callout [role=status]")?.scrollIntoView({ block: "nearest" });
    this.#judged = latest;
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
    return html`${paneChoice(app)} ${pane.isWalk ? nothing : checkbox(text.predict.title, Boolean(prediction), (isOn) => setPredicting(app, isOn))}
      ${prediction ? [predictionView(app, prediction), this.#queue(pane)] : selected ? this.#bits(pane, selected) : html`<p class="note hint">${text.explain[pane.hasJumps ? "pick" : "pickCell"]}</p>`}
      <div class="titled">
        <h3>${text.explain.step(num(pane.walk?.step ?? pane.stats.expanded))}</h3>
        ${iconButton(StepBack, text.stage.fineBack, () => stepFinely(figure.player, -1))}
        ${iconButton(StepForward, text.stage.fineStep, () => stepFinely(figure.player, 1))}
      </div>
      <div aria-label=${text.explain.code} role="group">${this.#panel("pseudocode")}</div>
      ${this.#panel("reason", figure.ui.isPlaying ? "playing" : "")}
      ${sightTests > 0 ? html`<h3>${text.explain.smoothing}</h3>${this.#panel("smoothing")}` : nothing} ${prediction ? nothing : this.#queue(pane)}`;
  }
}

customElements.define("explain-panel", ExplainPanel);
