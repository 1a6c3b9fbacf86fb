// A scene being edited: its history, and the engine's copy of its map.

import type { CoreGrid } from "#core";
import type { Cell } from "../engine/types.ts";
import { gridOf } from "./grids.ts";
import { contains, type Scene, valueAt } from "./scene.ts";

const MOST_EDITS = 200;
const MOST_HISTORY_BYTES = 64 << 20;

/** Applying it gives back its own inverse. */
interface Edit {
  scene: Scene;
  /** The values that painted cells had, by index. */
  cells: Map<number, number>;
}

export class Editor {
  #scene: Scene;
  #grid: CoreGrid | undefined;
  #undos: Edit[] = [];
  #redos: Edit[] = [];
  #open: Edit | undefined;
  readonly #beforeChange: () => void;

  /** Whoever still holds the old map lets go in `beforeChange`, which saves the engine a copy. */
  constructor(scene: Scene, beforeChange: () => void) {
    this.#scene = scene;
    this.#beforeChange = beforeChange;
  }

  get scene(): Scene {
    return this.#scene;
  }

  get grid(): CoreGrid {
    this.#grid ??= gridOf(this.#scene.board);
    return this.#grid;
  }

  get hasTerrain(): boolean {
    return this.grid.hasTerrain();
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  /** Changes join one undo step until `commit`. */
  #edit(): Edit {
    this.#beforeChange();
    if (!this.#open) {
      this.#open = { scene: this.#scene, cells: new Map() };
      this.#undos.push(this.#open);
      this.#redos = [];
    }
    return this.#open;
  }

  change(changes: Partial<Scene>): void {
    this.#edit();
    this.#show({ ...this.#scene, ...changes });
  }

  /** Returns whether any cell changed. */
  paint(cells: Cell[], value: number): boolean {
    const { board } = this.#scene;
    const changing = cells.filter((cell) => contains(board, cell) && valueAt(board, cell) !== value);
    if (changing.length === 0) return false;
    const edit = this.#edit();
    for (const cell of changing) {
      const index = cell[1] * board.width + cell[0];
      if (!edit.cells.has(index) && edit.scene.board === board) edit.cells.set(index, valueAt(board, cell));
      this.#set(index, value);
    }
    return true;
  }

  /** Ends the undo step, and returns whether there was one. */
  commit(): boolean {
    if (!this.#open) return false;
    this.#open = undefined;
    const bytes = (): number => {
      const boards = [...new Set(this.#undos.map((edit) => edit.scene.board))];
      return boards.reduce((sum, board) => sum + board.values.length, 0);
    };
    while (this.#undos.length > MOST_EDITS || bytes() > MOST_HISTORY_BYTES) this.#undos.shift();
    return true;
  }

  /** Undoes or redoes one step, and returns whether there was one. */
  travel(direction: "undo" | "redo"): boolean {
    this.commit();
    const [from, to] = direction === "undo" ? [this.#undos, this.#redos] : [this.#redos, this.#undos];
    const edit = from.pop();
    if (!edit) return false;
    this.#beforeChange();
    const inverse: Edit = { scene: this.#scene, cells: new Map() };
    this.#show(edit.scene);
    for (const [index, value] of edit.cells) {
      inverse.cells.set(index, edit.scene.board.values[index] as number);
      this.#set(index, value);
    }
    to.push(inverse);
    return true;
  }

  /** Frees the engine's copy. It comes back when it is next needed. */
  release(): void {
    this.#grid?.free();
    this.#grid = undefined;
  }

  #show(scene: Scene): void {
    if (scene.board !== this.#scene.board) this.release();
    this.#scene = scene;
  }

  #set(index: number, value: number): void {
    const { width, values } = this.#scene.board;
    values[index] = value;
    this.#grid?.setValue(index % width, Math.floor(index / width), value);
  }
}
