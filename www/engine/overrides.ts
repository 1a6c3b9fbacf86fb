// Checks the options of `Grid.parse`, and puts them as the engine takes them.

import type { Overrides } from "#types";
import { refuseValue } from "./problem.js";
import type { ParseOptions } from "./types.js";

const MEANINGS = ["wall", "floor", "start", "goal"] as const;
const NAMES: readonly string[] = [...MEANINGS, "layer", "level", "tilesets"];

function nameOf(option: string, value: unknown): string {
  return typeof value === "string" || Number.isFinite(value)
    ? String(value)
    : refuseValue(option, "a string or a number");
}

function tilesetsOf(tilesets: Record<string, string>): [string, string][] {
  const entries = Object.entries(tilesets);
  const isValid = typeof tilesets === "object" && entries.every(([, text]) => typeof text === "string");
  return isValid ? entries : refuseValue("tilesets", "an object with the text of each file under its name");
}

export function overridesOf(options: ParseOptions): Overrides {
  if (typeof options !== "object" || options === null) refuseValue("options", "an object");
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknown) refuseValue("an option", `one of ${NAMES.join(", ")}, not "${unknown}"`);
  const choice = (name: "layer" | "level"): string | undefined =>
    options[name] === undefined ? undefined : nameOf(name, options[name]);
  return {
    meanings: MEANINGS.flatMap((meaning) =>
      [options[meaning] ?? []].flat().map((symbol): [string, typeof meaning] => [nameOf(meaning, symbol), meaning]),
    ),
    layer: choice("layer"),
    level: choice("level"),
    tilesets: tilesetsOf(options.tilesets ?? {}),
  };
}
