// Another task like a given one, from a seed.

import { refuse } from "../../engine/problem.ts";
import type { Cell } from "../../engine/types.ts";
import { withSearchAt } from "../../player/at-once.ts";
import { withWaypoints } from "../../scene/attributes.ts";
import { type Board, boardOf, FLOOR, painted, spanOf, valuesOf, WALL } from "../../scene/board.ts";
import { type Random, seeded } from "../../scene/random.ts";
import { NO_NETWORK, type Scene } from "../../scene/scene.ts";
import { type Kind, type Setting, type Task, withSpec } from "./task.ts";

const TRIES = 60;
const WALL_SHARE = { least: 0.15, most: 0.3 };

/** As large as the model, with about its share of walls, in short runs, and of each terrain. */
function boardLike(like: Board, random: Random): Board {
  const { width, height } = like;
  const model = valuesOf(like);
  const share = model.filter((value) => value === WALL).length / model.length;
  const longest = Math.ceil(Math.max(width, height) / 2.5);
  const values = model.map(() => model[random(model.length)] || FLOOR);
  for (let left = model.length * Math.min(Math.max(share, WALL_SHARE.least), WALL_SHARE.most); left > 0; ) {
    const isUpright = random(3) > 0;
    const x = random(width);
    const y = random(height);
    const length = Math.min(1 + random(longest), isUpright ? height - y : width - x);
    for (let along = 0; along < length; along++) values[y * width + x + along * (isUpright ? width : 1)] = WALL;
    left -= length;
  }
  return boardOf(width, height, values);
}

function sceneLike(model: Scene, random: Random): Scene {
  const walled = boardLike(model.board, random);
  const { width, height } = walled;
  const near = (): number => random(Math.ceil(width / 4));
  const ends: Cell[] = [
    [near(), random(height)],
    [width - 1 - near(), random(height)],
  ];
  const [start, goal] = (random(4) ? ends : ends.reverse()) as [Cell, Cell];
  const board = painted(walled, ends.map(spanOf), FLOOR);
  return withWaypoints({ ...model, board, start, goal, network: NO_NETWORK, notes: [], look: {} });
}

function hasPath(scene: Scene): boolean {
  return withSearchAt(
    withSpec({ ...scene, isFlood: false }, { algorithm: "astar" }),
    Infinity,
    ({ path }) => path.length > 1,
  );
}

/** Of many maps, the first whose task is as hard as asked, or else the nearest. */
export function variantOf(kind: Kind, { scene: model, count }: Setting, difficulty: number, seed: number): Task {
  const random = seeded(seed);
  const gapOf = (task: Task): number => Math.abs(task.difficulty - difficulty);
  let best: Task | undefined;
  let failure: unknown;
  for (let tried = 0; tried < TRIES && !(best && gapOf(best) === 0); tried++) {
    try {
      const scene = sceneLike(model, random);
      const setting = kind.place?.({ scene }, random) ?? (hasPath(scene) ? { scene, count } : undefined);
      const task = setting && kind.make(setting);
      if (task && (!best || gapOf(task) < gapOf(best))) best = task;
    } catch (error) {
      failure = error;
    }
  }
  if (!best && failure) throw failure;
  return best ?? refuse({ code: "unsuited", why: "no-path" });
}
