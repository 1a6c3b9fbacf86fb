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
import { LOOK_ATTRIBUTES, loopOf, SEARCH_ATTRIBUTES } from "../scene/attributes.ts";
import { fragmentOf } from "../scene/link.ts";
import { shows } from "../scene/look.ts";
import type { Scene } from "../scene/scene.ts";
import type { UiState } from "../store/state.ts";
import type { Change } from "../store/store.ts";
import { TEXTS } from "../text/language.ts";
import { sayProblem } from "../text/sentences.ts";
import { cssVariables } from "../view/theme.ts";
import { AppLink } from "./app-link.ts";
import arrangedStyles from "./arranged.css?inline";
import { Canvases, canvasSizeIn } from "./canvases.ts";
import controlStyles from "./controls.css?inline";
import figureStyles from "./figure.css?inline";
import { frame } from "./frame.ts";
import { iconButton } from "./icon.ts";
import { announceFigures, type FigureElement, onFiguresChange, pageParsed } from "./linking.ts";
import { reducedMotion } from "./media.ts";
import paneStyles from "./pane.css?inline";
import { applyDifferences, mapOwnerOf, sceneOfElement } from "./source.ts";
import { speech } from "./speech.ts";
import { Surroundings } from "./surroundings.ts";
import { playButton, transport } from "./transport.ts";
import type { ChangeDetail, PaneState, PathScopeMembers, StepDetail } from "./types.d.ts";
import type { FigureView, Layout } from "./view.ts";

/** A change of one of these gives another map, and so starts afresh. */
const MAP_ATTRIBUTES = ["scene", "like"];
const SCENE_ATTRIBUTES = [...SEARCH_ATTRIBUTES, ...LOOK_ATTRIBUTES, "loop"];
const OWN_ATTRIBUTES = ["autoplay", "editable", "controls", "lang", "theme", "app", "fill", "zoomable"];

