// Runs the user's program once, and stops it if it hangs or floods.

import { type ChildProcess, type ChildProcessByStdio, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { MAX_OUTPUT_MEGABYTES, type Mishap, type RunResult, timeOut } from "../../www/code/runner.ts";
import { quoted } from "./terminal.ts";

const LAST_OUTPUT_MS = 1000;
const MAX_ERROR_CHARACTERS = 2000;
/** Elsewhere a program gets a process group, so that what it starts is stopped with it. */
const IS_WINDOWS = process.platform === "win32";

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

/** Node's pipes are sockets, which a program cannot open as `/dev/stdin`. So the input comes from a file. */
function start(file: string, args: string[], input: string): ChildProcessByStdio<null, Readable, Readable> {
  const path = join(tmpdir(), `pathscope-${randomUUID()}.txt`);
  writeFileSync(path, input, { flag: "wx" });
  const opened = openSync(path, "r");
  // The program can still read the file after its name has gone.
  rmSync(path);
  try {
    return spawn(file, args, { detached: !IS_WINDOWS, stdio: [opened, "pipe", "pipe"] }) as ReturnType<typeof start>;
  } finally {
    closeSync(opened);
  }
}

export function runProgram([file = "", ...args]: string[], input: string, timeoutMs: number): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const began = performance.now();
    const child = start(file, args, input);
    let output = "";
    let errors = "";
    const end = (mishap?: Mishap): void => {
      clearTimeout(timer);
      if (running.delete(child)) stop(child);
      child.stdout.destroy();
      child.stderr.destroy();
      resolve({ output, milliseconds: performance.now() - began, mishap });
    };
    let timer = setTimeout(() => end(timeOut(timeoutMs)), timeoutMs);
    running.add(child);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > MAX_OUTPUT_MEGABYTES << 20) end({ kind: "flood" });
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
  });
}
