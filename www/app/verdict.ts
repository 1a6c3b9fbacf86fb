// How a run came out, in plain words that hold whoever won.

import type { Outcome, Traits } from "../engine/run.ts";
import { RULE_NAMES } from "../engine/teaching.ts";
import type { Pane } from "../player/pane.ts";
import { agreeOn } from "../scene/options.ts";
import type { Scene } from "../scene/scene.ts";
import { num } from "../text/format.ts";
import { SAME_COST, sayNames } from "../text/sentences.ts";
import type { AppText } from "./text/en.ts";

export interface Verdict {
  headline: string;
  counts: string;
  /** The address of the lesson that explains it, after `#learn/`. */
  lesson: string | undefined;
}

interface Finisher {
  name: string;
  pane: Pane;
  outcome: Outcome;
}

export const LESSONS = {
  gHF: "astar",
  weights: "astar/read/weights",
  jumps: "jumping",
  jpsLoses: "choosing/read/open-field",
  fastJps: "fast-scans",
  network: "waypoints",
  rounds: "bellman-ford",
  sight: "theta",
  terrain: "terrain",
};

const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= SAME_COST * Math.max(a, b);
const leastBy = (finishers: Finisher[], measure: (finisher: Finisher) => number): Finisher =>
  finishers.reduce((best, finisher) => (measure(finisher) < measure(best) ? finisher : best));

/** A path at any angle has no known shortest to be measured against. */
function isShortest({ pane, outcome: { cost, optimum = cost } }: Finisher): boolean {
  return !pane.isAnyAngle && isSame(cost, optimum);
}

function haveSameRules(finishers: Finisher[], hasTerrain: boolean): boolean {
  const specs = finishers.map(({ pane }) => pane.spec);
  return RULE_NAMES.every((name) => agreeOn(name, specs) || (name === "terrainCost" && !hasTerrain));
}

function headlineOf(text: AppText, finishers: Finisher[], hasTerrain: boolean): string {
  const words = text.verdict;
  const found = finishers.filter(({ outcome, pane }) => outcome.found && !pane.nearest);
  const named = (some: Finisher[]): string => text.list(some.map(({ name }) => name));
  if (found.length === 0) return finishers.some(({ pane }) => pane.nearest) ? words.nearest : words.noPath;
  if (found.length < finishers.length) return words.only(named(found));
  const best = leastBy(found, ({ outcome }) => outcome.cost);
  if (finishers.length === 1) return isShortest(best) ? words.shortest : words.found;
  if (!haveSameRules(finishers, hasTerrain)) return words.otherRules;
  const winners = found.filter(({ outcome }) => isSame(outcome.cost, best.outcome.cost));
  if (winners.length < found.length) return words.cheaper(named(winners), found.length);
  if (!found.every(isShortest)) return words.sameCost;
  return found.every(({ pane }) => `${pane.path}` === `${best.pane.path}`)
    ? words.samePath
    : words.allShortest(found.length);
}

function lessonOf(finishers: Finisher[], hasJpsLost: boolean, hasTerrain: boolean): string | undefined {
  const some = (test: (traits: Traits) => boolean): boolean => finishers.some(({ pane }) => test(pane.traits));
  const jumps = finishers.filter(({ pane }) => pane.hasJumps).length;
  if (some(({ stop, queue, isFlowField }) => stop === "at-bound" || queue === "stack" || isFlowField)) return undefined;
  if (some(({ successors }) => successors === "links")) return LESSONS.network;
  if (some(({ successors }) => successors === "sight")) return LESSONS.sight;
  if (some(({ stop }) => stop === "when-exhausted")) return LESSONS.rounds;
  if (some(({ caveat }) => caveat === "ignores-g" || caveat === "weighted" || caveat === "overestimates"))
    return LESSONS.weights;
  if (jumps === 0) return LESSONS.gHF;
  if (hasTerrain) return LESSONS.terrain;
  return jumps > 1 ? LESSONS.fastJps : hasJpsLost ? LESSONS.jpsLoses : LESSONS.jumps;
}

