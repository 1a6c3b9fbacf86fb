import { LitElement } from "lit";
import type { Shell } from "./shell.ts";

/** A piece of the app that keeps some state of its own, and is drawn again whenever the shell changes. */
export class Part extends LitElement {
  declare shell: Shell;
  readonly #refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.shell.addEventListener("change", this.#refresh);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shell.removeEventListener("change", this.#refresh);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Wraps a handler that changes the part's own state. */
  protected changing<Args extends unknown[]>(handler: (...args: Args) => unknown): (...args: Args) => void {
    return (...args) => {
      handler(...args);
      this.requestUpdate();
    };
  }
}
