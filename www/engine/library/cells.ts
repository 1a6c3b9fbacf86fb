// The cells of a grid or of a solver's snapshot, in JavaScript's own memory.

import { CoreGrid, checkCell } from "#core";
import { refuseValue } from "../problem.js";
import { plainCell } from "./arguments.js";

/** After this many edits the journal starts again, and each solver compares all cells once. */
const JOURNAL_LENGTH = 16_384;

/** A moment in the life of some cells. */
interface Version {
  journal: number[];
  length: number;
}

export class Cells {
  readonly width: number;
  readonly height: number;
  #values: Uint8Array;
  /** A snapshot shares the values until one side writes. */
  #isShared = false;
  /** The index of each cell that was set. */
  #journal: number[] = [];
  /** The version of the cells that this snapshot was last made equal to. */
  #source: Version | undefined;

  constructor(width: number, height: number, values: Uint8Array) {
    this.width = width;
    this.height = height;
    this.#values = values;
  }

  get count(): number {
    return this.#values.length;
  }

  /** Throws the engine's error for anything but a cell of the map. */
  indexOf(x: number, y: number): number {
    const isInside =
      Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height;
    if (!isInside && Array.isArray(x)) refuseValue("x and y", "two numbers, and not one list");
    if (!isInside) checkCell(plainCell([x, y]), this.width, this.height);
    return y * this.width + x;
  }

  at(index: number): number {
    return this.#values[index] as number;
  }

  values(): Uint8Array {
    return this.#values.slice();
  }

  set(index: number, value: number): void {
    if (this.#isShared) this.#values = this.values();
    this.#isShared = false;
    this.#values[index] = value;
    if (this.#journal.push(index) > JOURNAL_LENGTH) this.#journal = [];
  }

  snapshot(): Cells {
    const snapshot = new Cells(this.width, this.height, this.#values);
    this.#isShared = true;
    snapshot.#isShared = true;
    snapshot.#source = this.#version;
    return snapshot;
  }

  /** Takes the values of `source`. `accept` first gets each differing cell's index and value in turn, and may throw. */
  follow(source: Cells, accept: (edits: Uint32Array) => void): void {
    const edits: number[] = [];
    const compare = (index: number): unknown =>
      source.at(index) !== this.at(index) && edits.push(index, source.at(index));
    if (this.#source?.journal === source.#journal) new Set(source.#journal.slice(this.#source.length)).forEach(compare);
    else for (let index = 0; index < this.count; index++) compare(index);
    accept(Uint32Array.from(edits));
    for (let at = 0; at < edits.length; at += 2) this.set(edits[at] as number, edits[at + 1] as number);
    this.#source = source.#version;
  }

  /** The caller frees it. */
  toCore(): CoreGrid {
    const core = CoreGrid.unfilled(this.width, this.height);
    core.fillRows(0, this.#values);
    return core;
  }

  get #version(): Version {
    return { journal: this.#journal, length: this.#journal.length };
  }
}
