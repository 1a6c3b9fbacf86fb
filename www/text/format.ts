// Numbers and cells, written the same way in both languages.

import type { Cell } from "../engine/types.ts";

const DECIMAL = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const SIGNIFICANT = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const MAX_DECIMALS = 12;

export const ARROWS = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"].map((arrow) => `${arrow}\uFE0E`);

/** The h of a cell is NaN if someone's log never prints it. */
export function num(value: number): string {
  if (Number.isNaN(value)) return "?";
  return (Math.abs(value) < 0.1 ? SIGNIFICANT : DECIMAL).format(value);
}

/** Two numbers that a sentence contrasts. They get as many decimals as it takes to tell them apart. */
export function numsApart(first: number, second: number): [string, string] {
  let texts: [string, string] = [num(first), num(second)];
  for (let digits = 3; digits <= MAX_DECIMALS && texts[0] === texts[1] && first !== second; digits++) {
    const { format } = new Intl.NumberFormat("en", { maximumFractionDigits: digits });
    texts = [format(first), format(second)];
  }
  return texts;
}

export function xy([x, y]: Cell): string {
  return `(${x},\u00a0${y})`;
}

/** How much larger `value` is than `base`. */
export function percentOver(value: number, base: number): string {
  return `${SIGNIFICANT.format(Number((100 * (value / base - 1)).toPrecision(2)))}%`;
}

export function duration(milliseconds: number): string {
  if (milliseconds < 1) return `${SIGNIFICANT.format(milliseconds * 1000)} µs`;
  return milliseconds < 1000
    ? `${SIGNIFICANT.format(milliseconds)} ms`
    : `${SIGNIFICANT.format(milliseconds / 1000)} s`;
}

export function hex(byte: number): string {
  return `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`;
}

export function arrowsOf(directions: number): string {
  return ARROWS.filter((_, bit) => directions & (1 << bit)).join("\u202f");
}
