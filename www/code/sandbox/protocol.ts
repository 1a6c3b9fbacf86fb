// The messages between the page and the worker in the sandbox.

import type { CodeLanguage } from "../brief.ts";
import type { Job, Mishap } from "../runner.ts";

/** The first message. The worker has no network, so the page hands it each file of the interpreter by name. */
export interface Start {
  language: CodeLanguage;
  files: Record<string, ArrayBuffer>;
}

/** Each later message. The worker answers with a `RunResult`. */
export interface Request {
  source: string;
  job: Job;
  timeoutMs: number;
}

/** What an interpreter uses during one run. */
export interface Terminal {
  input: string;
  write(stream: "output" | "errors", text: string): void;
  /** The interpreter asks often, and stops the code when the answer is true. */
  mustStop(): boolean;
}

export interface Ending {
  answers?: string[];
  mishap?: Mishap;
}

/** `calls` is JSON. Without it, the code is a whole program. */
export type Interpreter = (source: string, calls: string | undefined, terminal: Terminal) => Ending | Promise<Ending>;
