// A map from an image, previewed before it replaces the drawing.

import { html, nothing, type TemplateResult } from "lit";
import { refuse } from "../../engine/problem.ts";
import type { Thresholds } from "../../engine/reading.ts";
import { runJob } from "../../jobs/client.ts";
import { requireReadableSize } from "../../jobs/reading.ts";
import type { Tracing } from "../../jobs/tracing.ts";
import type { Board } from "../../scene/board.ts";
import { endsOfRegion } from "../../scene/regions.ts";
import { MAX_SIDE, sceneOf } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { checkbox, form, numberField, slider } from "../../ui/fields.ts";
import { thumbnail } from "../../ui/thumbnail.ts";
import { AppElement } from "../app-element.ts";
import type { ImageSource } from "../app-state.ts";
import { titleOf, useMap } from "../opening.ts";

const SVG = "image/svg+xml";
const MAX_PIXELS = 64_000_000;
/** A small image is taken a pixel a cell; a larger one starts at about this many cells a side. */
const PIXEL_ART_SIDE = 256;
const USUAL_SIDE = 128;

/** A drawing has no pixels, so it gets enough for its thinnest lines. */
const DRAWING_SIDE = { min: 1024, max: 4096 };

interface Picture {
  pixels: Blob;
  size: [number, number];
}

async function rasterised(image: HTMLImageElement): Promise<Picture> {
  const side = Math.max(image.width, image.height);
  const scale = Math.min(Math.max(2 * side, DRAWING_SIDE.min), DRAWING_SIDE.max) / side;
  const size: Picture["size"] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = new OffscreenCanvas(...size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, ...size);
  return { pixels: await canvas.convertToBlob().catch(() => refuse({ code: "bad-image" })), size };
}

/** Loading an image reads its header. It is not decoded until it is drawn. */
async function pictureOf(file: File): Promise<Picture> {
  requireReadableSize(file);
  const isDrawing = file.type === SVG || /\.svg$/i.test(file.name);
  const src = URL.createObjectURL(isDrawing ? new Blob([file], { type: SVG }) : file);
  const image = Object.assign(new Image(), { src });
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(src);
  const pixels = image.naturalWidth * image.naturalHeight;
  if (pixels === 0 || (pixels > MAX_PIXELS && !isDrawing)) refuse({ code: "bad-image" });
  return isDrawing ? rasterised(image) : { pixels: file, size: [image.naturalWidth, image.naturalHeight] };
}

/** All that a robot does not know to be free is wall. */
function robotTracing({ free, negate, mode }: Thresholds): Partial<Tracing> {
  if (mode === "raw") return { threshold: Math.ceil(100 * free), invert: true };
  const threshold = negate ? Math.ceil(255 * free) : Math.floor(255 * (1 - free)) + 1;
  return { threshold, invert: negate, isTransparentWall: mode === "scale" };
}

class ImageDialog extends AppElement {
  #picture: Picture = { pixels: new Blob(), size: [1, 1] };
  #tracing: Tracing = { cell: 1, threshold: 128, invert: false, keepsThinWalls: true };
  #board: Board | undefined;
  #making: Promise<Board | undefined> | undefined;

  declare source: ImageSource;

  get #file(): File {
    return this.source.file;
  }

  protected override async firstUpdated(): Promise<void> {
    const { thresholds, tracing } = this.source;
    const picture = await this.app.runTask("preview", () => pictureOf(this.#file), this.#file.name);
    if (!this.isConnected) return;
    if (!picture) return this.app.set({ dialog: undefined, lastFile: undefined });
    this.#picture = picture;
    const side = Math.max(...picture.size);
    const ofRobot = thresholds && {
      cell: Math.ceil(side / MAX_SIDE),
      averagesColours: true,
      ...robotTracing(thresholds),
    };
    await this.#change(tracing ?? ofRobot ?? { cell: await this.#firstCellSize(side) });
  }

  async #firstCellSize(side: number): Promise<number> {
    const { pixels, size } = this.#picture;
    const tile = await this.app.runTask("preview", (watch) => runJob("tileSizeOf", [pixels], size[0] * size[1], watch));
    return tile ?? (side <= PIXEL_ART_SIDE ? 1 : Math.round(side / USUAL_SIDE));
  }

  async #change(changes: Partial<Tracing>): Promise<void> {
    this.#tracing = { ...this.#tracing, ...changes };
    const { pixels, size } = this.#picture;
    this.#making = this.app.runTask(
      "preview",
      (watch) => runJob("traceImage", [pixels, this.#tracing], size[0] * size[1], watch),
      this.#file.name,
    );
    this.#board = (await this.#making) ?? this.#board;
    this.requestUpdate();
  }

  async #use(): Promise<void> {
    const board = await this.#making;
    if (board && this.isConnected)
      useMap(this.app, sceneOf(board, ...(endsOfRegion(board) ?? [])), {
        title: titleOf(this.#file),
        lastFile: { ...this.source, tracing: this.#tracing },
      });
  }

  protected override render(): TemplateResult {
    const { image, maps } = this.app.text;
    const { cell, threshold, invert, keepsThinWalls } = this.#tracing;
    const board = this.#board;
    const side = Math.max(...this.#picture.size);
    const min = Math.ceil(side / MAX_SIDE);
    const max = Math.min(side, 512);
    const range = this.app.text.wholeRange(num(min), num(max));
    const fields = html`<div class="preview">${board ? thumbnail(board, this.app.preferences.theme) : nothing}</div>
      <p class="note" role="status">${board ? `${board.width} × ${board.height}` : ""}</p>
      ${slider(image.threshold, threshold, { min: 1, max: 255 }, (value) => this.#change({ threshold: value }))}
      <div class="row">
        ${numberField(image.cell, cell, { min, max, range }, (value) => this.#change({ cell: value }))}
        ${checkbox(image.invert, invert, (isOn) => this.#change({ invert: isOn }))}
        ${checkbox(image.thinWalls, keepsThinWalls, (isOn) => this.#change({ keepsThinWalls: isOn }))}
      </div>
      <div class="row"><button type="submit" class="primary">${maps.use}</button></div>`;
    return form(fields, () => this.#use());
  }
}

customElements.define("image-dialog", ImageDialog);
