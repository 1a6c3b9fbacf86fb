// The results of a race: its answer, a table, two plots and a file.

import { html, nothing, type TemplateResult } from "lit";
import { Download } from "lucide";
import { icon } from "../../element/icon.ts";
import { csv } from "../../export/tables.ts";
import { isAnyAngle, median, type RaceResult, type Trial } from "../../jobs/races.ts";
import { lostTrips, medianTime, rankingOf, slowestTime, totalTime } from "../../jobs/ranking.ts";
import type { Scenario } from "../../scene/scenarios.ts";
import type { PaneSpec, Scene } from "../../scene/scene.ts";
import { duration, num } from "../../text/format.ts";
import { sayDifferences, sayName, sayProblem } from "../../text/sentences.ts";
import { button } from "../../ui/fields.ts";
import { plot } from "../../ui/plot.ts";
import type { App } from "../app.ts";
import type { Results } from "../app-state.ts";
import { download } from "../saving.ts";
import type { AppText } from "../text/en.ts";

const COLUMNS =
  "file line algorithm start_x start_y goal_x goal_y published cost optimal expanded scanned milliseconds touched name".split(
    " ",
  );

const hasNoRoute = (trial: Trial | undefined): boolean => trial?.cost === Infinity && trial.isOptimal;

const roughly = (value: number): string => num(Number(value.toPrecision(2)));

export const sayMap = ({ race }: AppText, { title, board }: Scene): string =>
  race.map(title, `${board.width} × ${board.height}`);

/** Each with the settings that tell it from the others, or else from the defaults. */
export function sayEntrants(text: AppText, specs: readonly PaneSpec[]): string[] {
  return specs.map((spec) => {
    const usual = { algorithm: spec.algorithm };
    const settings = sayDifferences(text, spec, specs) || sayDifferences(text, spec, [spec, usual]);
    return settings ? `${sayName(text, spec)} (${settings})` : sayName(text, spec);
  });
}

function resultsCsv({ races, scene, scenarios }: Results, nameOf: (race: RaceResult) => string): string {
  const finite = (length: number): number | string => (length === Infinity ? "" : length);
  const row = (race: RaceResult, { scenario, ...trial }: Trial): (string | number)[] => [
    scenarios?.name ?? scene.title,
    scenario.line,
    race.spec.algorithm,
    ...scenario.start,
    ...scenario.goal,
    scenarios ? finite(scenario.length) : "",
    finite(trial.cost),
    Number(trial.isOptimal),
    trial.expanded,
    trial.scanned,
    Number(trial.milliseconds.toPrecision(4)),
    trial.touched,
    nameOf(race),
  ];
  return csv(
    COLUMNS,
    races.flatMap((race) => race.trials.map((trial) => row(race, trial))),
  );
}

function sayAnswer(text: AppText, { races, scene }: Results, nameOf: (race: RaceResult) => string): string {
  const { race: words } = text;
  const ranking = rankingOf(races);
  const failures = races.flatMap((race) =>
    lostTrips(race) > 0 ? words.fails(nameOf(race), num(lostTrips(race))) : [],
  );
  const impossible = races[0]?.trials.filter((_, at) => races.every(({ trials }) => hasNoRoute(trials[at]))) ?? [];
  if (impossible.length > 0) failures.push(words.impossible(num(impossible.length)));
  if (!ranking) return failures.join(" ");
  const { first, second, ratio, change } = ranking;
  const map = sayMap(text, scene);
  const timesOf = (race: RaceResult): string =>
    words.timesOf(nameOf(race), duration(totalTime(race)), duration(medianTime(race)), duration(slowestTime(race)));
  const sentences = [
    ratio
      ? words.wins(nameOf(first), roughly(ratio), nameOf(second), map)
      : words.ties(nameOf(first), nameOf(second), map),
    timesOf(first),
    timesOf(second),
  ];
  if (change && (!ratio || change.onShort === second))
    sentences.push(words.shorter(nameOf(change.onShort), roughly(change.length)));
  if (change && (!ratio || change.onLong === second))
    sentences.push(words.longer(nameOf(change.onLong), roughly(change.length)));
  if (!change && ratio && medianTime(first) <= medianTime(second)) sentences.push(words.steady);
  const preparing = [first, second].filter(({ preparationMs }) => preparationMs >= 1);
  sentences.push(...preparing.map((race) => words.prepares(nameOf(race), duration(race.preparationMs))));
  if (preparing.length === 0) sentences.push(words.ready);
  return [...sentences, ...failures].join(" ");
}

