import type { Lesson } from "./lesson.ts";
import { lesson as bellmanFord } from "./topics/bellman-ford.ts";
import { lesson as checker } from "./topics/checker.ts";
import { lesson as clutter } from "./topics/clutter.ts";
import { lesson as fastJps } from "./topics/fast-jps.ts";
import { lesson as gHF } from "./topics/g-h-f.ts";
import { lesson as jpsLoses } from "./topics/jps-loses.ts";
import { lesson as jumpPoints } from "./topics/jump-points.ts";
import { lesson as manyNodes } from "./topics/many-nodes.ts";
import { lesson as smoothing } from "./topics/smoothing.ts";
import { lesson as terrain } from "./topics/terrain.ts";
import { lesson as theta } from "./topics/theta.ts";
import { lesson as waypoints } from "./topics/waypoints.ts";
import { lesson as weights } from "./topics/weights.ts";

/** A lesson's address is its place here, so new ones go at the end. */
export const COURSE: Lesson[] = [
  gHF,
  weights,
  manyNodes,
  jumpPoints,
  smoothing,
  jpsLoses,
  clutter,
  fastJps,
  waypoints,
  bellmanFord,
  terrain,
  theta,
  checker,
];
