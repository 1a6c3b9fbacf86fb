// Mouse, pen and touch on a pane.

import type { Cell } from "../engine/types.ts";
import type { Figure } from "../player/figure.ts";
import { contains, sameCell } from "../scene/board.ts";
import { endsOf } from "../scene/scene.ts";
import { cellAt, isCovered, type Point, type Viewport } from "../store/camera.ts";
import { isStray, noteDrawing } from "./repeats.ts";
import {
  beginGesture,
  choose,
  dropGesture,
  finishGesture,
  type Gesture,
  isAskedAbout,
  mayEdit,
  select,
  trace,
} from "./tools.ts";

/** In pixels: how far a press may slip and still be a click, and how far from a marker's centre it still hits it. */
const MOUSE = { slop: 8, reach: 8 };
const FINGER = { slop: 10, reach: 18 };
/** A finger that lands this close to a marker's cell meant the marker. */
const FINGER_MISS = 6;
const GUESS_SLOP = 20;

/** What the pointer and the keyboard act on. */
export interface InputTarget {
  readonly figure: Figure;
  readonly isEditable: boolean;
  /** Whether the wheel, swipes and arrow keys move the map. Otherwise they are left to the page. */
  readonly isZoomable: boolean;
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
  readonly #target: () => InputTarget;
  /** In the window, since two fingers may be on two panes. */
  readonly #down = new Map<number, Point>();
  #press: Press | undefined;
  #lastPressed: Cell | undefined;
  /** The corner of the pane that the first finger is on. */
  #pinchCorner: Point = [0, 0];

  constructor(target: () => InputTarget) {
    this.#target = target;
  }

