// Plain copies of a caller's arguments. The engine checks their values.
//
// A getter or an iterator may throw. If it did so inside a call of the engine, that object would stay locked for good.

import { refuseValue } from "../problem.js";
import type { Cell, Options } from "../types.js";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

export function plainCell(cell: unknown): Cell {
  return (isObject(cell) ? Array.from(cell as Cell) : undefined) as unknown as Cell;
}

export function plainGoals(goals: unknown): Cell[] {
  const list = isObject(goals) ? Array.from(goals as Cell[]) : undefined;
  return list?.every(isObject) ? list.map(plainCell) : refuseValue("goals", "a list of cells, such as [[3, 4]]");
}

function plainOption(name: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  if (name !== "terrainMultipliers") return Array.from(value as unknown[]);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map((entry) => entry.map(String)));
}

export function plainOptions(options: Options): Options {
  if (!isObject(options)) refuseValue("options", "an object");
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, plainOption(name, value)]));
}
