// The scoreboard, and work against steps.

import "../../parts/index.ts";
import { html, nothing, type TemplateResult } from "lit";
import { Plus, X } from "lucide";
import { icon, iconButton } from "../../element/icon.ts";
import { METHODS } from "../../engine/schema.ts";
import type { Pane } from "../../player/pane.ts";
import { fillsCache, MAX_PANES, ownPanes } from "../../scene/scene.ts";
import { duration, num, percentOver } from "../../text/format.ts";
import { button, once, segments } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import type { AppText } from "../text/en.ts";
import { activeOwnPane, paneNames } from "./pane-choice.ts";

type Measure = (pane: Pane) => string | false | undefined;

const MEASURES: Record<keyof AppText["compare"]["rows"], Measure> = {
  expanded: ({ stats }) => num(stats.expanded),
  touched: ({ touched }) => num(touched),
  generated: ({ stats }) => num(stats.generated),
  peakOpen: ({ stats, isWalk }) => !isWalk && num(stats.peakOpen),
  cost: ({ cost }) => cost < Infinity && num(cost),
  smoothed: ({ ending, isSmoothed }) => ending?.found && isSmoothed && num(ending.smoothedLength),
  extra: ({ ending }) => ending?.found && Boolean(ending.optimum) && percentOver(ending.cost, ending.optimum ?? 1),
  time: ({ progress, isTimed }) =>
    progress?.milliseconds === undefined ? !isTimed && "…" : duration(progress.milliseconds),
  // A browser's clock may not tick at all while a small table is built.
  preparation: ({ outcome }) =>
    Boolean(outcome?.preparationWork) &&
    ((outcome?.preparationMs ?? 0) < 1 ? "< 1 ms" : duration(outcome?.preparationMs ?? 0)),
  preparationWork: ({ outcome }) => Boolean(outcome?.preparationWork) && num(outcome?.preparationWork ?? 0),
};
const SHOWN_WHEN_KNOWN = ["extra", "preparation", "preparationWork"];

class ComparePanel extends AppElement {
  override connectedCallback(): void {
    super.connectedCallback();
    this.app.figure.dispatch({ type: "ui", changes: { wantsTime: true } });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.app.figure.dispatch({ type: "ui", changes: { wantsTime: false } });
  }

  #scoreboard(names: string[]): TemplateResult {
    const { figure } = this.app;
    const { compare } = this.app.text;
    const { panes } = figure.player;
    const remove = (index: number): void => {
      const { active } = figure.ui;
      figure.dispatch({ type: "ui", changes: { active: active > index ? active - 1 : active } });
      figure.dispatch({ type: "edit", changes: { panes: figure.scene.panes.filter((_, at) => at !== index) } });
      this.#keepFocus(".add");
    };
    const heading = (name: string, index: number): TemplateResult =>
      html`<th scope="col">${name}${
        panes.length > 1
          ? iconButton(
              X,
              compare.remove(name),
              once(() => remove(index)),
            )
          : nothing
      }</th>`;
    const row = ([key, measure]: [string, Measure]): unknown => {
      const values = panes.map((pane) => (key === "cost" || !pane.showsPrintedPath) && measure(pane));
      if (SHOWN_WHEN_KNOWN.includes(key) && !values.some(Boolean)) return nothing;
      return html`<tr><th scope="row">${compare.rows[key as keyof typeof MEASURES]}</th>${values.map((value) => html`<td>${value || "–"}</td>`)}</tr>`;
    };
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${this.app.text.panels.compare}>
      <table class="scoreboard">
        <thead><tr><th><span class="speech">${compare.measure}</span></th>${names.map(heading)}</tr></thead>
        <tbody>${Object.entries(MEASURES).map(row)}</tbody>
      </table>
    </div>`;
  }

  #addPane(): void {
    const { figure } = this.app;
    const { panes } = figure.scene;
    const algorithm = METHODS.find((method) => panes.every((pane) => pane.algorithm !== method)) ?? "astar";
    figure.dispatch({ type: "edit", changes: { panes: [...panes, { ...activeOwnPane(figure), algorithm }] } });
    this.#keepFocus("th:last-child button");
  }

  /** The button that was pressed may be gone with its work. */
  async #keepFocus(heir: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    if (!this.contains(document.activeElement)) this.querySelector<HTMLElement>(heir)?.focus();
  }

  protected override render(): TemplateResult {
    const { player, scene } = this.app.figure;
    const { compare } = this.app.text;
    const names = paneNames(this.app);
    return html`<h3>${compare.pace}</h3>
      ${segments(
        compare.pace,
        [
          [false, compare.byStep],
          [true, compare.byWork],
        ],
        player.position.byWork,
        (byWork) => player.setPace(byWork),
      )}
      ${this.#scoreboard(names)}
      ${ownPanes(this.app.figure.scene).length < MAX_PANES ? button([icon(Plus), compare.add], () => this.#addPane(), "add") : nothing}
      <a class="button" href="#benchmark/race">${this.app.text.race.question}</a>
      <path-panel bare kind="chart" theme=${this.app.preferences.scheme} .figure=${this.app.figure}></path-panel>
      <ul class="note definitions">
        ${[...Object.values(this.app.text.counters), compare.generatedNote, compare.timeNote].map((line) => html`<li>${line}</li>`)}
        ${scene.panes.some((spec) => fillsCache(spec, scene.board)) ? html`<li>${compare.cacheNote}</li>` : nothing}
      </ul>`;
  }
}

customElements.define("compare-panel", ComparePanel);
