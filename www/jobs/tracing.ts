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
  /** Otherwise a transparent pixel counts as white. */
  isTransparentWall?: boolean;
  /** Red, green and blue count alike, as they do in ROS. Otherwise they count as the eye sees them. */
  averagesColours?: boolean;
}

/** A smaller tile cannot be told from the pixels of a drawing. */
const TILE_SIDES = { min: 4, max: 256 };
/** The share of an image's edges that must lie on the grid of its tiles. */
const ON_GRID = 0.9;
/** A step in brightness, of 255, that counts as an edge. */
const EDGE = 64;

const decode = (file: Blob): Promise<ImageBitmap> => createImageBitmap(file).catch(() => refuse({ code: "bad-image" }));

/** The pixels of an image, some rows at a time, since a canvas as large as the image may be refused. */
function* stripsOf(image: ImageBitmap, height: number): Generator<Uint8ClampedArray> {
  const strip =
    new OffscreenCanvas(image.width, height).getContext("2d", { willReadFrequently: true }) ??
    refuse({ code: "bad-image" });
  for (let top = 0; top < image.height; top += height) {
    const rows = Math.min(height, image.height - top);
    strip.clearRect(0, 0, image.width, rows);
    strip.drawImage(image, 0, top, image.width, rows, 0, 0, image.width, rows);
    yield strip.getImageData(0, 0, image.width, rows).data;
  }
  image.close();
}

/** From 0 to 255, as the pixel looks over white. */
function brightnessAt(data: Uint8ClampedArray, at: number, averagesColours = false): number {
  const red = data[at] as number;
  const green = data[at + 1] as number;
  const blue = data[at + 2] as number;
  const own = averagesColours ? (red + green + blue) / 3 : (299 * red + 587 * green + 114 * blue) / 1000;
  return 255 - ((255 - own) * (data[at + 3] as number)) / 255;
}

/** The side of the largest square tiles that the image is made of. It gives nothing if the image has no such tiles. */
export async function tileSizeOf(file: Blob): Promise<number | undefined> {
  const image = await decode(file);
  const { width, height } = image;
  // How many edges lie this many pixels from the left or from the top.
  const edges = new Float64Array(Math.max(width, height));
  const above = new Float64Array(width);
  let pixel = 0;
  for (const data of stripsOf(image, 64)) {
    for (let at = 0; at < data.length; at += 4, pixel++) {
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      const brightness = brightnessAt(data, at);
      if (x > 0 && Math.abs(brightness - (above[x - 1] as number)) > EDGE) edges[x] = (edges[x] as number) + 1;
      if (y > 0 && Math.abs(brightness - (above[x] as number)) > EDGE) edges[y] = (edges[y] as number) + 1;
      above[x] = brightness;
    }
  }
  const edgesEvery = (side: number): number => edges.reduce((sum, count, at) => sum + (at % side ? 0 : count), 0);
  const all = edgesEvery(1);
  for (let side = TILE_SIDES.max; side >= TILE_SIDES.min && all > 0; side--)
    if (width % side === 0 && height % side === 0 && edgesEvery(side) >= ON_GRID * all) return side;
  return undefined;
}

export async function traceImage(file: Blob, tracing: Tracing): Promise<Board> {
  const { cell, threshold, invert, keepsThinWalls, isTransparentWall, averagesColours } = tracing;
  const image = await decode(file);
  const pixelsAcross = image.width;
  const width = Math.ceil(image.width / cell);
  const height = Math.ceil(image.height / cell);
  if (width > MAX_SIDE || height > MAX_SIDE) refuse({ code: "size", width, height });
  const values = new Uint8Array(width * height);
  let y = 0;
  for (const data of stripsOf(image, cell)) {
    // How far each cell lies on the wall's side of the threshold.
    const leans = new Float64Array(width).fill(keepsThinWalls ? -Infinity : 0);
    for (let at = 0; at < data.length; at += 4) {
      const x = Math.floor(((at / 4) % pixelsAcross) / cell);
      const isUnknown = isTransparentWall && data[at + 3] !== 255;
      const lean = isUnknown ? 255 : (threshold - 0.0005 - brightnessAt(data, at, averagesColours)) * (invert ? -1 : 1);
      leans[x] = keepsThinWalls ? Math.max(leans[x] as number, lean) : (leans[x] as number) + lean;
    }
    for (const [x, lean] of leans.entries()) values[y * width + x] = lean > 0 ? WALL : FLOOR;
    y++;
  }
  return boardOf(width, height, values);
}
