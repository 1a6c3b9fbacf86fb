// A direction byte, laid out like the neighbours that its bits stand for.

import { html, nothing, type TemplateResult } from "lit";
import { ARROWS, hex } from "../text/format.ts";

/** The direction at each place of a three by three compass. */
const COMPASS = [7, 0, 1, 6, undefined, 2, 5, 4, 3];

/** With `onSet`, each bit is a button. Without a byte, it is a blank to fill in. */
export function bits(label: string, byte: number | undefined, onSet?: (byte: number) => void): TemplateResult {
  const bit = (index?: number): TemplateResult => {
    if (index === undefined) return html`<b>${byte === undefined ? "0x" : hex(byte)}</b>`;
    const mask = 1 << index;
    const isOn = Boolean((byte ?? 0) & mask);
    const face = html`${ARROWS[index]} ${byte === undefined ? "" : Number(isOn)}<small>${hex(mask)}</small>`;
    return onSet
      ? html`<button type="button" class=${isOn ? "on" : nothing} aria-pressed=${isOn} @click=${() => onSet((byte ?? 0) ^ mask)}>${face}</button>`
      : html`<span class=${isOn ? "on" : nothing}>${face}</span>`;
  };
  return html`<div class="bits" role="group" aria-label=${label}>${COMPASS.map(bit)}</div>`;
}
