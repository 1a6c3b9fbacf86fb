// The page: the toolbar, then the map with its panels, a lesson or the benchmark, and any dialog.

import "./benchmark/view.ts";
import "./dialogs/image.ts";
import "./dialogs/maps.ts";
import "./dialogs/share.ts";
import "./dialogs/symbols.ts";
import "./panels/check.ts";
import "./panels/compare.ts";
import "./panels/explain.ts";
import "./panels/options.ts";
import "./stage.ts";
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { until } from "lit/directives/until.js";
import { Bug, ChartLine, Lightbulb, Map as MapIcon, Share2, SlidersHorizontal, X } from "lucide";
import { icon, iconButton } from "../element/icon.ts";
import { selection } from "../element/selection.ts";
import { button, choicesOf } from "../ui/fields.ts";
import { isLessonPage } from "./lessons/route.ts";
import { notices } from "./notices.ts";
import { Part } from "./part.ts";
import type { Shell } from "./shell.ts";
import { shortcutSheet } from "./shortcuts.ts";
import { toolbar } from "./toolbar.ts";
import { returnToNote, toolbox } from "./toolbox.ts";
import { toolMenu } from "./tools.ts";

/** A smaller map is a diagram, and nobody asks how fast it is searched. */
const LEVEL_CELLS = 2000;

const PANELS = {
  explain: [Lightbulb, (shell: Shell) => html`<explain-panel .shell=${shell}></explain-panel>`],
  compare: [ChartLine, (shell: Shell) => html`<compare-panel .shell=${shell}></compare-panel>`],
  options: [SlidersHorizontal, (shell: Shell) => html`<options-panel .shell=${shell}></options-panel>`],
  check: [Bug, (shell: Shell) => html`<check-panel .shell=${shell}></check-panel>`],
} as const;

function workspace(shell: Shell): TemplateResult {
  const { text, state } = shell;
  const { panel } = state;
  const { title } = shell.session.scene;
  const tab = ([name, label]: readonly [keyof typeof PANELS, string]): TemplateResult =>
    html`<button type="button" class="plain" aria-expanded=${name === panel} @click=${() => shell.set({ panel: name === panel ? undefined : name })}>
      ${icon(PANELS[name][0])}${label}
    </button>`;
  const race = html`<a href="#benchmark/race">${text.race.question}</a>`;
  const heading = html`<div class="scene-title"><h2 title=${title}>${title}</h2>${shell.size >= LEVEL_CELLS && !state.isPresenting ? race : nothing}</div>`;
  // The presenter view has no toolbar.
  const dialogs = [
    toolMenu(shell),
    button([icon(MapIcon), text.bar.map], () => shell.set({ dialog: "maps" }), "plain"),
    button([icon(Share2), text.bar.share], () => shell.set({ dialog: "share" }), "plain"),
  ];
  return html`<main class="workspace ${panel ? "with-panel" : ""}">
    <div class="map">${toolbox(shell)}${title ? heading : nothing}<app-stage .shell=${shell} @click=${returnToNote}></app-stage></div>
    <nav class="rail" aria-label=${text.details}>${choicesOf(text.panels).map(tab)} ${state.isPresenting ? dialogs : nothing}</nav>
    <div class="side" ?hidden=${!panel}>
      ${panel && selection(shell.text, shell.figure)}
      <section class="panel" tabindex="0" aria-labelledby="panel-title">
        <h2 id="panel-title" class="speech">${panel && text.panels[panel]}</h2>
        ${cache(panel && PANELS[panel][1](shell))}
      </section>
    </div>
  </main>`;
}

function dialog(shell: Shell): unknown {
  const { text, state } = shell;
  if (!state.dialog) return nothing;
  const [title, body] = {
    maps: () => [text.bar.map, html`<maps-dialog .shell=${shell}></maps-dialog>`],
    share: () => [text.bar.share, html`<share-dialog .shell=${shell}></share-dialog>`],
    image: () => [text.image.title, keyed(state.image, html`<image-dialog .shell=${shell}></image-dialog>`)],
    symbols: () => [text.symbols.title, keyed(state.source, html`<symbols-dialog .shell=${shell}></symbols-dialog>`)],
    shortcuts: () => [text.bar.shortcuts, shortcutSheet(shell)],
  }[state.dialog]();
  return html`<header><h2 id="dialog-title">${title}</h2>${iconButton(X, text.close, () => shell.closeDialog())}</header>
    <div class="dialog-body" tabindex=${state.dialog === "shortcuts" ? 0 : nothing}>${body}</div>
    ${notices(shell)}`;
}

export class AppView extends Part {
  #page(): TemplateResult {
    const { shell } = this;
    const { page } = shell.state;
    if (!isLessonPage(page))
      return html`<main class="reading"><benchmark-view .shell=${shell}></benchmark-view></main>`;
    const lessons = (): TemplateResult => html`<lesson-page .shell=${shell}></lesson-page>`;
    // The course and its Markdown parser load only when they are opened.
    return html`<main class="reading" tabindex="-1">${guard([], () => until(import("./lessons/page.ts").then(lessons)))}</main>`;
  }

  protected override render(): TemplateResult {
    const { shell } = this;
    const { state, text, session } = shell;
    const close = (): void => shell.closeDialog();
    const isPresenting = Boolean(state.isPresenting && !state.page);
    this.classList.toggle("presenting", isPresenting);
    if (!isLessonPage(state.page))
      document.title = session.scene.title && !state.page ? `${session.scene.title} · Pathscope` : text.tagline;
    return html`${isPresenting ? nothing : toolbar(shell)} ${cache(state.page ? nothing : workspace(shell))} ${state.page ? this.#page() : nothing}
      <dialog aria-labelledby="dialog-title" @cancel=${(event: Event) => event.target === event.currentTarget && close()} @mousedown=${(event: MouseEvent) => event.target === event.currentTarget && event.detail < 2 && close()}>${dialog(shell)}</dialog>
      ${state.isDropping ? html`<div class="drop-target">${state.panel === "check" ? text.check.drop : text.maps.drop}</div>` : nothing}`;
  }

  protected override updated(): void {
    const box = this.querySelector("dialog");
    if (this.shell.state.dialog && !box?.open) box?.showModal();
    else if (!this.shell.state.dialog && box?.open) box.close();
  }
}

customElements.define("app-view", AppView);
