// How far each entry of the browser's history was scrolled in its lesson, for Back and for a reload.

import { randomId } from "../storage/items.ts";
import { keptInTab } from "../storage/tab.ts";

const tops = keptInTab<Record<string, number | undefined>>("places", {});

/** A link makes a new entry, which has no id yet. So a link always leads to the top, or to the slide that it names. */
export function placeId(): string {
  if (!history.state?.reading) history.replaceState({ ...history.state, reading: randomId() }, "");
  return history.state.reading;
}

export const topAt = (id: string): number => tops[id] ?? 0;

export function keepTop(id: string, top: number): void {
  tops[id] = top;
}
