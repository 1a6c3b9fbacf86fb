// The numbers of a figure that prose may quote, as `{cost}`, `{jps.expanded}` or `{other-figure: g 3 4}`.

import { rulesOf, shortestPaths } from "../engine/teaching.ts";
import type { Cell } from "../engine/types.ts";
import { withSearchAt } from "../player/at-once.ts";
import type { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import { type Board, cellCount, contains } from "../scene/board.ts";
import { optionOf } from "../scene/options.ts";
import { hex, num } from "../text/format.ts";

const found = ({ outcome }: Pane): Pane["outcome"] => (outcome?.found ? outcome : undefined);

const pathCounts = new WeakMap<Pane, number>();

/** Counting takes a search of its own, so it is done once for each pane. */
function countPaths(pane: Pane, { scene, player: { grid } }: Figure): number | undefined {
  if (grid && !scene.otherGoals && !pane.nearest && !pane.problem && !pane.isFlood && !pathCounts.has(pane))
    pathCounts.set(pane, shortestPaths(grid, pane.spec, scene.start, scene.goal).count);
  return pathCounts.get(pane);
}

const shortestCosts = new WeakMap<Pane, { board: Board; cost: number | undefined }>();

/** The cost for a unit that knows the whole map from the start. A walking pane outlasts an edit, so the map counts too. */
function shortestForWalk(pane: Pane, { scene }: Figure): number | undefined {
  if (pane.outcome && shortestCosts.get(pane)?.board !== scene.board) {
    const panes = [{ ...rulesOf(pane.spec), algorithm: "astar" } as const];
    const cost = withSearchAt({ ...scene, panes }, Infinity, (search) => found(search)?.cost);
    shortestCosts.set(pane, { board: scene.board, cost });
  }
  return shortestCosts.get(pane)?.cost;
}

/** Those of the whole run, whatever step is on show. */
const TOTALS = {
  cost: (pane) => found(pane)?.cost,
  shortest: (pane, figure) =>
    pane.isWalk ? shortestForWalk(pane, figure) : (found(pane)?.optimum ?? found(pane)?.cost),
  length: (pane) => found(pane)?.length,
  smoothed: (pane) => (pane.isWalk ? undefined : found(pane)?.smoothedLength),
  expanded: ({ totals }) => totals?.expanded,
  touched: ({ totals }) => totals?.touched,
  paths: countPaths,
} satisfies Record<string, (pane: Pane, figure: Figure) => number | undefined>;

/** Those of a cell, at the step on show. */
const OF_CELL = {
  g: (pane, cell) => pane.inspect(cell).node?.g,
  h: ({ run, outcome }, [left, top]) => outcome && run?.estimates({ left, top, step: 1, width: 1, height: 1 })[0],
  f: (pane, cell) => pane.inspect(cell).node?.f,
  byte: (pane, cell) => pane.inspect(cell).node?.directions,
} satisfies Record<string, (pane: Pane, cell: Cell) => number | undefined>;

export const QUOTE = new RegExp(
  `\\{(?:([\\w-]{1,40}): ?)?(?:([\\w-]{1,20})\\.)?(${Object.keys(TOTALS).join("|")}|(?:${Object.keys(OF_CELL).join("|")}) \\d{1,4},? \\d{1,4})\\}`,
);

export interface Quote {
  /** The id of its figure. Without one, the nearest. */
  figure: string | undefined;
  /** An algorithm's name or a place from 1. Without one, the first. */
  pane: string | undefined;
  measure: string;
}

export function quoteIn(text: string): Quote | undefined {
  const [, figure, pane, measure] = QUOTE.exec(text) ?? [];
  return measure ? { figure, pane, measure } : undefined;
}

/** By its algorithm's name, or by its place from 1. */
export function paneNamed({ player: { panes } }: Figure, name: string): Pane | undefined {
  return panes[Number(name) - 1] ?? panes.find(({ spec }) => spec.algorithm === name);
}

/** Nothing if the figure has no such pane or cell; `NaN` if it has no such number just now. */
export function valueQuoted(figure: Figure, { pane: name = "1", measure }: Quote): number | undefined {
  const pane = paneNamed(figure, name);
  const [kind = "", x, y] = measure.split(/,? /);
  const cell: Cell = [Number(x), Number(y)];
  if (!pane || (x && !contains(figure.scene.board, cell))) return undefined;
  const value = x
    ? OF_CELL[kind as keyof typeof OF_CELL](pane, cell)
    : TOTALS[kind as keyof typeof TOTALS](pane, figure);
  return value ?? Number.NaN;
}

/** Whether the figure, the pane and the cell that a quote names are all there. */
export function canQuote(figure: Figure | undefined, quote: Quote): figure is Figure {
  return figure !== undefined && valueQuoted(figure, quote) !== undefined;
}

export function sayValue({ measure }: Pick<Quote, "measure">, value: number): string {
  if (Number.isNaN(value)) return "–";
  if (measure.startsWith("byte")) return hex(value);
  return value > Number.MAX_SAFE_INTEGER ? value.toPrecision(3) : num(value);
}

/** About the widest that a quote will be on this map, so that room can be kept for it. */
export function widestValue({ scene: { board, panes } }: Figure, { measure }: Quote): string {
  const [straight = 1, diagonal = 1] = optionOf(panes[0] ?? {}, "costs") ?? [];
  const isWhole = Number.isInteger(diagonal) && Number.isInteger(straight) && !/^(length|smoothed)/.test(measure);
  const cost = `${num(Math.ceil((board.width + board.height) * straight))}${isWhole ? "" : ".00"}`;
  const counts: Record<string, string> = {
    expanded: num(cellCount(board)),
    touched: num(9 * cellCount(board)),
    paths: "000",
    byte: "0x00",
  };
  return counts[measure.split(" ")[0] as string] ?? cost;
}
