// PNG, SVG and animated GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { refuse } from "../engine/problem.ts";
import type { Watch } from "../engine/watch.ts";
import { Session } from "../player/session.ts";
import { CanvasPen } from "../view/pen.ts";
import { Picture, type Staging } from "./picture.ts";
import { SvgPen } from "./svg-pen.ts";

const MAX_PIXELS = 16_000_000;
const MAX_FRAMES = 80;
const RUN_MS = 6000;
const SLOWEST_FRAME_MS = 400;
const LAST_FRAME_MS = 2500;
/** A GIF's frames keep what lies under this colour, so each stores only what changed. */
const UNCHANGED = 255;

export function paint(picture: Picture, density: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: picture.width * density,
    height: picture.height * density,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) ?? refuse({ code: "out-of-memory" });
  picture.draw({
    within: (x, y, width, height, draw) => {
      context.save();
      context.setTransform(density, 0, 0, density, x * density, y * density);
      context.beginPath();
      context.rect(0, 0, width, height);
      context.clip();
      draw(new CanvasPen(context));
      context.restore();
    },
  });
  return context;
}

export async function png(session: Session, staging: Staging): Promise<Blob> {
  const { width, height } = new Picture(session, staging, 1);
  const density = 4 * width * height <= MAX_PIXELS ? 2 : 1;
  const { canvas } = paint(new Picture(session, staging, density), density);
  return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))) ?? refuse({ code: "out-of-memory" });
}

export function svg(session: Session, staging: Staging): Blob {
  const picture = new Picture(session, staging, 1);
  const pen = new SvgPen();
  picture.draw(pen);
  return new Blob([pen.finish(session.scene.title || "Pathscope", picture.width, picture.height)], {
    type: "image/svg+xml",
  });
}

/** It replays in a session of its own, so the page stays where it is. */
export async function gif(shown: Session, staging: Staging, { signal, onProgress }: Watch): Promise<Blob> {
  const { board } = shown.scene;
  const session = new Session({ ...shown.scene, board: { ...board, values: board.values.slice() } });
  session.point({ layers: shown.pointing.layers });
  signal.addEventListener("abort", () => session.player.close());
  const frameAt = async (step: number): Promise<ImageData> => {
    await new Promise((resolve) => setTimeout(resolve));
    if (!signal.aborted) await session.player.seek(step);
    if (signal.aborted) refuse({ code: "cancelled" });
    const picture = new Picture(session, { ...staging, isAnimated: true }, 1);
    return paint(picture, 1).getImageData(0, 0, picture.width, picture.height);
  };
  try {
    const ending = await frameAt(Infinity);
    const { length } = session.player;
    const samples = new Uint8ClampedArray(2 * ending.data.length);
    samples.set(ending.data);
    samples.set((await frameAt(length / 2)).data, ending.data.length);
    const palette = quantize(samples, UNCHANGED);
    const encoder = GIFEncoder();
    const frames = Math.min(length, MAX_FRAMES);
    const table = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);
    let before: Uint8Array | undefined;
    for (let frame = 0; frame <= frames; frame++) {
      const { data, width, height } = frame === frames ? ending : await frameAt(Math.round((length * frame) / frames));
      const indices = applyPalette(data, palette);
      const changes = indices.map((index, at) => (index === before?.[at] ? UNCHANGED : index));
      const delay = frame === frames ? LAST_FRAME_MS : Math.min(RUN_MS / frames, SLOWEST_FRAME_MS);
      encoder.writeFrame(changes, width, height, {
        palette: before ? undefined : table,
        delay,
        transparent: frame > 0,
        transparentIndex: UNCHANGED,
        dispose: 1,
      });
      before = indices;
      onProgress(frame / (frames || 1));
    }
    encoder.finish();
    return new Blob([encoder.bytes()], { type: "image/gif" });
  } finally {
    session.release();
  }
}
