// Formulas in TeX. Their library loads when a lesson first needs it.

import type { Token } from "markdown-it";
import type Temml from "temml";
import { refuse } from "../../engine/problem.ts";

const MAX_CHARACTERS = 5000;
/** They keep a formula from a stranger small and quick. Temml follows no link and fetches nothing unless it is trusted. */
const OPTIONS = { displayMode: true, throwOnError: true, maxExpand: 200, maxSize: [10, 100] as [number, number] };

export const isFormula = ({ type, info }: Token): boolean => type === "fence" && info.trim().toLowerCase() === "math";

/** Calls `render` for a formula that is within the limits. A mistake in the formula is thrown as a problem. */
export async function withTemml(
  tex: string,
  render: (temml: typeof Temml, options: typeof OPTIONS) => unknown,
): Promise<void> {
  if (tex.length > MAX_CHARACTERS) refuse({ code: "formula-too-long", limit: MAX_CHARACTERS });
  const { default: temml } = await import("temml");
  try {
    render(temml, OPTIONS);
  } catch (error) {
    refuse({ code: "bad-formula", reason: (error as Error).message.split("\n")[0]?.trim() ?? "" });
  }
}
