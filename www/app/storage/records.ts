// Scenes in the browser's database. docs/formats.md describes the records.

import { createStore, del, entries, get, set, type UseStore, update } from "idb-keyval";
import { runJob } from "../../jobs/client.ts";
import { damaged } from "../../scene/bytes.ts";
import { requireVersion, versionOf } from "../../scene/codec.ts";
import type { Scene } from "../../scene/scene.ts";

const MAX_LOOKS = 20;

export interface Stored {
  version: number;
  title: string;
  /** What it is called while it has no title. */
  name?: string;
  width: number;
  height: number;
  saved: number;
  /** The tab that saved it. */
  writer?: string;
  bytes: Uint8Array;
}

/** A scene on its way to the database. */
export interface Revision {
  scene: Scene;
  name: string;
  saved: number;
  writer: string;
  /** When the record that it was made from was saved. */
  base?: number;
  /** Only its look has changed. That is not worth a copy, if another tab has changed the record. */
  isMinor?: boolean;
}

/** A look is a map that was opened but not drawn on. A few are kept, unlisted, for Back and for a reload. */
type Kind = "drafts" | "looks";

const stores: Partial<Record<Kind, UseStore>> = {};

function storeOf(kind: Kind): UseStore {
  stores[kind] ??= createStore(kind === "drafts" ? "pathscope" : "pathscope-looks", kind);
  return stores[kind];
}

export const randomId = (): string => `${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
export const newId = (kind: Kind): string => `${kind === "drafts" ? "d" : "look-"}${randomId()}`;
export const kindOf = (id: string): Kind => (id.startsWith("look-") ? "looks" : "drafts");

/** Newest first. */
export async function listRecords(kind: Kind): Promise<[id: string, record: Partial<Stored>][]> {
  const all = await entries<string, Partial<Stored> | null>(storeOf(kind));
  return all
    .map(([id, record]): [string, Partial<Stored>] => [id, { ...record }])
    .sort(([, a], [, b]) => (b.saved ?? 0) - (a.saved ?? 0));
}

/** Returns false, and writes nothing, if another tab has changed the record since the revision's base. */
export async function writeRecord(id: string, { scene, name, saved, writer, base }: Revision): Promise<boolean> {
  const { width, height, values } = scene.board;
  const bytes = await runJob("encodeScene", [scene], values.length);
  const record: Stored = { version: versionOf(scene), title: scene.title, name, width, height, saved, writer, bytes };
  let isWritten = true;
  const choose = (old: Stored | undefined): Stored => {
    if (old?.writer === writer) return old.saved > saved ? old : record;
    isWritten = !old || old.saved === base;
    return isWritten ? record : (old as Stored);
  };
  await update(id, choose, storeOf(kindOf(id)));
  return isWritten;
}

export function readRecord(id: string): Promise<Stored | null | undefined> {
  return get(id, storeOf(kindOf(id)));
}

export async function sceneOfRecord(record: Partial<Stored> | null): Promise<Scene> {
  requireVersion(record?.version);
  return record?.bytes instanceof Uint8Array
    ? runJob("decodeScene", [record.bytes], record.bytes.length * 8)
    : damaged();
}

export function deleteRecord(id: string): Promise<void> {
  return del(id, storeOf(kindOf(id)));
}

export function restoreRecord(id: string, record: Partial<Stored>): Promise<void> {
  return set(id, record, storeOf(kindOf(id)));
}

export async function pruneLooks(): Promise<void> {
  for (const [id] of (await listRecords("looks")).slice(MAX_LOOKS)) await deleteRecord(id);
}
