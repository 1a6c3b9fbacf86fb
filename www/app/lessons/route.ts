// The addresses of lessons: `learn`, `learn/NAME`, `lesson/ID` or a lesson's link, then a view, then a slide.

/** A post is the Read view with nothing of the app around it, for a blog. */
const VIEWS = ["read", "present", "print", "edit", "share", "mark", "post"] as const;

export type View = (typeof VIEWS)[number];

export interface Route {
  /** What says which lesson. Empty for the list of all. */
  base: string;
  view: View;
  /** Its number from 1, or the id of a figure on it. */
  slide: number | string | undefined;
}

/** The lesson inside a saved page. Its address holds no text, so a bookmark follows the author's corrections to that file. */
export const SAVED_LESSON = "lesson/in-this-file";

export const isLessonPage = (fragment: string): boolean => /^((learn|lesson)(\/|$)|l\d+s)/.test(fragment);

/** The code lab, or a program's link. */
export const isCodePage = (fragment: string): boolean => /^(code(\/|$)|c\d+s)/.test(fragment);

export function routeOf(fragment: string): Route {
  const parts = fragment.split("/");
  const base = parts.splice(0, /^l\d/.test(fragment) ? 1 : 2);
  return {
    base: base.length === 1 && !/^l\d/.test(fragment) ? "" : base.join("/").replace(/^\w+\/$/, ""),
    view: VIEWS.find((view) => view === parts[0]) ?? "read",
    slide: Number(parts[1]) || parts[1] || undefined,
  };
}
