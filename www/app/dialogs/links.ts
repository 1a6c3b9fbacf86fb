// What goes with any link that is shared.

import { html, type TemplateResult } from "lit";
import { encode } from "uqr";
import type { App } from "../app.ts";
import { parseAddress, publicSite } from "../publishing.ts";

export const CHAT_LIMIT = 2000;
/** The bytes of a QR code with 89 squares a side. A phone cannot read a denser one off a screen. */
const QR_LIMIT = 718;

export function qrCode(link: string, label: string): TemplateResult | undefined {
  if (link.length > QR_LIMIT) return undefined;
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" width=${size * Math.max(3, Math.floor(300 / size))} role="img" aria-label=${label}><path d=${squares} /></svg>`;
}

export function addressField({ preferences, text: { share } }: App): TemplateResult {
  const isWrong = preferences.address.trim() !== "" && !parseAddress(preferences.address);
  const type = ({ target }: Event): void => preferences.choose("address", (target as HTMLInputElement).value);
  return html`<label class="field"><span>${share.address}</span><input type="text" inputmode="url" autocapitalize="off" spellcheck="false" placeholder="https://example.org/pathscope/" .value=${preferences.address} @input=${type} /></label>
      <p class=${isWrong ? "caution" : "note"} ?hidden=${!isWrong && publicSite(preferences) !== undefined}>${isWrong ? share.badAddress : share.local}</p>`;
}
