import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";

/** Starts the product's own server on a free port. */
export async function startApp(args = [], cli = "dist/cli.js") {
  const child = spawn(process.execPath, [cli, "--port", "0", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(child.stdout, "data");
  return { address: /http\S+/.exec(line)[0], stop: () => child.kill() };
}

/** Someone else's site: one page, on an origin of its own. */
export async function startSite(page) {
  const server = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(`<!doctype html>${page}`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close().closeAllConnections() };
}
