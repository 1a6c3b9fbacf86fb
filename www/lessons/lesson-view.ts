// One lesson: its prose, its live figure and its question.

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Stats } from "../engine/types.ts";
import { fragmentOf } from "../scene/link.ts";
import { END } from "../scene/scene.ts";
import { type Language, TEXTS } from "../text/language.ts";
import { button, type Choice, select, slider } from "../ui/fields.ts";
import { plot } from "../ui/plot.ts";
import { COURSE } from "./course.ts";
import { FIGURE, type Lesson, type Prose, type Study, studyLesson } from "./lesson.ts";
import { PERCENTS, sweep, USUAL_PERCENT } from "./topics/clutter.ts";
import { LESSON_WORDS } from "./words.ts";

class LessonView extends LitElement {
  static override properties = { language: {}, scheme: {} };
  /** From 1. It is set once. */
  declare number: number;
  declare language: Language;
  declare scheme: string;
  #study: Study | undefined;
  #answer: number | undefined;
  #density: number | undefined;
  #resets = 0;

  get #lesson(): Lesson {
    return COURSE[this.number - 1] as Lesson;
  }

  protected override createRenderRoot(): HTMLElement {
    if (!COURSE[this.number - 1]) this.number = 1;
    return this;
  }

  protected override async firstUpdated(): Promise<void> {
    this.querySelector("h2")?.focus({ preventScroll: true });
    this.#study = await studyLesson(this.#lesson);
    this.requestUpdate();
  }

  #contents(): TemplateResult {
    const { contents } = LESSON_WORDS[this.language];
    const titles = COURSE.map(({ title }, index): Choice<number> => [index + 1, title[this.language]]);
    const link = ([number, title]: Choice<number>): TemplateResult =>
      html`<li><a href="#learn/${number}" aria-current=${number === this.number ? "page" : nothing}><span>${number}</span>${title}</a></li>`;
    const numbered = titles.map(([number, title]): Choice<number> => [number, `${number}. ${title}`]);
    return html`<nav class="contents" aria-label=${contents}>
      <ol>${titles.map(link)}</ol>
      ${select(contents, numbered, this.number, (number) => location.assign(`#learn/${number}`))}
    </nav>`;
  }

  #plots(): TemplateResult {
    const words = LESSON_WORDS[this.language];
    const { methods } = TEXTS[this.language];
    const chart = (yLabel: string, measure: (stats: Stats) => number): TemplateResult => {
      const series = (["astar", "jps"] as const).map((algorithm) => ({
        name: methods[algorithm],
        points: sweep(algorithm, measure),
      }));
      return plot({ xLabel: words.wallShare, yLabel, series });
    };
    return html`<div class="plots">${chart(words.expanded, (stats) => stats.expanded)} ${chart(words.touched, (stats) => stats.expanded + stats.scanned)}</div>`;
  }

  #figure(): TemplateResult {
    const words = LESSON_WORDS[this.language];
    const { hasDensitySlider, scene } = this.#lesson;
    const density = this.#density;
    const change = (percent: number | undefined, resets: number): void => {
      this.#density = percent;
      this.#resets = resets;
      this.requestUpdate();
    };
    // It plays once by itself. The slider then shows each map's result at once.
    const fragment = guard([density], () =>
      fragmentOf(density === undefined ? scene() : { ...scene(density), position: END }),
    );
    const bounds = { min: PERCENTS[0] ?? 0, max: PERCENTS.at(-1) ?? 0 };
    const percent = density ?? USUAL_PERCENT;
    return html`${hasDensitySlider ? slider(words.walls, percent, bounds, (value) => change(value, this.#resets), `${percent}%`) : nothing}
      ${keyed(this.#resets, html`<path-scope editable controls ?autoplay=${density === undefined} lang=${this.language} theme=${this.scheme} scene=${fragment}></path-scope>`)}
      <div class="caption"><p class="note">${words.editable}</p>${button(words.reset, () => change(undefined, this.#resets + 1))}</div>
      ${hasDensitySlider ? guard([this.language], () => this.#plots()) : nothing}`;
  }

  #question({ question, answers, because }: Prose): TemplateResult {
    const words = LESSON_WORDS[this.language];
    const tone = this.#answer === 0 ? "good" : "caution";
    const choice = (index: number): TemplateResult => {
      const choose = (): void => {
        this.#answer = index;
        this.requestUpdate();
      };
      const isChosen = index === this.#answer;
      return html`<button type="button" class=${isChosen ? tone : nothing} aria-pressed=${isChosen} @click=${choose}>${answers[index]}</button>`;
    };
    // Turned by a different amount in each lesson, so that the right one has no fixed place.
    const turn = this.#lesson.title.en.length;
    return html`<section class="question stack">
      <h3>${question}</h3>
      ${answers.map((_, place) => choice((place + turn) % answers.length))}
      <p role="status" class=${tone}>${this.#answer === undefined ? "" : this.#answer === 0 ? `${words.right} ${because}` : words.wrong}</p>
    </section>`;
  }

  protected override render(): TemplateResult {
    const words = LESSON_WORDS[this.language];
    const prose = this.#study?.prose[this.language];
    const onward = (number: number, label: string, kind: string): TemplateResult =>
      COURSE[number - 1] ? html`<a class="button ${kind}" href="#learn/${number}">${label}</a>` : html`<span></span>`;
    return html`${this.#contents()}
      <article class="lesson">
        <h2 tabindex="-1">${this.#lesson.title[this.language]}</h2>
        ${prose?.body.map((part) => (part === FIGURE ? this.#figure() : html`<p>${part}</p>`))} ${prose && this.#question(prose)}
        <div class="row onward">${onward(this.number - 1, words.previous, "")}${onward(this.number + 1, words.next, "primary")}</div>
      </article>`;
  }
}

customElements.define("lesson-view", LessonView);
