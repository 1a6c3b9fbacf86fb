// A lesson as a link, and how to tell a lesson from a map. The app loads this much without being asked.

import { refuse } from "../../engine/problem.ts";
import { bytesOf, digitsOf, fragmentIn } from "../../scene/link.ts";

export const VERSION = 1;
export const MAX_CHARACTERS = 200_000;
const LINK = /^l(\d+)s([0-9A-Za-z]*)/;

export function requireLength(text: string): string {
  return text.length > MAX_CHARACTERS ? refuse({ code: "lesson-too-long", limit: MAX_CHARACTERS }) : text;
}

export function lessonFragment(text: string): string {
  return `l${VERSION}s${digitsOf(new TextEncoder().encode(text))}`;
}

/** A whole link or its fragment. */
export function isLessonLink(text: string): boolean {
  return /^(\S*#)?l\d+s\w/.test(text.trimStart());
}

export function readLessonLink(link: string): string {
  const [, version, digits = ""] = LINK.exec(fragmentIn(link)) ?? refuse({ code: "link-cut" });
  if (Number(version) > VERSION) refuse({ code: "scene-newer" });
  // No character takes more than three bytes for each that it counts as.
  return requireLength(new TextDecoder().decode(bytesOf(digits, 3 * MAX_CHARACTERS)));
}

export function isLessonText(text: string): boolean {
  return /^(pathscope-lesson:|[ ]{0,3}(`{3}|~{3})[`~ ]{0,9}(figure|exercise)\b)/im.test(text);
}

export const HAND_IN_FORMAT = "pathscope-hand-in";

export const isHandInText = (text: string): boolean => text.includes(`"${HAND_IN_FORMAT}"`);
