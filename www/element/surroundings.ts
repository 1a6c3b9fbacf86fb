// The theme and the language of the page around an element. The element renders again when they may have changed.

import type { ReactiveController, ReactiveElement } from "lit";
import { type Language, languageOf } from "../text/language.ts";
import type { Theme } from "../view/theme.ts";
import { onSchemeChange } from "./media.ts";
import { ancestorsOf, themeOf } from "./page-theme.ts";

export class Surroundings implements ReactiveController {
  readonly #host: ReactiveElement;
  /** It inherits the page's text colour, and a transition tells when that changes. */
  readonly #probe = Object.assign(document.createElement("i"), { className: "probe" });
  readonly #ancestors = new MutationObserver(() => this.refresh());
  #connection: AbortController | undefined;
  #theme: Theme | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#probe.addEventListener("transitionend", () => this.refresh());
    host.addController(this);
  }

  get language(): Language {
    const marked = ancestorsOf(this.#host).find((element) => element.hasAttribute("lang"));
    return languageOf([marked?.getAttribute("lang"), ...navigator.languages]);
  }

  /** `isFramed` says whether the element has a background of its own. `model` is the element whose theme it takes. */
  themeFor(isFramed: boolean, model: Element = this.#host): Theme {
    this.#theme ??= themeOf(
      this.#host,
      this.#probe,
      isFramed,
      this.#host.getAttribute("theme") ?? model.getAttribute("theme"),
    );
    return this.#theme;
  }

  refresh(): void {
    this.#theme = undefined;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    onSchemeChange(() => this.refresh(), this.#connection.signal);
    for (const ancestor of ancestorsOf(this.#host)) this.#ancestors.observe(ancestor, { attributes: true });
    this.#host.renderRoot.append(this.#probe);
    this.refresh();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#ancestors.disconnect();
  }
}
