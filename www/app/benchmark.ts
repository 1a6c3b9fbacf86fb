// Runs a `.scen` file's scenarios on the open map, and plots the results.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Download, FolderOpen } from "lucide";
import { icon } from "../element/icon.ts";
import { ALGORITHMS } from "../engine/schema.ts";
import type { Algorithm } from "../engine/types.ts";
import { csv } from "../export/tables.ts";
import { runJob } from "../jobs/client.ts";
import { freshScenarios, type Race, type Trial } from "../jobs/trials.ts";
import { evenlySpread, type Scenario } from "../scene/scenarios.ts";
import { type Board, MAX_PANES } from "../scene/scene.ts";
import { duration, num } from "../text/format.ts";
import { button, checkbox, filePicker, selectField } from "../ui/fields.ts";
import { plot } from "../ui/plot.ts";
import { openFiles } from "./opening.ts";
import { Part } from "./part.ts";
import { download } from "./saving.ts";

const COLUMNS = [
  "file",
  "line",
  "algorithm",
  "start_x",
  "start_y",
  "goal_x",
  "goal_y",
  "published",
  "cost",
  "optimal",
  "expanded",
  "scanned",
  "milliseconds",
  "touched",
];

function resultsCsv(name: string, races: Race[]): string {
  const finite = (length: number): number | string => (length === Infinity ? "" : length);
  const row = (
    algorithm: string,
    { scenario, cost, isOptimal, expanded, scanned, touched, milliseconds }: Trial,
  ): (string | number)[] => {
    const { line, start, goal, length } = scenario;
    return [
      name,
      line,
      algorithm,
      ...start,
      ...goal,
      finite(length),
      finite(cost),
      Number(isOptimal),
      expanded,
      scanned,
      Number(milliseconds.toPrecision(4)),
      touched,
    ];
  };
  return csv(
    COLUMNS,
    races.flatMap(({ algorithm, trials }) => trials.map((trial) => row(algorithm, trial))),
  );
}

class BenchmarkView extends Part {
  #algorithms: Algorithm[] = ["astar", "jps", "jps-plus"];
  #most = Infinity;
  #results: { races: Race[]; board: Board; rows: Scenario[] } | undefined;

  async #run(rows: Scenario[], fresh: Scenario[]): Promise<void> {
    const { board } = this.shell.session.scene;
    const races = await this.shell.attempt("benchmark", (watch) =>
      runJob("runRaces", [board, evenlySpread(fresh, this.#most), this.#algorithms], Infinity, watch),
    );
    if (races) this.#results = { races, board, rows };
    this.requestUpdate();
  }

  #watch({ start, goal }: Scenario, algorithms: Algorithm[]): void {
    this.shell.session.apply({
      start,
      goal,
      panes: algorithms.slice(0, MAX_PANES).map((algorithm) => ({ algorithm })),
    });
    this.shell.figure.camera.fit();
    this.shell.replay();
    location.hash = "map";
  }

  #plot(races: Race[], yLabel: string, measure: (trial: Trial) => number): TemplateResult {
    const solvable = races.map(({ trials }) => trials.filter(({ scenario }) => scenario.length < Infinity));
    const series = races.map(({ algorithm }, at) => ({
      name: this.shell.text.methods[algorithm],
      points: solvable[at]?.map((trial) => [trial.scenario.length, measure(trial)] as const) ?? [],
    }));
    const onPick = (at: number, index: number): void => {
      const algorithms = new Set([races[at], ...races].map((race) => (race as Race).algorithm));
      const trial = solvable[at]?.[index];
      if (trial) this.#watch(trial.scenario, [...algorithms].slice(0, 2));
    };
    return plot({ xLabel: this.shell.text.benchmark.length, yLabel, series, width: 400, onPick });
  }

