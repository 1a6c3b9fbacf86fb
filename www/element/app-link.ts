// Where "Open in Pathscope" leads.

import { html, nothing, type TemplateResult } from "lit";
import { fragmentOf } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";

/** Where figures without an `app` attribute lead. An empty address is this very page. */
let usualApp: string | undefined;
let sign: string | undefined;
/** It is set while the answer about the app is on its way. */
let looking: Promise<void> | undefined;

/** `signAddress` is that of a picture which stands beside the app, if it is there. */
export function setUsualApp(address: string | undefined, signAddress?: string): void {
  usualApp = address;
  sign = signAddress;
}

/** An author may have copied the script alone. A picture can be asked for from any origin, and from a file. */
function lookForApp(): void {
  if (!sign) return;
  const picture = Object.assign(new Image(), { src: sign });
  looking = new Promise<Event>((onEnd) => Object.assign(picture, { onload: onEnd, onerror: onEnd })).then(
    ({ type }) => {
      looking = undefined;
      if (type === "load") return;
      usualApp = undefined;
      for (const figure of document.querySelectorAll("path-scope"))
        (figure as { requestUpdate?(): void }).requestUpdate?.();
    },
  );
  sign = undefined;
}

function addressOf(chosen: string | null): string | undefined {
  if (!chosen) return usualApp;
  const isPage = chosen !== "none" && /^(https?:|file:|[^:]*([/?#]|$))/i.test(chosen.trim());
  return isPage ? chosen.trim().split("#")[0] : undefined;
}

export class AppLink {
  #fragment: string | undefined;

  view(label: string, chosen: string | null, sceneOf: () => Scene): TemplateResult | undefined {
    if (!chosen) lookForApp();
    const address = addressOf(chosen);
    if (address === undefined) return undefined;
    // Packing a scene takes time, so the link is brought up to date only when it is about to be used.
    const refresh = (event: Event): void => {
      this.#fragment = fragmentOf(sceneOf());
      (event.currentTarget as HTMLAnchorElement).href = `${address}#${this.#fragment}`;
    };
    // A tap comes before the answer, and must not open a page that is not there.
    const follow = (event: Event): void => {
      refresh(event);
      if (chosen || !looking) return;
      const { href } = event.currentTarget as HTMLAnchorElement;
      event.preventDefault();
      void looking.then(() => usualApp && open(href, "_blank", "noopener"));
    };
    // The app must not take the place of a lesson that is framed in a post.
    const isFramed = window !== parent;
    this.#fragment ??= fragmentOf(sceneOf());
    return html`<a href="${address}#${this.#fragment}" target=${address || isFramed ? "_blank" : nothing} @pointerenter=${refresh} @focus=${refresh} @click=${follow}>${label}</a>`;
  }
}
