// Ties a row, a line or a few words to cells: pointing at either one lights the other.

import { noChange } from "lit";
import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";
import type { Cell } from "../engine/types.ts";
import type { Figure } from "../player/figure.ts";
import { contains, sameCell } from "../scene/board.ts";

/** Whether the reader points at one of these cells on the map. */
export function isPointedAt({ ui, scene }: Figure, cells: readonly Cell[]): boolean {
  const pointed = ui.hover ?? ui.cursor ?? scene.look?.select;
  return cells.some((cell) => sameCell(cell, pointed));
}

class Pointing extends AsyncDirective {
  #figure: Figure | undefined;
  #cells: readonly Cell[] = [];
  #isLit = false;

  render(_figure: Figure, _cells: readonly Cell[]): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [figure, cells]: [Figure, readonly Cell[]]): typeof noChange {
    if (!this.#figure) {
      for (const type of ["pointerenter", "focus", "click"]) element.addEventListener(type, () => this.#light(true));
      // A finger leaves as soon as it lifts, and its cell should stay lit.
      const leave = (event: Event): unknown => (event as PointerEvent).pointerType === "touch" || this.#light(false);
      for (const type of ["pointerleave", "blur"]) element.addEventListener(type, leave);
    }
    const hasMoved = this.#isLit && `${cells}` !== `${this.#cells}`;
    this.#figure = figure;
    this.#cells = cells.filter((cell) => contains(figure.scene.board, cell));
    // The search may take a step while the pointer rests on a row.
    if (hasMoved && `${cells}` === `${this.#cells}`) queueMicrotask(() => this.#light(this.#isLit));
    return noChange;
  }

  /** An element that is removed under the pointer hears no `pointerleave`. */
  protected override disconnected(): void {
    if (this.#isLit) queueMicrotask(() => this.#light(false));
  }

  #light(isLit: boolean): void {
    const cells = isLit ? this.#cells : [];
    this.#isLit = isLit;
    this.#figure?.dispatch({
      type: "ui",
      changes: { hover: cells.length === 1 ? cells[0] : undefined, litCells: cells.length > 0 ? cells : undefined },
    });
  }
}

/** Put it on an element. The pointer or the focus on that element then lights the cells. */
export const lights = directive(Pointing);

/** A list is one stop for Tab, and the arrow keys move between its rows. */
export function moveAmongRows(event: KeyboardEvent): void {
  const row = event.target as HTMLElement;
  const next = { ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling }[event.key];
  if (next instanceof HTMLElement) next.focus();
  else if (event.key === "Enter") row.click();
  else if (next === undefined) return;
  event.preventDefault();
}

export const tabIndexOfRow = (index: number): number => (index === 0 ? 0 : -1);
