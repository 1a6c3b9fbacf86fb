// Keys on a focused pane: a cursor that can do whatever a pointer can.

import type { Cell } from "../engine/types.ts";
import { withFirstGoalAt } from "../scene/scene.ts";
import type { InputTarget } from "./pointer.ts";
import {
  beginGesture,
  choose,
  dropGesture,
  finishGesture,
  type Gesture,
  isAskedAbout,
  mayEdit,
  select,
} from "./tools.ts";

const ARROWS: Record<string, Cell> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const LEAP = 10;

export class KeyboardInput {
  readonly #target: () => InputTarget;
  #gesture: Gesture | undefined;
  /** Holding Shift is like holding the button. Otherwise the gesture waits for a second Enter. */
  #isHeld = false;
  /** What the gesture was begun with. A change of any of them ends it. */
  #basis: unknown[] = [];
  #lastCursor: Cell | undefined;

  constructor(target: () => InputTarget) {
    this.#target = target;
  }

  down(event: KeyboardEvent, pane: number): void {
    const { figure, isEditable, isZoomable } = this.#target();
    // A figure that was only clicked leaves the arrow keys to its page. Tab gives it a cursor.
    const cursor = figure.ui.cursor ?? (isZoomable ? (figure.scene.look?.select ?? figure.scene.start) : undefined);
    const arrow = ARROWS[event.key];
    if (!cursor || event.metaKey || event.ctrlKey || (event.altKey && !arrow)) return;
    if (this.#currentBasis().some((part, index) => part !== this.#basis[index])) this.drop();
    const isEditing = mayEdit(figure, isEditable);
    if (arrow) {
      const cells = event.altKey ? LEAP : 1;
      const to = figure.camera.nearest([cursor[0] + arrow[0] * cells, cursor[1] + arrow[1] * cells]);
      if (event.shiftKey && isEditing && !this.#gesture) this.#begin(cursor, true);
      this.#gesture?.move(to);
      figure.dispatch({ type: "reveal", cell: to });
      figure.dispatch({ type: "ui", changes: { cursor: to, hover: undefined, active: pane } });
    } else if (event.key === "Enter") {
      // Until the cursor shows, nobody can know where Enter would land.
      if (!figure.ui.cursor) figure.dispatch({ type: "ui", changes: { cursor, active: pane } });
      else if (!event.repeat) this.#enter(cursor, isEditing, event.shiftKey);
    } else if (event.key === "Escape" && this.#gesture) this.drop();
    else if (event.key === "Escape" && figure.scene.look?.select) select(figure, undefined);
    else if (event.code === "KeyI") choose(figure, cursor);
    else if (event.code === "KeyS" && isEditable && figure.ui.cursor)
      figure.dispatch({ type: "edit", changes: { start: cursor } });
    else if (event.code === "KeyG" && isEditable && figure.ui.cursor)
      figure.dispatch({ type: "edit", changes: { ...withFirstGoalAt(figure.scene, cursor), isFlood: undefined } });
    else return;
    event.preventDefault();
  }

  up(event: KeyboardEvent): void {
    if (event.key === "Shift" && this.#isHeld) this.#finish();
  }

  /** A pane has got the focus from the keyboard. The cursor comes back to where it was. */
  enter(pane: number): void {
    const { figure } = this.#target();
    const { look, start } = figure.scene;
    const cursor = figure.camera.nearest(this.#lastCursor ?? look?.select ?? start);
    figure.dispatch({ type: "ui", changes: { active: pane, cursor } });
  }

  /** The pane has lost the focus. */
  leave(): void {
    const { figure } = this.#target();
    if (this.#isHeld) this.#finish();
    else this.drop();
    this.#lastCursor = figure.ui.cursor;
    figure.dispatch({ type: "ui", changes: { cursor: undefined } });
  }

  drop(): void {
    if (this.#gesture) dropGesture(this.#target().figure);
    this.#gesture = undefined;
  }

  #currentBasis(): unknown[] {
    const { origin, scene, ui } = this.#target().figure;
    return [origin, scene.board.width, scene.board.height, ui.tool, ui.shape];
  }

  #enter(cursor: Cell, isEditing: boolean, insists: boolean): void {
    const { figure } = this.#target();
    const drawsAtOnce = figure.ui.shape === "brush" || figure.ui.shape === "fill";
    if (this.#gesture) this.#finish();
    else if (!isEditing || (drawsAtOnce && !insists && isAskedAbout(figure, cursor))) choose(figure, cursor);
    else if (!this.#begin(cursor, false)?.hasTwoEnds) this.#finish();
  }

  #begin(cursor: Cell, isHeld: boolean): Gesture | undefined {
    this.#gesture = beginGesture(this.#target().figure, cursor);
    this.#isHeld = isHeld;
    this.#basis = this.#currentBasis();
    return this.#gesture;
  }

  #finish(): void {
    finishGesture(this.#target().figure, this.#gesture);
    this.#gesture = undefined;
    this.#isHeld = false;
  }
}
