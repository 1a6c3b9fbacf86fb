// Keeps the panes of a scene at one position on the timeline, working in slices so that nothing freezes.

import type { Editor } from "../scene/editor.ts";
import type { Position } from "../scene/scene.ts";
import { Pane, WORK_PER_STEP } from "./pane.ts";

/** Steps a second. */
export const SPEEDS = [2, 20, 500, 10_000, Infinity];
/** Until someone chooses a speed, a run takes about this long. */
const USUAL_SECONDS = 7;
const SLOWEST_SPEED = 2;
const SLICE_MS = { playing: 6, seeking: 14, timing: 6, again: 3 };
/** Work that ends within this time shows only its result. */
const QUIET_MS = 150;
/** How often long work shows its progress. Drawing takes time from it. */
const REPORT_MS = 120;
/** Timing waits for the user to pause, so that it does not compete with a drag. */
const TIMING_DELAY_MS = 200;

export class Player {
  position: Position;
  isPlaying = false;
  chosenSpeed: number | undefined;
  /** Only a scoreboard needs the time of a solve. */
  wantsTime = false;
  readonly #editor: Editor;
  readonly #onChange: () => void;
  #panes: Pane[] | undefined;
  #isResting = false;
  #busySince: number | undefined;
  #waiting: (() => void)[] = [];
  #cancelNext: (() => void) | undefined;
  #lastFrame = 0;
  #lastReport = 0;
  #owedSteps = 0;
  /** One action may ask for work several times before the page gets a turn. */
  #hasWorked = false;

  constructor(editor: Editor, onChange: () => void) {
    this.#editor = editor;
    this.#onChange = onChange;
    this.position = editor.scene.position;
  }

  get panes(): Pane[] {
    const { scene } = this.#editor;
    this.#panes ??= scene.panes.map((spec) => new Pane(this.#editor.grid, scene, spec));
    return this.#panes;
  }

  get length(): number {
    return Math.max(...this.panes.map((pane) => pane.length(this.position.byWork)));
  }

  get isSurveyed(): boolean {
    return this.panes.every((pane) => pane.outcome || !(pane.run || pane.isChecking));
  }

  /** Whether every pane shows the position. Asking makes no search. */
  get hasArrived(): boolean {
    return this.#panes?.every((pane) => pane.isSettled) ?? false;
  }

  /** The step on show. */
  get step(): number {
    return Math.min(this.position.step, this.length);
  }

  get speed(): number {
    return this.chosenSpeed ?? Math.max(this.length / USUAL_SECONDS, SLOWEST_SPEED);
  }

  /** Whether work has gone on long enough to show progress. */
  get isBusy(): boolean {
    return this.#busySince !== undefined && performance.now() - this.#busySince > QUIET_MS;
  }

  /** Frees the searches. They are made again, for the scene as it is then, when next needed. */
  release(): void {
    this.#cancelNext?.();
    for (const pane of this.#panes ?? []) pane.free();
    this.#panes = undefined;
  }

  /** Stops all work for good, and lets go of whoever waits for it. */
  close(): void {
    this.release();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** Gives up the searches that are still working. */
  cancel(): void {
    for (const pane of this.panes) if (!pane.isSettled) pane.abandon({ code: "cancelled" });
    this.pause();
  }

  /** An unseen figure stops playing until it is seen again. */
  rest(isResting: boolean): void {
    this.#isResting = isResting;
    this.#lastFrame = performance.now();
    this.work();
  }

  play(): void {
    if (this.position.step === Infinity || (this.isSurveyed && this.step >= this.length)) {
      this.position = { ...this.position, step: 0, fineStep: 0 };
    }
    this.isPlaying = true;
    this.#lastFrame = performance.now();
    this.#owedSteps = 0;
    this.work();
  }

  pause(): void {
    this.isPlaying = false;
    this.work();
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  seek(step: number, fineStep = 0): Promise<void> {
    const isEnd = step > 0 && this.isSurveyed && step >= this.length;
    this.position = {
      ...this.position,
      step: isEnd ? Infinity : Math.max(0, Math.floor(step)),
      fineStep: isEnd ? 0 : fineStep,
    };
    this.isPlaying = false;
    return this.settle();
  }

  jump(position: Position): Promise<void> {
    this.position = position;
    return this.seek(position.step, position.fineStep);
  }

  /** With a pane, it counts from where that one stands. */
  stepBy(count: number, pane?: Pane): Promise<void> {
    const { step, fineStep } = this.#positionOf(pane);
    return this.seek(step + count + (count < 0 && fineStep > 0 ? 1 : 0));
  }

  #positionOf(pane: Pane | undefined): Position {
    if (!this.isSurveyed) return this.position;
    const end = pane?.length(this.position.byWork) || this.length;
    return this.position.step >= end ? { ...this.position, step: end, fineStep: 0 } : this.position;
  }

  /** One neighbour or one scan, forwards or back. Going back, it counts from where `lead` stands. */
  async stepFinely(direction: 1 | -1, lead?: Pane): Promise<void> {
    if (this.position.byWork) return direction > 0 ? this.#touchMore() : this.#touchLess(lead);
    const { step, fineStep } = this.#positionOf(direction < 0 ? lead : undefined);
    if (direction > 0) {
      await this.seek(step, fineStep + 1);
      if (!this.panes.some((pane) => pane.standing?.isMidExpansion)) await this.seek(step + 1);
    } else if (fineStep > 0) await this.seek(step, fineStep - 1);
    else if (step > 0) {
      const fineSteps = this.panes.map((pane) => (pane.stats.expanded === step ? (pane.standing?.fineSteps ?? 1) : 1));
      await this.seek(step - 1, Math.max(...fineSteps) - 1);
    }
  }

  #seekTouched(cells: number): Promise<void> {
    return this.seek(Math.floor(cells / WORK_PER_STEP), cells % WORK_PER_STEP);
  }

  /** The pane that has touched the fewest cells goes on to its next pause. */
  #touchMore(): Promise<void> {
    const least = Math.min(...this.panes.filter((pane) => pane.run && !pane.ending).map((pane) => pane.touched));
    return least === Infinity ? this.seek(Infinity) : this.#seekTouched(least + 1);
  }

