// The Edit view: a card for each slide, or the Markdown itself.

import { html, noChange, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ArrowDown, ArrowUp, type IconNode, Redo2, Trash2, Undo2 } from "lucide";
import { icon } from "../../element/icon.ts";
import { EXERCISE_NAMES, type ExerciseName } from "../../lessons/exercises/index.ts";
import { fence, headingOf, withField, withSlides, withTitle, withTitleKept } from "../../lessons/format/editing.ts";
import { type Lesson, readLesson, type Slide } from "../../lessons/format/lesson.ts";
import { type Context, mistakeList } from "../../lessons/views/view.ts";
import { button, type Choice, checkbox, choicesOf, once, segments, select } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { recentlyDeleted } from "../saved-lists.ts";
import { addSlide, deleteSlide, slideOf, viewOnShow } from "./adding.ts";
import { library } from "./library.ts";
import { bodyFor, type Editing, slideFields } from "./slide-fields.ts";
import { type LessonText, TEXTS } from "./text.ts";

/** Costs that a student can add up. */
const SEEDED = "costs: 10 14";

class LessonEditor extends AppElement {
  static override properties = { context: { attribute: false }, problem: { attribute: false } };
  declare context: Context;
  declare lessonId: string;
  /** Why the text cannot be read as a lesson. It can then be edited only as Markdown. */
  declare problem: string | undefined;
  #mode: "slides" | "markdown" = "slides";
  #kind: ExerciseName = "next";
  #isPressed = false;
  /** The slide that has just moved, and the button that moved it. */
  #moved: { number: number; label: string } | undefined;
  #typedIn: { field: EventTarget | null; lesson: Lesson } | undefined;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true };
    // Rendering afresh between the press and the click would take the button from under the pointer.
    this.addEventListener("pointerdown", () => (this.#isPressed = true), options);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => setTimeout(() => this.#release()), options);
    this.addEventListener("keydown", (event) => this.#onKey(event), options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    library.endTyping();
  }

  get #words(): LessonText["editor"] {
    return TEXTS[this.app.preferences.language].editor;
  }

  get #shownMode(): "slides" | "markdown" {
    return this.problem ? "markdown" : this.#mode;
  }

  readonly #leaveField = (): void => {
    if (!this.#isPressed) library.endTyping();
  };

  #release(): void {
    if (this.#isPressed && document.activeElement !== this.#typedIn?.field) library.endTyping();
    this.#isPressed = false;
  }

