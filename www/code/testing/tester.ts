// Tries someone's code on many maps, and shrinks the first map that breaks it. The page and the command share it.

import type { Hint } from "../../engine/checker.ts";
import type { CheckedPane, MapAndEnds } from "../../scene/scene.ts";
import type { Brief } from "../brief.ts";
import type { Job, Runner, RunResult } from "../runner.ts";
import { heuristicJudge } from "./heuristic.ts";
import { jumpJudge } from "./jump.ts";
import { simpler, testMaps } from "./maps.ts";
import { programJudge, type Sample, Samples } from "./program.ts";
import { type Checker, effortOf, failsOnEveryMap, type Judge, referenceOf, type Trial, typedMap } from "./trial.ts";

export const USUAL_MAPS = 200;
export const USUAL_SEED = 1;
const SAMPLES = 6;
const MAX_CONFIRMATIONS = 3;

export interface TestSetup {
  brief: Brief;
  runner: Runner;
  check: Checker;
  seed: number;
  /** For one map. */
  timeoutMs: number;
}

export interface TestPlan {
  count: number;
  /** How many runs may go on at a time. */
  jobs: number;
  /** The most that the runs on all the maps may take together. */
  totalMs: number;
  /** With 0, the failure is neither shrunk nor explained by a hint. */
  shrinkingMs: number;
  /** It is told the number of the map being tried, or else the map being shrunk. */
  onProgress(progress: { number: number } | { shrinking: MapAndEnds }): void;
}

export interface Verdict {
  hasPassed: boolean;
  count: number;
  /** The number of the first map that the code failed on, from 1, and its trial on the smallest such map. */
  failed?: { number: number; trial: Trial };
  /** Other conventions that would explain a whole program's faults. */
  hint?: Hint;
  /** The first trial whose heuristic was admissible but not consistent. */
  inconsistent?: Trial;
  /** The nodes expanded on all the maps, where the code's search can be compared with ours. */
  expanded?: { own: number; ours: number };
}

export class Tester {
  readonly #setup: TestSetup;
  /** By the map's text. Shrinking comes upon the same map many times. */
  readonly #results = new Map<string, Promise<RunResult>>();
  #samples: Samples;
  #spec: CheckedPane;
  #timeoutMs: number;
  #slowestMs: number | undefined;

  private constructor(setup: TestSetup) {
    this.#setup = setup;
    this.#samples = new Samples([], setup.check);
    this.#spec = setup.brief.spec;
    this.#timeoutMs = setup.timeoutMs;
  }

  /** A whole program is first run on a few maps, to find out what it prints. */
  static async prepare(setup: TestSetup): Promise<Tester> {
    const tester = new Tester(setup);
    if (setup.brief.task === "program") await tester.#sample();
    return tester;
  }

  /** The brief's search, with what the brief left open filled in. */
  get spec(): CheckedPane {
    return this.#spec;
  }

  get hasEverFinished(): boolean {
    return this.#slowestMs !== undefined;
  }

  get #judge(): Judge {
    const judges = { heuristic: heuristicJudge, jump: jumpJudge, program: programJudge };
    return judges[this.#setup.brief.task](this.#spec, this.#setup.check);
  }

  /** Tries one map of any size. */
  tryMap(map: MapAndEnds, timeoutMs: number): Promise<Trial> {
    return this.#judge(map, (job) => this.#setup.runner(job, timeoutMs));
  }

  hint(): Promise<Hint | undefined> {
    return this.#samples.sharedHint(this.#spec);
  }

