// A folder of benchmark maps, and the engine as it ships.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, userPath } from "../tools/shell.ts";
import type * as Engine from "../www/engine/index.ts";
import { isStale, parseScenarios, type Scenario } from "../www/scene/scenarios.ts";

export async function loadBuild(path: string): Promise<typeof Engine> {
  const build: typeof Engine = await import(pathToFileURL(path).href);
  await build.init();
  return build;
}

export const engine = await loadBuild("dist/engine.js");

export interface Level {
  name: string;
  grid: Engine.Grid;
  scenarios: Scenario[];
  stale: number;
}

export function* levels(given: string, build = engine): Generator<Level> {
  const folder = userPath(given);
  if (!existsSync(folder)) fail(`There is no folder ${folder}.`);
  const files = readdirSync(folder).filter((file) => file.endsWith(".map"));
  let count = 0;
  for (const file of files.sort()) {
    const name = file.slice(0, -".map".length);
    const rows = [`${file}.scen`, `${name}.scen`].map((each) => join(folder, each)).find(existsSync);
    if (!rows) continue;
    const grid = read(join(folder, file), build.Grid.parse);
    const all = read(rows, parseScenarios);
    const scenarios = all.filter((scenario) => !isStale(scenario, grid));
    count++;
    yield { name, grid, scenarios, stale: all.length - scenarios.length };
    grid.free();
  }
  if (count === 0) fail(`${folder} has no .map file with a .scen file beside it.`);
}

function read<Result>(path: string, parse: (text: string) => Result): Result {
  try {
    return parse(readFileSync(path, "utf8"));
  } catch (error) {
    return fail(`${path}: ${(error as Error).message}`);
  }
}

export function queries(scenarios: Scenario[]): Uint32Array {
  return Uint32Array.from(scenarios.flatMap(({ start, goal }) => [...start, ...goal]));
}

export function timed(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function geometricMean(rows: number[][], column: number): number {
  return Math.exp(rows.reduce((sum, row) => sum + Math.log(row[column] ?? NaN), 0) / rows.length);
}

/** A table of ratios with a row for each map. It prints each row at once, since a benchmark takes minutes. */
export class RatioTable {
  readonly #rows: number[][] = [];

  print(name: string, cells: string[]): void {
    console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(16)).join(""));
  }

  add(name: string, ratios: number[]): void {
    this.#rows.push(ratios);
    this.print(
      name,
      ratios.map((ratio) => ratio.toFixed(2)),
    );
  }

  addMeans(): void {
    this.add(
      "geometric mean",
      (this.#rows[0] ?? []).map((_, column) => geometricMean(this.#rows, column)),
    );
  }
}
