// One pane's search, and what is known of it so far.

import type { CheckResult, Report } from "../engine/checker.ts";
import type { EngineGrid, Painter, Raster } from "../engine/grid.ts";
import { type Problem, problemOf } from "../engine/problem.ts";
import {
  type Edge,
  type Inspection,
  type Outcome,
  type Ranked,
  Run,
  type RunProgress,
  type StepReport,
  type Traits,
} from "../engine/run.ts";
import { USUAL_TRAITS } from "../engine/schema.ts";
import type { Cell, Stats, Status } from "../engine/types.ts";
import type { Place } from "../engine/walk.ts";
import { type Board, cellCount, hasTerrain, sameCell } from "../scene/board.ts";
import { checkPane } from "../scene/checking.ts";
import { withGrid } from "../scene/grids.ts";
import {
  type CheckedPane,
  goalsOf,
  isChecked,
  type MapAndEnds,
  mapOf,
  type PaneSpec,
  type Position,
  type Scene,
} from "../scene/scene.ts";

/** When panes advance by work, a step is this many cells touched: about one expansion of A*. */
export const WORK_PER_STEP = 8;
const NO_STATS: Stats = { expanded: 0, generated: 0, scanned: 0, peakOpen: 0 };
const NOTHING_KNOWN: Inspection = {
  node: undefined,
  otherNode: undefined,
  forced: [],
  border: [],
  sideScan: undefined,
  visit: undefined,
  visitedFrom: undefined,
  byDirection: undefined,
  landmark: undefined,
  goal: undefined,
  isBlocked: false,
};
/** Showing a repair means making the earlier field too, without a pause. */
const MAX_REPAIRED_CELLS = 300_000;

type Checker = (map: MapAndEnds, pane: CheckedPane, signal: AbortSignal) => CheckResult | Promise<CheckResult>;

let checker: Checker = (map, pane) => checkPane(map, pane, false);

/** The app checks in a worker, with hints. A figure on someone's page has no worker, and checks at once. */
export function setChecker(own: Checker): void {
  checker = own;
}

/** How a walk stands at the step on show. */
export interface WalkMoment {
  step: number;
  /** Where the unit stands after each step of the whole walk. */
  places: readonly Place[];
  /** The step at which each search so far was made. The pane's `run` is the latest of them. */
  searchSteps: readonly number[];
  /** The rest of the route, from the unit's own cell on. */
  ahead: readonly Cell[];
  /** The map that the latest search ran on, unless the pane is changing to another search. */
  known: Painter | undefined;
  /** With a sight radius: for each pixel's cell, 1 if the unit has seen it and otherwise 0. */
  seen?(raster: Raster): Uint8Array;
}

export class Pane {
  readonly spec: PaneSpec;
  /** Whether it searches without a goal. */
  readonly isFlood: boolean;
  /** A flood has none. */
  readonly goals: readonly Cell[];
  /** Whether a unit walks in it, so that a step of the timeline is a step of that unit. */
  readonly isWalk: boolean = false;
  walk: WalkMoment | undefined;
  /** For a finished flow field: the cells that its repair after the latest edit looked at. */
  repaired: readonly Cell[] | undefined;
  run: Run | undefined;
  problem: Problem | undefined;
  traits: Traits;
  report: Report | undefined;
  progress: RunProgress | undefined;
  /** Known once the survey is over, whatever the replay has reached. */
  outcome: Outcome | undefined;
  path: Cell[] = [];
  smoothed: Cell[] = [];
  links: Edge[] = [];
  isSettled = false;
  isTimed = false;
  readonly #scene: Scene;
  #grid: EngineGrid | undefined;
  #boardBeforeEdit: Board | undefined;
  #checking: AbortController | undefined;
  #ranked: { progress?: RunProgress; count: number; rows: Ranked[] } | undefined;

  /** It takes no memory of the engine until `start`. */
  constructor(scene: Scene, spec: PaneSpec) {
    this.#scene = scene;
    this.spec = spec;
    this.traits = USUAL_TRAITS[spec.algorithm];
    this.isFlood = Boolean(scene.isFlood) && !spec.check;
    this.goals = this.isFlood ? [] : goalsOf(scene);
  }

