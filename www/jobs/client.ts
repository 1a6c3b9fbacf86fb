// Runs a job: at once if it is small, and otherwise in a worker.

import type { CheckResult } from "../engine/checker.ts";
import { loadEngine } from "../engine/load.ts";
import { loadTools } from "../engine/load-tools.ts";
import { type Problem, refuse } from "../engine/problem.ts";
import type { Watch } from "../engine/watch.ts";
import { cellCount } from "../scene/board.ts";
import type { CheckedPane, MapAndEnds } from "../scene/scene.ts";
import { doJob, type JOBS, type JobName, TOOL_JOBS } from "./jobs.ts";

/** In cells or bytes. A job on less is over sooner than a worker could start. */
const SMALL = 100_000;

type Job<Name extends JobName> = (typeof JOBS)[Name];
type Arguments<All> = All extends [...infer Rest, Watch["onProgress"]] ? Rest : All;

/** The search for hints replays a text many times over. */
export function runCheck(
  map: MapAndEnds,
  pane: CheckedPane,
  wantsHints: boolean,
  signal?: AbortSignal,
): Promise<CheckResult> {
  const size = (wantsHints ? 200 : 1) * (pane.check.text.length + cellCount(map.board));
  return runJob("checkPane", [map, pane, wantsHints], size, { signal });
}

export async function runJob<Name extends JobName>(
  name: Name,
  args: Arguments<Parameters<Job<Name>>>,
  size: number,
  watch?: Partial<Watch>,
): Promise<Awaited<ReturnType<Job<Name>>>> {
  type Result = Awaited<ReturnType<Job<Name>>>;
  const tools = name in TOOL_JOBS ? await loadTools() : undefined;
  if (size < SMALL) return doJob(name, args as unknown[], () => {}) as Result;
  const { module } = await loadEngine();
  const { default: JobWorker } = await import("./worker.ts?worker&inline");
  const worker = new JobWorker();
  const { result, problem } = await new Promise<{ result?: Result; problem?: Problem }>((resolve) => {
    if (watch?.signal?.aborted) resolve({ problem: { code: "cancelled" } });
    watch?.signal?.addEventListener("abort", () => resolve({ problem: { code: "cancelled" } }));
    worker.onerror = ({ message = "a worker could not start" }) => resolve({ problem: { code: "crash", message } });
    worker.onmessage = ({ data }) => ("share" in data ? watch?.onProgress?.(data.share) : resolve(data));
    // Copying a large map takes a while, so it gets a turn of its own.
    setTimeout(() => worker.postMessage({ module, tools, name, args }));
  }).finally(() => worker.terminate());
  return problem ? refuse(problem) : (result as Result);
}
