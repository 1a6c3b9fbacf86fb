// The lines of a figure or an exercise: settings, choices, and a typed map or a link.

import { BRIEF_FLAGS } from "../../code/brief.ts";
import { type Problem, problemOf, refuse, refuseValue } from "../../engine/problem.ts";
import { readMap } from "../../engine/reading.ts";
import {
  type Attributes,
  attributeOf,
  LOOK_ATTRIBUTES,
  oneOf,
  SCENE_SWITCHES,
  SEARCH_ATTRIBUTES,
  sceneFromAttributes,
  splitNote,
  wordsIn,
} from "../../scene/attributes.ts";
import { boardOf } from "../../scene/board.ts";
import { isLink } from "../../scene/link.ts";
import { MAX_TITLE, parseMap, type Scene, sceneOf } from "../../scene/scene.ts";

export const FLAGS = [
  "editable",
  "controls",
  "autoplay",
  "fine",
  "shuffle",
  "loop",
  "shares-map",
  ...SCENE_SWITCHES,
  ...BRIEF_FLAGS,
];
const OWN = ["scene", "note", "id", "like", "aid", "clicks", "ask", "count", "seed", "size", "cell", "from"];
export const CODE_SETTINGS = ["write", "language", "kind", "expansions"];
const NAMES = [...SEARCH_ATTRIBUTES, ...LOOK_ATTRIBUTES, ...FLAGS, ...OWN, ...CODE_SETTINGS];
/** What `like` does not pass on. */
const PRIVATE = ["id", "like", "note", "caption", "ask", "aid", "shares-map"];
/** Enough for the largest map that a figure may have. */
const MAX_SCENE_BYTES = 64_000;

