import { en, type FigureText } from "./en.ts";
import { ko } from "./ko.ts";

export type Language = "en" | "ko";

export const TEXTS: Record<Language, FigureText> = { en, ko };

/** The first of some language tags that we speak, or else English. */
export function languageOf(tags: readonly (string | null | undefined)[]): Language {
  const spoken = tags.map((tag) => tag?.toLowerCase().split("-")[0]).find((code) => code === "en" || code === "ko");
  return spoken ?? "en";
}
