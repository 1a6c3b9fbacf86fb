// Who won a race, and at what length of trip the lead changes.

import { median, type RaceResult } from "./races.ts";

/** Times closer than this ratio are a tie. */
const TIE = 1.1;
/** A lead counts if it holds over this many trips. */
const LEAST_TRIPS = 8;

export interface Ranking {
  first: RaceResult;
  second: RaceResult;
  /** How many times as fast the first is on the median query. Nothing for a tie. */
  ratio?: number;
  change?: { length: number; onShort: RaceResult; onLong: RaceResult };
}

export const medianTime = ({ trials }: RaceResult): number => median(trials.map(({ milliseconds }) => milliseconds));

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** For each trip, from the shortest: its length, and the logarithm of how many times as fast `one` was. */
function leadsOf(one: RaceResult, other: RaceResult): { length: number; lead: number }[] {
  const leads = one.trials.map(({ scenario: { length }, milliseconds }, at) => ({
    length,
    lead: Math.log((other.trials[at]?.milliseconds ?? NaN) / milliseconds),
  }));
  return leads.filter(({ length }) => length < Infinity).sort((a, b) => a.length - b.length);
}

/** The split of the trips that agrees with most of them, if each side has a clear and different winner. */
function changeOf(first: RaceResult, second: RaceResult): Ranking["change"] {
  const trips = leadsOf(first, second);
  const leads = trips.map(({ lead }) => lead);
  const total = sum(leads.map(Math.sign));
  let best = { at: 0, agreement: Math.abs(total) };
  let before = 0;
  for (const [at, lead] of leads.entries()) {
    const agreement = Math.abs(total - 2 * before);
    if (at >= LEAST_TRIPS && at <= leads.length - LEAST_TRIPS && agreement > best.agreement) best = { at, agreement };
    before += Math.sign(lead);
  }
  const onShort = median(leads.slice(0, best.at));
  const onLong = median(leads.slice(best.at));
  if (!(onShort * onLong < 0) || Math.min(Math.abs(onShort), Math.abs(onLong)) < Math.log(TIE)) return undefined;
  return {
    length: trips[best.at]?.length ?? 0,
    onShort: onShort > 0 ? first : second,
    onLong: onLong > 0 ? first : second,
  };
}

/** How many trips that have a route it found none for. */
export function lostTrips({ trials }: RaceResult): number {
  return trials.filter(({ cost, scenario }) => cost === Infinity && scenario.length < Infinity).length;
}

/** Of the two fastest. Nothing unless two ran. Giving up is quick, so one that loses trips is left out. */
export function rankingOf(races: readonly RaceResult[]): Ranking | undefined {
  const slowness = ({ trials }: RaceResult): number => sum(trials.map(({ milliseconds }) => Math.log(milliseconds)));
  const finishers = races.filter((race) => !race.problem && lostTrips(race) === 0);
  const [one, other] = finishers.sort((a, b) => slowness(a) - slowness(b));
  if (!one || !other) return undefined;
  const lead = median(leadsOf(one, other).map(({ lead }) => lead));
  const first = lead < 0 ? other : one;
  const second = lead < 0 ? one : other;
  const ratio = Math.exp(Math.abs(lead));
  // The two kinds of median can name different winners, and then there is none.
  const isClear = ratio >= TIE && medianTime(first) <= medianTime(second);
  return { first, second, ratio: isClear ? ratio : undefined, change: changeOf(first, second) };
}
