// Reads a map file in any format, with all that a preview needs. Await `loadTools` first.

import { CoreReading } from "#tools";
import type { MapNote, Overrides, ReadingSummary } from "#types";
import { requireTools } from "./start.ts";

export type { MapNote, MapSymbol, Meaning, Overrides, Thresholds } from "#types";

/** It has a `start` or `goals` only if the file itself gives them. */
export interface Reading extends ReadingSummary {
  notes: (MapNote & { message: string })[];
}

/** A symbol with no known meaning is an error. Where `allowsDoubt` is set, it is floor, and `doubt` names it. */
export function readMap(
  file: Uint8Array,
  overrides: Overrides,
  allowsDoubt = false,
): { values: Uint8Array; reading: Reading } {
  requireTools();
  const core = new CoreReading(file, overrides);
  try {
    if (!allowsDoubt) core.requireNoDoubt();
    return { values: core.values(), reading: { ...core.summary(), notes: core.notes() } };
  } finally {
    core.free();
  }
}
