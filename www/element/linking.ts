// How elements find the figure that they belong to, in whatever order a page or a framework adds them.

import type { Figure } from "../player/figure.ts";

/** What other elements know of a `<path-scope>`. */
export interface FigureElement extends HTMLElement {
  readonly figure?: Figure;
  readonly ready?: Promise<void>;
}

/** It is an event of the document, since parts.js and embed.js share no modules. */
const FIGURES_CHANGED = "pathscope-figures";

let isAnnouncing = false;

/** Call it when a figure has come, gone or been replaced. Many calls in one turn make one announcement. */
export function announceFigures(): void {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    document.dispatchEvent(new Event(FIGURES_CHANGED));
  });
}

export function onFiguresChange(listener: () => void, signal: AbortSignal): void {
  document.addEventListener(FIGURES_CHANGED, listener, { signal });
}

/** Resolves when the whole page has been read, so that a missing figure is truly missing. */
export const pageParsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/** The figures in the same document or shadow root as `element`. */
export function figuresAround(element: Element): FigureElement[] {
  return [...(element.getRootNode() as ParentNode).querySelectorAll<FigureElement>("path-scope")];
}

/** People write an id with the # of a link, too. */
export function figureNamed(element: Element, id: string): FigureElement | undefined {
  return figuresAround(element).find((each) => each.id === id.trim().replace(/^#/, ""));
}
