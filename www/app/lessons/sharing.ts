// A lesson as a link, as Markdown, as one offline page, and as an iframe.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download } from "lucide";
import { icon } from "../../element/icon.ts";
import { lessonSnippet } from "../../export/markup.ts";
import type { Lesson } from "../../lessons/format/lesson.ts";
import { lessonFragment } from "../../lessons/format/link.ts";
import { num } from "../../text/format.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, once } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { addressField, CHAT_LIMIT, qrCode } from "../dialogs/links.ts";
import { linkSite, offlinePage } from "../publishing.ts";
import { fileName, saveAs } from "../saving.ts";
import { TEXTS } from "./text.ts";

class LessonSharing extends AppElement {
  declare lesson: Lesson;
  #fragment: string | undefined;
  #copied: { text: string; isRefused: boolean } | undefined;

  async #copy(text: string): Promise<void> {
    this.#copied = { text, isRefused: !(await copyText(text)) };
    this.requestUpdate();
  }

  #copyable(label: string, text: string): TemplateResult {
    const { share } = this.app.text;
    const copied = this.#copied?.text === text ? this.#copied : undefined;
    return html`<div class="copyable">
        <label class="field"><span>${label}</span><textarea readonly rows="3" .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
        ${button(share.copy, () => this.#copy(text), "primary")}
      </div>
      <p role="status" class=${copied?.isRefused ? "caution" : "good"}>${copied && (copied.isRefused ? share.refused : share.copied)}</p>`;
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { text, title } = this.lesson;
    const words = TEXTS[app.preferences.language].share;
    const { share } = app.text;
    this.#fragment ??= lessonFragment(text);
    const fragment = this.#fragment;
    const link = `${linkSite(app.preferences)}#${fragment}`;
    const snippet = lessonSnippet(linkSite(app.preferences), title, fragment);
    const savePage = async (): Promise<void> =>
      saveAs(await app.runTask("page", () => offlinePage(fragment)), fileName(title, "html"));
    return html`${addressField(app)} ${this.#copyable(words.link, link)}
      <p class="note">${words.holds} ${link.length > CHAT_LIMIT ? words.long(num(link.length)) : nothing}</p>
      <div class="row">
        ${button(
          [icon(Download), words.markdown],
          once(() => saveAs(text, fileName(title, "md"))),
        )} ${button([icon(Download), words.page], once(savePage))}
      </div>
      <p class="note">${words.pageNote}</p>
      ${this.#copyable(words.iframe, snippet)}
      ${guard([link], () => qrCode(link, share.qr))}`;
  }
}

customElements.define("lesson-sharing", LessonSharing);
