// Drawings kept in the browser. docs/formats.md describes the records.

import { createStore, del, entries, get, set, type UseStore } from "idb-keyval";
import { runJob } from "../jobs/client.ts";
import { damaged } from "../scene/bytes.ts";
import { requireVersion, VERSION } from "../scene/codec.ts";
import { readSceneFile, writeSceneFile } from "../scene/file.ts";
import type { Scene } from "../scene/scene.ts";

export interface Draft {
  version: number;
  title: string;
  width: number;
  height: number;
  saved: number;
  bytes: Uint8Array;
}

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore("pathscope", "drafts");
  return opened;
}

const parkingOf = (id: string): string => `pathscope-unsaved-${id}`;

/** Newest first. */
export async function listDrafts(): Promise<[id: string, draft: Partial<Draft>][]> {
  const all = await entries<string, Partial<Draft> | null>(store());
  return all
    .map(([id, draft]): [string, Partial<Draft>] => [id, { ...draft }])
    .sort(([, a], [, b]) => (b.saved ?? 0) - (a.saved ?? 0));
}

export async function saveDraft(id: string, scene: Scene): Promise<void> {
  const { width, height, values } = scene.board;
  const bytes = await runJob("encodeScene", [scene], values.length);
  await set(
    id,
    { version: VERSION, title: scene.title, width, height, saved: Date.now(), bytes } satisfies Draft,
    store(),
  );
}

export async function loadDraft(id: string): Promise<Scene | undefined> {
  const draft = await get<Draft | null>(id, store());
  if (draft === undefined) return undefined;
  requireVersion(draft?.version);
  return draft?.bytes instanceof Uint8Array ? runJob("decodeScene", [draft.bytes], draft.bytes.length * 8) : damaged();
}

export async function deleteDraft(id: string): Promise<void> {
  await del(id, store());
}

/** A page that is being left cannot wait for the database, so it writes here. Returns whether that worked. */
export function park(id: string, scene: Scene): boolean {
  try {
    sessionStorage.setItem(parkingOf(id), writeSceneFile(scene));
    return true;
  } catch {
    return false;
  }
}

/** Takes what `park` left, if anything. */
export function unpark(id: string): Scene | undefined {
  let parked: string | null = null;
  try {
    parked = sessionStorage.getItem(parkingOf(id));
    sessionStorage.removeItem(parkingOf(id));
  } catch {
    // Where storage is blocked, nothing was parked.
  }
  return parked ? readSceneFile(parked) : undefined;
}
