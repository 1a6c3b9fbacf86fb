// A node's numbers, each with its name.

import type { SearchNode } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { num } from "./format.ts";

export type Fact = readonly [name: string, value: string];

/** A value times its weight, as F uses it. */
export function weighted(weight: number, value: number): string {
  return weight === 1 ? num(value) : `${num(weight)} × ${num(value)}`;
}

/** Each number is rounded on its own, so the printed G and H may miss the printed F by a last digit. */
export function sayF(pane: Pane, { g, h, f }: Pick<SearchNode, "g" | "h" | "f">): string {
  const [ofG, ofH] = pane.traits.weights;
  const printed = (value: number): number => Number(num(value).replaceAll(",", ""));
  const addsUp = Math.abs(printed(ofG * g) + printed(ofH * h) - printed(f)) < 1e-6;
  return addsUp ? num(f) : `≈\u00a0${num(f)}`;
}

export function costFacts(pane: Pane, node: SearchNode): Fact[] {
  if (pane.hasOnlyG) return [["G", num(node.g)]];
  const [ofG, ofH] = pane.traits.weights;
  const term = (weight: number, value: number): string =>
    weight === 1 ? num(value) : `${weighted(weight, value)} = ${num(weight * value)}`;
  return [
    ["G", term(ofG, node.g)],
    ["H", term(ofH, node.h)],
    ["F", sayF(pane, node)],
  ];
}