/** What the panes are doing, for as long as there is no verdict. */
export function sayTask(text: AppText, { panes, isFlood, walk }: Scene): string {
  const task = panes.some(({ check }) => check) ? "checks" : isFlood ? "floods" : walk ? "walks" : "searches";
  return text.verdict.tasks[task](text.list(sayNames(text, panes)), panes.length);
}

/**
 * The result that the page leads with: two searches find a shortest path, and one needs less of both kinds of work.
 * It is about the whole run, so it is known, and true, from the first step on.
 */
function leadOf(text: AppText, searches: Finisher[], hasTerrain: boolean): Verdict | undefined {
  const stepsOf = ({ pane }: Finisher): number => pane.length(false);
  const [more, fewer, third] = searches.toSorted((a, b) => stepsOf(b) - stepsOf(a));
  if (
    !more ||
    !fewer ||
    third ||
    !searches.every((each) => each.outcome.found && !each.pane.nearest && isShortest(each))
  )
    return undefined;
  const isClear = stepsOf(fewer) < stepsOf(more) && fewer.pane.length(true) < more.pane.length(true);
  if (!isClear || !haveSameRules(searches, hasTerrain)) return undefined;
  const headline = text.verdict.lead(more.name, num(stepsOf(more)), fewer.name, num(stepsOf(fewer)));
  return { headline, counts: "", lesson: lessonOf(searches, false, hasTerrain) };
}

/** Units in fog may take different ways, so the verdict names no shortest path. */
function walkVerdict({ verdict, list }: AppText, finishers: Finisher[]): Verdict {
  const arrived = finishers.filter(({ outcome, pane }) => outcome.found && !pane.nearest).map(({ name }) => name);
  const some = arrived.length > 0 ? verdict.onlyArrived(list(arrived)) : verdict.noPath;
  const counts = verdict.expanded(finishers.map(({ name, pane }) => [name, num(pane.stats.expanded)]));
  return { headline: arrived.length === finishers.length ? verdict.arrived : some, counts, lesson: undefined };
}

/** Nothing until the result is known. A checked search has a finding instead. */
export function verdictOf(text: AppText, panes: readonly Pane[], hasTerrain = false): Verdict | undefined {
  const words = text.verdict;
  const names = sayNames(
    text,
    panes.map(({ spec }) => spec),
  );
  const searches = panes.flatMap((pane, index) => (pane.run ? { pane, name: names[index] ?? "" } : []));
  const finishers = searches.flatMap(({ pane, name }) => (pane.ending ? { pane, name, outcome: pane.ending } : []));
  const surveyed = searches.flatMap(({ pane, name }) => (pane.outcome ? { pane, name, outcome: pane.outcome } : []));
  if (panes.some(({ spec, isFlood }) => spec.check || isFlood)) return undefined;
  if (panes.some(({ isWalk }) => isWalk))
    return finishers.length === panes.length ? walkVerdict(text, finishers) : undefined;
  const lead = surveyed.length === panes.length && leadOf(text, surveyed, hasTerrain);
  if (lead) return lead;
  const hasSearched = finishers.some(({ pane }) => pane.stats.expanded > 0);
  if (!hasSearched || finishers.length < searches.length) return undefined;
  // Fewer expansions are not always less work, and the counts must not suggest otherwise.
  const lightest = leastBy(finishers, ({ pane }) => pane.touched);
  const fewest = leastBy(finishers, ({ pane }) => pane.stats.expanded + 1 - 1 / (1 + pane.touched));
  const isUpset = fewest.pane.touched > lightest.pane.touched;
  const counts = [
    words.expanded(finishers.map(({ name, pane }) => [name, num(pane.stats.expanded)])),
    isUpset && words.touchedMore(fewest.name, num(fewest.pane.touched), lightest.name, num(lightest.pane.touched)),
  ];
  const lesson = lessonOf(finishers, isUpset && fewest.pane.hasJumps, hasTerrain);
  return { headline: headlineOf(text, finishers, hasTerrain), counts: counts.filter(Boolean).join(" "), lesson };
}
