// The cells of a map. A board never changes: an edit gives a new board that shares every tile it did not touch.

import type { Cell } from "../engine/types.ts";

export const WALL = 0;
export const FLOOR = 1;
/** The side of a tile, in cells. */
export const TILE = 64;

/** A cell's value is 0 for a wall. Any other value is how many times more it costs than plain floor. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** Square blocks of cells, row after row. The parts of a tile that lie off the map hold walls. */
  readonly tiles: readonly Uint8Array[];
}

export type Size = Pick<Board, "width" | "height">;

/** Cells of one row, both ends included. */
export type Span = readonly [y: number, left: number, right: number];

const tilesAlong = (side: number): number => Math.ceil(side / TILE);
const tileAt = ({ width }: Size, x: number, y: number): number =>
  Math.floor(y / TILE) * tilesAlong(width) + Math.floor(x / TILE);
const placeInTile = (x: number, y: number): number => (y % TILE) * TILE + (x % TILE);

/** `values` has the cells row after row. */
export function boardOf(width: number, height: number, values: Uint8Array): Board {
  const length = tilesAlong(width) * tilesAlong(height);
  // One buffer goes to a worker much faster than thousands.
  const buffer = new ArrayBuffer(length * TILE * TILE);
  const tiles = Array.from({ length }, (_, index) => new Uint8Array(buffer, index * TILE * TILE, TILE * TILE));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += TILE) {
      const row = values.subarray(y * width + x, y * width + Math.min(x + TILE, width));
      tiles[tileAt({ width, height }, x, y)]?.set(row, placeInTile(x, y));
    }
  }
  return { width, height, tiles };
}

export function openBoard(width: number, height: number): Board {
  return boardOf(width, height, new Uint8Array(width * height).fill(FLOOR));
}

/** A copy of the cells, row after row, from the row `top` up to the row `end`. */
export function valuesOf(board: Board, top = 0, end = board.height): Uint8Array {
  const { width, tiles } = board;
  const values = new Uint8Array(width * (end - top));
  for (let y = top; y < end; y++) {
    for (let x = 0; x < width; x += TILE) {
      const first = placeInTile(x, y);
      const row = (tiles[tileAt(board, x, y)] as Uint8Array).subarray(first, first + Math.min(TILE, width - x));
      values.set(row, (y - top) * width + x);
    }
  }
  return values;
}

export const cellCount = ({ width, height }: Size): number => width * height;

export function cellOf({ width }: Pick<Board, "width">, index: number): Cell {
  return [index % width, Math.floor(index / width)];
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function contains({ width, height }: Size, [x, y]: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function nearestCell({ width, height }: Size, [x, y]: Cell): Cell {
  return [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
}

/** The cell must be on the map. */
export function valueInside(board: Board, x: number, y: number): number {
  return (board.tiles[tileAt(board, x, y)] as Uint8Array)[placeInTile(x, y)] as number;
}

/** A cell off the map counts as a wall. */
export function valueAt(board: Board, cell: Cell): number {
  return (contains(board, cell) && valueInside(board, ...cell)) || WALL;
}

export function floorCells(board: Board): Cell[] {
  return [...valuesOf(board)].flatMap((value, index) => (value === WALL ? [] : [cellOf(board, index)]));
}

export const spanOf = ([x, y]: Cell): Span => [y, x, x];

/** Gives the same board if no cell changes. With `keepsWalls`, only floor is painted. */
export function painted(board: Board, spans: readonly Span[], value: number, keepsWalls = false): Board {
  const tiles = [...board.tiles];
  let hasChanged = false;
  for (const [y, left, right] of spans) {
    for (let x = left; x <= right; x += TILE - (x % TILE)) {
      const index = tileAt(board, x, y);
      const first = placeInTile(x, y);
      const last = first + Math.min(right - x, TILE - 1 - (x % TILE));
      let tile = tiles[index] as Uint8Array;
      for (let place = first; place <= last; place++) {
        if (tile[place] === value || (keepsWalls && tile[place] === WALL)) continue;
        if (tile === board.tiles[index]) tile = tiles[index] = tile.slice();
        tile[place] = value;
        hasChanged = true;
      }
    }
  }
  return hasChanged ? { ...board, tiles } : board;
}

/** Tiles never change, so each is looked through only once. */
const terrainByTile = new WeakMap<Uint8Array, boolean>();

function tileHasTerrain(tile: Uint8Array): boolean {
  if (!terrainByTile.has(tile)) {
    const words = new Int32Array(tile.buffer, tile.byteOffset, tile.length / 4);
    let allBits = 0;
    for (let place = 0; place < words.length; place++) allBits |= words[place] as number;
    // A word holds four cells, and only terrain sets more than the lowest bit of a cell.
    terrainByTile.set(tile, (allBits & ~0x01010101) !== 0);
  }
  return terrainByTile.get(tile) === true;
}

/** Each render asks several times, and a large board has thousands of tiles. */
const terrainByBoard = new WeakMap<Board, boolean>();

export function hasTerrain(board: Board): boolean {
  if (!terrainByBoard.has(board)) terrainByBoard.set(board, board.tiles.some(tileHasTerrain));
  return terrainByBoard.get(board) === true;
}

/** The same walls, with plain floor in place of all terrain. */
export function flattened(board: Board): Board {
  const flatten = (tile: Uint8Array): Uint8Array => (tileHasTerrain(tile) ? tile.map(Math.sign) : tile);
  return { ...board, tiles: board.tiles.map(flatten) };
}

/** The cells in which two boards of one size differ. It gives nothing if more than `maxTiles` tiles differ. */
export function changedCells(before: Board, after: Board, maxTiles: number): Cell[] | undefined {
  const changed = [...after.tiles.keys()].filter((index) => after.tiles[index] !== before.tiles[index]);
  if (changed.length > maxTiles) return undefined;
  return changed.flatMap((index) => {
    const [column, row] = cellOf({ width: tilesAlong(after.width) }, index);
    const cells: Cell[] = [];
    after.tiles[index]?.forEach((value, place) => {
      if (value !== before.tiles[index]?.[place])
        cells.push([column * TILE + (place % TILE), row * TILE + Math.floor(place / TILE)]);
    });
    return cells;
  });
}