const SETTING = /^([a-z][a-z-]+)\s*[:=](.*)/i;
const ATTRIBUTE = /([a-z-]+)(?:=["“”]([^"“”]*)["“”])?\s*/giy;
const CHOICE = /^[-*]\s*\[([ x]?)\](.*)/i;
/** The lines after it are starter code, up to the next such line. */
export const STARTER = /^[ \t]*starter[ \t]*:[ \t]*(\w*)[ \t]*$/im;
/** A bare one would end the answer, and begin its reason. */
const ESCAPED_BAR = /(?<!\S)\\\|(?!\S)/g;
/** A typed map's own way to place an endpoint. */
const ENDPOINT = /^(start|goal)\s*:\s*\(?\d/i;

/** In these formats, a line of words may be part of the map. */
const NOT_TYPED = /[[{<]|^\s*type\s/m;

export interface Choice {
  text: string;
  isRight: boolean;
  why: string;
}

/** Lines count from 1, in the whole lesson. */
export interface Mistake {
  line: number;
  problem: Problem;
}

interface Setting {
  name: string;
  value: string;
  line: number;
}

/** `name: value`, or attributes as an element has them. Nothing for a row of the map. */
export function settingsIn(row: string): [name: string, value: string][] | undefined {
  const text = row.trim();
  const attributes = [...text.matchAll(ATTRIBUTE)];
  const isWhole = text !== "" && attributes.map(([whole]) => whole).join("") === text;
  if (isWhole && attributes.every(([, name = "", value]) => value !== undefined || FLAGS.includes(name.toLowerCase())))
    return attributes.map(([, name = "", value = ""]) => [name.toLowerCase(), value]);
  if (isLink(text)) return [["scene", text]];
  const [, name, value = ""] = (!ENDPOINT.test(text) && SETTING.exec(text)) || [];
  return name ? [[name.toLowerCase(), value.trim().replace(/^["“]([^"“”]*)["”]$/, "$1")]] : undefined;
}

/** A block's body as its settings and map, and then its starter code with the lines that begin that. */
export function splitStarters(body: string): [head: string, starters: string] {
  const at = body.search(STARTER);
  return at < 0 ? [body, ""] : [body.slice(0, at), body.slice(at)];
}

export const rowOf = (name: string, value: string): string =>
  FLAGS.includes(name) && !value ? name : `${name}: ${value}`;

/** Whether a row of a block is words, and so neither a setting nor a row of a typed map. */
export function isStrayWords(row: string, body: string): boolean {
  const isMapRow = (each: string): boolean => !settingsIn(each) && !isChoice(each) && !ENDPOINT.test(each.trim());
  const isTyped = (): boolean => !NOT_TYPED.test(body.split("\n").filter(isMapRow).join("\n"));
  return isMapRow(row) && /[^\P{L}SGXx]{2}/u.test(row) && new Set(row.match(/\p{L}/gu)).size > 2 && isTyped();
}

export const isChoice = (row: string): boolean => CHOICE.test(row.trim());

/** A block may hold a map in any text format. The readers of those load only when the typed reader cannot tell. */
function readBlockMap(text: string): Scene {
  try {
    // Without a dot, blanks may be the floor.
    if (text.includes(".") || !/[ \t]/.test(text)) return parseMap(text);
  } catch {
    // Another reader may know the format. If none does, its error is the one to show.
  }
  const { values, reading } = readMap(new TextEncoder().encode(text), {});
  return sceneOf(boardOf(reading.width, reading.height, values), reading.start, ...reading.goals);
}

export class Block {
  /** That of its opening fence. */
  readonly line: number;
  readonly choices: Choice[] = [];
  /** Its starter code, as `splitStarters` gives that. */
  readonly starters: string;
  #settings: Setting[] = [];
  /** Other lines are left blank, so that a mistake keeps its line. */
  #map: { text: string; line: number };
  #model: Block | undefined;

  constructor(body: string, line: number) {
    this.line = line;
    const [head, starters] = splitStarters(body);
    this.starters = starters;
    const rows = head.split("\n").map((row, index) => {
      const [, mark, choice] = CHOICE.exec(row.trim()) ?? [];
      const settings = settingsIn(row);
      const [written = "", ...why] = choice?.split(" | ") ?? [];
      const text = written.replace(ESCAPED_BAR, "|").trim();
      if (choice !== undefined)
        this.choices.push({ text, isRight: /x/i.test(mark ?? ""), why: why.join(" | ").trim() });
      for (const [name, value] of settings ?? []) this.#settings.push({ name, value, line: line + 1 + index });
      return choice !== undefined || settings ? "" : row;
    });
    this.#map = { text: rows.join("\n"), line };
  }

  readonly read: Attributes = (name) => this.#settings.findLast((setting) => setting.name === name)?.value;

  get hasMap(): boolean {
    return this.#map.text.trim() !== "" || Boolean(this.read("scene"));
  }

  /** The block that it is like. */
  get model(): Block | undefined {
    return this.#model;
  }

  isOn(name: string): boolean {
    return !["none", "false", "no", undefined].includes(this.read(name));
  }

  /** Takes what it lacks from the block that its `like` names. */
  inherit(earlier: ReadonlyMap<string, Block>): void {
    const id = this.read("like");
    const model = id && (earlier.get(id) ?? refuseValue("like", `the id of an earlier figure, not "${id}"`));
    if (!model) return;
    this.#model = model;
    const kept = this.hasMap ? [...PRIVATE, "scene"] : PRIVATE;
    if (!this.hasMap) this.#map = model.#map;
    const passed = new Map(model.#settings.map((setting) => [setting.name, setting]));
    this.#settings = [...[...passed.values()].filter(({ name }) => !kept.includes(name)), ...this.#settings];
  }

  /** The rows that would say what `inherit` took. */
  inheritedRows(): string[] {
    const settings = this.#settings.filter(({ name, value, line }) => line < this.line && this.read(name) === value);
    const map = this.#map.line < this.line ? this.#map.text.split("\n").filter(Boolean) : [];
    return [...settings.map(({ name, value }) => rowOf(name, value)), ...map];
  }

  requireKnownNames(): void {
    const unknown = this.#settings.find(({ name }) => !NAMES.includes(name));
    if (unknown) refuse({ code: "unknown-setting", name: unknown.name });
  }

  #ownRow(test: (row: string) => unknown): { line: number; row: string } | undefined {
    const rows = this.#map.line === this.line ? this.#map.text.split("\n").map((row) => row.trim()) : [];
    const index = rows.findIndex((row) => row && test(row));
    return index < 0 ? undefined : { line: this.line + 1 + index, row: rows[index] as string };
  }

  /** A row such as `seed 2`, which would be taken for part of a map. */
  missingColon(): Mistake | undefined {
    const nameIn = (row: string): string => /^([a-z-]+)\s+\S/i.exec(row)?.[1]?.toLowerCase() ?? "";
    const found = this.#ownRow((row) => NAMES.includes(nameIn(row)));
    return found && { line: found.line, problem: { code: "needs-colon", name: nameIn(found.row) } };
  }

  /** The first line that has no effect on the block's scene: a row beside a link, or words above a typed map. */
  unusedLine(scene: Scene | undefined): Mistake | undefined {
    const rows = this.#map.text.split("\n").filter((row) => row.trim() && !ENDPOINT.test(row.trim()));
    const hasSpareRows = rows.length > (scene?.board.height ?? 0);
    const found = this.#ownRow((row) => this.read("scene") || (hasSpareRows && isStrayWords(row, this.#map.text)));
    const caption = this.#settings.findLast(({ name, value }) => name === "caption" && value.length > MAX_TITLE);
    const expected = `at most ${MAX_TITLE} characters`;
    if (caption) return { line: caption.line, problem: { code: "bad-value", name: "caption", expected } };
    return this.missingColon() ?? (found && { line: found.line, problem: { code: "unused-line" } });
  }

  /** `blank` stands in for a map that it does not have. */
  scene(maxSide: number, blank?: Scene): Scene {
    return sceneFromAttributes({
      read: this.read,
      map: () => (!this.hasMap && blank ? blank : readBlockMap(this.#map.text)),
      notes: this.#settings.filter(({ name }) => name === "note").map(({ value }) => splitNote(value)),
      limits: { side: maxSide, bytes: MAX_SCENE_BYTES },
    });
  }

  /** The words of a setting that lists some of `values`, each once. */
  choose<Value extends string>(name: string, values: readonly Value[]): Value[] {
    return [...new Set(wordsIn(this.read(name) ?? ""))].map((word) => oneOf(name, values, word));
  }

  /** The block whose map it shares live. That block shares no other block's map. */
  get mapOwner(): Block | undefined {
    if (!this.isOn("shares-map")) return undefined;
    const model = this.#model;
    if (!model || this.#map !== model.#map || this.read("scene") !== model.read("scene"))
      refuseValue("shares-map", "in a figure that has like: and no map of its own");
    return model.mapOwner ?? model;
  }

  whole(name: string, least: number, most: number): number | undefined {
    const value = Number(this.read(name) || Number.NaN);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    return this.read(name) ? refuseValue(name, `a whole number from ${least} to ${most}`) : undefined;
  }

  /** At the line of the row or the setting that is at fault. */
  mistakeOf(error: unknown): Mistake {
    const problem = problemOf(error);
    if ("line" in problem) {
      const line = this.#map.line + problem.line;
      return { line, problem: { ...problem, line } };
    }
    const named = "name" in problem ? attributeOf(problem.name) : /^(link|scene)-/.test(problem.code) ? "scene" : "";
    const name = named.includes("note") ? "note" : named;
    return { line: this.#settings.findLast((setting) => setting.name === name)?.line ?? this.line, problem };
  }
}
