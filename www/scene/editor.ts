// A scene being edited: its history, and the engine's copy of its map.

import type { EngineGrid } from "../engine/grid.ts";
import { gridOf } from "./grids.ts";
import { endsOf, type Scene, WALL } from "./scene.ts";
import type { Span } from "./shapes.ts";

const MAX_EDITS = 200;
const MAX_HISTORY_BYTES = 64 << 20;
/** Past this many cells, a copy of the map is cheaper to undo than a record of each cell. */
const MAX_RECORDED_CELLS = 200_000;

/** Applying it gives back its own inverse. */
interface Edit {
  scene: Scene;
  drawing: symbol;
  /** The values that painted cells had, by index. */
  cells: Map<number, number>;
}

export class Editor {
  #scene: Scene;
  #drawing = Symbol();
  #grid: EngineGrid | undefined;
  #undos: Edit[] = [];
  #redos: Edit[] = [];
  #open: Edit | undefined;
  #hasDrawn = false;
  readonly #beforeChange: () => void;

  /** Whoever still holds the old map lets go in `beforeChange`, which saves the engine a copy. */
  constructor(scene: Scene, beforeChange: () => void) {
    this.#scene = scene;
    this.#beforeChange = beforeChange;
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** It stays the same through edits, and changes when another map comes in, or is undone. */
  get drawing(): symbol {
    return this.#drawing;
  }

  /** Whether the latest step changed more than the panes' settings, and kept to one drawing. */
  get hasDrawn(): boolean {
    return this.#hasDrawn;
  }

  get grid(): EngineGrid {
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
    this.#open ??= { scene: this.#scene, drawing: this.#drawing, cells: new Map() };
    return this.#open;
  }

  change(changes: Partial<Scene>): void {
    this.#edit();
    this.#show({ ...this.#scene, ...changes });
  }

  /** Like `change`, for a map that is another drawing. */
  replace(changes: Partial<Scene>): void {
    this.change(changes);
    this.#drawing = Symbol();
  }

  /** Walls spare the endpoints. Returns whether any cell changed. */
  paint(spans: readonly Span[], value: number, sparesWalls = false): boolean {
    const { board } = this.#scene;
    const [spared, alsoSpared] = value === WALL ? endsOf(this.#scene).map(([x, y]) => y * board.width + x) : [];
    const area = spans.reduce((sum, [, left, right]) => sum + right + 1 - left, 0);
    const copy = area > MAX_RECORDED_CELLS ? board.values.slice() : undefined;
    let hasChanged = false;
    for (const [y, left, right] of spans) {
      for (let index = y * board.width + left; index <= y * board.width + right; index++) {
        const old = board.values[index] as number;
        if (old === value || (sparesWalls && old === WALL) || index === spared || index === alsoSpared) continue;
        hasChanged = true;
        if (copy) copy[index] = value;
        else this.#paintCell(index, old, value);
      }
    }
    if (copy && hasChanged) this.change({ board: { ...board, values: copy } });
    return hasChanged;
  }

  #paintCell(index: number, old: number, value: number): void {
    const { scene, cells } = this.#edit();
    if (scene.board === this.#scene.board && !cells.has(index)) cells.set(index, old);
    this.#set(index, value);
  }

  /** Ends the undo step, and returns whether there was one. */
  commit(): boolean {
    const edit = this.#open;
    this.#open = undefined;
    if (!edit) return false;
    const isSameMap = this.#hasMapOf(edit);
    if (isSameMap && JSON.stringify(edit.scene.panes) === JSON.stringify(this.#scene.panes)) return false;
    this.#noteStep(edit);
    this.#undos.push(edit);
    this.#redos = [];
    const bytes = (): number => {
      const boards = [...new Set(this.#undos.map(({ scene }) => scene.board))];
      return boards.reduce((sum, board) => sum + board.values.length, 0);
    };
    while (this.#undos.length > MAX_EDITS || bytes() > MAX_HISTORY_BYTES) this.#undos.shift();
    return true;
  }

  /** Takes back the changes since the last `commit` without a trace, and returns whether there were any. */
  rollBack(): boolean {
    const edit = this.#open;
    this.#open = undefined;
    if (edit) this.#apply(edit);
    return edit !== undefined;
  }

  /** Undoes or redoes one step, and returns whether there was one. */
  travel(direction: "undo" | "redo"): boolean {
    this.commit();
    const [from, to] = direction === "undo" ? [this.#undos, this.#redos] : [this.#redos, this.#undos];
    const edit = from.pop();
    if (!edit) return false;
    const inverse = this.#apply(edit);
    this.#noteStep(inverse);
    to.push(inverse);
    return true;
  }

  /** Frees the engine's copy. It comes back when it is next needed. */
  release(): void {
    this.#grid?.free();
    this.#grid = undefined;
  }

  /** Whether all but the panes is as it was before an edit. */
  #hasMapOf({ scene, cells }: Edit): boolean {
    const now = this.#scene;
    const restOf = (each: Scene): string => JSON.stringify([endsOf(each), each.title, each.notes ?? []]);
    const hasSameCells = cells.size === 0 && scene.board === now.board;
    return hasSameCells && scene.network === now.network && restOf(scene) === restOf(now);
  }

  #noteStep(before: Edit): void {
    const [oldLog, log] = [before.scene, this.#scene].map(({ panes }) => panes.find((pane) => pane.check)?.check?.text);
    this.#hasDrawn = before.drawing === this.#drawing && (!this.#hasMapOf(before) || oldLog !== log);
  }

  #apply(edit: Edit): Edit {
    this.#beforeChange();
    const inverse: Edit = { scene: this.#scene, drawing: this.#drawing, cells: new Map() };
    this.#drawing = edit.drawing;
    this.#show(edit.scene);
    for (const [index, value] of edit.cells) {
      inverse.cells.set(index, edit.scene.board.values[index] as number);
      this.#set(index, value);
    }
    return inverse;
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
