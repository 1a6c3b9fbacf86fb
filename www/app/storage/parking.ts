// A page that is being closed cannot wait for the database, so it leaves its unsaved scenes here.

import { readSceneFile, writeSceneFile } from "../../scene/file.ts";
import type { Revision } from "./records.ts";

const PREFIX = "pathscope-unsaved-";
/** The first outlives the tab. The second has room of its own, and lasts through a reload. */
const LOTS = ["localStorage", "sessionStorage"] as const;

/** Returns whether the scene will outlive the tab. */
export function park(id: string, { scene, ...rest }: Revision): boolean {
  const text = JSON.stringify({ ...JSON.parse(writeSceneFile(scene)), ...rest });
  const fits = (lot: (typeof LOTS)[number]): boolean => {
    try {
      window[lot].setItem(PREFIX + id, text);
      return true;
    } catch {
      return false;
    }
  };
  return LOTS.find(fits) === "localStorage";
}

function lots(): Storage[] {
  try {
    return LOTS.map((lot) => window[lot]);
  } catch {
    // Where storage is blocked, nothing was parked.
    return [];
  }
}

export function unpark(id: string): void {
  for (const lot of lots()) lot.removeItem(PREFIX + id);
}

/** What any tab has left. It stays until `unpark`. */
export function listParked(): [id: string, revision: Revision][] {
  const all = lots().flatMap((lot) => Object.entries<string>({ ...lot }).filter(([key]) => key.startsWith(PREFIX)));
  return all.flatMap(([key, text]): [string, Revision][] => {
    try {
      const { name = "", saved = Date.now(), writer = "", base, isMinor } = JSON.parse(text);
      return [[key.slice(PREFIX.length), { scene: readSceneFile(text), name, saved, writer, base, isMinor }]];
    } catch {
      // A newer release may have left it, and may yet come back for it.
      return [];
    }
  });
}
