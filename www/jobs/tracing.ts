// Turns an image into a map.

import { refuse } from "../engine/problem.ts";
import { type Board, FLOOR, MAX_SIDE, WALL } from "../scene/scene.ts";

export interface Tracing {
  /** The side of a cell, in pixels. */
  cell: number;
  /** A cell whose mean brightness, from 0 to 255, is below this is a wall. */
  threshold: number;
  invert: boolean;
}

export async function traceImage(file: Blob, { cell, threshold, invert }: Tracing): Promise<Board> {
  const image = await createImageBitmap(file).catch(() => refuse({ code: "bad-image" }));
  const width = Math.ceil(image.width / cell);
  const height = Math.ceil(image.height / cell);
  if (width > MAX_SIDE || height > MAX_SIDE) refuse({ code: "size", width, height });
  const values = new Uint8Array(width * height);
  // One row of cells at a time: a canvas as large as the image may be refused.
  const strip =
    new OffscreenCanvas(image.width, cell).getContext("2d", { willReadFrequently: true }) ??
    refuse({ code: "bad-image" });
  strip.fillStyle = "white";
  for (let y = 0; y < height; y++) {
    const rows = Math.min(cell, image.height - y * cell);
    strip.fillRect(0, 0, image.width, rows);
    strip.drawImage(image, 0, y * cell, image.width, rows, 0, 0, image.width, rows);
    const { data } = strip.getImageData(0, 0, image.width, rows);
    const sums = new Float64Array(width);
    for (let at = 0; at < data.length; at += 4) {
      const x = Math.floor(((at / 4) % image.width) / cell);
      sums[x] =
        (sums[x] as number) +
        299 * (data[at] as number) +
        587 * (data[at + 1] as number) +
        114 * (data[at + 2] as number);
    }
    for (const [x, sum] of sums.entries()) {
      const isDark = sum < 1000 * threshold * rows * Math.min(cell, image.width - x * cell);
      values[y * width + x] = isDark === invert ? FLOOR : WALL;
    }
  }
  image.close();
  return { width, height, values };
}
