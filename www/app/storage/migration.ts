// Moves what earlier releases stored into the saved work. An old entry is removed only once the new one is safe.

import { createStore, del, entries } from "idb-keyval";
import { panesWithCheck } from "../../scene/checking.ts";
import { readSceneFile, sceneFileOfBytes, writeSceneFile } from "../../scene/file.ts";
import { isChecked, type PaneSpec } from "../../scene/scene.ts";
import type { Item, Kind } from "./items.ts";
import { entriesUnder, parsed } from "./parking.ts";
import { savedWork } from "./saved-work.ts";

interface OldScene {
  version: number;
  title: string;
  name: string;
  width: number;
  height: number;
  saved: number;
  bytes: unknown;
}

interface Found {
  item: Omit<Item, "created" | "revision">;
  /** When the version that it was made from was saved. */
  base?: number;
  remove(): unknown;
}

const DATABASES = [
  ["pathscope", "drafts", "draft"],
  ["pathscope-looks", "looks", "viewed"],
] as const;

async function storedScenes(): Promise<Found[]> {
  const existing = (await indexedDB.databases()).map(({ name }) => name);
  const found: Found[] = [];
  for (const [database, table, kind] of DATABASES.filter(([name]) => existing.includes(name))) {
    const store = createStore(database, table);
    for (const [id, record] of await entries<string, Partial<OldScene> | null>(store)) {
      const { version = 0, title = "", name = "", width = 0, height = 0, saved = 0, bytes } = record ?? {};
      // A damaged record moves too, and says so when it is opened.
      const content = sceneFileOfBytes(version, bytes instanceof Uint8Array ? bytes : new Uint8Array());
      const item = { id, kind, title: String(title || name), name: String(name), size: [width, height] as const };
      found.push({ item: { ...item, content, saved }, remove: () => del(id, store) });
    }
  }
  return found;
}

/** A tab that closed left these. Each is a scene file, which may have more fields. */
function unsavedScenes(): Found[] {
  return entriesUnder("pathscope-unsaved-").flatMap(({ name: id, text, remove }): Found[] => {
    try {
      const { name = "", saved = Date.now(), base } = JSON.parse(text);
      const scene = readSceneFile(text);
      const kind = id.startsWith("look-") ? "viewed" : "draft";
      const size = [scene.board.width, scene.board.height] as const;
      return [
        {
          item: { id, kind, title: scene.title || name, name, size, content: writeSceneFile(scene), saved },
          base,
          remove,
        },
      ];
    } catch {
      // An entry that cannot be read stays where it is.
      return [];
    }
  });
}

function lessons(): Found[] {
  return entriesUnder("pathscope-lesson-").flatMap(({ name: id, text, remove }) => {
    const { text: content, title = "", saved = 0 } = parsed<{ text: string; title: string; saved: number }>(text) ?? {};
    return typeof content === "string" ? { item: { id, kind: "lesson", title, content, saved }, remove } : [];
  });
}

function values(prefix: string, kind: Kind): Found[] {
  return entriesUnder(prefix).map(({ name, text: content, remove }) => ({
    item: { id: `${kind}/${name}`, kind, title: "", content, saved: Date.now() },
    remove,
  }));
}

/** A check once took the place of the user's panes, and its tab kept those panes. They go back into the map on show. */
function restorePanesBehindCheck(): void {
  const { earlier, ...form } =
    parsed<{ earlier?: { panes: PaneSpec[] } }>(sessionStorage.getItem("pathscope-check")) ?? {};
  if (!earlier) return;
  sessionStorage.setItem("pathscope-check", JSON.stringify(form));
  const item = savedWork.get(history.state?.draft ?? "");
  const scene = item && readSceneFile(item.content);
  const checked = scene?.panes.find(isChecked);
  if (!item || !scene || !checked) return;
  const panes = panesWithCheck({ ...scene, panes: earlier.panes }, checked);
  savedWork.amend(item.id, { content: writeSceneFile({ ...scene, panes }) });
}

/** An older copy of the page may still be in use at the same address, so this runs at every start. */
export async function migrate(): Promise<void> {
  const found = [
    ...(await storedScenes().catch(() => [])),
    ...unsavedScenes(),
    ...lessons(),
    ...values("pathscope-progress-", "progress"),
    ...values("pathscope-memo-", "setting"),
  ];
  // Two tabs that move one entry at once give it the same revision, and so make no copy.
  const revisionAt = (time: number): string => `moved-${time}`;
  for (const { item, base } of found) {
    const known = savedWork.get(item.id);
    const isEditedSince = known !== undefined && !known.revision.startsWith("moved-");
    const from = base !== undefined || isEditedSince ? revisionAt(base ?? 0) : known?.revision;
    savedWork.save({ ...item, revision: revisionAt(item.saved) }, from);
  }
  if (found.length > 0 && (await savedWork.flush())) await Promise.allSettled(found.map(({ remove }) => remove()));
  try {
    restorePanesBehindCheck();
  } catch {
    // Storage is blocked, or the map is damaged and will say so when it is opened.
  }
}
