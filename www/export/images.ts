// PNG and animated GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { refuse } from "../engine/problem.ts";
import type { Watch } from "../engine/watch.ts";
import type { Scene } from "../scene/scene.ts";
import { CanvasPen } from "../view/pen.ts";
import { film, LAST_FRAME_MS, still } from "./filming.ts";
import type { Picture, PictureOptions } from "./picture.ts";

const MAX_STEPS = 80;
const PNG_DENSITY = 2;
/** A GIF's frames keep what lies under this colour, so each stores only what changed. */
const UNCHANGED = 255;

export function paint(picture: Picture, density: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: picture.width * density,
    height: picture.height * density,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) ?? refuse({ code: "out-of-memory" });
  const within = (x: number, y: number, width: number, height: number, draw: (pen: CanvasPen) => void): void => {
    const pen = new CanvasPen(context);
    context.setTransform(density, 0, 0, density, x * density, y * density);
    pen.clipped([0, 0, width, height], () => draw(pen));
  };
  picture.draw({ within }, density);
  return context;
}

export async function png(scene: Scene, options: PictureOptions, watch: Watch): Promise<Blob> {
  const { canvas } = await still(scene, options, watch, (picture) => paint(picture, PNG_DENSITY));
  return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))) ?? refuse({ code: "out-of-memory" });
}

export function gif(scene: Scene, options: PictureOptions, watch: Watch): Promise<Blob> {
  return film(scene, options, watch, MAX_STEPS, async ({ picture, count, frameMs, show }) => {
    const { width, height } = picture;
    const pixels = (): Uint8ClampedArray => paint(picture, 1).getImageData(0, 0, width, height).data;
    const samples = new Uint8ClampedArray(8 * width * height);
    samples.set(pixels());
    await show(Math.floor(count / 2));
    samples.set(pixels(), samples.length / 2);
    const palette = quantize(samples, UNCHANGED);
    const table = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);
    const encoder = GIFEncoder();
    let before: Uint8Array | undefined;
    for (let frame = 0; frame < count; frame++) {
      await show(frame);
      const indices = applyPalette(pixels(), palette);
      const changes = indices.map((index, at) => (index === before?.[at] ? UNCHANGED : index));
      encoder.writeFrame(changes, width, height, {
        palette: before ? undefined : table,
        delay: frame === count - 1 ? LAST_FRAME_MS : frameMs,
        transparent: frame > 0,
        transparentIndex: UNCHANGED,
        dispose: 1,
      });
      before = indices;
    }
    encoder.finish();
    return new Blob([encoder.bytes()], { type: "image/gif" });
  });
}
