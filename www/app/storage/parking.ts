// A page that is being closed cannot wait for the database, so it leaves its unsaved changes in Web Storage.

import type { Write } from "./items.ts";

const PREFIX = "pathscope-pending-";

/** `localStorage` outlives the tab. `sessionStorage` has room of its own, and lasts through a reload. */
export function webStorages(): Storage[] {
  try {
    return [localStorage, sessionStorage];
  } catch {
    // The browser blocks storage, so it holds nothing.
    return [];
  }
}

/** Every entry whose key begins with `prefix`, with the rest of that key. */
export function entriesUnder(prefix: string): { name: string; text: string; remove(): void }[] {
  return webStorages().flatMap((storage) =>
    Object.entries<string>({ ...storage })
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, text]) => ({ name: key.slice(prefix.length), text, remove: () => storage.removeItem(key) })),
  );
}

/** Gives nothing for a damaged entry. */
export function parsed<Value>(text: string | null | undefined): Value | undefined {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the change will outlive the tab. */
export function park(write: Write): boolean {
  const text = JSON.stringify(write);
  const fits = (storage: Storage): boolean => {
    try {
      storage.setItem(PREFIX + write.id, text);
      return true;
    } catch {
      return false;
    }
  };
  unpark(write.id);
  return webStorages().findIndex(fits) === 0;
}

export function unpark(id: string): void {
  for (const storage of webStorages()) storage.removeItem(PREFIX + id);
}

/** What any tab has left. It stays until `unpark`. */
export function listParked(): Write[] {
  return entriesUnder(PREFIX).flatMap(({ text }) => parsed<Write>(text) ?? []);
}
