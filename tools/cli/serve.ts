// `pathscope [map]`: serves the app on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { nameBeside, readLimited, withCompanions } from "./reading.ts";

const HELP = `Usage: pathscope [map] [--port N]
       pathscope check MAP FILE... [--csv] [options]
       pathscope test [options] -- COMMAND...
       pathscope render SOURCE --out FILE [--animate] [attributes]

With no command, serves Pathscope on this computer, with a map or scene file open.
check grades saved paths and logs. test runs your own program on many maps.
render makes a picture or a page. Each has its own --help.`;
const USUAL_PORT = 4173;

async function startServer(paths: string[], port: string | undefined): Promise<void> {
  const maps = new Map(
    paths.map((path, index) => [index === 0 ? "/opened-map" : `/opened-map/${index}`, readLimited(path)]),
  );
  // It looks for each file when it is asked for, since a rebuild replaces them.
  const files = sirv(fileURLToPath(new URL(".", import.meta.url)), { etag: true, dev: true });
  const server = createServer((request, response) => {
    response.on("pipe", (file) => file.on("error", () => response.destroy()));
    // sirv throws on some ranges, and no file here is fetched in parts.
    request.headers.range = undefined;
    // The page reads this header, and then keeps no offline copy of itself.
    response.setHeader("Server-Timing", "pathscope-local");
    const map = maps.get(request.url ?? "");
    // Another site can point its own name at this address, and must not get the map that way.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host ?? "")) response.writeHead(403).end();
    else if (map) response.writeHead(200, { "Cache-Control": "no-store" }).end(map);
    else files(request, response);
  });
  const listen = (at: number): Promise<unknown> => once(server.listen(at, "127.0.0.1"), "listening");
  // Drafts belong to an address, so keep the usual one whenever it is free.
  await (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(Number(port)));
  const fragment =
    paths.length === 0
      ? ""
      : `#open/${paths.map((path) => encodeURIComponent(nameBeside(paths[0] as string, path))).join("/")}`;
  console.log(`Pathscope is at http://127.0.0.1:${(server.address() as AddressInfo).port}/${fragment}`);
}

export async function serve(args: string[]): Promise<number> {
  const options = { port: { type: "string" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 1) throw new Error("name one map at most");
  if (values.help) console.log(HELP);
  else await startServer(positionals.flatMap(withCompanions), values.port ?? process.env.PORT);
  return 0;
}
