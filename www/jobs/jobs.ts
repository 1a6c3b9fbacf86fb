// Work that may take too long for the page's own thread. Each job's last argument reports its progress.

import { EngineGrid } from "../engine/grid.ts";
import type { Pattern } from "../engine/schema.ts";
import { type MapFormat, writeMap } from "../export/maps.ts";
import { decodeScene, encodeScene } from "../scene/codec.ts";
import { writeSceneFile } from "../scene/file.ts";
import { gridOf } from "../scene/grids.ts";
import { fragmentOf, readLink } from "../scene/link.ts";
import { cornerNetwork } from "../scene/network.ts";
import { type Board, type Network, type Scene, sceneOfGrid } from "../scene/scene.ts";
import { gradeFiles, judgeText } from "./checking.ts";
import { raceOwnQueries, raceScenarios } from "./races.ts";
import { readContent, readMapFile } from "./reading.ts";
import { traceImage } from "./tracing.ts";

export interface Recipe {
  pattern: Pattern;
  width: number;
  height: number;
  seed: number;
  density: number;
}

export const JOBS = {
  judgeText,
  gradeFiles,
  readContent,
  readMapFile,
  readLink: (link: string): Scene => readLink(link),
  traceImage,
  raceOwnQueries,
  raceScenarios,
  encodeScene,
  decodeScene,
  fragmentOf,
  generate: ({ pattern, width, height, seed, density }: Recipe): Scene =>
    sceneOfGrid(EngineGrid.generate(pattern, width, height, seed, density)),
  mapFile: (scene: Scene, format: MapFormat): Blob => new Blob([writeMap(scene, format)], { type: "text/plain" }),
  sceneFile: (scene: Scene): Blob => new Blob([writeSceneFile(scene)], { type: "application/json" }),
  cornerNetwork: (board: Board, own: Network): Network => {
    const grid = gridOf(board);
    const network = cornerNetwork(grid, own);
    grid.free();
    return network;
  },
};

export type JobName = keyof typeof JOBS;

export function doJob(name: JobName, args: unknown[], onProgress: (share: number) => void): unknown {
  return (JOBS[name] as (...all: unknown[]) => unknown)(...args, onProgress);
}
