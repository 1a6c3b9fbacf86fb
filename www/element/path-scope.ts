// <path-scope>: a live figure. Its attributes, its events and its unprefixed members are supported for good.

import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { RotateCcw, Undo2 } from "lucide";
import { loadEngine } from "../engine/load.ts";
import { type Problem, problemOf, refuseValue } from "../engine/problem.ts";
import { watchPresses } from "../input/repeats.ts";
import type { Player } from "../player/player.ts";
import { Session } from "../player/session.ts";
import { LOOK_ATTRIBUTES, SEARCH_ATTRIBUTES, titleOf } from "../scene/attributes.ts";
import { shows } from "../scene/look.ts";
import type { FigureText } from "../text/en.ts";
import { languageOf, TEXTS } from "../text/language.ts";
import { sayProblem } from "../text/sentences.ts";
import { cssVariables, type Theme } from "../view/theme.ts";
import { AppLink, lookForApp } from "./app-link.ts";
import controlStyles from "./controls.css?inline";
import figureStyles from "./figure.css?inline";
import { Figure } from "./figure.ts";
import { frame } from "./frame.ts";
import { iconButton } from "./icon.ts";
import { onSchemeChange, reducedMotion } from "./media.ts";
import { ancestorsOf, themeOf } from "./page-theme.ts";
import paneStyles from "./pane.css?inline";
import { attributesOf, sceneOfElement } from "./source.ts";
import { speech } from "./speech.ts";
import { playButton, transport } from "./transport.ts";
import type { PaneState, PathScopeMembers, StepDetail } from "./types.d.ts";

/** How the app hands an element its own figure. Neither symbol is part of the public interface. */
export const HOST = Symbol("host");
export const HAS_HEIGHT = Symbol("has height");

const SOURCE_ATTRIBUTES = [...SEARCH_ATTRIBUTES, "scene"];
const OWN_ATTRIBUTES = ["autoplay", "editable", "controls", "lang", "theme", "app"];

const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

