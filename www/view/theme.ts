// Every colour, once. The page gets them as CSS variables, and the canvas and exports read them here.

import { LIMITS, MARK } from "../engine/schema.ts";

const LIGHT = {
  page: "#f3f2ee",
  surface: "#ffffff",
  border: "#d9d7d0",
  ink: "#1c2330",
  muted: "#565e6c",
  accent: "#1f5fd0",
  onAccent: "#ffffff",
  wash: "#e9f0fd",
  warning: "#8a4b00",
  danger: "#b3261e",
  floor: "#fdfcf9",
  grid: "#1c233014",
  wall: "#2b3444",
  terrain: "#9a6a25",
  open: "#9fe3c6",
  openEdge: "#06724f",
  closed: "#bdd0f0",
  near: "#f1f6fe",
  far: "#6f9fe8",
  fromGoal: "#e3cbf5",
  fromBoth: "#ffc999",
  onlyFirst: "#9dbff3",
  onlySecond: "#f2861f",
  expandedByBoth: "#5fae91",
  arrow: "#4d648c",
  path: "#ffd21f",
  smoothed: "#e01e37",
  outline: "#1c2330",
  start: "#06724f",
  goal: "#7a2fc0",
  focus: "#d9480f",
  fog: "#9aa1ad",
};

export type Theme = typeof LIGHT & { isDark: boolean; scans: string[] };

const DARK: typeof LIGHT = {
  page: "#0e1218",
  surface: "#181e28",
  border: "#323b4a",
  ink: "#e9edf4",
  muted: "#a3adbd",
  accent: "#82b1ff",
  onAccent: "#0e1218",
  wash: "#1f2d46",
  warning: "#f5bb62",
  danger: "#ff9a90",
  floor: "#161c26",
  grid: "#e9edf412",
  wall: "#8792a6",
  terrain: "#b9832f",
  open: "#17604a",
  openEdge: "#5fe0ae",
  closed: "#2a4270",
  near: "#1a2438",
  far: "#3463b4",
  fromGoal: "#4d3170",
  fromBoth: "#80451a",
  onlyFirst: "#2c56a3",
  onlySecond: "#f7993f",
  expandedByBoth: "#3f9c7c",
  arrow: "#9db6e4",
  path: "#ffd21f",
  smoothed: "#ff4d61",
  outline: "#0b0e13",
  start: "#5fe0ae",
  goal: "#cfa2ff",
  focus: "#ff9a52",
  fog: "#566073",
};

// After Okabe and Ito's set for colour-blind readers, without the yellow and red of the paths.
export const THEMES: Record<"light" | "dark", Theme> = {
  light: {
    ...LIGHT,
    isDark: false,
    scans: ["#0072b2", "#c47f00", "#00916a", "#b8569a", "#2f9bd6", "#6f55c8", "#7d8a16", "#9c5a3c"],
  },
  dark: {
    ...DARK,
    isDark: true,
    scans: ["#4aa3f0", "#f0ad33", "#2fc99b", "#e88fc6", "#7fd6f5", "#a996f5", "#b7c74a", "#d79a7b"],
  },
};

export function cssVariables({ isDark, scans, ...colours }: Theme): string {
  const all = Object.entries({ ...colours, ...Object.fromEntries(scans.map((colour, at) => [`scan${at}`, colour])) });
  return `color-scheme:${isDark ? "dark" : "light"};${all.map(([name, colour]) => `--${name}:${colour}`).join(";")}`;
}

export type Rgb = number[];

export const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const mix = (under: Rgb, over: Rgb, share: number): Rgb =>
  under.map((part, at) => part + ((over[at] ?? 0) - part) * share);

export const isLight = ([red = 0, green = 0, blue = 0]: Rgb): boolean => 0.3 * red + 0.6 * green + 0.1 * blue > 135;

/** An author may give a dark theme a pale colour, or a light one a deep one. */
export function suitsGround(theme: Theme, ground: string): boolean {
  return isLight(rgbOf(ground)) !== isLight(rgbOf(theme.ink));
}

const FIELD_BANDS = 12;

