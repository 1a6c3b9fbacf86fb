// The programs that this browser keeps, and a program as a link. docs/storage.md describes both.

import {
  briefOf,
  CODE_LANGUAGES,
  CODE_TASKS,
  type Code,
  type CodeTask,
  MAX_SOURCE_CHARACTERS,
  requireShort,
} from "../../code/brief.ts";
import { refuse } from "../../engine/problem.ts";
import { damaged } from "../../scene/bytes.ts";
import { bytesOf, digitsOf, fragmentIn, fragmentOf, readLink } from "../../scene/link.ts";
import type { Scene } from "../../scene/scene.ts";
import { parsed } from "../storage/parking.ts";
import { savedWork } from "../storage/saved-work.ts";

const VERSION = 1;
const LINK = /^c(\d+)s([0-9A-Za-z]*)/;
/** Enough for the largest map that code runs on. */
const MAX_SCENE_BYTES = 100_000;
const MAX_LINK_BYTES = 6 * MAX_SOURCE_CHARACTERS + 2 * MAX_SCENE_BYTES;

export interface Program extends Code {
  task: CodeTask;
  /** The rules, under the names that a lesson's block has for them. */
  settings: Record<string, string | undefined>;
}

export function savedProgram(id: string): Program | undefined {
  const item = savedWork.get(id);
  return item?.kind === "code" ? parsed(item.content) : undefined;
}

export function saveProgram(id: string, { task, language, source, settings }: Program, title: string): void {
  savedWork.save({
    id,
    kind: "code",
    title,
    content: JSON.stringify({ version: VERSION, task, language, source, settings }),
  });
}

/** The code that was last replaced in a program or an exercise, while Recently deleted still has it. */
export function replacedSource(key: string): string | undefined {
  const item = savedWork.listDeleted().find(({ replacedIn }) => replacedIn === key);
  return item && savedProgram(item.id)?.source;
}

/** The id of the program that was saved last, of those that pass a test. */
export function latestProgram(isWanted: (program: Program) => boolean): string | undefined {
  const isMatch = (program: Program | undefined): boolean => program !== undefined && isWanted(program);
  return savedWork.list("code").find(({ id }) => isMatch(savedProgram(id)))?.id;
}

export function codeFragment({ task, language, source, settings }: Program, scene: Scene | undefined): string {
  const fields = { task, language, source: requireShort(source), settings, scene: scene && fragmentOf(scene) };
  return `c${VERSION}s${digitsOf(new TextEncoder().encode(JSON.stringify(fields)))}`;
}

export function readCodeLink(link: string): { program: Program; scene?: Scene } {
  const [, version, digits = ""] = LINK.exec(fragmentIn(link)) ?? refuse({ code: "link-cut" });
  if (Number(version) > VERSION) refuse({ code: "scene-newer" });
  const text = new TextDecoder().decode(bytesOf(digits, MAX_LINK_BYTES));
  const { task, language, source, settings, scene } = parsed<Program & { scene?: string }>(text) ?? damaged();
  const areWords = [source, ...Object.values(settings ?? damaged())].every((value) => typeof value === "string");
  if (!CODE_TASKS.includes(task) || !CODE_LANGUAGES.includes(language) || !areWords) damaged();
  // It throws for rules that cannot be read.
  briefOf(task, (name) => settings[name]);
  const program = { task, language, source: requireShort(source), settings };
  return { program, scene: scene ? readLink(`${scene}`, MAX_SCENE_BYTES) : undefined };
}
