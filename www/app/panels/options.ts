// Every option of the engine, and the layers.

import { html, nothing, type TemplateResult } from "lit";
import type { PaneSpec } from "../../scene/scene.ts";
import { checkbox, choicesOf, numberField, segments, selectField } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { paneChoices } from "./pane-choice.ts";

const UNSET = {
  diagonal: undefined,
  heuristic: undefined,
  costs: undefined,
  weightG: undefined,
  weightH: undefined,
  smoothing: undefined,
};
const PRESETS = {
  standard: UNSET,
  classic: { ...UNSET, heuristic: "manhattan", diagonal: "always", smoothing: "bresenham", costs: [10, 14] },
} satisfies Record<string, Partial<PaneSpec>>;
const WEIGHT = { min: 0, max: 100, step: "any" } as const;
const COST = { min: 0.001, max: 1e6, step: "any" } as const;
const WEIGHTLESS = ["dijkstra", "greedy", "bfs", "bellman-ford"];
const ALL = -1;

class OptionsPanel extends Part {
  #appliesToAll = true;
  /** Costs that break the rule. They wait here for the other field to be put right. */
  #badCosts: [number, number] | undefined;

  #change(changes: Partial<PaneSpec>): void {
    const { session } = this.shell;
    this.#badCosts = undefined;
    if (this.#appliesToAll) session.apply({ panes: session.scene.panes.map((pane) => ({ ...pane, ...changes })) });
    else session.changePane(session.pointing.active, changes);
  }

  #costs(spec: PaneSpec): TemplateResult {
    const { options } = this.shell.words;
    const [straight, diagonal] = this.#badCosts ?? spec.costs ?? [1, Math.SQRT2];
    const set = this.changing((...costs: [number, number]) => {
      if (costs[0] < costs[1] && costs[1] < 2 * costs[0]) this.#change({ costs });
      else this.#badCosts = costs;
    });
    return html`<div class="row">
        ${numberField(options.straight, straight, COST, (value) => set(value, diagonal))}
        ${numberField(options.slanted, Number(diagonal.toPrecision(6)), COST, (value) => set(straight, value))}
      </div>
      ${this.#badCosts ? html`<p class="bad" role="alert">${options.badCosts}</p>` : nothing}`;
  }

  #target(): unknown {
    const [{ session }, { options }] = [this.shell, this.shell.words];
    const choose = (index: number): void => {
      [this.#appliesToAll, this.#badCosts] = [index === ALL, undefined];
      session.point(index === ALL ? {} : { active: index });
    };
    if (session.scene.panes.length === 1) return nothing;
    return segments(
      options.appliesTo,
      [[ALL, options.all], ...paneChoices(this.shell)],
      this.#appliesToAll ? ALL : session.pointing.active,
      choose,
    );
  }

  protected override render(): TemplateResult {
    const [{ session, text }, { options }] = [this.shell, this.shell.words];
    const [{ spec }, { layers }] = [session.activePane, session.pointing];
    const matches = (preset: Partial<PaneSpec>): boolean =>
      Object.entries(preset).every(([key, value]) => `${spec[key as keyof PaneSpec]}` === `${value}`);
    const preset = Object.values(PRESETS).find(matches);
    return html`${this.#target()}
      <h3>${options.preset}</h3>
      ${segments<Partial<PaneSpec> | undefined>(
        options.preset,
        [
          [PRESETS.standard, options.standard],
          [PRESETS.classic, options.classic],
        ],
        preset,
        (chosen) => this.#change({ ...chosen }),
      )}
      ${selectField(options.diagonal, choicesOf(options.diagonals), spec.diagonal ?? "no-corner-cutting", (diagonal) => this.#change({ diagonal }))}
      ${selectField(options.heuristic, [[undefined, options.automatic], ...choicesOf(options.heuristics)], spec.heuristic, (heuristic) => this.#change({ heuristic }))}
      <div class="row">
        ${numberField(options.weightG, spec.weightG ?? 1, WEIGHT, (weightG) => this.#change({ weightG }))}
        ${numberField(options.weightH, spec.weightH ?? 1, WEIGHT, (weightH) => this.#change({ weightH }))}
      </div>
      ${WEIGHTLESS.includes(spec.algorithm) ? html`<p class="note">${options.unused(text.methods[spec.algorithm])}</p>` : nothing}
      ${this.#costs(spec)}
      ${selectField(options.smoothing, choicesOf(options.smoothings), spec.smoothing ?? "safe", (smoothing) => this.#change({ smoothing }))}
      <h3>${options.show}</h3>
      <div>${choicesOf(options.layers).map(([name, label]) => checkbox(label, layers[name], (isOn) => session.point({ layers: { ...layers, [name]: isOn } })))}</div>`;
  }
}

customElements.define("options-panel", OptionsPanel);
