import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode } from "lucide";

export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { class: "icon", "aria-hidden": "true" }));
}

export function iconButton(
  node: IconNode,
  label: string,
  onClick: (event: MouseEvent) => unknown,
  kind = "",
): TemplateResult {
  return html`<button type="button" class="plain square ${kind}" title=${label} aria-label=${label} @click=${onClick}>${icon(node)}</button>`;
}
