// Runs code that may come from anyone.
//
// The code runs in an interpreter, inside a worker, inside a sandboxed frame. The frame has an origin of its own, so it
// cannot read the page's storage. Its content security policy, which the worker inherits, allows no request at all.

import workerScript from "../../../build/sandbox/worker.js?raw";
import { refuse } from "../../engine/problem.ts";
import type { CodeLanguage } from "../brief.ts";
import { type RunResult, timeOut } from "../runner.ts";
import { interpreterFiles } from "./files.ts";
import type { Request, Start } from "./protocol.ts";

/** The interpreter stops the code at its time-out. If it has not done so this much later, the frame is removed. */
const GRACE_MS = 1500;
const START_MS = 120_000;

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
const FRAME_SCRIPT = `onmessage = ({ source, data, ports: [work, failures] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = ({ message }) => failures.postMessage(message || "the worker could not start");
  worker.postMessage(null, [work]);
};`;

interface Session {
  frame: HTMLIFrameElement;
  work: MessagePort;
  failures: MessagePort;
}

function openSession(): Session {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  const [work, failures] = [new MessageChannel(), new MessageChannel()];
  frame.setAttribute("sandbox", "allow-scripts");
  // The tags are put together here, since the one-file page holds this text inside a script of its own.
  const tag = "script";
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><${tag}>${FRAME_SCRIPT}</${tag}>`;
  const handOver = (): void => frame.contentWindow?.postMessage(workerScript, "*", [work.port2, failures.port2]);
  frame.addEventListener("load", handOver, { once: true });
  document.body.append(frame);
  return { frame, work: work.port1, failures: failures.port1 };
}

/** It runs one piece of code at a time. Code can leave traces in its interpreter, so each author needs a sandbox. */
export class Sandbox {
  readonly language: CodeLanguage;
  readonly #onLoading: (share: number | undefined) => void;
  #session: Session | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `onLoading` hears how much of the interpreter has been fetched, and then `undefined` once that is ready. */
  constructor(language: CodeLanguage, onLoading: (share: number | undefined) => void = () => {}) {
    this.language = language;
    this.#onLoading = onLoading;
  }

  /** When `signal` aborts, the code is stopped at once. */
  run(request: Request, signal: AbortSignal): Promise<RunResult> {
    const result = this.#queue.then(() => this.#run(request, signal));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Removing the frame ends its worker. The next run starts another. */
  close(): void {
    this.#session?.frame.remove();
    this.#session?.work.close();
    this.#session?.failures.close();
    this.#session = undefined;
  }

  async #run(request: Request, signal: AbortSignal): Promise<RunResult> {
    if (signal.aborted) refuse({ code: "cancelled" });
    if (!this.#session) await this.#start(signal);
    const { timeoutMs } = request;
    const reply = await this.#ask<RunResult>(request, timeoutMs + GRACE_MS, signal);
    const result = reply ?? { output: "", milliseconds: timeoutMs, mishap: timeOut(timeoutMs) };
    // Wasm memory never shrinks, and an interpreter that has failed cannot be trusted again.
    if (!reply || result.mishap?.kind === "memory" || (result.mishap && !result.mishap.line)) this.close();
    return result;
  }

  async #start(signal: AbortSignal): Promise<void> {
    const { language } = this;
    try {
      const files = await interpreterFiles(language, this.#onLoading, signal);
      this.#session = openSession();
      const reply = await this.#ask<string>({ language, files }, START_MS, signal);
      if (reply === "ready") return;
      this.close();
      refuse({ code: "no-interpreter", reason: reply ?? "time-out" });
    } finally {
      this.#onLoading(undefined);
    }
  }

  /** It gives nothing if no reply comes in time. */
  async #ask<Reply>(message: Start | Request, limitMs: number, signal: AbortSignal): Promise<Reply | undefined> {
    const { work, failures } = this.#session as Session;
    const waiting = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Reply | undefined>((resolve, reject) => {
        timer = setTimeout(() => resolve(undefined), limitMs);
        signal.throwIfAborted();
        signal.addEventListener("abort", reject, { signal: waiting.signal });
        failures.onmessage = ({ data }) => reject(data);
        work.onmessage = ({ data }) => resolve(data);
        work.postMessage(message);
      });
    } catch (reason) {
      this.close();
      return refuse(signal.aborted ? { code: "cancelled" } : { code: "no-interpreter", reason: String(reason) });
    } finally {
      clearTimeout(timer);
      waiting.abort();
    }
  }
}
