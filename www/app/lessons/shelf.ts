// The list of all lessons: the course, and the user's own.

import { html, nothing, type TemplateResult } from "lit";
import { FolderOpen, Plus, Trash2 } from "lucide";
import { icon, iconButton } from "../../element/icon.ts";
import { readText } from "../../jobs/reading.ts";
import { courseText, courseTitle } from "../../lessons/course.ts";
import { type Lesson, partsOf, readLesson } from "../../lessons/format/lesson.ts";
import { LessonProgress } from "../../lessons/live/lesson-progress.ts";
import { SHELVES } from "../../lessons/shelves.ts";
import { button, choicesOf, filePicker, once } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import { recentlyDeleted, sayTime } from "../saved-lists.ts";
import type { Item } from "../storage/items.ts";
import { savedWork } from "../storage/saved-work.ts";
import { importLesson, newLesson } from "./adding.ts";
import { progress } from "./library.ts";
import { TEXTS } from "./text.ts";

const chapters = new Map<string, Lesson>();

/** The saved work may be for an exercise that has since changed, so only the chapter's present exercises count. */
function countSolved(name: string): number {
  if (progress.keys(`${name}/`).length === 0) return 0;
  const lesson = chapters.get(name) ?? readLesson(courseText(name, "en") ?? "");
  chapters.set(name, lesson);
  const saved = new LessonProgress(lesson, progress, name, "");
  return partsOf(lesson, "exercise").filter((part) => saved.read(part)?.solvedAfter !== undefined).length;
}

function ownLessons(app: App): unknown {
  const lessons = savedWork.list("lesson");
  const names = savedWork.names("lesson", TEXTS[app.preferences.language].untitled);
  const row = ({ id, saved }: Item): TemplateResult => {
    const name = names.get(id) ?? "";
    const remove = once(() => savedWork.delete(id));
    return html`<li><a href="#lesson/${id}"><b>${name}</b> <span class="note">${sayTime(app, saved)}</span></a>${iconButton(Trash2, app.text.drafts.delete(name), remove)}</li>`;
  };
  return lessons.length > 0 ? html`<ul class="own">${lessons.map(row)}</ul>` : nothing;
}

export function shelf(app: App): TemplateResult {
  const { language } = app.preferences;
  const words = TEXTS[language];
  const card = (name: string): TemplateResult => {
    const solved = countSolved(name);
    const note = solved > 0 ? html`<span class="note">${words.solved(solved)}</span>` : nothing;
    return html`<li><a href="#learn/${name}"><span>${courseTitle(name, language)} ${note}</span></a></li>`;
  };
  const open = ([file]: File[]): unknown =>
    file && app.runTask("open", async () => importLesson(await readText(file)), file.name);
  return html`<div class="shelf stack">
    ${choicesOf(words.shelves).map(
      ([
        name,
        title,
      ]) => html`${name === "chapters" ? html`<h2>${title}</h2><p>${words.intro}</p>` : html`<h3>${title}</h3>`}
        <ol class="cards ${name}">${SHELVES[name].map(card)}</ol>`,
    )}
    <h3>${words.own}</h3>
    ${ownLessons(app)}
    <div class="row">
      ${button([icon(Plus), words.create], () => location.assign(`#lesson/${newLesson(app)}/edit`))}
      ${filePicker([icon(FolderOpen), words.open], open)}
    </div>
    <p class="note">${words.ownNote}</p>
    ${recentlyDeleted(app)}
  </div>`;
}
