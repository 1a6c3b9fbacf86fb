// The drawings that this browser has kept.

import { html, nothing, type TemplateResult } from "lit";
import { Trash2 } from "lucide";
import { iconButton } from "../../element/icon.ts";
import { type Draft, deleteDraft, listDrafts } from "../drafts.ts";
import { openDraft } from "../navigation.ts";
import { Part } from "../part.ts";

class DraftList extends Part {
  #drafts: [string, Partial<Draft>][] | undefined = [];

  protected override firstUpdated(): void {
    this.#load();
  }

  async #load(): Promise<void> {
    this.#drafts = await listDrafts().catch(() => undefined);
    this.requestUpdate();
  }

  #row([id, { title, width = 0, height = 0, saved }]: [string, Partial<Draft>]): TemplateResult {
    const [{ maps }, { language }] = [this.shell.words, this.shell.preferences];
    const name = String(title || maps.untitled);
    const when = new Date(saved ?? 0).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    return html`<li>
      <button type="button" class="plain" @click=${() => openDraft(id)}><b>${name}</b><span class="note">${width} × ${height} · ${when}</span></button>
      ${iconButton(Trash2, maps.delete(name), () => confirm(`${maps.delete(name)}?`) && deleteDraft(id).then(() => this.#load()))}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { maps, storage } = this.shell.words;
    return html`<p class="note">${this.#drafts ? maps.noDrafts : storage.blocked}</p>
      ${this.#drafts?.length ? html`<ul class="drafts">${this.#drafts.map((entry) => this.#row(entry))}</ul>` : nothing}`;
  }
}

customElements.define("draft-list", DraftList);
