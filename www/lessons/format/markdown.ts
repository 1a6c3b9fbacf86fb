// The Markdown of a lesson. It may come from anyone, so it has no HTML, and no picture is ever fetched.

import markdownIt, { type StateBlock, type StateInline } from "markdown-it";
import { faultyFence } from "./fences.ts";

/** Each list takes two levels. */
const MAX_LEVEL = 24;

/** The star of A* is a letter of its name, and that of 2*h a times sign. Neither begins emphasis. */
function plainStar(state: StateInline, isSilent: boolean): boolean {
  if (state.src[state.pos] !== "*") return false;
  const before = state.src.slice(Math.max(state.pos - 7, 0), state.pos);
  const stars = /^\*+/.exec(state.src.slice(state.pos, state.pos + 4))?.[0].length ?? 0;
  const name = /(\**)(?<![A-Za-z])(A|D|IDA|Theta)$/.exec(before);
  // In *A* and **A** the stars are a pair.
  const isOfName = name && stars !== name[1]?.length && stars !== 2;
  const isTimes = /(?<![*\w])\w+$/.test(before) && /\w/.test(state.src[state.pos + 1] ?? "");
  if (!isOfName && !isTimes) return false;
  if (!isSilent) state.pending += "*";
  state.pos++;
  return true;
}

/** markdown-it drops the rest of the text past its own limit. Before that, a line becomes plain words instead. */
function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < MAX_LEVEL) return false;
  const map = [line, line + 1];
  Object.assign(state.push("paragraph_open", "p", 1), { map });
  const content = state.getLines(line, line + 1, state.blkIndent, false).trim();
  Object.assign(state.push("inline", "", 0), { map, content, children: [] });
  state.push("paragraph_close", "p", -1);
  state.line = line + 1;
  return true;
}

// Without underlined headings, a line of dashes always ends a slide.
export const markdown = markdownIt({ html: false, maxNesting: MAX_LEVEL + 4 }).disable("lheading");
markdown.block.ruler.before("table", "too-deep", tooDeep);
markdown.block.ruler.before("table", "faulty-fence", faultyFence, { alt: ["paragraph"] });
markdown.inline.ruler.before("emphasis", "plain-star", plainStar);
export const isSafeLink = (address: string): boolean => /^(https?:|mailto:|#)/i.test(address);
// The address of a file is read too, so that its link or its picture can show as plain words.
markdown.validateLink = (address) => isSafeLink(address) || !address.includes(":");
