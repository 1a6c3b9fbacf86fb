// Who won a race, and at what length of trip the lead changes.

import { median, type RaceResult } from "./races.ts";

/** Times closer than this ratio are a tie. */
const TIE = 1.1;
/** A lead counts if it holds over this many trips. */
const LEAST_TRIPS = 8;

export interface Ranking {
  first: RaceResult;
  second: RaceResult;
  /** How many times as fast the first is over all trips together. Nothing for a tie. */
  ratio?: number;
  change?: { length: number; onShort: RaceResult; onLong: RaceResult };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const timesOf = ({ trials }: RaceResult): number[] => trials.map(({ milliseconds }) => milliseconds);

export const medianTime = (race: RaceResult): number => median(timesOf(race));
export const totalTime = (race: RaceResult): number => sum(timesOf(race));
export const slowestTime = (race: RaceResult): number => timesOf(race).reduce((a, b) => Math.max(a, b), 0);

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
  const finishers = races.filter((race) => !race.problem && lostTrips(race) === 0);
  const [first, second] = finishers.sort((a, b) => totalTime(a) - totalTime(b));
  if (!first || !second) return undefined;
  const ratio = totalTime(second) / totalTime(first);
  return { first, second, ratio: ratio >= TIE ? ratio : undefined, change: changeOf(first, second) };
}
