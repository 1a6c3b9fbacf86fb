// One pane's search in the engine: it can be moved to any moment, and then drawn and asked for its reasons.

import { CoreLayout, CoreRun } from "#core";
import type { Inspection, NodeState, Outcome, Ranked, RunProgress, SightTest, StepReport, Traits } from "#types";
import { cellsOf, flatPairs, unflatten } from "./flat.ts";
import { type EngineGrid, flatRaster, type Painter, type Raster } from "./grid.ts";
import { MARK, type Method } from "./schema.ts";
import type { Cell, Options } from "./types.ts";

export type {
  Caveat,
  Inspection,
  Outcome,
  ProbeReport,
  Ranked,
  RunProgress,
  SightTest,
  Stage,
  StepReport,
  Traits,
} from "#types";

/** The first and last column and row. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

export interface DrawnNode {
  at: Cell;
  /** The start is its own. */
  parent: Cell;
  g: number;
  h: number;
  f: number;
  state: NodeState;
  /** Its place in a palette, and the colour within that. */
  mark: number;
  colour: number;
  directions: number;
}

export interface Ray {
  from: Cell;
  to: Cell;
  colour: number;
  hasFound: boolean;
  /** Whether what it found is a border between terrains. */
  isAtBorder: boolean;
  isSide: boolean;
}

/** The user may ask for a link whose ends no path joins. */
const EDGE_KINDS = ["sighted", "added", "impossible"] as const;

export interface Edge {
  from: Cell;
  to: Cell;
  kind: (typeof EDGE_KINDS)[number];
}

type Pair = readonly [number, number];

export interface Query {
  method: Method;
  settings: Omit<Options, "algorithm">;
  start: Cell;
  /** It goes to the cheapest of them. Without any, it floods the map. */
  goals: readonly Cell[];
  /** Whether it goes as near as it can when no goal can be reached. */
  findsNearest?: boolean;
  /** Waypoints, and pairs of their indices to link and to leave unlinked. */
  network: { points: readonly Cell[]; added: readonly Pair[]; cut: readonly Pair[] };
  /** A checked log's expansions, to follow instead of the open list. */
  script?: Uint32Array;
  /** The values of the heuristic `own`: the x, the y and the h of each cell in turn. */
  estimates?: Float64Array;
}

export function layoutOf(grid: EngineGrid, { points, added, cut }: Query["network"]): CoreLayout {
  return new CoreLayout(grid.core, flatPairs(points), flatPairs(added), flatPairs(cut));
}

function stateOf(mark: number): NodeState | undefined {
  return mark % 4 === MARK.open ? "open" : mark % 4 === MARK.closed ? "closed" : undefined;
}

export class Run implements Painter {
  readonly #core: CoreRun;

  constructor(grid: EngineGrid, query: Query) {
    const { method, settings, start, goals, findsNearest = false, network, script, estimates } = query;
    const layout = layoutOf(grid, network);
    this.#core = new CoreRun(
      grid.core,
      method,
      settings,
      start,
      flatPairs(goals),
      findsNearest,
      layout,
      script,
      estimates,
    );
  }

  /** Makes it take these open nodes and no others. Call it before it first advances. Not in the embed. */
  pick(cells: readonly Cell[]): void {
    this.#core.pick(flatPairs(cells));
  }

  /** Works towards a step until `performance.now()` passes the deadline, and returns whether it is there. */
  advanceToStep(expanded: number, fineSteps: number, deadline: number): boolean {
    return this.#core.advance(expanded, fineSteps, false, deadline);
  }

  /** Likewise, towards the first pause after so many cells touched. */
  advanceToWork(touched: number, deadline: number): boolean {
    return this.#core.advance(touched, 0, true, deadline);
  }

  /** Likewise, until the time of a solve is known. */
  measure(deadline: number): boolean {
    return this.#core.measure(deadline);
  }

  progress(): RunProgress {
    return this.#core.progress();
  }

  traits(): Traits {
    return this.#core.traits();
  }

  outcome(): Outcome {
    return this.#core.outcome();
  }

  /** Its corners. */
  path(isSmoothed: boolean): Cell[] {
    return cellsOf(this.#core.path(isSmoothed));
  }

  sightTest(index: number): SightTest | undefined {
    return this.#core.sightTest(index);
  }

  openList(count: number): Ranked[] {
    return this.#core.openList(count);
  }

  stepReport(): StepReport | undefined {
    return this.#core.stepReport();
  }

  inspect(cell: Cell): Inspection {
    return this.#core.inspect(cell);
  }

  paint(raster: Raster, palette: Uint32Array): ImageData {
    return this.#core.paint(flatRaster(raster), palette);
  }

  /** The g of each pixel's cell, or -1 where that is no node. */
  distances(raster: Raster): Float64Array {
    return this.#core.distances(flatRaster(raster));
  }

  /** For each pixel's cell, 1 if the unit can stand there and otherwise 0. */
  standingRoom(raster: Raster): Uint8Array {
    return this.#core.standingRoom(flatRaster(raster));
  }

  /** The h of each pixel's cell. */
  estimates(raster: Raster): Float64Array {
    return this.#core.estimates(flatRaster(raster));
  }

  /** Each expansion's cell, and its place in the run, from 1. */
  orderIn(area: Area): [at: Cell, place: number][] {
    return unflatten(this.#core.order(Int32Array.from(area)), 3, (at) => [[at(0), at(1)], at(2)]);
  }

  nodesIn(area: Area): DrawnNode[] {
    return unflatten(this.#core.nodes(Int32Array.from(area)), 9, (at) => ({
      at: [at(0), at(1)],
      parent: [at(2), at(3)],
      g: at(4),
      h: at(5),
      f: at(6),
      state: stateOf(at(7)) ?? "open",
      mark: at(7),
      colour: at(7) >> 2,
      directions: at(8),
    }));
  }

  /** Latest first. */
  raysIn(area: Area, withSides: boolean, most: number): Ray[] {
    return unflatten(this.#core.rays(Int32Array.from(area), withSides, most), 7, (at) => ({
      from: [at(0), at(1)],
      to: [at(2), at(3)],
      colour: at(4),
      hasFound: at(5) > 0,
      isAtBorder: at(5) === 2,
      isSide: at(6) === 1,
    }));
  }

  edges(): Edge[] {
    return unflatten(this.#core.edges(), 5, (at) => ({
      from: [at(0), at(1)],
      to: [at(2), at(3)],
      kind: EDGE_KINDS[at(4)] ?? "sighted",
    }));
  }

  /** Nothing for a cell that is no node. */
  statesOf(cells: readonly Cell[]): (NodeState | undefined)[] {
    return Array.from(this.#core.marks(flatPairs(cells)), stateOf);
  }

  free(): void {
    this.#core.free();
  }
}
