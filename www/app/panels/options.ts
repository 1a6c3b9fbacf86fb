// The Options panel. It has a field for each entry of the table in `scene/options.ts`.

import { html, nothing, type TemplateResult } from "lit";
import { USUAL_TRAITS } from "../../engine/schema.ts";
import { openBoard } from "../../scene/board.ts";
import { withGrid } from "../../scene/grids.ts";
import {
  agreeOn,
  OPTION_NAMES,
  type OptionName,
  optionOf,
  type PaneOptions,
  PRESETS,
  presetOf,
  specOfOption,
  suitsEverySearch,
} from "../../scene/options.ts";
import { isChecked, type PaneSpec } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { type Choice, choicesOf, numberField, segments, selectField } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { lookFields } from "./look.ts";
import { paneChoices } from "./pane-choice.ts";
import { taskFields } from "./task.ts";

const ALL = -1;
const MIXED = Symbol("mixed");

/** What was typed but is not in use. It lasts only while the panes that it was meant for stay as they are. */
interface Refused {
  panes: readonly PaneSpec[];
  target: number;
  name: OptionName;
  message: string;
  /** It stays in its field. A pair waits there for its other number to be put right. */
  value?: unknown;
}

const isAccepted = (options: PaneOptions): boolean => withGrid(openBoard(1, 1), (grid) => grid.accepts(options));

