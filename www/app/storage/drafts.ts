// Keeps drawings: writes them one at a time, and sees that neither closing the page nor a second tab loses one.

import type { Scene } from "../../scene/scene.ts";
import { listParked, park, unpark } from "./parking.ts";
import {
  deleteRecord,
  kindOf,
  listRecords,
  newId,
  pruneLooks,
  type Revision,
  randomId,
  readRecord,
  restoreRecord,
  type Stored,
  sceneOfRecord,
  writeRecord,
} from "./records.ts";

export type StorageFailure = "full" | "blocked";

/** A row of the list. */
export interface Draft extends Partial<Omit<Stored, "bytes">> {
  id: string;
  isDeleted?: boolean;
  scene(): Promise<Scene>;
}

export class Drafts {
  /** The draft or the look that is on show. */
  shown: string | undefined;
  /** Called when another tab has changed a draft, so that this tab's version has become a draft of its own. */
  onFork: (from: string, to: string) => void = () => {};
  readonly #writer = randomId();
  /** An entry stays until the database has it. */
  readonly #unsaved = new Map<string, Revision>();
  /** What this tab knows of each record that it has read or written. */
  readonly #known = new Map<string, { name: string; base?: number }>();
  readonly #deleted = new Map<string, Partial<Stored>>();
  readonly #report: (failure: StorageFailure | undefined) => void;
  #writing: Promise<void> = Promise.resolve();
  #failure: StorageFailure | undefined;
  #persisting: Promise<boolean> | undefined;

  constructor(report: (failure: StorageFailure | undefined) => void) {
    this.#report = report;
    for (const [id, revision] of listParked()) this.#queue(id, revision);
  }

  /** Whether the browser has promised not to delete drafts to make room. */
  async isPersistent(): Promise<boolean> {
    return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** `name` is what a new draft is called while it has no title. */
  save(id: string, scene: Scene, name: string): void {
    const known = this.#known.get(id) ?? { name };
    this.#deleted.delete(id);
    this.#queue(id, { scene, saved: Date.now(), writer: this.#writer, ...known });
    if (kindOf(id) === "drafts") this.#persisting ??= navigator.storage?.persist?.().catch(() => false);
  }

  /** It keeps the time of the last edit, so another tab can still go on from that. */
  saveLook(id: string, scene: Scene): void {
    const unsaved = this.#unsaved.get(id);
    const known = this.#known.get(id);
    if (unsaved) this.#queue(id, { ...unsaved, scene });
    else if (known?.base && !this.#deleted.has(id))
      this.#queue(id, { scene, saved: known.base, writer: this.#writer, isMinor: true, ...known });
  }

  async load(id: string): Promise<{ scene: Scene; name: string } | undefined> {
    await this.#writing;
    const unsaved = this.#unsaved.get(id);
    const record = unsaved ? undefined : await readRecord(id);
    if (!unsaved && record === undefined) return undefined;
    const scene = unsaved?.scene ?? (await sceneOfRecord(record ?? null));
    const name = String((unsaved ?? record)?.name ?? "");
    this.#known.set(id, { name, base: unsaved ? unsaved.base : record?.saved });
    return { scene, name };
  }

  /** The draft or the look that was saved last. */
  async latest(): Promise<string | undefined> {
    await this.#writing;
    const stored = await Promise.all([listRecords("drafts"), listRecords("looks")]).catch(() => []);
    const all = [...this.#unsaved, ...stored.flat()];
    return all.sort(([, a], [, b]) => (b.saved ?? 0) - (a.saved ?? 0))[0]?.[0];
  }

  /** Newest first, with those deleted in this visit, which can still be brought back. */
  async list(): Promise<Draft[]> {
    await this.#writing;
    const rows = new Map<string, Draft>();
    for (const [id, record] of [...this.#deleted, ...(await listRecords("drafts"))])
      rows.set(id, { ...record, id, isDeleted: this.#deleted.get(id) === record, scene: () => sceneOfRecord(record) });
    for (const [id, { scene, name, saved }] of this.#unsaved) {
      const { width, height } = scene.board;
      if (kindOf(id) === "drafts")
        rows.set(id, { id, title: scene.title, name, width, height, saved, scene: async () => scene });
    }
    return [...rows.values()].sort((a, b) => (b.saved ?? 0) - (a.saved ?? 0));
  }

  /** It makes room, so what could not be saved is tried again. */
  async delete(id: string): Promise<void> {
    await this.#writing;
    const record = await readRecord(id);
    if (record !== undefined) this.#deleted.set(id, { ...record });
    await deleteRecord(id);
    for (const [other, revision] of this.#unsaved) this.#queue(other, revision);
  }

  async undelete(id: string): Promise<void> {
    const record = this.#deleted.get(id);
    if (record) await restoreRecord(id, record);
    this.#deleted.delete(id);
  }

  /** A look that has become a draft is of no more use. */
  forget(id: string): void {
    this.#unsaved.delete(id);
    this.#writing = this.#writing.then(() => deleteRecord(id)).catch(() => {});
  }

  /** For a page that may be about to close. Returns whether every drawing is safe. */
  parkAll(): boolean {
    const parked = [...this.#unsaved].map(([id, revision]) => park(id, revision) || kindOf(id) === "looks");
    return parked.every(Boolean) && !this.#failure;
  }

  #queue(id: string, revision: Revision): void {
    this.#unsaved.set(id, revision);
    this.#writing = this.#writing.then(() => this.#write(id, revision));
  }

  async #write(id: string, revision: Revision): Promise<void> {
    if (this.#unsaved.get(id) !== revision) return;
    const isDraft = kindOf(id) === "drafts";
    try {
      const name = isDraft ? await this.#freeName(id, revision) : revision.name;
      if (!(await writeRecord(id, { ...revision, name }))) return this.#fork(id);
      if (revision.writer === this.#writer) this.#known.set(id, { name, base: revision.saved });
      if (this.#unsaved.get(id) === revision) {
        this.#unsaved.delete(id);
        unpark(id);
      }
      if (!isDraft) await pruneLooks();
      if (![...this.#unsaved.keys()].some((other) => kindOf(other) === "drafts")) this.#setFailure(undefined);
    } catch (error) {
      if (isDraft) this.#setFailure((error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  #setFailure(failure: StorageFailure | undefined): void {
    if (failure !== this.#failure) this.#report(failure);
    this.#failure = failure;
  }

  /** A new draft whose name is taken gets a number. */
  async #freeName(id: string, { name, base }: Revision): Promise<string> {
    if (base !== undefined) return name;
    const taken = (await listRecords("drafts")).flatMap(([other, record]) => (other === id ? [] : record.name));
    let free = name;
    for (let number = 2; taken.includes(free); number++) free = `${name.replace(/ \d+$/, "")} ${number}`;
    return free;
  }

  #fork(id: string): void {
    const revision = this.#unsaved.get(id);
    if (!revision) return;
    const copy = newId(kindOf(id));
    this.#unsaved.delete(id);
    if (!revision.isMinor) this.#queue(copy, { ...revision, base: undefined });
    unpark(id);
    if (!revision.isMinor) this.onFork(id, copy);
  }
}
