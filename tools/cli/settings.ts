// The options that `check` and `test` share: what the program claims to do.

import { ALGORITHMS, DIAGONALS, SETTING_NAMES, USUAL_TRAITS } from "../../www/engine/schema.ts";
import { AXIS_NAMES, axesOf } from "../../www/engine/verdict.ts";
import { type Attributes, attributeOf, settingsOf } from "../../www/scene/attributes.ts";
import type { Checked } from "../../www/scene/checking.ts";

export type Values = Record<string, string | string[] | boolean | undefined>;

const SETTINGS = SETTING_NAMES.filter((name) => name !== "smoothing");

export const SETTING_FLAGS = {
  ...Object.fromEntries(
    ["algorithm", "kind", ...SETTINGS].map((name) => [attributeOf(name), { type: "string" } as const]),
  ),
  ...Object.fromEntries(AXIS_NAMES.map((name) => [attributeOf(name), { type: "boolean" } as const])),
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
  --swap-axes          it prints the row first, unlabelled; row= and col= need no flag
  --from-one           it counts from 1
  --y-up               it counts rows from the bottom

Exits with 0 if all pass, 1 on a fault, and 2 if it could not check.`;

export const flagsOf =
  (values: Values): Attributes =>
  (name) =>
    values[name]?.toString();

export function specOf(values: Values): Checked {
  if (values.heuristic === "landmarks")
    throw new Error("each program picks its own landmarks, so only its path can be checked: leave --heuristic out");
  const axes = axesOf(Object.fromEntries(AXIS_NAMES.map((name) => [name, values[attributeOf(name)]])));
  const check = { text: "", kind: values.kind ?? "auto", ...(axes ? { axes } : {}) };
  return { algorithm: values.algorithm ?? "astar", ...settingsOf(flagsOf(values)), check } as Checked;
}
