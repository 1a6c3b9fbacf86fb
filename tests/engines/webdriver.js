// The few WebDriver commands that the smoke test needs. Playwright cannot drive a distribution's Firefox or WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Tries until `attempt` stops throwing. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function drive([program, ...args], capabilities) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  const send = async (path, body, method = "POST") => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  let session;
  try {
    await eventually(() => send("/status", undefined, "GET"));
    session = `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const mouse = (actions) =>
    send(`${session}/actions`, {
      actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
    });
  const move = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    print: async () => Buffer.from(await send(`${session}/print`, {}), "base64"),
    evaluate: (script, argument) =>
      send(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    hover: (point) => mouse([move(point)]),
    drag: (from, to) =>
      mouse([move(from), { type: "pointerDown", button: 0 }, move(to), { type: "pointerUp", button: 0 }]),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