  #onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyZ" || library.isTyping) return;
    event.preventDefault();
    library.apply(this.lessonId, event.shiftKey ? "redo" : "undo");
  }

  #act(work: () => unknown): void {
    try {
      library.endTyping();
      work();
    } catch (error) {
      this.app.fail(error);
    }
  }

  /** The lesson that typing in a field changes. The page may not yet show what was typed in the field before. */
  #lessonUnder(field: EventTarget | null): Lesson {
    if (this.#typedIn?.field === field && library.isTyping) return this.#typedIn.lesson;
    library.endTyping();
    const shown = this.context.openLesson.lesson;
    const text = library.shownText(this.lessonId) ?? shown.text;
    const lesson = text === shown.text || this.#shownMode === "markdown" ? shown : readLesson(text);
    this.#typedIn = { field, lesson };
    return lesson;
  }

  readonly #editing: Editing = {
    change: (textOf) => this.#act(() => library.change(this.lessonId, textOf)),
    field: (label, value, textOf, rows) => {
      const onInput = ({ target }: Event): void => {
        const lesson = this.#lessonUnder(target);
        const text = textOf(lesson, (target as HTMLInputElement).value);
        library.type(this.lessonId, this.#shownMode === "markdown" ? text : withTitleKept(lesson, text));
      };
      const shown = library.isTyping ? noChange : live(value);
      const input = rows
        ? html`<textarea rows=${rows} .value=${shown} @input=${onInput} @blur=${this.#leaveField}></textarea>`
        : html`<input type="text" maxlength="1000" .value=${shown} @input=${onInput} @blur=${this.#leaveField} @change=${this.#leaveField} />`;
      return html`<label class="field"><span>${label}</span>${input}</label>`;
    },
  };

  #tool(node: IconNode, label: string, isPossible: boolean, act: () => void): TemplateResult {
    return html`<button type="button" class="plain square" title=${label} aria-label=${label} ?disabled=${!isPossible} @click=${node === Undo2 || node === Redo2 ? act : once(act)}>${icon(node)}</button>`;
  }

  #card(slide: Slide, index: number, count: number): TemplateResult {
    const words = this.#words;
    const move = (to: number): void => {
      this.#moved = { number: to + 1, label: to < index ? words.up : words.down };
      this.#editing.change((lesson) =>
        withSlides(
          lesson,
          lesson.slides.toSpliced(index, 1).toSpliced(to, 0, ...lesson.slides.slice(index, index + 1)),
        ),
      );
    };
    return html`<section class="card stack" tabindex="-1" data-slide=${index + 1} aria-label=${words.slide(index + 1)}>
      <div class="titled">
        <h3>${words.slide(index + 1)}</h3>
        ${this.#tool(ArrowUp, words.up, index > 0, () => move(index - 1))} ${this.#tool(ArrowDown, words.down, index + 1 < count, () => move(index + 1))}
        ${this.#tool(Trash2, words.remove, true, () => this.#act(() => deleteSlide(this.lessonId, index)))}
      </div>
      ${slideFields(this.app, this.context, this.#editing, slide, index)}
    </section>`;
  }

  #adders(): TemplateResult {
    const words = this.#words;
    const add = (slide: () => string): void => this.#act(() => addSlide(this.lessonId, slide()));
    const kinds = EXERCISE_NAMES.map((name): Choice<ExerciseName> => [name, this.context.words.kinds[name]]);
    const seed = (): string => `seed: ${this.context.openLesson.lesson.slides.length + 1}`;
    const exercise = (name: ExerciseName): string =>
      fence(
        `exercise ${name}`,
        bodyFor(name, name === "choice" ? "" : name === "code" ? "write: jump" : `${seed()}\n${SEEDED}`, words),
      );
    return html`<div class="row">
      ${button(
        words.addView,
        once(() => add(() => slideOf(viewOnShow(this.app)))),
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

  /** The focus goes with a slide that has moved, so that the next press moves that same slide again. */
  protected override updated(changed: PropertyValues): void {
    if (!this.#moved || !changed.has("context")) return;
    const card = this.querySelector<HTMLElement>(`[data-slide="${this.#moved.number}"]`);
    const again = card?.querySelector<HTMLElement>(`[aria-label="${this.#moved.label}"]:enabled`);
    (again ?? card)?.focus();
    this.#moved = undefined;
  }

  protected override render(): TemplateResult {
    const { context, lessonId } = this;
    const { lesson } = context.openLesson;
    const words = this.#words;
    const { field } = this.#editing;
    const { text } = this.app;
    const mode = this.#shownMode;
    const choose = this.changing((chosen: typeof mode) => this.#act(() => (this.#mode = chosen)));
    const seed = (isOn: boolean): void =>
      this.#editing.change((now) => withField(now, "seeds", isOn ? "name" : undefined));
    const slides = (): TemplateResult =>
      html`${field(words.title, lesson.title, withTitle)} ${checkbox(words.seededByName, Boolean(lesson.isSeededByName), seed)} ${lesson.slides.map((slide, index) => this.#card(slide, index, lesson.slides.length))} ${this.#adders()} ${recentlyDeleted(this.app)}`;
    const source = (): TemplateResult =>
      html`<div class="source">${field(words.modes.markdown, lesson.text, (_, typed) => typed, 24)}</div>
        ${mistakeList(context, "")}`;
    return html`<div class="row centred tools-row">
        ${segments(text.bar.tool, choicesOf(words.modes), mode, choose)}<span class="gap"></span>
        ${this.#tool(Undo2, text.undo, library.canApply(lessonId, "undo"), () => library.apply(lessonId, "undo"))}
        ${this.#tool(Redo2, text.bar.redo, library.canApply(lessonId, "redo"), () => library.apply(lessonId, "redo"))}
      </div>
      <p class="mistake" role="alert" ?hidden=${!this.problem}>${this.problem}</p>
      ${keyed(mode, mode === "slides" ? slides() : source())}`;
  }
}

customElements.define("lesson-editor", LessonEditor);
