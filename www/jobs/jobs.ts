// Work that may take too long for the page's own thread. Each job's last argument reports its progress.

import { EngineGrid } from "../engine/grid.ts";
import type { Pattern } from "../engine/schema.ts";
import { type MapFormat, writeMap } from "../export/maps.ts";
import type { Board } from "../scene/board.ts";
import { checkPane } from "../scene/checking.ts";
import { readSceneFile, writeSceneFile } from "../scene/file.ts";
import { withGrid } from "../scene/grids.ts";
import { fragmentOf, readLink } from "../scene/link.ts";
import { cornerNetwork } from "../scene/network.ts";
import { type Network, type Scene, sceneOfGrid } from "../scene/scene.ts";
import { gradeFiles } from "./checking.ts";
import { raceOwnQueries, raceScenarios } from "./races.ts";
import { readContent, readMapFile } from "./reading.ts";
import { tileSizeOf, traceImage } from "./tracing.ts";

export interface Recipe {
  pattern: Pattern;
  width: number;
  height: number;
  seed: number;
  density: number;
}

/** These need the wasm of the readers and the checker. */
export const TOOL_JOBS = {
  checkPane,
  gradeFiles,
  readContent,
  readMapFile,
};

export const JOBS = {
  ...TOOL_JOBS,
  readLink: (link: string): Scene => readLink(link),
  tileSizeOf,
  traceImage,
  raceOwnQueries,
  raceScenarios,
  readSceneFile,
  writeSceneFile,
  fragmentOf,
  generate: ({ pattern, width, height, seed, density }: Recipe): Scene =>
    sceneOfGrid(EngineGrid.generate(pattern, width, height, seed, density)),
  mapFile: (scene: Scene, format: MapFormat): Blob => new Blob([writeMap(scene, format)], { type: "text/plain" }),
  cornerNetwork: (board: Board, own: Network): Network => withGrid(board, (grid) => cornerNetwork(grid, own)),
};

export type JobName = keyof typeof JOBS;

export function doJob(name: JobName, args: unknown[], onProgress: (share: number) => void): unknown {
  return (JOBS[name] as (...all: unknown[]) => unknown)(...args, onProgress);
}
