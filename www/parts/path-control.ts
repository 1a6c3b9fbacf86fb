// <path-control>: a slider or a list that sets one search attribute of a figure.

import { html, type TemplateResult } from "lit";
import { refuseValue } from "../engine/problem.ts";
import { METHODS } from "../engine/schema.ts";
import type { Figure } from "../player/figure.ts";
import { attributeOf, oneOf, SEARCH_ATTRIBUTES } from "../scene/attributes.ts";
import { OPTION_NAMES, type OptionName, optionOf, specOfOption, suitsEverySearch } from "../scene/options.ts";
import { MAX_SIGHT } from "../scene/scene.ts";
import type { OptionWords } from "../text/en.ts";
import { num } from "../text/format.ts";
import { type Bounds, type Choice, checkbox, choicesOf, selectField, slider } from "../ui/fields.ts";
import { BoxedPart } from "./boxed-part.ts";
import { attributes } from "./part.ts";
import type { PartWords } from "./words/en.ts";

/** Above this weight, a search hardly changes any more. Few maps have room for a larger unit. */
const USUAL_MAX = 3;
const USUAL_MAX_SIGHT = 10;

export class PathControl extends BoxedPart {
  static override properties = attributes("option", "min", "max", "step");

  declare option: string | null | undefined;
  declare min: string | number | null | undefined;
  declare max: string | number | null | undefined;
  declare step: string | number | null | undefined;

  /** The figure's attribute stays the one place that holds the value. */
  #set(name: string, value: unknown): void {
    if (value === undefined) this.element?.removeAttribute(name);
    else this.element?.setAttribute(name, String(value));
  }

  /** Words between its tags take the place of the usual label. */
  #label(usual: string): string {
    return this.textContent?.trim() || usual;
  }

  /** The author's bounds, which must lie within those that the option allows. */
  #bounds(usual: Bounds & { step: number }, least: number, most: number): Bounds {
    const [min, max, step] = (["min", "max", "step"] as const).map((name) =>
      (this[name] ?? "") === "" ? usual[name] : Number(this[name]),
    ) as [number, number, number];
    if (!(least <= min && min <= max && max <= most))
      refuseValue("min and max", `numbers from ${num(least)} to ${num(most)}, in that order`);
    return step > 0 ? { min, max, step } : refuseValue("step", "a number above 0");
  }

  #algorithms({ scene: { panes } }: Figure, words: PartWords): TemplateResult[] {
    const names = panes.map(({ algorithm }) => algorithm);
    // Waypoints need a network, which only a figure that began with them has.
    const offered = METHODS.filter((method) => method !== "waypoints" || names.includes(method));
    return names.map((name, index) =>
      selectField(
        `${this.#label(words.control.algorithm)}${names.length > 1 ? ` ${index + 1}` : ""}`,
        offered.map((method): Choice<typeof name> => [method, words.methods[method]]),
        name,
        (method) => this.#set("algorithm", names.with(index, method).join(" ")),
      ),
    );
  }

  #optionField({ scene }: Figure, words: PartWords, name: OptionName): unknown {
    const { label, secondLabel = label, unset, values = {} }: OptionWords = words.options[name];
    const spec = specOfOption(name);
    const value = optionOf(scene.panes[0] ?? {}, name);
    const set = (chosen: unknown): void => this.#set(attributeOf(name), chosen);
    if (spec.kind === "choice") {
      const listed = choicesOf(values).filter(([each]) => suitsEverySearch(name, each));
      const choices: Choice<unknown>[] = [...(unset ? [[undefined, unset] as const] : []), ...listed];
      return selectField(this.#label(label), choices, value, set);
    }
    if (spec.kind === "text") {
      const onChange = ({ target }: Event): void => set((target as HTMLInputElement).value.trim() || undefined);
      return html`<label class="field"><span>${this.#label(label)}</span><input type="text" placeholder=${spec.example} .value=${value ?? ""} @change=${onChange} /></label>`;
    }
    if (!Array.isArray(value)) {
      const bounds = this.#bounds(
        { min: spec.min, max: Math.max(USUAL_MAX, Number(this.min ?? 0)), step: spec.isWhole ? 1 : 0.1 },
        spec.min,
        spec.max,
      );
      return slider(this.#label(label), Number(value), bounds, set, num(Number(value)));
    }
    // A diagonal step may cost from one to two straight steps, so the slider moves only that cost.
    const [straight, diagonal] = value as [number, number];
    const bounds = this.#bounds({ min: straight, max: 2 * straight, step: straight / 100 }, straight, 2 * straight);
    return slider(this.#label(secondLabel), diagonal, bounds, (cost) => set(`${straight} ${cost}`), num(diagonal));
  }

  /** Unless the author gives `max`, the last place on the slider takes the radius away. */
  #sight({ scene: { walk } }: Figure, label: string): unknown {
    const usual = { min: 1, max: Math.max(USUAL_MAX_SIGHT, Number(this.min ?? 0)), step: 1 };
    const radii = this.#bounds(usual, 1, MAX_SIGHT);
    const max = radii.max + (this.max ? 0 : Number(radii.step));
    const set = (radius: number): void => {
      // A radius turns the walk on, unless a checkbox has left the walk turned off.
      if (!walk) this.#set("walk", undefined);
      this.#set("sight", radius > radii.max ? undefined : radius);
    };
    return slider(this.#label(label), walk?.sight ?? max, { ...radii, max }, set, walk?.sight ? num(walk.sight) : "∞");
  }

  #field(figure: Figure, words: PartWords): unknown {
    const attribute = oneOf("option", SEARCH_ATTRIBUTES, attributeOf(this.option?.trim() ?? ""));
    const name = OPTION_NAMES.find((each) => attributeOf(each) === attribute);
    const { control } = words;
    const { player, scene } = figure;
    if (name) return this.#optionField(figure, words, name);
    if (attribute === "algorithm") return this.#algorithms(figure, words);
    if (attribute === "goal")
      return selectField(this.#label(control.goal), choicesOf(control.goals), scene.isFlood ? "none" : "flag", (goal) =>
        this.#set("goal", goal === "none" ? goal : undefined),
      );
    if (attribute === "nearest" || attribute === "walk") {
      const isOn = Boolean(attribute === "walk" ? scene.walk : scene.findsNearest);
      return checkbox(this.#label(control[attribute]), isOn, (chosen) => this.#set(attribute, chosen));
    }
    if (attribute === "sight") return this.#sight(figure, control.sight);
    const bounds = this.#bounds({ min: 0, max: Math.max(player.length, Number(this.min ?? 0)), step: 1 }, 0, Infinity);
    return slider(this.#label(control.step), player.step, bounds, (step) => player.seek(step), num(player.step));
  }

  protected override view(figure: Figure, words: PartWords): unknown {
    return html`<div class="control">${this.#field(figure, words)}</div>`;
  }

  protected override get sizes(): string {
    return "min-height:5.2em";
  }
}
