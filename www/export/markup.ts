// Snippets to paste into a page.

import type { Scene } from "../scene/scene.ts";

/** Makes text safe between tags and in quoted attributes, in HTML and in XML, which forbids control characters. */
export function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

export type EmbedFlag = "autoplay" | "controls" | "editable";

/** The width of a blog's column on a desktop and on a phone, and the height of what surrounds a map there. */
const COLUMN = 680;
const PHONE = 310;
const AROUND_PANE = 100;
const AROUND_FIGURE = 90;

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
  const heightAt = (width: number, columns: number, around: number): number => {
    const mapHeight = Math.min(((width / columns) * board.height) / board.width, 480);
    return Math.round((panes.length / columns) * (mapHeight + AROUND_PANE) + around);
  };
  const height = heightAt(COLUMN, panes.length === 4 ? 2 : panes.length, AROUND_FIGURE);
  // An inline style has no media queries. This jumps to the taller height in a narrow window, where panes stack.
  const fitting = `clamp(${height}px,(560px - 100vw) * 999,${heightAt(PHONE, 1, 1.5 * AROUND_FIGURE)}px)`;
  const address = new URL(`embed.html${flags.length ? "?" : ""}${flags.join("&")}#${fragment}`, site).href;
  const attributes = `title="${escaped(title || "Pathscope")}" width="100%" height="${height}" style="border:0;height:${fitting}" loading="lazy"`;
  return `<iframe ${attributes} src="${address.replaceAll("&", "&amp;")}"></iframe>`;
}
