// Snippets to paste into a page, and whole pages.

import { shows } from "../scene/look.ts";
import { columnsOf, type Scene } from "../scene/scene.ts";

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
const CAPTION = 32;

/** Without a `site`, the script stands beside the page. */
export function elementSnippet(site: string | undefined, app: string, fragment: string, flags: EmbedFlag[]): string {
  const script = `<script src="${escaped(site ? new URL("embed.js", site).href : "embed.js")}"></script>`;
  return `${script}\n${element(fragment, [...flags.map((flag) => [flag, ""] as const), ["app", app]])}`;
}

type Attribute = readonly [name: string, value: string];

function element(fragment: string, attributes: Attribute[]): string {
  const written = [...attributes, ["scene", fragment]].map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  return `<path-scope ${written.join(" ")}></path-scope>`;
}

/** JavaScript that can stand between script tags. In it, these signs are only ever inside strings and patterns. */
export function inlined(script: string): string {
  return script.replace(/^\ufeff/, "").replace(/<(?=!--|\/?script)/gi, "\\x3C");
}

/** One file that needs nothing beside it. `script` is the text of embed.js. */
export function figurePage(script: string, title: string, fragment: string, attributes: Attribute[]): string {
  const theme = attributes.find(([name]) => name === "theme")?.[1] ?? "light dark";
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escaped(theme)}">
<title>${escaped(title || "Pathscope")}</title>
<link rel="icon" href="data:,">
<body style="max-width:1100px;margin:auto;padding:12px">
${element(fragment, attributes)}
<script>${inlined(script)}</script>
`;
}

export function iframeSnippet(site: string, fragment: string, flags: EmbedFlag[], scene: Scene): string {
  const { title, board, panes, look = {} } = scene;
  const [, , across, down] = look.view ?? [0, 0, board.width, board.height];
  const hasWords = shows(look, "counts") || shows(look, "status");
  const heightAt = (width: number, columns: number, around: number): number => {
    const mapHeight = Math.min(((width / columns) * down) / across, 480);
    return Math.round(
      Math.ceil(panes.length / columns) * (mapHeight + (hasWords ? AROUND_PANE : 0)) + around + (title ? CAPTION : 0),
    );
  };
  const height = heightAt(COLUMN, columnsOf(scene), AROUND_FIGURE);
  // An inline style has no media queries. This jumps to the taller height in a narrow window, where panes stack.
  const fitting = `clamp(${height}px,(560px - 100vw) * 999,${heightAt(PHONE, 1, 1.5 * AROUND_FIGURE)}px)`;
  const address = new URL(`embed.html${flags.length ? "?" : ""}${flags.join("&")}#${fragment}`, site).href;
  const attributes = `title="${escaped(title || "Pathscope")}" width="100%" height="${height}" style="border:0;height:${fitting}" loading="lazy"`;
  return `<iframe ${attributes} src="${address.replaceAll("&", "&amp;")}"></iframe>`;
}
