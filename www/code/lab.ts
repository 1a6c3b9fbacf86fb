// A code lab in use: the figure that shows the student's search beside ours, and the result of the latest press.

import { reducedMotion } from "../element/media.ts";
import type { Hint } from "../engine/checker.ts";
import { type Problem, problemOf, refuse } from "../engine/problem.ts";
import { Figure } from "../player/figure.ts";
import type { Layer } from "../scene/look.ts";
import { type CheckedPane, END, type MapAndEnds, mapOf, type PaneSpec } from "../scene/scene.ts";
import { MAP_FIELDS } from "../store/state.ts";
import type { Brief, Code } from "./brief.ts";
import { PAGE_PLAN, TEST_MAP_MS, testerOf } from "./in-page.ts";
import { marksOf } from "./marks.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import type { Tester, TestPlan, Verdict } from "./testing/tester.ts";
import { type Effort, effortOf, failsOnEveryMap, referenceOf, sceneWith, type Trial } from "./testing/trial.ts";

export const MAX_LAB_SIDE = 256;
const RUN_MS = 5000;
const LAYERS: Layer[] = ["open", "closed", "scans", "path", "axes", "status", "counts", "frame"];

export type Activity =
  | { kind: "running" }
  | { kind: "loading"; share: number }
  | { kind: "testing"; number: number; count: number }
  | { kind: "shrinking"; map: MapAndEnds };

/** What came of a press of Run or Test. */
export interface Outcome {
  code: Code;
  /** The search that the code was checked as. */
  spec?: CheckedPane;
  verdict?: Verdict;
  /** The run on the map on show, and what our own search does there. */
  trial?: Trial;
  ours?: Effort;
  hint?: Hint;
  problem?: Problem;
}

/** It fires `change`. Code runs only after `run` or `test`, and that same code runs again when the map is redrawn. */
export class Lab extends EventTarget {
  readonly brief: Brief;
  readonly #home: Figure;
  /** It shows the map that a test has found. */
  #found: Figure | undefined;
  #sandbox: Sandbox | undefined;
  #tester: Tester | undefined;
  #outcome: Outcome | undefined;
  #activity: Activity | undefined;
  #loadedShare: number | undefined;
  /** It ends when the next press begins. */
  #press = new AbortController();
  #isMapNew = false;
  readonly #closing = new AbortController();

  /** With a figure in place of a map, the lab shares that figure's map. */
  constructor(brief: Brief, map: MapAndEnds | Figure) {
    super();
    this.brief = brief;
    this.#home = this.#figureOf(map instanceof Figure ? map.scene : map);
    if (map instanceof Figure) this.#home.shareMapOf(map, this.#closing.signal);
  }

  get figure(): Figure {
    return this.#found ?? this.#home;
  }

  get showsFoundMap(): boolean {
    return this.#found !== undefined;
  }

  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  get activity(): Activity | undefined {
    return this.#loadedShare === undefined ? this.#activity : { kind: "loading", share: this.#loadedShare };
  }

