// Turns an image into a map.

import { refuse } from "../engine/problem.ts";
import { type Board, boardOf, FLOOR, WALL } from "../scene/board.ts";
import { MAX_SIDE } from "../scene/scene.ts";

export interface Tracing {
  /** The side of a cell, in pixels. */
  cell: number;
  /** Brightness, from 0 to 255, below this is a wall. */
  threshold: number;
  invert: boolean;
  /** One pixel of wall makes its cell a wall. Otherwise the cell's mean decides, and thin walls can open. */
  keepsThinWalls: boolean;
}

export async function traceImage(file: Blob, { cell, threshold, invert, keepsThinWalls }: Tracing): Promise<Board> {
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
    // How far each cell lies on the wall's side of the threshold.
    const leans = new Float64Array(width).fill(keepsThinWalls ? -Infinity : 0);
    for (let at = 0; at < data.length; at += 4) {
      const x = Math.floor(((at / 4) % image.width) / cell);
      const brightness = 299 * (data[at] as number) + 587 * (data[at + 1] as number) + 114 * (data[at + 2] as number);
      const lean = (1000 * threshold - 0.5 - brightness) * (invert ? -1 : 1);
      leans[x] = keepsThinWalls ? Math.max(leans[x] as number, lean) : (leans[x] as number) + lean;
    }
    for (const [x, lean] of leans.entries()) values[y * width + x] = lean > 0 ? WALL : FLOOR;
  }
  image.close();
  return boardOf(width, height, values);
}
