// The options that `check` and `test` share: what the program claims to do.

import { ALGORITHMS, DEFAULTS, DIAGONALS, SETTING_NAMES, USUAL_TRAITS } from "../../www/engine/schema.ts";
import { AXIS_NAMES, axesOf } from "../../www/engine/verdict.ts";
import type { Checked } from "../../www/scene/checking.ts";

export type Values = Record<string, string | boolean | undefined>;

const flagOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const SETTINGS = SETTING_NAMES.filter((name) => name !== "smoothing");

export const SETTING_FLAGS = {
  ...Object.fromEntries(["algorithm", "kind", ...SETTINGS].map((name) => [flagOf(name), { type: "string" } as const])),
  ...Object.fromEntries(AXIS_NAMES.map((name) => [flagOf(name), { type: "boolean" } as const])),
  help: { type: "boolean", short: "h" },
} as const;

export const SETTINGS_HELP = `What the program does:
  --algorithm NAME     ${ALGORITHMS.filter((name) => USUAL_TRAITS[name].isCheckable).join(", ")}
  --kind KIND          auto, path or log
  --diagonal RULE      ${DIAGONALS.join(", ")}
  --heuristic NAME     octile, manhattan, euclidean, chebyshev, zero
  --costs S,D          a straight and a diagonal step, such as 10,14
  --weight-g N, --weight-h N
  --terrain-cost NAME  mean or entered
  --tie-break RULE     newest, oldest, high-g or low-g; with it, the order of ties is checked too
  --order POINTS       the order of neighbours for --tie-break, such as "N S E W"
  --swap-axes          it prints the row first
  --from-one           it counts from 1
  --y-up               it counts rows from the bottom

Exits with 0 if all pass, 1 on a fault, and 2 if it could not check.`;

export const numbersIn = (text: string): number[] =>
  text.split(/[\s,/]+/).map((part) => (part ? Number(part) : Number.NaN));

/** A setting has the type of its default. The engine checks the values, and names any that is wrong. */
export function specOf(values: Values): Checked {
  const setting = (name: (typeof SETTINGS)[number]): [string, unknown][] => {
    const value = values[flagOf(name)];
    if (typeof value !== "string") return [];
    return [[name, name === "costs" ? numbersIn(value) : typeof DEFAULTS[name] === "number" ? Number(value) : value]];
  };
  const axes = axesOf(Object.fromEntries(AXIS_NAMES.map((name) => [name, values[flagOf(name)]])));
  const check = { text: "", kind: values.kind ?? "auto", ...(axes ? { axes } : {}) };
  return { algorithm: values.algorithm ?? "astar", ...Object.fromEntries(SETTINGS.flatMap(setting)), check } as Checked;
}
