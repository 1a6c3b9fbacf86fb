// Labelled controls.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Choice<Value> = readonly [value: Value, label: string];

export function choicesOf<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return Object.entries(labels) as [Value, string][];
}

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export function select<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  chosen: Value,
  onChoose: (value: Value) => void,
): TemplateResult {
  const onChange = (event: Event): void =>
    onChoose(choices[(event.target as HTMLSelectElement).selectedIndex]?.[0] as Value);
  return html`<select aria-label=${label} @change=${onChange}>
    ${choices.map(([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`)}
  </select>`;
}

export function selectField<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  chosen: Value,
  onChoose: (value: Value) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>${select(label, choices, chosen, onChoose)}</label>`;
}

export interface Bounds {
  min: number;
  max: number;
  step?: number | "any";
}

export interface NumberRules extends Bounds {
  /** Says what the bounds are. It shows while the text is outside them. */
  range: string;
  /** Shown when there is no one value. */
  placeholder?: string;
  /** For a setting that applies at once: a refused value gives way to the one in use. Otherwise its form holds back. */
  onRefuse?: (typed: string) => void;
}

export function numberField(
  label: string,
  value: number | undefined,
  { min, max, step, range, placeholder, onRefuse }: NumberRules,
  onSet: (value: number) => void,
): TemplateResult {
  const shown = String(value ?? "");
  const onChange = (event: Event): void => {
    const input = inputOf(event);
    if (input.validity.valid && input.value !== "") onSet(input.valueAsNumber);
    else if (onRefuse) {
      onRefuse(input.value);
      input.value = shown;
    }
  };
  return html`<div class="field">
    <label class="field">
      <span>${label}</span><input type="number" ?required=${value !== undefined} min=${min} max=${max} step=${step ?? nothing} placeholder=${placeholder ?? nothing} .value=${shown} @change=${onChange} />
    </label>
    ${onRefuse ? nothing : html`<small class="range bad">${range}</small>`}
  </div>`;
}

/** It is sent only when all its fields are within their bounds. */
export function form(content: unknown, onSubmit: () => unknown): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return html`<form class="stack" @submit=${submit}>${content}</form>`;
}

/** For a button that another takes the place of, where a double click would press both. */
export function once(action: () => unknown): (event: MouseEvent) => unknown {
  return (event) => event.detail < 2 && action();
}

export function slider(
  label: string,
  value: number,
  { min, max, step }: Bounds,
  onSet: (value: number) => void,
  shown = String(value),
): TemplateResult {
  return html`<label class="field slider">
    <span>${label} <b aria-hidden="true">${shown}</b></span>
    <input type="range" min=${min} max=${max} step=${step ?? nothing} .value=${live(String(value))} @input=${(event: Event) => onSet(inputOf(event).valueAsNumber)} />
  </label>`;
}

export function checkbox(label: string, isOn: boolean, onSet: (isOn: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${(event: Event) => onSet(inputOf(event).checked)} />${label}</label>`;
}

/** A row of buttons, one of which is down. */
export function segments<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  chosen: Value,
  onChoose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(([value, name]) => html`<button type="button" aria-pressed=${value === chosen} @click=${() => onChoose(value)}><span>${name}</span></button>`)}
  </div>`;
}

export function button(label: unknown, onClick: (event: MouseEvent) => unknown, kind = ""): TemplateResult {
  return html`<button type="button" class=${kind || nothing} @click=${onClick}>${label}</button>`;
}

export function filePicker(label: unknown, onFiles: (files: File[]) => unknown, kind = ""): TemplateResult {
  const onChange = (event: Event): void => {
    onFiles([...(inputOf(event).files ?? [])]);
    // Otherwise choosing the same file again would do nothing.
    inputOf(event).value = "";
  };
  const open = (event: Event): void => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" class=${kind || nothing} @click=${open}>${label}</button><input type="file" multiple hidden @change=${onChange} />`;
}
