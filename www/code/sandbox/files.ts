// Fetches the files of an interpreter, once, when code in its language is first run.

import quickJsAddress from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import pythonListing from "../../../build/sandbox/python.json?raw";
import { refuse } from "../../engine/problem.ts";
import type { CodeLanguage } from "../brief.ts";

/** The build lists the size of each file. A server's own figure may be that of the compressed file. */
const PYTHON: { folder: string; sizes: Record<string, number> } = JSON.parse(pythonListing);

const fetched = new Map<string, ArrayBuffer>();

async function fetchFile(address: string, onBytes: (count: number) => void, signal: AbortSignal): Promise<ArrayBuffer> {
  const known = fetched.get(address);
  if (known) {
    onBytes(known.byteLength);
    return known;
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(response.statusText);
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    fetched.set(address, bytes);
    return bytes;
  } catch {
    return refuse(signal.aborted ? { code: "cancelled" } : { code: "missing-file", file: address });
  }
}

export async function interpreterFiles(
  language: CodeLanguage,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Record<string, ArrayBuffer>> {
  if (language === "javascript") return { "quickjs.wasm": await fetchFile(quickJsAddress, () => {}, signal) };
  if (import.meta.env.MODE === "single") refuse({ code: "no-python" });
  const total = Object.values(PYTHON.sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const onBytes = (count: number): void => {
    done += count;
    onProgress(Math.min(done / total, 1));
  };
  onBytes(0);
  const entryOf = async (name: string): Promise<[string, ArrayBuffer]> => [
    name,
    await fetchFile(`${PYTHON.folder}/${name}`, onBytes, signal),
  ];
  const entries = Object.keys(PYTHON.sizes).map(entryOf);
  // If one file fails, the others must not go on reporting progress afterwards.
  await Promise.allSettled(entries);
  return Object.fromEntries(await Promise.all(entries));
}
