// What `Solver.field` gives. Its members are supported for good.

import type { Cell } from "../types.js";
import { attach, detach, stateOf } from "./handle.js";
import type { FieldState } from "./states.js";

/** The engine packs a cell into one number: y times this, plus x. */
const PACKED_ROW = 65_536;

const stateOfField = (field: Field): FieldState => stateOf(field, "Field");

/** @internal */
export function newField(state: FieldState): Field {
  const field = new Field();
  attach(field, state);
  return field;
}

/** A flow field: every cell's cost to its cheapest goal, and its next step. It follows each `update` of its solver. */
export class Field {
  /**
   * Gives the cost from a cell to its cheapest goal. It is `Infinity` on a wall, and where there is no route.
   * @param x The column of the cell.
   * @param y The row of the cell.
   */
  cost(x: number, y: number): number {
    const state = stateOfField(this);
    return state.current().cost(state.cells.indexOf(x, y));
  }

  /**
   * Gives the cell to step to. It is `undefined` on a goal, and where there is no route.
   * @param x The column of the cell where the unit stands.
   * @param y The row of that cell.
   */
  next(x: number, y: number): Cell | undefined {
    const state = stateOfField(this);
    const packed = state.current().next(state.cells.indexOf(x, y));
    return packed < 0 ? undefined : [packed % PACKED_ROW, Math.floor(packed / PACKED_ROW)];
  }

  /** Gives the cost of every cell, row after row. */
  costs(): Float64Array {
    return stateOfField(this).current().costs();
  }

  /** Gives its memory back now. You need not call it. */
  free(): void {
    detach(this);
  }

  /** Frees it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}
