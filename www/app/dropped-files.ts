// The files of a drop or a paste, including the files inside any folders.

import { refuse } from "../engine/problem.ts";

const MAX_FILES = 2000;

const paths = new WeakMap<File, string>();

/** The name of a file, after the folders that it was dropped in. */
export const pathOf = (file: File): string => paths.get(file) ?? file.name;

async function collect(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (entry.name.startsWith(".")) return;
  if (entry.isFile) {
    const file = await new Promise<File>((take, fail) => (entry as FileSystemFileEntry).file(take, fail));
    paths.set(file, entry.fullPath);
    if (files.push(file) > MAX_FILES) refuse({ code: "too-many-files", limit: MAX_FILES });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder's entries in batches, and then an empty batch.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((take, fail) => reader.readEntries(take, fail));
    if (batch.length === 0) return;
    for (const each of batch) await collect(each, files);
  }
}

/** Call this during the event, since a browser empties `data` afterwards. */
export async function filesIn(data: DataTransfer | null): Promise<File[]> {
  const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...(data?.files ?? [])];
  const files: File[] = [];
  for (const entry of entries) await collect(entry, files);
  return files;
}
