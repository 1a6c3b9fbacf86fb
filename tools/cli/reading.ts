// The files that a command is given.

import { readFileSync, statSync } from "node:fs";
import { en } from "../../www/app/text/en.ts";
import { sayNote } from "../../www/app/text/notes.ts";
import { refuse } from "../../www/engine/problem.ts";
import { LIMITS } from "../../www/engine/schema.ts";
import { type Content, readContent } from "../../www/jobs/reading.ts";

export function readLimited(path: string): Buffer {
  if (statSync(path).size > LIMITS.megabytes << 20) throw new Error(`${path} is larger than ${LIMITS.megabytes} MB`);
  return readFileSync(path);
}

export const blobOf = (path: string): Blob => new Blob([new Uint8Array(readLimited(path))]);

/** A map or a scene. Each guess made in reading it goes to standard error. */
export async function readSource(path: string): Promise<Exclude<Content, { kind: "scenarios" }>> {
  const content = await readContent(blobOf(path), path, {});
  if (content.kind === "scenarios") return refuse({ code: "no-map" });
  const reading = content.kind === "map" ? content.reading : undefined;
  if (reading?.doubt) refuse(reading.doubt);
  for (const note of reading?.notes ?? []) console.error(`${path}: ${sayNote(en, note)}`);
  return content;
}
