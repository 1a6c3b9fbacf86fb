// Every option of the engine.

import { html, nothing, type TemplateResult } from "lit";
import { DEFAULTS, LIMITS, USUAL_TRAITS } from "../../engine/schema.ts";
import { agreeOn, PRESETS, presetOf, type Settings, settingOf } from "../../scene/presets.ts";
import type { PaneSpec } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { type Choice, checkbox, choicesOf, numberField, segments, selectField } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { lookFields } from "./look.ts";
import { paneChoices } from "./pane-choice.ts";

const WEIGHT = { min: 0, max: LIMITS.weight };
const COST = { min: 0.001, max: 1e6 };
const ALL = -1;
const MIXED = Symbol("mixed");

type Costs = readonly [number, number];

/** What was typed but is not in use. It lasts only while the panes that it was meant for stay as they are. */
interface Pending {
  panes: readonly PaneSpec[];
  target: number;
  refusal?: string;
  /** An order that was refused. */
  order?: string;
  /** Costs that break the rule wait for the other field to be put right. */
  costs?: Costs;
}

class OptionsPanel extends Part {
  #appliesToAll = true;
  #typed: Pending | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#typed = undefined;
  }

  get #target(): number {
    return this.#appliesToAll ? ALL : this.shell.session.pointing.active;
  }

  get #specs(): PaneSpec[] {
    return this.shell.session.scene.panes.filter((_, index) => [ALL, index].includes(this.#target));
  }

  get #pending(): Pending | undefined {
    const isStale = this.#typed?.panes !== this.shell.session.scene.panes || this.#typed.target !== this.#target;
    if (isStale) this.#typed = undefined;
    return this.#typed;
  }

  #hold(pending: Pick<Pending, "refusal" | "costs" | "order">): void {
    this.#typed = { panes: this.shell.session.scene.panes, target: this.#target, ...pending };
    this.requestUpdate();
  }

  #change(changes: Settings): void {
    const { session } = this.shell;
    const specs = this.#specs;
    session.apply({
      panes: session.scene.panes.map((pane) => (specs.includes(pane) ? { ...pane, ...changes } : pane)),
    });
  }

  #choice<Name extends "diagonal" | "heuristic" | "smoothing" | "tieBreak" | "terrainCost">(
    name: Name,
    choices: Choice<Settings[Name]>[],
  ): TemplateResult {
    const { options } = this.shell.text;
    type Value = Settings[Name] | typeof MIXED;
    const isMixed = !agreeOn(name, this.#specs);
    const listed: Choice<Value>[] = isMixed ? [[MIXED, options.mixed], ...choices] : choices;
    const chosen = isMixed ? MIXED : settingOf(this.#specs[0] ?? {}, name);
    return selectField(options[name], listed, chosen, (value) => value !== MIXED && this.#change({ [name]: value }));
  }

  #number(
    label: string,
    values: number[],
    { min, max }: typeof WEIGHT,
    onSet: (value: number) => void,
  ): TemplateResult {
    const { text } = this.shell;
    const range = text.range(num(min), num(max));
    const onRefuse = (typed: string): void => this.#hold({ refusal: text.options.refused(label, typed, range) });
    const value = new Set(values).size === 1 ? Number(values[0]?.toPrecision(6)) : undefined;
    return numberField(
      label,
      value,
      { min, max, step: "any", range, placeholder: text.options.mixed, onRefuse },
      onSet,
    );
  }

  #weight(name: "weightG" | "weightH"): TemplateResult {
    const values = this.#specs.map((spec) => spec[name] ?? DEFAULTS[name]);
    return this.#number(this.shell.text.options[name], values, WEIGHT, (value) => this.#change({ [name]: value }));
  }

  #costs(): TemplateResult {
    const { options } = this.shell.text;
    const waiting = this.#pending?.costs;
    const all: Costs[] = waiting ? [waiting] : this.#specs.map((spec) => spec.costs ?? DEFAULTS.costs);
    const [straight, diagonal] = all[0] ?? DEFAULTS.costs;
    const set = (...costs: Costs): void =>
      costs[0] <= costs[1] && costs[1] <= 2 * costs[0] ? this.#change({ costs }) : this.#hold({ costs });
    return html`<div class="row">
        ${this.#number(
          options.straight,
          all.map((costs) => costs[0]),
          COST,
          (value) => set(value, diagonal),
        )}
        ${this.#number(
          options.slanted,
          all.map((costs) => costs[1]),
          COST,
          (value) => set(straight, value),
        )}
      </div>
      ${waiting ? html`<p class="bad" role="alert">${options.badCosts}</p>` : nothing}`;
  }

  #order(): TemplateResult {
    const { options } = this.shell.text;
    const isMixed = !agreeOn("order", this.#specs);
    const shown = isMixed ? "" : (this.#specs[0]?.order ?? "");
    const onChange = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      const order = input.value
        .toUpperCase()
        .match(/[^\s,]+/g)
        ?.join(" ");
      const isValid = this.shell.session.editor.grid.accepts({ order });
      if (isValid) this.#change({ order });
      else this.#hold({ order: input.value });
      if (isValid) input.value = order ?? "";
    };
    const refused = this.#pending?.order;
    return html`<label class="field">
        <span>${options.order}</span>
        <input type="text" autocapitalize="characters" spellcheck="false" maxlength="40" placeholder=${isMixed ? options.mixed : DEFAULTS.order} .value=${refused ?? shown} @change=${onChange} />
      </label>
      ${refused ? html`<p class="bad" role="alert">${options.badOrder(refused)}</p>` : nothing}`;
  }

  #targets(): unknown {
    const { session, text } = this.shell;
    const choose = (index: number): void => {
      this.#appliesToAll = index === ALL;
      session.point(index === ALL ? {} : { active: index });
    };
    if (session.scene.panes.length === 1) return nothing;
    return segments(
      text.options.appliesTo,
      [[ALL, text.options.all], ...paneChoices(this.shell)],
      this.#target,
      choose,
    );
  }

  protected override render(): TemplateResult {
    const { session, text } = this.shell;
    const { options } = this.shell.text;
    const { settings } = text;
    const presets = choicesOf({ standard: settings.standard, classic: settings.classic });
    const weightless = this.#specs.filter(({ algorithm }) => USUAL_TRAITS[algorithm].ignoresWeights);
    const names = [...new Set(weightless.map(({ algorithm }) => text.methods[algorithm]))];
    const hasStack = this.#specs.some(({ algorithm }) => USUAL_TRAITS[algorithm].queue === "stack");
    const refusal = this.#pending?.refusal;
    return html`${this.#targets()}
      <h3>${options.preset}</h3>
      ${segments(options.preset, presets, presetOf(this.#specs), (preset) => preset && this.#change(PRESETS[preset]))}
      ${this.#choice("diagonal", choicesOf(settings.diagonals))}
      ${this.#choice("heuristic", [[undefined, options.automatic], ...choicesOf(settings.heuristics)])}
      <div class="row">${this.#weight("weightG")} ${this.#weight("weightH")}</div>
      ${refusal ? html`<p class="bad" role="alert">${refusal}</p>` : nothing}
      ${names.length > 0 ? html`<p class="note">${options.unused(text.list(names))}</p>` : nothing}
      ${this.#costs()}
      ${this.#choice("terrainCost", choicesOf(settings.terrainCosts))}
      ${this.#choice("tieBreak", choicesOf(settings.tieBreaks))}
      ${hasStack ? html`<p class="note">${options.stackTies}</p>` : nothing} ${this.#order()}
      ${this.#choice("smoothing", choicesOf(options.smoothings))}
      ${checkbox(options.flood, Boolean(session.scene.isFlood), (isFlood) => session.apply({ isFlood }))}
      ${lookFields(this.shell)}`;
  }
}

customElements.define("options-panel", OptionsPanel);
