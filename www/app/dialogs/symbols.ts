// How a map file is read: its layer and level, and what each symbol stands for.

import { html, nothing, type TemplateResult } from "lit";
import type { MapSymbol, Meaning, Overrides } from "../../engine/reading.ts";
import { LIMITS } from "../../engine/schema.ts";
import { runJob } from "../../jobs/client.ts";
import { endsOf } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { sayProblem } from "../../text/sentences.ts";
import { button, type Choice, form, once, select, selectField } from "../../ui/fields.ts";
import { thumbnail } from "../../ui/thumbnail.ts";
import { AppElement } from "../app-element.ts";
import type { MapSource } from "../app-state.ts";
import { useSource, workOf } from "../opening.ts";
import { sayNote } from "../text/notes.ts";

const MAX_LISTED = 120;
const TERRAINS = Array.from({ length: LIMITS.terrain - 1 }, (_, index) => index + 2);

/** A meaning as one value, so that two can be compared. Terrain is its cost. */
type Picked = Exclude<Meaning, object> | number;

function pickedOf(meaning: Meaning | undefined): Picked | undefined {
  if (typeof meaning !== "object") return meaning;
  return meaning.terrain === 1 ? "floor" : meaning.terrain;
}

class SymbolsDialog extends AppElement {
  declare source: MapSource;
  #changed: MapSource | undefined;
  #wanted: Overrides | undefined;
  #reading: Promise<unknown> | undefined;

  get #source(): MapSource {
    return this.#changed ?? this.source;
  }

  get #overrides(): Overrides {
    return this.#wanted ?? this.#source.overrides;
  }

  #change(changes: Overrides): void {
    const { file } = this.#source;
    const overrides = { ...this.#overrides, ...changes, isLiteral: true };
    this.#wanted = overrides;
    const work = this.app.runTask("preview", (watch) => runJob("readMapFile", [file, overrides], workOf(file), watch));
    this.#reading = work.then((content) => {
      if (content) this.#changed = { ...this.source, overrides, content };
      if (this.#wanted === overrides) this.#wanted = undefined;
      this.requestUpdate();
    });
  }

  #give(changes: [text: string, picked: Picked][]): void {
    const meanings = new Map(this.#overrides.meanings);
    for (const [text, picked] of changes) {
      // There is one start and one goal.
      const isMarker = picked === "start" || picked === "goal";
      for (const [other, meaning] of meanings) if (isMarker && meaning === picked) meanings.set(other, "floor");
      meanings.set(text, typeof picked === "number" ? { terrain: picked } : picked);
    }
    this.#change({ meanings: [...meanings] });
  }

  #swap(): void {
    const swapped = ({ text, meaning }: MapSymbol): [string, Picked][] =>
      meaning === "wall" || meaning === "floor" ? [[text, meaning === "wall" ? "floor" : "wall"]] : [];
    this.#give(this.#source.content.reading.symbols.flatMap(swapped));
  }

  async #use(): Promise<void> {
    await this.#reading;
    const source = this.#source;
    if (!this.isConnected || source.content.reading.doubt) return;
    await useSource(this.app, source);
  }

  #choice(name: "layer" | "level"): unknown {
    const words = this.app.text.symbols;
    const { names, chosen } = this.#source.content.reading[`${name}s`];
    const label = (each: string): string => (each === "*" ? words.allLayers : words.choice(each));
    const choices = names.map((each): Choice<string> => [each, label(each)]);
    const choose = (value: string): void => this.#change({ meanings: [], layer: undefined, [name]: value });
    return names.length > 1 ? selectField(words[name], choices, names[chosen] as string, choose) : nothing;
  }

  #row({ text, alias, count, meaning }: MapSymbol): TemplateResult {
    const words = this.app.text.symbols;
    const known = words.aliases[alias ?? text];
    const shown = text.trim() && text !== alias ? text : "";
    const choices: Choice<Picked | undefined>[] = [
      ...(meaning ? [] : [[undefined, words.choose] as const]),
      ...(["wall", "floor", "start", "goal"] as const).map((each) => [each, words.meanings[each]] as const),
      ...TERRAINS.map((times) => [times, words.terrain(times)] as const),
    ];
    const choose = (picked: Picked | undefined): unknown => picked && this.#give([[text, picked]]);
    return html`<li class=${meaning ? nothing : "undecided"}>
      <span>${shown ? html`<code>${shown}</code>` : nothing} ${known} <span class="note">${words.cells(count)}</span></span>
      ${select(words.meaningOf(shown || (known as string)), choices, pickedOf(meaning), choose)}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { text, preferences } = this.app;
    const words = text.symbols;
    const { file, content } = this.#source;
    const { board } = content.scene;
    const { doubt, notes, symbols } = content.reading;
    // What needed a choice comes first, and stays there once it is made.
    const first = new Set(this.source.content.reading.symbols.flatMap((each) => (each.meaning ? [] : each.text)));
    const isFirst = (symbol: MapSymbol): number => Number(first.has(symbol.text));
    const listed = symbols.toSorted((a, b) => isFirst(b) - isFirst(a) || b.count - a.count).slice(0, MAX_LISTED);
    const undecided = symbols.filter(({ meaning }) => !meaning).map(({ text }): [string, Picked] => [text, "floor"]);
    const fields = html`<div class="preview">${thumbnail(board, preferences.theme, endsOf(content.scene))}</div>
      <p class="note" role="status">
        ${file.name && `${file.name} · `}${num(board.width)} × ${num(board.height)}. ${notes.map((note) => sayNote(text, note)).join(" ")}
      </p>
      ${doubt ? html`<p class="bad" role="alert">${sayProblem(text, doubt)} ${words.decide}</p>` : nothing}
      <div class="row">${this.#choice("level")} ${this.#choice("layer")}</div>
      <ul class="symbols">${listed.map((symbol) => this.#row(symbol))}</ul>
      ${symbols.length > MAX_LISTED ? html`<p class="note">${words.rarer(num(symbols.length - MAX_LISTED))}</p>` : nothing}
      <div class="row actions">
        <button type="submit" class="primary" ?disabled=${Boolean(doubt)}>${text.maps.use}</button>
        ${
          doubt
            ? button(
                words.restIsFloor,
                once(() => this.#give(undecided)),
              )
            : button(
                words.swap,
                once(() => this.#swap()),
              )
        }
      </div>`;
    return form(fields, () => this.#use());
  }
}

customElements.define("symbols-dialog", SymbolsDialog);
