// Settings that go together.

import { DEFAULTS, SETTING_NAMES, USUAL_TRAITS } from "../engine/schema.ts";
import type { PaneSpec } from "./scene.ts";

export type Settings = Omit<PaneSpec, "algorithm" | "check" | "picks">;

const UNSET: Settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));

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
} satisfies Record<string, Settings>;

/** What a setting comes to. The heuristic is left to each algorithm. */
export function settingOf<Name extends keyof Settings>(settings: Settings, name: Name): Settings[Name] {
  return settings[name] ?? ((name === "tieBreak" ? USUAL_TRAITS.astar.tieBreak : DEFAULTS[name]) as Settings[Name]);
}

export function agreeOn(name: keyof Settings, all: readonly Settings[]): boolean {
  return new Set(all.map((settings) => `${settingOf(settings, name)}`)).size <= 1;
}

/** The preset that all of them have. */
export function presetOf(all: readonly Settings[]): keyof typeof PRESETS | undefined {
  const names = ["standard", "classic"] as const;
  return names.find((preset) => SETTING_NAMES.every((name) => agreeOn(name, [PRESETS[preset], ...all])));
}
