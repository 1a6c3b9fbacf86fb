// Links the first use of each term in a lesson of the course to the page of terms.

import type { Token } from "markdown-it";
import { type Lesson, partsOf, plainText } from "./format/lesson.ts";
import { markdown } from "./format/markdown.ts";

interface Term {
  id: string;
  /** The first sentence of its definition. */
  meaning: string;
}

/** Each slide with an id defines the term that is its heading. The heading ends with the word in the other language. */
function termsIn(page: Lesson): Map<string, Term> {
  const entries = page.slides.flatMap(({ id, parts: [prose] }): [string, Term][] => {
    const [heading, definition] =
      prose?.kind === "prose" ? prose.tokens.filter(({ children }) => children).map(plainText) : [];
    const name = heading?.split(" · ")[0]?.toLowerCase();
    return id && name ? [[name, { id, meaning: definition?.split(/(?<=\.) /)[0] ?? "" }]] : [];
  });
  return new Map(entries);
}

/** The longest name wins, so that "side scan" is no use of "scan". An English name may have an ending. */
function patternOf(names: string[]): RegExp {
  const escaped = names.toSorted((a, b) => b.length - a.length).map((name) => name.replace("*", "\\*"));
  return new RegExp(`(?<![\\p{L}-])(${escaped.join("|")})(?:s|e?d|ing)?(?![a-z-])`, "giu");
}

const tokensOf = (source: string): Token[] => markdown.parseInline(source, {})[0]?.children ?? [];

const textToken = (content: string): Token => Object.assign(tokensOf("x")[0] as Token, { content });

function linkTokens(words: string, { id, meaning }: Term): Token[] {
  const [open, , close] = tokensOf(`[x](#learn/terms/read/${id})`) as [Token, Token, Token];
  open.attrSet("title", meaning);
  return [open, textToken(words), close];
}

/** It changes the lesson's tokens, and not its text. A heading, a link and a hidden answer get no link. */
export function linkTerms(lesson: Lesson, page: Lesson): void {
  const unused = termsIn(page);
  const pattern = patternOf([...unused.keys()]);
  const linked = ({ content }: Token): Token[] => {
    const tokens: Token[] = [];
    let taken = 0;
    for (const { 0: words, 1: name = "", index } of content.matchAll(pattern)) {
      const term = unused.get(name.toLowerCase());
      if (!term) continue;
      unused.delete(name.toLowerCase());
      tokens.push(textToken(content.slice(taken, index)), ...linkTokens(words, term));
      taken = index + words.length;
    }
    return [...tokens, textToken(content.slice(taken))];
  };
  for (const { tokens } of partsOf(lesson, "prose")) {
    for (const [index, inline] of tokens.entries()) {
      if (!inline.children || tokens[index - 1]?.type === "heading_open") continue;
      let depth = 0;
      inline.children = inline.children.flatMap((child) => {
        if (child.tag === "a") depth += child.nesting;
        return child.type === "text" && depth === 0 ? linked(child) : child;
      });
    }
  }
}