  /** `boardBeforeEdit` is the map before the latest stroke, if nothing else has changed since. */
  start(grid: EngineGrid, boardBeforeEdit?: Board): void {
    this.#grid = grid;
    this.#boardBeforeEdit = boardBeforeEdit;
    const { algorithm, check, picks, code, ...settings } = this.spec;
    const { start, network, findsNearest } = this.#scene;
    const begin = (checked?: CheckResult): void => {
      const ends = { start, goals: this.goals, findsNearest: findsNearest && !check };
      const given = { script: checked?.script, estimates: checked?.estimates ?? code?.estimates };
      this.run = new Run(grid, { method: algorithm, settings, ...ends, network, ...given });
      if (picks) this.run.pick(picks);
      this.traits = this.run.traits();
      this.report = checked?.report;
    };
    this.guard(() => {
      const checking = new AbortController();
      const result = isChecked(this.spec) ? checker(mapOf(this.#scene), this.spec, checking.signal) : undefined;
      if (!(result instanceof Promise)) return begin(result);
      this.#checking = checking;
      const settle = (work: () => void): void => {
        this.#checking = undefined;
        if (!checking.signal.aborted) this.guard(work);
      };
      result.then(
        (found) => settle(() => begin(found)),
        (error) => settle(() => this.abandon(problemOf(error))),
      );
    });
  }

  get stats(): Stats {
    return this.progress?.stats ?? NO_STATS;
  }

  /** Expansions plus reads of the map. */
  get touched(): number {
    return this.progress?.work ?? 0;
  }

  /** The counts of the whole run, once they are known. */
  get totals(): { expanded: number; touched: number } | undefined {
    return this.outcome && this.progress && { expanded: this.progress.totalSteps, touched: this.progress.totalWork };
  }

  /** Where the path ends in place of a goal, because no goal can be reached. */
  get nearest(): Cell | undefined {
    const end = this.#scene.findsNearest && this.outcome?.found ? this.path.at(-1) : undefined;
    return this.goals.some((goal) => sameCell(goal, end)) ? undefined : end;
  }

  /** The outcome, once the replay has come to it. */
  get ending(): Outcome | undefined {
    return this.progress?.isOver ? this.outcome : undefined;
  }

  /** Whether it shows a path that someone's program printed. No search stands behind such a path. */
  get showsPrintedPath(): boolean {
    return this.report?.kind === "path";
  }

  /** It is `Infinity` until a path is found. */
  get cost(): number {
    return (this.showsPrintedPath ? this.report?.cost : this.ending?.cost) ?? Infinity;
  }

  get status(): Status {
    return this.ending ? (this.cost < Infinity ? "found" : "no-path") : "running";
  }

  get stepReport(): StepReport | undefined {
    return this.outcome && !this.isWalk ? this.run?.stepReport() : undefined;
  }

  /** Whether it has a red path beside its yellow one. */
  get isSmoothed(): boolean {
    return this.spec.smoothing !== "none" && !this.spec.check && !this.isWalk;
  }

  /** Whether nodes are taken by their f, rather than by when they arrived. */
  get isBestFirst(): boolean {
    return this.traits.queue === "lowest-f";
  }

  get hasJumps(): boolean {
    return this.traits.successors === "scans" || this.traits.successors === "lookups";
  }

  get scansTerrain(): boolean {
    return this.hasJumps && hasTerrain(this.#scene.board);
  }

  get hasLinks(): boolean {
    return this.traits.successors === "links";
  }

  /** Whether its path is a line at any angle rather than a walk from cell to cell. */
  get isAnyAngle(): boolean {
    return this.traits.successors === "sight" || this.hasLinks;
  }

  /** Without an estimate, F would only repeat G. */
  get hasOnlyG(): boolean {
    const [ofG, ofH] = this.traits.weights;
    return ofG > 0 && (ofH === 0 || this.traits.heuristic === "zero");
  }

  /** The first open nodes, in the order that they will be taken. Ranking takes time, so it is kept for the step. */
  openList(count: number): Ranked[] {
    if (this.#ranked?.progress !== this.progress || this.#ranked?.count !== count)
      this.#ranked = { progress: this.progress, count, rows: this.run?.openList(count) ?? [] };
    return this.#ranked?.rows ?? [];
  }

  inspect(cell: Cell): Inspection {
    return this.run?.inspect(cell) ?? NOTHING_KNOWN;
  }

  length(byWork: boolean): number {
    if (!this.outcome || !this.progress) return 0;
    return byWork ? Math.ceil(this.progress.totalWork / WORK_PER_STEP) : this.progress.totalSteps;
  }

  advance({ step, fineStep, byWork }: Position, deadline: number): void {
    this.isSettled = !this.run && !this.#checking;
    this.guard(() => {
      if (!this.run) return;
      // The last step by work must finish the search, even if its last expansion began before it.
      const isPastEnd = byWork && step > 0 && step >= (this.length(true) || Infinity);
      const touched = isPastEnd ? Infinity : step * WORK_PER_STEP + fineStep;
      this.isSettled = byWork
        ? this.run.advanceToWork(touched, deadline)
        : this.run.advanceToStep(step, fineStep, deadline);
      this.progress = this.run.progress();
      if (this.outcome || this.progress?.stage !== "ready") return;
      this.outcome = this.run.outcome();
      this.path = this.run.path(false);
      this.smoothed = this.run.path(true);
      this.links = this.run.edges();
    });
    if (this.ending) this.guard(() => this.#repair());
  }

  #repair(): void {
    const before = this.#boardBeforeEdit;
    this.#boardBeforeEdit = undefined;
    if (!before || !this.traits.isFlowField || this.nearest || cellCount(before) > MAX_REPAIRED_CELLS) return;
    const { algorithm, check, picks, code, ...settings } = this.spec;
    this.repaired = withGrid(before, (earlier) => this.#grid?.fieldRepair(earlier, settings, this.goals));
  }

  measure(deadline: number): void {
    this.isTimed = true;
    this.guard(() => {
      this.isTimed = this.run?.measure(deadline) ?? true;
      this.progress = this.run?.progress();
    });
  }

  free(): void {
    this.#checking?.abort();
    this.#checking = undefined;
    this.run?.free();
    this.run = undefined;
  }

  /** Gives up on this search and frees its memory. The map is not touched. */
  abandon(problem: Problem): void {
    // A run that panicked is still borrowed, and cannot be freed.
    if (problem.code === "crash") this.run = undefined;
    this.free();
    this.problem = problem;
    this.progress = undefined;
    this.outcome = undefined;
    this.isSettled = true;
  }

  /** Whatever fails in `work` ends this search alone. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.abandon(problemOf(error));
    }
  }
}
