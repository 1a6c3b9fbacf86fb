// Does one job and is then ended, which is also how its memory is given back.

import instantiate from "#core";
import { problemOf } from "../engine/problem.ts";
import { doJob } from "./jobs.ts";

addEventListener("message", async ({ data: { module, name, args } }: MessageEvent) => {
  try {
    await instantiate({ module_or_path: module });
    postMessage({ result: await doJob(name, args, (share) => postMessage({ share })) });
  } catch (error) {
    postMessage({ problem: problemOf(error) });
  }
});
