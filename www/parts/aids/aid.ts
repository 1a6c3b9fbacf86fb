// An aid is something more to see or to try on a figure. A `<path-panel>` shows one.

import type { Cell } from "../../engine/types.ts";
import type { Figure } from "../../player/figure.ts";
import type { Pane } from "../../player/pane.ts";
import type { Mark } from "../../store/state.ts";
import type { PartWords } from "../words/en.ts";

/** What the reader has chosen for every panel, such as a programming language. */
export interface Settings {
  read<Value>(name: string): Value | undefined;
  write(name: string, value: unknown): void;
}

/** What one panel asks of an aid. */
export interface Request {
  pane: Pane;
  settings: Settings;
  /** The number of rows of a list. */
  rows: number;
  /** Whether the page explains the selected cell elsewhere. */
  ignoresSelection: boolean;
}

export interface Aid {
  marks?(): Mark[];
  /** Its words and its controls. */
  view(words: PartWords, request: Request): unknown;
  /** Takes the clicks on the map. */
  pick?(cell: Cell): void;
  /** Goes to the place from which a clicker's presses begin. */
  rewind?(): void;
  /** A clicker's press. Returns whether it had anywhere to go. */
  advance?(direction: 1 | -1): boolean;
  /** Takes back what it has changed in the figure, when its last panel goes. */
  leave?(): void;
}

export type MakeAid = (figure: Figure) => Aid;

/** An aid keeps its state in the figure's store, so a change is shown like any other. */
export function aidState<State extends object>(
  figure: Figure,
  name: string,
  first: State,
): [get: () => State, set: (changes: Partial<State>) => void] {
  const get = (): State => (figure.ui.aidStates?.[name] as State | undefined) ?? first;
  const set = (changes: Partial<State>): void =>
    figure.dispatch({
      type: "ui",
      changes: { aidStates: { ...figure.ui.aidStates, [name]: { ...get(), ...changes } } },
    });
  return [get, set];
}

/** Works a value out again only when the map has changed. */
export function perMap<Value>(figure: Figure, make: () => Value): () => Value {
  let known: { pane: unknown; value: Value } | undefined;
  return () => {
    if (known?.pane !== figure.player.activePane) known = { pane: figure.player.activePane, value: make() };
    return known.value;
  };
}
