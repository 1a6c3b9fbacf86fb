// Why a scan of Jump Point Search stops at a cell, or goes on: in words, and on the map.

import type { ProbeReport } from "../engine/run.ts";
import { type Neighbour, neighbourhood } from "../engine/teaching.ts";
import type { Cell } from "../engine/types.ts";
import { contains, sameCell, valueAt, WALL } from "../scene/board.ts";
import { withGrid } from "../scene/grids.ts";
import type { Scene } from "../scene/scene.ts";
import type { Mark } from "../store/state.ts";
import { xy } from "../text/format.ts";
import { mark } from "../view/marks.ts";
import { cellBefore } from "./pruning.ts";
import type { PartWords } from "./words/en.ts";

export interface Reason {
  say(words: PartWords): string;
  marks: Mark[];
}

const FINDS: ProbeReport["end"][] = ["goal", "forced", "border"];

function neighboursOf(scene: Scene, from: Cell, to: Cell): Neighbour[] {
  return withGrid(
    scene.board,
    (grid) => neighbourhood(grid, scene.panes[0] ?? {}, cellBefore(from, to), to)?.neighbours ?? [],
  );
}

/** For the last cell of a scan. `probes` are all those of its expansion. */
export function whyItStops(scene: Scene, { from, to, end }: ProbeReport, probes: readonly ProbeReport[]): Reason {
  const scan = mark("arrow", "hint", from, to);
  const side = probes.findLast(
    (probe) => probe.kind === "side-scan" && sameCell(probe.from, to) && FINDS.includes(probe.end),
  );
  if (end === "side-scan" && side) {
    const { say, marks } = whyItStops(scene, side, []);
    return { say: (words) => `${words.scans.side(xy(to))} ${say(words)}`, marks: [scan, ...marks] };
  }
  if (end === "goal") return { say: (words) => words.scans.goal(xy(to)), marks: [scan] };
  if (end === "border" || end === "pruned" || end === "cheaper-way")
    return { say: ({ explain }) => `${explain.kinds.scan} ${xy(to)}: ${explain.ends[end]}.`, marks: [scan] };
  const forced = neighboursOf(scene, from, to).filter(({ wall }) => end === "forced" && wall);
  if (forced.length === 0) return { say: (words) => words.scans.blocked(xy(to)), marks: [scan] };
  const walls = forced.map(({ wall }) => wall as Cell);
  const opened = forced.map(({ at }) => at);
  return {
    say: (words) => words.scans.forced(xy(to), words.list([...new Set(walls.map(xy))]), words.list(opened.map(xy))),
    marks: [scan, mark("cross", "hint", ...walls), mark("diamond", "hint", ...opened)],
  };
}

/** For a cell that a scan passes, or in which it ends without a find. */
export function whyItGoesOn(scene: Scene, { from, to }: ProbeReport, cell: Cell): Reason {
  const { board } = scene;
  const isWall = (at: Cell): boolean => contains(board, at) && valueAt(board, at) === WALL;
  const walls = neighboursOf(scene, from, cell).flatMap(({ at }) => (isWall(at) ? [at] : []));
  const isDiagonal = from[0] !== to[0] && from[1] !== to[1];
  const say = ({ scans, list }: PartWords): string =>
    [scans.passes(xy(cell)), walls.length > 0 && scans.harmless(list(walls.map(xy))), isDiagonal && scans.noSide]
      .filter(Boolean)
      .join(" ");
  return { say, marks: [mark("frame", "hint", ...walls)] };
}
