// The Print view: its settings, and the sheets as they will come out.

import { html, nothing, type TemplateResult } from "lit";
import { problemOf } from "../../engine/problem.ts";
import { num } from "../../text/format.ts";
import { checkbox, choicesOf, form, numberField, segments } from "../../ui/fields.ts";
import { MAX_SEED } from "../exercises/index.ts";
import { partsOf } from "../format/lesson.ts";
import { sheetOf } from "./sheets.ts";
import { LessonView, mistakeList } from "./view.ts";

const MAX_VARIANTS = 40;

const USUAL = {
  kind: "worksheet" as "worksheet" | "key",
  paper: "a4" as "a4" | "letter",
  variants: 1,
  seed: 1,
  hasText: true,
};

class LessonPrinter extends LessonView {
  #sheets: TemplateResult[] = [];
  #making: Promise<void> | undefined;
  #madeFor: unknown[] = [];
  #failure = "";

  /** They are kept, so that a key is printed from the same seed as its worksheets. */
  get #settings(): typeof USUAL {
    return { ...USUAL, ...this.context.settings.read<typeof USUAL>("printing") };
  }

  async #make(basis: unknown[]): Promise<void> {
    const { openLesson, sayProblem } = this.context;
    const { kind, variants, seed, hasText } = this.#settings;
    const sheets: TemplateResult[] = [];
    this.#sheets = sheets;
    this.#failure = "";
    try {
      await Promise.all(
        partsOf(openLesson.lesson, "figure").map((part) => openLesson.figureOf(part).figure.player.settled()),
      );
      for (let variant = 1; variant <= variants && basis === this.#madeFor && this.isConnected; variant++) {
        sheets.push(await sheetOf(this.context, { isKey: kind === "key", hasText, seed, variant, variants }));
        this.requestUpdate();
        // The page gets a turn, so that it can show its progress and take a press.
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      this.#failure = sayProblem(problemOf(error));
      this.requestUpdate();
    }
  }

  async #print(): Promise<void> {
    await this.updateComplete;
    await this.#making;
    await this.updateComplete;
    await Promise.allSettled([...this.querySelectorAll("img")].map((image) => image.decode()));
    if (this.isConnected && !this.#failure) print();
  }

  protected override willUpdate(): void {
    const { kind, variants, seed, hasText } = this.#settings;
    const basis = [kind, variants, seed, hasText, this.context.words];
    if (basis.every((part, index) => part === this.#madeFor[index])) return;
    this.#madeFor = basis;
    this.#making = this.#make(basis);
  }

  protected override render(): TemplateResult {
    const { print, wholeRange } = this.context.words;
    const settings = this.#settings;
    const set = (changes: Partial<typeof USUAL>): void =>
      this.context.settings.write("printing", { ...this.#settings, ...changes });
    const whole = (name: "variants" | "seed", max: number): TemplateResult =>
      numberField(print[name], settings[name], { min: 1, max, range: wholeRange("1", num(max)) }, (value) =>
        set({ [name]: value }),
      );
    const isDone = this.#sheets.length === settings.variants;
    const fields = html`${mistakeList(this.context)}<div class="row">
        ${segments(print.what, choicesOf(print.kinds), settings.kind, (kind) => set({ kind }))}
        ${segments(print.paper, choicesOf({ a4: "A4", letter: "Letter" }), settings.paper, (paper) => set({ paper }))}
        ${checkbox(print.withText, settings.hasText, (hasText) => set({ hasText }))}
      </div>
      <div class="row">${whole("variants", MAX_VARIANTS)} ${whole("seed", MAX_SEED)}<button type="submit" class="primary">${print.print}</button></div>
      <p class="note">${print.note}</p>
      ${this.#failure ? html`<p class="mistake" role="alert">${this.#failure}</p>` : isDone ? nothing : html`<label class="field"><span>${print.making(this.#sheets.length + 1, settings.variants)}</span><progress value=${this.#sheets.length / settings.variants}></progress></label>`}`;
    return html`${form(fields, () => this.#print())}<div class="sheets ${settings.paper}">${[...this.#sheets]}</div>`;
  }
}

customElements.define("lesson-printer", LessonPrinter);
