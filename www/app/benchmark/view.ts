// Races searches on the open map: the panes on seeded trips, or any algorithms on a `.scen` file's scenarios.

import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { FolderOpen } from "lucide";
import { icon } from "../../element/icon.ts";
import { reducedMotion } from "../../element/media.ts";
import type { PathScope } from "../../element/path-scope.ts";
import { ALGORITHMS } from "../../engine/schema.ts";
import type { Algorithm, Cell } from "../../engine/types.ts";
import type { Watch } from "../../engine/watch.ts";
import { runJob } from "../../jobs/client.ts";
import { OWN_QUERIES, type RaceResult } from "../../jobs/races.ts";
import { Figure } from "../../player/figure.ts";
import { type Size, valueAt, WALL } from "../../scene/board.ts";
import { panesWithCheck } from "../../scene/checking.ts";
import type { View } from "../../scene/look.ts";
import { evenlySpread, isStale, type Scenario } from "../../scene/scenarios.ts";
import { BEGINNING, END, MAX_PANES, type PaneSpec, type Scene, sceneOf } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { button, checkbox, filePicker, selectField } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import type { AppState, Results } from "../app-state.ts";
import { openFiles } from "../opening.ts";
import { report, sayEntrants, sayMap } from "./report.ts";

type Scenarios = NonNullable<AppState["scenarios"]>;

/** The user's panes, once each. One alone gets a rival. */
function entrantsOf(scene: Scene): PaneSpec[] {
  const panes = panesWithCheck(scene, undefined);
  const specs = panes.filter((pane, index) => panes.findIndex((other) => dequal(other, pane)) === index);
  const [only] = specs;
  const rival = only?.algorithm === "astar" ? "jps" : "astar";
  return only && specs.length === 1 ? [only, { ...only, algorithm: rival }] : specs;
}

/** Results stand only for the map, and on seeded trips also for the entrants, that they were measured with. */
function isCurrent({ scene: then, scenarios }: Results, now: Scene): boolean {
  const isSameMap = dequal(then.board, now.board) && dequal(then.network, now.network);
  return isSameMap && (scenarios !== undefined || dequal(entrantsOf(then), entrantsOf(now)));
}

const MIN_MARGIN = 6;

/** The cells around a trip, with room for a detour. On a large map, a short trip would hide under its own markers. */
function viewAround(start: Cell, goal: Cell, { width, height }: Size): View {
  const margin = MIN_MARGIN + Math.ceil(Math.hypot(goal[0] - start[0], goal[1] - start[1]) / 2);
  const span = (axis: 0 | 1, side: number): [first: number, length: number] => {
    const first = Math.max(Math.min(start[axis], goal[axis]) - margin, 0);
    return [first, Math.min(Math.max(start[axis], goal[axis]) + margin + 1, side) - first];
  };
  const [x, across] = span(0, width);
  const [y, down] = span(1, height);
  return [x, y, across, down];
}

class BenchmarkView extends AppElement {
  #algorithms: Algorithm[] = ["astar", "jps", "jps-plus"];
  #most = Infinity;
  #watched: { results: Results; figure: Figure } | undefined;

  /** `#benchmark/race` begins at once. The address then changes, so that Back and a reload do not race again. */
  protected override updated(): void {
    if (location.hash !== "#benchmark/race") return;
    history.replaceState(history.state, "", "#benchmark");
    this.#race();
  }

