// Where another map comes from, and the size of this one.

import "./draft-list.ts";
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { FolderOpen } from "lucide";
import { icon } from "../../element/icon.ts";
import { prepareGrid } from "../../scene/grids.ts";
import { resized } from "../../scene/resize.ts";
import { copyOf, NO_NETWORK, openBoard, parseMap, type Scene } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { button, choicesOf, filePicker, form, numberField, segments } from "../../ui/fields.ts";
import { thumbnail } from "../../ui/thumbnail.ts";
import { openFiles, openText, useMap } from "../opening.ts";
import { Part } from "../part.ts";
import { SAMPLES } from "../samples.ts";
import { keptInTab } from "../storage/tab.ts";
import type { AppText } from "../text/en.ts";
import { SIDE } from "./generator.ts";

const typed = keptInTab("typed", { map: "" });

class MapsDialog extends Part {
  #tab: keyof AppText["maps"]["tabs"] = "samples";
  #size: { width?: number; height?: number } = {};
  readonly #samples = new Map(Object.entries(SAMPLES).map(([name, map]) => [name, parseMap(map)]));

  #sampleList(): TemplateResult {
    const { shell } = this;
    const sample = ([name, label]: readonly [string, string]): TemplateResult => {
      const scene = this.#samples.get(name) as Scene;
      const use = (): unknown => useMap(shell, copyOf(scene), "", label);
      return button([thumbnail(scene.board, shell.preferences.theme), label], use);
    };
    return html`<div class="samples">${choicesOf(shell.text.maps.samples).map(sample)}</div>`;
  }

  #sizeForm(): TemplateResult {
    const { session } = this.shell;
    const { maps } = this.shell.text;
    const { board } = session.scene;
    const edit = async (changes: Partial<Scene> & Pick<Scene, "board">): Promise<void> => {
      await prepareGrid(changes.board);
      // A double click must not do it twice.
      if (!this.isConnected) return;
      session.apply(changes);
      this.shell.closeDialog();
    };
    const size = { width: board.width, height: board.height, ...this.#size };
    const rules = { ...SIDE, range: this.shell.text.wholeRange(num(SIDE.min), num(SIDE.max)) };
    const field = (side: "width" | "height"): TemplateResult =>
      numberField(
        maps[side],
        size[side],
        rules,
        this.changing((cells) => (this.#size[side] = cells)),
      );
    const fields = html`<div class="row top">${field("width")} ${field("height")}</div>
      <p class="note">${maps.resizeNote}</p>
      <div class="row">
        <button type="submit" class="primary">${maps.resize}</button>
        ${button(maps.clear, () => edit({ board: openBoard(board.width, board.height), network: NO_NETWORK, notes: [] }))}
      </div>`;
    return form(fields, () =>
      edit(resized(session.scene, this.#size.width ?? board.width, this.#size.height ?? board.height)),
    );
  }

  #openForm(): TemplateResult {
    const { maps } = this.shell.text;
    const { source } = this.shell.state;
    return html`<div class="row">
        ${filePicker([icon(FolderOpen), maps.choose], (files) => openFiles(this.shell, files), "primary")}
        ${source ? button(maps.readAgain, () => this.shell.set({ dialog: "symbols" })) : nothing}
      </div>
      <p class="note">${maps.formats}</p>
      <label class="field"><span>${maps.paste}</span><textarea rows="7" wrap="off" spellcheck="false" placeholder=${"S..#....\n...#..G.\n........"} .value=${typed.map} @input=${(event: Event) => (typed.map = (event.target as HTMLTextAreaElement).value)}></textarea></label>
      <div class="row">${button(maps.read, () => openText(this.shell, this.querySelector("textarea")?.value ?? ""))}</div>`;
  }

  protected override render(): TemplateResult {
    const { shell } = this;
    const body = {
      samples: () => this.#sampleList(),
      generate: () => html`<map-generator .shell=${shell}></map-generator>`,
      size: () => this.#sizeForm(),
      open: () => this.#openForm(),
      drafts: () => html`<draft-list .shell=${shell}></draft-list>`,
    }[this.#tab]();
    return html`<div class="tabs">${segments(
      shell.text.bar.map,
      choicesOf(shell.text.maps.tabs),
      this.#tab,
      this.changing((tab) => (this.#tab = tab)),
    )}</div>${cache(body)}`;
  }
}

customElements.define("maps-dialog", MapsDialog);
