// Why the search does what it does.

import { html, nothing, type TemplateResult } from "lit";
import { StepBack, StepForward } from "lucide";
import { iconButton } from "../../element/icon.ts";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import { num } from "../../text/format.ts";
import { sayOrder } from "../../text/predicting.ts";
import { sayProblem, sayStatus } from "../../text/sentences.ts";
import { bits } from "../../ui/bits.ts";
import { button, checkbox } from "../../ui/fields.ts";
import { openList } from "../../ui/open-list.ts";
import { sightLines } from "../../ui/sight-lines.ts";
import { Part } from "../part.ts";
import { paneChoice } from "./pane-choice.ts";
import { Prediction } from "./prediction.ts";
import { pseudocode } from "./pseudocode.ts";
import { stepAccount } from "./step-account.ts";

const ROWS = { few: 8, many: 200 };

class ExplainPanel extends Part {
  #rows = ROWS.few;
  #prediction: Prediction | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shell.session.point({ onGuess: undefined, attempt: undefined });
  }

  #setPredicting(isOn: boolean): void {
    const { session } = this.shell;
    const prediction = new Prediction(session);
    this.#prediction = prediction;
    session.point({ onGuess: isOn ? (cell) => prediction.guess(cell) : undefined, selected: undefined });
    if (isOn) session.player.seek(session.activePane.ending ? 1 : Math.max(session.player.step, 1));
  }

  #bits(pane: Pane, cell: Cell): unknown {
    const directions = pane.inspect(cell).node?.directions;
    const label = this.shell.text.explain.bits;
    return directions === undefined ? nothing : html`<h3>${label}</h3>${bits(label, directions)}`;
  }

  #queue(pane: Pane): TemplateResult {
    const { explain } = this.shell.text;
    const queue = pane.openList(this.#rows + 1);
    const isFew = this.#rows === ROWS.few;
    const toggle = button(
      isFew ? explain.more : explain.fewer,
      this.changing(() => (this.#rows = isFew ? ROWS.many : ROWS.few)),
    );
    return html`${openList(this.shell.text, this.shell.session, pane, queue.slice(0, this.#rows))}
      <p class="note">${this.shell.session.pointing.onGuess ? explain.mapOrder : sayOrder(this.shell.text, pane)}</p>
      ${queue.length > ROWS.few ? toggle : nothing}`;
  }

  protected override render(): TemplateResult {
    const { shell } = this;
    const { session, text } = shell;
    const pane = session.activePane;
    const { selected, onGuess } = session.pointing;
    const { player } = session;
    if (!pane.outcome)
      return html`${paneChoice(shell)}<p class="note">${pane.problem ? sayProblem(text, pane.problem) : `${text.working}…`}</p>`;
    const attempts = pane.isSmoothed ? (pane.ending?.attempts ?? 0) : 0;
    return html`${paneChoice(shell)} ${checkbox(text.predict.title, Boolean(onGuess), (isOn) => this.#setPredicting(isOn))}
      ${onGuess ? [this.#prediction?.view(text), this.#queue(pane)] : selected ? this.#bits(pane, selected) : html`<p class="note hint">${text.explain[pane.hasJumps ? "pick" : "pickCell"]}</p>`}
      <div class="titled">
        <h3>${text.explain.step(num(pane.stats.expanded))}</h3>
        ${iconButton(StepBack, text.stage.fineBack, () => session.stepFinely(-1))}
        ${iconButton(StepForward, text.stage.fineStep, () => session.stepFinely(1))}
      </div>
      <div aria-label=${text.explain.code} role="group">${pseudocode(text, pane)}</div>
      <div class="account ${player.isPlaying ? "playing" : ""}">
        ${stepAccount(shell, pane)} ${pane.ending ? html`<p>${sayStatus(text, pane, session.editor.hasTerrain)}</p>` : nothing}
      </div>
      ${attempts > 0 ? html`<h3>${text.explain.smoothing}</h3>${sightLines(text, session)}` : nothing} ${onGuess ? nothing : this.#queue(pane)}`;
  }
}

customElements.define("explain-panel", ExplainPanel);
