// Mouse, pen and touch on a pane.

import type { Cell } from "../engine/types.ts";
import type { Session } from "../player/session.ts";
import { contains, sameCell } from "../scene/scene.ts";
import { type Camera, cellAt, isCovered, type Point, type Viewport } from "../view/camera.ts";
import { isStray, noteDrawing } from "./repeats.ts";
import {
  beginGesture,
  choose,
  dropGesture,
  finishGesture,
  type Gesture,
  isAskedAbout,
  mayEdit,
  trace,
} from "./tools.ts";

/** In pixels: how far a press may slip and still be a click, and how far from a marker's centre it still hits it. */
const MOUSE = { slop: 8, reach: 8 };
const FINGER = { slop: 10, reach: 18 };
/** A finger that lands this close to a marker's cell meant the marker. */
const FINGER_MISS = 6;
const GUESS_SLOP = 20;

export interface Surface {
  readonly session: Session;
  readonly camera: Camera;
  readonly isEditable: boolean;
  /** Whether it owns the window. A figure leaves the wheel and vertical swipes to its page. */
  readonly isFull: boolean;
}

interface Press {
  /** In the window. */
  origin: Point;
  /** Where the map lay when the press began. Text around it may move it, and the stroke must not jump. */
  corner: Point;
  viewport: Viewport;
  cell: Cell;
  /** The jump point, endpoint or node that a click here asks about. */
  subject?: Cell;
  isFinger: boolean;
  mayEdit: boolean;
  /** An undecided press becomes a click or a drag. */
  mode: "undecided" | "tool" | "pan";
  gesture?: Gesture;
}

const pointOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
const between = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];

/** A diagonal stroke grazes the cells beside it, and does not mean them. */
function isNearMiddle({ left, top, scale }: Viewport, [x, y]: Point): boolean {
  return Math.hypot(...[x - left, y - top].map((offset) => ((offset / scale) % 1) - 0.5)) < 0.45;
}

function cornerOf(canvas: EventTarget | null): Point {
  const { left, top } = (canvas as Element).getBoundingClientRect();
  return [left, top];
}

export class PointerInput {
  readonly #surface: Surface;
  /** In the window, since two fingers may be on two panes. */
  readonly #down = new Map<number, Point>();
  #press: Press | undefined;
  #lastPressed: Cell | undefined;
  /** The corner of the pane that the first finger is on. */
  #pinchCorner: Point = [0, 0];

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  get isPressed(): boolean {
    return this.#down.size > 0;
  }

