// Keeps the panes of a scene at one position on the timeline, working in slices so that nothing freezes.

import type { EngineGrid } from "../engine/grid.ts";
import { type Board, cellCount } from "../scene/board.ts";
import { gridOf, updatedGrid } from "../scene/grids.ts";
import type { Position, Scene } from "../scene/scene.ts";
import { MAP_FIELDS, SEARCH_FIELDS } from "../store/state.ts";
import type { Change, Store } from "../store/store.ts";
import { usualSpeed } from "./pace.ts";
import type { Pane } from "./pane.ts";
import { paneOf, WalkingPane } from "./walking-pane.ts";

/** Steps a second. */
export const SPEEDS = [2, 20, 500, 10_000, Infinity];
/** Up to this speed, a step lasts long enough to be shown as a movement. */
const FASTEST_ANIMATED = 6;
/** How long a loop rests on its last step. */
const LOOP_REST_SECONDS = 1.5;
const SLICE_MS = { playing: 6, seeking: 10, timing: 6, again: 3 };
/** Work that ends within this time shows only its result. */
const QUIET_MS = 150;
/** How often long work shows its progress. Drawing takes time from it. */
const REPORT_MS = 120;
/** Timing waits for the user to pause, so that it does not compete with a drag. */
const TIMING_DELAY_MS = 200;

const isHeavy = ({ board, network }: Scene): boolean => cellCount(board) > 1_000_000 || network.points.length > 1000;

/** It follows its store. It searches only while something holds it, and otherwise takes no memory of the engine. */
export class Player {
  readonly #store: Store;
  /** The scene that the panes were made for. */
  #scene: Scene;
  #panes: readonly Pane[] = [];
  #hasStarted = false;
  #copy: { board: Board; grid: EngineGrid } | undefined;
  /** The map before the latest stroke, while nothing else has changed. A flow field shows its repair from that map. */
  #boardBeforeEdit: Board | undefined;
  #isInStroke = false;
  /** The step at which the map last changed under the walking units. Before that step, their walks are outdated. */
  #divertedAt = 0;
  #holders = 0;
  #reached: Position | undefined;
  #busySince: number | undefined;
  #waiting: (() => void)[] = [];
  #cancelNext: (() => void) | undefined;
  #lastFrame = 0;
  #lastReport = 0;
  #owedSteps = 0;
  /** Whether playing has come to the step on show. A step that was sought is shown complete. */
  #hasPlayedHere = false;
  #isAsleep = false;
  /** One action may ask for work several times before the page gets a turn. */
  #hasWorked = false;

