// Serves the page from its sources, and reloads it when they or the engine change.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve, sep } from "node:path";
import sirv from "sirv";
import { createServer, type Plugin } from "vite";

/** The page hands these out, or fetches them. They stay as the last full build left them. */
const BUILT = /^\/(embed\.js|parts\.js|pathscope\.html|pyodide-.*)$/;

export async function develop(): Promise<void> {
  const dist = sirv("dist", { dev: true });
  const built: Plugin = {
    name: "built-files",
    configureServer: ({ middlewares }) =>
      void middlewares.use((request, response, next) =>
        BUILT.test(request.url ?? "") ? dist(request, response) : next(),
      ),
  };
  // The engine's files are written one by one, so the page is reloaded only when all are there.
  const server = await createServer({
    configFile: false,
    root: "www",
    plugins: [built],
    server: { host: "127.0.0.1", fs: { allow: [".."] }, watch: { ignored: [resolve("build/**")] } },
  });
  let building = Promise.resolve();
  let isQueued = false;
  const rebuild = async (): Promise<void> => {
    isQueued = false;
    const [status] = await once(
      spawn(process.execPath, ["--import", "tsx", "tools/tasks.ts", "engine"], { stdio: "inherit" }),
      "close",
    );
    if (status !== 0) return;
    server.environments.client.moduleGraph.invalidateAll();
    server.ws.send({ type: "full-reload" });
  };
  server.watcher.add(resolve("src")).on("change", (file) => {
    if (!file.startsWith(resolve("src") + sep) || isQueued) return;
    isQueued = true;
    building = building.then(rebuild);
  });
  await server.listen();
  console.log(`Pathscope is at ${server.resolvedUrls?.local[0]}, and reloads when www or src changes.`);
}
