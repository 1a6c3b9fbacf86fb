// How fast a run plays until someone chooses a speed.

import type { Pane } from "./pane.ts";

/** Steps a second. */
const SLOWEST_SPEED = 2;
/** A run takes about this long. */
const USUAL_SECONDS = 7;
/** Beside a longer search, a search that jumps gets this long, and what is left of the other search follows. */
const JUMPING_SECONDS = 6;
const REMAINING_SECONDS = 3;

/** A walk leaves time to draw in the unit's way. */
const WALK = { seconds: 20, slowestSpeed: 5 };

/** Steps a second at `step`, while the steps from `first` to `last` play. */
export function usualSpeed(
  panes: readonly Pane[],
  byWork: boolean,
  step: number,
  [first, last]: readonly [number, number],
): number {
  if (panes.some((pane) => pane.isWalk)) return Math.max((last - first) / WALK.seconds, WALK.slowestSpeed);
  const even = Math.max((last - first) / USUAL_SECONDS, SLOWEST_SPEED);
  const lastJump = Math.max(0, ...panes.filter((pane) => pane.hasJumps).map((pane) => pane.length(false)));
  if (byWork || lastJump <= first || lastJump >= last) return even;
  // At an even pace, Jump Point Search would be over before the eye had followed one scan.
  return step <= lastJump
    ? Math.min(Math.max((lastJump - first) / JUMPING_SECONDS, SLOWEST_SPEED), even)
    : Math.max((last - lastJump) / REMAINING_SECONDS, even);
}
