// Works out what a file or a paste holds.

import { refuse } from "../engine/problem.ts";
import { type Overrides, type Reading, readMap } from "../engine/reading.ts";
import { LIMITS } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import type { Watch } from "../engine/watch.ts";
import { boardOf } from "../scene/board.ts";
import { isSceneFile, readSceneFile } from "../scene/file.ts";
import { isLink, readLink } from "../scene/link.ts";
import { endsOfRegion } from "../scene/regions.ts";
import { parseScenarioFile, type ScenarioFile } from "../scene/scenarios.ts";
import { type Scene, sceneOf } from "../scene/scene.ts";

export const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp|avif|svg)$/i;
export const LDTK_LEVEL_NAME = /\.ldtkl$/i;
export const YAML_NAME = /\.ya?ml$/i;
const MAX_MEGABYTES = LIMITS.megabytes;
/** About how much of the work of opening a map is done after each stage. */
const SHARES = { loaded: 0.15, read: 0.7 };

export interface MapContent {
  kind: "map";
  scene: Scene;
  reading: Reading;
}

/** A scene brings its own panes and position. A map brings only cells and endpoints. */
export type Content = MapContent | { kind: "scene"; scene: Scene } | ({ kind: "scenarios" } & ScenarioFile);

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

export async function readMapFile(
  file: Blob,
  overrides: Overrides,
  onProgress: Watch["onProgress"],
): Promise<MapContent> {
  requireReadableSize(file);
  const bytes = new Uint8Array(await file.arrayBuffer());
  onProgress(SHARES.loaded);
  const { values, reading } = readMap(bytes, overrides, true);
  onProgress(SHARES.read);
  const { width, height, start, goals } = reading;
  const [goal, ...otherGoals] = goals;
  const board = boardOf(width, height, values);
  const [first, last] = (start && goal ? undefined : endsOfRegion(board, start ?? goal)) ?? [];
  const besides = (taken: Cell | undefined, ...cells: (Cell | undefined)[]): Cell | undefined =>
    cells.find((cell) => `${cell}` !== `${taken}`);
  const scene = sceneOf(board, start ?? besides(goal, first, last), goal ?? besides(start, last, first), ...otherGoals);
  return { kind: "map", scene, reading };
}

export async function readContent(
  file: Blob,
  name: string,
  overrides: Overrides,
  onProgress: Watch["onProgress"],
): Promise<Content> {
  const opening = (await file.slice(0, 2000).text()).trimStart();
  if (/\.scen$/i.test(name) || /^version [\d.]+\s+\d+\s+\S*\.map\s/.test(opening))
    return { kind: "scenarios", ...parseScenarioFile(await readText(file)) };
  if (isLink(opening)) return { kind: "scene", scene: readLink(await readText(file)) };
  const json = opening.startsWith("{") ? await readText(file) : "";
  return isSceneFile(json) ? { kind: "scene", scene: readSceneFile(json) } : readMapFile(file, overrides, onProgress);
}
