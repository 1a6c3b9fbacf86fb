// Messages and progress. They ask nothing of the engine, so they can report its failure.

import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import { iconButton } from "../element/icon.ts";
import { button } from "../ui/fields.ts";
import { Part } from "./part.ts";
import { saveScene } from "./saving.ts";
import type { Shell } from "./shell.ts";

export function notices(shell: Shell): TemplateResult {
  const { words, text, state } = shell;
  const notice = html`<div class="toast">
    <p role="alert">${state.notice?.message}</p>
    ${state.notice?.offersSave ? button(words.share.sceneFile, () => saveScene(shell)) : nothing}
    ${iconButton(X, words.close, () => shell.set({ notice: undefined }))}
  </div>`;
  const task = html`<div class="toast task">
    <p>${words.working}…</p>
    <progress aria-label=${words.working} value=${state.task?.share ?? nothing}></progress>
    ${button(text.cancel, () => state.task?.cancel())}
  </div>`;
  return html`<div class="toasts" role="status">${state.notice ? notice : nothing}${state.task ? task : nothing}</div>`;
}

export class Notices extends Part {
  // Behind a modal dialog they could not be pressed, so a dialog shows them itself.
  protected override render(): unknown {
    return this.shell.state.dialog ? nothing : notices(this.shell);
  }
}

customElements.define("app-notices", Notices);
