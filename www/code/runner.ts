// One run of someone's code: what it is given, and what comes back. The sandbox and the command each have a runner.

export const MAX_OUTPUT_MEGABYTES = 8;
export const MAX_MEMORY_MEGABYTES = 512;

/** A function to call many times, with the map that its helpers tell of. */
export interface Calls {
  name: "h" | "jump";
  width: number;
  height: number;
  goal: readonly number[];
  /** For each cell, row after row: its terrain, or 0 for a wall. */
  values: number[];
  /** For each cell, the direction byte of its legal steps. */
  legalSteps: number[];
  /** The arguments of each call. `h` gets the goal after them. */
  all: (readonly number[])[];
}

export interface Job {
  /** The map as a whole program reads it on standard input. */
  input: string;
  calls?: Calls;
}

/** Why a run did not come to its end. `line` is a line of the code, from 1. */
export type Mishap = { line?: number } & (
  | { kind: "crash"; message: string }
  | { kind: "time-out"; seconds: number }
  | { kind: "flood" | "memory" }
  | { kind: "no-function"; name: string }
);

export interface RunResult {
  output: string;
  /** What it wrote to standard error. */
  errors?: string;
  /**
   * What each call returned, until a mishap: a number, two numbers with a space between, or `none`.
   * Any other value is a question mark and then that value as text.
   */
  answers?: string[];
  milliseconds: number;
  mishap?: Mishap;
}

export type Runner = (job: Job, timeoutMs: number) => Promise<RunResult>;

export const timeOut = (timeoutMs: number): Mishap => ({ kind: "time-out", seconds: Math.round(timeoutMs / 100) / 10 });
