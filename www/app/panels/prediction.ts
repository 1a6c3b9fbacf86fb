// Predict mode: the exercise of the next node, on the map that is open.

import { html, type TemplateResult } from "lit";
import type { Cell } from "../../engine/types.ts";
import type { Pane } from "../../player/pane.ts";
import type { Session } from "../../player/session.ts";
import { judgeGuess, sayGuessRule } from "../../text/predicting.ts";
import { sayTake } from "../../text/sentences.ts";
import type { AppText } from "../text/en.ts";

export class Prediction {
  readonly #session: Session;
  #right = 0;
  #all = 0;
  #isJudging = false;
  /** It holds only while that search stands where the guess left it. */
  #latest: { pane: Pane; touched: number; isRight: boolean; say(text: AppText): string } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Judges a guess, and then takes the step, so that the user sees what happens. */
  async guess(cell: Cell): Promise<void> {
    const { player, activePane: pane } = this.#session;
    if (this.#isJudging || pane.ending) return;
    this.#isJudging = true;
    const [next] = pane.standing?.isMidExpansion ? [] : pane.openList(1);
    const judgement = next && judgeGuess(pane, cell, next);
    player.position = { ...player.position, byWork: false };
    await player.seek(pane.stats.expanded + Number(judgement !== undefined));
    this.#isJudging = false;
    this.#right += Number(judgement?.isRight ?? 0);
    this.#all += Number(judgement !== undefined);
    const say = (text: AppText): string =>
      judgement ? `${judgement.say(text)} ${sayTake(text, pane)}` : text.predict.unfinished;
    this.#latest = { pane, touched: pane.touched, isRight: judgement?.isRight ?? false, say };
    this.#session.point({});
  }

  view(text: AppText): TemplateResult {
    const pane = this.#session.activePane;
    const latest = this.#latest?.pane === pane && this.#latest.touched === pane.touched ? this.#latest : undefined;
    const { predict } = text;
    return html`<div class="callout">
      <p role="status" class=${latest?.isRight ? "good" : "caution"}>${latest?.say(text)}</p>
      <p>${pane.ending ? predict.over : predict.ask} <b>${this.#all ? predict.score(this.#right, this.#all) : ""}</b></p>
      <p class="note">${sayGuessRule(text, pane)}</p>
    </div>`;
  }
}
