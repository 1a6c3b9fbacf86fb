// Errors as data, so that the page can word them in either language.

import type { PathscopeError } from "./types.ts";

export type Problem =
  | PathscopeError["detail"]
  | { code: "link-cut" | "scene-newer" | "scene-too-large" | "scene-damaged" }
  | { code: "in-paragraph" | "bad-image" | "bad-yaml" | "no-trips" | "cancelled" }
  | { code: "checks-one-goal" | "cannot-walk" | "jump-on-terrain" | "no-python" | "bad-hand-in" }
  | { code: "lab-map-too-large" | "code-too-long"; limit: number }
  | { code: "other-language" }
  | { code: "no-interpreter" | "bad-formula"; reason: string }
  | { code: "bad-quote"; source: string }
  | { code: "other-lesson"; title: string }
  | { code: "unclosed-block" | "bad-fence" | "unused-line" }
  | { code: "too-many-files" | "formula-too-long"; limit: number }
  | { code: "needs-image" | "missing-file"; file: string }
  | { code: "link-too-long" | "lesson-too-long" | "too-many-blocks" | "block-too-large"; limit: number }
  | {
      code: "unsuited";
      why:
        | "no-path"
        | "no-step"
        | "no-parent"
        | "one-way"
        | "choices"
        | "no-line"
        | "quote"
        | "landmarks"
        | "any-angle"
        | "plain-search";
    }
  | { code: "unknown-setting" | "needs-colon"; name: string }
  | { code: "no-figure"; name: string; id: string }
  | { code: "bad-scenario"; line: number }
  | { code: "crash"; message: string };

/** Throws the same shape as the engine does. The page words its own problems, so they need no message. */
export function refuse(detail: Problem, message: string = detail.code, cause?: unknown): never {
  throw Object.assign(new Error(message, cause === undefined ? undefined : { cause }), { detail });
}

export function refuseValue(name: string, expected: string): never {
  return refuse({ code: "bad-value", name, expected }, `${name} must be ${expected}`);
}

export function problemOf(error: unknown): Problem {
  const detail = (error as { detail?: Problem } | undefined)?.detail;
  if (detail) return detail;
  const message = error instanceof Error ? error.message : String(error);
  return /out of memory|allocation failed/i.test(message) ? { code: "out-of-memory" } : { code: "crash", message };
}