export class PathScope extends LitElement implements PathScopeMembers {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this very class when its own getter is called.
    return [...super.observedAttributes, ...MAP_ATTRIBUTES, ...SCENE_ATTRIBUTES, ...OWN_ATTRIBUTES, "id"];
  }

  static override properties = { layout: { attribute: false }, lineWeight: { attribute: false } };
  static override styles = unsafeCSS(controlStyles + figureStyles + paneStyles + arrangedStyles);

  /** A page sets it to arrange the panes itself. It may then fill the slots `pane-N`, `dock` and `transport`. */
  declare layout: Layout | undefined;
  /** Multiplies the width of lines and the size of type, for a projector. */
  declare lineWeight: number | undefined;

  #figure: Figure | undefined;
  #isFigureGiven = false;
  /** The scene as the attributes last described it. */
  #written: Scene | undefined;
  /** The figure whose map this one shares. */
  #mapOwner: Figure | undefined;
  #problem: Problem | undefined;
  #ready: Promise<void> | undefined;
  #connection: AbortController | undefined;
  /** It lasts while one figure is on show in the page. */
  #showing: AbortController | undefined;
  #view: FigureView | undefined;
  #input: { target(): InputTarget; pointer: PointerInput; keyboard: KeyboardInput } | undefined;
  #isTouched = false;
  #link = new AppLink();
  #reportedStep: number | undefined;
  #stage: Element | null = null;
  readonly #canvases = new Canvases();
  readonly #surroundings = new Surroundings(this);
  readonly #sight = new IntersectionObserver((entries) =>
    this.#figure?.dispatch({ type: "ui", changes: { isOutOfView: !entries.at(-1)?.isIntersecting } }),
  );
  readonly #size = new ResizeObserver(() => this.#measure());
  readonly #source = new MutationObserver(() => this.#reload());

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
    this.#written = undefined;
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
    this.#figure?.player.wake();
    const panes = this.#figure?.player.panes ?? [];
    return panes.map(({ spec, status, cost, stats }) => ({ algorithm: spec.algorithm, status, cost, stats }));
  }

  play(): void {
    this.#command((player) => player.play());
  }

  pause(): void {
    this.#command((player) => player.pause());
  }

  reset(): void {
    this.#command(() => this.#figure?.restoreMap());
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
    onFiguresChange(() => this.#followOwner(), signal);
    addEventListener("beforeprint", () => this.#catchUp(), { signal });
    // Moving to a denser screen changes no size in CSS pixels.
    addEventListener("resize", () => this.#measure(), { signal });
    for (const type of ["pointerdown", "keydown"])
      this.addEventListener(type, () => (this.#isTouched = true), { signal });
    this.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#ready ??= this.#load();
    this.#show(this.#figure);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#show(this.#figure);
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    // A framework may hand the scene of each `change` event straight back.
    if (MAP_ATTRIBUTES.includes(name) && !(name === "scene" && now === this.currentScene)) this.#reload();
    else if (SCENE_ATTRIBUTES.includes(name)) this.#revise();
    else if (name === "zoomable") this.#measure();
    else if (name === "id" || name === "theme") announceFigures();
    if ((name === "autoplay" || name === "loop") && this.#figure && this.#wantsAutoplay) this.play();
    this.#surroundings.refresh();
  }

  /** A loop plays by itself, unless `autoplay="false"` says otherwise. */
  get #playsByItself(): boolean {
    return this.#isOn(this.hasAttribute("autoplay") ? "autoplay" : "loop");
  }

  get #loop(): UiState["loop"] {
    return loopOf((name) => this.getAttribute(name) ?? undefined);
  }

  get #wantsAutoplay(): boolean {
    return this.#playsByItself && !reducedMotion.matches;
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

  /** The reader's step and edits stay, also while an attribute has a wrong value. */
  #revise(): void {
    const figure = this.#figure;
    if (!figure || !this.#written) return void this.#reload();
    try {
      const scene = sceneOfElement(this, this.#mapOwner);
      figure.dispatch({ type: "ui", changes: { loop: this.#loop } });
      applyDifferences(figure, this.#written, scene);
      this.#written = scene;
      this.#problem = undefined;
    } catch (error) {
      this.#problem = problemOf(error);
    }
    this.#ready = this.#shown();
  }

  #reload(): void {
    if (!this.#ready || this.#isFigureGiven) return;
    this.#show(undefined);
    this.#ready = this.#load();
  }

  /** The owner of the map may come later, or be replaced. If it only goes away, this figure keeps the map. */
  #followOwner(): void {
    try {
      const owner = mapOwnerOf(this)?.figure;
      if (!owner || owner === this.#mapOwner) return;
      this.#mapOwner = owner;
      this.#reload();
    } catch {
      // Loading has shown that error, if the figure had no map yet.
    }
  }

  async #load(): Promise<void> {
    try {
      await Promise.all([loadEngine(), pageParsed]);
      const owner = this.#isFigureGiven ? undefined : mapOwnerOf(this);
      await owner?.ready;
      // Several attributes may change at once, and only the first of their loads has work to do.
      if (!this.#figure && !this.#isFigureGiven) this.#open(owner);
    } catch (error) {
      this.#problem = problemOf(error);
      announceFigures();
    }
    await this.#shown();
  }

  async #shown(): Promise<void> {
    await this.#figure?.player.settled();
    this.requestUpdate();
    if (this.isConnected) await this.updateComplete;
  }

  #open(owner: FigureElement | undefined): void {
    this.#source.takeRecords();
    this.#mapOwner = owner?.figure;
    if (owner && !owner.figure) refuseValue("like", "the id of a figure that shows a map");
    const scene = sceneOfElement(this, owner?.figure);
    const loop = this.#loop;
    // Without motion, a figure that would have played shows how it ends.
    const step = this.#playsByItself && !this.#wantsAutoplay ? (loop?.[1] ?? Infinity) : loop?.[0];
    const isPlaced = this.hasAttribute("at-step") || step === undefined;
    const figure = new Figure(isPlaced ? scene : { ...scene, position: { ...scene.position, step } });
    figure.dispatch({ type: "ui", changes: { loop } });
    this.#written = scene;
    this.#problem = undefined;
    this.#show(figure);
    if (this.#wantsAutoplay) this.play();
  }

  /** Paper shows the figures that are out of view too. */
  #catchUp(): void {
    this.#figure?.player.wake();
    this.performUpdate();
    this.#canvases.drawNow();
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
    this.#surroundings.refresh();
    announceFigures();
    if (!figure || !this.isConnected) return;
    if (this.#mapOwner && !this.#isFigureGiven) figure.shareMapOf(this.#mapOwner, this.#showing.signal);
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

  #onChange({ player, scene, ui }: Figure, { beforeEdit, has }: Change): void {
    this.requestUpdate();
    if (has("focusRequests")) {
      const canvases = this.renderRoot.querySelectorAll("canvas");
      (canvases[ui.active] ?? canvases[0])?.focus({ preventScroll: true });
    }
    // The run may now have another length.
    if (has("panes")) this.#reportedStep = undefined;
    if (beforeEdit) {
      this.#reportedStep = undefined;
      // Packing a scene takes time, so it waits until a listener asks.
      const detail: ChangeDetail = {
        get scene() {
          return fragmentOf(scene);
        },
      };
      this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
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
    if (!this.#view || this.#problem) return;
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
    return this.isConnected && (this.#problem !== undefined || this.#figure?.player.isAsleep === false);
  }

  protected override render(): TemplateResult {
    const { language } = this.#surroundings;
    const text = TEXTS[language];
    const figure = this.#figure;
    const theme = this.#surroundings.themeFor(shows(figure?.scene.look, "frame"));
    const input = this.#input;
    if (!figure || !input || this.#problem) {
      const message = this.#problem && sayProblem(text, this.#problem);
      return html`<div class="scope framed" lang=${language} .style=${cssVariables(theme)}><p class="error" role="alert">Pathscope: ${message}</p></div>`;
    }
    const shown: FigureView = { ...input.target(), ...input, text, theme, layout: this.layout };
    this.#view = shown;
    const room = this.#isOn("fill") ? ([this.clientWidth, this.clientHeight] as const) : undefined;
    // A page that arranges the figure also drives it from controls of its own.
    const announces = this.#isTouched || this.layout !== undefined;
    return frame(shown, language, room, [this.#footer(shown), speech(text, figure, announces)]);
  }

  #footer({ text, figure, layout, isEditable }: FigureView): unknown {
    const controls = this.getAttribute("controls");
    const isNone = controls === "none" || controls === "false";
    const buttons = isNone
      ? undefined
      : controls === null
        ? playButton(text, figure)
        : transport(text, figure, layout?.foldedButtons);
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
