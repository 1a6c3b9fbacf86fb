// The page: the toolbar, then the map with its panels, a lesson or the benchmark, and any dialog.

import "./panels/check.ts";
import "./panels/options.ts";
import "./stage.ts";
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { Bug, ChartLine, Lightbulb, Map as MapIcon, Share2, SlidersHorizontal, X } from "lucide";
import { icon, iconButton } from "../element/icon.ts";
import { selection } from "../element/selection.ts";
import { button, choicesOf } from "../ui/fields.ts";
import type { App } from "./app.ts";
import { AppElement } from "./app-element.ts";
import { isCodePage, isLessonPage, routeOf } from "./lessons/route.ts";
import { notices, storageWarning } from "./notices.ts";
import { shortcutList } from "./shortcuts.ts";
import { toolbar } from "./toolbar.ts";
import { returnToNote, toolbox } from "./toolbox.ts";
import { toolMenu } from "./tools.ts";

/** A smaller map is a diagram, and nobody asks how fast it is searched. */
const LEVEL_CELLS = 2000;

const PANELS = {
  explain: [Lightbulb, (app: App) => html`<explain-panel .app=${app}></explain-panel>`],
  compare: [ChartLine, (app: App) => html`<compare-panel .app=${app}></compare-panel>`],
  options: [SlidersHorizontal, (app: App) => html`<options-panel .app=${app}></options-panel>`],
  check: [Bug, (app: App) => html`<check-panel .app=${app}></check-panel>`],
} as const;

function workspace(app: App): TemplateResult {
  const { text, state } = app;
  const { panel } = state;
  const { title } = app.figure.scene;
  if (panel === "explain") app.load(panel, () => import("./panels/explain.ts"));
  if (panel === "compare") app.load(panel, () => import("./panels/compare.ts"));
  const tab = ([name, label]: readonly [keyof typeof PANELS, string]): TemplateResult =>
    html`<button type="button" class="plain" aria-expanded=${name === panel} @click=${() => app.set({ panel: name === panel ? undefined : name })}>
      ${icon(PANELS[name][0])}${label}
    </button>`;
  const race = html`<a href="#benchmark/race">${text.race.question}</a>`;
  const heading = html`<div class="scene-title"><h2 title=${title}>${title}</h2>${app.size >= LEVEL_CELLS && !state.isPresenting ? race : nothing}</div>`;
  // The presenter view has no toolbar.
  const dialogs = [
    toolMenu(app),
    button([icon(MapIcon), text.bar.map], () => app.set({ dialog: "maps" }), "plain"),
    button([icon(Share2), text.bar.share], () => app.set({ dialog: "share" }), "plain"),
  ];
  return html`<main class="workspace ${panel ? "with-panel" : ""}">
    <div class="map">${toolbox(app)}${title ? heading : nothing}<app-stage .app=${app} @click=${returnToNote}></app-stage></div>
    <nav class="rail" aria-label=${text.details}>${choicesOf(text.panels).map(tab)} ${state.isPresenting ? dialogs : nothing}</nav>
    <div class="side" ?hidden=${!panel}>
      ${panel && selection(app.text, app.figure, true)}
      <section class="panel" tabindex="0" aria-labelledby="panel-title">
        <h2 id="panel-title" class="speech">${panel && text.panels[panel]}</h2>
        ${cache(panel && PANELS[panel][1](app))}
      </section>
    </div>
  </main>`;
}

function dialog(app: App): unknown {
  const { text, state } = app;
  if (!state.dialog) return nothing;
  if (state.dialog === "maps") app.load("maps", () => import("./dialogs/maps.ts"));
  if (state.dialog === "share") app.load("share", () => import("./dialogs/share.ts"));
  if (state.dialog === "image") app.load("image", () => import("./dialogs/image.ts"));
  if (state.dialog === "symbols") app.load("symbols", () => import("./dialogs/symbols.ts"));
  const [title, body] = {
    maps: () => [text.bar.map, html`<maps-dialog .app=${app}></maps-dialog>`],
    share: () => [text.bar.share, html`<share-dialog .app=${app}></share-dialog>`],
    image: () => [
      text.image.title,
      keyed(state.lastFile?.file, html`<image-dialog .app=${app} .source=${state.lastFile}></image-dialog>`),
    ],
    symbols: () => [
      text.symbols.title,
      keyed(state.lastFile?.file, html`<symbols-dialog .app=${app} .source=${state.lastFile}></symbols-dialog>`),
    ],
    shortcuts: () => [text.bar.shortcuts, shortcutList(app)],
  }[state.dialog]();
  return html`<header><h2 id="dialog-title">${title}</h2>${iconButton(X, text.close, () => app.closeDialog())}</header>
    <div class="dialog-body" tabindex=${state.dialog === "shortcuts" ? 0 : nothing}>${body}</div>
    ${notices(app)} ${storageWarning(app)}`;
}

export class AppView extends AppElement {
  #page(): TemplateResult {
    const { app } = this;
    if (isLessonPage(app.state.page)) {
      app.load("lessons", () => import("./lessons/page.ts"));
      return html`<main class="reading" tabindex="-1"><lesson-page .app=${app}></lesson-page></main>`;
    }
    if (isCodePage(app.state.page)) {
      app.load("code", () => import("./code/page.ts"));
      return html`<main class="reading"><code-page .app=${app}></code-page></main>`;
    }
    app.load("benchmark", () => import("./benchmark/view.ts"));
    return html`<main class="reading"><benchmark-view .app=${app}></benchmark-view></main>`;
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { state, text, figure } = app;
    const close = (): void => app.closeDialog();
    const isPresenting = Boolean(state.isPresenting && !state.page);
    const isPost = isLessonPage(state.page) && routeOf(state.page).view === "post";
    this.classList.toggle("presenting", isPresenting);
    if (!isLessonPage(state.page))
      document.title = figure.scene.title && !state.page ? `${figure.scene.title} · Pathscope` : text.tagline;
    return html`${state.dialog || isPost ? nothing : storageWarning(app)} ${isPresenting || isPost ? nothing : toolbar(app)} ${cache(state.page ? nothing : workspace(app))} ${state.page ? this.#page() : nothing}
      <dialog aria-labelledby="dialog-title" @cancel=${(event: Event) => event.target === event.currentTarget && close()} @mousedown=${(event: MouseEvent) => event.target === event.currentTarget && event.detail < 2 && close()}>${dialog(app)}</dialog>
      ${state.isDropping ? html`<div class="drop-target">${state.page ? text.maps.dropOnPage : state.panel === "check" ? text.check.drop : text.maps.drop}</div>` : nothing}`;
  }

  protected override updated(): void {
    const box = this.querySelector("dialog");
    if (this.app.state.dialog && !box?.open) box?.showModal();
    else if (!this.app.state.dialog && box?.open) box.close();
  }
}

customElements.define("app-view", AppView);
