// Reads a map file, with all that a preview needs. Not in the embed.

import { CoreReading } from "#core";
import type { MapNote, Overrides, ReadingSummary } from "#types";
import { EngineGrid } from "./grid.ts";

export type { MapNote, MapSymbol, Meaning, Overrides, Thresholds } from "#types";

export interface Reading extends ReadingSummary {
  notes: MapNote[];
  /** Whether the file itself gives each endpoint. */
  marks: { start: boolean; goal: boolean };
}

export function readMap(file: Uint8Array, overrides: Overrides): [EngineGrid, Reading] {
  const reading = new CoreReading(file, overrides);
  const summary = reading.summary();
  const core = reading.intoGrid();
  const { start, goal } = core.summary();
  return [
    new EngineGrid(core),
    { ...summary, notes: core.notes(), marks: { start: Boolean(start), goal: Boolean(goal) } },
  ];
}
