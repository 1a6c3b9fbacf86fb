// Why the search does what it does.

import { html, nothing, type TemplateResult } from "lit";
import { StepBack, StepForward } from "lucide";
import { COMPASS, nodeFacts } from "../../element/card.ts";
import { iconButton } from "../../element/icon.ts";
import type { Attempt, Ranked } from "../../engine/playback.ts";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import { ARROWS, hex, num, xy } from "../../text/format.ts";
import { sayCell, sayProblem, sayStatus } from "../../text/sentences.ts";
import { button, checkbox, slider } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { openList } from "./open-list.ts";
import { paneChoice } from "./pane-choice.ts";
import { guess, type Verdict } from "./prediction.ts";
import { pseudocode } from "./pseudocode.ts";
import { stepAccount } from "./step-account.ts";

const ROWS = { few: 8, many: 200 };

class ExplainPanel extends Part {
  #rows = ROWS.few;
  #score = { right: 0, all: 0 };
  #verdict: Verdict | undefined;
  /** Ranking a long open list takes time, and hovering does not change it. */
  #ranked: { of?: unknown; rows?: number; queue: Ranked[] } = { queue: [] };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shell.session.point({ onGuess: undefined, attempt: undefined });
  }

  #setPredicting(isOn: boolean): void {
    const { session } = this.shell;
    const onGuess = async (cell: Cell): Promise<void> => {
      this.#verdict = await guess(this.shell, cell);
      const { isRight } = this.#verdict;
      if (isRight !== undefined) this.#score = { right: this.#score.right + Number(isRight), all: this.#score.all + 1 };
      this.requestUpdate();
    };
    [this.#score, this.#verdict] = [{ right: 0, all: 0 }, undefined];
    session.point({ onGuess: isOn ? onGuess : undefined, selected: undefined });
    if (isOn) session.player.seek(session.activePane.ending ? 1 : Math.max(session.player.step, 1));
  }

  #prediction(): TemplateResult {
    const { predict } = this.shell.words;
    const tone = this.#verdict?.isRight ? "good" : "caution";
    return html`<div class="callout">
      <p role="status" class=${tone}>${this.#verdict?.message}</p>
      <p>${predict.ask} <b>${this.#score.all ? predict.score(this.#score.right, this.#score.all) : ""}</b></p>
    </div>`;
  }

  #cell(pane: Pane, cell: Cell): TemplateResult {
    const { text, words, session } = this.shell;
    const inspection = pane.inspect(cell);
    const directions = inspection.node?.directions;
    const bit = (index?: number): TemplateResult => {
      if (index === undefined || directions === undefined) return html`<b>${hex(directions ?? 0)}</b>`;
      return html`<span class=${directions & (1 << index) ? "on" : nothing} title=${hex(1 << index)}>${ARROWS[index]} ${(directions >> index) & 1}</span>`;
    };
    return html`<div class="callout">
      <h3>${words.explain.cell(xy(cell))}</h3>
      <p>${sayCell(text, session.scene, pane, cell, inspection)}</p>
      ${nodeFacts(text, pane, inspection)}
      ${directions === undefined ? nothing : html`<div class="bits" role="group" aria-label=${words.explain.bits}>${COMPASS.map(bit)}</div>`}
    </div>`;
  }

  #smoothing(pane: Pane, attempts: number): TemplateResult {
    const [{ session }, { explain }] = [this.shell, this.shell.words];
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
    const { explain } = this.shell.words;
    if (this.#ranked.of !== pane.progress || this.#ranked.rows !== this.#rows) {
      this.#ranked = { of: pane.progress, rows: this.#rows, queue: pane.run?.queue(this.#rows + 1) ?? [] };
    }
    const [{ queue }, isFew] = [this.#ranked, this.#rows === ROWS.few];
    const toggle = button(
      isFew ? explain.more : explain.fewer,
      this.changing(() => (this.#rows = isFew ? ROWS.many : ROWS.few)),
    );
    return html`<h3>${explain.openList}</h3>
      ${openList(this.shell, pane, queue.slice(0, this.#rows))} ${queue.length > ROWS.few ? toggle : nothing}`;
  }

  protected override render(): TemplateResult {
    const { shell } = this;
    const { session, text, words } = shell;
    const [pane, { selected, onGuess }, { player }] = [session.activePane, session.pointing, session];
    if (!pane.outcome)
      return html`${paneChoice(shell)}<p class="note">${pane.problem ? sayProblem(text, pane.problem) : `${words.working}…`}</p>`;
    const attempts = pane.isSmoothed ? (pane.ending?.attempts ?? 0) : 0;
    return html`${paneChoice(shell)} ${checkbox(words.predict.title, Boolean(onGuess), (isOn) => this.#setPredicting(isOn))}
      ${onGuess ? [this.#prediction(), this.#queue(pane)] : selected ? this.#cell(pane, selected) : html`<p class="note hint">${words.explain.pick}</p>`}
      ${attempts > 0 ? this.#smoothing(pane, attempts) : nothing}
      <div class="titled">
        <h3>${words.explain.step(num(pane.stats.expanded))}</h3>
        ${iconButton(StepBack, words.stage.fineBack, () => player.stepFinely(-1))}
        ${iconButton(StepForward, words.stage.fineStep, () => player.stepFinely(1))}
      </div>
      <div aria-label=${words.explain.code} role="group">${pseudocode(words, pane)}</div>
      <div class="account ${player.isPlaying ? "playing" : ""}">
        ${stepAccount(shell, pane)} ${pane.ending ? html`<p>${sayStatus(text, pane, session.editor.hasTerrain)}</p>` : nothing}
      </div>
      ${onGuess ? nothing : this.#queue(pane)}`;
  }
}

customElements.define("explain-panel", ExplainPanel);
