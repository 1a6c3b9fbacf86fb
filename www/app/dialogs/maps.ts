// Where another map comes from, and the size of this one.

import "./draft-list.ts";
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { FolderOpen } from "lucide";
import { icon } from "../../element/icon.ts";
import { openBoard } from "../../scene/board.ts";
import { prepareGrid } from "../../scene/grids.ts";
import { resized } from "../../scene/resize.ts";
import { endsOf, NO_NETWORK, parseMap, type Scene } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { button, type Choice, choicesOf, filePicker, form, numberField, once, segments } from "../../ui/fields.ts";
import { thumbnail } from "../../ui/thumbnail.ts";
import { AppElement } from "../app-element.ts";
import { demoScene } from "../demos.ts";
import { openFiles, openText, useMap } from "../opening.ts";
import { SAMPLES } from "../samples.ts";
import { keptInTab } from "../storage/tab.ts";
import type { AppText } from "../text/en.ts";
import { SIDE } from "./generator.ts";

const typed = keptInTab("typed", { map: "" });

class MapsDialog extends AppElement {
  #tab: keyof AppText["maps"]["tabs"] = "samples";
  #size: { width?: number; height?: number } = {};
  readonly #samples = new Map(Object.entries(SAMPLES).map(([name, map]) => [name, parseMap(map)]));
  readonly #demos = new Map<string, Scene>();

  #sampleList(): TemplateResult {
    const { app } = this;
    const sample = ([name, label]: readonly [string, string]): TemplateResult => {
      const scene = this.#samples.get(name) as Scene;
      const use = (): unknown => useMap(app, scene, { name: label });
      return button([thumbnail(scene.board, app.preferences.theme), label], use);
    };
    const demo = ([name, label]: Choice<keyof AppText["maps"]["demos"]>): TemplateResult => {
      const scene = this.#demos.get(name) ?? demoScene(name);
      this.#demos.set(name, scene);
      const use = async (): Promise<unknown> => (await app.openScene(scene, { name: label })) && app.begin();
      return button([thumbnail(scene.board, app.preferences.theme, endsOf(scene)), label], use);
    };
    return html`<div class="samples">${choicesOf(app.text.maps.samples).map(sample)}</div>
      <h3>${app.text.maps.demosTitle}</h3>
      <div class="samples">${choicesOf(app.text.maps.demos).map(demo)}</div>`;
  }

  #sizeForm(): TemplateResult {
    const { figure } = this.app;
    const { maps } = this.app.text;
    const { board } = figure.scene;
    const resize = async (): Promise<void> => {
      const { width = board.width, height = board.height } = this.#size;
      const changes = resized(figure.scene, width, height);
      await prepareGrid(changes.board);
      // A double click must not do it twice.
      if (!this.isConnected) return;
      figure.dispatch({ type: "edit", changes, isDestructive: width < board.width || height < board.height });
      this.app.closeDialog();
    };
    // The cleared map is another map, so the drawing stays saved.
    const clear = (): unknown => {
      const blank = { board: openBoard(board.width, board.height), network: NO_NETWORK, notes: [], title: "" };
      return this.app.openScene({ ...figure.scene, ...blank }, { name: maps.samples.blank });
    };
    const size = { width: board.width, height: board.height, ...this.#size };
    const rules = { ...SIDE, range: this.app.text.wholeRange(num(SIDE.min), num(SIDE.max)) };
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
        ${button(maps.clear, once(clear))}
      </div>`;
    return form(fields, resize);
  }

  #openForm(): TemplateResult {
    const { maps } = this.app.text;
    const { lastFile } = this.app.state;
    return html`<div class="row">
        ${filePicker([icon(FolderOpen), maps.choose], (files) => openFiles(this.app, files), "primary")}
        ${lastFile ? button(maps.readAgain, () => this.app.set({ dialog: lastFile.dialog })) : nothing}
      </div>
      <p class="note">${maps.formats}</p>
      <label class="field"><span>${maps.paste}</span><textarea rows="7" wrap="off" spellcheck="false" placeholder=${"S..#....\n...#..G.\n........"} .value=${typed.map} @input=${(event: Event) => (typed.map = (event.target as HTMLTextAreaElement).value)}></textarea></label>
      <div class="row">${button(maps.read, () => openText(this.app, this.querySelector("textarea")?.value ?? ""))}</div>`;
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const body = {
      samples: () => this.#sampleList(),
      generate: () => html`<map-generator .app=${app}></map-generator>`,
      size: () => this.#sizeForm(),
      open: () => this.#openForm(),
      drafts: () => html`<draft-list .app=${app}></draft-list>`,
    }[this.#tab]();
    return html`<div class="tabs">${segments(
      app.text.bar.map,
      choicesOf(app.text.maps.tabs),
      this.#tab,
      this.changing((tab) => (this.#tab = tab)),
    )}</div>${cache(body)}`;
  }
}

customElements.define("maps-dialog", MapsDialog);
