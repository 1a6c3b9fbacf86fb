// Reads a lesson's Markdown into slides. docs/lessons.md specifies the format.

import type { Env, Token } from "markdown-it";
import { parseDocument } from "yaml";
import { refuse, refuseValue } from "../../engine/problem.ts";
import { AID_NAMES, AID_TRAITS, type AidName, MAX_AIDED_SIDE } from "../../parts/aids/names.ts";
import { requireRunnable } from "../../player/at-once.ts";
import { loopOf } from "../../scene/attributes.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Exercise, readExercise } from "../exercises/index.ts";
import { Block, type Mistake } from "./block.ts";
import { type FenceFault, isBlockName } from "./fences.ts";
import { requireLength, VERSION } from "./link.ts";
import { markdown } from "./markdown.ts";

export const MAX_BLOCKS = 100;
export const MAX_FIGURE_SIDE = 256;
const PROSE_BLOCK = /^\s*(reveal\b|(this-map|steps)\s*$)/i;
const FRONT_MATTER = /^---[ \t]*\n(\n?(?:[\w-]+:.*\n\n?){1,20})---[ \t]*(?:\n|$)/;

/** The first line, from 0, and the one after the last. */
export type Lines = readonly [first: number, end: number];

export interface Prose {
  /** A reveal is hidden until the reader asks. Of the numbered list of `steps`, the item for the figure's step shows. */
  kind: "prose" | "reveal" | "steps";
  lines: Lines;
  tokens: Token[];
  /** Whether it describes its figure's own map, and so must go when the reader edits that map. */
  isAboutMap?: boolean;
}

interface Fenced {
  lines: Lines;
  /** What follows the opening fence. */
  info: string;
  body: string;
  block: Block;
  /** A line that has no effect, in a block that works all the same. */
  warning?: Mistake;
}

export interface FigurePart extends Fenced {
  kind: "figure";
  scene: Scene;
  aids: AidName[];
  /** The first and the last step that play again and again. */
  loop: ReturnType<typeof loopOf>;
  /** The block of the figure whose map it shares. */
  mapOwner: Block | undefined;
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
  /** An address may name it. It comes from a heading that ends with `{#id}`. */
  id?: string;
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
  /** Whether each student gets exercises of their own, seeded from their name. */
  isSeededByName?: boolean;
  /** The number of lines of the front matter. */
  head: number;
  slides: Slide[];
}

