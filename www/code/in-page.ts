// How the page runs and tests code: in a sandbox, and within the page's limits.

import { loadTools } from "../engine/load-tools.ts";
import { runCheck } from "../jobs/client.ts";
import { type Brief, type Code, requireShort } from "./brief.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { Tester, type TestPlan, USUAL_MAPS, USUAL_SEED, type Verdict } from "./testing/tester.ts";

/** A test map has at most 26 × 26 cells. */
export const TEST_MAP_MS = 2000;

export const PAGE_PLAN: TestPlan = {
  count: USUAL_MAPS,
  jobs: 1,
  totalMs: 60_000,
  shrinkingMs: 10_000,
  onProgress() {},
};

export async function testerOf(brief: Brief, code: Code, sandbox: Sandbox, signal: AbortSignal): Promise<Tester> {
  const source = requireShort(code.source);
  await loadTools();
  return Tester.prepare({
    brief,
    runner: (job, timeoutMs) => sandbox.run({ source, job, timeoutMs }, signal),
    check: (map, pane, wantsHints) => runCheck(map, pane, wantsHints, signal),
    seed: USUAL_SEED,
    timeoutMs: TEST_MAP_MS,
  });
}

/** For marking. The code gets a sandbox of its own, so it cannot spoil the code that is tested after it. */
export async function testAlone(brief: Brief, code: Code, signal: AbortSignal): Promise<Verdict> {
  const sandbox = new Sandbox(code.language);
  try {
    return await (await testerOf(brief, code, sandbox, signal)).test({ ...PAGE_PLAN, shrinkingMs: 0 });
  } finally {
    sandbox.close();
  }
}