export class PathScope extends LitElement implements PathScopeMembers {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this very class when its own getter is called.
    return [...super.observedAttributes, ...SOURCE_ATTRIBUTES, ...LOOK_ATTRIBUTES, ...OWN_ATTRIBUTES];
  }

  [HAS_HEIGHT] = false;
  #figure: Figure | undefined;
  #isHosted = false;
  #problem: Problem | undefined;
  #ready: Promise<void> | undefined;
  #listening: AbortController | undefined;
  #isSeen = false;
  #isTouched = false;
  #link = new AppLink();
  #theme: Theme | undefined;
  #reportedStep: number | undefined;
  /** It inherits the page's text colour, and a transition tells when that changes. */
  readonly #probe = Object.assign(document.createElement("i"), { className: "probe" });
  readonly #sight = new IntersectionObserver((entries) => {
    this.#isSeen = entries.at(-1)?.isIntersecting ?? false;
    if (this.#figure) this.#figure.isSeen = this.#isSeen;
  });
  readonly #size = new ResizeObserver(() => this.#resize());
  readonly #source = new MutationObserver(() => this.#reload());
  readonly #page = new MutationObserver(() => this.#restyle());
  #stage: Element | null = null;

  constructor() {
    super();
    this.#source.observe(this, { childList: true, characterData: true, subtree: true, attributeFilter: ["cell"] });
  }

  get ready(): Promise<void> {
    if (this.#source.takeRecords().length > 0) this.#reload();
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

  async step(count = 1): Promise<void> {
    if (!Number.isInteger(count)) refuseValue("the number of steps", "a whole number");
    await this.#command((player) => player.stepBy(count));
  }

  async seek(step: number): Promise<void> {
    if (!(step >= 0)) refuseValue("the step to seek", "0 or more, or Infinity");
    await this.#command((player) => player.seek(step));
  }

  [HOST](figure: Figure): void {
    this.#isHosted = true;
    if (figure !== this.#figure) this.#show(figure);
    this.#ready ??= Promise.resolve();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    onSchemeChange(() => this.#restyle(), signal);
    this.#probe.addEventListener("transitionend", () => this.#restyle(), { signal });
    for (const ancestor of ancestorsOf(this)) this.#page.observe(ancestor, { attributes: true });
    // Moving to a denser screen changes no size in CSS pixels.
    addEventListener("resize", () => this.#resize(), { signal });
    for (const type of ["pointerdown", "keydown"])
      this.addEventListener(type, () => (this.#isTouched = true), { signal });
    for (const type of ["pointerenter", "focusin"])
      this.addEventListener(type, () => this.hasAttribute("app") || lookForApp(), { signal });
    this.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.renderRoot.append(this.#probe);
    this.#ready ??= this.#load();
    this.#figure?.session.player.work();
    this.#restyle();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    for (const observer of [this.#sight, this.#size, this.#page]) observer.disconnect();
    this.#stage = null;
    this.#figure?.close();
    this.#figure?.session.release();
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (SOURCE_ATTRIBUTES.includes(name)) this.#reload();
    else if (LOOK_ATTRIBUTES.includes(name)) this.#changeLook();
    else if (name === "autoplay" && this.#figure && this.#wantsAutoplay) this.play();
    this.#restyle();
  }

  get #wantsAutoplay(): boolean {
    return this.#isOn("autoplay") && !reducedMotion.matches;
  }

  #isOn(name: string): boolean {
    return this.hasAttribute(name) && this.getAttribute(name) !== "false";
  }

  async #command(act: (player: Player) => unknown): Promise<void> {
    const { ready } = this;
    if (!this.#figure) await ready;
    const session = this.#figure?.session;
    if (session) await act(session.player);
    if (!this.isConnected) session?.release();
  }

  #onKey(event: KeyboardEvent): void {
    const figure = this.#figure;
    if (!figure?.isEditable || figure.isFull || !(event.ctrlKey || event.metaKey) || event.code !== "KeyZ") return;
    event.preventDefault();
    figure.session.travel(event.shiftKey ? "redo" : "undo");
  }

  #restyle(): void {
    this.#theme = undefined;
    this.requestUpdate();
  }

  /** The reader's step and edits stay. */
  #changeLook(): void {
    try {
      if (this.#figure) this.#figure.look = sceneOfElement(this).look ?? {};
      else this.#reload();
    } catch {
      this.#reload();
    }
  }

  #reload(): void {
    if (!this.#ready || this.#isHosted) return;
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
    this.#source.takeRecords();
    const scene = sceneOfElement(this);
    // Without motion, a figure that would have played shows how it ends.
    const isStill = this.#isOn("autoplay") && !this.#wantsAutoplay && !this.hasAttribute("at-step");
    const session = new Session(isStill ? { ...scene, position: { ...scene.position, step: Infinity } } : scene, true);
    this.#show(new Figure(session, false));
    if (this.#wantsAutoplay) this.play();
  }

  readonly #onChange = (): void => {
    const player = this.#figure?.session.player;
    this.requestUpdate();
    if (!player?.hasArrived || player.step === this.#reportedStep) return;
    this.#reportedStep = player.step;
    const detail: StepDetail = { step: player.step, length: player.length };
    this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
  };

  readonly #onEdit = (): void => {
    // The run may now have another length.
    this.#reportedStep = undefined;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  };

  #show(figure: Figure | undefined): void {
    this.#figure?.session.removeEventListener("change", this.#onChange);
    this.#figure?.session.removeEventListener("edit", this.#onEdit);
    this.#figure?.close();
    this.#figure?.session.release();
    this.#figure = figure;
    this.#link = new AppLink();
    this.#stage = null;
    this.#theme = undefined;
    this.#reportedStep = undefined;
    figure?.session.addEventListener("change", this.#onChange);
    figure?.session.addEventListener("edit", this.#onEdit);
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
    this.#theme ??= themeOf(this, this.#probe, shows(figure?.session.pointing ?? {}, "frame"));
    if (!figure) {
      const message = this.#problem && sayProblem(text, this.#problem);
      return html`<div class="scope framed" lang=${language} .style=${cssVariables(this.#theme)}><p class="error" role="alert">Pathscope: ${message}</p></div>`;
    }
    figure.theme = this.#theme;
    figure.isEditable = this.#isOn("editable");
    const title = titleOf(figure.session.scene, attributesOf(this));
    const room = this[HAS_HEIGHT] ? ([this.clientWidth, this.clientHeight] as const) : undefined;
    const foot = [this.#footer(text, figure, title), speech(text, figure, this.#isTouched || figure.isFull)];
    return frame(text, figure, { language, title, room }, foot);
  }

  #footer(text: FigureText, figure: Figure, title: string): unknown {
    const { session } = figure;
    const controls = this.getAttribute("controls");
    const isNone = controls === "none" || controls === "false";
    const buttons = isNone
      ? undefined
      : controls === null
        ? playButton(text, session.player)
        : transport(text, session);
    if (figure.isFull) return html`<div class="footer">${buttons}<slot name="transport"></slot></div>`;
    const edits = figure.isEditable ? this.#editButtons(text, session) : undefined;
    const link = this.#link.view(text.openInApp, this.getAttribute("app"), () => ({ ...figure.scene, title }));
    return buttons || edits || link ? html`<div class="footer">${buttons}${edits}${link}</div>` : nothing;
  }

  #editButtons(text: FigureText, session: Session): TemplateResult {
    const { editor } = session;
    return html`<fieldset class="buttons" ?disabled=${!editor.canUndo}>
      ${iconButton(Undo2, text.undo, () => session.travel("undo"))} ${iconButton(RotateCcw, text.restore, () => session.restore())}
    </fieldset>`;
  }
}

/** The app brings the styles of its own figure, which the embed need not carry. */
export function definePathScope(hostStyles = ""): void {
  if (customElements.get("path-scope")) return;
  PathScope.styles = unsafeCSS(controlStyles + figureStyles + paneStyles + hostStyles);
  watchPresses();
  customElements.define("path-scope", PathScope);
}
