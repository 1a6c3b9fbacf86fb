// What every kind of exercise gives: a picture, a question, a key and a grader.

import type { Brief, CodeLanguage } from "../../code/brief.ts";
import { refuse } from "../../engine/problem.ts";
import type { Cell } from "../../engine/types.ts";
import { withSearchAt } from "../../player/at-once.ts";
import { type Board, hasTerrain, sameCell } from "../../scene/board.ts";
import type { Labels, Layer, View } from "../../scene/look.ts";
import { optionOf } from "../../scene/options.ts";
import type { Random } from "../../scene/random.ts";
import { BEGINNING, type PaneSpec, type Scene } from "../../scene/scene.ts";
import type { Mark } from "../../store/state.ts";
import { num, xy } from "../../text/format.ts";
import type { Choice } from "../format/block.ts";
import type { Words } from "../words/en.ts";

export interface Answer {
  cells: Cell[];
  /** Beside the natural neighbours in `cells`. */
  forced: Cell[];
  /** A table by rows, a byte, or the place of a choice. Null is a blank. */
  numbers: (number | null)[];
}

export const BLANK: Answer = { cells: [], forced: [], numbers: [] };

export type Say = (words: Words) => string;

export interface Grade {
  /** An unfinished answer has no fault so far. */
  result: "right" | "wrong" | "unfinished";
  say: Say;
  marks: Mark[];
}

/** The student may write in each language that has a starter. A test decides, and so `Task.grade` does not. */
export interface CodeInput {
  kind: "code";
  brief: Brief;
  starters: Partial<Record<CodeLanguage, string>>;
}

export type Input =
  | CodeInput
  | { kind: "sequence"; count: number; letter: string }
  | { kind: "trail" | "cells" | "roles" | "bits" }
  | { kind: "table"; rows: Cell[]; columns: string[] }
  | { kind: "choice"; choices: Choice[] };

export interface Task {
  /** It does not give the answer away. */
  scene: Scene | undefined;
  marks: Mark[];
  ask: Say;
  /** The conventions that the answer depends on. */
  rules?: Say;
  input: Input;
  /** Tasks of one kind with about the same value are about as hard. */
  difficulty: number;
  key: { answer: Answer; say: Say; marks: Mark[] };
  grade(answer: Answer): Grade;
  /** For a picture that follows the answer so far. */
  sceneAfter?(answer: Answer): Scene;
  /** What that picture may be too small to show. */
  factsAfter?(answer: Answer): Say;
}

/** What the teacher, or a seed, has chosen. The scene has one pane. */
export interface Setting {
  scene: Scene;
  count?: number;
  cell?: Cell;
  from?: Cell;
}

export interface Kind {
  /** Those of a seeded map, unless the teacher says otherwise. */
  size: readonly [width: number, height: number];
  step: number;
  difficulty: number;
  /** Throws if the setting does not suit it. */
  make(setting: Setting): Task;
  /** Fits a new map's setting to this kind. */
  place?(setting: Setting, random: Random): Setting;
}

export const RIGHT: Grade = { result: "right", say: () => "", marks: [] };
export const wrong = (say: Say, ...marks: Mark[]): Grade => ({ result: "wrong", say, marks });

export const has = (cells: readonly Cell[], cell: Cell): boolean => cells.some((each) => sameCell(each, cell));
export const listed = (cells: readonly Cell[]): string => cells.map(xy).join(", ") || "–";
export const specOf = ({ panes }: Scene): PaneSpec => panes[0] as PaneSpec;

export function withSpec(scene: Scene, changes: Partial<PaneSpec>): Scene {
  return { ...scene, panes: [{ ...specOf(scene), ...changes }] };
}

/** With axes and these layers, and nothing else. */
export function pictureOf(scene: Scene, step = 0, show: Layer[] = [], labels: Labels = "none", view?: View): Scene {
  return { ...scene, position: { ...BEGINNING, step }, look: { show: [...show, "axes"], labels, view } };
}

/** The cells and a margin around them. A small map is shown whole. */
export function closeUp({ width, height }: Board, cells: readonly Cell[], margin = 1): View | undefined {
  if (width <= 9 && height <= 9) return undefined;
  const span = (axis: 0 | 1, side: number): [first: number, length: number] => {
    const first = Math.max(Math.min(...cells.map((cell) => cell[axis])) - margin, 0);
    return [first, Math.min(Math.max(...cells.map((cell) => cell[axis])) + margin + 1, side) - first];
  };
  const [x, across] = span(0, width);
  const [y, down] = span(1, height);
  return [x, y, across, down];
}

/** The rules that a question states are those of one search, by steps on the grid. */
export function requireByHand(scene: Scene): void {
  withSearchAt(scene, 0, ({ traits, isAnyAngle }) => {
    if (traits.stop === "at-bound") refuse({ code: "unsuited", why: "one-way" });
    if (isAnyAngle) refuse({ code: "unsuited", why: "any-angle" });
  });
}

/** The scene's own step, unless that leaves fewer than `needed` to come. */
export function stepOf({ position }: Scene, order: readonly Cell[], needed: number, usual: number): number {
  if (order.length < needed) refuse({ code: "unsuited", why: "no-step" });
  return position.step + needed <= order.length ? position.step : Math.min(usual, order.length - needed);
}

export function sayMoves(words: Words, scene: Scene, meetsTerrain = false): string {
  const spec = specOf(scene);
  const rule = optionOf(spec, "diagonal") ?? "no-corner-cutting";
  const [straight = "", diagonal = ""] = (optionOf(spec, "costs") ?? []).map(num);
  const terrain = meetsTerrain || hasTerrain(scene.board) ? words.rules.terrain[spec.terrainCost ?? "mean"] : "";
  return `${rule === "never" ? words.rules.straightCost(straight) : words.rules.costs(straight, diagonal)} ${words.rules.diagonals[rule]} ${terrain}`.trim();
}

/** Without a goal, the words hold for any map. A search that has no heuristic gives no words. */
export function sayEstimate(words: Words, scene: Scene, goal?: Cell): string {
  return withSearchAt(scene, 0, ({ hasOnlyG, traits: { heuristic, weights } }) => {
    if (hasOnlyG) return "";
    const name = words.options.heuristic.values[heuristic];
    const sum = weights.every((weight) => weight === 1) ? "" : ` F = ${num(weights[0])} × G + ${num(weights[1])} × H.`;
    return `${goal ? words.rules.estimate(name, xy(goal)) : words.rules.heuristic(name)}${sum}`;
  });
}

export function saySearch(words: Words, scene: Scene): string {
  return `${sayMoves(words, scene)} ${sayEstimate(words, scene, scene.goal)}`.trim();
}
