// Messages and progress. They ask nothing of the engine, so they can report its failure.

import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import { iconButton } from "../element/icon.ts";
import { button } from "../ui/fields.ts";
import { Part } from "./part.ts";
import { saveScene } from "./saving.ts";
import type { Cause, Notice, Shell, Task } from "./shell.ts";

export function notices(shell: Shell): TemplateResult {
  const { text, state } = shell;
  const notice = ([cause, shown]: [string, Notice | undefined]): unknown =>
    shown &&
    html`<div class="toast ${cause}-notice">
      <p role=${cause === "reading" || cause === "lesson" ? nothing : "alert"}>${shown.say()}</p>
      ${shown.offersPreview ? button(text.symbols.change, () => shell.set({ dialog: "symbols" })) : nothing}
      ${shown.link ? html`<a class="button" href=${shown.link.href}>${shown.link.label()}</a>` : nothing}
      ${shown.offersSave ? button(text.share.sceneFile, () => saveScene(shell)) : nothing}
      ${iconButton(X, text.close, () => shell.notify(cause as Cause, undefined))}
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

export class Notices extends Part {
  // Behind a modal dialog they could not be pressed, so a dialog shows them itself.
  protected override render(): unknown {
    return this.shell.state.dialog ? nothing : notices(this.shell);
  }
}

customElements.define("app-notices", Notices);
