// An aid is something more to see or to try on a figure.

import type { Cell } from "../../engine/types.ts";
import type { Figure } from "../../player/figure.ts";
import type { Mark } from "../../store/state.ts";
import type { Words } from "../words/en.ts";

/** What the reader has chosen for every lesson and every visit. */
export interface Settings {
  read<Value>(name: string): Value | undefined;
  write(name: string, value: unknown): void;
}

export interface Aid {
  marks?(): Mark[];
  /** Its words and its controls. */
  view?(words: Words, settings: Settings): unknown;
  /** Takes the clicks on the map. */
  pick?(cell: Cell): void;
  /** A clicker's press. Returns whether it had anywhere to go. */
  advance?(direction: 1 | -1): boolean;
}

export type MakeAid = (figure: Figure) => Aid;

/** An aid keeps its state in the figure's store, so a change is shown like any other. */
export function aidState<State extends object>(
  figure: Figure,
  first: State,
): [get: () => State, set: (changes: Partial<State>) => void] {
  const get = (): State => (figure.ui.aidState as State | undefined) ?? first;
  return [get, (changes) => figure.dispatch({ type: "ui", changes: { aidState: { ...get(), ...changes } } })];
}

/** Works a value out again only when the map has changed. */
export function perMap<Value>(figure: Figure, make: () => Value): () => Value {
  let known: { pane: unknown; value: Value } | undefined;
  return () => {
    if (known?.pane !== figure.player.activePane) known = { pane: figure.player.activePane, value: make() };
    return known.value;
  };
}
