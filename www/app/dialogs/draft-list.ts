// The drawings that this browser has kept.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Pencil, Trash2 } from "lucide";
import { iconButton } from "../../element/icon.ts";
import type { Board } from "../../scene/board.ts";
import { MAX_TITLE } from "../../scene/scene.ts";
import { once } from "../../ui/fields.ts";
import { shrunk, thumbnail } from "../../ui/thumbnail.ts";
import { AppElement } from "../app-element.ts";
import { recentlyDeleted, sayTime } from "../saved-lists.ts";
import { readSavedScene } from "../storage/autosave.ts";
import type { Item } from "../storage/items.ts";
import { savedWork } from "../storage/saved-work.ts";

const THUMBNAIL_SIDE = 128;

class DraftList extends AppElement {
  /** By revision. A draft that is being read, or is damaged, has none. */
  readonly #thumbnails = new Map<string, Board | undefined>();
  #reading: Promise<void> = Promise.resolve();
  #isPersistent = false;
  #renaming: string | undefined;
  /** The item whose button takes the focus after the next render, since the focused one is about to go. */
  #nextFocus: string | undefined;

  protected override async firstUpdated(): Promise<void> {
    this.#isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
    this.requestUpdate();
  }

  protected override updated(): void {
    const field = this.querySelector("input");
    if (field && field !== document.activeElement) {
      field.focus();
      field.select();
    }
    if (this.#nextFocus) this.querySelector<HTMLElement>(`[data-id="${CSS.escape(this.#nextFocus)}"] button`)?.focus();
    this.#nextFocus = undefined;
    for (const draft of savedWork.list("draft").filter(({ revision }) => !this.#thumbnails.has(revision))) {
      this.#thumbnails.set(draft.revision, undefined);
      this.#reading = this.#reading.then(() => this.#readThumbnail(draft)).catch(() => {});
    }
  }

  async #readThumbnail(draft: Item): Promise<void> {
    if (!this.isConnected) this.#thumbnails.delete(draft.revision);
    else this.#thumbnails.set(draft.revision, shrunk((await readSavedScene(draft)).board, THUMBNAIL_SIDE));
    this.requestUpdate();
  }

  #nameField(id: string, name: string): TemplateResult {
    const finish = this.changing((title: string): void => {
      if (this.#renaming !== id) return;
      this.#renaming = undefined;
      if (title !== name) this.app.runTask("rename", () => this.app.autosave.rename(id, title));
    });
    const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value.trim();
    const onKey = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      this.#nextFocus = id;
      finish(event.key === "Enter" ? typedIn(event) : name);
    };
    return html`<input type="text" aria-label=${this.app.text.share.title} maxlength=${MAX_TITLE} .value=${name} @blur=${(event: Event) => finish(typedIn(event))} @keydown=${onKey} />`;
  }

  #row({ id, size: [width, height] = [0, 0], saved, revision }: Item, name: string): TemplateResult {
    const { app } = this;
    const words = app.text.drafts;
    const board = this.#thumbnails.get(revision);
    const isShown = id === app.autosave.shownId;
    const opener = html`<button type="button" class="plain draft" aria-current=${isShown || nothing} @click=${() => app.openDraft(id)}>
      ${board ? thumbnail(board, app.preferences.theme) : html`<span class="thumbnail"></span>`}
      <span><b>${name}</b> ${isShown ? html`<span class="badge">${words.shown}</span>` : nothing}<span class="note">${width} × ${height} · ${sayTime(app, saved)}</span></span>
    </button>`;
    const rename = this.changing(() => (this.#renaming = id));
    const remove = (): void => {
      this.#nextFocus = id;
      savedWork.delete(id);
    };
    return html`<li data-id=${id}>
      ${this.#renaming === id ? this.#nameField(id, name) : opener}
      ${iconButton(Pencil, words.rename(name), rename)} ${iconButton(Trash2, words.delete(name), once(remove))}
    </li>`;
  }

  protected override render(): TemplateResult {
    const words = this.app.text.drafts;
    const drafts = savedWork.list("draft");
    const names = savedWork.names("draft", words.drawing);
    const row = (draft: Item): TemplateResult => this.#row(draft, names.get(draft.id) ?? "");
    return html`${drafts.length > 0 ? html`<ul class="drafts">${repeat(drafts, ({ id }) => id, row)}</ul>` : html`<p>${words.none}</p>`}
      <p class="note">${words.where} ${this.#isPersistent ? words.persistent : words.evictable} ${words.advice}</p>
      ${recentlyDeleted(this.app)}`;
  }
}

customElements.define("draft-list", DraftList);
