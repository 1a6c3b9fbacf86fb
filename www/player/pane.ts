// One pane's search, and what is known of it so far.

import { type CoreGrid, CoreRun } from "#core";
import {
  type Account,
  type Character,
  type Inspection,
  type LinkRow,
  type Outcome,
  type Progress,
  type Ranked,
  rows,
} from "../engine/playback.ts";
import { type Problem, problemOf } from "../engine/problem.ts";
import type { Cell, CheckReport, Stats, Status } from "../engine/types.ts";
import type { PaneSpec, Position, Scene } from "../scene/scene.ts";

/** When panes advance by work, a step is this many cells touched: about one expansion of A*. */
export const WORK_PER_STEP = 8;
const NO_STATS: Stats = { expanded: 0, generated: 0, scanned: 0, peakOpen: 0 };

function startRun(grid: CoreGrid, { start, goal, network }: Scene, { check, ...options }: PaneSpec): CoreRun {
  if (options.algorithm !== "waypoints") return new CoreRun(grid, options, start, goal, check?.text, check?.kind ?? "");
  const flat = (pairs: readonly Cell[]): Uint32Array => Uint32Array.from(pairs.flat());
  const [ends, settings] = [flat([start, goal]), { ...options, algorithm: undefined }];
  return CoreRun.byWaypoints(grid, settings, ends, flat(network.points), flat(network.added), flat(network.cut));
}

export class Pane {
  readonly spec: PaneSpec;
  run: CoreRun | undefined;
  problem: Problem | undefined;
  character: Character | undefined;
  report: CheckReport | undefined;
  progress: Progress | undefined;
  /** Known once the survey is over, whatever the replay has reached. */
  outcome: Outcome | undefined;
  path: Cell[] = [];
  smoothed: Cell[] = [];
  links: LinkRow[] = [];
  isSettled = false;
  isTimed = false;
  #ranked: { progress?: Progress; count: number; rows: Ranked[] } | undefined;

  constructor(grid: CoreGrid, scene: Scene, spec: PaneSpec) {
    this.spec = spec;
    this.guard(() => {
      this.run = startRun(grid, scene, spec);
      this.character = this.run.character();
      this.report = this.run.report();
    });
  }

  get stats(): Stats {
    return this.progress?.stats ?? NO_STATS;
  }

  /** Expansions plus reads of the map. */
  get touched(): number {
    return this.progress?.work ?? 0;
  }

  /** The outcome, once the replay has come to it. */
  get ending(): Outcome | undefined {
    return this.progress?.over ? this.outcome : undefined;
  }

  get status(): Status {
    return this.ending ? (this.ending.found ? "found" : "no-path") : "running";
  }

  get account(): Account | undefined {
    return this.outcome && this.run?.account();
  }

  /** Whether it has a red path beside its yellow one. */
  get isSmoothed(): boolean {
    return this.spec.smoothing !== "none" && !this.spec.check;
  }

  /** Whether nodes are taken in the order that they arrived, rather than by f. */
  get isQueue(): boolean {
    const family = this.character?.traits.family;
    return family === "queue" || family === "rounds";
  }

  /** Without an estimate, F would only repeat G. */
  get hasOnlyG(): boolean {
    const [ofG = 1, ofH = 1] = this.character?.weights ?? [];
    return ofG > 0 && (ofH === 0 || this.character?.heuristic === "zero");
  }

  /** The first open nodes, in the order that they will be taken. Ranking takes time, so it is kept for the step. */
  queue(count: number): Ranked[] {
    if (this.#ranked?.progress !== this.progress || this.#ranked?.count !== count)
      this.#ranked = { progress: this.progress, count, rows: this.run?.queue(count) ?? [] };
    return this.#ranked?.rows ?? [];
  }

  inspect(cell: Cell): Inspection {
    return this.run?.inspect(cell) ?? { forced: [] };
  }

  length(byWork: boolean): number {
    if (!this.outcome || !this.progress) return 0;
    return byWork ? Math.ceil(this.progress.totalWork / WORK_PER_STEP) : this.progress.totalSteps;
  }

  advance({ step, beat, byWork }: Position, deadline: number): void {
    this.isSettled = !this.run;
    this.guard(() => {
      if (!this.run) return;
      // The last step by work must finish the search, even if its last expansion began before it.
      const isPastEnd = byWork && step > 0 && step >= (this.length(true) || Infinity);
      const target = isPastEnd ? Infinity : byWork ? step * WORK_PER_STEP + beat : step;
      this.isSettled = this.run.advance(target, beat, byWork, deadline);
      this.progress = this.run.progress();
      if (this.outcome || this.progress?.stage !== "ready") return;
      this.outcome = this.run.outcome();
      this.path = rows<Cell>(this.run.path(false), 2);
      this.smoothed = rows<Cell>(this.run.path(true), 2);
      this.links = rows<LinkRow>(this.run.links(), 5);
    });
  }

  measure(deadline: number): void {
    this.isTimed = true;
    this.guard(() => {
      this.isTimed = this.run?.measure(deadline) ?? true;
      this.progress = this.run?.progress();
    });
  }

  free(): void {
    this.run?.free();
    this.run = undefined;
  }

  /** Gives up on this search and frees its memory. The map is not touched. */
  abandon(problem: Problem): void {
    // A run that panicked is still borrowed, and cannot be freed.
    if (problem.code === "crash") this.run = undefined;
    this.free();
    this.problem = problem;
    [this.progress, this.outcome, this.isSettled] = [undefined, undefined, true];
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
