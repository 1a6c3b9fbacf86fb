// Python, through Pyodide.

import type { loadPyodide, PyodideConfig } from "pyodide";
import harness from "./harness.py?raw";
import type { Interpreter, Start, Terminal } from "./protocol.ts";

const SIGINT = 2;
/** Code may catch the interrupt, so it is repeated. The pause lets the harness report how the run has ended. */
const BETWEEN_SIGNALS_MS = 200;

/** A terminal as Python needs it: in bytes, and with a signal to stop. */
class PythonRun {
  readonly #terminal: Terminal;
  readonly #decoders = { output: new TextDecoder(), errors: new TextDecoder() };
  #input: Uint8Array;
  #lastSignal = -Infinity;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.#input = new TextEncoder().encode(terminal.input);
  }

  read(buffer: Uint8Array): number {
    const part = this.#input.subarray(0, buffer.length);
    buffer.set(part);
    this.#input = this.#input.subarray(part.length);
    return part.length;
  }

  write(stream: "output" | "errors", bytes: Uint8Array): number {
    this.#terminal.write(stream, this.#decoders[stream].decode(bytes, { stream: true }));
    return bytes.length;
  }

  nextSignal(): number {
    if (!this.#terminal.mustStop() || performance.now() - this.#lastSignal < BETWEEN_SIGNALS_MS) return 0;
    this.#lastSignal = performance.now();
    return SIGINT;
  }
}

function importFile<Module>(bytes: ArrayBuffer | undefined): Promise<Module> {
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes ?? ""], { type: "text/javascript" })));
}

export async function startPython(files: Start["files"]): Promise<Interpreter> {
  // Pyodide fetches its own files, and there is no network here. It also refuses a worker that has importScripts,
  // but a sandboxed frame cannot start a module worker.
  const answer = async (address: URL | string): Promise<Response> =>
    new Response(files[`${address}`.replace(/.*\//, "")], { headers: { "Content-Type": "application/wasm" } });
  Object.assign(globalThis, { fetch: answer, importScripts: undefined });
  const loader = await importFile<{ loadPyodide: typeof loadPyodide }>(files["pyodide.mjs"]);
  const runtime = await importFile<{ default: PyodideConfig["createPyodideModule"] }>(files["pyodide.asm.mjs"]);
  const pyodide = await loader.loadPyodide({
    indexURL: "file:///python/",
    createPyodideModule: runtime.default,
    jsglobals: Object.create(null),
    // The order of a set of strings must not change between a student's test and the teacher's marking.
    env: { PYTHONHASHSEED: "0" },
  });
  let run: PythonRun | undefined;
  pyodide.setStdin({ read: (buffer) => run?.read(buffer) ?? 0 });
  pyodide.setStdout({ write: (bytes) => run?.write("output", bytes) ?? 0 });
  pyodide.setStderr({ write: (bytes) => run?.write("errors", bytes) ?? 0 });
  // Python polls the first element of this buffer. A real shared buffer would need special server headers.
  const signals = {
    get 0() {
      return run?.nextSignal() ?? 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  const runCode: (source: string, calls: string | undefined) => string = pyodide.runPython(harness, {
    globals: pyodide.toPy({}),
    filename: "harness.py",
  });
  return (source, calls, terminal) => {
    run = new PythonRun(terminal);
    try {
      return JSON.parse(runCode(source, calls));
    } finally {
      run = undefined;
    }
  };
}
