// The lessons that come with the app. Each is a file of the lesson format, in both languages.

import type { Language } from "../text/language.ts";
import { SHELVES } from "./shelves.ts";

const FILES = import.meta.glob<string>("./course/*/*.md", { query: "?raw", import: "default", eager: true });

export function courseText(name: string, language: Language): string | undefined {
  return Object.values(SHELVES).flat().includes(name) ? FILES[`./course/${language}/${name}.md`] : undefined;
}

export function courseTitle(name: string, language: Language): string {
  return /^# (.*)/m.exec(courseText(name, language) ?? "")?.[1] ?? name;
}