function table(
  { benchmark, compare }: AppText,
  races: RaceResult[],
  nameOf: (race: RaceResult) => string,
): TemplateResult {
  const row = (race: RaceResult): TemplateResult => {
    const { trials, preparationMs } = race;
    const possible = trials.filter((trial) => !hasNoRoute(trial));
    return html`<tr>
      <th scope="row">${nameOf(race)}</th>
      ${[totalTime, medianTime, slowestTime].map((timeOf) => html`<td>${duration(timeOf(race))}</td>`)}
      <td>${preparationMs < 1 ? "< 1 ms" : duration(preparationMs)}</td>
      <td>${num(Math.round(median(trials.map((trial) => trial.expanded))))}</td>
      <td>${num(possible.filter((trial) => trial.isOptimal).length)} / ${num(possible.length)}</td>
    </tr>`;
  };
  const headings = [
    benchmark.algorithms,
    benchmark.total,
    benchmark.time,
    benchmark.slowest,
    compare.rows.preparation,
    benchmark.expanded,
    benchmark.optima,
  ];
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${benchmark.time}><table>
    <thead><tr>${headings.map((label) => html`<th>${label}</th>`)}</tr></thead>
    <tbody>${races.map(row)}</tbody>
  </table></div>`;
}

export function report(
  app: App,
  results: Results,
  watch: (trip: Scenario, races: readonly RaceResult[]) => unknown,
): TemplateResult {
  const { text } = app;
  const { benchmark } = text;
  const names = sayEntrants(
    text,
    results.races.map(({ spec }) => spec),
  );
  const nameOf = (race: RaceResult): string => names[results.races.indexOf(race)] ?? "";
  const races = results.races.filter(({ problem }) => !problem);
  const refusals = results.races.map((race) =>
    race.problem ? html`<p class="caution">${nameOf(race)}: ${sayProblem(text, race.problem)}</p>` : nothing,
  );
  if (races.length === 0) return html`${refusals}`;
  const queries = races[0]?.trials.map(({ scenario }) => scenario).sort((a, b) => a.line - b.line) ?? [];
  const solvable = races.map(({ trials }) => trials.filter(({ scenario }) => scenario.length < Infinity));
  const onPick = (at: number, index: number): void => {
    const trial = solvable[at]?.[index];
    const picked = [...new Set([races[at] as RaceResult, ...races])].slice(0, 2);
    if (trial) watch(trial.scenario, results.scenarios ? picked : results.races);
  };
  const dots = (yLabel: string, measure: (trial: Trial) => number): TemplateResult => {
    const series = races.map((race, at) => ({
      name: nameOf(race),
      points: solvable[at]?.map((trial) => [trial.scenario.length, measure(trial)] as const) ?? [],
    }));
    return plot({ xLabel: benchmark.length, yLabel, series, width: 400, onPick });
  };
  const watchLine = (event: Event): void => {
    event.preventDefault();
    const line = (event.target as HTMLFormElement).querySelector("input")?.valueAsNumber ?? 0;
    watch(queries.find((query) => query.line >= line) as Scenario, results.races);
  };
  const answer = sayAnswer(text, results, nameOf);
  return html`${answer ? html`<p class="answer" role="status">${answer}</p>` : nothing} ${refusals} ${table(text, races, nameOf)}
    ${races.filter(({ caveat }) => isAnyAngle(caveat)).map((race) => html`<p class="note">${benchmark.anyAngle(nameOf(race))}</p>`)}
    <div class="plots">${dots(benchmark.micros, (trial) => trial.milliseconds * 1000)} ${dots(benchmark.nodes, (trial) => trial.expanded)}</div>
    <p class="note">${text.race.method} ${benchmark.pick}</p>
    <form class="row" @submit=${watchLine}>
      <label class="field"><span>${results.scenarios ? benchmark.line : benchmark.trip}</span><input type="number" required min=${queries[0]?.line ?? 0} max=${queries.at(-1)?.line ?? 0} /></label>
      <button type="submit">${benchmark.watch}</button>
      ${button([icon(Download), benchmark.csv], () => download(app, resultsCsv(results, nameOf), "benchmark.csv"))}
    </form>`;
}
