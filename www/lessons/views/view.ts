import { html, LitElement, nothing } from "lit";
import { until } from "lit/directives/until.js";
import type { Problem } from "../../engine/problem.ts";
import type { Settings } from "../../parts/aids/aid.ts";
import type { Language } from "../../text/language.ts";
import type { Mistake } from "../format/block.ts";
import type { Lesson } from "../format/lesson.ts";
import { mistakesOf } from "../format/mistakes.ts";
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

export function sayMistake({ words, sayProblem }: Context, { line, problem }: Mistake): string {
  return "line" in problem ? sayProblem(problem) : `${words.atLine(line)} ${sayProblem(problem)}`;
}

export function mistakeView(context: Context, mistake: Mistake | undefined): unknown {
  return mistake ? html`<p class="mistake" role="alert">${sayMistake(context, mistake)}</p>` : nothing;
}

const foundMistakes = new WeakMap<Lesson, Promise<Mistake[]>>();

/** Lists the lesson's mistakes under a heading. It shows nothing for a lesson that has none. */
export function mistakeList(context: Context, heading = context.words.hasMistakes): unknown {
  const { lesson } = context.openLesson;
  const found = foundMistakes.get(lesson) ?? mistakesOf(lesson);
  foundMistakes.set(lesson, found);
  const list = (mistakes: Mistake[]): unknown =>
    html`${heading && mistakes.length > 0 ? html`<p class="caution">${heading}</p>` : nothing}${mistakes.map((each) => mistakeView(context, each))}`;
  return until(found.then(list));
}
