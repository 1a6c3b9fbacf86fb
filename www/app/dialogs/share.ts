// Links and snippets. Opening the dialog copies the link.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { encode } from "uqr";
import { type EmbedFlag, elementSnippet, iframeSnippet } from "../../export/markup.ts";
import { runJob } from "../../jobs/client.ts";
import { MAX_LINK_CHARACTERS } from "../../scene/link.ts";
import { MAX_TITLE } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { button, checkbox, choicesOf, segments } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { saveScene } from "../saving.ts";
import type { AppText } from "../text/en.ts";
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
  #tab: keyof AppText["share"]["tabs"] = "link";
  /** The link as of the latest title. Nothing while it is being made, or if that was cancelled. */
  #fragment: string | undefined;
  #packing: Promise<string | undefined> | undefined;
  /** As typed. It joins the scene, as one undo step, when the field is left. */
  #title: string | undefined;
  #flags: EmbedFlag[] = ["autoplay", "controls"];
  /** The latest copy. It counts only while its text is still the one on show. */
  #copied: { text: string; isRefused: boolean } | undefined;

  get #site(): string {
    return location.href.split(/[?#]/)[0] as string;
  }

  #linkOf(fragment: string): string {
    return `${this.#site}#${fragment}`;
  }

  protected override async firstUpdated(): Promise<void> {
    this.shell.session.player.pause();
    this.#pack();
    await this.#copy((fragment) => this.#linkOf(fragment));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#rename();
  }

  #rename(): void {
    const title = this.#title?.trim();
    this.#title = undefined;
    if (title !== undefined) this.shell.session.apply({ title });
  }

  async #pack(): Promise<void> {
    const { shell } = this;
    const scene = { ...shell.session.scene, title: this.#title?.trim() ?? shell.session.scene.title };
    const packing = shell.attempt("link", (watch) => runJob("fragmentOf", [scene], shell.size, watch));
    this.#packing = packing;
    this.#fragment = undefined;
    const fragment = await packing;
    if (this.#packing !== packing) return;
    this.#fragment = fragment;
    this.#packing = undefined;
    this.requestUpdate();
  }

  /** It waits for the link, so that it never takes an old one. */
  async #copy(textOf: (fragment: string) => string): Promise<void> {
    while (this.#packing) await this.#packing;
    if (!this.#fragment || this.#linkOf(this.#fragment).length > MAX_LINK_CHARACTERS) return;
    const text = textOf(this.#fragment);
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = { text, isRefused: false };
    } catch {
      this.#copied = { text, isRefused: true };
    }
    this.requestUpdate();
  }

  #copyable(label: string, textOf: (fragment: string) => string): TemplateResult {
    const { text } = this.shell;
    const whole = this.#fragment ? textOf(this.#fragment) : "";
    const shown = whole.length > SHOWN_LIMIT && !this.#copied?.isRefused ? `${whole.slice(0, 200)}…` : whole;
    return html`<div class="copyable">
      <label class="field"><span>${label}</span><textarea readonly rows="2" placeholder="${text.working}…" .value=${shown} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
      ${button(text.share.copy, () => this.#copy(textOf), "primary")}
    </div>`;
  }

  #remarks(success: string, ...onShow: ((fragment: string) => string)[]): TemplateResult {
    const { share } = this.shell.text;
    const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
    const fragment = this.#fragment;
    const isCurrent = fragment !== undefined && onShow.some((textOf) => textOf(fragment) === this.#copied?.text);
    const isGood = isCurrent && !this.#copied?.isRefused;
    const result = isGood ? success : isCurrent ? share.refused : share.notCopied;
    return html`<p role="status" class=${isGood ? "good" : "caution"}>${this.#copied && result}</p>
      ${isLocal ? html`<p class="note">${share.local}</p>` : nothing}`;
  }

  #offerFile(reason: string): TemplateResult {
    return html`<p class="caution">${reason}</p>
      <div class="row">${button(this.shell.text.share.sceneFile, () => saveScene(this.shell))}</div>`;
  }

  #linkTab(): TemplateResult {
    const { share } = this.shell.text;
    const linkOf = (fragment: string): string => this.#linkOf(fragment);
    const link = this.#fragment ? linkOf(this.#fragment) : "";
    return html`${this.#copyable(share.tabs.link, linkOf)} ${this.#remarks(share.linkCopied, linkOf)}
      ${link.length > CHAT_LIMIT ? this.#offerFile(share.long(num(link.length))) : nothing}
      ${link && link.length <= QR_LIMIT ? guard([link], () => qrCode(link, share.qr)) : nothing}`;
  }

  #embedTab(): TemplateResult {
    const { session, preferences } = this.shell;
    const { share } = this.shell.text;
    const flags = this.#flags;
    const element = (fragment: string): string => elementSnippet(this.#site, fragment, flags);
    const iframe = (fragment: string): string =>
      iframeSnippet(this.#site, fragment, flags, {
        ...session.scene,
        title: this.#title?.trim() ?? session.scene.title,
      });
    const setFlag = this.changing(
      (flag: EmbedFlag, isOn: boolean) =>
        (this.#flags = isOn ? [...flags, flag] : flags.filter((other) => other !== flag)),
    );
    const [autoplay, controls, editable] = (["autoplay", "controls", "editable"] as const).map((flag) =>
      flags.includes(flag),
    );
    const preview = html`<path-scope scene=${this.#fragment ?? nothing} theme=${preferences.scheme} ?autoplay=${autoplay} ?controls=${controls} ?editable=${editable}></path-scope>`;
    return html`<div class="row">${choicesOf(share.flags).map(([flag, label]) => checkbox(label, flags.includes(flag), (isOn) => setFlag(flag, isOn)))}</div>
      ${this.#copyable(share.element, element)} ${this.#copyable(share.iframe, iframe)}
      ${this.#remarks(share.copied, element, iframe)} ${this.#fragment && keyed(autoplay, preview)}`;
  }

  #body(): unknown {
    const { text } = this.shell;
    if (this.#tab === "picture") return pictures(this.shell);
    if (this.#tab === "files") return files(this.shell);
    if (!this.#fragment && !this.#packing && this.hasUpdated)
      return html`<p class="note">${text.share.noLink}</p><div class="row">${button(text.retry, () => this.#pack())}</div>`;
    if (this.#linkOf(this.#fragment ?? "").length > MAX_LINK_CHARACTERS) return this.#offerFile(text.share.tooLong);
    return this.#tab === "link" ? this.#linkTab() : this.#embedTab();
  }

  protected override render(): TemplateResult {
    const { session, text } = this.shell;
    const type = (event: Event): void => {
      this.#title = (event.target as HTMLInputElement).value;
      this.#pack();
    };
    const choose = this.changing((tab: keyof AppText["share"]["tabs"]) => {
      this.#tab = tab;
      this.#copied = undefined;
    });
    return html`<div class="tabs">${segments(text.bar.share, choicesOf(text.share.tabs), this.#tab, choose)}</div>
      <label class="field"><span>${text.share.title}</span><input type="text" maxlength=${MAX_TITLE} .value=${session.scene.title} @input=${type} @change=${() => this.#rename()} /></label>
      ${this.#body()}`;
  }
}

customElements.define("share-dialog", ShareDialog);
