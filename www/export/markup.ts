// Snippets to paste into a page, and whole pages.

import { shows } from "../scene/look.ts";
import { columnsOf, mapCountOf, type Scene } from "../scene/scene.ts";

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

const PANEL = { height: 270, narrowHeight: 340, leastWidth: 280 };
/** An iframe cannot grow with its content, so a lesson scrolls inside one of this height. */
const LESSON_HEIGHT = 720;

export const START_TAG = "pathscope-start";

/** What an author has chosen for a snippet. */
export interface Embedding {
  flags: readonly EmbedFlag[];
  /** The kinds of the panels under the figure. */
  panels: readonly string[];
}

/** They have no `for`, so that a page can hold many snippets. */
function panelsOf(kinds: readonly string[]): string {
  const style = `display:grid;grid-template-columns:repeat(auto-fit,minmax(min(${PANEL.leastWidth}px,100%),1fr));gap:0 8px`;
  const panels = kinds.map((kind) => `<path-panel kind="${escaped(kind)}"></path-panel>\n`);
  return kinds.length > 0 ? `\n<div style="${style}">\n${panels.join("")}</div>` : "";
}

export const scriptsFor = (panels: readonly string[]): string[] =>
  panels.length > 0 ? ["embed.js", "parts.js"] : ["embed.js"];

/** Without a `site`, the scripts stand beside the page. */
export function elementSnippet(
  site: string | undefined,
  app: string,
  fragment: string,
  { flags, panels }: Embedding,
): string {
  const scripts = scriptsFor(panels).map(
    (file) => `<script src="${escaped(site ? new URL(file, site).href : file)}"></script>\n`,
  );
  return (
    scripts.join("") + element(fragment, [...flags.map((flag) => [flag, ""] as const), ["app", app]]) + panelsOf(panels)
  );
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

/** One file that needs nothing beside it. `scripts` has the text of each of `scriptsFor(panels)`. */
export function figurePage(
  scripts: string[],
  title: string,
  fragment: string,
  attributes: Attribute[],
  panels: readonly string[],
): string {
  const theme = attributes.find(([name]) => name === "theme")?.[1] ?? "light dark";
  const language = attributes.find(([name]) => name === "lang")?.[1];
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escaped(theme)}">
<title>${escaped(title || "Pathscope")}</title>
<link rel="icon" href="data:,">
<body ${language ? `lang="${escaped(language)}" ` : ""}style="max-width:1100px;margin:auto;padding:12px">
${element(fragment, attributes)}${panelsOf(panels)}
${scripts.map((script) => `<script>${inlined(script)}</script>`).join("\n")}
`;
}

/** The text of pathscope.html, made to open at a fragment. The first such tag counts, so it overrules an earlier one. */
export function openingAt(page: string, fragment: string): string {
  return page.replace(
    /<meta charset[^>]*>/,
    (tag) => `${tag}<meta name="${START_TAG}" content="${escaped(fragment)}">`,
  );
}

/** A lesson as a page of its own, with nothing of the app around it. */
export function lessonPost(page: string, title: string, fragment: string): string {
  return openingAt(page, `${fragment}/post`).replace(
    /<title>[^<]*<\/title>/,
    () => `<title>${escaped(title || "Pathscope")}</title>`,
  );
}

export function lessonSnippet(site: string, title: string, fragment: string): string {
  const attributes = `title="${escaped(title || "Pathscope")}" width="100%" height="${LESSON_HEIGHT}" style="border:0;max-height:90vh" loading="lazy"`;
  return `<iframe ${attributes} src="${escaped(site)}#${fragment}/post"></iframe>`;
}

export function iframeSnippet(site: string, fragment: string, { flags, panels }: Embedding, scene: Scene): string {
  const { title, board, look = {} } = scene;
  const [, , across, down] = look.view ?? [0, 0, board.width, board.height];
  const hasWords = shows(look, "counts") || shows(look, "status");
  const heightAt = (width: number, columns: number, around: number): number => {
    const mapHeight = Math.min(((width / columns) * down) / across, 480);
    return Math.round(
      Math.ceil(mapCountOf(scene) / columns) * (mapHeight + (hasWords ? AROUND_PANE : 0)) +
        around +
        (title ? CAPTION : 0),
    );
  };
  const height = heightAt(
    COLUMN,
    columnsOf(scene),
    AROUND_FIGURE + Math.ceil(panels.length / 2) * (panels.length > 1 ? PANEL.narrowHeight : PANEL.height),
  );
  // An inline style has no media queries. This jumps to the taller height in a narrow window, where panes stack.
  const fitting = `clamp(${height}px,(560px - 100vw) * 999,${heightAt(PHONE, 1, 1.5 * AROUND_FIGURE + panels.length * PANEL.narrowHeight)}px)`;
  const query = [...flags, ...(panels.length > 0 ? [`panels=${panels.join("+")}`] : [])];
  const address = new URL(`embed.html${query.length ? "?" : ""}${query.join("&")}#${fragment}`, site).href;
  const attributes = `title="${escaped(title || "Pathscope")}" width="100%" height="${height}" style="border:0;height:${fitting}" loading="lazy"`;
  return `<iframe ${attributes} src="${address.replaceAll("&", "&amp;")}"></iframe>`;
}
