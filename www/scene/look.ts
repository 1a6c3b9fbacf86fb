// What a picture of a scene shows. None of it changes the search.

import type { Cell } from "../engine/types.ts";

/** A stored scene goes by each one's place here, so new ones go at the end. */
export const LAYERS = [
  "open",
  "closed",
  "next",
  "parents",
  "scans",
  "forced",
  "path",
  "smoothed",
  "field",
  "axes",
  "counts",
  "status",
  "legend",
  "frame",
] as const;
/** Likewise. */
export const LABELS = ["auto", "none", "g", "h", "f", "order", "all"] as const;

export type Layer = (typeof LAYERS)[number];
export type Labels = (typeof LABELS)[number];
export type View = readonly [x: number, y: number, width: number, height: number];

export const USUAL_LAYERS: readonly Layer[] = LAYERS.filter((layer) => layer !== "field" && layer !== "forced");

export interface Look {
  show?: readonly Layer[];
  labels?: Labels;
  /** The cells in sight. */
  view?: View;
  /** The ends of a Bresenham line. */
  line?: readonly [Cell, Cell];
  /** The cell whose reason is given. */
  select?: Cell;
}

/** An author who lists the layers gets no numbers without asking for them. */
export function labelsOf({ show, labels }: Look): Labels {
  return labels ?? (show ? "none" : "auto");
}

export function shows({ show = USUAL_LAYERS }: Pick<Look, "show">, layer: Layer): boolean {
  return show.includes(layer);
}
