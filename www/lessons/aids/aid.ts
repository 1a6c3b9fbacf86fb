// An aid is something more to see or to try on a figure.

import type { Cell } from "../../engine/types.ts";
import type { Session } from "../../player/session.ts";
import type { Mark } from "../marks.ts";
import type { Words } from "../words/en.ts";

export interface Aid {
  marks?(): Mark[];
  /** Its words and its controls. */
  view?(words: Words): unknown;
  /** Takes the clicks on the map. */
  pick?(cell: Cell): void;
  /** A clicker's press. Returns whether it had anywhere to go. */
  advance?(direction: 1 | -1): boolean;
}

/** `session.point({})` shows a change of its state. */
export type MakeAid = (session: Session) => Aid;

/** Works a value out again only when the map has changed. */
export function perMap<Value>(session: Session, make: () => Value): () => Value {
  let known: { pane: unknown; value: Value } | undefined;
  return () => {
    if (known?.pane !== session.activePane) known = { pane: session.activePane, value: make() };
    return known.value;
  };
}
