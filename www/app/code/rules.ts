// The fields for the rules that a program on the code page follows.

import { html, nothing, type TemplateResult } from "lit";
import { CHECKED_ALGORITHMS } from "../../code/brief.ts";
import { AXIS_NAMES, type Hint } from "../../engine/checker.ts";
import { attributeOf } from "../../scene/attributes.ts";
import { withoutUnset } from "../../scene/options.ts";
import { num } from "../../text/format.ts";
import { type Choice, checkbox, choicesOf, selectField } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import type { Program } from "./programs.ts";
import { labWords } from "./words.ts";

type Settings = Program["settings"];

const COSTS = ["10 14", "1 1", "2 3"];

/** The settings under which a program has no fault, by a hint of the checker. */
export function withHint(settings: Settings, hint: Hint): Settings {
  const { algorithm, diagonal, heuristic, costs, terrainCost, dropsNumbering } = hint;
  const axes = AXIS_NAMES.map((name) => {
    const isOn = hint[name] || (!dropsNumbering && settings[attributeOf(name)]);
    return [attributeOf(name), isOn ? "yes" : undefined];
  });
  const named = withoutUnset({ algorithm, diagonal, heuristic, costs: costs?.join(" "), "terrain-cost": terrainCost });
  return { ...settings, ...named, ...Object.fromEntries(axes) };
}

export function rulesView(app: App, { task, settings }: Program, set: (settings: Settings) => void): TemplateResult {
  const { options, check, methods } = app.text;
  const words = labWords(app).rules;
  /** The first choice is the usual one, and needs no setting. */
  const choice = (name: string, label: string, choices: Choice<string>[]): TemplateResult => {
    const usual = choices[0]?.[0];
    const choose = (value: string): void => set({ ...settings, [name]: value === usual ? undefined : value });
    return selectField(label, choices, settings[name] ?? usual ?? "", choose);
  };
  const flag = (name: string, label: string): TemplateResult =>
    checkbox(label, Boolean(settings[name]), (isOn) => set({ ...settings, [name]: isOn ? "yes" : undefined }));
  const costs = [...new Set([...COSTS, settings.costs ?? ""])].filter(Boolean);
  const costChoices = costs.map((pair): Choice<string> => [pair, pair.split(" ").map(Number).map(num).join(" / ")]);
  const heuristics = choicesOf(options.heuristic.values).filter(([name]) => name !== "landmarks");
  const ofProgram = (): TemplateResult =>
    html`${choice("algorithm", words.algorithm, [["", words.any], ...CHECKED_ALGORITHMS.map((name): Choice<string> => [name, methods[name]])])}
      ${choice("heuristic", options.heuristic.label, [["", options.heuristic.unset ?? ""], ...heuristics])}
      ${choice("kind", check.kind, choicesOf(check.kinds))}`;
  return html`<details class="rules"><summary>${words.title}</summary>
    <div class="rule-fields">
      ${choice("diagonal", options.diagonal.label, choicesOf(options.diagonal.values))}
      ${choice("costs", words.costs, [["", "1 / √2"], ...costChoices])}
      ${task === "program" ? ofProgram() : nothing}
      ${task === "jump" ? nothing : choice("terrain-cost", options.terrainCost.label, choicesOf(options.terrainCost.values))}
    </div>
    ${task === "jump" ? nothing : flag("terrain", words.terrain)}
    ${task === "program" ? AXIS_NAMES.map((name) => flag(attributeOf(name), check[name])) : nothing}
  </details>`;
}
