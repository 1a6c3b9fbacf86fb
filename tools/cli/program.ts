// Runs the user's program once, and stops it if it hangs or floods.

import { type ChildProcess, spawn } from "node:child_process";
import { quoted } from "./terminal.ts";

const MAX_OUTPUT_MEGABYTES = 8;
const LAST_OUTPUT_MS = 1000;
const MAX_ERROR_CHARACTERS = 2000;
/** Elsewhere a program gets a process group, so that what it starts is stopped with it. */
const IS_WINDOWS = process.platform === "win32";

export interface Result {
  output: string;
  milliseconds: number;
  mishap?: { kind: "crash" | "time-out" | "flood"; message: string };
}

const running = new Set<ChildProcess>();

function stop(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(IS_WINDOWS ? child.pid : -child.pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}

/** In groups of their own, the programs do not hear Ctrl+C. */
export function stopProgramsOnExit(): void {
  process.on("exit", () => running.forEach(stop));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(2));
}

export function runProgram([file = "", ...args]: string[], input: string, timeoutMs: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const began = performance.now();
    const child = spawn(file, args, { detached: !IS_WINDOWS });
    let output = "";
    let errors = "";
    const end = (mishap?: Result["mishap"]): void => {
      clearTimeout(timer);
      if (running.delete(child)) stop(child);
      child.stdout.destroy();
      child.stderr.destroy();
      resolve({ output, milliseconds: performance.now() - began, mishap });
    };
    const message = `It was still running after ${Math.round(timeoutMs / 100) / 10} s, and was stopped.`;
    let timer = setTimeout(() => end({ kind: "time-out", message }), timeoutMs);
    running.add(child);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > MAX_OUTPUT_MEGABYTES << 20)
        end({ kind: "flood", message: `It printed more than ${MAX_OUTPUT_MEGABYTES} MB, and was stopped.` });
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      errors = (errors + text).slice(-MAX_ERROR_CHARACTERS);
    });
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(new Error(`cannot run ${file} (${error.message})`));
    });
    child.on("exit", (code, signal) => {
      const finish = (): void => {
        const message = `It crashed with ${signal ?? `exit code ${code}`}.\n${quoted(errors.trim())}`.trim();
        end(code === 0 ? undefined : { kind: "crash", message });
      };
      // Something that the program started may hold its output open. That is stopped, and then not waited for long.
      stop(child);
      clearTimeout(timer);
      timer = setTimeout(() => setImmediate(finish), LAST_OUTPUT_MS);
      child.on("close", finish);
    });
    // A program need not read all of its input.
    child.stdin.on("error", () => {}).end(input);
  });
}
