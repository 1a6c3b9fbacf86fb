// Seeded maps, previewed before they replace the drawing.

import { html, nothing, type TemplateResult } from "lit";
import { Dices } from "lucide";
import { icon } from "../../element/icon.ts";
import { runJob } from "../../jobs/client.ts";
import type { Recipe } from "../../jobs/jobs.ts";
import { MAX_SIDE, type Scene } from "../../scene/scene.ts";
import { button, choicesOf, numberField, segments, slider } from "../../ui/fields.ts";
import { thumbnail } from "../../ui/thumbnail.ts";
import { useMap } from "../opening.ts";
import { Part } from "../part.ts";

export const SIDE = { min: 1, max: MAX_SIDE };
const MOST_SEED = 999_999;

/** It outlives the dialog, so that the next map can be a variation. */
let recipe: Recipe = { pattern: "caves", width: 64, height: 48, seed: 1, density: 0.25 };

class MapGenerator extends Part {
  #preview: Scene | undefined;
  #making: Promise<Scene | undefined> | undefined;

  protected override firstUpdated(): void {
    this.#change({});
  }

  async #change(changes: Partial<Recipe>): Promise<void> {
    recipe = { ...recipe, ...changes };
    this.#making = this.shell.attempt((watch) => runJob("generate", [recipe], recipe.width * recipe.height, watch));
    this.#preview = (await this.#making) ?? this.#preview;
    this.requestUpdate();
  }

  async #use(): Promise<void> {
    const scene = await this.#making;
    if (scene) useMap(this.shell, scene, `${this.shell.words.maps.patterns[recipe.pattern]} ${recipe.seed}`);
    else this.#change({});
  }

  protected override render(): TemplateResult {
    const { maps } = this.shell.words;
    const percent = Math.round(recipe.density * 100);
    return html`${segments(maps.pattern, choicesOf(maps.patterns), recipe.pattern, (pattern) => this.#change({ pattern }))}
      <div class="preview">${this.#preview && thumbnail(this.#preview.board, this.shell.preferences.theme)}</div>
      <div class="row">
        ${numberField(maps.width, recipe.width, SIDE, (width) => this.#change({ width }))}
        ${numberField(maps.height, recipe.height, SIDE, (height) => this.#change({ height }))}
        ${numberField(maps.seed, recipe.seed, { min: 0, max: MOST_SEED }, (seed) => this.#change({ seed }))}
      </div>
      ${recipe.pattern === "scatter" ? slider(maps.density, percent, { min: 0, max: 50 }, (value) => this.#change({ density: value / 100 }), `${percent}%`) : nothing}
      <div class="row">
        ${button(maps.use, () => this.#use(), "primary")}
        ${button([icon(Dices), maps.shuffle], () => this.#change({ seed: Math.floor(Math.random() * MOST_SEED) }))}
      </div>`;
  }
}

customElements.define("map-generator", MapGenerator);
