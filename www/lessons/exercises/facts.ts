// What decides the right answers of an exercise. The id of the exercise is made from these facts.

import { valuesOf } from "../../scene/board.ts";
import { agreeOn, OPTION_NAMES } from "../../scene/options.ts";
import { goalsOf, type PaneSpec, type Scene } from "../../scene/scene.ts";

/** An option counts only where it differs from its default, so that a later release may add options. */
export function searchFacts(spec: PaneSpec): string[] {
  const chosen = OPTION_NAMES.filter((name) => !agreeOn(name, [spec, {}]));
  return [spec.algorithm, ...chosen.map((name) => `${name} ${spec[name]}`).sort()];
}

/** The facts are the same for a typed map and for a link to that map. */
export function sceneFacts(scene: Scene | undefined): unknown[] {
  if (!scene) return [];
  const { board, start, panes, position } = scene;
  return [board.width, valuesOf(board).join(""), start, goalsOf(scene), panes.map(searchFacts), position.step];
}
