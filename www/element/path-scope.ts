// <path-scope>: a live figure. Its attributes and its unprefixed members are supported for good.

import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { loadEngine } from "../engine/load.ts";
import { type Problem, problemOf, refuseValue } from "../engine/problem.ts";
import type { Method } from "../engine/schema.ts";
import type { Stats, Status } from "../engine/types.ts";
import { watchPresses } from "../input/repeats.ts";
import type { Player } from "../player/player.ts";
import { Session } from "../player/session.ts";
import { fragmentOf } from "../scene/link.ts";
import type { FigureText } from "../text/en.ts";
import { languageOf, TEXTS } from "../text/language.ts";
import { sayLengths, sayName, sayProblem, sayStatus } from "../text/sentences.ts";
import { marginsOf } from "../view/camera.ts";
import { cssVariables, THEMES } from "../view/theme.ts";
import controlStyles from "./controls.css?inline";
import figureStyles from "./figure.css?inline";
import { Figure } from "./figure.ts";
import fullStyles from "./full.css?inline";
import { legend } from "./legend.ts";
import { onSchemeChange, reducedMotion, schemeOf } from "./media.ts";
import paneStyles from "./pane.css?inline";
import { paneView } from "./pane-view.ts";
import { selection, speakCell } from "./selection.ts";
import { SCENE_ATTRIBUTES, sceneOfElement } from "./source.ts";
import { playButton, transport } from "./transport.ts";

interface PaneState {
  algorithm: Method;
  status: Status;
  cost: number;
  stats: Stats;
}

/** How the app hands an element its own figure. It is no part of the public interface. */
export const HOST = Symbol("host");

let appAddress: string | undefined;

const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

