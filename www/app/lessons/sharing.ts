// A lesson as a link, as Markdown, and as one offline page.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download } from "lucide";
import { icon } from "../../element/icon.ts";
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
  #copied: { link: string; isRefused: boolean } | undefined;

  async #copy(link: string): Promise<void> {
    this.#copied = { link, isRefused: !(await copyText(link)) };
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { text, title } = this.lesson;
    const words = TEXTS[app.preferences.language].share;
    const { share } = app.text;
    this.#fragment ??= lessonFragment(text);
    const fragment = this.#fragment;
    const link = `${linkSite(app.preferences)}#${fragment}`;
    const copied = this.#copied?.link === link ? this.#copied : undefined;
    const savePage = async (): Promise<void> =>
      saveAs(await app.runTask("page", () => offlinePage(fragment)), fileName(title, "html"));
    return html`${addressField(app)}
      <div class="copyable">
        <label class="field"><span>${words.link}</span><textarea readonly rows="3" .value=${link} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
        ${button(share.copy, () => this.#copy(link), "primary")}
      </div>
      <p role="status" class=${copied?.isRefused ? "caution" : "good"}>${copied && (copied.isRefused ? share.refused : share.copied)}</p>
      <p class="note">${words.holds} ${link.length > CHAT_LIMIT ? words.long(num(link.length)) : nothing}</p>
      <div class="row">
        ${button(
          [icon(Download), words.markdown],
          once(() => saveAs(text, fileName(title, "md"))),
        )} ${button([icon(Download), words.page], once(savePage))}
      </div>
      <p class="note">${words.pageNote}</p>
      ${guard([link], () => qrCode(link, share.qr))}`;
  }
}

customElements.define("lesson-sharing", LessonSharing);
