// The one place for saved work: drafts, lessons, code and progress, in IndexedDB.
//
// The rule for two tabs: a change replaces only the version that it was made from. If another tab has saved
// a newer version meanwhile, the change is kept as a copy. Tabs tell each other what they save, so that is rare.

import { createStore, del, get, update, values } from "idb-keyval";
import { type Item, type Kind, namesOf, randomId, type Write } from "./items.ts";
import { listParked, park, unpark } from "./parking.ts";

export const DAYS_DELETED_ARE_KEPT = 30;
const DAY_MS = 86_400_000;
const MAX_VIEWED = 50;
/** Losing one of the other kinds loses nothing that the user made. */
const WORK: Kind[] = ["draft", "lesson", "slide", "code", "progress"];
/** Nothing would ever read a copy of the other kinds, so there the version that was saved first stays. */
const COPIED: Kind[] = ["draft", "viewed", "lesson", "code"];

const database = createStore("pathscope-work", "items");

export type StorageFailure = "full" | "blocked";
export type NewItem = Omit<Item, "created" | "saved" | "revision">;
export type CopyEvent = CustomEvent<{ from: string; copy: Item }>;

/** Reads answer from memory, with the changes that are still unsaved. It fires `change`, and `copy` by the rule above. */
class SavedWork extends EventTarget {
  readonly #stored = new Map<string, Item>();
  readonly #unsaved = new Map<string, Write>();
  readonly #otherTabs = new BroadcastChannel("pathscope-work");
  #writing: Promise<void> = Promise.resolve();
  #error: StorageFailure | undefined;
  #hasAskedToPersist = false;

