// Reads a lesson's Markdown into slides. docs/lessons.md specifies the format.

import type { Token } from "markdown-it";
import { parse as parseYaml } from "yaml";
import { refuse, refuseValue } from "../../engine/problem.ts";
import { requireRunnable } from "../../player/at-once.ts";
import type { Scene } from "../../scene/scene.ts";
import { AID_NAMES, type AidName } from "../aids/names.ts";
import { type Exercise, readExercise } from "../exercises/index.ts";
import { Block, type Mistake } from "./block.ts";
import { requireLength, VERSION } from "./link.ts";
import { markdown } from "./markdown.ts";

export const MAX_BLOCKS = 100;
export const MAX_FIGURE_SIDE = 256;
/** An aid works on every cell at once. */
const MAX_AIDED_SIDE = 64;
const FRONT_MATTER = /^---[ \t]*\n(\n?(?:[\w-]+:.*\n\n?){1,20})---[ \t]*(?:\n|$)/;
/** A misspelt block would pass for a listing, with its answers on show. */
const MEANT_AS_BLOCK = /^(fig|exc?er|rev[ei])/;

/** The first line, from 0, and the one after the last. */
export type Lines = readonly [first: number, end: number];

export interface Prose {
  kind: "prose" | "reveal";
  lines: Lines;
  tokens: Token[];
}

interface Fenced {
  lines: Lines;
  /** What follows the opening fence. */
  info: string;
  body: string;
  block: Block;
}

export interface FigurePart extends Fenced {
  kind: "figure";
  scene: Scene;
  aid: AidName | undefined;
  /** How many single steps a clicker takes before it plays the rest. */
  clicks: number | undefined;
}

export interface ExercisePart extends Fenced {
  kind: "exercise";
  exercise: Exercise;
  /** From 1. */
  number: number;
}

export interface FaultyPart extends Fenced {
  kind: "mistake";
  mistake: Mistake;
}

export type FencedPart = FigurePart | ExercisePart | FaultyPart;
export type Part = Prose | FencedPart;

export interface Slide {
  lines: Lines;
  parts: Part[];
}

export interface Lesson {
  /** With plain line ends. */
  text: string;
  title: string;
  /** Whether the title is in the front matter, and so in no slide. */
  hasOwnTitle: boolean;
  language: string | undefined;
  /** The number of lines of the front matter. */
  head: number;
  slides: Slide[];
}

function frontMatterOf(text: string): [fields: Record<string, string>, lines: number] {
  const [whole, body = ""] = FRONT_MATTER.exec(text) ?? [];
  // A title may hold a colon without quotes, so each line is read alone.
  const fieldOf = (row: string): [string, string] => {
    const [, name = "", value = ""] = /^([\w-]+):\s*(.*?)\s*$/.exec(row.slice(0, 500)) ?? [];
    return [name, /^(["']).*\1$/.test(value) ? String(parseYaml(value, { logLevel: "silent" })) : value];
  };
  return whole ? [Object.fromEntries(body.split("\n").map(fieldOf)), whole.split("\n").length - 1] : [{}, 0];
}

export const isFenced = (part: Part): part is FencedPart => "block" in part;

export const plainText = ({ children }: Token): string => children?.map(({ content }) => content).join("") ?? "";

class BlockReader {
  readonly #named = new Map<string, Block>();
  #blocks = 0;
  #exercises = 0;

  read({ info, content: body, map }: Token): Part {
    const lines = map as unknown as Lines;
    const block = new Block(body, lines[0] + 1);
    const fenced = { lines, info, body, block };
    const [kind, name = ""] = info
      .trim()
      .toLowerCase()
      .split(/[\s:]+/);
    try {
      if (++this.#blocks > MAX_BLOCKS) refuse({ code: "too-many-blocks", limit: MAX_BLOCKS });
      if (kind !== "figure" && kind !== "exercise") refuseValue(`\`\`\`${kind}`, "figure, exercise or reveal");
      block.requireKnownNames();
      block.inherit(this.#named);
      this.#named.set(block.read("id") ?? "", block);
      if (kind === "exercise")
        return { ...fenced, kind, exercise: readExercise(name, block), number: ++this.#exercises };
      const aid = block.choose("aid", AID_NAMES);
      const scene = block.scene(aid ? MAX_AIDED_SIDE : MAX_FIGURE_SIDE);
      requireRunnable(scene);
      return { ...fenced, kind: "figure", scene, aid, clicks: block.whole("clicks", 0, 1000) };
    } catch (error) {
      return { ...fenced, kind: "mistake", mistake: block.mistakeOf(error) };
    }
  }
}

/** All of a lesson that can be told without reading its blocks. */
function outlineOf(source: string): Omit<Lesson, "slides"> & { tokens: Token[] } {
  const text = requireLength(source)
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    // A Mac types this space when the key for # is still held.
    .replace(/^(#+|[-*])\u00a0/gm, "$1 ");
  const [fields, head] = frontMatterOf(text);
  if (Number(fields["pathscope-lesson"]) > VERSION) refuse({ code: "scene-newer" });
  const rows = text.split("\n");
  const tokens = markdown.parse(rows.map((row, index) => (index < head ? "" : row)).join("\n"), {});
  const heading = tokens.find((_, index) => tokens[index - 1]?.type === "heading_open");
  const title = fields.title || (heading ? plainText(heading) : "");
  return { text, title, hasOwnTitle: Boolean(fields.title), language: fields.lang, head, tokens };
}

/** Gives nothing for a lesson that cannot be read. */
export function lessonTitle(source: string): string | undefined {
  try {
    return outlineOf(source).title;
  } catch {
    return undefined;
  }
}

/** Throws only for a lesson that is too long or too new. Any other mistake becomes a part. */
export function readLesson(source: string): Lesson {
  const { tokens, ...outline } = outlineOf(source);
  const reader = new BlockReader();
  const groups: Part[][] = [[]];
  for (const token of tokens) {
    const parts = groups.at(-1) as Part[];
    const last = parts.at(-1);
    const lines = (token.map ?? [0, 0]) as unknown as Lines;
    const fence = token.type === "fence" && token.level === 0 ? /^\s*(\w*)/.exec(token.info.toLowerCase())?.[1] : "";
    if (token.type === "hr" && token.level === 0) groups.push([]);
    else if (fence === "reveal") parts.push({ kind: "reveal", lines, tokens: markdown.parse(token.content, {}) });
    else if (MEANT_AS_BLOCK.test(fence ?? "")) parts.push(reader.read(token));
    else if (last?.kind !== "prose") parts.push({ kind: "prose", lines, tokens: [token] });
    else {
      last.tokens.push(token);
      last.lines = [last.lines[0], Math.max(last.lines[1], lines[1])];
    }
  }
  const slides = groups
    .filter((parts) => parts.length > 0)
    .map((parts): Slide => ({ parts, lines: [parts[0]?.lines[0] ?? 0, parts.at(-1)?.lines[1] ?? 0] }));
  return { ...outline, slides };
}

export function partsOf<Kind extends Part["kind"]>({ slides }: Lesson, kind: Kind): (Part & { kind: Kind })[] {
  return slides.flatMap(({ parts }) => parts).filter((part): part is Part & { kind: Kind } => part.kind === kind);
}
