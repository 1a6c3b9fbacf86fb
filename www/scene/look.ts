// What a picture of a scene shows. None of it changes the search.

import type { Cell } from "../engine/types.ts";

/**
 * The layers that a user can hide, each with whether it shows at first. `view/layers.ts` draws them.
 * A stored scene goes by each one's place here, so new ones go at the end.
 */
const SHOWN_AT_FIRST = {
  open: true,
  closed: true,
  next: true,
  parents: true,
  scans: true,
  forced: false,
  path: true,
  smoothed: true,
  field: false,
  axes: true,
  counts: true,
  status: true,
  legend: true,
  frame: true,
};
export const LAYERS = Object.keys(SHOWN_AT_FIRST) as Layer[];
/** A stored scene goes by each one's place here too. */
export const LABELS = ["auto", "none", "g", "h", "f", "order", "all"] as const;

export type Layer = keyof typeof SHOWN_AT_FIRST;
export type Labels = (typeof LABELS)[number];
export type View = readonly [x: number, y: number, width: number, height: number];

export const USUAL_LAYERS: readonly Layer[] = LAYERS.filter((layer) => SHOWN_AT_FIRST[layer]);

export interface Look {
  show?: readonly Layer[];
  labels?: Labels;
  /** The cells in sight. */
  view?: View;
  /** The ends of a Bresenham line. */
  line?: readonly [Cell, Cell];
  /** The cell whose reason is given. */
  select?: Cell;
  /** The place of the pane that gives that reason. It is unset for the first pane. */
  selectedPane?: number;
  /** Whether two panes are drawn on one map. */
  overlay?: boolean;
}

/** An author who lists the layers gets no numbers without asking for them. */
export function labelsOf({ show, labels }: Look = {}): Labels {
  return labels ?? (show ? "none" : "auto");
}

export function shows({ show = USUAL_LAYERS }: Look = {}, layer: Layer): boolean {
  return show.includes(layer);
}
