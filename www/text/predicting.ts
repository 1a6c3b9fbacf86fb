// Judges a guess at the next node. The exercise and the Explain panel share it.

import type { Ranked } from "../engine/run.ts";
import { DEFAULTS } from "../engine/schema.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { sameCell } from "../scene/board.ts";
import type { PaneSpec } from "../scene/scene.ts";
import type { Explaining } from "./explaining.en.ts";
import { xy } from "./format.ts";
import { keyOf } from "./sentences.ts";

const SAME_F = 1e-9;

export interface Judgement {
  isRight: boolean;
  say(words: Explaining): string;
}

/** A queue and a stack have one order. Among equal F there is one only if the scene states a rule. */
export function hasOneOrder({ isBestFirst, spec }: Pane): boolean {
  return !isBestFirst || spec.tieBreak !== undefined;
}

export function orderOf({ order, diagonal }: PaneSpec): string {
  const all = new Set(`${order ?? ""} ${DEFAULTS.order}`.toUpperCase().match(/[A-Z]+/g));
  return [...all].filter((point) => diagonal !== "never" || point.length === 1).join(" ");
}

/** The order in which the open list is taken. */
export function sayOrder({ explain }: Explaining, { traits: { queue, tieBreak }, hasOnlyG }: Pane): string {
  if (queue === "stack") return explain.stackOrder(tieBreak === "newest");
  return queue === "lowest-f" ? explain.order(hasOnlyG ? "G" : "F", explain.tieOrders[tieBreak]) : explain.queueOrder;
}

/** The order that a guess is held to. */
export function sayGuessRule(words: Explaining, pane: Pane): string {
  if (!hasOneOrder(pane)) return words.predict.anyTie(pane.hasOnlyG ? "G" : "F");
  return `${sayOrder(words, pane)} ${words.explain.neighbourOrder(orderOf(pane.spec))}`;
}

/** `next` is the head of the open list. */
export function judgeGuess(pane: Pane, guess: Cell, next: Ranked): Judgement {
  const { node: first, otherNode } = pane.inspect(guess);
  const node = [first, otherNode].find((each) => each?.fromGoal === next.node.fromGoal);
  const cell = xy(guess);
  const wrong = (why: "otherEnd" | "closed" | "notOpen" | "deeper" | "later"): Judgement => {
    return { isRight: false, say: ({ predict }) => predict[why](cell) };
  };
  if (sameCell(guess, next.at)) return { isRight: true, say: ({ predict }) => predict.right(cell) };
  const waits = [first, otherNode].some((each) => each !== node && each?.state === "open");
  if (node?.state !== "open") return wrong(waits ? "otherEnd" : node ? "closed" : "notOpen");
  if (!pane.isBestFirst) return wrong(pane.traits.queue === "stack" ? "deeper" : "later");
  const key = keyOf(pane, node);
  const [, least] = keyOf(pane, next.node);
  if (node.f - next.node.f > SAME_F * next.node.f)
    return { isRight: false, say: ({ predict }) => predict.higher(cell, ...key, xy(next.at), least) };
  const isRight = !hasOneOrder(pane);
  return { isRight, say: ({ predict }) => predict[isRight ? "tied" : "lostTie"](cell, ...key) };
}
