// Finds blocks whose fences are wrong. Markdown alone would let them swallow later slides, or show their answers.

import type { StateBlock } from "markdown-it";

export type FenceFault = "unclosed-block" | "bad-fence";

/** A misspelt block would pass for a listing, with its answers on show. */
const BLOCK_NAME = /^(fig|exc?er|rev[ei]|(choice|next|costs|path|neighbours|jumps|byte|line|quiz|question)\b)/i;
const OPENER = /^(`+|~{3,}|['´‘’]{3,})[ \t]*([^`]*)$/;
const CLOSER = /^(`+|~{3,}|['´‘’]{3,})$/;
const SLIDE_BREAK = /^-{3,}$/;

export const isBlockName = (info: string): boolean => BLOCK_NAME.test(info.trim());

/** The line after a faulty block that opens on `first`. It gives nothing if the fence there is right, or is none. */
function faultAt(state: StateBlock, first: number, end: number): [FenceFault, number] | undefined {
  const rowAt = (line: number): string => state.src.slice(state.bMarks[line], state.eMarks[line]).trim();
  const [, fence = "", info = ""] = OPENER.exec(rowAt(first)) ?? [];
  const isFence = /^(```|~~~)/.test(fence) && (state.sCount[first] as number) < 4;
  if (!isFence && !isBlockName(info)) return undefined;
  // A listing or a reveal may hold a line of dashes, and so may a map, though not between blank lines.
  const holdsMap = isBlockName(info) && !/^rev/i.test(info);
  let slideBreak: number | undefined;
  for (let line = first + 1; line < end; line++) {
    const row = rowAt(line);
    const isLikeOpener = isFence ? row.startsWith(fence) : OPENER.test(row);
    if (isLikeOpener && CLOSER.test(row)) return isFence ? undefined : ["bad-fence", line + 1];
    if (SLIDE_BREAK.test(row)) slideBreak ??= line;
    const endsSlide = holdsMap && slideBreak === line && !rowAt(line - 1) && !rowAt(line + 1);
    if (endsSlide || (isLikeOpener && isBlockName(row.replace(/^\W+/, ""))))
      return [isFence ? "unclosed-block" : "bad-fence", slideBreak ?? line];
  }
  // The end of the text closes the last block, and nothing is lost by that.
  if (!isFence) return ["bad-fence", slideBreak ?? end];
  return slideBreak === undefined ? undefined : ["unclosed-block", slideBreak];
}

/** A rule of markdown-it. It makes a fence token that has its fault in `meta`. */
export function faultyFence(state: StateBlock, first: number, end: number, isSilent: boolean): boolean {
  const [fault, after = first] = (state.level === 0 && faultAt(state, first, end)) || [];
  if (!fault || isSilent) return Boolean(fault);
  const [, markup = "", info = ""] = OPENER.exec(state.getLines(first, first + 1, 0, false).trim()) ?? [];
  const content = state.getLines(first + 1, after, 0, true).replace(/^\s*[`'´‘’~]+\s*$(?![\s\S])/m, "");
  Object.assign(state.push("fence", "code", 0), { markup, info, content, map: [first, after], meta: { fault } });
  state.line = after;
  return true;
}
