// Checks a scene's pasted output.

import { type CheckResult, checkOutput, type SearchedMap } from "../engine/checker.ts";
import { refuse } from "../engine/problem.ts";
import type { Options } from "../engine/types.ts";
import { valuesOf } from "./board.ts";
import { withoutOwnHeuristic } from "./options.ts";
import { type CheckedPane, type MapAndEnds, ownPanes, type PaneSpec, type Scene } from "./scene.ts";

export function searchedMapOf({ board, start, goal, otherGoals }: MapAndEnds): SearchedMap {
  if (otherGoals) refuse({ code: "checks-one-goal" });
  return { width: board.width, values: valuesOf(board), start, goal };
}

export function checkPane(map: MapAndEnds, pane: CheckedPane, wantsHints: boolean): CheckResult {
  const { check, code, ...options } = pane;
  return checkOutput(searchedMapOf(map), check, options as Options, wantsHints);
}

/** The user's panes, with `checked` before them in place of any earlier check. */
export function panesWithCheck(scene: Scene, checked: CheckedPane | undefined): PaneSpec[] {
  const { check: _, ...first } = scene.panes[0] as PaneSpec;
  const own = ownPanes(scene);
  return checked ? [checked, ...own] : own.length > 0 ? own : [withoutOwnHeuristic(first)];
}
