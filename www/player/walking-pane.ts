// A pane in which a unit walks. It shows the unit's latest search, and the counts of all its searches so far.

import type { EngineGrid } from "../engine/grid.ts";
import { refuse } from "../engine/problem.ts";
import type { Outcome, RunProgress } from "../engine/run.ts";
import type { Cell, Options } from "../engine/types.ts";
import { type Place, type Replanning, Walk, type WalkLog } from "../engine/walk.ts";
import { END, type PaneSpec, type Position, type Scene, usesNetwork } from "../scene/scene.ts";
import { Pane } from "./pane.ts";

/** One search of the walk, made again so that it can be drawn and asked for its reasons. */
interface ShownSearch {
  /** It is unset once an edit has made this search out of date. */
  index: number | undefined;
  known: EngineGrid;
  pane: Pane;
  route: Cell[];
}

export class WalkingPane extends Pane {
  override readonly isWalk = true;
  readonly #scene: Scene;
  #walk: Walk | undefined;
  /** It is set once the walk is known to its end. */
  #log: WalkLog | undefined;
  #shown: ShownSearch | undefined;

  constructor(scene: Scene, spec: PaneSpec) {
    super(scene, spec);
    this.#scene = scene;
  }

  override start(grid: EngineGrid): void {
    const { start, walk, findsNearest = false } = this.#scene;
    this.guard(() => {
      if (this.isFlood) refuse({ code: "needs-goal" });
      if (usesNetwork(this.spec)) refuse({ code: "cannot-walk" });
      const options = this.spec as Options;
      this.#walk = new Walk(grid, { options, start, goals: this.goals, sight: walk?.sight, findsNearest });
    });
  }

  get hasArrived(): boolean {
    return Boolean(this.ending?.found) && !this.nearest;
  }

  /** Whether the unit ends where it would go on if an edit opened a way. */
  get stopsShort(): boolean {
    return this.outcome !== undefined && (!this.outcome.found || Boolean(this.nearest));
  }

  /** Takes in an edit of the map, made at a step of the timeline. The unit goes on from where it stands. */
  divert(grid: EngineGrid, step: number): void {
    if (this.hasArrived) return;
    this.#log = undefined;
    // The new walk may have another search under the same index.
    if (this.#shown) this.#shown.index = undefined;
    this.guard(() => this.#walk?.divert(grid, step));
  }

  override get totals(): Pane["totals"] {
    const last = this.outcome && this.#log?.searches.at(-1);
    return last && { expanded: last.expanded, touched: last.work };
  }

  override length(): number {
    return this.progress && this.outcome ? this.progress.totalSteps : 0;
  }

  override advance({ step }: Position, deadline: number): void {
    this.isSettled = !this.#walk;
    this.guard(() => {
      const walk = this.#walk;
      if (!walk || !(this.#log || walk.advance(deadline))) return;
      this.#log ??= walk.log();
      const shownStep = Math.min(step, this.#log.places.length - 1);
      const searches = this.#log.searches.filter((search) => search.step <= shownStep);
      const shown = this.#show(walk, searches.length - 1, this.#log);
      shown.pane.advance(END, deadline);
      if (shown.pane.problem) refuse(shown.pane.problem);
      this.isSettled = shown.pane.isSettled;
      if (this.isSettled) this.#describe(walk, shown, shownStep, searches, this.#log);
    });
  }

  /** A walk has no one search to time. */
  override measure(): void {
    this.isTimed = true;
  }

  override free(): void {
    this.#dropSearch();
    this.#walk?.free();
    this.#walk = undefined;
  }

  #dropSearch(): void {
    this.#shown?.pane.free();
    this.#shown?.known.free();
    this.#shown = undefined;
    this.run = undefined;
    this.walk &&= { ...this.walk, known: undefined };
  }

  #show(walk: Walk, index: number, { places, searches }: WalkLog): ShownSearch {
    if (this.#shown?.index === index) return this.#shown;
    this.#dropSearch();
    const { at: start } = places[(searches[index] as Replanning).step] as Place;
    const known = walk.known(index);
    const pane = new Pane({ ...this.#scene, start }, this.spec);
    this.#shown = { index, known, pane, route: walk.route(index) };
    pane.start(known);
    return this.#shown;
  }

  #describe(walk: Walk, { pane, known, route }: ShownSearch, step: number, searches: Replanning[], log: WalkLog): void {
    const { places, reason } = log;
    const latest = searches.at(-1) as Replanning;
    const end = places.at(-1) as Place;
    this.run = pane.run;
    this.traits = pane.traits;
    this.path = [end.at];
    this.walk = {
      step,
      places,
      searchSteps: searches.map((search) => search.step),
      ahead: route.slice(step - latest.step),
      known,
      seen: this.#scene.walk?.sight ? (raster) => walk.seen(raster, step) : undefined,
    };
    this.outcome = {
      ...(pane.outcome as Outcome),
      found: !reason,
      reason,
      cost: reason ? Infinity : end.cost,
      length: end.length,
      optimum: undefined,
      clipped: undefined,
      curve: [[0, 0], ...log.searches.map(({ expanded, work }): [number, number] => [expanded, work])],
    };
    const progress = pane.progress as RunProgress;
    this.progress = {
      ...progress,
      stats: { ...progress.stats, expanded: latest.expanded, generated: latest.generated },
      work: latest.work,
      totalSteps: places.length - 1,
      isOver: step === places.length - 1,
      bound: undefined,
    };
  }
}

/** A pane that shows a check does not walk. */
export function paneOf(scene: Scene, spec: PaneSpec): Pane {
  return scene.walk && !spec.check ? new WalkingPane(scene, spec) : new Pane(scene, spec);
}
