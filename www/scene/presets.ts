// Settings that go together.

import type { PaneSpec } from "./scene.ts";

export type Settings = Omit<PaneSpec, "algorithm" | "check">;

/** What an option that is not set comes to. The heuristic is left to each algorithm. */
export const DEFAULTS = {
  diagonal: "no-corner-cutting",
  heuristic: undefined,
  costs: [1, Math.SQRT2],
  weightG: 1,
  weightH: 1,
  smoothing: "safe",
} as const satisfies Record<keyof Settings, unknown>;

export const SETTING_NAMES = Object.keys(DEFAULTS) as (keyof Settings)[];

const UNSET: Settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));

export const PRESETS = {
  standard: UNSET,
  classic: { ...UNSET, heuristic: "manhattan", diagonal: "always", smoothing: "bresenham", costs: [10, 14] },
} satisfies Record<string, Settings>;

export function agreeOn(name: keyof Settings, all: readonly Settings[]): boolean {
  return new Set(all.map((settings) => `${settings[name] ?? DEFAULTS[name]}`)).size <= 1;
}

/** The preset that all of them have. */
export function presetOf(all: readonly Settings[]): keyof typeof PRESETS | undefined {
  const names = ["standard", "classic"] as const;
  return names.find((preset) => SETTING_NAMES.every((name) => agreeOn(name, [PRESETS[preset], ...all])));
}
