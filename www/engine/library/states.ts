// What a grid, a solver and a field remember, and how each makes its wasm object again from that.

import { type CoreField, type CoreGrid, CoreSolver } from "#core";
import { refuseValue } from "../problem.js";
import type { Cell, Options, Status } from "../types.js";
import { Cached } from "./cache.js";
import type { Cells } from "./cells.js";

/** About what a cell takes in a grid and in a field, with JavaScript's copy. */
const CELL_BYTES = { grid: 4, field: 10 };

export class GridState {
  readonly cells: Cells;
  /** The solvers that are made from this grid share its memory. */
  readonly core: Cached<CoreGrid>;

  constructor(cells: Cells) {
    this.cells = cells;
    this.core = new Cached(
      () => cells.toCore(),
      () => cells.count * CELL_BYTES.grid,
    );
  }

  set(x: number, y: number, value: number): void {
    const index = this.cells.indexOf(x, y);
    if (this.cells.at(index) === value) return;
    this.cells.set(index, value);
    this.core.peek()?.setValue(x, y, value);
  }

  free(): void {
    this.core.free();
  }
}

type Call<Result> = (core: CoreSolver) => Result;

export class SolverState {
  readonly cells: Cells;
  /** It grows with each update that changes a cell. */
  revision = 0;
  readonly #options: Options;
  readonly #core = new Cached(
    () => this.#make(),
    (core) => core.bytes() + this.cells.count,
  );
  /** Only while the first wasm object is made. */
  #firstGrid: CoreGrid | undefined;
  /** The latest query, and the step that it has been moved to since. */
  #query: Call<unknown> | undefined;
  #step: number | undefined;
  /** Whether the wasm object has yet to run that query. */
  #needsReplay = false;

  constructor(grid: GridState, options: Options) {
    this.cells = grid.cells.snapshot();
    this.#options = options;
    this.#firstGrid = grid.core.get();
    try {
      this.ask(() => {});
    } finally {
      this.#firstGrid = undefined;
      grid.core.weigh();
    }
  }

  /** For a call that neither reads nor changes the latest search. */
  ask<Result>(call: Call<Result>): Result {
    try {
      return call(this.#core.get());
    } finally {
      this.#core.weigh();
    }
  }

  /** For a call that begins a search. */
  query<Result>(call: Call<Result>): Result {
    const result = this.ask(call);
    this.#remember(call);
    return result;
  }

  /** Makes a search the latest one, but runs it only if something reads it. */
  owe(search: Call<unknown>): void {
    this.#remember(search);
    this.#needsReplay = true;
  }

  /** For a call that reads the latest search. */
  read<Result>(call: Call<Result>): Result {
    return this.ask((core) => {
      if (this.#needsReplay) this.#query?.(core);
      if (this.#needsReplay && this.#step !== undefined) core.seek(this.#step);
      this.#needsReplay = false;
      return call(core);
    });
  }

  /** For a call that moves the latest search to the step that `targetOf` gives. */
  move(call: Call<Status>, targetOf: (expanded: number) => number): Status {
    return this.read((core) => {
      const expanded = core.expanded();
      const status = call(core);
      if (targetOf(expanded) !== expanded) this.#step = targetOf(expanded);
      return status;
    });
  }

  update(source: Cells): void {
    const { width, height } = this.cells;
    if (source.width !== width || source.height !== height)
      refuseValue("grid", `${width} by ${height}, like the solver's own`);
    this.cells.follow(source, (edits) => {
      this.#remember(undefined);
      this.ask((core) => core.edit(edits));
      if (edits.length > 0) this.revision++;
    });
  }

  free(): void {
    this.#core.free();
  }

  #remember(query: Call<unknown> | undefined): void {
    this.#query = query;
    this.#step = undefined;
    this.#needsReplay = false;
  }

  #make(): CoreSolver {
    this.#needsReplay = true;
    if (this.#firstGrid) return new CoreSolver(this.#firstGrid, this.#options);
    const grid = this.cells.toCore();
    try {
      return new CoreSolver(grid, this.#options);
    } finally {
      grid.free();
    }
  }
}

export class FieldState {
  readonly cells: Cells;
  readonly #solver: SolverState;
  readonly #core: Cached<CoreField>;
  /** That of the solver, when the wasm object last fitted its map. */
  #revision = 0;

  constructor(solver: SolverState, goals: Cell[]) {
    this.cells = solver.cells;
    this.#solver = solver;
    const make = (): CoreField => {
      this.#revision = solver.revision;
      return solver.ask((core) => core.field(goals));
    };
    this.#core = new Cached(make, () => this.cells.count * CELL_BYTES.field);
    this.current();
  }

  /** It is repaired when it is next read, so a forgotten field costs an update nothing. */
  current(): CoreField {
    const isNew = !this.#core.peek();
    const field = this.#core.get();
    if (isNew) this.#core.weigh();
    if (this.#revision !== this.#solver.revision) this.#solver.ask((core) => core.repair(field));
    this.#revision = this.#solver.revision;
    return field;
  }

  free(): void {
    this.#core.free();
  }
}
