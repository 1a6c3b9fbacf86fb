// <path-value>: a number of a figure, in the middle of a sentence.

import { html, unsafeCSS } from "lit";
import { refuseValue } from "../engine/problem.ts";
import type { Figure } from "../player/figure.ts";
import type { Change } from "../store/store.ts";
import inlineStyles from "./inline.css?inline";
import { attributes, Part } from "./part.ts";
import { QUOTE, type Quote, quoteIn, sayValue, valueQuoted, widestValue } from "./quotes.ts";

const WHOLE_QUOTE = new RegExp(`^${QUOTE.source}$`);

/** In digits. A comma or a point is about half as wide as a digit. */
const widthOf = (text: string): number => text.length - (text.match(/[.,]/g)?.length ?? 0) / 2;

export class PathValue extends Part {
  static override properties = attributes("of");
  static override styles = unsafeCSS(inlineStyles);

  /** A lesson's quote, such as `jps.expanded`. */
  declare of: string | null | undefined;
  /** The width of the widest text so far, in digits. It is kept, so that the sentence around the value holds still. */
  #room = 0;

  get #quote(): Quote | undefined {
    const braced = `{${this.of
      ?.replace(/^\s*\{|\}\s*$/g, "")
      .trim()
      .replace(/\s+/g, " ")}}`;
    return WHOLE_QUOTE.test(braced) ? quoteIn(braced) : undefined;
  }

  protected override get figureId(): string | null | undefined {
    return this.#quote?.figure ?? this.for;
  }

  /** A number that is out of view may still be copied or read aloud, so it catches up after each edit. */
  protected override needsSearch(change: Change): boolean {
    return super.needsSearch(change) || change.beforeEdit !== undefined;
  }

  protected override frame(content: unknown): unknown {
    return content ?? html`<slot></slot>`;
  }

  protected override view(figure: Figure): unknown {
    const quote =
      this.#quote ?? refuseValue("of", `a quote such as "cost", "jps.expanded" or "g 3 1", not "${this.of ?? ""}"`);
    const value =
      valueQuoted(figure, quote) ?? refuseValue("of", `about a pane and a cell that the figure has, not "${this.of}"`);
    const text = sayValue(quote, value);
    this.#room = Math.max(this.#room, widthOf(widestValue(figure, quote)), widthOf(text));
    return html`<span class="value" part="value" .style=${`--spare:${this.#room - widthOf(text)}`}>${text}</span>`;
  }
}
