// How a view, a file or a link becomes part of the user's lessons.

import { refuse } from "../../engine/problem.ts";
import { blankLesson, fence, headingOf, withScene, withSlides } from "../../lessons/format/editing.ts";
import { MAX_BLOCKS, MAX_FIGURE_SIDE, partsOf, readLesson } from "../../lessons/format/lesson.ts";
import { isLessonLink, readLessonLink } from "../../lessons/format/link.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Shell } from "../shell.ts";
import { library } from "./library.ts";
import { TEXTS } from "./text.ts";

export function viewOnShow({ figure: { scene } }: Shell): Scene {
  const { width, height } = scene.board;
  return Math.max(width, height) > MAX_FIGURE_SIDE
    ? refuse({ code: "block-too-large", limit: MAX_FIGURE_SIDE })
    : scene;
}

export function newLesson({ preferences }: Shell): string {
  const { untitled } = TEXTS[preferences.language];
  return library.add(blankLesson(untitled), untitled);
}

/** Returns the number of the new slide. */
export function addSlide(id: string, slide: string): number {
  const lesson = readLesson(library.get(id)?.text ?? "");
  const blocks = partsOf(lesson, "figure").length + partsOf(lesson, "exercise").length;
  if (blocks >= MAX_BLOCKS) refuse({ code: "too-many-blocks", limit: MAX_BLOCKS });
  library.change(id, withSlides(lesson, [...lesson.slides, slide]), lesson.title);
  return lesson.slides.length + 1;
}

export function slideOf(scene: Scene): string {
  return `${scene.title && `${headingOf(scene.title)}\n\n`}${fence("figure", withScene("", scene))}`;
}

/** To the lesson that was changed last. */
export function addView(shell: Shell): void {
  shell.session.player.pause();
  const slide = slideOf(viewOnShow(shell));
  const id = library.list().find(({ isDeleted }) => !isDeleted)?.id ?? newLesson(shell);
  const number = addSlide(id, slide);
  const words = (): (typeof TEXTS)["en"] => TEXTS[shell.preferences.language];
  const say = (): string =>
    `${words().added(number, library.get(id)?.title ?? "")} ${library.isSafe(id) ? "" : words().unsafe}`;
  shell.notify("lesson", { say, link: { href: `#lesson/${id}/edit/${number}`, label: () => words().views.edit } });
}

/** Takes a lesson's text or its link. */
export function openLesson(source: string): void {
  const { text, title } = readLesson(isLessonLink(source) ? readLessonLink(source) : source);
  location.hash = `lesson/${library.add(text, title)}`;
}
