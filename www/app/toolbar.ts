// The bar along the top.

import { html, nothing, type TemplateResult } from "lit";
import {
  ArrowLeft,
  BookPlus,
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
import { present } from "./presenter.ts";
import type { Shell } from "./shell.ts";
import { historyButtons, labelled, toolMenu, toolRow } from "./tools.ts";

function menu(shell: Shell): TemplateResult {
  const { preferences, state } = shell;
  const { bar } = shell.text;
  const addView = (): unknown =>
    shell.attempt("lesson", async () => (await import("./lessons/adding.ts")).addView(shell));
  const closeAfterItem = ({ target, currentTarget }: Event): unknown =>
    (target as Element).closest(".item") && (currentTarget as HTMLElement).hidePopover();
  return html`<button type="button" class="plain square" popovertarget="menu" title=${bar.more} aria-label=${bar.more}>${icon(Ellipsis)}</button>
    <div id="menu" popover @click=${closeAfterItem}>
      ${state.page ? nothing : button([icon(Presentation), bar.present], () => present(shell, true), "plain item")}
      ${state.page ? nothing : button([icon(BookPlus), bar.addToLesson], addView, "plain item")}
      <a class="button plain item" href="#benchmark">${icon(Gauge)}${bar.benchmark}</a>
      ${button([icon(Keyboard), bar.shortcuts], () => shell.set({ dialog: "shortcuts" }), "plain item")}
      <hr />
      ${segments(bar.language, choicesOf({ en: "English", ko: "한국어" }), preferences.language, (language) => preferences.choose("language", language))}
      ${segments(bar.theme, choicesOf(bar.themes), preferences.chosenTheme, (theme) => preferences.choose("theme", theme))}
    </div>`;
}

export function toolbar(shell: Shell): TemplateResult {
  const { bar } = shell.text;
  const actions = html`${toolRow(shell)} ${toolMenu(shell)} ${historyButtons(shell)}<span class="gap"></span>
    ${button(labelled(MapIcon, bar.map), () => shell.set({ dialog: "maps" }), "plain")}
    <a class="button plain" href="#learn">${labelled(GraduationCap, bar.learn)}</a>
    ${button(labelled(Share2, bar.share), () => shell.set({ dialog: "share" }), "primary")}`;
  return html`<header class="bar">
    <h1>
      <svg viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="6" /><path d="M6 18l5-5V9l3-3h4" /></svg>
      <span>Pathscope</span>
    </h1>
    ${shell.state.page ? html`<a class="button" href="#map">${icon(ArrowLeft)}${bar.back}</a><span class="gap"></span>` : actions} ${menu(shell)}
  </header>`;
}
