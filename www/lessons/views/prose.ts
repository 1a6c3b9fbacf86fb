// Markdown's tokens as elements. Nothing is ever parsed as HTML, so text stays text.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Token } from "markdown-it";
import type { Cell } from "../../engine/types.ts";
import type { PathCell } from "../../parts/path-cell.ts";
import { canQuote, QUOTE, type Quote, quoteIn, sayValue, valueQuoted } from "../../parts/quotes.ts";
import type { Figure } from "../../player/figure.ts";
import { contains } from "../../scene/board.ts";
import { xy } from "../../text/format.ts";
import { button } from "../../ui/fields.ts";
import { isFormula } from "../format/formula.ts";
import type { Prose, Slide } from "../format/lesson.ts";
import { isSafeLink } from "../format/markdown.ts";
import { formula } from "./formula.ts";
import { type Context, sayMistake } from "./view.ts";

const CELL = /\((\d{1,4}),\s?(\d{1,4})\)/;
/** Such as (x − 1, y). A line must not break inside it. */
const RELATIVE_CELL = /\(x(?: [+−] \d)?, y(?: [+−] \d)?\)/;
const SPECIAL = new RegExp(`${QUOTE.source}|${CELL.source}|${RELATIVE_CELL.source}`, "g");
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
  /** The text of each `<path-value>`, in their order. */
  readonly #values: (() => string)[] = [];
  readonly #mistakes: [element: HTMLElement, source: string][] = [];
  readonly #formulas: Promise<void>[] = [];
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
    this.#append(this.root, place.prose.tokens);
  }

  /** An exercise has a new figure for each of its variants. */
  refresh(): void {
    const { context, slide, prose } = this.#place;
    for (const cell of this.root.querySelectorAll<PathCell>("path-cell"))
      cell.figure = context.openLesson.figureNear(slide, prose);
    for (const [element, source] of this.#mistakes)
      element.textContent = sayMistake(context, { line: prose.lines[0] + 1, problem: { code: "bad-quote", source } });
  }

  /** A copy for paper, in which each part is plain text. */
  async copy(): Promise<HTMLElement> {
    await Promise.all(this.#formulas);
    const copy = this.root.cloneNode(true) as HTMLElement;
    for (const [index, part] of copy.querySelectorAll("path-value").entries())
      part.replaceWith(create("b", this.#values[index]?.()));
    for (const part of copy.querySelectorAll("path-cell"))
      part.replaceWith(Object.assign(create("span", part.textContent ?? ""), { className: "cell" }));
    return copy;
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
    if (href && token.attrGet("title")) element.title = String(token.attrGet("title"));
    if (href && !String(href).startsWith("#")) Object.assign(element, { target: "_blank", rel: "noopener noreferrer" });
    return element;
  }

  #leaf(token: Token): (Node | string)[] {
    const { type, tag, content } = token;
    if (type === "softbreak") return ["\n"];
    if (type === "hardbreak" || type === "hr") return [create(tag)];
    if (type === "code_inline") return [create("code", content)];
    if (isFormula(token)) {
      const [element, ready] = formula(content, this.#place.context.sayProblem);
      this.#formulas.push(ready);
      return [element];
    }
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
    const { context, slide, prose } = this.#place;
    if (RELATIVE_CELL.test(source)) return Object.assign(create("span", source), { className: "unbroken" });
    const quote = quoteIn(source);
    if (quote) return this.#quoted(source, quote);
    const cell = CELL.exec(source)?.slice(1).map(Number) as unknown as Cell;
    const figure = context.openLesson.figureNear(slide, prose);
    if (!figure || !contains(figure.scene.board, cell)) return source;
    return Object.assign(create("path-cell", xy(cell)), { className: "cell", cell: cell.join(" "), figure });
  }

  #quoted(source: string, quote: Quote): HTMLElement {
    const { context, slide, prose } = this.#place;
    const figure = context.openLesson.figureQuoted(quote, slide, prose);
    if (!canQuote(figure, quote)) {
      const mistake = Object.assign(create("span"), { className: "mistake" });
      this.#mistakes.push([mistake, source]);
      return mistake;
    }
    this.#values.push(() => sayValue(quote, valueQuoted(figure, quote) ?? Number.NaN));
    return Object.assign(create("path-value"), { className: "quote", of: source, figure });
  }
}

const built = new WeakMap<Context["openLesson"], Map<Prose, ProseNodes>>();

export function proseNodes(context: Context, slide: Slide, prose: Prose): ProseNodes {
  const known = built.get(context.openLesson) ?? new Map<Prose, ProseNodes>();
  const nodes = known.get(prose) ?? new ProseNodes({ context, slide, prose });
  built.set(context.openLesson, known.set(prose, nodes));
  nodes.refresh();
  return nodes;
}

/** It shows the item whose number is the figure's step, or else the latest item before that. */
function stepsView(
  { words, openLesson }: Context,
  prose: Prose,
  nodes: HTMLElement,
  { player }: Figure,
): TemplateResult {
  const list = nodes.querySelector("ol");
  const items = [...(list?.children ?? [])];
  const first = list?.start ?? 1;
  const current = Math.min(Math.max(player.step - first, 0), items.length - 1);
  const showsAll = openLesson.isRevealed(prose);
  for (const [index, item] of items.entries()) item.setAttribute("aria-current", index === current ? "step" : "false");
  const move = (label: string, by: 1 | -1, isPossible: boolean): TemplateResult =>
    html`<button type="button" class=${by > 0 ? "primary" : nothing} aria-disabled=${!isPossible} @click=${() => isPossible && player.seek(first + current + by, 0, false)}>${label}</button>`;
  return html`<div class="narration stack ${showsAll ? "" : "one-step"}">
    <div class="row centred">
      ${move(words.steps.back, -1, current > 0)} ${move(words.steps.next, 1, current < items.length - 1)}
      <span class="gap"></span>${button(showsAll ? words.steps.one : words.steps.all, () => openLesson.toggleSteps(prose), "plain")}
    </div>
    <div aria-live="polite">${guard([nodes], () => nodes)}</div>
  </div>`;
}

export function proseView(context: Context, slide: Slide, prose: Prose): unknown {
  const { openLesson, words } = context;
  const nodes = proseNodes(context, slide, prose).root;
  const exercise = openLesson.variedNear(slide, prose);
  nodes.classList.toggle(
    "other-map",
    Boolean(exercise && openLesson.attemptOf(exercise).task !== exercise.exercise.first),
  );
  const figure = openLesson.figureNear(slide, prose);
  const isShown = openLesson.isRevealed(prose);
  const plain = (): unknown => guard([nodes], () => nodes);
  const body = {
    prose: plain,
    steps: () => (figure ? stepsView(context, prose, nodes, figure) : plain()),
    reveal: () =>
      html`<div class="reveal ${isShown ? "shown" : ""}" aria-live="polite">${isShown ? nothing : button(words.reveal, () => openLesson.reveal(slide, prose))}${isShown ? nodes : nothing}</div>`,
  }[prose.kind]();
  if (!prose.isAboutMap || !figure) return body;
  // The words keep their room, so that a map below them does not move under the pointer that edits it.
  const { isEdited } = figure;
  const note = html`<p class="note">${words.otherMap} ${button(words.restore, () => figure.restoreMap())}</p>`;
  return html`<div class="about-map ${isEdited ? "edited" : ""}"><div>${body}</div>${isEdited ? note : nothing}</div>`;
}
