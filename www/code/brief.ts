// What a student is asked to write, and the rules that the code must follow.

import { AXIS_NAMES, axesOf } from "../engine/checker.ts";
import { refuse, refuseValue } from "../engine/problem.ts";
import { ALGORITHMS, USUAL_TRAITS } from "../engine/schema.ts";
import { type Attributes, attributeOf, given, oneOf, optionsOf } from "../scene/attributes.ts";
import type { CheckedPane } from "../scene/scene.ts";

export const CODE_TASKS = ["heuristic", "jump", "program"] as const;
export const CODE_LANGUAGES = ["python", "javascript"] as const;
export const EXTENSIONS = { python: "py", javascript: "mjs" };
export const CHECKED_ALGORITHMS = ALGORITHMS.filter((name) => USUAL_TRAITS[name].isCheckable);
/** The settings of a brief that are switches. */
export const BRIEF_FLAGS = ["terrain", ...AXIS_NAMES.map(attributeOf)];
export const MAX_SOURCE_CHARACTERS = 100_000;
const MAX_EXPANSIONS_PERCENT = 10_000;

export type CodeTask = (typeof CODE_TASKS)[number];
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export interface Code {
  language: CodeLanguage;
  source: string;
}

export interface Brief {
  task: CodeTask;
  /** The search that the code belongs to. Its `check` says how a whole program prints, and holds no text. */
  spec: CheckedPane;
  /** Otherwise a whole program is checked as the algorithm that fits it best. */
  isAlgorithmGiven: boolean;
  /** Whether the test maps have terrain. */
  hasTerrain: boolean;
  /** The most nodes that the code may expand on all the maps together, in percent of what our search expands. */
  mostExpansions?: number;
}

export function requireShort(source: string): string {
  const limit = MAX_SOURCE_CHARACTERS;
  return source.length > limit ? refuse({ code: "code-too-long", limit }) : source;
}

function percentIn(text: string): number {
  const percent = Number(text.replace("%", ""));
  const isValid = percent >= 1 && percent <= MAX_EXPANSIONS_PERCENT;
  return isValid ? percent : refuseValue("expansions", `a percentage from 1 to ${MAX_EXPANSIONS_PERCENT}`);
}

/** A lesson's block, a saved program and the command's flags all give their rules as settings by name. */
export function briefOf(task: CodeTask, read: Attributes): Brief {
  const isOn = (name: string): boolean => !["none", "false", "no", undefined].includes(read(name));
  const named = given(read, "algorithm", (text) => oneOf("algorithm", ALGORITHMS, text));
  const kind = given(read, "kind", (text) => oneOf("kind", ["auto", "path", "log"] as const, text)) ?? "auto";
  const axes = axesOf(Object.fromEntries(AXIS_NAMES.map((name) => [name, isOn(attributeOf(name))])));
  const algorithm = { heuristic: "astar", jump: "jps", program: named ?? "astar" } as const;
  if (task === "jump" && isOn("terrain")) refuse({ code: "jump-on-terrain" });
  return {
    task,
    spec: { ...optionsOf(read), algorithm: algorithm[task], check: { text: "", kind, ...(axes ? { axes } : {}) } },
    isAlgorithmGiven: named !== undefined,
    hasTerrain: isOn("terrain"),
    mostExpansions: given(read, "expansions", percentIn),
  };
}
