// The Edit view: a card for each slide, or the Markdown itself.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { ArrowDown, ArrowUp, type IconNode, Redo2, Trash2, Undo2 } from "lucide";
import { icon } from "../../element/icon.ts";
import { EXERCISE_NAMES, type ExerciseName } from "../../lessons/exercises/index.ts";
import { fence, headingOf, withSlides, withTitle } from "../../lessons/format/editing.ts";
import { partsOf, readLesson, type Slide } from "../../lessons/format/lesson.ts";
import { type Context, mistakeView } from "../../lessons/views/view.ts";
import { button, type Choice, choicesOf, once, segments, select } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { addSlide, slideOf, viewOnShow } from "./adding.ts";
import { library } from "./library.ts";
import { bodyFor, type Editing, slideFields } from "./slide-fields.ts";
import { type LessonText, TEXTS } from "./text.ts";

/** Costs that a student can add up. */
const SEEDED = "costs: 10 14";

class LessonEditor extends Part {
  static override properties = { context: { attribute: false } };
  declare context: Context;
  declare lessonId: string;
  #mode: "slides" | "markdown" = "slides";
  /** Keeps what is being typed. It is called when the field is left, in whatever way. */
  #pending: (() => void) | undefined;
  #kind: ExerciseName = "next";
  #isPressed = false;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true };
    for (const type of ["pagehide", "visibilitychange", "popstate"]) addEventListener(type, this.#flush, options);
    // Drawing afresh between the press and the click would take the button from under the pointer.
    this.addEventListener("pointerdown", () => (this.#isPressed = true), options);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => setTimeout(() => this.#release()), options);
    this.addEventListener("keydown", (event) => this.#onKey(event), options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#flush();
  }

  get #words(): LessonText["editor"] {
    return TEXTS[this.shell.preferences.language].editor;
  }

  readonly #flush = (): void => {
    const pending = this.#pending;
    this.#pending = undefined;
    pending?.();
  };

  #release(): void {
    if (!this.#isPressed) return;
    this.#isPressed = false;
    this.shell.set({});
  }

  #onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyZ" || this.#pending) return;
    event.preventDefault();
    this.#travel(event.shiftKey ? "redo" : "undo");
  }

  #act(work: () => unknown): void {
    try {
      this.#flush();
      work();
    } catch (error) {
      this.shell.fail(error);
    }
    if (!this.#isPressed) this.shell.set({});
  }

  #travel(direction: "undo" | "redo"): void {
    this.#act(() => library.travel(this.lessonId, direction, (text) => readLesson(text).title));
  }

  /** Each change is made to the lesson as it is stored, which a field that was just left may have changed. */
  readonly #editing: Editing = {
    change: (textOf) =>
      this.#act(() => {
        const text = textOf(readLesson(library.get(this.lessonId)?.text ?? ""));
        library.change(this.lessonId, text, readLesson(text).title);
      }),
    field: (label, value, textOf, rows) => {
      const onInput = ({ target }: Event): void => {
        const typed = (target as HTMLInputElement).value;
        this.#pending = () => this.#editing.change((lesson) => textOf(lesson, typed));
      };
      const show = (field?: Element): void => {
        if (field && !(this.#pending && field === document.activeElement)) (field as HTMLInputElement).value = value;
      };
      const input = rows
        ? html`<textarea rows=${rows} ${ref(show)} @input=${onInput} @blur=${this.#flush}></textarea>`
        : html`<input type="text" maxlength="1000" ${ref(show)} @input=${onInput} @blur=${this.#flush} @change=${this.#flush} />`;
      return html`<label class="field"><span>${label}</span>${input}</label>`;
    },
  };

  #tool(node: IconNode, label: string, isPossible: boolean, act: () => void): TemplateResult {
    return html`<button type="button" class="plain square" title=${label} aria-label=${label} ?disabled=${!isPossible} @click=${node === Undo2 || node === Redo2 ? act : once(act)}>${icon(node)}</button>`;
  }

  #card(slide: Slide, index: number, count: number): TemplateResult {
    const words = this.#words;
    const change = (edit: (slides: Slide[]) => Slide[]): void =>
      this.#editing.change((lesson) => withSlides(lesson, edit(lesson.slides)));
    const move = (to: number): void =>
      change((slides) => slides.toSpliced(index, 1).toSpliced(to, 0, ...slides.slice(index, index + 1)));
    return html`<section class="card stack" data-slide=${index + 1} aria-label=${words.slide(index + 1)}>
      <div class="titled">
        <h3>${words.slide(index + 1)}</h3>
        ${this.#tool(ArrowUp, words.up, index > 0, () => move(index - 1))} ${this.#tool(ArrowDown, words.down, index + 1 < count, () => move(index + 1))}
        ${this.#tool(Trash2, words.remove, true, () => change((slides) => slides.toSpliced(index, 1)))}
      </div>
      ${slideFields(this.shell, this.context, this.#editing, slide, index)}
    </section>`;
  }

  #adders(): TemplateResult {
    const words = this.#words;
    const add = (slide: () => string): void => this.#act(() => addSlide(this.lessonId, slide()));
    const kinds = EXERCISE_NAMES.map((name): Choice<ExerciseName> => [name, this.context.words.kinds[name]]);
    const seed = (): string => `seed: ${this.context.desk.lesson.slides.length + 1}`;
    const exercise = (name: ExerciseName): string =>
      fence(`exercise ${name}`, bodyFor(name, name === "choice" ? "" : `${seed()}\n${SEEDED}`, words));
    return html`<div class="row">
      ${button(
        words.addView,
        once(() => add(() => slideOf(viewOnShow(this.shell)))),
      )} ${button(
        words.addText,
        once(() => add(() => headingOf(words.newSlide))),
      )}
    </div>
    <div class="row">
      ${select(
        words.exerciseKind,
        kinds,
        this.#kind,
        this.changing((name) => (this.#kind = name)),
      )}
      ${button(
        words.addExercise,
        once(() => add(() => exercise(this.#kind))),
      )}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { context, lessonId } = this;
    const { lesson } = context.desk;
    const words = this.#words;
    const { field } = this.#editing;
    const { text } = this.shell;
    const choose = (mode: "slides" | "markdown"): void => this.#act(() => (this.#mode = mode));
    const slides = (): TemplateResult =>
      html`${field(words.title, lesson.title, withTitle)} ${lesson.slides.map((slide, index) => this.#card(slide, index, lesson.slides.length))} ${this.#adders()}`;
    const source = (): TemplateResult =>
      html`<div class="source">${field(words.modes.markdown, lesson.text, (_, typed) => typed, 24)}</div>
        ${partsOf(lesson, "mistake").map((part) => mistakeView(context, part))}`;
    return html`<div class="row centred tools-row">
        ${segments(text.bar.tool, choicesOf(words.modes), this.#mode, choose)}<span class="gap"></span>
        ${this.#tool(Undo2, text.undo, library.canTravel(lessonId, "undo"), () => this.#travel("undo"))}
        ${this.#tool(Redo2, text.bar.redo, library.canTravel(lessonId, "redo"), () => this.#travel("redo"))}
      </div>
      ${library.isSafe(lessonId) ? nothing : html`<p class="mistake" role="alert">${TEXTS[context.language].unsafe}</p>`}
      ${keyed(this.#mode, this.#mode === "slides" ? slides() : source())}`;
  }
}

customElements.define("lesson-editor", LessonEditor);
