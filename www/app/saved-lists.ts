// What the lists of drafts and of lessons share: the times of items, and the one list of recently deleted items.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { X } from "lucide";
import { iconButton } from "../element/icon.ts";
import { once } from "../ui/fields.ts";
import type { App } from "./app.ts";
import type { Item } from "./storage/items.ts";
import { DAYS_DELETED_ARE_KEPT, savedWork } from "./storage/saved-work.ts";

export function sayTime({ preferences }: App, time: number): string {
  return new Date(time).toLocaleString(preferences.language, { dateStyle: "medium", timeStyle: "short" });
}

/** Undo may have put a slide back in its lesson. */
function isBackInLesson({ place, content }: Item): boolean {
  return place !== undefined && Boolean(savedWork.get(place.lessonId)?.content.includes(content));
}

export function recentlyDeleted(app: App): unknown {
  const words = app.text.deleted;
  const items = savedWork.listDeleted().filter((item) => !isBackInLesson(item));
  const restore = (item: Item): unknown =>
    item.kind === "slide"
      ? app.runTask("lesson", async () => (await import("./lessons/adding.ts")).restoreSlide(item))
      : savedWork.restore(item.id);
  const kinds = new Set(items.map(({ kind }) => kind));
  const names = new Map([...kinds].flatMap((kind) => [...savedWork.names(kind, words.untitled)]));
  const row = (item: Item): TemplateResult => {
    const name = names.get(item.id) ?? "";
    const restoreButton = html`<button type="button" aria-label=${words.restoreNamed(name)} @click=${once(() => restore(item))}>${words.restore}</button>`;
    return html`<li data-id=${item.id}>
      <span><b>${name}</b> <span class="note">${words.kinds[item.kind] ?? ""} · ${sayTime(app, item.deleted ?? 0)}</span></span>
      ${restoreButton} ${iconButton(
        X,
        words.erase(name),
        once(() => savedWork.erase(item.id)),
      )}
    </li>`;
  };
  if (items.length === 0) return nothing;
  return html`<section class="recently-deleted stack" aria-label=${words.title}>
    <h3>${words.title}</h3>
    <ul>${repeat(items, ({ id }) => id, row)}</ul>
    <p class="note">${words.howLong(DAYS_DELETED_ARE_KEPT)}</p>
  </section>`;
}
