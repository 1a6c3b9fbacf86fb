// The Present view: a slide at a time, driven by a clicker.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ChevronLeft, ChevronRight, X } from "lucide";
import { iconButton } from "../../element/icon.ts";
import type { Part, Slide } from "../format/lesson.ts";
import { exerciseView } from "./exercise.ts";
import { figureView, type Halves } from "./figure.ts";
import { partView } from "./reader.ts";
import { LessonView } from "./view.ts";

/** Clickers send the first pair, or the second. */
const DIRECTIONS: Record<string, 1 | -1> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
  " ": 1,
};
const TYPE = { most: 30, least: 14 };

/** Fires `slide` with the number on show, and `leave`. */
export class LessonPresenter extends LessonView {
  static override properties = { ...LessonView.properties, number: { attribute: false } };
  /** From 1. */
  declare number: number;
  #fittedFor = "";

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", (event) => this.#onKey(event), { signal: this.signal });
    addEventListener("resize", () => this.requestUpdate(), { signal: this.signal });
  }

  protected override willUpdate(): void {
    this.number = Math.min(Math.max(this.number, 1), this.#slides.length);
  }

  get #slides(): Slide[] {
    return this.context.openLesson.lesson.slides;
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    const control = event.composedPath()[0] as Element;
    const isPaging = key.startsWith("Page");
    const isForControl = control.matches(
      key === " " ? "input, button:focus-visible" : "input[type=text], input:focus-visible",
    );
    if (
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (isForControl && !isPaging && key !== "Escape")
    )
      return;
    const direction = DIRECTIONS[key];
    if (direction) this.#advance(direction);
    else if (key === "Home" || key === "End") this.#turnTo(key === "Home" ? 1 : this.#slides.length);
    else if (key === "Escape") this.dispatchEvent(new Event("leave"));
    else return;
    event.preventDefault();
  }

  #advance(direction: 1 | -1): void {
    const slide = this.#slides[this.number - 1];
    if (slide && !this.context.openLesson.advance(slide, direction)) this.#turnTo(this.number + direction);
  }

  #turnTo(number: number): void {
    if (!this.#slides[number - 1]) return;
    this.number = number;
    this.dispatchEvent(new CustomEvent("slide", { detail: number }));
  }

  #halves(slide: Slide, part: Part): Halves {
    if (part.kind === "figure") return figureView(this.context, part, true);
    if (part.kind !== "exercise") return { picture: undefined, words: partView(this.context, slide, part) };
    const { question, picture, words } = exerciseView(this.context, part, true);
    return { picture, words: html`<div class="stack">${question}${words}</div>` };
  }

  /** Nobody scrolls with a clicker, so the type shrinks until the words fit. */
  protected override updated(): void {
    const column = this.querySelector<HTMLElement>(".words");
    const basis = `${this.number} ${innerWidth} ${innerHeight}`;
    if (!column) return;
    let size =
      basis === this.#fittedFor ? Number.parseFloat(column.style.fontSize) : Math.min(TYPE.most, innerWidth / 22);
    this.#fittedFor = basis;
    for (column.style.fontSize = `${size}px`; column.scrollHeight > column.clientHeight + 1 && size > TYPE.least; )
      column.style.fontSize = `${--size}px`;
  }

  protected override render(): TemplateResult {
    const { words, openLesson } = this.context;
    const slide = this.#slides[this.number - 1];
    const halves = slide?.parts.map((part) => this.#halves(slide, part)) ?? [];
    const pictures = halves.flatMap(({ picture }) => picture ?? []);
    const isWide = slide?.parts.some((part) => part.kind === "figure" && part.scene.panes.length > 1);
    const body = html`<section class="slide ${pictures.length > 0 ? "pictured" : ""} ${isWide ? "wide" : ""}" lang=${openLesson.lesson.language ?? nothing}>
      <div class="words" tabindex="0">${halves.map(({ words }) => words)}</div>
      <div class="pictures">${pictures}</div>
    </section>`;
    return html`${keyed(slide, body)}
      <footer>
        <span>${openLesson.lesson.title}</span>
        ${iconButton(ChevronLeft, words.previousSlide, () => this.#turnTo(this.number - 1))}
        <b role="status">${this.number} / ${this.#slides.length}</b>
        ${iconButton(ChevronRight, words.nextSlide, () => this.#turnTo(this.number + 1))}
        ${iconButton(X, words.leave, () => this.dispatchEvent(new Event("leave")))}
      </footer>`;
  }
}

customElements.define("lesson-presenter", LessonPresenter);
