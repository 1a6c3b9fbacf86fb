// The bar along the top.

import { html, nothing, type TemplateResult } from "lit";
import {
  ArrowLeft,
  BookPlus,
  CodeXml,
  Ellipsis,
  Gauge,
  GraduationCap,
  Keyboard,
  Map as MapIcon,
  Presentation,
  Share2,
} from "lucide";
import { icon } from "../element/icon.ts";
import { button, choicesOf, segments } from "../ui/fields.ts";
import type { App } from "./app.ts";
import { present } from "./presenter.ts";
import { historyButtons, labelled, toolMenu, toolRow } from "./tools.ts";

function menu(app: App): TemplateResult {
  const { preferences, state } = app;
  const { bar } = app.text;
  const addView = (): unknown => app.runTask("lesson", async () => (await import("./lessons/adding.ts")).addView(app));
  const closeAfterItem = ({ target, currentTarget }: Event): unknown =>
    (target as Element).closest(".item") && (currentTarget as HTMLElement).hidePopover();
  return html`<button type="button" class="plain square" popovertarget="menu" title=${bar.more} aria-label=${bar.more}>${icon(Ellipsis)}</button>
    <div id="menu" popover @click=${closeAfterItem}>
      ${state.page ? nothing : button([icon(Presentation), bar.present], () => present(app, true), "plain item")}
      ${state.page ? nothing : button([icon(BookPlus), bar.addToLesson], addView, "plain item")}
      <a class="button plain item" href="#code">${icon(CodeXml)}${bar.code}</a>
      <a class="button plain item" href="#benchmark">${icon(Gauge)}${bar.benchmark}</a>
      ${button([icon(Keyboard), bar.shortcuts], () => app.set({ dialog: "shortcuts" }), "plain item")}
      <hr />
      ${segments(bar.language, choicesOf({ en: "English", ko: "한국어" }), preferences.language, (language) => preferences.choose("language", language))}
      ${segments(bar.theme, choicesOf(bar.themes), preferences.chosenTheme, (theme) => preferences.choose("theme", theme))}
    </div>`;
}

export function toolbar(app: App): TemplateResult {
  const { bar } = app.text;
  const actions = html`${toolRow(app)} ${toolMenu(app)} ${historyButtons(app)}<span class="gap"></span>
    ${button(labelled(MapIcon, bar.map), () => app.set({ dialog: "maps" }), "plain")}
    <a class="button plain" href="#learn">${labelled(GraduationCap, bar.learn)}</a>
    ${button(labelled(Share2, bar.share), () => app.set({ dialog: "share" }), "primary")}`;
  return html`<header class="bar">
    <h1>
      <svg viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="6" /><path d="M6 18l5-5V9l3-3h4" /></svg>
      <span>Pathscope</span>
    </h1>
    ${app.state.page ? html`<a class="button plain" href="#map">${icon(ArrowLeft)}${bar.back}</a><span class="gap"></span>` : actions} ${menu(app)}
  </header>`;
}
