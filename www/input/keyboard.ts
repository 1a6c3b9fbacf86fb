// Keys on a focused pane: a cursor that can do whatever a pointer can.

import type { Cell } from "../engine/types.ts";
import type { Surface } from "./pointer.ts";
import { beginGesture, choose, dropGesture, finishGesture, type Gesture, isAskedAbout, mayEdit } from "./tools.ts";

const ARROWS: Record<string, Cell> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const LEAP = 10;

export class KeyboardInput {
  readonly #surface: Surface;
  #gesture: Gesture | undefined;
  /** Holding Shift is like holding the button. Otherwise the gesture waits for a second Enter. */
  #isHeld = false;
  /** What the gesture was begun with. A change of any of them ends it. */
  #basis: unknown[] = [];

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  down(event: KeyboardEvent, pane: number): void {
    const { session, camera, isEditable, isFull } = this.#surface;
    // A figure that was only clicked leaves the arrow keys to its page. Tab gives it a cursor.
    const cursor = session.pointing.cursor ?? (isFull ? (session.pointing.selected ?? session.scene.start) : undefined);
    const arrow = ARROWS[event.key];
    if (!cursor || event.metaKey || event.ctrlKey || (event.altKey && !arrow)) return;
    if (this.#currentBasis().some((part, index) => part !== this.#basis[index])) this.drop();
    const isEditing = mayEdit(session, isEditable);
    if (arrow) {
      const cells = event.altKey ? LEAP : 1;
      const to = camera.nearest([cursor[0] + arrow[0] * cells, cursor[1] + arrow[1] * cells]);
      if (event.shiftKey && isEditing && !this.#gesture) this.#begin(cursor, true);
      this.#gesture?.move(to);
      camera.reveal(to);
      session.point({ cursor: to, hover: undefined, active: pane });
    } else if (event.key === "Enter") {
      // Until the cursor shows, nobody can know where Enter would land.
      if (!session.pointing.cursor) session.point({ cursor, active: pane });
      else if (!event.repeat) this.#enter(cursor, isEditing, event.shiftKey);
    } else if (event.key === "Escape" && this.#gesture) this.drop();
    else if (event.key === "Escape" && session.pointing.selected) session.point({ selected: undefined });
    else if (event.code === "KeyI") choose(session, cursor);
    else if (event.code === "KeyS" && isEditable && session.pointing.cursor) session.apply({ start: cursor });
    else if (event.code === "KeyG" && isEditable && session.pointing.cursor)
      session.apply({ goal: cursor, isFlood: false });
    else return;
    event.preventDefault();
  }

  up(event: KeyboardEvent): void {
    if (event.key === "Shift" && this.#isHeld) this.#finish();
  }

  /** The pane has lost the focus. */
  leave(): void {
    if (this.#isHeld) this.#finish();
    else this.drop();
  }

  drop(): void {
    if (this.#gesture) dropGesture(this.#surface.session);
    this.#gesture = undefined;
  }

  #currentBasis(): unknown[] {
    const { scene, pointing } = this.#surface.session;
    return [scene.board, pointing.tool, pointing.shape];
  }

  #enter(cursor: Cell, isEditing: boolean, insists: boolean): void {
    const { session } = this.#surface;
    const drawsAtOnce = session.pointing.shape === "brush" || session.pointing.shape === "fill";
    if (this.#gesture) this.#finish();
    else if (!isEditing || (drawsAtOnce && !insists && isAskedAbout(session, cursor))) choose(session, cursor);
    else if (!this.#begin(cursor, false)?.hasTwoEnds) this.#finish();
  }

  #begin(cursor: Cell, isHeld: boolean): Gesture | undefined {
    this.#gesture = beginGesture(this.#surface.session, cursor);
    this.#isHeld = isHeld;
    this.#basis = this.#currentBasis();
    return this.#gesture;
  }

  #finish(): void {
    finishGesture(this.#surface.session, this.#gesture);
    this.#gesture = undefined;
    this.#isHeld = false;
  }
}
