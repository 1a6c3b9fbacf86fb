// The kinds of exercise, and how a block becomes one.

import { refuse, refuseValue } from "../../engine/problem.ts";
import { quoteIn } from "../../parts/quotes.ts";
import { cellIn, given, numbersIn, oneOf } from "../../scene/attributes.ts";
import { openBoard } from "../../scene/board.ts";
import { BEGINNING, type PaneSpec, type Scene, sceneOf } from "../../scene/scene.ts";
import type { Block } from "../format/block.ts";
import { choice } from "./choice.ts";
import { code } from "./code.ts";
import { costs } from "./costs.ts";
import { sceneFacts, searchFacts } from "./facts.ts";
import { jumps } from "./jumps.ts";
import { line } from "./line.ts";
import { byte, neighbours } from "./neighbours.ts";
import { next } from "./next.ts";
import { path } from "./path.ts";
import type { CodeInput, Kind, Setting, Task } from "./task.ts";
import { variantOf } from "./variants.ts";

export const MAX_EXERCISE_SIDE = 40;
export const MAX_SEED = 1_000_000_000;
const SMALLEST_SIDE = 3;
const MAX_COUNT = 20;

const KINDS = { next, costs, path, neighbours, jumps, byte, line };
export type ExerciseName = keyof typeof KINDS | "choice" | "code";
export const EXERCISE_NAMES = [...Object.keys(KINDS), "choice", "code"] as ExerciseName[];

export interface Exercise {
  name: ExerciseName;
  /** The teacher's own words, before the task's. Those about their own map do not go with another. */
  ask(task: Task): string;
  /** All that decides which answers are right. Its words and its look are left out. */
  facts: unknown[];
  /** As written. */
  first: Task;
  /** Another like it. */
  variant(seed: number): Task;
}

function blankFor({ size, step }: Kind, block: Block): Scene {
  const [width = 0, height = 0] = given(block.read, "size", (text) => numbersIn(text.replace(/[x×]/, " "))) ?? size;
  if (![width, height].every((side) => Number.isInteger(side) && side >= SMALLEST_SIDE && side <= MAX_EXERCISE_SIDE))
    refuseValue("size", `a width and a height from ${SMALLEST_SIDE} to ${MAX_EXERCISE_SIDE}`);
  return { ...sceneOf(openBoard(width, height)), position: { ...BEGINNING, step } };
}

export function readExercise(word: string, block: Block): Exercise {
  const name = oneOf("exercise", EXERCISE_NAMES, word);
  const asked = block.read("ask") ?? "";
  if ([asked, ...block.choices.flatMap(({ text, why }) => [text, why])].some(quoteIn))
    refuse({ code: "unsuited", why: "quote" });
  if (name === "choice") {
    const scene = block.hasMap ? block.scene(MAX_EXERCISE_SIDE) : undefined;
    // Only its author knows whether an answer refers to the others.
    const variant = (seed?: number): Task => choice(block.choices, scene, block.isOn("shuffle") ? seed : undefined);
    return { name, ask: () => asked, facts: sceneFacts(scene), first: variant(), variant };
  }
  if (name === "code") {
    const task = code(block, MAX_EXERCISE_SIDE);
    const { spec, isAlgorithmGiven, hasTerrain, mostExpansions } = (task.input as CodeInput).brief;
    const { kind, axes } = spec.check;
    const facts = [searchFacts(spec), kind, axes, isAlgorithmGiven, hasTerrain, mostExpansions];
    return { name, ask: () => asked, facts, first: task, variant: () => task };
  }
  const kind = KINDS[name];
  const whole = block.scene(MAX_EXERCISE_SIDE, blankFor(kind, block));
  const { check: _, ...spec } = whole.panes[0] as PaneSpec;
  const isPlain = !spec.terrainMultipliers && (spec.unitSize ?? 1) === 1 && spec.algorithm !== "flow-field";
  if (!isPlain || whole.otherGoals || whole.walk || whole.findsNearest)
    refuse({ code: "unsuited", why: "plain-search" });
  const cellOf = (setting: string): Setting["cell"] =>
    given(block.read, setting, (text) => cellIn(setting, text, whole.board));
  // A position by work counts no expansions.
  const position = whole.position.byWork ? { ...BEGINNING, step: kind.step } : whole.position;
  const scene = { ...whole, panes: [spec], position };
  const setting = { scene, count: block.whole("count", 1, MAX_COUNT), cell: cellOf("cell"), from: cellOf("from") };
  const first = block.hasMap
    ? kind.make(setting)
    : variantOf(kind, setting, kind.difficulty, block.whole("seed", 0, MAX_SEED) ?? 1);
  const ask = (task: Task): string => (task === first || !block.hasMap ? asked : "");
  const facts = [
    ...sceneFacts(first.scene),
    setting.count,
    setting.cell,
    setting.from,
    whole.look?.select,
    whole.look?.line,
  ];
  return { name, ask, facts, first, variant: (seed) => variantOf(kind, setting, first.difficulty, seed) };
}
