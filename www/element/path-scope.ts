// <path-scope>: a live figure. What docs/embedding.md shows of it is supported for good.

import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { RotateCcw, Undo2 } from "lucide";
import { loadEngine } from "../engine/load.ts";
import { type Problem, problemOf, refuseValue } from "../engine/problem.ts";
import { KeyboardInput } from "../input/keyboard.ts";
import { type InputTarget, PointerInput } from "../input/pointer.ts";
import { watchPresses } from "../input/repeats.ts";
import { Figure } from "../player/figure.ts";
import type { Player } from "../player/player.ts";
import { stepBy } from "../player/stepping.ts";
import { LOOK_ATTRIBUTES, SEARCH_ATTRIBUTES } from "../scene/attributes.ts";
import { fragmentOf } from "../scene/link.ts";
import { shows } from "../scene/look.ts";
import type { Change } from "../store/store.ts";
import { languageOf, TEXTS } from "../text/language.ts";
import { sayProblem } from "../text/sentences.ts";
import { cssVariables, type Theme } from "../view/theme.ts";
import { AppLink, lookForApp } from "./app-link.ts";
import arrangedStyles from "./arranged.css?inline";
import { Canvases, canvasSizeIn } from "./canvases.ts";
import controlStyles from "./controls.css?inline";
import figureStyles from "./figure.css?inline";
import { frame } from "./frame.ts";
import { iconButton } from "./icon.ts";
import { onSchemeChange, reducedMotion } from "./media.ts";
import { ancestorsOf, themeOf } from "./page-theme.ts";
import paneStyles from "./pane.css?inline";
import { sceneOfElement } from "./source.ts";
import { speech } from "./speech.ts";
import { playButton, transport } from "./transport.ts";
import type { PaneState, PathScopeMembers, StepDetail } from "./types.d.ts";
import type { FigureView, Layout } from "./view.ts";

const SOURCE_ATTRIBUTES = [...SEARCH_ATTRIBUTES, "scene"];
const OWN_ATTRIBUTES = ["autoplay", "editable", "controls", "lang", "theme", "app", "fill", "zoomable"];

const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