  /** Reads the database, and finishes what a closed tab could not. Where storage is blocked, it starts empty. */
  async open(): Promise<void> {
    this.#otherTabs.onmessage = ({ data: id }) => this.#reread(id);
    try {
      for (const item of await values<Item>(database)) this.#stored.set(item.id, item);
    } catch {
      this.#error = "blocked";
    }
    for (const write of listParked()) this.#queue(write);
    for (const { id, deleted = Infinity } of [...this.#stored.values()])
      if (Date.now() - deleted > DAYS_DELETED_ARE_KEPT * DAY_MS) this.erase(id);
  }

  /** Why some work is not being saved, if that is so. */
  get failure(): StorageFailure | undefined {
    return this.unsavedWork.length > 0 ? this.#error : undefined;
  }

  get unsavedWork(): Item[] {
    return [...this.#unsaved.values()].flatMap(({ item }) => (item && WORK.includes(item.kind) ? item : []));
  }

  get(id: string): Item | undefined {
    return this.#unsaved.has(id) ? this.#unsaved.get(id)?.item : this.#stored.get(id);
  }

  /** The newest comes first. Deleted items are left out. */
  list(...kinds: Kind[]): Item[] {
    return this.#all.filter(({ kind, deleted }) => kinds.includes(kind) && !deleted).sort((a, b) => b.saved - a.saved);
  }

  /** Deleted items keep their numbers, so no item takes the name of another when one is deleted. */
  names(kind: Kind, untitled: string): Map<string, string> {
    return namesOf(
      this.#all.filter((item) => item.kind === kind),
      untitled,
    );
  }

  listDeleted(): Item[] {
    return this.#all.filter(({ deleted }) => deleted).sort((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0));
  }

  /** `base` is the revision that the edit was made from, by default the newest. Returns the new revision. */
  save(fields: NewItem & Partial<Item>, base = this.get(fields.id)?.revision): string {
    const created = this.get(fields.id)?.created ?? fields.saved ?? Date.now();
    const item = { created, saved: Date.now(), revision: randomId(), ...fields };
    this.#queue({ id: item.id, item, bases: base ? [base] : [] });
    if (item.kind === "viewed") for (const { id } of this.list("viewed").slice(MAX_VIEWED)) this.erase(id);
    if (WORK.includes(item.kind) && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => false);
    }
    return item.revision;
  }

  /** A change that is no edit, such as the zoom. It keeps the revision, and is dropped if `base` is outdated. */
  amend(id: string, changes: Partial<NewItem>, base = this.get(id)?.revision): void {
    const item = this.get(id);
    if (item && item.revision === base) this.#queue({ id, item: { ...item, ...changes }, bases: [base] });
  }

  /** Moves an item to the list of recently deleted items. */
  delete(id: string): void {
    this.amend(id, { deleted: Date.now() });
  }

  restore(id: string): void {
    this.amend(id, { deleted: undefined });
  }

  /** Removes an item for good. */
  erase(id: string): void {
    if (this.get(id)) this.#queue({ id, bases: [] });
  }

  /** Resolves when the database has taken or refused every change so far. Returns whether it has them all. */
  async flush(): Promise<boolean> {
    for (let awaited: unknown; awaited !== this.#writing; await awaited) awaited = this.#writing;
    return this.#unsaved.size === 0;
  }

  /** For a page that may be about to close. Returns whether all work is safe. */
  parkAll(): boolean {
    const isSafe = (write: Write): boolean => park(write) || !write.item || !WORK.includes(write.item.kind);
    return [...this.#unsaved.values()].map(isSafe).every(Boolean) && !this.failure;
  }

  get #all(): Item[] {
    return [...new Set([...this.#stored.keys(), ...this.#unsaved.keys()])].flatMap((id) => this.get(id) ?? []);
  }

  #queue(write: Write): void {
    const earlier = this.#unsaved.get(write.id);
    if (isOutdated(write, earlier?.item)) {
      this.#keepAsCopy(write);
      return;
    }
    this.#unsaved.set(write.id, { ...write, bases: [...new Set([...(earlier?.bases ?? []), ...write.bases])] });
    // An erasure makes room, so whatever was refused before is tried again.
    this.#writing = this.#writing.then(async () => {
      for (const each of [...this.#unsaved.values()].sort((a, b) => Number(!!a.item) - Number(!!b.item)))
        if (this.#unsaved.get(each.id) === each) await this.#write(each);
    });
    this.dispatchEvent(new Event("change"));
  }

  async #write(write: Write): Promise<void> {
    const { id, item } = write;
    let kept = item;
    try {
      if (item) await update<Item>(id, (old) => (kept = old && isOutdated(write, old) ? old : item), database);
      else await del(id, database);
    } catch (error) {
      this.#error = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
      this.dispatchEvent(new Event("change"));
      return;
    }
    const newest = this.#unsaved.get(id) ?? write;
    if (newest === write || kept !== item) {
      this.#unsaved.delete(id);
      unpark(id);
    }
    if (this.#unsaved.size === 0) this.#error = undefined;
    if (kept === item) this.#otherTabs.postMessage(id);
    else this.#keepAsCopy(newest);
    this.#remember(id, kept);
  }

  #keepAsCopy({ id, item, bases }: Write): void {
    const isOnlyAmended = bases.length === 1 && bases[0] === item?.revision;
    if (!item || isOnlyAmended || !COPIED.includes(item.kind)) return;
    const copy = { ...item, id: randomId(), created: Date.now() };
    this.#queue({ id: copy.id, item: copy, bases: [] });
    this.dispatchEvent(new CustomEvent("copy", { detail: { from: id, copy } }));
  }

  #reread(id: string): void {
    this.#writing = this.#writing.then(async () => this.#remember(id, await get<Item>(id, database))).catch(() => {});
  }

  #remember(id: string, item: Item | undefined): void {
    if (item) this.#stored.set(id, item);
    else this.#stored.delete(id);
    this.dispatchEvent(new Event("change"));
  }
}

/** Whether a change would replace a version that its author has not seen. */
function isOutdated({ item, bases }: Write, current: Item | undefined): boolean {
  return item !== undefined && current !== undefined && ![item.revision, ...bases].includes(current.revision);
}

export const savedWork = new SavedWork();
