// A map from an image, previewed before it replaces the drawing.

import { html, nothing, type TemplateResult } from "lit";
import { refuse } from "../../engine/problem.ts";
import { runJob } from "../../jobs/client.ts";
import { requireReadableSize } from "../../jobs/reading.ts";
import type { Tracing } from "../../jobs/tracing.ts";
import { type Board, MAX_SIDE, sceneOf } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { checkbox, form, numberField, slider } from "../../ui/fields.ts";
import { thumbnail } from "../../ui/thumbnail.ts";
import { useMap } from "../opening.ts";
import { Part } from "../part.ts";

const MAX_PIXELS = 64_000_000;
/** A small image is taken a pixel a cell; a larger one starts at about this many cells a side. */
const PIXEL_ART_SIDE = 256;
const USUAL_SIDE = 128;

/** Loading an image reads its header. It is not decoded until it is drawn. */
async function sizeOf(file: File): Promise<[number, number]> {
  requireReadableSize(file);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  const pixels = image.naturalWidth * image.naturalHeight;
  return pixels > 0 && pixels <= MAX_PIXELS ? [image.naturalWidth, image.naturalHeight] : refuse({ code: "bad-image" });
}

class ImageDialog extends Part {
  #size: [number, number] = [1, 1];
  #tracing: Tracing = { cell: 1, threshold: 128, invert: false };
  #board: Board | undefined;
  #making: Promise<Board | undefined> | undefined;

  get #file(): File {
    return this.shell.state.image as File;
  }

  protected override async firstUpdated(): Promise<void> {
    const size = await this.shell.attempt("preview", () => sizeOf(this.#file), this.#file.name);
    if (!size) return this.shell.set({ dialog: undefined, image: undefined });
    this.#size = size;
    const side = Math.max(...size);
    await this.#change({ cell: side <= PIXEL_ART_SIDE ? 1 : Math.round(side / USUAL_SIDE) });
  }

  async #change(changes: Partial<Tracing>): Promise<void> {
    this.#tracing = { ...this.#tracing, ...changes };
    this.#making = this.shell.attempt(
      "preview",
      (watch) => runJob("traceImage", [this.#file, this.#tracing], this.#size[0] * this.#size[1], watch),
      this.#file.name,
    );
    this.#board = (await this.#making) ?? this.#board;
    this.requestUpdate();
  }

  async #use(): Promise<void> {
    const board = await this.#making;
    if (board && this.isConnected) useMap(this.shell, sceneOf(board), this.#file.name.replace(/\.\w+$/, ""));
  }

  protected override render(): TemplateResult {
    const { image, maps } = this.shell.text;
    const { cell, threshold, invert } = this.#tracing;
    const board = this.#board;
    const side = Math.max(...this.#size);
    const min = Math.ceil(side / MAX_SIDE);
    const max = Math.min(side, 512);
    const range = this.shell.text.wholeRange(num(min), num(max));
    const fields = html`<div class="preview">${board ? thumbnail(board, this.shell.preferences.theme) : nothing}</div>
      <p class="note" role="status">${board ? `${board.width} × ${board.height}` : ""}</p>
      ${slider(image.threshold, threshold, { min: 1, max: 255 }, (value) => this.#change({ threshold: value }))}
      <div class="row">
        ${numberField(image.cell, cell, { min, max, range }, (value) => this.#change({ cell: value }))}
        ${checkbox(image.invert, invert, (isOn) => this.#change({ invert: isOn }))}
      </div>
      <div class="row"><button type="submit" class="primary">${maps.use}</button></div>`;
    return form(fields, () => this.#use());
  }
}

customElements.define("image-dialog", ImageDialog);
