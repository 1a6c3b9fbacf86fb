// Snippets to paste into a page.

import type { Scene } from "../scene/scene.ts";

/** Makes text safe between tags and in quoted attributes, in HTML and in XML, which forbids control characters. */
export function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

export type EmbedFlag = "autoplay" | "controls" | "editable";

/** The width of a blog's column, and the height of what surrounds a map there. */
const [COLUMN, AROUND_PANE, AROUND_FIGURE] = [680, 100, 90];

export function elementSnippet(site: string, fragment: string, flags: EmbedFlag[]): string {
  const script = `<script src="${escaped(new URL("embed.js", site).href)}"></script>`;
  return `${script}\n<path-scope ${[...flags, `scene="${fragment}"`].join(" ")}></path-scope>`;
}

export function iframeSnippet(
  site: string,
  fragment: string,
  flags: EmbedFlag[],
  { title, board, panes }: Scene,
): string {
  const columns = panes.length === 4 ? 2 : panes.length;
  const mapHeight = Math.min(((COLUMN / columns) * board.height) / board.width, 480);
  const height = Math.round((panes.length / columns) * (mapHeight + AROUND_PANE) + AROUND_FIGURE);
  const address = new URL(`embed.html${flags.length ? "?" : ""}${flags.join("&")}#${fragment}`, site).href;
  const attributes = `title="${escaped(title || "Pathscope")}" width="100%" height="${height}" style="border:0" loading="lazy"`;
  return `<iframe ${attributes} src="${address.replaceAll("&", "&amp;")}"></iframe>`;
}
