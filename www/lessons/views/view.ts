import { html, LitElement, type TemplateResult } from "lit";
import type { Problem } from "../../engine/problem.ts";
import type { Language } from "../../text/language.ts";
import type { Settings } from "../aids/aid.ts";
import type { FaultyPart } from "../format/lesson.ts";
import type { OpenLesson } from "../live/open-lesson.ts";
import type { Words } from "../words/en.ts";

/** What every view of a lesson is given. */
export interface Context {
  openLesson: OpenLesson;
  words: Words;
  language: Language;
  scheme: "light" | "dark";
  sayProblem(problem: Problem): string;
  settings: Settings;
}

/** It is drawn again whenever its lesson changes. */
export class LessonView extends LitElement {
  static override properties = { context: { attribute: false } };
  declare context: Context;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    this.context.openLesson.addEventListener("change", () => this.requestUpdate(), { signal: this.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  /** It ends when the view leaves the page. */
  protected get signal(): AbortSignal | undefined {
    return this.#listening?.signal;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export function mistakeView(
  { words, sayProblem }: Context,
  { mistake: { line, problem } }: FaultyPart,
): TemplateResult {
  return html`<p class="mistake" role="alert">${"line" in problem ? "" : words.atLine(line)} ${sayProblem(problem)}</p>`;
}
