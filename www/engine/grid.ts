// A map in the engine's memory, as the page uses it.

import { bresenham, CoreGrid } from "#core";
import type { GridSummary, Pattern } from "#types";
import { cellsOf, flatPairs } from "./flat.ts";
import type { Cell, Options } from "./types.ts";

/** A raster whose pixel (i, j) shows the cell at (left + i × step, top + j × step). */
export interface Raster {
  left: number;
  top: number;
  step: number;
  width: number;
  height: number;
}

/** The image is a view of the engine's memory: it must be drawn before the next call. */
export interface Painter {
  paint(raster: Raster, palette: Uint32Array): ImageData;
}

export const flatRaster = ({ left, top, step, width, height }: Raster): Float64Array =>
  Float64Array.of(left, top, step, width, height);

/** The tiles of a Bresenham line. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  return cellsOf(bresenham(...from, ...to));
}

export class EngineGrid implements Painter {
  /** For the other wrappers in this folder. */
  readonly core: CoreGrid;

  constructor(core: CoreGrid) {
    this.core = core;
  }

  /** Reads a typed map. */
  static parse(text: string): EngineGrid {
    return new EngineGrid(CoreGrid.parse(text));
  }

  /** Not in the embed. `density` is the share of walls in a scatter. */
  static generate(pattern: Pattern, width: number, height: number, seed: number, density: number): EngineGrid {
    return new EngineGrid(CoreGrid.generate(pattern, width, height, seed, density));
  }

  /** It must not be used until `fillRows` has had every row, in order. */
  static unfilled(width: number, height: number): EngineGrid {
    return new EngineGrid(CoreGrid.unfilled(width, height));
  }

  fillRows(first: number, values: Uint8Array): void {
    this.core.fillRows(first, values);
  }

  summary(): GridSummary {
    return this.core.summary();
  }

  values(): Uint8Array {
    return this.core.values();
  }

  setValue(x: number, y: number, value: number): void {
    this.core.setValue(x, y, value);
  }

  sees(from: Cell, to: Cell, diagonal: Options["diagonal"]): boolean {
    return this.core.sees(from, to, { diagonal });
  }

  accepts(options: Options): boolean {
    return this.core.accepts(options);
  }

  /** The index of each cell in the region that holds `within`, or else in the largest region. Not in the embed. */
  region(within?: Cell): Int32Array {
    return this.core.region(within);
  }

  /** The first and the last of those indices, or none. Not in the embed. */
  regionEnds(within?: Cell): Uint32Array {
    return this.core.regionEnds(within);
  }

  /** A waypoint at each corner of an obstacle. It leaves room for the `placed` waypoints that exist already. */
  cornerWaypoints(placed: number): Cell[] {
    return cellsOf(this.core.cornerWaypoints(placed));
  }

  /** The cells that a flow field of the map `before` looks at while it repairs itself for this map. */
  fieldRepair(before: EngineGrid, options: Options, goals: readonly Cell[]): Cell[] {
    return cellsOf(this.core.fieldRepair(before.core, options, flatPairs(goals)));
  }

  paint(raster: Raster, palette: Uint32Array): ImageData {
    return this.core.paint(flatRaster(raster), palette);
  }

  free(): void {
    this.core.free();
  }
}
