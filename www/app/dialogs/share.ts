// Links and snippets. Opening the dialog copies the link.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { Download } from "lucide";
import { icon } from "../../element/icon.ts";
import { type EmbedFlag, elementSnippet, figurePage, iframeSnippet, scriptsFor } from "../../export/markup.ts";
import { runJob } from "../../jobs/client.ts";
import { MAX_NEW_LINK_CHARACTERS } from "../../scene/link.ts";
import { MAX_TITLE, type Scene } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, checkbox, choicesOf, once, segments } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { embedSite, fetchOwn, IS_SINGLE_FILE, linkSite, publicSite } from "../publishing.ts";
import { saveAs, saveScene } from "../saving.ts";
import type { AppText } from "../text/en.ts";
import { files, pictures, saver } from "./downloads.ts";
import { addressField, CHAT_LIMIT, qrCode } from "./links.ts";

/** A field with more text than this is slow to lay out. */
const SHOWN_LIMIT = 50_000;

class ShareDialog extends AppElement {
  #tab: keyof AppText["share"]["tabs"] = "link";
  /** The link as of the latest title. Nothing while it is being made, or if that was cancelled. */
  #fragment: string | undefined;
  #packing: Promise<string | undefined> | undefined;
  /** As typed. It joins the scene, as one undo step, when the field is left. */
  #title: string | undefined;
  #flags: EmbedFlag[] = ["autoplay", "controls"];
  #panels: string[] = [];
  /** The latest copy. It counts only while its text is still the one on show. */
  #copied: { text: string; isRefused: boolean } | undefined;

  readonly #closing = new AbortController();

  get #scene(): Scene {
    const { scene } = this.app.figure;
    return { ...scene, title: this.#title?.trim() ?? scene.title };
  }