  #report(name: string, races: Race[], fresh: Scenario[]): TemplateResult {
    const { text } = this.shell;
    const { benchmark, compare } = this.shell.text;
    const row = ({ algorithm, trials, preparationMs }: Race): TemplateResult => {
      const sum = (measure: (trial: Trial) => number): number =>
        trials.reduce((total, trial) => total + measure(trial), 0);
      return html`<tr>
        <th scope="row">${text.methods[algorithm]}</th>
        <td>${num(sum((trial) => Number(trial.isOptimal)))} / ${num(trials.length)}</td>
        <td>${duration(sum((trial) => trial.milliseconds) / trials.length)}</td>
        <td>${num(Math.round(sum((trial) => trial.expanded) / trials.length))}</td>
        <td>${preparationMs < 1 ? "< 1 ms" : duration(preparationMs)}</td>
      </tr>`;
    };
    const watchLine = (event: Event): void => {
      event.preventDefault();
      const line = (event.target as HTMLFormElement).querySelector("input")?.valueAsNumber ?? 0;
      this.#watch(
        fresh.find((scenario) => scenario.line >= line) as Scenario,
        races.map((race) => race.algorithm),
      );
    };
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${benchmark.optima}><table>
        <thead><tr>${[benchmark.algorithms, benchmark.optima, benchmark.meanTime, benchmark.meanNodes, compare.rows.preparation].map((label) => html`<th>${label}</th>`)}</tr></thead>
        <tbody>${races.map(row)}</tbody>
      </table></div>
      <div class="plots">${this.#plot(races, benchmark.micros, (trial) => trial.milliseconds * 1000)} ${this.#plot(races, benchmark.nodes, (trial) => trial.expanded)}</div>
      <p class="note">${benchmark.pick}</p>
      <form class="row" @submit=${watchLine}>
        <label class="field"><span>${benchmark.line}</span><input type="number" required min=${fresh[0]?.line ?? 0} max=${fresh.at(-1)?.line ?? 0} /></label>
        <button type="submit">${benchmark.watch}</button>
        ${button([icon(Download), benchmark.csv], () => download(this.shell, resultsCsv(name, races), "benchmark.csv"))}
      </form>`;
  }

  #form(name: string, rows: Scenario[]): TemplateResult {
    const { text, session } = this.shell;
    const { benchmark } = this.shell.text;
    const { board } = session.scene;
    const fresh = freshScenarios(board, rows);
    const isMatch = fresh.length * 2 > rows.length;
    const races = this.#results?.board === board && this.#results.rows === rows ? this.#results.races : undefined;
    const choose = this.changing((algorithm: Algorithm, isOn: boolean) => {
      this.#algorithms = ALGORITHMS.filter((each) => (each === algorithm ? isOn : this.#algorithms.includes(each)));
    });
    const counts = [
      [Infinity, benchmark.all] as const,
      ...[1000, 100].map((count) => [count, benchmark.spread(count)] as const),
    ];
    return html`<p role="status">
        ${benchmark.loaded(name, num(rows.length), `${board.width} × ${board.height}`)}
        ${isMatch ? (fresh.length < rows.length ? benchmark.stale(num(rows.length - fresh.length)) : "") : html`<span class="caution">${benchmark.wrongMap}</span>`}
      </p>
      <div class="row" role="group" aria-label=${benchmark.algorithms}>
        ${ALGORITHMS.map((algorithm) => checkbox(text.methods[algorithm], this.#algorithms.includes(algorithm), (isOn) => choose(algorithm, isOn)))}
      </div>
      <div class="row">
        ${selectField(
          benchmark.rows,
          counts,
          this.#most,
          this.changing((most) => (this.#most = most)),
        )}
        <button type="button" class="primary" ?disabled=${fresh.length === 0 || this.#algorithms.length === 0} @click=${() => this.#run(rows, fresh)}>${benchmark.run}</button>
      </div>
      <p class="note">${benchmark.rule}</p>
      ${races ? guard([races, text], () => this.#report(name, races, fresh)) : nothing}`;
  }

  protected override render(): TemplateResult {
    const { text, state } = this.shell;
    return html`<h2>${text.bar.benchmark}</h2>
      <div class="drop-zone">
        <p>${text.benchmark.intro}</p>
        ${filePicker([icon(FolderOpen), text.benchmark.choose], (files) => openFiles(this.shell, files))}
      </div>
      ${state.scenarios ? this.#form(state.scenarios.name, state.scenarios.rows) : nothing}`;
  }
}

customElements.define("benchmark-view", BenchmarkView);
