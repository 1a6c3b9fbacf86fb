import { LitElement } from "lit";
import type { App } from "./app.ts";

/** A piece of the app that keeps some state of its own, and is rendered again whenever the app changes. */
export class AppElement extends LitElement {
  declare app: App;
  readonly #refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.app.addEventListener("change", this.#refresh);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.app.removeEventListener("change", this.#refresh);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Wraps a handler that changes the element's own state. */
  protected changing<Args extends unknown[]>(handler: (...args: Args) => unknown): (...args: Args) => void {
    return (...args) => {
      handler(...args);
      this.requestUpdate();
    };
  }
}
