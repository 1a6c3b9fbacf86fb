import { html, LitElement, nothing } from "lit";
import type { Problem } from "../../engine/problem.ts";
import type { Settings } from "../../parts/aids/aid.ts";
import type { Language } from "../../text/language.ts";
import type { Mistake } from "../format/block.ts";
import { mistakesOf } from "../format/lesson.ts";
import type { Attempt } from "../live/attempt.ts";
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
  /** The editor and the lab of a code exercise, which load on demand. */
  codeView(attempt: Attempt, testsAtOnce?: boolean): unknown;
  saveFile(text: string, title: string, extension: string): void;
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

export function mistakeView({ words, sayProblem }: Context, mistake: Mistake | undefined): unknown {
  if (!mistake) return nothing;
  const { line, problem } = mistake;
  return html`<p class="mistake" role="alert">${"line" in problem ? "" : words.atLine(line)} ${sayProblem(problem)}</p>`;
}

/** For a view that hands the lesson on, where a mistake would otherwise go unseen. */
export function mistakeList(context: Context): unknown {
  const mistakes = mistakesOf(context.openLesson.lesson);
  if (mistakes.length === 0) return nothing;
  return html`<p class="caution">${context.words.hasMistakes}</p>${mistakes.map((each) => mistakeView(context, each))}`;
}
