// Why the search does what it does.

import { html, nothing, type TemplateResult } from "lit";
import { StepBack, StepForward } from "lucide";
import { iconButton } from "../../element/icon.ts";
import type { Attempt } from "../../engine/run.ts";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import { ARROWS, hex, num, xy } from "../../text/format.ts";
import { sayProblem, sayStatus } from "../../text/sentences.ts";
import { button, checkbox, slider } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { openList } from "./open-list.ts";
import { paneChoice } from "./pane-choice.ts";
import { guess, type Judgement } from "./prediction.ts";
import { pseudocode } from "./pseudocode.ts";
import { stepAccount } from "./step-account.ts";

const ROWS = { few: 8, many: 200 };
/** The direction at each place of a three by three compass. */
const COMPASS = [7, 0, 1, 6, undefined, 2, 5, 4, 3];

class ExplainPanel extends Part {
  #rows = ROWS.few;
  #score = { right: 0, all: 0 };
  #judgement: Judgement | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shell.session.point({ onGuess: undefined, attempt: undefined });
  }

  #setPredicting(isOn: boolean): void {
    const { session } = this.shell;
    const onGuess = async (cell: Cell): Promise<void> => {
      this.#judgement = await guess(this.shell, cell);
      const { isRight } = this.#judgement;
      if (isRight !== undefined) this.#score = { right: this.#score.right + Number(isRight), all: this.#score.all + 1 };
      this.requestUpdate();
    };
    this.#score = { right: 0, all: 0 };
    this.#judgement = undefined;
    session.point({ onGuess: isOn ? onGuess : undefined, selected: undefined });
    if (isOn) session.player.seek(session.activePane.ending ? 1 : Math.max(session.player.step, 1));
  }

  #prediction(): TemplateResult {
    const { predict } = this.shell.text;
    const tone = this.#judgement?.isRight ? "good" : "caution";
    return html`<div class="callout">
      <p role="status" class=${tone}>${this.#judgement?.message}</p>
      <p>${predict.ask} <b>${this.#score.all ? predict.score(this.#score.right, this.#score.all) : ""}</b></p>
    </div>`;
  }

  #bits(pane: Pane, cell: Cell): unknown {
    const directions = pane.inspect(cell).node?.directions;
    if (directions === undefined) return nothing;
    const bit = (index?: number): TemplateResult => {
      if (index === undefined) return html`<b>${hex(directions)}</b>`;
      return html`<span class=${directions & (1 << index) ? "on" : nothing} title=${hex(1 << index)}>${ARROWS[index]} ${(directions >> index) & 1}</span>`;
    };
    const { bits } = this.shell.text.explain;
    return html`<h3>${bits}</h3><div class="bits" role="group" aria-label=${bits}>${COMPASS.map(bit)}</div>`;
  }

  #smoothing(pane: Pane, attempts: number): TemplateResult {
    const { session } = this.shell;
    const { explain } = this.shell.text;
    const index = session.pointing.attempt ?? attempts;
    const attempt: Attempt | undefined = pane.run?.attempt(index);
    const say = ({ from, to, blocker, accepted, clipped }: Attempt): string => {
      if (accepted)
        return `${explain.clear(xy(from), xy(to))} ${clipped ? this.shell.text.ending.clipped(xy(clipped)) : ""}`;
      return blocker ? explain.blocked(xy(from), xy(to), xy(blocker)) : explain.dearer(xy(from), xy(to));
    };
    const show = (at: number): void => session.point({ attempt: at < attempts ? at : undefined });
    return html`<h3>${explain.smoothing}</h3>
      ${slider(explain.sightLine, index, { min: 0, max: attempts }, show, attempt ? `${num(index + 1)} / ${num(attempts)}` : "")}
      <p role="status">${attempt ? say(attempt) : explain.replay}</p>`;
  }

  #queue(pane: Pane): TemplateResult {
    const { explain } = this.shell.text;
    const queue = pane.openList(this.#rows + 1);
    const isFew = this.#rows === ROWS.few;
    const { queue: kind, tieBreak } = pane.traits;
    const orders = {
      "lowest-f": explain.order(pane.hasOnlyG ? "G" : "F", explain.tieOrders[tieBreak]),
      "first-in-first-out": explain.queueOrder,
      stack: explain.stackOrder(tieBreak === "newest"),
    };
    const toggle = button(
      isFew ? explain.more : explain.fewer,
      this.changing(() => (this.#rows = isFew ? ROWS.many : ROWS.few)),
    );
    return html`${openList(this.shell, pane, queue.slice(0, this.#rows))}
      <p class="note">${this.shell.session.pointing.onGuess ? explain.mapOrder : orders[kind]}</p>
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
      ${onGuess ? [this.#prediction(), this.#queue(pane)] : selected ? this.#bits(pane, selected) : html`<p class="note hint">${text.explain[pane.hasJumps ? "pick" : "pickCell"]}</p>`}
      <div class="titled">
        <h3>${text.explain.step(num(pane.stats.expanded))}</h3>
        ${iconButton(StepBack, text.stage.fineBack, () => session.stepFinely(-1))}
        ${iconButton(StepForward, text.stage.fineStep, () => session.stepFinely(1))}
      </div>
      <div aria-label=${text.explain.code} role="group">${pseudocode(text, pane)}</div>
      <div class="account ${player.isPlaying ? "playing" : ""}">
        ${stepAccount(shell, pane)} ${pane.ending ? html`<p>${sayStatus(text, pane, session.editor.hasTerrain)}</p>` : nothing}
      </div>
      ${attempts > 0 ? this.#smoothing(pane, attempts) : nothing} ${onGuess ? nothing : this.#queue(pane)}`;
  }
}

customElements.define("explain-panel", ExplainPanel);
