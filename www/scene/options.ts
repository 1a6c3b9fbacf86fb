// The options of a pane, each declared once. Its field in the page, its attribute, its flag, its lesson setting and
// its stored record all follow from this table. The engine checks the values, and `text/` has the words.

import { DEFAULTS, LIMITS, USUAL_TRAITS } from "../engine/schema.ts";
import type { Options } from "../engine/types.ts";

export type PaneOptions = Omit<Options, "algorithm">;
export type OptionName = keyof PaneOptions;

/** A choice lists each value with the number that stores it. A number never changes, and 0 stands for unset. */
type Kind<Value> =
  | { kind: "choice"; codes: Record<Value & string, number> }
  | { kind: "number" | "pair"; min: number; max: number; isWhole?: boolean }
  | { kind: "text"; example: string };

/** An option of scene version 1 has a fixed place in the bytes. Any later one has an odd `tag` of its own. */
export type OptionSpec<Value = string> = Kind<Value> & { tag?: number };

/** In the order of the Options panel. */
export const OPTIONS = {
  diagonal: { kind: "choice", codes: { "no-corner-cutting": 1, "one-corner": 2, always: 3, never: 4 } },
  heuristic: {
    kind: "choice",
    codes: { octile: 1, manhattan: 2, euclidean: 3, chebyshev: 4, zero: 5, landmarks: 6, own: 7 },
  },
  weightG: { kind: "number", min: 0, max: LIMITS.weight },
  weightH: { kind: "number", min: 0, max: LIMITS.weight },
  costs: { kind: "pair", min: 0.001, max: 1e6 },
  terrainCost: { kind: "choice", codes: { mean: 1, entered: 2 }, tag: 5 },
  terrainMultipliers: { kind: "text", example: "2:0.5 3:2.5", tag: 15 },
  unitSize: { kind: "number", min: 1, max: LIMITS.unit, isWhole: true, tag: 13 },
  tieBreak: { kind: "choice", codes: { newest: 1, oldest: 2, "high-g": 3, "low-g": 4 }, tag: 1 },
  order: { kind: "text", example: DEFAULTS.order, tag: 3 },
  smoothing: { kind: "choice", codes: { safe: 1, bresenham: 2, none: 3 } },
} satisfies { [Name in OptionName]-?: OptionSpec<Options[Name]> };

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export const specOfOption = (name: OptionName): OptionSpec => OPTIONS[name] as OptionSpec;

const UNSET: PaneOptions = Object.fromEntries(OPTION_NAMES.map((name) => [name, undefined]));

export const PRESETS = {
  standard: UNSET,
  classic: {
    ...UNSET,
    heuristic: "manhattan",
    diagonal: "always",
    smoothing: "bresenham",
    costs: [10, 14],
    tieBreak: "oldest",
  },
} satisfies Record<string, PaneOptions>;

/** A pane holds its multipliers as text. */
const USUAL: PaneOptions = { ...DEFAULTS, tieBreak: USUAL_TRAITS.astar.tieBreak, terrainMultipliers: "" };

/** The value in use. An unset heuristic stays unset, since each algorithm picks its own. */
export function optionOf<Name extends OptionName>(options: PaneOptions, name: Name): PaneOptions[Name] {
  return options[name] ?? USUAL[name];
}

/** How many times as much as the straight or diagonal cost a cell with this terrain digit costs. */
export function multiplierOf({ terrainMultipliers = "" }: PaneOptions, digit: number): number {
  const numbers = `${terrainMultipliers}`.match(/[^\s,;:=]+/g)?.map(Number) ?? [];
  return numbers.findLast((_, at) => at % 2 === 1 && numbers[at - 1] === digit) ?? digit;
}

/** Only someone's own program has its own heuristic, so a list of choices leaves that out for any other search. */
export const suitsEverySearch = (name: OptionName, value: unknown): boolean => name !== "heuristic" || value !== "own";

/** The options for our own search beside someone's program. */
export function withoutOwnHeuristic<Type extends PaneOptions>(options: Type): Type {
  return options.heuristic === "own" ? withoutUnset({ ...options, heuristic: undefined }) : options;
}

export function agreeOn(name: OptionName, all: readonly PaneOptions[]): boolean {
  return new Set(all.map((options) => `${optionOf(options, name)}`)).size <= 1;
}

/** The preset that all of the panes have, if there is one. */
export function presetOf(all: readonly PaneOptions[]): keyof typeof PRESETS | undefined {
  const names = ["standard", "classic"] as const;
  return names.find((preset) => OPTION_NAMES.every((name) => agreeOn(name, [PRESETS[preset], ...all])));
}

/** Leaves out the fields that are unset, so that two panes with the same options are equal. */
export function withoutUnset<Type extends object>(object: Type): Type {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as Type;
}