export class PathScope extends LitElement {
  static override styles = [
    unsafeCSS(controlStyles + figureStyles + paneStyles + fullStyles),
    unsafeCSS(`.light{${cssVariables(THEMES.light)}}.dark{${cssVariables(THEMES.dark)}}`),
  ];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this very class when its own getter is called.
    return [...super.observedAttributes, ...SCENE_ATTRIBUTES, "autoplay", "editable", "controls", "lang", "theme"];
  }

  #figure: Figure | undefined;
  #problem: Problem | undefined;
  #ready: Promise<void> | undefined;
  #listening: AbortController | undefined;
  #isSeen = false;
  /** Until the reader touches a figure, it says nothing to a screen reader. */
  #isTouched = false;
  #link: string | undefined;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#isSeen = entries.at(-1)?.isIntersecting ?? false;
    if (this.#figure) this.#figure.isSeen = this.#isSeen;
  });
  readonly #size = new ResizeObserver(() => this.#resize());
  readonly #source = new MutationObserver(() => this.#reload());
  #stage: Element | null = null;

  /** Resolves when the figure shows its scene, or its error. */
  get ready(): Promise<void> {
    this.#ready ??= this.#load();
    return this.#ready;
  }

  get panes(): PaneState[] {
    if (!this.isConnected) return [];
    return (this.#figure?.session.player.panes ?? []).map(({ spec, status, ending, stats }) => {
      return { algorithm: spec.algorithm, status, cost: ending?.cost ?? Infinity, stats };
    });
  }

  play(): void {
    this.#command((player) => player.play());
  }

  pause(): void {
    this.#command((player) => player.pause());
  }

  step(count = 1): Promise<void> {
    if (!Number.isInteger(count)) refuseValue("the number of steps", "a whole number");
    return this.#command((player) => player.stepBy(count));
  }

  async seek(step: number): Promise<void> {
    if (!(step >= 0)) refuseValue("the step to seek", "0 or more, or Infinity");
    await this.#command((player) => player.seek(step));
  }

  [HOST](figure: Figure): void {
    if (figure !== this.#figure) this.#show(figure);
    this.#ready ??= Promise.resolve();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    onSchemeChange(() => this.requestUpdate(), signal);
    // Moving to a denser screen changes no size in CSS pixels.
    addEventListener("resize", () => this.#resize(), { signal });
    for (const type of ["pointerdown", "keydown"])
      this.addEventListener(type, () => (this.#isTouched = true), { signal });
    this.#source.observe(this, { childList: true, characterData: true, subtree: true });
    this.#ready ??= this.#load();
    this.#figure?.session.player.work();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    for (const observer of [this.#sight, this.#size, this.#source]) observer.disconnect();
    this.#stage = null;
    this.#figure?.close();
    this.#figure?.session.release();
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (SCENE_ATTRIBUTES.includes(name)) this.#reload();
    else if (name === "autoplay" && this.#figure && this.#wantsAutoplay) this.play();
    this.requestUpdate();
  }

  get #wantsAutoplay(): boolean {
    return this.#isOn("autoplay") && !reducedMotion.matches;
  }

  #isOn(name: string): boolean {
    return this.hasAttribute(name) && this.getAttribute(name) !== "false";
  }

  async #command(act: (player: Player) => unknown): Promise<void> {
    if (!this.#figure) await this.ready;
    if (this.#figure && this.isConnected) await act(this.#figure.session.player);
  }

  #reload(): void {
    if (!this.#ready || this.#figure?.isFull) return;
    this.#show(undefined);
    this.#ready = this.#load();
  }

  async #load(): Promise<void> {
    this.#problem = await Promise.all([loadEngine(), parsed]).then(() => undefined, problemOf);
    try {
      // Several attributes may change at once, and only the first of their loads has work to do.
      if (!this.#problem && !this.#figure) this.#open();
    } catch (error) {
      this.#problem = problemOf(error);
    }
    if (this.isConnected) await this.#figure?.session.player.settle();
    this.requestUpdate();
    if (this.isConnected) await this.updateComplete;
  }

  #open(): void {
    const scene = sceneOfElement(this);
    // Without motion, a figure that would have played shows how it ends.
    const isStill = this.#isOn("autoplay") && !this.#wantsAutoplay && !this.hasAttribute("at-step");
    const session = new Session(isStill ? { ...scene, position: { ...scene.position, step: Infinity } } : scene);
    this.#show(new Figure(session, false));
    if (this.#wantsAutoplay && this.isConnected) session.player.play();
  }

  readonly #onChange = (): void => this.requestUpdate();

  #show(figure: Figure | undefined): void {
    this.#figure?.session.removeEventListener("change", this.#onChange);
    this.#figure?.close();
    this.#figure?.session.release();
    this.#figure = figure;
    this.#link = undefined;
    this.#stage = null;
    figure?.session.addEventListener("change", this.#onChange);
    if (figure && this.isConnected) figure.isSeen = this.#isSeen || figure.isFull;
  }

  #resize(): void {
    if (!this.#stage || !this.#figure) return;
    const { width, height } = getComputedStyle(this.#stage);
    this.#figure.resize(Number.parseFloat(width) || 0, Number.parseFloat(height) || 0);
    this.requestUpdate();
  }

  protected override updated(): void {
    const figure = this.#figure;
    if (!figure || !this.isConnected) return;
    figure.canvases = [...this.renderRoot.querySelectorAll("canvas")];
    const stage = this.renderRoot.querySelector(".stage");
    if (stage && stage !== this.#stage) {
      this.#size.disconnect();
      this.#size.observe(stage);
      // Not before now: until figures have their height, all of them are in view.
      this.#sight.observe(this);
    }
    this.#stage = stage;
    figure.invalidate();
  }

  protected override shouldUpdate(): boolean {
    // Drawing would make the searches again, just after their memory was freed.
    return this.isConnected && (this.#figure !== undefined || this.#problem !== undefined);
  }

  protected override render(): TemplateResult {
    const language = languageOf([this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
    const text = TEXTS[language];
    const figure = this.#figure;
    const theme = this.getAttribute("theme");
    const scheme = schemeOf(theme);
    if (!figure) {
      const message = this.#problem && sayProblem(text, this.#problem);
      return html`<div class="scope framed ${scheme}" lang=${language}><p class="error" role="alert">Pathscope: ${message}</p></div>`;
    }
    Object.assign(figure, { theme: THEMES[scheme], isEditable: this.#isOn("editable") });
    const { session, isFull, isEditable, camera, arrangement, shownPanes } = figure;
    const { board, panes, title } = session.scene;
    const [indent, slack] = figure.margins;
    const kinds = [
      scheme,
      isFull ? "full" : "framed",
      isEditable && "editable",
      camera.weight > 1 && "large",
      arrangement?.isBeside && "beside",
      arrangement?.isSplit && "split",
      arrangement?.isSolo && panes.length > 1 && "switched",
    ];
    const { left, top, scale } = camera.viewport;
    const sizes = { "map-left": left, "map-top": top, cell: scale, slack, indent };
    const [across, down] = marginsOf(board);
    const shape = `--across:${board.width};--down:${board.height};--margin-across:${across}px;--margin-down:${down}px`;
    const variables = Object.entries(sizes).map(([name, pixels]) => `--${name}:${pixels}px`);
    return html`<div
      class="scope ${kinds.filter(Boolean).join(" ")}"
      lang=${language}
      role="group"
      aria-label=${title || panes.map((spec) => sayName(text, spec)).join(", ")}
      .style=${[shape, ...variables].join(";")}
    >
      <div class="panes of-${shownPanes.length}">${shownPanes.map(([index, pane]) => paneView(text, figure, pane, index))}</div>
      ${isFull ? html`<slot name="dock"></slot>` : selection(text, figure)}
      ${arrangement?.hasLegend === false ? nothing : legend(text, figure)} ${this.#footer(text, figure)} ${this.#speech(text, figure)}
    </div>`;
  }

  #footer(text: FigureText, { session, isFull }: Figure): TemplateResult {
    const controls = this.getAttribute("controls");
    const buttons =
      controls === "none" || controls === "false"
        ? nothing
        : controls === null
          ? playButton(text, session.player)
          : transport(text, session);
    if (isFull) return html`<div class="footer">${buttons}<slot name="transport"></slot></div>`;
    // Packing a scene takes time, so the link is brought up to date only when it is about to be used.
    const refresh = (event?: Event): string => {
      this.#link = `${appAddress ?? location.href.split("#")[0]}#${fragmentOf(session.scene)}`;
      if (event) (event.currentTarget as HTMLAnchorElement).href = this.#link;
      return this.#link;
    };
    return html`<div class="footer">
      ${buttons}
      <a href=${this.#link ?? refresh()} target=${appAddress ? "_blank" : nothing} @pointerenter=${refresh} @focus=${refresh} @click=${refresh}>${text.openInApp}</a>
    </div>`;
  }

  #speech(text: FigureText, figure: Figure): TemplateResult {
    const { session } = figure;
    const pane = session.activePane;
    const cell = session.pointing.cursor ?? session.pointing.selected;
    const isQuiet = session.player.isPlaying || figure.pointer.isPressed || !(this.#isTouched || figure.isFull);
    const step = isQuiet
      ? ""
      : [
          ...sayLengths(text, pane).map(([, label]) => `${label}.`),
          sayStatus(text, pane, session.editor.hasTerrain),
        ].join(" ");
    return html`<p class="speech" role="status">${step}</p>
      <p class="speech" role="status">${cell && !isQuiet ? speakCell(text, session, cell) : ""}</p>`;
  }
}

/** `address` is where a figure's link leads; without one, to this very page. */
export function definePathScope(address?: string): void {
  appAddress = address;
  if (customElements.get("path-scope")) return;
  watchPresses();
  customElements.define("path-scope", PathScope);
}
