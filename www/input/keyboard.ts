// Keys on a focused pane: a cursor that can do whatever a pointer can.

import type { Cell } from "../engine/types.ts";
import { nearestCell } from "../scene/scene.ts";
import type { Surface } from "./pointer.ts";
import { beginGesture, choose, type Gesture } from "./tools.ts";

const ARROWS: Record<string, Cell> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const LEAP = 10;

export class KeyboardInput {
  readonly #surface: Surface;
  /** Holding Shift is like holding the button. */
  #drag: Gesture | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  down(event: KeyboardEvent, pane: number): void {
    const { session, camera, isEditable, isFull } = this.#surface;
    // A figure that was only clicked leaves the arrow keys to its page. Tab gives it a cursor.
    const cursor = session.pointing.cursor ?? (isFull ? (session.pointing.selected ?? session.scene.start) : undefined);
    const arrow = ARROWS[event.key];
    if (!cursor || event.metaKey || event.ctrlKey || (event.altKey && !arrow)) return;
    const mayEdit = isEditable && !session.pointing.onGuess;
    if (arrow) {
      const cells = event.altKey ? LEAP : 1;
      const to = nearestCell(session.scene.board, [cursor[0] + arrow[0] * cells, cursor[1] + arrow[1] * cells]);
      if (event.shiftKey && mayEdit) this.#drag ??= beginGesture(session, cursor);
      this.#drag?.move(to);
      camera.reveal(to);
      session.point({ cursor: to, hover: undefined, active: pane });
    } else if (event.key === "Enter") {
      this.#drag ??= mayEdit ? beginGesture(session, cursor) : undefined;
      if (this.#drag) this.finish();
      else choose(session, cursor);
    } else if (event.code === "KeyI") choose(session, cursor);
    else if (event.code === "KeyS" && isEditable) session.apply({ start: cursor });
    else if (event.code === "KeyG" && isEditable) session.apply({ goal: cursor });
    else return;
    event.preventDefault();
  }

  finish(): void {
    if (!this.#drag) return;
    this.#drag.end?.();
    this.#drag = undefined;
    this.#surface.session.commit();
  }
}