  #linkOf(fragment: string): string {
    return `${linkSite(this.app.preferences)}#${fragment}`;
  }

  protected override async firstUpdated(): Promise<void> {
    this.app.figure.player.pause();
    this.#pack();
    await this.#copy((fragment) => this.#linkOf(fragment));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#closing.abort();
    this.#rename();
  }

  #rename(): void {
    const title = this.#title?.trim();
    this.#title = undefined;
    if (title !== undefined) this.app.figure.dispatch({ type: "edit", changes: { title } });
  }

  async #pack(): Promise<void> {
    const { app } = this;
    const scene = this.#scene;
    const packing = app.runTask("link", (watch) => runJob("fragmentOf", [scene], app.size, watch));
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
    if (!this.#fragment || this.#linkOf(this.#fragment).length > MAX_NEW_LINK_CHARACTERS) return;
    const text = textOf(this.#fragment);
    this.#copied = { text, isRefused: !(await copyText(text)) };
    this.requestUpdate();
  }

  #copyable(label: string, textOf: (fragment: string) => string): TemplateResult {
    const { text } = this.app;
    const whole = this.#fragment ? textOf(this.#fragment) : "";
    const shown = whole.length > SHOWN_LIMIT && !this.#copied?.isRefused ? "" : whole;
    const placeholder = whole ? text.share.unshown(num(whole.length)) : `${text.working}…`;
    return html`<div class="copyable">
      <label class="field"><span>${label}</span><textarea readonly rows="2" placeholder=${placeholder} .value=${shown} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
      ${button(text.share.copy, () => this.#copy(textOf), "primary")}
    </div>`;
  }

  #remarks(success: string, ...onShow: ((fragment: string) => string)[]): TemplateResult {
    const { share } = this.app.text;
    const fragment = this.#fragment;
    const isCurrent = fragment !== undefined && onShow.some((textOf) => textOf(fragment) === this.#copied?.text);
    const isGood = isCurrent && !this.#copied?.isRefused;
    const result = isGood ? success : isCurrent ? share.refused : share.notCopied;
    return html`<p role="status" class=${isGood ? "good" : "caution"}>${this.#copied && result}</p>`;
  }

  #embedFiles(): TemplateResult {
    const { app } = this;
    const names = scriptsFor(this.#panels);
    const page = async (): Promise<string> => {
      const scripts = await Promise.all(names.map(async (name) => (await fetchOwn(name)).text()));
      while (this.#packing) await this.#packing;
      const flags = this.#flags.map((flag) => [flag, ""] as const);
      const site = ["app", publicSite(app.preferences) ?? "none"] as const;
      return figurePage(scripts, this.#scene.title, this.#fragment ?? "", [...flags, site], this.#panels);
    };
    const useOwn = (isOn: boolean): void => app.preferences.choose("own-script", String(isOn));
    const saveScript = async (name: string): Promise<void> => {
      useOwn(true);
      saveAs(await app.runTask("script", () => fetchOwn(name)), name);
    };
    const downloads = names.map((name) =>
      button(
        [icon(Download), name],
        once(() => saveScript(name)),
      ),
    );
    return html`<div class="row">${downloads} ${checkbox(app.text.share.besidePage, app.preferences.hasOwnScript, useOwn)}</div>
      <div class="row offer">${saver(app, app.text.share.page, "html", page)}<p class="note">${app.text.share.pageNote}</p></div>`;
  }

  #offerFile(reason: string): TemplateResult {
    return html`<p class="caution">${reason}</p>
      <div class="row">${button(this.app.text.share.sceneFile, () => saveScene(this.app))}</div>`;
  }

  #linkTab(): TemplateResult {
    const { share } = this.app.text;
    const linkOf = (fragment: string): string => this.#linkOf(fragment);
    const link = this.#fragment ? linkOf(this.#fragment) : "";
    return html`${this.#copyable(share.tabs.link, linkOf)} ${this.#remarks(share.linkCopied, linkOf)}
      ${link.length > CHAT_LIMIT ? this.#offerFile(share.long(num(link.length))) : nothing}`;
  }

  #qrCode(): unknown {
    const link = this.#fragment && this.#linkOf(this.#fragment);
    return link ? guard([link], () => qrCode(link, this.app.text.share.qr)) : nothing;
  }

  #embedTab(): TemplateResult {
    const { preferences } = this.app;
    const { share } = this.app.text;
    const flags = this.#flags;
    const panels = this.#panels;
    const site = embedSite(preferences);
    if (!site) return html`<p>${share.needsAddress}</p>`;
    const element = (fragment: string): string =>
      preferences.hasOwnScript
        ? elementSnippet(undefined, publicSite(preferences) ?? "none", fragment, { flags, panels })
        : elementSnippet(site, site, fragment, { flags, panels });
    const iframe = (fragment: string): string => iframeSnippet(site, fragment, { flags, panels }, this.#scene);
    const setFlag = this.changing(
      (flag: EmbedFlag, isOn: boolean) =>
        (this.#flags = isOn ? [...flags, flag] : flags.filter((other) => other !== flag)),
    );
    const setPanel = this.changing((kind: string, isOn: boolean) => {
      this.#panels = Object.keys(share.panels).filter((each) => (each === kind ? isOn : panels.includes(each)));
      this.app.load("parts", () => import("../../parts/index.ts"));
    });
    const [autoplay, controls, editable] = (["autoplay", "controls", "editable"] as const).map((flag) =>
      flags.includes(flag),
    );
    const preview = html`<path-scope app="none" scene=${this.#fragment ?? nothing} theme=${preferences.scheme} ?autoplay=${autoplay} ?controls=${controls} ?editable=${editable}></path-scope>
      ${panels.map((kind) => html`<path-panel kind=${kind}></path-panel>`)}`;
    return html`<div class="row">${choicesOf(share.flags).map(([flag, label]) => checkbox(label, flags.includes(flag), (isOn) => setFlag(flag, isOn)))}</div>
      <div class="row centred" role="group" aria-label=${share.panelsTitle}><span class="note">${share.panelsTitle}</span>${choicesOf(share.panels).map(([kind, label]) => checkbox(label, panels.includes(kind), (isOn) => setPanel(kind, isOn)))}</div>
      ${this.#copyable(share.element, element)} ${IS_SINGLE_FILE ? nothing : this.#embedFiles()}
      ${this.#copyable(share.iframe, iframe)} ${this.#remarks(share.copied, element, iframe)} ${this.#fragment && keyed(autoplay, preview)}`;
  }

  #body(): unknown {
    const { text } = this.app;
    if (this.#tab === "picture") return pictures(this.app, this.#closing.signal);
    if (this.#tab === "files") return files(this.app);
    if (!this.#fragment && !this.#packing && this.hasUpdated)
      return html`<p class="note">${text.share.noLink}</p><div class="row">${button(text.retry, () => this.#pack())}</div>`;
    if (this.#linkOf(this.#fragment ?? "").length > MAX_NEW_LINK_CHARACTERS) return this.#offerFile(text.share.tooLong);
    return this.#tab === "link" ? this.#linkTab() : this.#embedTab();
  }

  protected override render(): TemplateResult {
    const { figure, text } = this.app;
    const type = (event: Event): void => {
      this.#title = (event.target as HTMLInputElement).value;
      this.#pack();
    };
    const choose = this.changing((tab: keyof AppText["share"]["tabs"]) => {
      this.#tab = tab;
      this.#copied = undefined;
    });
    const isLink = this.#tab === "link";
    // The link comes before its settings, so that a low window shows it too.
    return html`<div class="tabs">${segments(text.bar.share, choicesOf(text.share.tabs), this.#tab, choose)}</div>
      ${isLink ? this.#body() : nothing}
      <label class="field"><span>${text.share.title}</span><input type="text" class="words-field" maxlength=${MAX_TITLE} .value=${figure.scene.title} @input=${type} @change=${() => this.#rename()} /></label>
      ${isLink || this.#tab === "embed" ? addressField(this.app) : nothing} ${isLink ? this.#qrCode() : this.#body()}`;
  }
}

customElements.define("share-dialog", ShareDialog);
