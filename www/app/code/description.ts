// What a task's code is given, and what it must give back.

import { html, nothing, type TemplateResult } from "lit";
import type { Brief, CodeLanguage } from "../../code/brief.ts";
import { optionOf } from "../../scene/options.ts";
import { num } from "../../text/format.ts";
import type { LabText } from "./text.en.ts";

const NAMES: Record<CodeLanguage, Record<string, string>> = {
  python: { none: "None", isFree: "is_free", canStep: "can_step", isGoal: "is_goal" },
  javascript: { none: "null", isFree: "isFree", canStep: "canStep", isGoal: "isGoal" },
};

export function description(
  { given }: LabText,
  { task, spec, hasTerrain, mostExpansions }: Brief,
  language: CodeLanguage,
): TemplateResult {
  const withCode = (sentence: string): unknown[] =>
    sentence
      .replace(/\{(\w+)\}/g, (_, name) => NAMES[language][name] ?? name)
      .split("`")
      .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
  const rule = optionOf(spec, "diagonal") ?? "no-corner-cutting";
  // Both rules that cut corners force a neighbour wherever the step past a wall is legal.
  const jumpPoints = given.jumpPoints[rule === "always" ? "one-corner" : rule];
  return html`${given[task].map((sentence) => html`<p>${withCode(sentence)}</p>`)}
    ${task === "program" ? html`<p>${withCode(hasTerrain ? given.terrain : given.noTerrain)}</p><p>${withCode(given.printing[spec.check.kind])}</p>` : nothing}
    ${task === "jump" ? html`<ul>${jumpPoints.map((sentence) => html`<li>${sentence}</li>`)}</ul>` : nothing}
    <p>${given.axes} ${task === "program" ? nothing : withCode(given.helpers)}</p>
    ${mostExpansions ? html`<p>${given.limit(num(mostExpansions))}</p>` : nothing}`;
}