function frontMatterOf(text: string): [fields: Record<string, string>, lines: number] {
  const [whole, body = ""] = FRONT_MATTER.exec(text) ?? [];
  // A title may hold a colon without quotes, so each line is read alone.
  const fieldOf = (row: string): [string, string] => {
    const [, name = "", value = ""] = /^([\w-]+):\s*(.*?)\s*$/.exec(row.slice(0, 500)) ?? [];
    if (!/^(["']).*\1$/.test(value)) return [name, value];
    // People leave the apostrophe in 'Bob's homework' as it is.
    const quoted = parseDocument(value);
    return [name, quoted.errors.length > 0 ? value.slice(1, -1) : String(quoted.toJS())];
  };
  return whole ? [Object.fromEntries(body.split("\n").map(fieldOf)), whole.split("\n").length - 1] : [{}, 0];
}

export const isFenced = (part: Part): part is FencedPart => "block" in part;

export const plainText = ({ children }: Token): string => children?.map(({ content }) => content).join("") ?? "";

class BlockReader {
  readonly #named = new Map<string, Block>();
  readonly #figures = new Set<Block>();
  #blocks = 0;
  #exercises = 0;

  read({ info, content: body, map, meta }: Token): Part {
    const lines = map as unknown as Lines;
    const block = new Block(body, lines[0] + 1);
    const fenced = { lines, info, body, block };
    const [kind = "", name = ""] = info
      .trim()
      .toLowerCase()
      .split(/[\s:]+/);
    // An exercise with a mistake keeps its number, so that the later ones keep theirs.
    if (/^exc?er/.test(kind)) this.#exercises++;
    try {
      if (meta?.fault) refuse({ code: meta.fault as FenceFault });
      if (++this.#blocks > MAX_BLOCKS) refuse({ code: "too-many-blocks", limit: MAX_BLOCKS });
      if (kind !== "figure" && kind !== "exercise") refuseValue(`\`\`\`${kind}`, "figure, exercise or reveal");
      block.requireKnownNames();
      if (block.starters && name !== "code") refuse({ code: "unknown-setting", name: "starter" });
      block.inherit(this.#named);
      this.#named.set(block.read("id") ?? "", block);
      const { mapOwner } = block;
      if (mapOwner && (kind === "exercise" || !this.#figures.has(mapOwner)))
        refuseValue("shares-map", "in a figure that is like another figure");
      if (kind === "exercise") {
        const exercise = readExercise(name, block);
        return { ...fenced, kind, exercise, number: this.#exercises, warning: block.unusedLine(exercise.first.scene) };
      }
      const aids = block.choose("aid", AID_NAMES);
      const scene = block.scene(aids.some((aid) => AID_TRAITS[aid].needsSmallMap) ? MAX_AIDED_SIDE : MAX_FIGURE_SIDE);
      requireRunnable(scene);
      const loop = loopOf(block.read);
      const clicks = block.whole("clicks", 0, 1000);
      this.#figures.add(block);
      return { ...fenced, kind: "figure", scene, aids, mapOwner, loop, clicks, warning: block.unusedLine(scene) };
    } catch (error) {
      return { ...fenced, kind: "mistake", mistake: (!meta?.fault && block.missingColon()) || block.mistakeOf(error) };
    }
  }
}

/** All of a lesson that can be told without reading its blocks. */
function outlineOf(source: string): Omit<Lesson, "slides"> & { tokens: Token[]; links: Env } {
  const text = requireLength(source)
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    // A Mac types this space when the key for # is still held.
    .replace(/^(#+|[-*])\u00a0/gm, "$1 ");
  const [fields, head] = frontMatterOf(text);
  if (Number(fields["pathscope-lesson"]) > VERSION) refuse({ code: "scene-newer" });
  const rows = text.split("\n");
  // The parser fills this with the definitions of links, which a reveal may use too.
  const links = {};
  const tokens = markdown.parse(rows.map((row, index) => (index < head ? "" : row)).join("\n"), links);
  const heading = tokens.find((_, index) => tokens[index - 1]?.type === "heading_open");
  const title = fields.title || (heading ? plainText(heading) : "");
  const isSeededByName = fields.seeds?.toLowerCase() === "name";
  return {
    text,
    title,
    hasOwnTitle: Boolean(fields.title),
    language: fields.lang,
    isSeededByName,
    head,
    tokens,
    links,
  };
}

/** Gives nothing for a lesson that cannot be read. */
export function lessonTitle(source: string): string | undefined {
  try {
    return outlineOf(source).title;
  } catch {
    return undefined;
  }
}

function proseBlockOf({ info, content, map }: Token, links: Env): Prose {
  const [name, second] = info
    .trim()
    .toLowerCase()
    .split(/[^a-z-]+/);
  const kind = name === "this-map" ? "prose" : name === "steps" ? "steps" : "reveal";
  const isAboutMap = kind !== "reveal" || second === "this-map";
  return { kind, lines: map as unknown as Lines, tokens: markdown.parse(content, links), isAboutMap };
}

/** Takes the `{#id}` out of the heading that has it. */
function takeId(parts: Part[]): string | undefined {
  const tokens = parts.flatMap((part) => (part.kind === "prose" ? part.tokens : []));
  const words = tokens.find((_, index) => tokens[index - 1]?.type === "heading_open")?.children?.at(-1);
  const [, before, id] = /^(.*?)\s*\{#([a-z][\w-]*)\}$/.exec(words?.type === "text" ? words.content : "") ?? [];
  if (words && before !== undefined) words.content = before;
  return id;
}

/** Throws only for a lesson that is too long or too new. Any other mistake becomes a part. */
export function readLesson(source: string): Lesson {
  const { tokens, links, ...outline } = outlineOf(source);
  const reader = new BlockReader();
  const groups: Part[][] = [[]];
  const breaks: number[] = [];
  for (const token of tokens) {
    const parts = groups.at(-1) as Part[];
    const last = parts.at(-1);
    const lines = (token.map ?? [0, 0]) as unknown as Lines;
    const info = token.type === "fence" && token.level === 0 ? token.info : "";
    if (token.type === "hr" && token.level === 0) {
      groups.push([]);
      breaks.push(lines[0]);
    } else if (PROSE_BLOCK.test(info) && !token.meta?.fault) parts.push(proseBlockOf(token, links));
    else if (isBlockName(info) || (token.level === 0 && token.meta?.fault)) parts.push(reader.read(token));
    else if (last?.kind !== "prose" || last.isAboutMap) parts.push({ kind: "prose", lines, tokens: [token] });
    else {
      last.tokens.push(token);
      last.lines = [last.lines[0], Math.max(last.lines[1], lines[1])];
    }
  }
  return { ...outline, slides: slidesOf(outline, groups, breaks) };
}

/**
 * Every line that is not blank belongs to a slide, also one that shows nothing, such as the definition of a link.
 * Lines between two breaks that show nothing at all go with the slide before them, or else with the first.
 */
function slidesOf({ text, head }: Pick<Lesson, "text" | "head">, groups: Part[][], breaks: number[]): Slide[] {
  const rows = text.split("\n");
  const slides: Slide[] = [];
  let unclaimed: number | undefined;
  for (const [index, parts] of groups.entries()) {
    let first = (breaks[index - 1] ?? head - 1) + 1;
    let end = breaks[index] ?? rows.length;
    while (first < end && !rows[first]?.trim()) first++;
    while (first < end && !rows[end - 1]?.trim()) end--;
    const before = slides.at(-1);
    if (first < end && !before) unclaimed ??= first;
    if (parts.length > 0)
      slides.push({ id: takeId(parts), parts, lines: [before ? first : (unclaimed ?? first), end] });
    else if (first < end && before) before.lines = [before.lines[0], end];
  }
  return slides;
}

/** The mistakes and warnings of the figures and exercises, in the order of their lines. */
export function mistakesInBlocks({ slides }: Lesson): Mistake[] {
  const fenced = slides.flatMap(({ parts }) => parts.filter(isFenced));
  return fenced.flatMap((part) => (part.kind === "mistake" ? part.mistake : (part.warning ?? [])));
}

export function partsOf<Kind extends Part["kind"]>({ slides }: Lesson, kind: Kind): (Part & { kind: Kind })[] {
  return slides.flatMap(({ parts }) => parts).filter((part): part is Part & { kind: Kind } => part.kind === kind);
}
