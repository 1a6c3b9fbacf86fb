// How a run came out, in plain words that hold whoever won.

import type { Outcome } from "../engine/playback.ts";
import type { Pane } from "../player/pane.ts";
import { agreeOn } from "../scene/presets.ts";
import type { Text } from "../text/en.ts";
import { num } from "../text/format.ts";
import { SAME_COST, sayNames } from "../text/sentences.ts";
import type { Words } from "./text/en.ts";

export interface Verdict {
  headline: string;
  counts: string;
  /** The lesson that explains it. */
  lesson: number;
}

interface Runner {
  name: string;
  pane: Pane;
  outcome: Outcome;
}

const LESSONS = { gHF: 1, weights: 2, jumps: 4, jpsLoses: 6, fastJps: 8, network: 9, rounds: 10, sight: 12 };

const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= SAME_COST * Math.max(a, b);
const leastBy = (runners: Runner[], measure: (runner: Runner) => number): Runner =>
  runners.reduce((best, runner) => (measure(runner) < measure(best) ? runner : best));

/** A path at any angle has no known shortest to be measured against. */
function isShortest({ pane, outcome: { cost, optimum = cost } }: Runner): boolean {
  const caveat = pane.character?.traits.caveat;
  return caveat !== "any-angle" && caveat !== "network" && isSame(cost, optimum);
}

function headlineOf(text: Text, words: Words["verdict"], runners: Runner[]): string {
  const found = runners.filter(({ outcome }) => outcome.found);
  const named = (some: Runner[]): string => text.list(some.map(({ name }) => name));
  if (found.length === 0) return words.noPath;
  if (found.length < runners.length) return words.only(named(found));
  const best = leastBy(found, ({ outcome }) => outcome.cost);
  if (runners.length === 1) return isShortest(best) ? words.shortest : words.found;
  const specs = runners.map(({ pane }) => pane.spec);
  if (!agreeOn("diagonal", specs) || !agreeOn("costs", specs)) return words.otherRules;
  const winners = found.filter(({ outcome }) => isSame(outcome.cost, best.outcome.cost));
  if (winners.length < found.length) return words.cheaper(named(winners), found.length);
  if (!found.every(isShortest)) return words.sameCost;
  return found.every(({ pane }) => `${pane.path}` === `${best.pane.path}`)
    ? words.samePath
    : words.allShortest(found.length);
}

/** Nothing until every pane has finished. A checked search has a finding instead. */
export function verdictOf(text: Text, { verdict: words }: Words, panes: readonly Pane[]): Verdict | undefined {
  const names = sayNames(
    text,
    panes.map(({ spec }) => spec),
  );
  const searches = panes.flatMap((pane, index) => (pane.run ? { pane, name: names[index] ?? "" } : []));
  const runners = searches.flatMap(({ pane, name }) => (pane.ending ? { pane, name, outcome: pane.ending } : []));
  const hasSearched = runners.some(({ pane }) => pane.stats.expanded > 0);
  if (!hasSearched || runners.length < searches.length || panes.some(({ spec }) => spec.check)) return undefined;
  // Fewer expansions are not always less work, and the counts must not suggest otherwise.
  const lightest = leastBy(runners, ({ pane }) => pane.touched);
  const fewest = leastBy(runners, ({ pane }) => pane.stats.expanded + 1 - 1 / (1 + pane.touched));
  const isUpset = fewest.pane.touched > lightest.pane.touched;
  const counts = [
    words.expanded(runners.map(({ name, pane }) => [name, num(pane.stats.expanded)])),
    isUpset && words.touchedMore(fewest.name, num(fewest.pane.touched), lightest.name, num(lightest.pane.touched)),
  ];
  const families = runners.map(({ pane }) => pane.character?.traits.family);
  const special = (["network", "sight", "rounds"] as const).find((family) => families.includes(family));
  const isWeighted = runners.some(({ pane }) =>
    ["ignores-g", "weighted", "overestimates"].includes(pane.character?.traits.caveat ?? ""),
  );
  const jumps = families.filter((family) => family === "jumps").length;
  const ofJumps =
    jumps > 1 ? "fastJps" : isUpset && fewest.pane.character?.traits.family === "jumps" ? "jpsLoses" : "jumps";
  const lesson = LESSONS[special ?? (isWeighted ? "weights" : jumps > 0 ? ofJumps : "gHF")];
  return { headline: headlineOf(text, words, runners), counts: counts.filter(Boolean).join(" "), lesson };
}
