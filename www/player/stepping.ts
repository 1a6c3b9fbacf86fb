// Moves along the timeline by steps, and by fine steps.

import type { Cell } from "../engine/types.ts";
import type { Position } from "../scene/scene.ts";
import type { Figure } from "./figure.ts";
import { type Pane, WORK_PER_STEP } from "./pane.ts";
import type { Player } from "./player.ts";

/** A pane that has finished stands at its own end, which may be before the end of the timeline. */
function positionOf(player: Player, pane: Pane | undefined): Position {
  const { position } = player;
  if (!player.isSurveyed) return position;
  const stop = position.stops?.[player.panes.indexOf(pane as Pane)] ?? Infinity;
  const end = Math.min(pane?.length(position.byWork) || player.length, stop);
  return position.step >= end ? { ...position, step: end, fineStep: 0 } : position;
}

/** With a pane, it counts from where that pane stands. */
export function stepBy(player: Player, count: number, pane?: Pane): Promise<void> {
  const { step, fineStep } = positionOf(player, pane);
  return player.seek(step + count + (count < 0 && fineStep > 0 ? 1 : 0));
}

/** A step back takes the active pane with it, also when that pane finished before the others. */
export function stepOnce(player: Player, direction: 1 | -1): Promise<void> {
  return stepBy(player, direction, direction < 0 ? player.activePane : undefined);
}

/** One neighbour or one scan, forwards or back. Going back, it counts from where the active pane stands. */
export async function stepFinely(player: Player, direction: 1 | -1): Promise<void> {
  if (player.activePane.isWalk) return stepOnce(player, direction);
  if (player.position.byWork) return direction > 0 ? touchMore(player) : touchLess(player);
  const { step, fineStep } = positionOf(player, direction < 0 ? player.activePane : undefined);
  if (direction > 0) {
    await player.seek(step, fineStep + 1);
    if (!player.panes.some((pane) => pane.progress?.isMidExpansion)) await player.seek(step + 1);
  } else if (fineStep > 0) await player.seek(step, fineStep - 1);
  else if (step > 0) {
    const counts = player.panes.map((pane) => (pane.stats.expanded === step ? (pane.progress?.fineSteps ?? 1) : 1));
    await player.seek(step - 1, Math.max(...counts) - 1);
  }
}

/**
 * Takes each pane to the first step at which `cell` is a node. A pane that never opens the cell goes to its end.
 * A node stays a node, so that step is found by halving. Any other move along the timeline ends the search for it.
 */
export async function runToCell(figure: Figure, cell: Cell): Promise<void> {
  const { player } = figure;
  await player.settled();
  const { panes } = player;
  let bounds = panes.map((pane) => ({ low: 0, high: pane.length(false) }));
  for (let isDone = false; !isDone; ) {
    isDone = bounds.every(({ low, high }) => low === high);
    const stops = bounds.map(({ low, high }) => Math.floor((low + high) / 2));
    const step = Math.max(...stops);
    const own = stops.every((stop) => stop === step) ? {} : { stops };
    figure.dispatch({ type: "seek", position: { step, fineStep: 0, byWork: false, ...own } });
    const { position } = player;
    await player.settled();
    if (player.position !== position || player.panes !== panes) return;
    bounds = bounds.map(({ low, high }, index) => {
      const middle = stops[index] as number;
      return panes[index]?.inspect(cell).node ? { low, high: middle } : { low: Math.min(middle + 1, high), high };
    });
  }
}

function seekTouched(player: Player, cells: number): Promise<void> {
  return player.seek(Math.floor(cells / WORK_PER_STEP), cells % WORK_PER_STEP);
}

/** The pane that has touched the fewest cells goes on to its next pause. */
function touchMore(player: Player): Promise<void> {
  const least = Math.min(...player.panes.filter((pane) => pane.run && !pane.ending).map((pane) => pane.touched));
  return least === Infinity ? player.seek(Infinity) : seekTouched(player, least + 1);
}

/** A search pauses at uneven intervals, so the latest earlier pause is found by halving. */
async function touchLess(player: Player): Promise<void> {
  const lead = player.activePane;
  const shown = lead.touched;
  const isEarlier = async (cells: number): Promise<boolean> => {
    await seekTouched(player, cells);
    return lead.touched < shown;
  };
  let gap = 1;
  while (gap < shown && !(await isEarlier(shown - gap))) gap *= 2;
  let earlier = Math.max(shown - gap, 0);
  for (let same = shown - Math.floor(gap / 2); same - earlier > 1; ) {
    const middle = Math.floor((earlier + same) / 2);
    if (await isEarlier(middle)) earlier = middle;
    else same = middle;
  }
  await seekTouched(player, earlier);
}
