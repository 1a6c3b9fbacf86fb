// JavaScript, through QuickJS. In the browser's own engine, code that takes too much memory would end the whole page.

import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import guestScript from "../../../build/sandbox/guest.js?raw";
import type { Mishap } from "../runner.ts";
import type { Ending, Interpreter, Start, Terminal } from "./protocol.ts";

const FILE = "main.js";
/** With more, the browser's own stack would overflow first, and the error would have no line. */
const STACK_BYTES = 160 << 10;
const IS_MODULE = /^\s*(import\s*[\w{*"']|export\s)|^(\S.*\s)?await\s/m;

/** What the code has thrown, as plain data. */
class Thrown {
  constructor(readonly value: unknown) {}
}

function mishapOf(value: unknown): Mishap {
  const { name = "", message, stack = "" } = (value ?? {}) as Partial<Error>;
  const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(stack)?.[1]) || undefined;
  // With no memory left, QuickJS cannot even make the error, and throws null.
  if (value === null || message === "out of memory") return { kind: "memory", line };
  // The line of an interrupt is that of the latest call, which may be far from the loop.
  if (message === "interrupted") return { kind: "crash", message };
  const text = message === undefined ? `Uncaught ${JSON.stringify(value)}` : `${name}: ${message}`;
  return { kind: "crash", message: text.slice(0, 500), line };
}

class JavaScriptRun {
  readonly #context: QuickJSContext;
  readonly #terminal: Terminal;
  readonly #handles: QuickJSHandle[] = [];

  constructor(context: QuickJSContext, terminal: Terminal) {
    this.#context = context;
    this.#terminal = terminal;
  }

  /** guest.ts describes the object `pathscope`. */
  execute(source: string, calls: string | undefined): Ending {
    const context = this.#context;
    const write = context.newFunction("write", (stream, text) =>
      this.#terminal.write(context.getString(stream) === "output" ? "output" : "errors", context.getString(text)),
    );
    context.setProp(context.global, "hostWrite", this.#kept(write));
    context.runtime.setModuleLoader((name) =>
      context.getString(this.#evaluate(`pathscope.moduleText(${JSON.stringify(name)})`)),
    );
    this.#evaluate(guestScript);
    this.#evaluate(`pathscope.begin(${JSON.stringify(this.#terminal.input)}, ${calls})`);
    const name: string | undefined = calls && JSON.parse(calls).name;
    // A module's names are its own, so the code hands its function over itself.
    const handOver = name ? `\n;pathscope.take(typeof ${name} === "function" ? ${name} : undefined);` : "";
    let mishap: Mishap | undefined;
    try {
      const isModule = IS_MODULE.test(source);
      const result = this.#kept(
        this.#unwrap(context.evalCode(source + handOver, FILE, { type: isModule ? "module" : "global" })),
      );
      this.#runEventLoop();
      const state = context.getPromiseState(result);
      if (state.type === "rejected") throw new Thrown(context.dump(this.#kept(state.error)));
      if (state.type === "fulfilled" && !state.notAPromise) this.#kept(state.value);
      if (name && !context.dump(this.#evaluate("pathscope.callAll()"))) mishap = { kind: "no-function", name };
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      mishap = mishapOf(error.value);
      mishap.line &&= Math.min(mishap.line, source.split("\n").length);
    }
    if (mishap?.kind === "memory") return { mishap };
    context.runtime.removeInterruptHandler();
    const { answers, exitCode } = context.dump(this.#evaluate("pathscope.ending()"));
    return { answers, mishap: exitCode === 0 && !name ? undefined : mishap };
  }

  free(): void {
    for (const handle of this.#handles) if (handle.alive) handle.dispose();
  }

  #runEventLoop(): void {
    do {
      const jobs = this.#context.runtime.executePendingJobs();
      if (jobs.error) throw new Thrown(this.#context.dump(this.#kept(jobs.error)));
      // Inside an async function, the interrupt only rejects a promise.
      if (this.#terminal.mustStop()) throw new Thrown({ message: "interrupted" });
    } while (this.#evaluate("pathscope.runNextTask()").consume((handle) => this.#context.dump(handle)));
  }

  #evaluate(code: string): QuickJSHandle {
    return this.#kept(this.#unwrap(this.#context.evalCode(code, "pathscope", { type: "global" })));
  }

  #unwrap(result: ReturnType<QuickJSContext["evalCode"]>): QuickJSHandle {
    if (result.error) throw new Thrown(this.#context.dump(this.#kept(result.error)));
    return result.value;
  }

  #kept(handle: QuickJSHandle): QuickJSHandle {
    this.#handles.push(handle);
    return handle;
  }
}

export async function startJavaScript(files: Start["files"]): Promise<Interpreter> {
  const wasmModule = await WebAssembly.compile(files["quickjs.wasm"] as ArrayBuffer);
  const start = (): Promise<QuickJSWASMModule> => newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule }));
  let quickJs: QuickJSWASMModule | undefined = await start();
  return async (source, calls, terminal) => {
    quickJs ??= await start();
    const runtime = quickJs.newRuntime({ interruptHandler: terminal.mustStop, maxStackSizeBytes: STACK_BYTES });
    const context = runtime.newContext();
    const run = new JavaScriptRun(context, terminal);
    const ending = run.execute(source, calls);
    try {
      run.free();
      context.dispose();
      runtime.dispose();
    } catch {
      // Code that was stopped halfway can leave objects that QuickJS refuses to free.
      quickJs = undefined;
    }
    return ending;
  };
}
