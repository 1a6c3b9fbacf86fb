// The aids of a figure. Panels of one kind share one aid, which draws on the map while any of them is in use.

import type { Figure } from "../../player/figure.ts";
import type { Mark } from "../../store/state.ts";
import type { Aid, MakeAid } from "./aid.ts";
import { chart } from "./chart.ts";
import { byte, pruning, scan } from "./jumping.ts";
import { bresenham, crossed, lerp } from "./lines.ts";
import { graph, legs, reorder, shortest } from "./moves.ts";
import type { AidName } from "./names.ts";
import { bug, code } from "./programs.ts";
import { pseudocode } from "./pseudocode.ts";
import { queue } from "./queue.ts";
import { race } from "./race.ts";
import { reason } from "./reason.ts";
import { smoothing } from "./smoothing.ts";
import { tree } from "./tree.ts";

const AIDS: Record<AidName, MakeAid> = {
  pseudocode,
  reason,
  chart,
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

const inUse = new WeakMap<Figure, Map<AidName, { aid: Aid; users: number }>>();

/** An exercise or Predict may own the marks and the clicks, so an aid that needs neither leaves them alone. */
function shareMap(figure: Figure, changed: Aid): void {
  const aids = [...(inUse.get(figure)?.values() ?? [])].map(({ aid }) => aid);
  const getMarks = (): Mark[] => aids.flatMap((aid) => aid.marks?.() ?? []);
  if (changed.marks) figure.dispatch({ type: "ui", changes: { getMarks } });
  if (changed.pick) figure.dispatch({ type: "ui", changes: { onPick: aids.findLast((aid) => aid.pick)?.pick } });
}

/** Puts an aid to use on a figure until `signal` aborts. */
export function useAid(figure: Figure, name: AidName, signal: AbortSignal): Aid {
  const used = inUse.get(figure) ?? new Map();
  const entry: { aid: Aid; users: number } = used.get(name) ?? { aid: AIDS[name](figure), users: 0 };
  inUse.set(figure, used.set(name, entry));
  if (++entry.users === 1) shareMap(figure, entry.aid);
  signal.addEventListener("abort", () => {
    if (--entry.users > 0) return;
    used.delete(name);
    entry.aid.leave?.();
    shareMap(figure, entry.aid);
  });
  return entry.aid;
}