  async #run(work: (scene: Scene, watch: Watch) => Promise<RaceResult[]>, scenarios?: Scenarios): Promise<void> {
    const { app } = this;
    const { scene } = app.figure;
    app.set({ results: undefined });
    const races = await app.runTask("benchmark", (watch) => work(scene, watch));
    if (races) app.set({ results: { races, scene, scenarios } });
  }

  #race(): Promise<void> {
    return this.#run((scene, watch) =>
      runJob("raceOwnQueries", [scene.board, scene.network, entrantsOf(scene)], Infinity, watch),
    );
  }

  /** The trip plays in a figure of its own, so the user's map and panes stay as they are. */
  async #watch(results: Results, { start, goal }: Scenario, races: readonly RaceResult[]): Promise<void> {
    const { board, network } = results.scene;
    const panes = races.slice(0, MAX_PANES).map(({ spec }) => spec);
    const figure = new Figure({
      ...sceneOf(board, start, goal),
      network,
      panes,
      look: { view: viewAround(start, goal, board) },
      position: reducedMotion.matches ? END : BEGINNING,
    });
    if (!reducedMotion.matches) figure.player.play();
    this.#watched = { results, figure };
    this.requestUpdate();
    await this.updateComplete;
    await this.querySelector<PathScope>("path-scope")?.updateComplete;
    this.querySelector("path-scope")?.scrollIntoView({ block: "nearest" });
  }

  #report(scenarios?: Scenarios): unknown {
    const { app } = this;
    const { results } = app.state;
    if (!results || results.scenarios !== scenarios || !isCurrent(results, app.figure.scene)) return nothing;
    const { language, scheme } = app.preferences;
    const watched = this.#watched?.results === results ? this.#watched.figure : undefined;
    return html`${guard([results, app.text], () => report(app, results, (trip, races) => this.#watch(results, trip, races)))}
      ${watched ? html`<path-scope controls zoomable lang=${language} theme=${scheme} .figure=${watched}></path-scope>` : nothing}`;
  }

  #form(scenarios: Scenarios): TemplateResult {
    const { text, figure } = this.app;
    const { benchmark } = this.app.text;
    const { board, title } = figure.scene;
    const { name, rows, map } = scenarios;
    const walls = { ...board, isWall: (x: number, y: number): boolean => valueAt(board, [x, y]) === WALL };
    const fresh = rows.filter((row) => !isStale(row, walls));
    const isForOther = map.width !== board.width || map.height !== board.height || map.name !== title;
    const cautions = [
      isForOther && benchmark.otherMap(map.name, `${map.width} × ${map.height}`),
      fresh.length * 2 <= rows.length
        ? benchmark.wrongMap
        : fresh.length < rows.length && benchmark.stale(num(rows.length - fresh.length)),
    ];
    const choose = this.changing((algorithm: Algorithm, isOn: boolean) => {
      this.#algorithms = ALGORITHMS.filter((each) => (each === algorithm ? isOn : this.#algorithms.includes(each)));
    });
    const counts = [
      [Infinity, benchmark.all] as const,
      ...[1000, 100].map((count) => [count, benchmark.spread(count)] as const),
    ];
    const specs = this.#algorithms.map((algorithm) => ({ algorithm }));
    const run = (): unknown =>
      this.#run(
        (scene, watch) =>
          runJob("raceScenarios", [scene.board, evenlySpread(fresh, this.#most), specs], Infinity, watch),
        scenarios,
      );
    return html`<p role="status">
        ${benchmark.loaded(name, num(rows.length), sayMap(text, figure.scene))}
        <span class="caution">${cautions.filter(Boolean).join(" ")}</span>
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
        <button type="button" class="primary" ?disabled=${fresh.length === 0 || specs.length === 0} @click=${run}>${benchmark.run}</button>
      </div>
      <p class="note">${benchmark.rule}</p>
      ${this.#report(scenarios)}`;
  }

  protected override render(): TemplateResult {
    const { text, state, figure } = this.app;
    const names = text.list(sayEntrants(text, entrantsOf(figure.scene)));
    return html`<h2>${text.race.question}</h2>
      <div class="row"><p>${text.race.intro(names, OWN_QUERIES, sayMap(text, figure.scene))}</p>${button(text.race.run, () => this.#race(), "primary")}</div>
      ${this.#report()}
      <h3>${text.benchmark.title}</h3>
      ${state.scenarios ? this.#form(state.scenarios) : nothing}
      <div class="drop-zone">
        <p>${text.benchmark.intro}</p>
        ${filePicker([icon(FolderOpen), text.benchmark.choose], (files) => openFiles(this.app, files))}
      </div>`;
  }
}

customElements.define("benchmark-view", BenchmarkView);
