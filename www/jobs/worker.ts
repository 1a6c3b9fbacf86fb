// Does one job and is then ended, which is also how its memory is given back.

import { problemOf } from "../engine/problem.ts";
import { startEngine } from "../engine/share.ts";
import { doJob } from "./jobs.ts";

/** A map's cells are handed over rather than copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  return value instanceof Object && !Array.isArray(value) ? Object.values(value).flatMap(buffersIn) : [];
}

addEventListener("message", async ({ data: { module, name, args } }: MessageEvent) => {
  try {
    await startEngine(module);
    const result = await doJob(name, args, (share) => postMessage({ share }));
    postMessage({ result }, { transfer: buffersIn(result) });
  } catch (error) {
    postMessage({ problem: problemOf(error) });
  }
});
