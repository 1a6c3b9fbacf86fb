// Does one job and is then ended, which is also how its memory is given back.

import { problemOf } from "../engine/problem.ts";
import { startEngine, startTools } from "../engine/start.ts";
import { doJob } from "./jobs.ts";

addEventListener("message", async ({ data: { module, tools, name, args } }: MessageEvent) => {
  try {
    await startEngine(module);
    if (tools) await startTools(tools);
    const result = await doJob(name, args, (share) => postMessage({ share }));
    postMessage({ result });
  } catch (error) {
    postMessage({ problem: problemOf(error) });
  }
});
