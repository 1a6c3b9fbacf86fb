// The Markdown of a lesson. It may come from anyone, so it has no HTML, and no picture is ever fetched.

import markdownIt, { type StateInline } from "markdown-it";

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

// Without underlined headings, a line of dashes always ends a slide.
export const markdown = markdownIt({ html: false, maxNesting: 12 }).disable("lheading");
markdown.inline.ruler.before("emphasis", "plain-star", plainStar);
export const isSafeLink = (address: string): boolean => /^(https?:|mailto:|#)/i.test(address);
// The address of a file is read too, so that its link or its picture can show as plain words.
markdown.validateLink = (address) => isSafeLink(address) || !address.includes(":");
