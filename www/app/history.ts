// The browser's history. An open dialog has an entry of its own, so that Back closes it first.
//
// Removing that entry would take an asynchronous step back, which the next link or edit could overtake.
// So a closed dialog's entry stays: the next new entry takes its place, and Back passes through it.

import { randomId } from "./storage/items.ts";
import { keptInTab } from "./storage/tab.ts";

interface Entry {
  /** The id of a saved map, or the fragment of a link. */
  draft?: string;
  /** A dialog's entry has the same as the one that it was opened from. */
  place?: string;
  isDialog?: boolean;
  /** How many drafts had moved when `draft` was written. Only the later moves apply to it. */
  moves?: number;
}

/** A page cannot change the entries behind it, so it keeps a list of the drafts that have moved. */
const kept = keptInTab("history", { moves: [] as [from: string, to: string][] });

const entry = (): Entry => history.state ?? {};

export const bareAddress = (): string => location.href.split("#")[0] as string;

export class History {
  #current = entry();
  #address = location.href;

  get draft(): string | undefined {
    const { draft, moves } = entry();
    return kept.moves.slice(moves).reduce((id, [from, to]) => (id === from ? to : id), draft);
  }

  /** This tab's work on a draft goes on in a copy. Each entry so far that stood for the draft now stands for the copy. */
  moveDraft(from: string, to: string): void {
    kept.moves.push([from, to]);
  }

  /** Makes the entry on show stand for a map. */
  amend(draft: string | undefined, address = location.href): void {
    this.#current = { ...entry(), draft, moves: kept.moves.length };
    history.replaceState(this.#current, "", address);
    this.#address = location.href;
  }

  push(draft: string, address: string): void {
    const method = entry().isDialog ? "replaceState" : "pushState";
    this.#current = { draft, moves: kept.moves.length };
    history[method](this.#current, "", address);
    this.#address = location.href;
  }

  noteDialog(): void {
    if (entry().isDialog) return;
    const under = { ...entry(), place: randomId() };
    history.replaceState(under, "");
    this.#current = { ...under, isDialog: true };
    this.#address = location.href;
    history.pushState(this.#current, "");
  }

  /** Call it after each move. Returns whether that only stepped back off a dialog's entry. */
  hasLeftDialog(): boolean {
    const left = this.#current;
    this.#current = entry();
    const isUnder = Boolean(left.isDialog) && !this.#current.isDialog && this.#current.place === left.place;
    if (isUnder) this.amend(left.draft, this.#address);
    return isUnder;
  }
}
