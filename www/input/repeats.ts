// Tells a press that was meant for the map from the tail of something else.

/** The second press of a double click comes this soon after the first, and this close to it. */
const DOUBLE_CLICK_MS = 500;
const NEAR = { mouse: 10, touch: 32 };

interface Press {
  x: number;
  y: number;
  /** When it was let go. */
  time: number;
  hasDrawn: boolean;
}

let latest: Press | undefined;
const strays = new WeakSet<Event>();

function isMenuOpen(): boolean {
  return CSS.supports("selector(:popover-open)") && document.querySelector(":popover-open") !== null;
}

function notePress(event: PointerEvent): void {
  if (!event.isPrimary) return;
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const near = event.pointerType === "touch" ? NEAR.touch : NEAR.mouse;
  const isRepeat = latest && time - latest.time < DOUBLE_CLICK_MS && Math.hypot(x - latest.x, y - latest.y) <= near;
  if ((isRepeat && !latest?.hasDrawn) || isMenuOpen()) strays.add(event);
  latest = { x, y, time, hasDrawn: false };
}

function noteRelease({ timeStamp, clientX, clientY }: PointerEvent): void {
  if (!latest) return;
  const hasMoved = Math.hypot(clientX - latest.x, clientY - latest.y) > NEAR.touch;
  latest = hasMoved ? undefined : { ...latest, time: timeStamp };
}

/** It must hear every press on the page, also those that come before there is a map to press. */
export function watchPresses(): void {
  addEventListener("pointerdown", notePress, { capture: true, passive: true });
  addEventListener("pointerup", noteRelease, { capture: true, passive: true });
}

/** Whether a press only closes a menu, or is the second half of a double click whose first half did not draw. */
export function isStray(event: PointerEvent): boolean {
  return strays.has(event);
}

/** Whoever has just drawn may draw again at once, in the same place. */
export function noteDrawing(): void {
  if (latest) latest.hasDrawn = true;
}
