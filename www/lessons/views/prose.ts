// Markdown's tokens as elements. Nothing is ever parsed as HTML, so text stays text.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Token } from "markdown-it";
import type { Cell } from "../../engine/types.ts";
import { contains } from "../../scene/board.ts";
import { xy } from "../../text/format.ts";
import { button } from "../../ui/fields.ts";
import type { Prose, Slide } from "../format/lesson.ts";
import { isSafeLink } from "../format/markdown.ts";
import { QUOTE, type Quote, quoteIn } from "../quotes.ts";
import type { Context } from "./view.ts";

const CELL = /\((\d{1,4}),\s?(\d{1,4})\)/;
const SPECIAL = new RegExp(`${QUOTE.source}|${CELL.source}`, "g");
/** The page has the first level. */
const DEEPER: Record<string, string> = { h1: "h2", h2: "h3", h3: "h4", h4: "h5", h5: "h6" };

function create(tag: string, text?: string): HTMLElement {
  const element = document.createElement(tag);
  if (text) element.textContent = text;
  return element;
}

/** Where a piece of prose stands, which says what its quotes and its cells refer to. */
interface Place {
  context: Context;
  slide: Slide;
  prose: Prose;
}

class ProseNodes {
  readonly root = Object.assign(create("div"), { className: "prose" });
  readonly #quotes: [element: HTMLElement, quote: Quote, source: string][] = [];
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
    this.#append(this.root, place.prose.tokens);
  }

  refresh(): void {
    const { context, slide, prose } = this.#place;
    for (const [element, quote, source] of this.#quotes) {
      const said = context.openLesson.say(quote, slide, prose);
      const text = said ?? context.words.badQuote(source, prose.lines[0] + 1);
      if (element.textContent !== text) element.textContent = text;
      element.className = said === undefined ? "mistake" : "quote";
    }
  }

  #append(root: HTMLElement, tokens: readonly Token[]): void {
    const open = [root];
    for (const token of tokens.filter(({ hidden }) => !hidden)) {
      const parent = open.at(-1) as HTMLElement;
      if (token.nesting > 0) open.push(parent.appendChild(this.#opening(token)));
      else if (token.nesting < 0) open.pop();
      else if (token.children) this.#append(parent, token.children);
      else parent.append(...this.#leaf(token));
    }
  }

  #opening(token: Token): HTMLElement {
    const href = token.attrGet("href");
    if (token.tag === "a" && !isSafeLink(String(href))) return create("span");
    const element = create(DEEPER[token.tag] ?? token.tag);
    if (element instanceof HTMLOListElement) element.start = Number(token.attrGet("start") ?? 1);
    if (href) element.setAttribute("href", String(href));
    if (href && !String(href).startsWith("#")) Object.assign(element, { target: "_blank", rel: "noopener noreferrer" });
    return element;
  }

  #leaf({ type, tag, content }: Token): (Node | string)[] {
    if (type === "softbreak") return ["\n"];
    if (type === "hardbreak" || type === "hr") return [create(tag)];
    if (type === "code_inline") return [create("code", content)];
    if (type === "fence" || type === "code_block") return [Object.assign(create("pre", content), { tabIndex: 0 })];
    const nodes: (Node | string)[] = [];
    let taken = 0;
    for (const { 0: source, index } of content.matchAll(SPECIAL)) {
      nodes.push(content.slice(taken, index), this.#special(source));
      taken = index + source.length;
    }
    return [...nodes, content.slice(taken)];
  }

  #special(source: string): Node | string {
    const quote = quoteIn(source);
    if (quote) {
      const element = create("span");
      this.#quotes.push([element, quote, source]);
      return element;
    }
    const { context, slide, prose } = this.#place;
    const cell = CELL.exec(source)?.slice(1).map(Number) as unknown as Cell;
    const light = (isLit: boolean): void => {
      const figure = context.openLesson.figureNear(slide, prose);
      figure?.dispatch({
        type: "ui",
        changes: { hover: isLit && contains(figure.scene.board, cell) ? cell : undefined },
      });
    };
    if (!context.openLesson.nearest(slide, prose, "figure", "exercise")) return source;
    const element = Object.assign(create("button", xy(cell)), { type: "button", className: "cell" });
    for (const type of ["pointerenter", "focus", "click"]) element.addEventListener(type, () => light(true));
    for (const type of ["mouseleave", "blur"]) element.addEventListener(type, () => light(false));
    return element;
  }
}

const built = new WeakMap<Context["openLesson"], Map<Prose, ProseNodes>>();

/** A node can stand in only one place, so a page that repeats prose asks for copies. */
export function proseNodes(context: Context, slide: Slide, prose: Prose): HTMLElement {
  const known = built.get(context.openLesson) ?? new Map<Prose, ProseNodes>();
  const nodes = known.get(prose) ?? new ProseNodes({ context, slide, prose });
  built.set(context.openLesson, known.set(prose, nodes));
  nodes.refresh();
  return nodes.root;
}

export function proseView(context: Context, slide: Slide, prose: Prose): unknown {
  const { openLesson, words } = context;
  const nodes = proseNodes(context, slide, prose);
  const exercise = openLesson.variedNear(slide, prose);
  nodes.classList.toggle("other-map", Boolean(exercise && openLesson.attemptOf(exercise).progress.variant > 0));
  if (prose.kind === "prose") return guard([nodes], () => nodes);
  const isShown = openLesson.isRevealed(prose);
  return html`<div class="reveal ${isShown ? "shown" : ""}" aria-live="polite">${isShown ? nothing : button(words.reveal, () => openLesson.reveal(slide, prose))}${isShown ? nodes : nothing}</div>`;
}
