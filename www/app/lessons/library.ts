// The user's own lessons and their progress in any lesson, in the browser's storage. docs/lessons.md describes both.

import { requireLength, VERSION } from "../../lessons/format/link.ts";
import type { Notebook } from "../../lessons/live/attempt.ts";
import type { Context } from "../../lessons/views/view.ts";
import { randomId } from "../storage/records.ts";

const LESSON = "pathscope-lesson-";
const PROGRESS = "pathscope-progress-";
const MEMO = "pathscope-memo-";
const MAX_UNDOS = 200;

export interface Kept {
  version: number;
  text: string;
  title: string;
  saved: number;
}

/** What the browser refused to keep still holds for this visit. */
const unsaved = new Map<string, unknown>();

function read<Value>(key: string): Value | undefined {
  try {
    return (unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(key) ?? "null")) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast the page. */
function write(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const notebook: Notebook = {
  read: (key) => read(PROGRESS + key),
  write: (key, progress) => write(PROGRESS + key, progress),
};

export const memos: Context["memos"] = {
  read: (name) => read(MEMO + name),
  write: (name, value) => write(MEMO + name, value),
};

class Library {
  readonly #histories = new Map<string, { undo: string[]; redo: string[] }>();
  readonly #deleted = new Map<string, Kept>();

  /** Newest first, with those deleted in this visit, which can still be brought back. */
  list(): (Kept & { id: string; isDeleted: boolean })[] {
    const keys = [...storedKeys(), ...unsaved.keys()].filter((key) => key.startsWith(LESSON));
    const ids = new Set([...keys.map((key) => key.slice(LESSON.length)), ...this.#deleted.keys()]);
    const rows = [...ids].flatMap((id) => {
      const kept = this.get(id) ?? this.#deleted.get(id);
      return kept ? { ...kept, id, isDeleted: !this.get(id) } : [];
    });
    return rows.sort((a, b) => b.saved - a.saved);
  }

  get(id: string): Kept | undefined {
    const kept = read<Kept>(LESSON + id);
    return typeof kept?.text === "string" ? kept : undefined;
  }

  isSafe(id: string): boolean {
    return !unsaved.has(LESSON + id);
  }

  /** The same text is not kept twice. */
  add(text: string, title: string): string {
    const id = this.list().find((kept) => kept.text === text && !kept.isDeleted)?.id ?? randomId();
    this.#keep(id, text, title);
    return id;
  }

  /** One undo step. */
  change(id: string, text: string, title: string): void {
    const before = this.get(id)?.text ?? "";
    if (text === before) return;
    this.#keep(id, text, title);
    this.#histories.set(id, { undo: [...(this.#histories.get(id)?.undo ?? []), before].slice(-MAX_UNDOS), redo: [] });
  }

  canTravel(id: string, direction: "undo" | "redo"): boolean {
    return Boolean(this.#histories.get(id)?.[direction].length);
  }

  travel(id: string, direction: "undo" | "redo", titleOf: (text: string) => string): void {
    const history = this.#histories.get(id);
    const text = history?.[direction].pop();
    if (text === undefined) return;
    history?.[direction === "undo" ? "redo" : "undo"].push(this.get(id)?.text ?? "");
    this.#keep(id, text, titleOf(text));
  }

  delete(id: string): void {
    const kept = this.get(id);
    if (kept) this.#deleted.set(id, kept);
    write(LESSON + id, undefined);
  }

  undelete(id: string): void {
    write(LESSON + id, this.get(id) ?? this.#deleted.get(id));
  }

  #keep(id: string, text: string, title: string): void {
    write(LESSON + id, { version: VERSION, text: requireLength(text), title, saved: Date.now() } satisfies Kept);
  }
}

export const library = new Library();
