// Judges a whole program by what it prints, and works out what it claims to be.

import type { Hint, Report } from "../../engine/checker.ts";
import { problemOf, refuse } from "../../engine/problem.ts";
import { USUAL_TRAITS } from "../../engine/schema.ts";
import type { CheckedPane, MapAndEnds } from "../../scene/scene.ts";
import { type Checker, type Judge, typedMap } from "./trial.ts";

/** A map, and what the program printed for it. */
export type Sample = [map: MapAndEnds, output: string];

type Kind = CheckedPane["check"]["kind"];

const NO_PATH = "[]";

const withCheck = (spec: CheckedPane, changes: Partial<CheckedPane["check"]>): CheckedPane => ({
  ...spec,
  check: { ...spec.check, ...changes },
});

/** Whether the program gives up the shortest path on purpose. */
function mayBeLonger({ algorithm, weightG = 1, weightH = 1 }: CheckedPane): boolean {
  return USUAL_TRAITS[algorithm].ignoresTerrain || weightH > weightG;
}

export function programJudge(spec: CheckedPane, check: Checker): Judge {
  /** On a tiny map, many settings explain a fault by chance, so it asks for no hints. */
  const read = async (map: MapAndEnds, text: string): Promise<[CheckedPane, Report]> => {
    const pane = withCheck(spec, { text });
    try {
      return [pane, (await check(map, pane, false)).report];
    } catch (error) {
      // To print no cells is to say that there is no path.
      if (problemOf(error).code === "no-cells" && text !== NO_PATH) return read(map, NO_PATH);
      throw error;
    }
  };
  return async (map, run) => {
    const result = await run({ input: typedMap(map) });
    if (result.mishap) return { map, result, failure: result.mishap };
    try {
      const [pane, report] = await read(map, result.output);
      const isLonger = report.notes.some(({ code }) => code === "not-shortest") && !mayBeLonger(spec);
      const isLog = report.kind === "log";
      const printsNoCells = pane.check.text !== result.output;
      return {
        map,
        result,
        report,
        pane: { ...pane, code: {} },
        failure: report.ok && !isLonger ? undefined : { kind: "wrong", report, printsNoCells },
        wrongStep: isLog ? report.fault?.step : undefined,
        effort: isLog ? { expanded: report.cells.length, cost: report.cost ?? Infinity } : undefined,
      };
    } catch (error) {
      const problem = problemOf(error);
      if (problem.code === "needs-kind" || problem.code === "cancelled") refuse(problem);
      return { map, result, failure: { kind: "unreadable", problem } };
    }
  };
}

/** Whether it takes a cell that touches none of those before it. */
function jumps({ cells }: Report): boolean {
  const near = new Set<string>();
  return cells.some(([x, y], at) => {
    const isFar = at > 0 && !near.has(`${x} ${y}`);
    for (const across of [-1, 0, 1]) for (const down of [-1, 0, 1]) near.add(`${x + across} ${y + down}`);
    return isFar;
  });
}

/** What a program printed on a few larger maps, which says more of its conventions than a tiny map does. */
export class Samples {
  readonly #all: Sample[];
  readonly #check: Checker;

  constructor(all: Sample[], check: Checker) {
    this.#all = all;
    this.#check = check;
  }

  /** The conventions that explain at least half of the faulty samples, and more than one. */
  async sharedHint(spec: CheckedPane): Promise<Hint | undefined> {
    const faulty = (await this.#reports(spec, this.#all, true)).filter(({ ok }) => !ok);
    const whole = faulty.flatMap(({ hints }) => hints.filter(({ faultStep, start }) => !faultStep && !start));
    const hints = whole.map((hint) => ({ ...hint, tooLong: undefined }));
    const countOf = (hint: Hint): number =>
      hints.filter((each) => JSON.stringify(each) === JSON.stringify(hint)).length;
    return hints.find((hint) => countOf(hint) >= Math.max(2, faulty.length / 2));
  }

  /** Fills in the kind and the algorithm that were left open: those that fit most of the samples. */
  async inferSpec(spec: CheckedPane, isAlgorithmGiven: boolean): Promise<CheckedPane> {
    // Greedy and depth-first search would excuse nearly anything, so they must be asked for.
    const algorithms = isAlgorithmGiven ? [spec.algorithm] : (["astar", "jps", "dijkstra", "bfs"] as const);
    if (this.#all.length === 0) return spec;
    let best = { spec, fit: -1 };
    for (const algorithm of algorithms) {
      const kind = await this.#kindOf({ ...spec, algorithm });
      if (kind === "path" && algorithm !== algorithms[0]) continue;
      const candidate = withCheck({ ...spec, algorithm }, { kind });
      const reports = await this.#reports(candidate);
      // A faulty A* can pass for a JPS that stops on every cell.
      if (!isAlgorithmGiven && algorithm === "jps" && !reports.some(jumps)) continue;
      const shares = reports.map(({ fault, cells }) => (fault ? (fault.step - 1) / (cells.length + 1) : 1));
      const fit = shares.reduce((sum, share) => sum + share, 0);
      // A faulty A* may look a little more like one of these, so they must fit throughout.
      const isUninformed = !isAlgorithmGiven && USUAL_TRAITS[algorithm].heuristic === "zero";
      const isBetter = fit > best.fit || (fit === best.fit && kind === "auto" && best.spec.check.kind === "path");
      if (isBetter && !(isUninformed && fit < shares.length)) best = { spec: candidate, fit };
    }
    return best.spec;
  }

  /** A sample that cannot be read is left out. */
  async #reports(spec: CheckedPane, samples = this.#all, wantsHints = false): Promise<Report[]> {
    const read = async ([map, text]: Sample): Promise<Report> =>
      (await this.#check(map, withCheck(spec, { text }), wantsHints)).report;
    const results = await Promise.allSettled(samples.map(read));
    return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  }

  /** What most samples read as. A search that never strays logs its own path, so a sample that passes as both has no vote. */
  async #kindOf(spec: CheckedPane): Promise<Kind> {
    if (spec.check.kind !== "auto") return spec.check.kind;
    const votes = { path: 0, log: 0 };
    for (const sample of this.#all) {
      const read = async (kind: Kind): Promise<Report | undefined> =>
        (await this.#reports(withCheck(spec, { kind }), [sample]))[0];
      const report = await read("auto");
      if (report && !(report.ok && (await read(report.kind === "log" ? "path" : "log"))?.ok)) votes[report.kind]++;
    }
    return votes.log > votes.path ? "log" : votes.path > 0 ? "path" : "auto";
  }
}
