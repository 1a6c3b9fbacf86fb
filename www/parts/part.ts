// What all parts share: each finds its figure, follows it, and shows any mistake in its own place.

import { html, LitElement, type PropertyDeclarations, type PropertyValues } from "lit";
import { type FigureElement, figureNamed, figuresAround, onFiguresChange, pageParsed } from "../element/linking.ts";
import { Surroundings } from "../element/surroundings.ts";
import { type Problem, problemOf, refuse } from "../engine/problem.ts";
import type { Figure } from "../player/figure.ts";
import type { Change } from "../store/store.ts";
import { sayProblem } from "../text/sentences.ts";
import { en, type PartWords } from "./words/en.ts";
import { ko } from "./words/ko.ts";

const WORDS = { en, ko };
/** While a search plays fast, a part follows it at this interval rather than every frame. */
const PLAYING_REFRESH_MS = 125;

/** A framework may set a property where an author would write the attribute, so each is both. */
export const attributes = (...names: string[]): PropertyDeclarations =>
  Object.fromEntries(names.map((name) => [name, {}]));

export abstract class Part extends LitElement {
  static override properties: PropertyDeclarations = { ...attributes("for"), figure: { attribute: false } };

  /** The id of its `<path-scope>`. Without one, it belongs to the nearest figure before it. */
  declare for: string | null | undefined;
  /** The app and the lessons hand their figure over, in place of `for`. */
  declare figure: Figure | undefined;

  protected readonly surroundings = new Surroundings(this);
  #connection: AbortController | undefined;
  #following: { figure: Figure; control: AbortController } | undefined;
  #element: FigureElement | undefined;
  #problem: Problem | undefined;
  #isPageParsed = document.readyState !== "loading";
  #needsFigure = true;
  #isInView = false;
  #renderedAt = 0;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#isInView = Boolean(entries.at(-1)?.isIntersecting);
    if (this.#isInView) this.#following?.figure.player.wake();
  });

  /** It throws a problem for an attribute that is wrong. `signal` aborts when the part lets go of the figure. */
  protected abstract view(figure: Figure, words: PartWords, signal: AbortSignal): unknown;

  /** What stands around its content, around an error, or alone while the figure loads. */
  protected frame(content: unknown): unknown {
    return content;
  }

  protected get figureId(): string | null | undefined {
    return this.for;
  }

  /** The `<path-scope>` that it belongs to. */
  protected get element(): FigureElement | undefined {
    return this.#element;
  }

  /** Whether it needs the search of a figure that is out of view. */
  protected needsSearch(_change: Change): boolean {
    return this.#isInView;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const lookAgain = (): void => {
      this.#needsFigure = true;
      this.surroundings.refresh();
    };
    onFiguresChange(() => this.figure || lookAgain(), this.#connection.signal);
    pageParsed.then(() => {
      this.#isPageParsed = true;
      lookAgain();
    });
    this.#sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#sight.disconnect();
    this.#follow(undefined);
  }

  /** A part that stands before all figures takes the first. */
  #find(): FigureElement {
    const id = this.figureId?.trim() ?? "";
    const all = figuresAround(this);
    const isBefore = (each: Element): boolean =>
      Boolean(this.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING);
    const found = id ? figureNamed(this, id) : (all.findLast(isBefore) ?? all[0]);
    return found ?? refuse({ code: "no-figure", name: "for", id });
  }

  #follow(figure: Figure | undefined): void {
    if (figure === this.#following?.figure) return;
    this.#following?.control.abort();
    this.#following = figure && { figure, control: new AbortController() };
    figure?.subscribe((change) => this.#onChange(figure, change), this.#following?.control.signal);
    figure?.player.wake();
  }

  #onChange({ player, ui }: Figure, change: Change): void {
    if (this.needsSearch(change)) player.wake();
    const isFrame = ui.isPlaying && !change.has("isPlaying") && ["seek", "progress"].includes(change.action.type);
    const isFast = isFrame && player.speed * PLAYING_REFRESH_MS > 1000;
    if (!isFast || performance.now() - this.#renderedAt >= PLAYING_REFRESH_MS) this.requestUpdate();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (!this.isConnected) return false;
    if (this.#needsFigure || changed.size > 0) {
      this.#needsFigure = false;
      this.#problem = undefined;
      try {
        this.#element = this.figure || !this.#isPageParsed ? undefined : this.#find();
      } catch (error) {
        this.#element = undefined;
        this.#problem = problemOf(error);
      }
      this.#follow(this.figure ?? this.#element?.figure);
    }
    return !this.#following?.figure.player.isAsleep;
  }

  protected override render(): unknown {
    const words = WORDS[this.surroundings.language];
    this.#renderedAt = performance.now();
    try {
      if (this.#problem) refuse(this.#problem);
      const { figure, control } = this.#following ?? {};
      return this.frame(figure && control && this.view(figure, words, control.signal));
    } catch (error) {
      return this.frame(
        html`<span class="error" role="alert">Pathscope: ${sayProblem(words, problemOf(error))}</span>`,
      );
    }
  }
}
