// Works out what a file or a paste holds.

import { refuse } from "../engine/problem.ts";
import { LIMITS } from "../engine/schema.ts";
import { isSceneFile, readSceneFile } from "../scene/file.ts";
import { readLink } from "../scene/link.ts";
import { parseScenarios, type Scenario } from "../scene/scenarios.ts";
import { parseMap, type Scene } from "../scene/scene.ts";

const MAX_MEGABYTES = LIMITS.megabytes;

/** A scene brings its own panes and position. A map brings only cells and endpoints. */
export type Content = { kind: "scene" | "map"; scene: Scene } | { kind: "scenarios"; scenarios: Scenario[] };

export function requireReadableSize({ size }: Blob): void {
  if (size > MAX_MEGABYTES << 20) refuse({ code: "too-much-text", megabytes: MAX_MEGABYTES });
}

export async function readText(file: Blob): Promise<string> {
  requireReadableSize(file);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse({ code: "not-utf8" });
  }
}

export async function readContent(file: Blob, name: string): Promise<Content> {
  const text = await readText(file);
  const opening = text.slice(0, 2000).trimStart();
  if (/\.scen$/i.test(name) || /^version [\d.]+\s+\d+\s+\S*\.map\s/.test(opening))
    return { kind: "scenarios", scenarios: parseScenarios(text) };
  if (isSceneFile(text)) return { kind: "scene", scene: readSceneFile(text) };
  if (/^(\S*#)?v\d+s\w/.test(opening)) return { kind: "scene", scene: readLink(text) };
  return { kind: "map", scene: parseMap(text) };
}