  down(event: PointerEvent, pane: number): void {
    const { figure, isEditable } = this.#target();
    const canvas = event.currentTarget as HTMLElement;
    const origin = pointOf(event);
    const corner = cornerOf(canvas);
    const { viewport } = figure.camera;
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, origin);
    // A second finger makes a pinch of whatever the first had begun.
    this.drop();
    if (this.#down.size > 1) return;
    this.#pinchCorner = corner;
    const point = between(corner, origin);
    // Quick guesses at cells side by side are no double click.
    const isNewGuess = figure.ui.onPick && !sameCell(cellAt(viewport, point), this.#lastPressed);
    this.#lastPressed = cellAt(viewport, point);
    if (isStray(event) && !isNewGuess) return;
    // A half-typed field is applied now, rather than in the middle of the stroke.
    figure.dispatch({ type: "ui", changes: { active: pane, cursor: undefined, isPressed: true } });
    canvas.focus({ preventScroll: true });
    const isFinger = event.pointerType === "touch";
    const isPlain = event.button === 0 && !(event.ctrlKey && /Mac/.test(navigator.platform));
    const press: Press = {
      origin,
      corner,
      viewport,
      cell: isCovered(viewport, point) ? [-1, -1] : cellAt(viewport, point),
      subject: event.shiftKey ? undefined : this.#subjectNear(point, isFinger),
      isFinger,
      mayEdit: isPlain && !event.altKey && mayEdit(figure, isEditable),
      mode: isPlain ? "undecided" : "pan",
    };
    this.#press = press;
    // A finger may be the first of a pinch, so it waits. So does a press that may select, or drop a selection.
    if (press.mayEdit && !isFinger && !press.subject && !figure.scene.look?.select) this.#useTool(press);
  }

  /** A finger on the start or the flag drags it in any direction, so the page must not scroll. It follows `down`. */
  touch(event: TouchEvent): void {
    const { figure } = this.#target();
    const isOnEndpoint = endsOf(figure.scene).some((end) => sameCell(end, this.#press?.subject));
    if (this.#press?.mayEdit && isOnEndpoint && event.cancelable) event.preventDefault();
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
    const press = this.#press;
    // Where a click draws, a click with the right button asks about the cell.
    const isAsking = press && event.button === 2 && Math.hypot(...between(press.origin, pointOf(event))) <= MOUSE.slop;
    if (isAsking && this.#target().isEditable && !this.#target().figure.ui.onPick)
      choose(this.#target().figure, press.cell);
    else if (press?.mode === "undecided") this.#click(press);
    this.release(event);
  }

  /** Keeps what the press has drawn. */
  release(event: PointerEvent): void {
    if (!this.#down.delete(event.pointerId)) return;
    const gesture = this.#press?.gesture;
    this.#press = undefined;
    finishGesture(this.#target().figure, gesture);
    this.#target().figure.dispatch({ type: "ui", changes: { isPressed: this.#down.size > 0 } });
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
    if (wasDrawing) dropGesture(this.#target().figure);
    return wasDrawing;
  }

  wheel(event: WheelEvent): void {
    const { figure } = this.#target();
    event.preventDefault();
    if (this.#press?.gesture) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller amounts.
    const exponent = Math.min(Math.max(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5), 0.5);
    const anchor = between(cornerOf(event.currentTarget), pointOf(event));
    figure.dispatch({ type: "zoom", factor: Math.exp(exponent), anchor });
  }

  #hover(event: PointerEvent): void {
    const { figure } = this.#target();
    const point = between(cornerOf(event.currentTarget), pointOf(event));
    const cell = cellAt(figure.camera.viewport, point);
    const isOnMap = contains(figure.scene.board, cell) && !isCovered(figure.camera.viewport, point);
    const hover = event.pointerType !== "touch" && isOnMap ? cell : undefined;
    figure.dispatch({ type: "ui", changes: { hover } });
  }

  #drag(event: PointerEvent, press: Press, before: Point): void {
    const { figure, isZoomable } = this.#target();
    const hasSlipped = Math.hypot(...between(press.origin, pointOf(event))) > (press.isFinger ? FINGER : MOUSE).slop;
    if (press.mode === "undecided" && hasSlipped) {
      const hasLeft = !sameCell(cellAt(press.viewport, between(press.corner, pointOf(event))), press.cell);
      // Within its own cell, a press on a jump point is still a click.
      if (press.mayEdit && (hasLeft || !press.subject)) this.#useTool(press);
      if (figure.ui.isTracing) Object.assign(press, { mode: "tool", gesture: trace(figure, press.cell) });
      // A guess that slips into the next cell is still a guess at the first.
      const isSlip = figure.ui.onPick && Math.hypot(...between(press.origin, pointOf(event))) < GUESS_SLOP;
      if (!press.gesture && hasLeft && !isSlip) press.mode = "pan";
    }
    if (press.mode === "pan" && (isZoomable || !figure.camera.isFitted))
      figure.dispatch({ type: "pan", by: between(before, pointOf(event)) });
    for (const sample of press.gesture ? [...(event.getCoalescedEvents?.() ?? []), event] : []) {
      const point = between(press.corner, pointOf(sample));
      if (!figure.ui.isTracing || isNearMiddle(press.viewport, point))
        press.gesture?.move(cellAt(press.viewport, point));
    }
  }

  #click(press: Press): void {
    const { figure } = this.#target();
    if (!press.mayEdit || press.subject) choose(figure, press.subject ?? press.cell);
    else if (figure.scene.look?.select) select(figure, undefined);
    else this.#useTool(press);
  }

  /** The nearest marker within reach. Failing that, a finger asks about any node, since it cannot hover. */
  #subjectNear(point: Point, isFinger: boolean): Cell | undefined {
    const { figure } = this.#target();
    const { left, top, scale } = figure.camera.viewport;
    const [x, y] = cellAt(figure.camera.viewport, point);
    const reach = isFinger ? Math.max(FINGER.reach, scale / 2 + FINGER_MISS) : MOUSE.reach;
    const range = Math.min(Math.ceil(reach / scale), 8);
    const gap = ([i, j]: Cell): number =>
      Math.hypot(...between(point, [left + (i + 0.5) * scale, top + (j + 0.5) * scale]));
    const around = Array.from({ length: 2 * range + 1 }, (_, index) => index - range);
    const marker = around
      .flatMap((down) => around.map((right): Cell => [x + right, y + down]))
      .filter((cell) => sameCell(cell, [x, y]) || gap(cell) <= reach)
      .sort((a, b) => gap(a) - gap(b))
      .find((cell) => !figure.ui.onPick && isAskedAbout(figure, cell));
    const mayBeNode = isFinger && figure.ui.tool === "draw" && contains(figure.scene.board, [x, y]);
    return marker ?? (mayBeNode && figure.player.activePane.inspect([x, y]).node ? [x, y] : undefined);
  }

  #useTool(press: Press): void {
    const { figure } = this.#target();
    const reach = (press.isFinger ? FINGER : MOUSE).reach / press.viewport.scale;
    // A finger that was taken to mean an endpoint drags that endpoint, although it landed beside the cell.
    const held = press.isFinger ? endsOf(figure.scene).find((end) => sameCell(end, press.subject)) : undefined;
    press.gesture = beginGesture(figure, held ?? press.cell, Math.floor(reach));
    if (!press.gesture) return;
    press.mode = "tool";
    // A second press would delete a new waypoint, or erase a fill and every wall that it touches.
    if (figure.ui.tool !== "waypoint" && figure.ui.shape !== "fill") noteDrawing();
    select(figure, undefined);
  }

  #pinch(id: number, before: Point, now: Point): void {
    const { figure } = this.#target();
    const [, other = now] = [...this.#down].find(([otherId]) => otherId !== id) ?? [];
    const span = (point: Point): number => Math.max(Math.hypot(...between(other, point)), 1);
    const [x, y] = between(this.#pinchCorner, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    const { width, height } = figure.camera.viewport;
    const anchor: Point = [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
    figure.dispatch({ type: "pan", by: [(now[0] - before[0]) / 2, (now[1] - before[1]) / 2] });
    figure.dispatch({ type: "zoom", factor: span(now) / span(before), anchor });
  }
}
