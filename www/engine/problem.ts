// Errors as data, so that the page can word them in either language.

interface Place {
  line: number;
  column: number;
}

type Bare = Record<never, never>;

/** The first group mirrors src/error.rs. */
export interface Problems {
  size: { width: number; height: number };
  "off-map": { name: string; x: number; y: number };
  "bad-value": { name: string; expected: string };
  "needs-uniform-costs": Bare;
  "out-of-memory": Bare;
  "too-much-text": { megabytes: number };
  "no-map": Bare;
  "too-large": { line: number };
  "unknown-symbol": Place & { symbol: string };
  ragged: Place & { found: number; expected: number };
  "empty-cell": Place;
  "second-endpoint": Place & { name: string };
  "bad-header": { line: number; name: string };
  "map-type": { line: number; found: string };
  "row-count": { line: number; found: number; expected: number };
  brackets: Place;
  "no-cells": Bare;
  "bad-record": { line: number };
  "too-many-records": { line: number; limit: number };

  "link-cut": Bare;
  "scene-newer": Bare;
  "scene-too-large": Bare;
  "scene-damaged": Bare;
  "bad-scenario": { line: number };
  "not-utf8": Bare;
  "bad-image": Bare;
  "no-engine": Bare;
  cancelled: Bare;
  crash: { message: string };
}

export type Problem = { [Code in keyof Problems]: { code: Code } & Problems[Code] }[keyof Problems];

export function refuse(detail: Problem): never {
  throw Object.assign(new Error(JSON.stringify(detail)), { detail });
}

export function problemOf(error: unknown): Problem {
  const detail = (error as { detail?: Problem } | undefined)?.detail;
  if (detail) return detail;
  const message = error instanceof Error ? error.message : String(error);
  return /out of memory|allocation failed/i.test(message) ? { code: "out-of-memory" } : { code: "crash", message };
}
