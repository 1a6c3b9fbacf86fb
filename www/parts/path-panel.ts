// <path-panel>: one aid of a figure, such as its pseudocode or its open list.

import { html, nothing, unsafeCSS } from "lit";
import { StepBack, StepForward } from "lucide";
import { iconButton } from "../element/icon.ts";
import { refuseValue } from "../engine/problem.ts";
import type { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import { stepFinely } from "../player/stepping.ts";
import { oneOf } from "../scene/attributes.ts";
import { sayNames, sayProblem } from "../text/sentences.ts";
import { segments } from "../ui/fields.ts";
import type { Aid, Settings } from "./aids/aid.ts";
import { useAid } from "./aids/index.ts";
import { AID_NAMES, AID_TRAITS, type AidName, MAX_AIDED_SIDE } from "./aids/names.ts";
import { BoxedPart } from "./boxed-part.ts";
import panelStyles from "./panel.css?inline";
import { attributes } from "./part.ts";
import { paneNamed } from "./quotes.ts";
import type { PartWords } from "./words/en.ts";

const ROWS = { usual: 5, most: 200 };
/** In em. */
const ROW_HEIGHT = 2.2;

const chosen = new Map<string, unknown>();
/** On someone's page, a choice lasts until the reader leaves. */
const PAGE_SETTINGS: Settings = {
  read: <Value>(name: string) => chosen.get(name) as Value,
  write: (name, value) => chosen.set(name, value),
};

export class PathPanel extends BoxedPart {
  static override properties = {
    ...attributes("kind", "pane", "rows"),
    settings: { attribute: false },
    ignoresSelection: { attribute: false },
  };
  static override styles = [BoxedPart.styles, unsafeCSS(panelStyles)].flat();

  declare kind: string | null | undefined;
  /** An algorithm's name, or a place from 1. Without one, the reader chooses. */
  declare pane: string | number | null | undefined;
  declare rows: string | number | null | undefined;
  declare settings: Settings | undefined;
  /** Whether the page explains the selected cell elsewhere. */
  declare ignoresSelection: boolean | undefined;

  #used: { name: AidName; aid: Aid; control: AbortController } | undefined;

  get #name(): string {
    return this.kind?.trim().toLowerCase() ?? "";
  }

  get #rows(): number {
    return Number(this.rows || ROWS.usual);
  }

  #aidOf(figure: Figure, name: AidName, signal: AbortSignal): Aid {
    if (this.#used?.name === name && !this.#used.control.signal.aborted) return this.#used.aid;
    const control = new AbortController();
    signal.addEventListener("abort", () => control.abort());
    this.#used = { name, control, aid: useAid(figure, name, control.signal) };
    return this.#used.aid;
  }

  #paneOf(figure: Figure): Pane {
    const names = figure.scene.panes.map(({ algorithm }) => algorithm).join(", ");
    const named = this.pane ? paneNamed(figure, String(this.pane).trim().toLowerCase()) : figure.player.activePane;
    return named ?? refuseValue("pane", `one of ${names}, or its place from 1, not "${this.pane}"`);
  }

  #header(figure: Figure, words: PartWords, name: AidName, pane: Pane): unknown {
    if (this.bare || !AID_TRAITS[name].isPerPane) return nothing;
    const { player, scene, ui } = figure;
    const names = sayNames(words, scene.panes, true);
    const titles: Partial<Record<AidName, string>> = {
      pseudocode: words.explain.code,
      reason: words.panel.reason,
      byte: words.explain.bits,
    };
    if (!titles[name] && names.length === 1) return nothing;
    const choose = (active: number): void => figure.dispatch({ type: "ui", changes: { active } });
    const choice =
      this.pane || names.length === 1
        ? html`<span class="note">${names[player.panes.indexOf(pane)]}</span>`
        : segments(words.panel.pane, [...names.entries()], ui.active, choose);
    const steps = name === "pseudocode" && [
      iconButton(StepBack, words.panel.fineBack, () => stepFinely(player, -1)),
      iconButton(StepForward, words.panel.fineStep, () => stepFinely(player, 1)),
    ];
    return html`<header><b ?hidden=${!titles[name]}>${titles[name]}</b>${choice}${steps || nothing}</header>`;
  }

  protected override view(figure: Figure, words: PartWords, signal: AbortSignal): unknown {
    if (this.#used?.name !== this.#name) this.#used?.control.abort();
    const name = oneOf("kind", AID_NAMES, this.#name);
    const { width, height } = figure.scene.board;
    const rows = this.#rows;
    if (!Number.isInteger(rows) || rows < 1 || rows > ROWS.most)
      refuseValue("rows", `a whole number from 1 to ${ROWS.most}`);
    if (AID_TRAITS[name].needsSmallMap && Math.max(width, height) > MAX_AIDED_SIDE)
      refuseValue(`The map of kind="${name}"`, `at most ${MAX_AIDED_SIDE} cells a side`);
    const aid = this.#aidOf(figure, name, signal);
    const pane = this.#paneOf(figure);
    const { read, write } = this.settings ?? PAGE_SETTINGS;
    const settings: Settings = {
      read,
      write: (setting, value) => {
        write(setting, value);
        this.requestUpdate();
      },
    };
    const request = { pane, settings, rows, ignoresSelection: Boolean(this.ignoresSelection) };
    const isStuck = pane.problem && AID_TRAITS[name].isPerPane;
    const content = isStuck
      ? html`<p class="note">${pane.problem && sayProblem(words, pane.problem)}</p>`
      : aid.view(words, request);
    return html`${this.#header(figure, words, name, pane)}<div class="content stack">${content}</div>`;
  }

  protected override get sizes(): string {
    const name = AID_NAMES.find((each) => each === this.#name);
    const more = name === "queue" ? (Math.min(this.#rows || ROWS.usual, ROWS.most) - ROWS.usual) * ROW_HEIGHT : 0;
    const [wide, narrow] = name ? AID_TRAITS[name].heights.map((height) => `${height + more}em`) : ["auto", "auto"];
    return `--wide:${wide};--narrow:${narrow}`;
  }

  /** A box that scrolls must be within the keyboard's reach. */
  protected override updated(): void {
    const content = this.renderRoot.querySelector<HTMLElement>(".content");
    if (content && !this.bare) content.tabIndex = content.scrollHeight > content.clientHeight + 1 ? 0 : -1;
  }
}
