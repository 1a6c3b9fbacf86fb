// The drawings that this browser has kept.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Pencil, Trash2 } from "lucide";
import { iconButton } from "../../element/icon.ts";
import { type Board, MAX_TITLE } from "../../scene/scene.ts";
import { button, once } from "../../ui/fields.ts";
import { shrunk, thumbnail } from "../../ui/thumbnail.ts";
import { Part } from "../part.ts";
import type { Draft } from "../storage/drafts.ts";

const THUMBNAIL_SIDE = 128;

class DraftList extends Part {
  #drafts: Draft[] | undefined = [];
  readonly #boards = new Map<string, Board | undefined>();
  #isPersistent = false;
  #renaming: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#load();
  }

  /** `heir` takes the focus from a button that the change has removed. */
  async #load(heir?: string): Promise<void> {
    const { drafts } = this.shell;
    this.#drafts = await drafts.list().catch(() => undefined);
    this.#isPersistent = await drafts.isPersistent();
    this.requestUpdate();
    await this.updateComplete;
    if (heir) this.querySelector<HTMLElement>(`[data-id="${CSS.escape(heir)}"] button`)?.focus();
    for (const { id, scene } of this.#drafts ?? []) {
      if (this.#boards.has(id) || !this.isConnected) continue;
      this.#boards.set(
        id,
        await scene().then(
          ({ board }) => shrunk(board, THUMBNAIL_SIDE),
          () => undefined,
        ),
      );
      this.requestUpdate();
    }
  }

  async #change(id: string, work: () => Promise<unknown>): Promise<void> {
    await work().catch(() => this.shell.notify("attempt", { say: () => this.shell.text.drafts.failed }));
    await this.#load(id);
  }

  #rename(id: string, title: string): void {
    const { drafts, session } = this.shell;
    this.#renaming = undefined;
    this.#change(id, async () => {
      if (id === drafts.shown) return session.apply({ title });
      const draft = await drafts.load(id);
      if (draft) drafts.save(id, { ...draft.scene, title }, draft.name);
    });
  }

  #nameField(id: string, name: string): TemplateResult {
    const finish = (event: Event): void => {
      const title = (event.target as HTMLInputElement).value.trim();
      if (this.#renaming !== id) return;
      this.#renaming = undefined;
      if (title !== name) this.#rename(id, title);
      else this.requestUpdate();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Escape") this.#renaming = undefined;
      finish(event);
      this.#load(id);
    };
    return html`<input type="text" aria-label=${this.shell.text.share.title} maxlength=${MAX_TITLE} .value=${name} @blur=${finish} @keydown=${onKey} />`;
  }

  async #beginRenaming(id: string): Promise<void> {
    this.#renaming = id;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector("input")?.focus();
    this.querySelector("input")?.select();
  }

  #row({ id, title, name: fallback, width = 0, height = 0, saved = 0, isDeleted }: Draft): TemplateResult {
    const { shell } = this;
    const { drafts: words } = shell.text;
    const { language, theme } = shell.preferences;
    const name = String(title || fallback || words.drawing);
    if (isDeleted) {
      const restore = once(() => this.#change(id, () => shell.drafts.undelete(id)));
      return html`<li data-id=${id} class="deleted"><span role="status">${words.deleted(name)}</span>${button(shell.text.undo, restore)}</li>`;
    }
    const board = this.#boards.get(id);
    const isShown = id === shell.drafts.shown;
    const when = new Date(saved).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const opener = html`<button type="button" class="plain draft" aria-current=${isShown || nothing} @click=${() => shell.openDraft(id)}>
      ${board ? thumbnail(board, theme) : html`<span class="thumbnail"></span>`}
      <span><b>${name}</b> ${isShown ? html`<span class="badge">${words.shown}</span>` : nothing}<span class="note">${width} × ${height} · ${when}</span></span>
    </button>`;
    return html`<li data-id=${id}>
      ${this.#renaming === id ? this.#nameField(id, name) : opener}
      ${iconButton(Pencil, words.rename(name), () => this.#beginRenaming(id))}
      ${iconButton(
        Trash2,
        words.delete(name),
        once(() => this.#change(id, () => shell.drafts.delete(id))),
      )}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { drafts: words, storage } = this.shell.text;
    if (!this.#drafts) return html`<p class="caution">${storage.blocked}</p>`;
    const rows = repeat(
      this.#drafts,
      ({ id }) => id,
      (draft) => this.#row(draft),
    );
    return html`${this.#drafts.length > 0 ? html`<ul class="drafts">${rows}</ul>` : html`<p>${words.none}</p>`}
      <p class="note">${words.where} ${this.#isPersistent ? words.persistent : words.evictable} ${words.advice}</p>`;
  }
}

customElements.define("draft-list", DraftList);