  async test(plan: TestPlan): Promise<Verdict> {
    const { brief, seed } = this.#setup;
    const { count } = plan;
    const all = testMaps(count, seed, brief.hasTerrain);
    const totals = { milliseconds: 0, own: 0, ours: 0 };
    let inconsistent: Trial | undefined;
    const first = await this.#firstFailure(all, plan.jobs, async (map, index) => {
      plan.onProgress({ number: index + 1 });
      const trial = await this.#try(map);
      totals.milliseconds += trial.result.milliseconds;
      if (trial.failure) return trial;
      if (totals.milliseconds > plan.totalMs)
        return { ...trial, failure: { kind: "too-slow", seconds: plan.totalMs / 1000 } };
      if (trial.heuristic?.example) inconsistent ??= trial;
      totals.own += trial.effort?.expanded ?? 0;
      totals.ours += trial.effort ? effortOf(map, referenceOf(this.#spec)).expanded : 0;
      return undefined;
    });
    if (first) {
      const explains = plan.shrinkingMs > 0 && first.failure?.kind !== "too-slow" && !failsOnEveryMap(first.failure);
      const trial = explains ? await this.#shrink(first, plan) : first;
      const hint = explains ? await this.hint() : undefined;
      return { hasPassed: false, count, failed: { number: all.indexOf(first.map) + 1, trial }, hint };
    }
    const { own, ours } = totals;
    const hasPassed = ours === 0 || 100 * own <= (brief.mostExpansions ?? Infinity) * ours;
    return { hasPassed, count, inconsistent, expanded: ours > 0 ? { own, ours } : undefined };
  }

  async #run(job: Job): Promise<RunResult> {
    if (!this.#results.has(job.input)) this.#results.set(job.input, this.#setup.runner(job, this.#timeoutMs));
    const result = await (this.#results.get(job.input) as Promise<RunResult>);
    if (!result.mishap) this.#slowestMs = Math.max(this.#slowestMs ?? 0, result.milliseconds);
    return result;
  }

  #try(map: MapAndEnds): Promise<Trial> {
    return this.#judge(map, (job) => this.#run(job));
  }

  /** It stops at a mishap, which may take the whole time-out each time. */
  async #sample(): Promise<void> {
    const { brief, seed, check } = this.#setup;
    const samples: Sample[] = [];
    for (const map of testMaps(USUAL_MAPS, seed, brief.hasTerrain).slice(-SAMPLES)) {
      const { output, mishap } = await this.#run({ input: typedMap(map) });
      if (mishap) break;
      samples.push([map, output]);
    }
    this.#samples = new Samples(samples, check);
    this.#spec = await this.#samples.inferSpec(brief.spec, brief.isAlgorithmGiven);
  }

  /** The first of the maps for which `fails` gives a trial, in their order, however the runs interleave. */
  async #firstFailure(
    all: MapAndEnds[],
    jobs: number,
    fails: (map: MapAndEnds, index: number) => Promise<Trial | undefined>,
  ): Promise<Trial | undefined> {
    let next = 0;
    let end = all.length;
    let found: Trial | undefined;
    const work = async (): Promise<void> => {
      while (next < end) {
        const index = next++;
        const trial = await fails(all[index] as MapAndEnds, index);
        if (!trial || index >= end) continue;
        end = index;
        found = trial;
      }
    };
    await Promise.all(Array.from({ length: jobs }, work));
    return found;
  }

  async #shrink(first: Trial, { jobs, shrinkingMs, onProgress }: TestPlan): Promise<Trial> {
    const deadline = performance.now() + shrinkingMs;
    if (this.#slowestMs !== undefined) this.#timeoutMs = Math.min(this.#timeoutMs, 500 + 4 * this.#slowestMs);
    const found = [first];
    for (let trial: Trial | undefined = first; trial; ) {
      onProgress({ shrinking: trial.map });
      trial = await this.#firstFailure(simpler(trial.map), jobs, async (map) => {
        const tried = performance.now() < deadline ? await this.#try(map) : undefined;
        return tried?.failure?.kind === first.failure?.kind ? tried : undefined;
      });
      if (trial) found.push(trial);
    }
    return first.failure?.kind === "time-out" ? this.#smallestTooSlow(found) : (found.at(-1) as Trial);
  }

  /** Shrinking uses a shorter time limit, so a map that it finds must also fail under the real limit. */
  async #smallestTooSlow([first, ...smaller]: Trial[]): Promise<Trial> {
    for (const { map } of smaller.slice(-MAX_CONFIRMATIONS).reverse()) {
      const trial = await this.tryMap(map, this.#setup.timeoutMs);
      if (trial.failure?.kind === "time-out") return trial;
    }
    return first as Trial;
  }
}
