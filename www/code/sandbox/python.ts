// Python, through Pyodide.

import type { loadPyodide, PyodideConfig } from "pyodide";
import harness from "./harness.py?raw";
import type { Interpreter, Start, Terminal } from "./protocol.ts";

const SIGINT = 2;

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
  const runCode: (source: string, calls: string | undefined) => string = pyodide.runPython(harness, {
    globals: pyodide.toPy({}),
    filename: "harness.py",
  });
  let current: Terminal | undefined;
  // Python polls the first element of this buffer. A real shared buffer would need special server headers.
  const signals = {
    get 0() {
      return current?.mustStop() ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  return (source, calls, terminal) => {
    let input = new TextEncoder().encode(terminal.input);
    const read = (buffer: Uint8Array): number => {
      const part = input.subarray(0, buffer.length);
      buffer.set(part);
      input = input.subarray(part.length);
      return part.length;
    };
    const writerTo = (stream: "output" | "errors"): { write(bytes: Uint8Array): number } => {
      const decoder = new TextDecoder();
      return {
        write(bytes) {
          terminal.write(stream, decoder.decode(bytes, { stream: true }));
          return bytes.length;
        },
      };
    };
    pyodide.setStdin({ read });
    pyodide.setStdout(writerTo("output"));
    pyodide.setStderr(writerTo("errors"));
    current = terminal;
    try {
      return JSON.parse(runCode(source, calls));
    } finally {
      current = undefined;
    }
  };
}
