// Messages and progress. They ask nothing of the engine, so they can report its failure.

import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import { iconButton } from "../element/icon.ts";
import { button } from "../ui/fields.ts";
import type { App } from "./app.ts";
import { AppElement } from "./app-element.ts";
import type { Cause, Notice, Task } from "./app-state.ts";
import { saveScene, saveUnsavedWork } from "./saving.ts";
import { savedWork } from "./storage/saved-work.ts";

/** It stays for as long as some work is not saved. It cannot be closed, so it takes a row and covers nothing. */
export function storageWarning({ text: { storage } }: App): unknown {
  const { failure, unsavedWork } = savedWork;
  if (!failure) return nothing;
  const hasFiles = unsavedWork.some(({ kind }) => kind !== "progress");
  return html`<div class="storage-warning">
    <p role="alert">${storage[failure]}</p>
    ${hasFiles ? button(storage.saveFiles, saveUnsavedWork) : nothing}
  </div>`;
}

export function notices(app: App): TemplateResult {
  const { text, state } = app;
  const notice = ([cause, shown]: [string, Notice | undefined]): unknown =>
    shown &&
    html`<div class="toast ${cause}-notice">
      <p role=${cause === "task" || cause === "files" || cause === "crash" ? "alert" : nothing}>${shown.say()}</p>
      ${shown.offersPreview ? button(text.symbols.change, () => app.set({ dialog: "symbols" })) : nothing}
      ${shown.link ? html`<a class="button" href=${shown.link.href}>${shown.link.label()}</a>` : nothing}
      ${shown.offersSave ? button(text.share.sceneFile, () => saveScene(app)) : nothing}
      ${iconButton(X, text.close, () => app.notify(cause as Cause, undefined))}
    </div>`;
  const task = (shown: Task | undefined): unknown =>
    shown &&
    html`<div class="toast task">
      <p>${text.working}…</p>
      <progress aria-label=${text.working} value=${shown.share ?? nothing}></progress>
      ${button(text.cancel, () => shown.cancel())}
    </div>`;
  // The preview lists the guesses itself.
  const shown = state.dialog === "symbols" ? { ...state.notices, reading: undefined } : state.notices;
  return html`<div class="toasts" role="status">${Object.entries(shown).map(notice)}${Object.values(state.tasks).map(task)}</div>`;
}

export class Notices extends AppElement {
  // Behind a modal dialog they could not be pressed, so a dialog shows them itself.
  protected override render(): unknown {
    return this.app.state.dialog ? nothing : notices(this.app);
  }
}

customElements.define("app-notices", Notices);
