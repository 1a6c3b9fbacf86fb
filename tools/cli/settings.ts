// The options that `check` and `test` share: what the program claims to do.

import { type Brief, briefOf, CHECKED_ALGORITHMS } from "../../www/code/brief.ts";
import { AXIS_NAMES } from "../../www/engine/checker.ts";
import { type Attributes, attributeOf } from "../../www/scene/attributes.ts";
import { OPTION_NAMES, type OptionName, specOfOption } from "../../www/scene/options.ts";
import { en } from "../../www/text/en.ts";

export type Values = Record<string, string | string[] | boolean | undefined>;

const SETTINGS = OPTION_NAMES.filter((name) => name !== "smoothing" && name !== "unitSize");

export const SETTING_FLAGS = {
  ...Object.fromEntries(
    ["algorithm", "kind", ...SETTINGS].map((name) => [attributeOf(name), { type: "string" } as const]),
  ),
  ...Object.fromEntries(AXIS_NAMES.map((name) => [attributeOf(name), { type: "boolean" } as const])),
  help: { type: "boolean", short: "h" },
} as const;

/** Says more than the option's label, where the command needs that. */
const REMARKS: Partial<Record<OptionName, string>> = {
  heuristic: "octile, manhattan, euclidean, chebyshev, zero, or own to judge it by the h that it prints",
  costs: "a straight and a diagonal step, such as 10,14",
  terrainMultipliers: 'other multipliers for terrain digits, such as "2:0.5 3:2.5"',
  tieBreak: "newest, oldest, high-g or low-g; with it, the order of ties is checked too",
  order: 'the order of neighbours for --tie-break, such as "N S E W"',
};
const PLACEHOLDERS = { choice: "NAME", number: "N", pair: "N,N", text: "TEXT" };

function helpOf(name: OptionName): string {
  const option = specOfOption(name);
  const usual = option.kind === "choice" ? Object.keys(option.codes).join(", ") : en.options[name].label;
  return `  ${`--${attributeOf(name)} ${PLACEHOLDERS[option.kind]}`.padEnd(20)} ${REMARKS[name] ?? usual}`;
}

export const SETTINGS_HELP = `What the program does:
  --algorithm NAME     ${CHECKED_ALGORITHMS.join(", ")}
  --kind KIND          auto, path or log
${SETTINGS.map(helpOf).join("\n")}
  --swap-axes          it prints the row first, unlabelled; row= and col= need no flag
  --from-one           it counts from 1
  --y-up               it counts rows from the bottom

Exits with 0 if all pass, 1 on a fault, and 2 if it could not check.`;

export const flagsOf =
  (values: Values): Attributes =>
  (name) =>
    values[name]?.toString();

/** Checking this finds out whether the options are valid. It has an h, which the heuristic `own` needs. */
export const ANY_OUTPUT = "x=0 y=0 h=0";

export function briefOfFlags(values: Values): Brief {
  if (values.heuristic === "landmarks")
    throw new Error("each program picks its own landmarks, so only its path can be checked: leave --heuristic out");
  return briefOf("program", flagsOf(values));
}
