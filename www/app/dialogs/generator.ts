// Seeded maps, previewed before they replace the drawing.

import { html, nothing, type TemplateResult } from "lit";
import { Dices } from "lucide";
import { icon } from "../../element/icon.ts";
import { runJob } from "../../jobs/client.ts";
import type { Recipe } from "../../jobs/jobs.ts";
import { MAX_SIDE, type Scene } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { button, choicesOf, form, numberField, segments, slider } from "../../ui/fields.ts";
import { thumbnail } from "../../ui/thumbnail.ts";
import { AppElement } from "../app-element.ts";
import { useMap } from "../opening.ts";
import { keptInTab } from "../storage/tab.ts";

export const SIDE = { min: 1, max: MAX_SIDE };
const SEED = { min: 0, max: 2 ** 32 - 1 };
/** A seed that is picked for the user is short enough to read out. */
const SHORT_SEEDS = 1_000_000;

const recipe = keptInTab<Recipe>("recipe", { pattern: "caves", width: 64, height: 48, seed: 1, density: 0.25 });

class MapGenerator extends AppElement {
  #preview: Scene | undefined;
  #making: Promise<Scene | undefined> | undefined;

  protected override firstUpdated(): void {
    this.#change({});
  }

  async #change(changes: Partial<Recipe>): Promise<void> {
    Object.assign(recipe, changes);
    this.requestUpdate();
    this.#making = this.app.runTask("preview", (watch) =>
      runJob("generate", [{ ...recipe }], recipe.width * recipe.height, watch),
    );
    this.#preview = (await this.#making) ?? this.#preview;
    this.requestUpdate();
  }

  async #use(): Promise<void> {
    const scene = await this.#making;
    // A double click must not bring it in twice.
    if (!this.isConnected) return;
    if (scene) useMap(this.app, scene, { title: `${this.app.text.maps.patterns[recipe.pattern]} ${recipe.seed}` });
    else this.#change({});
  }

  protected override render(): TemplateResult {
    const { maps, wholeRange } = this.app.text;
    const percent = Math.round(recipe.density * 100);
    const field = (name: "width" | "height" | "seed", { min, max }: typeof SIDE): TemplateResult =>
      numberField(maps[name], recipe[name], { min, max, range: wholeRange(num(min), num(max)) }, (value) =>
        this.#change({ [name]: value }),
      );
    const fields = html`<div class="row top">${field("width", SIDE)} ${field("height", SIDE)} ${field("seed", SEED)}</div>
      ${recipe.pattern === "scatter" ? slider(maps.density, percent, { min: 0, max: 50 }, (value) => this.#change({ density: value / 100 }), `${percent}%`) : nothing}
      <div class="row">
        <button type="submit" class="primary">${maps.use}</button>
        ${button([icon(Dices), maps.shuffle], () => this.#change({ seed: Math.floor(Math.random() * SHORT_SEEDS) }))}
      </div>`;
    return html`${segments(maps.pattern, choicesOf(maps.patterns), recipe.pattern, (pattern) => this.#change({ pattern }))}
      <div class="preview">${this.#preview && thumbnail(this.#preview.board, this.app.preferences.theme)}</div>
      ${form(fields, () => this.#use())}`;
  }
}

customElements.define("map-generator", MapGenerator);
