// The parts of Node that a homework program uses to read standard input and to print.

import { format, inspect } from "./inspect.ts";

type Listener = (value?: string) => unknown;
type Write = (stream: "output" | "errors", text: string) => void;

/** Standard input as a stream. All of it is there at once, so its events come one after another. */
function streamOf(items: () => string[], itemEvent: string, later: (task: () => void) => void): object {
  const listeners = new Map<string, Listener[]>();
  let isClosed = false;
  const emit = (name: string, value?: string): void => {
    for (const listener of listeners.get(name) ?? []) listener(value);
  };
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    emit("end");
    emit("close");
  };
  const flow = (): void => {
    for (const item of items()) if (!isClosed) emit(itemEvent, item);
    close();
  };
  const on = (name: string, listener: Listener): object => {
    if (listeners.size === 0) later(flow);
    listeners.set(name, [...(listeners.get(name) ?? []), listener]);
    return stream;
  };
  const same = (): object => stream;
  const stream = {
    on,
    once: on,
    addListener: on,
    close,
    setEncoding: same,
    resume: same,
    pause: same,
    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      yield* items();
    },
  };
  return stream;
}

export class NodeLike {
  /** It is set once the code has called `process.exit`. */
  exitCode: number | undefined;
  readonly globals: object;
  readonly #modules: Record<string, object>;
  readonly #tasks: (() => unknown)[] = [];

  constructor(input: string, hostWrite: Write) {
    const later = (task: () => unknown): number => this.#tasks.push(task);
    // The code may catch the error that `exit` throws, but nothing that it prints afterwards counts.
    const write: Write = (stream, text) => this.exitCode === undefined && hostWrite(stream, text);
    const writer = (stream: "output" | "errors", fd: number): object => ({
      fd,
      write: (text: unknown) => write(stream, String(text)) ?? true,
    });
    const printer =
      (stream: "output" | "errors") =>
      (...values: unknown[]): void =>
        write(stream, `${format(...values)}\n`);
    const queueMicrotask = (task: () => void): unknown => Promise.resolve().then(task);
    const performance = { now: Date.now };
    const readFileSync = (file: unknown): string => {
      if (file === 0 || file === "/dev/stdin") return input;
      throw new Error(`there is no file ${inspect(file, true)} here; read the map from standard input`);
    };
    const exit = (code = 0): never => {
      this.exitCode ??= code;
      throw new Error(`the program called process.exit(${code})`);
    };
    const process = {
      stdin: Object.assign(
        streamOf(() => [input], "data", later),
        { fd: 0 },
      ),
      stdout: writer("output", 1),
      stderr: writer("errors", 2),
      argv: ["node", "main.js"],
      env: {},
      platform: "linux",
      nextTick: queueMicrotask,
      exit,
    };
    const writeSync = (fd: number, text: unknown): void => write(fd === 2 ? "errors" : "output", String(text));
    const readline = { createInterface: () => streamOf(() => input.replace(/\n$/, "").split("\n"), "line", later) };
    this.#modules = {
      fs: { readFileSync, writeSync, writeFileSync: writeSync },
      readline,
      "readline/promises": readline,
      process,
      util: { format, inspect: (value: unknown) => inspect(value, true) },
      perf_hooks: { performance },
      os: { EOL: "\n" },
    };
    const module = { exports: {} };
    const require = (name: string): object => {
      const found = this.moduleNamed(name);
      if (found) return found;
      throw new Error(`there is no module '${name}' here; there are ${Object.keys(this.#modules).join(", ")}`);
    };
    const [log, error] = [printer("output"), printer("errors")];
    const nothing = (): void => {};
    const assert = (holds: unknown, ...values: unknown[]): unknown => holds || error("Assertion failed", ...values);
    const console = {
      log,
      info: log,
      debug: log,
      table: log,
      dir: log,
      error,
      warn: error,
      assert,
      time: nothing,
      timeEnd: nothing,
    };
    this.globals = {
      console,
      print: log,
      process,
      // The chunks of standard input are strings here.
      Buffer: { concat: (chunks: string[]) => chunks.join("") },
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      global: globalThis,
      performance,
      queueMicrotask,
      setTimeout: later,
      setImmediate: later,
    };
  }

  moduleNamed(name: string): object | undefined {
    return this.#modules[name.replace("node:", "")];
  }

  /** It returns whether there was a task. */
  runNextTask(): boolean {
    const task = this.exitCode === undefined ? this.#tasks.shift() : undefined;
    task?.();
    return task !== undefined;
  }
}