  down(event: PointerEvent, pane: number): void {
    const { session, camera, isEditable } = this.#surface;
    const canvas = event.currentTarget as HTMLElement;
    const origin = pointOf(event);
    const corner = cornerOf(canvas);
    const { viewport } = camera;
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, origin);
    // A second finger makes a pinch of whatever the first had begun.
    this.drop();
    if (this.#down.size > 1) return;
    this.#pinchCorner = corner;
    const point = between(corner, origin);
    // Quick guesses at cells side by side are no double click.
    const isNewGuess = session.pointing.onGuess && !sameCell(cellAt(viewport, point), this.#lastPressed);
    this.#lastPressed = cellAt(viewport, point);
    if (isStray(event) && !isNewGuess) return;
    // A half-typed field is applied now, rather than in the middle of the stroke.
    canvas.focus({ preventScroll: true });
    session.point({ active: pane, cursor: undefined });
    const isFinger = event.pointerType === "touch";
    const isPlain = event.button === 0 && !(event.ctrlKey && /Mac/.test(navigator.platform));
    const press: Press = {
      origin,
      corner,
      viewport,
      cell: isCovered(viewport, point) ? [-1, -1] : cellAt(viewport, point),
      subject: event.shiftKey ? undefined : this.#subjectNear(point, isFinger),
      isFinger,
      mayEdit: isPlain && !event.altKey && mayEdit(session, isEditable),
      mode: isPlain ? "undecided" : "pan",
    };
    this.#press = press;
    // A finger may be the first of a pinch, so it waits. So does a press that may select, or drop a selection.
    if (press.mayEdit && !isFinger && !press.subject && !session.pointing.selected) this.#useTool(press);
  }

  move(event: PointerEvent): void {
    // The button may have come up somewhere that we could not hear it.
    if (event.pointerType !== "touch" && event.buttons === 0) this.release(event);
    const point = pointOf(event);
    const before = this.#down.get(event.pointerId);
    if (before) this.#down.set(event.pointerId, point);
    if (before && this.#down.size > 1) this.#pinch(event.pointerId, before, point);
    else if (before && this.#press) this.#drag(event, this.#press, before);
    this.#hover(event);
  }

  up(event: PointerEvent): void {
    if (this.#press?.mode === "undecided") this.#click(this.#press);
    this.release(event);
  }

  /** Keeps what the press has drawn. */
  release(event: PointerEvent): void {
    if (!this.#down.delete(event.pointerId)) return;
    const gesture = this.#press?.gesture;
    this.#press = undefined;
    finishGesture(this.#surface.session, gesture);
  }

  /** The browser took the pointer, to scroll or to zoom. */
  cancel(event: PointerEvent): void {
    this.drop();
    this.release(event);
  }

  /** Takes back what the press has drawn, and returns whether it was drawing. */
  drop(): boolean {
    const wasDrawing = this.#press?.gesture !== undefined;
    this.#press = undefined;
    if (wasDrawing) dropGesture(this.#surface.session);
    return wasDrawing;
  }

  wheel(event: WheelEvent): void {
    const { session, camera } = this.#surface;
    event.preventDefault();
    if (this.#press?.gesture) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller amounts.
    const exponent = Math.min(Math.max(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5), 0.5);
    camera.zoom(Math.exp(exponent), between(cornerOf(event.currentTarget), pointOf(event)));
    session.point({});
  }

  #hover(event: PointerEvent): void {
    const { session, camera } = this.#surface;
    const point = between(cornerOf(event.currentTarget), pointOf(event));
    const cell = cellAt(camera.viewport, point);
    const isOnMap = contains(session.scene.board, cell) && !isCovered(camera.viewport, point);
    const hover = event.pointerType !== "touch" && isOnMap ? cell : undefined;
    if (!sameCell(hover, session.pointing.hover)) session.point({ hover });
  }

  #drag(event: PointerEvent, press: Press, before: Point): void {
    const { session, camera, isFull } = this.#surface;
    const hasSlipped = Math.hypot(...between(press.origin, pointOf(event))) > (press.isFinger ? FINGER : MOUSE).slop;
    if (press.mode === "undecided" && hasSlipped) {
      const hasLeft = !sameCell(cellAt(press.viewport, between(press.corner, pointOf(event))), press.cell);
      // Within its own cell, a press on a jump point is still a click.
      if (press.mayEdit && (hasLeft || !press.subject)) this.#useTool(press);
      if (session.pointing.isTracing) Object.assign(press, { mode: "tool", gesture: trace(session, press.cell) });
      // A guess that slips into the next cell is still a guess at the first.
      const isSlip = session.pointing.onGuess && Math.hypot(...between(press.origin, pointOf(event))) < GUESS_SLOP;
      if (!press.gesture && hasLeft && !isSlip) press.mode = "pan";
    }
    if (press.mode === "pan" && (isFull || !camera.isFitted)) {
      camera.pan(...between(before, pointOf(event)));
      session.point({});
    }
    for (const sample of press.gesture ? [...(event.getCoalescedEvents?.() ?? []), event] : []) {
      const point = between(press.corner, pointOf(sample));
      if (!session.pointing.isTracing || isNearMiddle(press.viewport, point))
        press.gesture?.move(cellAt(press.viewport, point));
    }
  }

  #click(press: Press): void {
    const { session } = this.#surface;
    if (!press.mayEdit || press.subject) choose(session, press.subject ?? press.cell);
    else if (session.pointing.selected) session.point({ selected: undefined });
    else this.#useTool(press);
  }

  /** The nearest marker within reach. Failing that, a finger asks about any node, since it cannot hover. */
  #subjectNear(point: Point, isFinger: boolean): Cell | undefined {
    const { session, camera } = this.#surface;
    const { left, top, scale } = camera.viewport;
    const [x, y] = cellAt(camera.viewport, point);
    const reach = isFinger ? Math.max(FINGER.reach, scale / 2 + FINGER_MISS) : MOUSE.reach;
    const range = Math.min(Math.ceil(reach / scale), 8);
    const gap = ([i, j]: Cell): number =>
      Math.hypot(...between(point, [left + (i + 0.5) * scale, top + (j + 0.5) * scale]));
    const around = Array.from({ length: 2 * range + 1 }, (_, index) => index - range);
    const marker = around
      .flatMap((down) => around.map((right): Cell => [x + right, y + down]))
      .filter((cell) => sameCell(cell, [x, y]) || gap(cell) <= reach)
      .sort((a, b) => gap(a) - gap(b))
      .find((cell) => !session.pointing.onGuess && isAskedAbout(session, cell));
    const mayBeNode = isFinger && session.pointing.tool === "draw" && contains(session.scene.board, [x, y]);
    return marker ?? (mayBeNode && session.activePane.inspect([x, y]).node ? [x, y] : undefined);
  }

  #useTool(press: Press): void {
    const { session } = this.#surface;
    const reach = (press.isFinger ? FINGER : MOUSE).reach / press.viewport.scale;
    press.gesture = beginGesture(session, press.cell, Math.floor(reach));
    if (!press.gesture) return;
    press.mode = "tool";
    // A second press would delete a new waypoint, or erase a fill and every wall that it touches.
    if (session.pointing.tool !== "waypoint" && session.pointing.shape !== "fill") noteDrawing();
    session.point({ selected: undefined });
  }

  #pinch(id: number, before: Point, now: Point): void {
    const { session, camera } = this.#surface;
    const [, other = now] = [...this.#down].find(([otherId]) => otherId !== id) ?? [];
    const span = (point: Point): number => Math.max(Math.hypot(...between(other, point)), 1);
    const [x, y] = between(this.#pinchCorner, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    const { width, height } = camera.viewport;
    camera.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
    camera.zoom(span(now) / span(before), [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]);
    session.point({});
  }
}