export class PathScope extends LitElement implements PathScopeMembers {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this very class when its own getter is called.
    return [...super.observedAttributes, ...SOURCE_ATTRIBUTES, ...LOOK_ATTRIBUTES, ...OWN_ATTRIBUTES];
  }

  static override properties = { layout: { attribute: false }, lineWeight: { attribute: false } };
  static override styles = unsafeCSS(controlStyles + figureStyles + paneStyles + arrangedStyles);

  /** A page sets it to arrange the panes itself. It may then fill the slots `pane-N`, `corner-N`, `dock` and `transport`. */
  declare layout: Layout | undefined;
  /** Multiplies the width of lines and the size of type, for a projector. */
  declare lineWeight: number | undefined;

  #figure: Figure | undefined;
  #isFigureGiven = false;
  #problem: Problem | undefined;
  #ready: Promise<void> | undefined;
  #connection: AbortController | undefined;
  /** It lasts while one figure is on show in the page. */
  #showing: AbortController | undefined;
  #view: FigureView | undefined;
  #input: { target(): InputTarget; pointer: PointerInput; keyboard: KeyboardInput } | undefined;
  #isTouched = false;
  #link = new AppLink();
  #theme: Theme | undefined;
  #reportedStep: number | undefined;
  #stage: Element | null = null;
  readonly #canvases = new Canvases();
  /** It inherits the page's text colour, and a transition tells when that changes. */
  readonly #probe = Object.assign(document.createElement("i"), { className: "probe" });
  readonly #sight = new IntersectionObserver((entries) =>
    this.#figure?.dispatch({ type: "ui", changes: { isOutOfView: !entries.at(-1)?.isIntersecting } }),
  );
  readonly #size = new ResizeObserver(() => this.#measure());
  readonly #source = new MutationObserver(() => this.#reload());
  readonly #page = new MutationObserver(() => this.#restyle());

  constructor() {
    super();
    this.#source.observe(this, { childList: true, characterData: true, subtree: true, attributeFilter: ["cell"] });
  }

  /** The figure on show: its store and its player. Once it is set, the element reads no scene from its attributes. */
  get figure(): Figure | undefined {
    return this.#figure;
  }

  set figure(figure: Figure | undefined) {
    this.#isFigureGiven = true;
    this.#ready = Promise.resolve();
    if (figure !== this.#figure) this.#show(figure);
  }

  get ready(): Promise<void> {
    if (this.#source.takeRecords().length > 0) this.#reload();
    this.#ready ??= this.#load();
    return this.#ready;
  }

  get currentScene(): string | undefined {
    return this.#figure && fragmentOf(this.#figure.scene);
  }

  get panes(): PaneState[] {
    if (!this.isConnected) return [];
    const panes = this.#figure?.player.panes ?? [];
    return panes.map(({ spec, status, cost, stats }) => ({ algorithm: spec.algorithm, status, cost, stats }));
  }

  play(): void {
    this.#command((player) => player.play());
  }

  pause(): void {
    this.#command((player) => player.pause());
  }

  async step(count = 1): Promise<void> {
    if (!Number.isInteger(count)) refuseValue("the number of steps", "a whole number");
    await this.#command((player) => stepBy(player, count));
  }

  async seek(step: number): Promise<void> {
    if (!(step >= 0)) refuseValue("the step to seek", "0 or more, or Infinity");
    await this.#command((player) => player.seek(step));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    onSchemeChange(() => this.#restyle(), signal);
    this.#probe.addEventListener("transitionend", () => this.#restyle(), { signal });
    for (const ancestor of ancestorsOf(this)) this.#page.observe(ancestor, { attributes: true });
    // Moving to a denser screen changes no size in CSS pixels.
    addEventListener("resize", () => this.#measure(), { signal });
    for (const type of ["pointerdown", "keydown"])
      this.addEventListener(type, () => (this.#isTouched = true), { signal });
    for (const type of ["pointerenter", "focusin"])
      this.addEventListener(type, () => this.hasAttribute("app") || lookForApp(), { signal });
    this.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.renderRoot.append(this.#probe);
    this.#ready ??= this.#load();
    this.#show(this.#figure);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#page.disconnect();
    this.#show(this.#figure);
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (SOURCE_ATTRIBUTES.includes(name)) this.#reload();
    else if (LOOK_ATTRIBUTES.includes(name)) this.#changeLook();
    else if (name === "autoplay" && this.#figure && this.#wantsAutoplay) this.play();
    else if (name === "zoomable") this.#measure();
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
    if (this.#figure) await act(this.#figure.player);
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#isOn("editable") || !(event.ctrlKey || event.metaKey) || event.code !== "KeyZ") return;
    event.preventDefault();
    this.#figure?.dispatch({ type: event.shiftKey ? "redo" : "undo" });
  }

  #restyle(): void {
    this.#theme = undefined;
    this.requestUpdate();
  }

  /** The reader's step and edits stay. */
  #changeLook(): void {
    try {
      const { look, title } = sceneOfElement(this);
      this.#figure?.dispatch({ type: "sync", changes: { title } });
      this.#figure?.dispatch({ type: "look", changes: { ...look } });
      if (!this.#figure) this.#reload();
    } catch {
      this.#reload();
    }
  }

  #reload(): void {
    if (!this.#ready || this.#isFigureGiven) return;
    this.#show(undefined);
    this.#ready = this.#load();
  }

  async #load(): Promise<void> {
    this.#problem = await Promise.all([loadEngine(), parsed]).then(() => undefined, problemOf);
    try {
      // Several attributes may change at once, and only the first of their loads has work to do.
      if (!this.#problem && !this.#figure && !this.#isFigureGiven) this.#open();
    } catch (error) {
      this.#problem = problemOf(error);
    }
    await this.#figure?.player.settled();
    this.requestUpdate();
    if (this.isConnected) await this.updateComplete;
  }

  #open(): void {
    this.#source.takeRecords();
    const scene = sceneOfElement(this);
    // Without motion, a figure that would have played shows how it ends.
    const isStill = this.#isOn("autoplay") && !this.#wantsAutoplay && !this.hasAttribute("at-step");
    this.#show(new Figure(isStill ? { ...scene, position: { ...scene.position, step: Infinity } } : scene));
    if (this.#wantsAutoplay) this.play();
  }

  /** The element holds its figure's searches only while it is in the page. */
  #show(figure: Figure | undefined): void {
    this.#showing?.abort();
    this.#showing = new AbortController();
    for (const observer of [this.#sight, this.#size]) observer.disconnect();
    this.#canvases.close();
    if (figure !== this.#figure) this.#reportedStep = undefined;
    this.#figure = figure;
    this.#link = new AppLink();
    this.#stage = null;
    this.#view = undefined;
    this.#restyle();
    if (!figure || !this.isConnected) return;
    const target = (): InputTarget => ({
      figure,
      isEditable: this.#isOn("editable"),
      isZoomable: this.#isOn("zoomable"),
    });
    this.#input = { target, pointer: new PointerInput(target), keyboard: new KeyboardInput(target) };
    figure.dispatch({ type: "ui", changes: { isOutOfView: true, isPressed: false, hover: undefined } });
    figure.subscribe((change) => this.#onChange(figure, change), this.#showing.signal);
    figure.player.hold(this.#showing.signal);
  }

  #onChange({ player }: Figure, { beforeEdit }: Change): void {
    this.requestUpdate();
    if (beforeEdit) {
      // The run may now have another length.
      this.#reportedStep = undefined;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
    if (!player.hasArrived || player.step === this.#reportedStep) return;
    this.#reportedStep = player.step;
    const detail: StepDetail = { step: player.step, length: player.length };
    this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
  }

  #measure(): void {
    if (!this.#stage) return;
    const screen = { ...canvasSizeIn(this.#stage), weight: this.lineWeight ?? 1, crops: !this.#isOn("zoomable") };
    this.#figure?.dispatch({ type: "ui", changes: { screen } });
    // The old picture would show stretched until the next frame.
    this.#canvases.drawNow();
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.#view) return;
    this.#canvases.show(this.#view, [...this.renderRoot.querySelectorAll("canvas")]);
    const stage = this.renderRoot.querySelector(".stage");
    if (stage && stage !== this.#stage) {
      this.#size.disconnect();
      this.#size.observe(stage);
      // Until figures have their height, all of them are in view.
      this.#sight.observe(this);
    }
    this.#stage = stage;
    if (changed.has("lineWeight")) this.#measure();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected && (this.#figure !== undefined || this.#problem !== undefined);
  }

  protected override render(): TemplateResult {
    const language = languageOf([this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
    const text = TEXTS[language];
    const figure = this.#figure;
    this.#theme ??= themeOf(this, this.#probe, shows(figure?.scene.look, "frame"));
    const input = this.#input;
    if (!figure || !input) {
      const message = this.#problem && sayProblem(text, this.#problem);
      return html`<div class="scope framed" lang=${language} .style=${cssVariables(this.#theme)}><p class="error" role="alert">Pathscope: ${message}</p></div>`;
    }
    const shown: FigureView = { ...input.target(), ...input, text, theme: this.#theme, layout: this.layout };
    this.#view = shown;
    const room = this.#isOn("fill") ? ([this.clientWidth, this.clientHeight] as const) : undefined;
    // A page that arranges the figure also drives it from controls of its own.
    const announces = this.#isTouched || this.layout !== undefined;
    return frame(shown, language, room, [this.#footer(shown), speech(text, figure, announces)]);
  }

  #footer({ text, figure, layout, isEditable }: FigureView): unknown {
    const controls = this.getAttribute("controls");
    const isNone = controls === "none" || controls === "false";
    const buttons = isNone ? undefined : controls === null ? playButton(text, figure) : transport(text, figure);
    if (layout) return html`<div class="footer">${buttons}<slot name="transport"></slot></div>`;
    const edits = html`<fieldset class="buttons" ?disabled=${!figure.canUndo}>
      ${iconButton(Undo2, text.undo, () => figure.dispatch({ type: "undo" }))}
      ${iconButton(RotateCcw, text.restore, () => figure.restoreMap())}
    </fieldset>`;
    const link = this.#link.view(text.openInApp, this.getAttribute("app"), () => figure.scene);
    return buttons || isEditable || link
      ? html`<div class="footer">${buttons}${isEditable ? edits : nothing}${link}</div>`
      : nothing;
  }
}

export function definePathScope(): void {
  if (customElements.get("path-scope")) return;
  watchPresses();
  customElements.define("path-scope", PathScope);
}
