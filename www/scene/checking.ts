// Checks a scene's pasted output.

import { type CheckResult, checkOutput } from "../engine/checker.ts";
import { refuse } from "../engine/problem.ts";
import type { Options } from "../engine/types.ts";
import { valuesOf } from "./board.ts";
import { type CheckedPane, type MapAndEnds, ownPanes, type PaneSpec, type Scene } from "./scene.ts";

export function checkPane(searched: MapAndEnds, pane: CheckedPane, wantsHints: boolean): CheckResult {
  const { board, start, goal, otherGoals } = searched;
  if (otherGoals) refuse({ code: "checks-one-goal" });
  const { check, ...options } = pane;
  const map = { width: board.width, values: valuesOf(board), start, goal };
  return checkOutput(map, check, options as Options, wantsHints);
}

/** The user's panes, with `checked` before them in place of any earlier check. */
export function panesWithCheck(scene: Scene, checked: CheckedPane | undefined): PaneSpec[] {
  const { check: _, ...first } = scene.panes[0] as PaneSpec;
  const own = ownPanes(scene);
  return checked ? [checked, ...own] : own.length > 0 ? own : [first];
}
