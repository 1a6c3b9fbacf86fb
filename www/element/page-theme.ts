// The colours of a figure in someone's page: light or dark as the page is, with the author's own laid over them.

import { hexOf, isLight, type Rgb, THEMES, type Theme } from "../view/theme.ts";
import { schemeOf } from "./media.ts";

/** The colour that each `--pathscope-…` variable sets. */
const VARIABLES = {
  wall: "wall",
  floor: "floor",
  terrain: "terrain",
  open: "open",
  "open-edge": "openEdge",
  closed: "closed",
  parent: "arrow",
  path: "path",
  smoothed: "smoothed",
  start: "start",
  goal: "goal",
  focus: "focus",
  "only-first": "onlyFirst",
  "only-second": "onlySecond",
  both: "expandedByBoth",
  near: "near",
  far: "far",
  accent: "accent",
  text: "ink",
  muted: "muted",
  background: "surface",
  border: "border",
} satisfies Record<string, keyof Theme>;
const BLACK = "rgb(0, 0, 0)";

let context: CanvasRenderingContext2D | null | undefined;

/** Any colour of CSS, as it looks over another. */
function rgbOf(colour: string, under: string): Rgb {
  context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return [0, 0, 0];
  for (const layer of [under, colour]) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

/** The element first. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return parent ? [element, ...ancestorsOf(parent)] : [element];
}

/** The nearest background that is opaque. */
function groundOf(host: Element): string | undefined {
  const grounds = ancestorsOf(host).map((element) => getComputedStyle(element).backgroundColor);
  return grounds.find((each) => !/^rgba|\//.test(each));
}

/** A page that has set no colours at all leaves a framed figure to the reader's system. */
function schemeOfPage(host: Element, isFramed: boolean): "light" | "dark" {
  const { color, colorScheme } = getComputedStyle(host);
  const ground = groundOf(host);
  if (isFramed && !ground && color === BLACK && colorScheme === "normal") return schemeOf(null);
  // Text is set to suit whatever lies behind it, also a picture or a gradient.
  const isDark = color === BLACK && ground ? !isLight(rgbOf(ground, "gray")) : isLight(rgbOf(color, "gray"));
  return isDark ? "dark" : "light";
}

/** `probe` stands in the host's shadow, and has the browser work out each colour. */
export function themeOf(host: Element, probe: HTMLElement, isFramed: boolean, chosen: string | null): Theme {
  const scheme = chosen === "light" || chosen === "dark" ? chosen : schemeOfPage(host, isFramed);
  const base = THEMES[scheme];
  // For `light-dark()`.
  probe.style.colorScheme = scheme;
  const style = getComputedStyle(host);
  const own = Object.entries(VARIABLES).flatMap(([name, colour]) => {
    if (!style.getPropertyValue(`--pathscope-${name}`)) return [];
    probe.style.backgroundColor = `var(--pathscope-${name})`;
    return [[colour, hexOf(rgbOf(getComputedStyle(probe).backgroundColor, groundOf(host) ?? base.surface))]];
  });
  return own.length > 0 ? { ...base, ...Object.fromEntries(own) } : base;
}
