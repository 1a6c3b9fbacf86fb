// The `.scen` files of the Moving AI Lab benchmarks.

import { refuse } from "../engine/problem.ts";
import type { Cell } from "../engine/types.ts";

const MAX_MEGABYTES = 16;
const WHOLE = /^\d{1,9}$/;
const DECIMAL = /^\d+(\.\d*)?(e[+-]?\d+)?$/i;

export interface Scenario {
  line: number;
  start: Cell;
  goal: Cell;
  /** The published length; `Infinity` where the file says that there is no path. */
  length: number;
}

/** Reads rows from their right end: the map column may hold spaces, and it and the sizes cannot be trusted. */
export function parseScenarios(text: string): Scenario[] {
  if (text.length > MAX_MEGABYTES << 20) refuse({ code: "too-much-text", megabytes: MAX_MEGABYTES });
  const scenarios: Scenario[] = [];
  for (const [index, row] of text.split(/\r\n|\r|\n/).entries()) {
    const fields = row.trim().split(/\s+/);
    if (fields[0] === "" || (scenarios.length === 0 && /^version$/i.test(fields[0] ?? ""))) continue;
    const line = index + 1;
    const isRow = fields.length >= 9 && fields.slice(-7, -1).every((field) => WHOLE.test(field));
    if (!isRow || !DECIMAL.test(fields.at(-1) ?? "")) refuse({ code: "bad-scenario", line });
    const [startX = 0, startY = 0, goalX = 0, goalY = 0, length = 0] = fields.slice(-5).map(Number);
    const isUnreachable = length === 0 && (startX !== goalX || startY !== goalY);
    scenarios.push({ line, start: [startX, startY], goal: [goalX, goalY], length: isUnreachable ? Infinity : length });
  }
  return scenarios.length > 0 ? scenarios : refuse({ code: "no-cells" });
}

export interface ScenarioFile {
  rows: Scenario[];
  /** What its first row says that it is for. */
  map: { name: string; width: number; height: number };
}

export function parseScenarioFile(text: string): ScenarioFile {
  const rows = parseScenarios(text);
  const fields =
    text
      .split(/\r\n|\r|\n/, rows[0]?.line)
      .at(-1)
      ?.trim()
      .split(/\s+/) ?? [];
  const name =
    fields
      .slice(1, -7)
      .join(" ")
      .split(/[/\\]/)
      .at(-1)
      ?.replace(/\.map$/i, "") ?? "";
  return { rows, map: { name, width: Number(fields.at(-7)), height: Number(fields.at(-6)) } };
}

/** Files round their lengths to two decimals, or to six digits. */
export function meetsOptimum({ length }: Scenario, cost: number): boolean {
  return length === Infinity ? cost === Infinity : Math.abs(cost - length) <= 0.0051 + 1e-7 * length;
}

/** Some rows are older than their map, and begin or end in a wall or off its edge. */
export function isStale(
  { start, goal }: Scenario,
  map: { width: number; height: number; isWall(x: number, y: number): boolean },
): boolean {
  return [start, goal].some(([x, y]) => x >= map.width || y >= map.height || map.isWall(x, y));
}

/** At most `count` rows, evenly spread from the shortest to the longest. */
export function evenlySpread(scenarios: Scenario[], count: number): Scenario[] {
  if (scenarios.length <= count) return scenarios;
  const sorted = scenarios.toSorted((a, b) => a.length - b.length || 0);
  return Array.from({ length: count }, (_, at) => sorted[Math.floor(((at + 0.5) * sorted.length) / count)] as Scenario);
}