  run(code: Code): Promise<void> {
    return this.#begin(code, async (tester) => {
      const trial = await this.#tryShownMap(tester, true);
      if (trial?.failure?.kind === "wrong") this.#report(tester, { hint: await tester.hint() });
    });
  }

  /** It gives nothing if the test did not come to its end. */
  async test(code: Code): Promise<Verdict | undefined> {
    let verdict: Verdict | undefined;
    const onProgress: TestPlan["onProgress"] = (progress) =>
      this.#setActivity(
        "number" in progress
          ? { kind: "testing", number: progress.number, count: PAGE_PLAN.count }
          : { kind: "shrinking", map: progress.shrinking },
      );
    await this.#begin(code, async (tester) => {
      const found = await tester.test({ ...PAGE_PLAN, onProgress });
      if (tester !== this.#tester) return;
      verdict = found;
      const trial = found.failed?.trial ?? found.inconsistent;
      this.#found = trial && !failsOnEveryMap(trial.failure) ? this.#figureOf(trial.map) : undefined;
      this.#report(tester, { verdict, hint: found.hint });
      if (trial) this.#show(tester, trial, false);
      else await this.#tryShownMap(tester, true);
    });
    return verdict;
  }

  /** Leaves the map that a test has found. */
  returnHome(): void {
    this.#found = undefined;
    this.#forgetMap();
    this.#followMap();
  }

  stop(): void {
    this.#press.abort();
    this.#tester = undefined;
    this.#setActivity(undefined);
  }

  close(): void {
    this.stop();
    this.#closing.abort();
    this.#sandbox?.close();
  }

  get #spec(): CheckedPane {
    return this.#outcome?.spec ?? this.brief.spec;
  }

  #panesWith(trial?: Trial): PaneSpec[] {
    const ours: PaneSpec = { ...referenceOf(this.#spec), smoothing: "none" };
    const empty: PaneSpec = { ...ours, picks: [], code: { halt: trial ? "no-result" : "not-run" } };
    return [trial?.pane ? { ...trial.pane, smoothing: "none" } : empty, ours];
  }

  #figureOf(map: MapAndEnds): Figure {
    const scene = sceneWith(map, ...this.#panesWith());
    const figure = new Figure({ ...scene, position: END, look: { show: LAYERS } });
    const getMarks = (pane?: PaneSpec): ReturnType<typeof marksOf> => {
      const trial = pane?.code && this.#outcome?.trial;
      return trial ? marksOf(trial, figure.scene.position.step) : [];
    };
    figure.dispatch({ type: "ui", changes: { getMarks } });
    figure.subscribe(({ has }) => {
      if (figure !== this.figure) return;
      if (has(...MAP_FIELDS)) this.#forgetMap();
      if (has(...MAP_FIELDS, "history")) this.#followMap();
    }, this.#closing.signal);
    return figure;
  }

  #setActivity(activity: Activity | undefined): void {
    this.#activity = activity;
    this.dispatchEvent(new Event("change"));
  }

  /** What an earlier press finds out late is dropped. */
  #report(tester: Tester, changes: Partial<Outcome>): void {
    if (tester !== this.#tester || !this.#outcome) return;
    this.#outcome = { ...this.#outcome, ...changes };
    this.dispatchEvent(new Event("change"));
  }

  #sandboxFor({ language }: Code): Sandbox {
    if (this.#sandbox?.language === language) return this.#sandbox;
    this.#sandbox?.close();
    this.#sandbox = new Sandbox(language, (share) => {
      this.#loadedShare = share;
      this.dispatchEvent(new Event("change"));
    });
    return this.#sandbox;
  }

  async #begin(code: Code, work: (tester: Tester) => Promise<void>): Promise<void> {
    this.stop();
    this.#press = new AbortController();
    this.#outcome = { code, spec: this.#outcome?.spec };
    this.#forgetMap();
    await this.#whileBusy(async (signal) => {
      const tester = await testerOf(this.brief, code, this.#sandboxFor(code), signal);
      if (signal.aborted) return;
      this.#tester = tester;
      this.#report(tester, { spec: tester.spec });
      this.#isMapNew = false;
      await work(tester);
    });
  }

  async #whileBusy(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    const { signal } = this.#press;
    this.#setActivity({ kind: "running" });
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#outcome &&= { ...this.#outcome, problem: problemOf(error) };
    }
    if (signal.aborted) return;
    this.#setActivity(undefined);
    this.#followMap();
  }

  /** What the code did on an earlier map must not be drawn on this one. */
  #forgetMap(): void {
    this.#isMapNew = true;
    this.#outcome &&= { ...this.#outcome, trial: undefined, ours: undefined, problem: undefined };
    this.figure.dispatch({ type: "sync", changes: { panes: this.#panesWith() } });
    this.dispatchEvent(new Event("change"));
  }

  #followMap(): void {
    const tester = this.#tester;
    if (!tester || !this.#isMapNew || this.#activity || this.figure.isMidGesture) return;
    this.#whileBusy(() => this.#tryShownMap(tester, false));
  }

  async #tryShownMap(tester: Tester, plays: boolean): Promise<Trial | undefined> {
    const map = mapOf(this.figure.scene);
    this.#isMapNew = false;
    if (Math.max(map.board.width, map.board.height) > MAX_LAB_SIDE)
      refuse({ code: "lab-map-too-large", limit: MAX_LAB_SIDE });
    const trial = await tester.tryMap(map, this.#found ? TEST_MAP_MS : RUN_MS);
    if (this.#isMapNew || tester !== this.#tester) return undefined;
    this.#show(tester, trial, plays);
    return trial;
  }

  #show(tester: Tester, trial: Trial, plays: boolean): void {
    const { figure } = this;
    this.#isMapNew = false;
    this.#report(tester, { trial, ours: trial.effort && effortOf(trial.map, referenceOf(tester.spec)) });
    figure.dispatch({ type: "sync", changes: { panes: this.#panesWith(trial) } });
    const isPlaying = plays && !trial.failure && !reducedMotion.matches;
    figure.dispatch({
      type: "seek",
      position: { step: isPlaying ? 0 : (trial.wrongStep ?? Infinity), fineStep: 0 },
      isPlaying,
    });
  }
}
