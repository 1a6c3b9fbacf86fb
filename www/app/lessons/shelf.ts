// The list of all lessons: the course, and the user's own.

import { html, nothing, type TemplateResult } from "lit";
import { FolderOpen, Plus, Trash2 } from "lucide";
import { icon, iconButton } from "../../element/icon.ts";
import { readText } from "../../jobs/reading.ts";
import { courseTitle } from "../../lessons/course.ts";
import { SHELVES } from "../../lessons/shelves.ts";
import { button, choicesOf, filePicker, once } from "../../ui/fields.ts";
import type { Shell } from "../shell.ts";
import { newLesson, openLesson } from "./adding.ts";
import { library } from "./library.ts";
import { TEXTS } from "./text.ts";

function ownLessons(shell: Shell): unknown {
  const { text, preferences } = shell;
  const change = (act: () => void): ((event: MouseEvent) => unknown) =>
    once(() => {
      act();
      shell.set({});
    });
  const row = ({ id, title, saved, isDeleted }: ReturnType<typeof library.list>[number]): TemplateResult => {
    const name = title || TEXTS[preferences.language].untitled;
    const when = new Date(saved).toLocaleString(preferences.language, { dateStyle: "medium", timeStyle: "short" });
    return isDeleted
      ? html`<li class="deleted"><span role="status">${text.drafts.deleted(name)}</span>${button(
          text.undo,
          change(() => library.undelete(id)),
        )}</li>`
      : html`<li><a href="#lesson/${id}"><b>${name}</b> <span class="note">${when}</span></a>${iconButton(
          Trash2,
          text.drafts.delete(name),
          change(() => library.delete(id)),
        )}</li>`;
  };
  const rows = library.list().map(row);
  return rows.length > 0 ? html`<ul class="own">${rows}</ul>` : nothing;
}

export function shelf(shell: Shell): TemplateResult {
  const { language } = shell.preferences;
  const words = TEXTS[language];
  const card = (name: string): TemplateResult =>
    html`<li><a href="#learn/${name}">${courseTitle(name, language)}</a></li>`;
  const open = ([file]: File[]): unknown =>
    file && shell.attempt("open", async () => openLesson(await readText(file)), file.name);
  return html`<div class="shelf stack">
    ${choicesOf(words.shelves).map(
      ([
        name,
        title,
      ]) => html`${name === "chapters" ? html`<h2>${title}</h2><p>${words.intro}</p>` : html`<h3>${title}</h3>`}
        <ol class="cards ${name}">${SHELVES[name].map(card)}</ol>`,
    )}
    <h3>${words.own}</h3>
    ${ownLessons(shell)}
    <div class="row">
      ${button([icon(Plus), words.create], () => location.assign(`#lesson/${newLesson(shell)}/edit`))}
      ${filePicker([icon(FolderOpen), words.open], open)}
    </div>
    <p class="note">${words.ownNote}</p>
  </div>`;
}
