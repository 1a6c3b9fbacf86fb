// Where links and snippets point, and the files that the app can hand out.

import { refuse } from "../engine/problem.ts";
import { openingAt, START_TAG } from "../export/markup.ts";
import type { Preferences } from "./preferences.ts";

/** The single file has nothing beside it. */
export const IS_SINGLE_FILE = import.meta.env.MODE === "single";

const OWN_ADDRESS = location.href.split(/[?#]/)[0] as string;
const IS_PRIVATE = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** People leave out the scheme and the last slash. Nothing if it is no web address. */
export function parseAddress(typed: string): string | undefined {
  const text = typed.trim();
  const whole = text.includes("://") ? text : `https://${text}`;
  if (!/^https?:\/\/[^\s/]/i.test(whole) || /\s/.test(whole) || !URL.canParse(whole)) return undefined;
  const { origin, pathname, hostname } = new URL(whole);
  if (whole !== text && !hostname.includes(".")) return undefined;
  const folder = pathname.replace(/embed\.(js|html)$/, "");
  return origin + (/(\/|\.html?)$/.test(folder) ? folder : `${folder}/`);
}

/** The app's address for other people, if it has one. */
export function publicSite({ address }: Preferences): string | undefined {
  return parseAddress(address) ?? (IS_PRIVATE ? undefined : OWN_ADDRESS);
}

export function linkSite(preferences: Preferences): string {
  return publicSite(preferences) ?? OWN_ADDRESS;
}

/** An address that has embed.js and embed.html beside it, if only for this computer. */
export function embedSite({ address }: Preferences): string | undefined {
  return parseAddress(address) ?? (IS_SINGLE_FILE ? undefined : OWN_ADDRESS);
}

/** One of the files that stand beside the app. */
export async function fetchOwn(file: string): Promise<Blob> {
  const response = await fetch(file).catch(() => undefined);
  return response?.ok ? response.blob() : refuse({ code: "missing-file", file });
}

/** Where a saved page opens. */
export function savedStart(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${START_TAG}"]`)?.content;
}

/** Where the text of a saved page opens, if it is one. */
export function startOfSavedPage(html: string): string | undefined {
  return new RegExp(`<meta name="${START_TAG}" content="(\\w+)[/"]`).exec(html)?.[1];
}

/** The whole app as one file that opens at a fragment. */
export async function offlinePage(fragment: string): Promise<string> {
  const own = (): string => `<!doctype html><html lang="en">${document.head.outerHTML}<body></body></html>`;
  const page = IS_SINGLE_FILE ? own() : await (await fetchOwn("pathscope.html")).text();
  return openingAt(page, fragment);
}
