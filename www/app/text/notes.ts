// Puts a reader's guesses into words.

import type { MapNote } from "../../engine/reading.ts";
import type { AppText } from "./en.ts";

/** More would cover the map. The preview lists all. */
const MAX_SHOWN = 2;

export function sayNote(text: AppText, note: MapNote): string {
  return (text.notes[note.code] as (facts: MapNote) => string)(note);
}

export function sayNotes(text: AppText, notes: MapNote[]): string {
  // A missing file is the cause of the other guesses, so it comes first.
  const isMissing = ({ code }: MapNote): number => Number(code === "missing-tileset" || code === "unread-templates");
  const shown = notes
    .toSorted((a, b) => isMissing(b) - isMissing(a))
    .slice(0, MAX_SHOWN)
    .map((note) => sayNote(text, note));
  return [...shown, ...(notes.length > MAX_SHOWN ? [text.symbols.moreGuesses(notes.length - MAX_SHOWN)] : [])].join(
    " ",
  );
}
