// Links and snippets. Opening the dialog copies the link.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { encode } from "uqr";
import { type EmbedFlag, elementSnippet, iframeSnippet } from "../../export/markup.ts";
import { runJob } from "../../jobs/client.ts";
import { MOST_LINK_CHARACTERS } from "../../scene/link.ts";
import { MAX_TITLE } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { button, checkbox, choicesOf, segments } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { saveScene } from "../saving.ts";
import type { Words } from "../text/en.ts";
import { files, pictures } from "./downloads.ts";

const CHAT_LIMIT = 2000;
/** The bytes that the largest QR code holds. */
const QR_LIMIT = 2953;
/** A field with more text than this is slow to lay out. */
const SHOWN_LIMIT = 50_000;

function qrCode(link: string, label: string): TemplateResult {
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" width=${size * Math.max(2, Math.floor(300 / size))} role="img" aria-label=${label}><path d=${squares} /></svg>`;
}

class ShareDialog extends Part {
  #tab: keyof Words["share"]["tabs"] = "link";
  #fragment: string | undefined;
  #flags: EmbedFlag[] = ["autoplay", "controls"];
  #copyResult: "linkCopied" | "copied" | "refused" | undefined;

  get #site(): string {
    return location.href.split(/[?#]/)[0] as string;
  }

  get #link(): string {
    return `${this.#site}#${this.#fragment}`;
  }

  protected override async firstUpdated(): Promise<void> {
    this.shell.session.player.pause();
    await this.#pack();
    if (this.#fragment && this.#link.length <= MOST_LINK_CHARACTERS) await this.#copy(this.#link, "linkCopied");
  }

  async #pack(): Promise<void> {
    const { shell } = this;
    this.#copyResult = undefined;
    this.#fragment = await shell.attempt((watch) => runJob("fragmentOf", [shell.session.scene], shell.size, watch));
    this.requestUpdate();
  }

  async #copy(text: string, success: "linkCopied" | "copied"): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copyResult = success;
    } catch {
      this.#copyResult = "refused";
    }
    this.requestUpdate();
  }

  #copyable(label: string, text: string, rows: number): TemplateResult {
    const shown = text.length > SHOWN_LIMIT && this.#copyResult !== "refused" ? `${text.slice(0, 200)}…` : text;
    return html`<div class="copyable">
      <label class="field"><span>${label}</span><textarea readonly rows=${rows} .value=${shown} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
      ${button(this.shell.words.share.copy, () => this.#copy(text, "copied"), "primary")}
    </div>`;
  }

  #remarks(): TemplateResult {
    const { share } = this.shell.words;
    const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
    return html`<p role="status" class=${this.#copyResult === "refused" ? "caution" : "good"}>${this.#copyResult && share[this.#copyResult]}</p>
      ${isLocal ? html`<p class="note">${share.local}</p>` : nothing}`;
  }

  #offerFile(reason: string): TemplateResult {
    return html`<p class="caution">${reason}</p>
      <div class="row">${button(this.shell.words.share.sceneFile, () => saveScene(this.shell))}</div>`;
  }

  #linkTab(): TemplateResult {
    const [{ share }, link] = [this.shell.words, this.#link];
    return html`${this.#copyable(share.tabs.link, link, 2)} ${this.#remarks()}
      ${link.length > CHAT_LIMIT ? this.#offerFile(share.long(num(link.length))) : nothing}
      ${link.length <= QR_LIMIT ? guard([link], () => qrCode(link, share.qr)) : nothing}`;
  }

  #embedTab(fragment: string): TemplateResult {
    const [{ session, preferences }, { share }, flags] = [this.shell, this.shell.words, this.#flags];
    const setFlag = this.changing(
      (flag: EmbedFlag, isOn: boolean) =>
        (this.#flags = isOn ? [...flags, flag] : flags.filter((other) => other !== flag)),
    );
    const [autoplay, controls, editable] = (["autoplay", "controls", "editable"] as const).map((flag) =>
      flags.includes(flag),
    );
    const preview = html`<path-scope scene=${fragment} theme=${preferences.scheme} ?autoplay=${autoplay} ?controls=${controls} ?editable=${editable}></path-scope>`;
    return html`<div class="row">${choicesOf(share.flags).map(([flag, label]) => checkbox(label, flags.includes(flag), (isOn) => setFlag(flag, isOn)))}</div>
      ${this.#copyable(share.element, elementSnippet(this.#site, fragment, flags), 2)}
      ${this.#copyable(share.iframe, iframeSnippet(this.#site, fragment, flags, session.scene), 2)} ${this.#remarks()} ${keyed(autoplay, preview)}`;
  }

  #body(): unknown {
    if (this.#tab === "picture") return pictures(this.shell);
    if (this.#tab === "files") return files(this.shell);
    if (!this.#fragment) return nothing;
    if (this.#link.length > MOST_LINK_CHARACTERS) return this.#offerFile(this.shell.words.share.tooLong);
    return this.#tab === "link" ? this.#linkTab() : this.#embedTab(this.#fragment);
  }

  protected override render(): TemplateResult {
    const { session, words } = this.shell;
    const rename = (event: Event): void => {
      session.apply({ title: (event.target as HTMLInputElement).value.trim() });
      this.#pack();
    };
    const choose = this.changing(
      (tab: keyof Words["share"]["tabs"]) => ([this.#tab, this.#copyResult] = [tab, undefined]),
    );
    return html`<div class="tabs">${segments(words.bar.share, choicesOf(words.share.tabs), this.#tab, choose)}</div>
      <label class="field"><span>${words.share.title}</span><input type="text" maxlength=${MAX_TITLE} .value=${session.scene.title} @change=${rename} /></label>
      ${this.#body()}`;
  }
}

customElements.define("share-dialog", ShareDialog);