export const hexOf = (colour: Rgb): string =>
  `#${colour.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

/** Gives the shade of a g, in bands that show as contours. */
export function fieldColours(theme: Theme, highest: number): (g: number) => Rgb {
  const bandAt = (_: unknown, band: number): Rgb => mix(rgbOf(theme.near), rgbOf(theme.far), band / (FIELD_BANDS - 1));
  const bands = Array.from({ length: FIELD_BANDS }, bandAt);
  return (g) => bands[Math.min(Math.floor((g / (highest || 1)) * FIELD_BANDS), FIELD_BANDS - 1)] as Rgb;
}

/** How the search colours cells. */
export interface Fill {
  /** Closed nodes: alike, by the end that reached them, by round, in their scans' colour, left to be drawn as discs, or plain under numbers. */
  nodes: "plain" | "frontiers" | "rounds" | "jumps" | "discs" | "numbered";
  showsScans?: boolean;
  showsOpen?: boolean;
  showsClosed?: boolean;
}

function mixedColour(
  theme: Theme,
  { nodes, showsScans, showsOpen, showsClosed }: Fill,
  value: number,
  mark: number,
): Rgb {
  if (value === 0) return rgbOf(theme.wall);
  const ground = mix(rgbOf(theme.floor), rgbOf(theme.terrain), value === 1 ? 0 : 0.14 + value * 0.06);
  const kind = mark % 4;
  const own = rgbOf(theme.scans[mark >> 2] ?? theme.ink);
  const scanned = showsScans ? mix(ground, own, nodes === "jumps" ? 0.3 : 0.07) : ground;
  // Terrain shows through whatever the search lays over it.
  const cover = value === 1 ? 1 : 0.4;
  if (kind === 0 || (kind === MARK.open && (nodes === "discs" || !showsOpen))) return ground;
  if (kind === MARK.scanned || nodes === "discs") return scanned;
  if (kind === MARK.closed && !showsClosed) return ground;
  const isOpenFromGoal = kind === MARK.open && mark >> 2 === 1;
  if (nodes === "frontiers" && mark >> 2 > 0 && !isOpenFromGoal)
    return mix(ground, rgbOf(mark >> 2 === 1 ? theme.fromGoal : theme.fromBoth), cover);
  if (kind === MARK.open) return nodes === "jumps" ? rgbOf(theme.openEdge) : mix(ground, rgbOf(theme.open), cover);
  if (nodes === "plain" || nodes === "frontiers") return mix(ground, rgbOf(theme.closed), cover);
  // Green means open, so the rounds are told apart by shades of the colour of closed nodes.
  if (nodes === "rounds") return mix(ground, mix(rgbOf(theme.closed), rgbOf(theme.far), ((mark >> 2) % 4) / 4), cover);
  return nodes === "numbered" ? ground : own;
}

export function cellColour(theme: Theme, fill: Fill, value: number, mark: number): string {
  return hexOf(mixedColour(theme, fill, value, mark));
}

/** The colour of a cell of an overlay. Bit 0 of `expandedBy` stands for the first pane, and bit 1 for the second. */
export function overlayColour(theme: Theme, value: number, expandedBy: number): Rgb {
  const ground = mixedColour(theme, { nodes: "plain" }, value, 0);
  const colour = [theme.onlyFirst, theme.onlySecond, theme.expandedByBoth][expandedBy - 1];
  return colour ? mix(ground, rgbOf(colour), value === 1 ? 1 : 0.75) : ground;
}

/** A palette has this many colours for each cell value. */
export const MARKS = 4 * MARK.colours;

const palettes = new WeakMap<Theme, Record<string, Uint32Array>>();

/** RGBA for each cell value and mark, in the order that the engine's painter expects. */
export function palette(theme: Theme, fill: Fill): Uint32Array {
  const key = JSON.stringify(fill);
  const entry = (_: unknown, index: number): number => {
    const [red = 0, green = 0, blue = 0] = mixedColour(theme, fill, Math.floor(index / MARKS), index % MARKS).map(
      Math.round,
    );
    return red | (green << 8) | (blue << 16) | (255 << 24);
  };
  const known = palettes.get(theme) ?? {};
  palettes.set(theme, known);
  known[key] ??= Uint32Array.from({ length: (LIMITS.terrain + 1) * MARKS }, entry);
  return known[key];
}
