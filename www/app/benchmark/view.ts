// Races searches on the open map: the panes on seeded trips, or any algorithms on a `.scen` file's scenarios.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { FolderOpen } from "lucide";
import { icon } from "../../element/icon.ts";
import { ALGORITHMS } from "../../engine/schema.ts";
import type { Algorithm } from "../../engine/types.ts";
import type { Watch } from "../../engine/watch.ts";
import { runJob } from "../../jobs/client.ts";
import { OWN_QUERIES, type Race } from "../../jobs/races.ts";
import type { Session } from "../../player/session.ts";
import { evenlySpread, isStale } from "../../scene/scenarios.ts";
import { copyOf, type PaneSpec, type Scene, valueAt, WALL } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { button, checkbox, filePicker, selectField } from "../../ui/fields.ts";
import { openFiles } from "../opening.ts";
import { Part } from "../part.ts";
import type { State } from "../shell.ts";
import { report, sayEntrants, sayMap } from "./report.ts";

type Scenarios = NonNullable<State["scenarios"]>;

/** The panes, once each. One alone gets a rival that can run on the map. */
function entrantsOf({ scene: { panes }, editor }: Session): PaneSpec[] {
  const specs = [...new Map(panes.map(({ check: _, ...spec }) => [JSON.stringify(spec), spec])).values()];
  const [only] = specs;
  const rival = only?.algorithm !== "astar" ? "astar" : editor.hasTerrain ? "dijkstra" : "jps";
  return only && specs.length === 1 ? [only, { ...only, algorithm: rival }] : specs;
}

function isSameMap({ board, network }: Scene, other: Scene): boolean {
  const { width, values } = other.board;
  const isSameNetwork = network === other.network || JSON.stringify(network) === JSON.stringify(other.network);
  if (!isSameNetwork || board.width !== width || board.values.length !== values.length) return false;
  for (let index = 0; index < values.length; index++) if (values[index] !== board.values[index]) return false;
  return true;
}

class BenchmarkView extends Part {
  #algorithms: Algorithm[] = ["astar", "jps", "jps-plus"];
  #most = Infinity;

  /** `#benchmark/race` begins at once. The address then changes, so that Back and a reload do not race again. */
  protected override updated(): void {
    if (location.hash !== "#benchmark/race") return;
    history.replaceState(history.state, "", "#benchmark");
    this.#race();
  }

  async #run(work: (scene: Scene, watch: Watch) => Promise<Race[]>, scenarios?: Scenarios): Promise<void> {
    const { shell } = this;
    const scene = copyOf(shell.session.scene);
    // A search that plays unseen would take time from the race.
    shell.session.player.pause();
    shell.set({ results: undefined });
    const races = await shell.attempt("benchmark", (watch) => work(scene, watch));
    if (races) shell.set({ results: { races, scene, scenarios } });
  }

  #race(): Promise<void> {
    return this.#run((scene, watch) =>
      runJob("raceOwnQueries", [scene.board, scene.network, entrantsOf(this.shell.session)], Infinity, watch),
    );
  }

  #report(scenarios?: Scenarios): unknown {
    const { shell } = this;
    const { results } = shell.state;
    const isCurrent = results && results.scenarios === scenarios && isSameMap(results.scene, shell.session.scene);
    return isCurrent ? guard([results, shell.text], () => report(shell, results)) : nothing;
  }

  #form(scenarios: Scenarios): TemplateResult {
    const { text, session } = this.shell;
    const { benchmark } = this.shell.text;
    const { board, title } = session.scene;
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
        ${benchmark.loaded(name, num(rows.length), sayMap(text, session.scene))}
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
    const { text, state, session } = this.shell;
    const names = text.list(sayEntrants(text, entrantsOf(session)));
    return html`<h2>${text.race.question}</h2>
      <div class="row"><p>${text.race.intro(names, OWN_QUERIES, sayMap(text, session.scene))}</p>${button(text.race.run, () => this.#race(), "primary")}</div>
      ${this.#report()}
      <h3>${text.benchmark.title}</h3>
      ${state.scenarios ? this.#form(state.scenarios) : nothing}
      <div class="drop-zone">
        <p>${text.benchmark.intro}</p>
        ${filePicker([icon(FolderOpen), text.benchmark.choose], (files) => openFiles(this.shell, files))}
      </div>`;
  }
}

customElements.define("benchmark-view", BenchmarkView);
