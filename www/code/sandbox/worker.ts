// The worker inside the sandboxed frame. It starts an interpreter, and holds each run to its limits.

import { MAX_MEMORY_MEGABYTES, MAX_OUTPUT_MEGABYTES, type RunResult, timeOut } from "../runner.ts";
import { startJavaScript } from "./javascript.ts";
import type { Ending, Interpreter, Request, Start } from "./protocol.ts";
import { startPython } from "./python.ts";

const PAGE_BYTES = 1 << 16;
/** Of a run that has failed, the page shows only the beginning of the output. */
const KEPT_CHARACTERS = 100_000;

/** Both interpreters keep everything in wasm memory. When it cannot grow, they report that as an error of the code. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_MEGABYTES << 20) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function run(interpreter: Interpreter, { source, job, timeoutMs }: Request): Promise<RunResult> {
  const began = performance.now();
  const written = { output: "", errors: "" };
  const isFlooded = (): boolean => written.output.length + written.errors.length > MAX_OUTPUT_MEGABYTES << 20;
  const isLate = (): boolean => performance.now() - began > timeoutMs;
  const write = (stream: keyof typeof written, text: string): void => {
    if (!isFlooded()) written[stream] += text.slice(0, 1 + (MAX_OUTPUT_MEGABYTES << 20));
  };
  let ending: Ending;
  try {
    const terminal = { input: job.input, write, mustStop: () => isFlooded() || isLate() };
    ending = await interpreter(source, job.calls && JSON.stringify(job.calls), terminal);
  } catch (error) {
    ending = { mishap: { kind: "crash", message: String(error).slice(0, 500) } };
  }
  const line = ending.mishap?.line;
  const isStopped = ending.mishap && ending.mishap.kind !== "memory" && isLate();
  const mishap = isFlooded()
    ? { kind: "flood" as const, line }
    : isStopped
      ? { ...timeOut(timeoutMs), line }
      : ending.mishap;
  return {
    output: mishap ? written.output.slice(0, KEPT_CHARACTERS) : written.output,
    errors: written.errors.slice(0, KEPT_CHARACTERS),
    answers: ending.answers,
    milliseconds: performance.now() - began,
    mishap,
  };
}

addEventListener(
  "message",
  ({ ports: [port] }: MessageEvent) => {
    if (!port) return;
    limitMemory();
    port.onmessage = async ({ data: { language, files } }: MessageEvent<Start>) => {
      try {
        const interpreter = await (language === "python" ? startPython : startJavaScript)(files);
        port.onmessage = async ({ data }: MessageEvent<Request>) => port.postMessage(await run(interpreter, data));
        port.postMessage("ready");
      } catch (error) {
        port.postMessage(String(error));
      }
    };
  },
  { once: true },
);