  /** A search pauses at uneven intervals, so the latest earlier pause is found by halving. */
  async #touchLess(lead = this.panes[0]): Promise<void> {
    const shown = lead?.touched ?? 0;
    const isEarlier = async (cells: number): Promise<boolean> => {
      await this.#seekTouched(cells);
      return (lead?.touched ?? 0) < shown;
    };
    let gap = 1;
    while (gap < shown && !(await isEarlier(shown - gap))) gap *= 2;
    let earlier = Math.max(shown - gap, 0);
    for (let same = shown - Math.floor(gap / 2); same - earlier > 1; ) {
      const middle = Math.floor((earlier + same) / 2);
      if (await isEarlier(middle)) earlier = middle;
      else same = middle;
    }
    await this.#seekTouched(earlier);
  }

  /** Keeps the same share of the timeline. */
  setPace(byWork: boolean): Promise<void> {
    const share = this.step / (this.length || 1);
    this.position = { ...this.position, byWork };
    return this.seek(Math.round(share * this.length));
  }

  /** Resolves when every pane shows the current position. */
  settle(): Promise<void> {
    const settled = new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.work();
    return settled;
  }

  /** Does a slice now, and arranges for the rest. */
  work(): void {
    this.#cancelNext?.();
    const { panes } = this;
    const began = performance.now();
    const isMoving = this.isPlaying && !this.#isResting;
    const slice = SLICE_MS[this.#hasWorked ? "again" : isMoving && this.isSurveyed ? "playing" : "seeking"];
    for (const [index, pane] of panes.entries()) {
      const now = performance.now();
      // A pane that needed little of its share leaves the rest to the others.
      const rivals = panes.slice(index + 1).filter((other) => !other.isSettled).length;
      pane.advance(this.position, now + (began + slice - now) / (rivals + 1));
    }
    const isSettled = panes.every((pane) => pane.isSettled);
    this.#hasWorked ||= !isSettled;
    queueMicrotask(() => (this.#hasWorked = false));
    this.#busySince = isSettled ? undefined : (this.#busySince ?? began);
    if (isSettled) for (const resolve of this.#waiting.splice(0)) resolve();
    if (isMoving && this.isSurveyed) this.#nextFrame(isSettled);
    else if (!isSettled) this.#later(() => this.work(), 0);
    else if (this.wantsTime) this.#later(() => this.#time(), TIMING_DELAY_MS);
    const isReportDue = this.isBusy && began - this.#lastReport > REPORT_MS;
    if (isReportDue) this.#lastReport = began;
    if (isSettled || (isMoving && this.isSurveyed) || isReportDue) this.#onChange();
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
      if (mayAdvance) this.#owedSteps += seconds * this.speed;
      const due = Math.floor(this.#owedSteps);
      if (due === 0 && mayAdvance && this.length > 0) return this.#nextFrame(true);
      this.#owedSteps = this.#owedSteps % 1 || 0;
      const step = this.position.step + due;
      this.isPlaying = step < this.length;
      this.position = { ...this.position, step: this.isPlaying ? step : Infinity, fineStep: 0 };
      this.work();
    });
    this.#cancelNext = () => cancelAnimationFrame(frame);
  }

  #time(): void {
    const pane = this.panes.find((each) => !each.isTimed);
    if (!pane) return;
    pane.measure(performance.now() + SLICE_MS.timing);
    this.#later(() => this.#time(), 0);
    if (pane.isTimed) this.#onChange();
  }
}
