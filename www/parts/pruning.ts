// Why Jump Point Search keeps or drops a neighbour: in words, and on the map.

import type { Neighbour } from "../engine/teaching.ts";
import type { Cell } from "../engine/types.ts";
import type { Mark } from "../store/state.ts";
import { num, xy } from "../text/format.ts";
import { SAME_COST } from "../text/sentences.ts";
import { mark } from "../view/marks.ts";
import type { PartWords } from "./words/en.ts";

export function sayBareRole({ roles }: PartWords, { at, role, wall }: Neighbour): string {
  return role === "forced" ? roles.forced(xy(at), xy(wall ?? at)) : roles[role](xy(at));
}

/** A neighbour's role, with the costs of the two ways to it. */
export function sayRole(words: PartWords, neighbour: Neighbour): string {
  const { roles } = words;
  const { at, role, through, around } = neighbour;
  const result = sayBareRole(words, neighbour);
  if (role === "blocked" || role === "parent") return result;
  const costs = around ? roles.costs(num(through), num(around.cost)) : roles.onlyThrough(num(through));
  const isTie = around !== undefined && Math.abs(around.cost - through) <= SAME_COST * through;
  if (!isTie) return `${result} ${costs}`;
  const [x, y] = around.cells[0] as Cell;
  const hasDiagonal = Math.abs(at[0] - x) + Math.abs(at[1] - y) > 2;
  return `${result} ${costs} ${roles.tie(role === "pruned", hasDiagonal)}`;
}

export function routesOf(parent: Cell, centre: Cell, { at, role, wall, around }: Neighbour): Mark[] {
  if (role === "blocked" || role === "parent") return [mark("cross", "bad", at)];
  return [
    mark("line", "own", parent, centre, at),
    mark("dashes", "hint", ...(around?.cells ?? [])),
    mark("cross", "hint", wall),
  ];
}

/** A disc on each natural neighbour, and a diamond on each forced one. */
export function roleMarks(natural: readonly Cell[], forced: readonly Cell[], tone: Mark["tone"]): Mark[] {
  return [mark("disc", tone, ...natural), mark("diamond", tone === "good" ? "hint" : tone, ...forced)];
}

export function withRole(neighbours: readonly Neighbour[], role: Neighbour["role"]): Cell[] {
  return neighbours.filter((each) => each.role === role).map(({ at }) => at);
}

/** The cell before `to`, on the straight or diagonal run from `from`. */
export function cellBefore(from: Cell, to: Cell): Cell {
  return [to[0] - Math.sign(to[0] - from[0]), to[1] - Math.sign(to[1] - from[1])];
}