  constructor(store: Store) {
    this.#store = store;
    this.#scene = store.scene;
    this.#resetPanes();
    store.subscribe((change) => {
      this.#noteStroke(change);
      if (change.has("isPlaying", "isOutOfView")) this.#lastFrame = performance.now();
      if (!change.has(...SEARCH_FIELDS, "position", "isPlaying", "isOutOfView", "wantsTime")) return;
      // Twenty figures may share the map that is being drawn on, and most of them are out of view.
      this.#isAsleep = Boolean(store.ui.isOutOfView) && change.has(...MAP_FIELDS) && this.#hasStarted;
      if (this.#isAsleep) this.#cancelNext?.();
      else this.#work();
    });
  }

  get panes(): readonly Pane[] {
    return this.#panes;
  }

  get activePane(): Pane {
    return (this.#panes[this.#store.ui.active] ?? this.#panes[0]) as Pane;
  }

  /** The engine's copy of the map, while something holds the player. */
  get grid(): EngineGrid | undefined {
    return this.#copy?.grid;
  }

  get position(): Position {
    return this.#store.scene.position;
  }

  get length(): number {
    return Math.max(...this.#panes.map((pane) => pane.length(this.position.byWork)));
  }

  /** Whether the length and the ending of every search are known. */
  get isSurveyed(): boolean {
    return this.#panes.every((pane) => pane.outcome || pane.problem);
  }

  /** Whether every pane shows the position. */
  get hasArrived(): boolean {
    return this.#reached === this.position && !this.#isOutdated;
  }

  /** The step on show. */
  get step(): number {
    return Math.min(this.position.step, this.length);
  }

  get speed(): number {
    return this.#store.ui.speed ?? usualSpeed(this.#panes, this.position.byWork, this.position.step, this.#range);
  }

  /** How much of the time of the step on show has passed, from 0 to 1. It is 1 unless the run plays slowly. */
  get stepShare(): number {
    const isAnimated = this.#store.ui.isPlaying && this.#hasPlayedHere && !this.position.byWork;
    return isAnimated && this.speed <= FASTEST_ANIMATED ? Math.min(this.#owedSteps, 1) : 1;
  }

  /** Whether the panes still show an earlier map, because the figure is out of view. */
  get isAsleep(): boolean {
    return this.#isAsleep;
  }

  /** Searches the present map, although the figure is out of view. */
  wake(): void {
    if (this.#isAsleep) this.#work();
  }

  /** Whether work has gone on long enough to show progress. */
  get isBusy(): boolean {
    return this.#busySince !== undefined && performance.now() - this.#busySince > QUIET_MS;
  }

  /** Keeps the searches running until `signal` aborts. */
  hold(signal: AbortSignal): void {
    if (signal.aborted) return;
    signal.addEventListener("abort", () => --this.#holders === 0 && this.#release());
    if (++this.#holders === 1) this.#work();
  }

  /** Gives up the searches that are still working. */
  cancel(): void {
    for (const pane of this.#panes) if (!pane.isSettled) pane.abandon({ code: "cancelled" });
    this.pause();
    this.#work();
  }

  /** Makes the searches again, after one was cancelled or ran out of memory. */
  retry(): void {
    this.#resetPanes();
    this.#work();
  }

  play(): void {
    this.wake();
    const [first, last] = this.#store.ui.loop ?? [0, Infinity];
    const { step } = this.position;
    const isOutside = step < first || step >= last || (this.isSurveyed && step >= this.length);
    this.#owedSteps = 0;
    this.#hasPlayedHere = false;
    this.#store.dispatch({ type: "seek", position: isOutside ? { step: first, fineStep: 0 } : {}, isPlaying: true });
  }

  pause(): void {
    this.#store.dispatch({ type: "seek", position: {} });
  }

  toggle(): void {
    if (this.#store.ui.isPlaying) this.pause();
    else this.play();
  }

  /** Pauses at a step. From the last step on, the position follows the end of the run through later edits. */
  seek(step: number, fineStep = 0, byWork = this.position.byWork): Promise<void> {
    this.wake();
    const length = Math.max(...this.#panes.map((pane) => pane.length(byWork)));
    const isEnd = step > 0 && this.isSurveyed && step >= length;
    const position = isEnd ? { step: this.#endStep, fineStep: 0 } : { step: Math.max(0, Math.floor(step)), fineStep };
    this.#store.dispatch({ type: "seek", position: { ...position, byWork } });
    return this.settled();
  }

  /** Counts steps by work or by expansions, and keeps the same share of the timeline. */
  setPace(byWork: boolean): Promise<void> {
    const length = Math.max(...this.#panes.map((pane) => pane.length(byWork)));
    return this.seek(Math.round((this.step / (this.length || 1)) * length), 0, byWork);
  }

  /** Resolves when every pane shows the position, or when nothing holds the player any more. */
  settled(): Promise<void> {
    this.wake();
    if (this.hasArrived || this.#holders === 0) return Promise.resolve();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** The first and the last step that playing shows. */
  get #range(): readonly [first: number, last: number] {
    const [first, last] = this.#store.ui.loop ?? [0, Infinity];
    return [Math.min(first, this.length), Math.min(last, this.length)];
  }

  /** A unit that has stopped short waits at its last step, so that the reader sees it go on after an edit. */
  get #endStep(): number {
    return this.#panes.some((pane) => pane instanceof WalkingPane && pane.stopsShort) ? this.length : Infinity;
  }

  get #isOutdated(): boolean {
    return SEARCH_FIELDS.some((field) => this.#scene[field] !== this.#store.scene[field]);
  }

  get #hasOnlyNewCells(): boolean {
    const { scene } = this.#store;
    const { width, height } = this.#scene.board;
    const isSameSize = scene.board.width === width && scene.board.height === height;
    return isSameSize && SEARCH_FIELDS.every((field) => field === "board" || this.#scene[field] === scene[field]);
  }

  #noteStroke({ action, has }: Change): void {
    const isOtherMap = action.type === "load" || has("origin");
    if (isOtherMap || (has(...SEARCH_FIELDS) && !this.#hasOnlyNewCells)) this.#boardBeforeEdit = undefined;
    else if (has("board") && !this.#isInStroke) this.#boardBeforeEdit = this.#scene.board;
    this.#isInStroke = this.#store.isMidGesture && (this.#isInStroke || has("board"));
  }

  /** Lets units that have not arrived go on across an edited map. It returns whether there were such units. */
  #divertWalks(): boolean {
    const isWalking = (pane: Pane): pane is WalkingPane => pane instanceof WalkingPane && !!pane.walk && !pane.problem;
    const { step } = this;
    const isOnTheWay = step > 0 && this.#panes.some((pane) => isWalking(pane) && !pane.hasArrived);
    if (!isOnTheWay || !this.#boardBeforeEdit || !this.#hasOnlyNewCells) return false;
    this.#scene = this.#store.scene;
    this.#divertedAt = step;
    this.#reached = undefined;
    for (const pane of this.#panes) if (!isWalking(pane)) pane.free();
    const grid = this.#updateGrid();
    this.#panes = this.#panes.map((old) => {
      const pane = isWalking(old) ? old : paneOf(this.#scene, old.spec);
      if (isWalking(pane)) pane.divert(grid, step);
      else pane.start(grid);
      return pane;
    });
    return true;
  }

  #resetPanes(): void {
    const { scene } = this.#store;
    this.#divertedAt = 0;
    for (const pane of this.#panes) pane.free();
    this.#scene = scene;
    this.#panes = scene.panes.map((spec) => paneOf(scene, spec));
    this.#hasStarted = false;
    this.#reached = undefined;
  }

  #release(): void {
    this.#cancelNext?.();
    this.#resetPanes();
    this.#copy?.grid.free();
    this.#copy = undefined;
    this.#busySince = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** The old searches are freed by now, so the engine can edit its map without copying it. */
  #startPanes(): void {
    const grid = this.#updateGrid();
    for (const pane of this.#panes) pane.start(grid, this.#boardBeforeEdit);
    this.#hasStarted = true;
  }

  #updateGrid(): EngineGrid {
    const { board } = this.#scene;
    const old = this.#copy;
    this.#copy = undefined;
    const grid = old ? updatedGrid(old.grid, old.board, board) : gridOf(board);
    this.#copy = { board, grid };
    return grid;
  }

  /** Does a slice of work now, and arranges for the rest. */
  #work(): void {
    this.#cancelNext?.();
    this.#isAsleep = false;
    if (this.position.step < this.#divertedAt || (this.#isOutdated && !this.#divertWalks())) this.#resetPanes();
    if (this.#holders === 0) return;
    if (!this.#hasStarted) {
      this.#startPanes();
      // Showing such a scene takes a turn of its own, so its first slice waits for the next turn.
      if (isHeavy(this.#scene)) {
        this.#later(() => this.#work(), 0);
        return;
      }
    }
    const { isPlaying, isOutOfView, wantsTime } = this.#store.ui;
    const isMoving = isPlaying && !isOutOfView;
    const began = performance.now();
    // The next move of a stroke would throw long work away, so the pointer gets the time.
    const isHurried = this.#hasWorked || (this.isBusy && this.#store.isMidGesture);
    const slice = SLICE_MS[isHurried ? "again" : isMoving && this.isSurveyed ? "playing" : "seeking"];
    for (const [index, pane] of this.#panes.entries()) {
      const now = performance.now();
      // A pane that needed little of its share leaves the rest to the others.
      const rivals = this.#panes.slice(index + 1).filter((other) => !other.isSettled).length;
      const step = Math.min(this.position.step, this.position.stops?.[index] ?? Infinity);
      pane.advance({ ...this.position, step }, now + (began + slice - now) / (rivals + 1));
    }
    const isSettled = this.#panes.every((pane) => pane.isSettled);
    this.#reached = isSettled ? this.position : undefined;
    this.#hasWorked ||= !isSettled;
    queueMicrotask(() => (this.#hasWorked = false));
    this.#busySince = isSettled ? undefined : (this.#busySince ?? began);
    if (isSettled) for (const resolve of this.#waiting.splice(0)) resolve();
    if (isMoving && this.isSurveyed) this.#nextFrame(isSettled);
    else if (!isSettled) this.#later(() => this.#work(), 0);
    else if (wantsTime) this.#later(() => this.#time(), TIMING_DELAY_MS);
    const isReportDue = this.isBusy && began - this.#lastReport > REPORT_MS;
    if (isReportDue) this.#lastReport = began;
    if (isSettled || (isMoving && this.isSurveyed) || isReportDue) this.#store.dispatch({ type: "progress" });
  }

  #later(task: () => void, delay: number): void {
    const timer = setTimeout(task, delay);
    this.#cancelNext = () => clearTimeout(timer);
  }

  #nextFrame(mayAdvance: boolean): void {
    const frame = requestAnimationFrame(() => {
      const now = performance.now();
      // A hidden tab gets no frames, and must not leap ahead when it comes back.
      const seconds = Math.min(Math.max(now - this.#lastFrame, 1), 250) / 1000;
      this.#lastFrame = now;
      if (mayAdvance) this.#playFor(seconds);
      else this.#work();
    });
    this.#cancelNext = () => cancelAnimationFrame(frame);
  }

  #playFor(seconds: number): void {
    const [first, last] = this.#range;
    const isLooping = this.#store.ui.loop !== undefined && first < last;
    const isResting = isLooping && this.position.step >= last;
    const wasMoving = this.stepShare < 1;
    this.#owedSteps += seconds * this.speed;
    const due = Math.floor(this.#owedSteps);
    if (isResting ? this.#owedSteps < 1 + LOOP_REST_SECONDS * this.speed : due === 0 && this.length > 0) {
      this.#nextFrame(true);
      if (wasMoving) this.#store.dispatch({ type: "progress" });
      return;
    }
    this.#owedSteps = isResting ? 0 : this.#owedSteps % 1 || 0;
    this.#hasPlayedHere = !isResting;
    const step = isResting ? first : Math.min(this.position.step + due, last);
    const isPlaying = isLooping || step < last;
    this.#store.dispatch({
      type: "seek",
      position: { step: isPlaying ? step : this.#endStep, fineStep: 0 },
      isPlaying,
    });
  }

  #time(): void {
    const pane = this.#panes.find((each) => !each.isTimed);
    if (!pane) return;
    pane.measure(performance.now() + SLICE_MS.timing);
    this.#later(() => this.#time(), 0);
    if (pane.isTimed) this.#store.dispatch({ type: "progress" });
  }
}