class OptionsPanel extends AppElement {
  #appliesToAll = true;
  #refused: Refused | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#refused = undefined;
  }

  get #target(): number {
    return this.#appliesToAll ? ALL : this.app.figure.ui.active;
  }

  get #indices(): number[] {
    return this.#appliesToAll ? [...this.app.figure.scene.panes.keys()] : [this.#target];
  }

  get #specs(): PaneSpec[] {
    return this.#indices.flatMap((index) => this.app.figure.scene.panes[index] ?? []);
  }

  #refusalOf(name: OptionName): Refused | undefined {
    const refused = this.#refused;
    const isCurrent = refused?.panes === this.app.figure.scene.panes && refused.target === this.#target;
    return isCurrent && refused.name === name ? refused : undefined;
  }

  #refuse(name: OptionName, message: string, value?: unknown): void {
    this.#refused = { panes: this.app.figure.scene.panes, target: this.#target, name, message, value };
    this.requestUpdate();
  }

  #change(changes: PaneOptions): void {
    this.#refused = undefined;
    this.requestUpdate();
    this.app.figure.dispatch({ type: "editPanes", indices: this.#indices, changes });
  }

  #choice(name: OptionName): TemplateResult {
    const { text } = this.app;
    const { label, unset, values = {} } = text.options[name];
    const isMixed = !agreeOn(name, this.#specs);
    const listed: Choice<unknown>[] = choicesOf(values).filter(
      ([value]) => suitsEverySearch(name, value) || this.#specs.every(isChecked),
    );
    if (unset) listed.unshift([undefined, unset]);
    if (isMixed) listed.unshift([MIXED, text.optionsPanel.mixed]);
    const chosen = isMixed ? MIXED : optionOf(this.#specs[0] ?? {}, name);
    return selectField(label, listed, chosen, (value) => value !== MIXED && this.#change({ [name]: value }));
  }

  /** One field for a number, or two for a pair. */
  #numbers(name: OptionName, { min, max, isWhole }: { min: number; max: number; isWhole?: boolean }): TemplateResult[] {
    const { text } = this.app;
    const { label, secondLabel, rule = "" } = text.options[name];
    const waiting = this.#refusalOf(name)?.value;
    const all = (waiting ? [waiting] : this.#specs.map((spec) => optionOf(spec, name))).map(
      (value) => [value].flat() as number[],
    );
    const range = text[isWhole ? "wholeRange" : "range"](num(min), num(max));
    return (secondLabel ? [label, secondLabel] : [label]).map((fieldLabel, at) => {
      const shown = new Set(all.map((numbers) => numbers[at])).size === 1 ? all[0]?.[at]?.toPrecision(6) : undefined;
      const onRefuse = (typed: string): void => this.#refuse(name, text.optionsPanel.refused(fieldLabel, typed, range));
      const step = isWhole ? 1 : ("any" as const);
      const rules = { min, max, step, range, placeholder: text.optionsPanel.mixed, onRefuse };
      return numberField(fieldLabel, shown === undefined ? undefined : Number(shown), rules, (number) => {
        const value = secondLabel ? all[0]?.with(at, number) : number;
        if (isAccepted({ [name]: value })) this.#change({ [name]: value });
        else this.#refuse(name, rule, value);
      });
    });
  }

  #text(name: OptionName, example: string): TemplateResult {
    const { optionsPanel, options } = this.app.text;
    const isMixed = !agreeOn(name, this.#specs);
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const value = input.value
        .toUpperCase()
        .match(/[^\s,]+/g)
        ?.join(" ");
      if (!isAccepted({ [name]: value }))
        this.#refuse(name, `${optionsPanel.notUsed(input.value)} ${options[name].rule}`, input.value);
      else {
        this.#change({ [name]: value });
        input.value = value ?? "";
      }
    };
    const shown = this.#refusalOf(name)?.value ?? (isMixed ? "" : (this.#specs[0]?.[name] ?? ""));
    return html`<label class="field">
      <span>${options[name].label}</span>
      <input type="text" autocapitalize="characters" spellcheck="false" maxlength="120" placeholder=${isMixed ? optionsPanel.mixed : name === "order" ? example : optionsPanel.example(example)} .value=${shown} @change=${onChange} />
    </label>`;
  }

  /** What the algorithms on show make of an option, where that could surprise. */
  #remarkOn(name: OptionName): string | undefined {
    const { text } = this.app;
    const algorithms = [...new Set(this.#specs.map(({ algorithm }) => algorithm))];
    const weightless = algorithms.filter((algorithm) => USUAL_TRAITS[algorithm].ignoresWeights);
    if (name === "weightH" && weightless.length > 0)
      return text.optionsPanel.unused(text.list(weightless.map((algorithm) => text.methods[algorithm])));
    const hasStack = algorithms.some((algorithm) => USUAL_TRAITS[algorithm].queue === "stack");
    return name === "tieBreak" && hasStack ? text.optionsPanel.stackTies : undefined;
  }

  #option(name: OptionName): TemplateResult {
    const option = specOfOption(name);
    const refusal = this.#refusalOf(name)?.message;
    const remark = this.#remarkOn(name);
    const fields =
      option.kind === "choice"
        ? this.#choice(name)
        : option.kind === "text"
          ? this.#text(name, option.example)
          : this.#numbers(name, option);
    return html`${fields} ${refusal ? html`<p class="bad" role="alert">${refusal}</p>` : nothing}
      ${remark ? html`<p class="note">${remark}</p>` : nothing}`;
  }

  #targets(): unknown {
    const { figure, text } = this.app;
    const choose = this.changing((index: number): void => {
      this.#appliesToAll = index === ALL;
      if (index !== ALL) figure.dispatch({ type: "ui", changes: { active: index } });
    });
    if (figure.scene.panes.length === 1) return nothing;
    return segments(
      text.optionsPanel.appliesTo,
      [[ALL, text.optionsPanel.all], ...paneChoices(this.app)],
      this.#target,
      choose,
    );
  }

  protected override render(): TemplateResult {
    const { text } = this.app;
    const words = text.optionsPanel;
    return html`${this.#targets()}
      <h3>${words.preset}</h3>
      ${segments(words.preset, choicesOf(text.presets), presetOf(this.#specs), (preset) => preset && this.#change(PRESETS[preset]))}
      <div class="option-fields">${OPTION_NAMES.map((name) => this.#option(name))}</div>
      ${taskFields(this.app)} ${lookFields(this.app)}`;
  }
}

customElements.define("options-panel", OptionsPanel);
