// What the browser keeps for the user. docs/storage.md describes these records.

/**
 * A `viewed` map was opened but not drawn on. A few are kept, unlisted, for Back and for a reload.
 * A `slide` is kept only after it was deleted from its lesson.
 */
export type Kind = "draft" | "viewed" | "lesson" | "slide" | "code" | "progress" | "setting";

export interface Item {
  id: string;
  kind: Kind;
  title: string;
  /** A scene file, the Markdown of a lesson or a slide, or JSON. */
  content: string;
  /** What a map is called while its scene has no title. */
  name?: string;
  size?: readonly [width: number, height: number];
  /** Where a deleted slide stood. */
  place?: { lessonId: string; index: number };
  /** The program or the exercise in which other code took the place of this code. */
  replacedIn?: string;
  /** These three are times in milliseconds. */
  created: number;
  saved: number;
  deleted?: number;
  /** Each edit gives a new one, so a tab can tell that another tab has changed the item. */
  revision: string;
}

/** A change that the database does not have yet. */
export interface Write {
  id: string;
  /** Without an item, the change erases the record. */
  item?: Item;
  /** The revisions that the change was made from. It may replace only those. */
  bases: string[];
}

export const randomId = (): string => `${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** Items of one title are numbered in the order that they were made, as in "Maze" and "Maze 2". */
export function namesOf(items: readonly Item[], untitled: string): Map<string, string> {
  const titleOf = ({ title }: Item): string => title || untitled;
  const titles = new Set(items.map(titleOf));
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const item of items.toSorted((a, b) => a.created - b.created)) {
    let name = titleOf(item);
    for (let number = 2; taken.has(name) || (number > 2 && titles.has(name)); number++)
      name = `${titleOf(item)} ${number}`;
    taken.add(name);
    names.set(item.id, name);
  }
  return names;
}
