// The arithmetic that a student does by hand, written out.

import { lineBetween } from "../engine/grid.ts";
import type { Traits } from "../engine/run.ts";
import { DEFAULTS } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import type { PaneSpec } from "../scene/scene.ts";
import { num, xy } from "../text/format.ts";
import type { PartWords } from "./words/en.ts";

export function sumOfSteps({ costs = DEFAULTS.costs }: PaneSpec, diagonals: number, straights: number): string {
  return `${diagonals} × ${num(costs[1])} + ${straights} × ${num(costs[0])}`;
}

/** `h` is the engine's value, which the sum comes to. */
export function sumOfEstimate(
  words: PartWords,
  spec: PaneSpec,
  heuristic: Traits["heuristic"],
  from: Cell,
  goal: Cell,
  h: number,
): string {
  const across = Math.abs(goal[0] - from[0]);
  const down = Math.abs(goal[1] - from[1]);
  const unit = num((spec.costs ?? DEFAULTS.costs)[0]);
  const sums: Partial<Record<typeof heuristic, string>> = {
    octile: sumOfSteps(spec, Math.min(across, down), Math.abs(across - down)),
    manhattan: `(${across} + ${down}) × ${unit}`,
    euclidean: `√(${across}² + ${down}²) × ${unit}`,
    chebyshev: `${Math.max(across, down)} × ${unit}`,
  };
  // Under other multipliers, the engine scales that sum by the cheapest of them.
  const sum = spec.terrainMultipliers ? undefined : sums[heuristic];
  return `${words.offsets(across, down)} ${["H", sum, num(h)].filter(Boolean).join(" = ")}.`;
}

export interface LineStep {
  tile: Cell;
  /** The error term before the step, once the step has added to it, and after any move across. */
  errors: [before: number, grown: number, after: number];
}

export interface Line {
  long: number;
  short: number;
  steps: LineStep[];
}

/** The engine's tiles, with the error term that each implies. */
export function lineOf(from: Cell, to: Cell): Line {
  const offsets = (cell: Cell): number[] => [0, 1].map((axis) => Math.abs((cell[axis] ?? 0) - (from[axis] ?? 0)));
  const long = Math.max(...offsets(to));
  const short = Math.min(...offsets(to));
  const tiles = lineBetween(from, to);
  const errors = tiles.map((tile, along) => 2 * short * along - 2 * long * Math.min(...offsets(tile)));
  const steps = tiles.slice(1).map((tile, at): LineStep => {
    const before = errors[at] as number;
    return { tile, errors: [before, before + 2 * short, errors[at + 1] as number] };
  });
  return { long, short, steps };
}

export function sayLineStep({ line: words }: PartWords, { long, short, steps }: Line, index: number): string {
  const { tile, errors } = steps[index] as LineStep;
  const [before, grown, after] = errors.map((error) => String(error).replace("-", "−")) as [string, string, string];
  const sum = `${before} + ${2 * short} = ${grown}`;
  const outcome =
    grown === after ? words.stays(long, xy(tile)) : words.moves(long, xy(tile), `${grown} − ${2 * long} = ${after}`);
  return `${words.step(index + 1, sum)} ${outcome}`;
}
