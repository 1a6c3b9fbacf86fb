import type { MakeAid } from "./aid.ts";
import { byte, pruning, scan } from "./jumping.ts";
import { bresenham, crossed, lerp, smoothing } from "./lines.ts";
import { graph, legs, reorder, shortest } from "./moves.ts";
import type { AidName } from "./names.ts";
import { bug, code, queue } from "./programs.ts";
import { race } from "./race.ts";
import { tree } from "./tree.ts";

export const AIDS: Record<AidName, MakeAid> = {
  graph,
  legs,
  shortest,
  reorder,
  tree,
  pruning,
  scan,
  byte,
  lerp,
  bresenham,
  crossed,
  smoothing,
  queue,
  code,
  bug,
  race,
};
