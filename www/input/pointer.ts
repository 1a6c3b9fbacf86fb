// Mouse, pen and touch on a pane.

import type { Cell } from "../engine/types.ts";
import type { Session } from "../player/session.ts";
import { contains, sameCell } from "../scene/scene.ts";
import type { Camera, Point } from "../view/camera.ts";
import { beginGesture, choose, type Gesture } from "./tools.ts";

/** A finger that moves less than this, in pixels, has tapped. */
const TAP_SLOP = 6;
const MARKER_RADIUS = 8;

export interface Surface {
  readonly session: Session;
  readonly camera: Camera;
  readonly isEditable: boolean;
  /** Whether it owns the window. A figure leaves the wheel and vertical swipes to its page. */
  readonly isFull: boolean;
}

interface Press {
  origin: Point;
  cell: Cell;
  /** An undecided press becomes a tap or a drag. */
  mode: "undecided" | "tool" | "pan";
  gesture?: Gesture;
}

function pointOf(event: MouseEvent, canvas: EventTarget | null): Point {
  const box = (canvas as Element).getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

export class PointerInput {
  readonly #surface: Surface;
  readonly #down = new Map<number, Point>();
  #press: Press | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  get isPressed(): boolean {
    return this.#down.size > 0;
  }

  down(event: PointerEvent, pane: number): void {
    const { session, camera, isEditable } = this.#surface;
    const origin = pointOf(event, event.currentTarget);
    const cell = camera.cellAt(origin);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, origin);
    this.#finish();
    if (this.#down.size > 1) return;
    session.point({ active: pane, cursor: undefined });
    this.#press = { origin, cell, mode: event.button === 0 ? "undecided" : "pan" };
    const mayEdit = isEditable && event.button === 0 && !event.altKey && !session.pointing.onGuess;
    // A finger may be the first of a pinch, so it waits. So does a press on a jump point, which may select it.
    if (mayEdit && event.pointerType !== "touch" && !this.#selects(cell, event)) this.#useTool(this.#press);
  }

  move(event: PointerEvent): void {
    // The button may have come up somewhere that we could not hear it.
    if (event.pointerType !== "touch" && event.buttons === 0) this.cancel(event);
    const [point, before] = [pointOf(event, event.currentTarget), this.#down.get(event.pointerId)];
    if (before) this.#down.set(event.pointerId, point);
    if (before && this.#down.size > 1) this.#pinch(event.pointerId, before, point);
    else this.#slide(event, point, before);
  }

  #slide(event: PointerEvent, point: Point, before: Point | undefined): void {
    const [{ session, camera, isEditable, isFull }, press] = [this.#surface, this.#press];
    if (press?.mode === "undecided" && Math.hypot(point[0] - press.origin[0], point[1] - press.origin[1]) > TAP_SLOP) {
      if (isEditable && !event.altKey) this.#useTool(press);
      else press.mode = "pan";
    }
    if (before && press?.mode === "pan" && (isFull || !camera.isFitted)) {
      camera.pan(point[0] - before[0], point[1] - before[1]);
      session.point({});
    }
    for (const sample of press?.gesture ? [...(event.getCoalescedEvents?.() ?? []), event] : []) {
      press?.gesture?.move(camera.cellAt(pointOf(sample, event.currentTarget)));
    }
    const cell = camera.cellAt(point);
    const hover = event.pointerType !== "touch" && contains(session.scene.board, cell) ? cell : undefined;
    if (!sameCell(hover, session.pointing.hover)) session.point({ hover });
  }

  up(event: PointerEvent): void {
    const [{ session, isEditable }, press] = [this.#surface, this.#press];
    if (press?.mode === "undecided") {
      if (isEditable && !event.altKey && !session.pointing.onGuess && !this.#selects(press.cell, event))
        this.#useTool(press);
      if (!press.gesture) choose(session, press.cell);
    }
    press?.gesture?.end?.();
    this.cancel(event);
  }

  cancel(event: PointerEvent): void {
    if (this.#down.delete(event.pointerId)) this.#finish();
  }

  wheel(event: WheelEvent): void {
    const { session, camera, isFull } = this.#surface;
    if (!isFull) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller amounts.
    const exponent = Math.min(Math.max(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5), 0.5);
    camera.zoom(Math.exp(exponent), pointOf(event, event.currentTarget));
    session.point({});
  }

  /** A first tap on a node, or a first click on a jump point, asks about it. A second one draws. */
  #selects(cell: Cell, event: PointerEvent): boolean {
    const { session } = this.#surface;
    const { tool, selected } = session.pointing;
    if (tool !== "draw" || sameCell(cell, selected) || !contains(session.scene.board, cell)) return false;
    const { node } = session.activePane.inspect(cell);
    return event.pointerType === "touch" ? node !== undefined : node?.directions !== undefined;
  }

  #useTool(press: Press): void {
    const { session, camera } = this.#surface;
    press.gesture = beginGesture(session, press.cell, Math.floor(MARKER_RADIUS / camera.viewport.scale));
    press.mode = press.gesture ? "tool" : press.mode === "undecided" && this.#isStill(press) ? "undecided" : "pan";
    if (press.gesture) session.point({ selected: undefined });
  }

  #isStill({ origin }: Press): boolean {
    return [...this.#down.values()].every(([x, y]) => Math.hypot(x - origin[0], y - origin[1]) <= TAP_SLOP);
  }

  #pinch(id: number, before: Point, now: Point): void {
    const { session, camera } = this.#surface;
    const [, other = now] = [...this.#down].find(([otherId]) => otherId !== id) ?? [];
    const span = ([x, y]: Point): number => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
    camera.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
    camera.zoom(span(now) / span(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    session.point({});
  }

  #finish(): void {
    this.#press = undefined;
    this.#surface.session.commit();
    this.#surface.session.point({});
  }
}
