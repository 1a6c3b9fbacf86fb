import { html, LitElement, type TemplateResult } from "lit";
import type { Problem } from "../../engine/problem.ts";
import type { Language } from "../../text/language.ts";
import type { FaultyPart } from "../format/lesson.ts";
import type { Desk } from "../live/desk.ts";
import type { Words } from "../words/en.ts";

/** What every view of a lesson is given. */
export interface Context {
  desk: Desk;
  words: Words;
  language: Language;
  scheme: "light" | "dark";
  sayProblem(problem: Problem): string;
  /** What is kept across lessons and visits. */
  memos: { read<Value>(name: string): Value | undefined; write(name: string, value: unknown): void };
}

/** It is drawn again whenever its desk changes. */
export class LessonView extends LitElement {
  static override properties = { context: { attribute: false } };
  declare context: Context;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    this.context.desk.addEventListener("change", () => this.requestUpdate(), { signal: this.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  /** It ends when the view leaves the page. */
  protected get signal(): AbortSignal | undefined {
    return this.#listening?.signal;
  }

  protected override shouldUpdate(): boolean {
    // Drawing would make the searches again, just after their memory was freed.
    return this.isConnected;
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
