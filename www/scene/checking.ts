// Checks a scene's pasted output.

import type { EngineGrid } from "../engine/grid.ts";
import type { Options } from "../engine/types.ts";
import type { Printed, Verdict } from "../engine/verdict.ts";
import type { PaneSpec, Scene } from "./scene.ts";

export type Course = Pick<Scene, "board" | "start" | "goal">;
export type Checked = PaneSpec & { check: Printed };

export function judgePane(grid: EngineGrid, { start, goal }: Course, { check, ...options }: Checked): Verdict {
  return grid.judge(check, options as Options, start, goal);
}

/** The user's search, beside a correct one with the same options. */
export function checkingPanes({ check, ...reference }: Checked): PaneSpec[] {
  return [{ ...reference, check }, reference];
}
