// How a view, a file or a link becomes part of the user's lessons.

import { refuse } from "../../engine/problem.ts";
import { blankLesson, fence, headingOf, textOfSlide, withScene, withSlides } from "../../lessons/format/editing.ts";
import {
  type Lesson,
  lessonTitle,
  MAX_BLOCKS,
  MAX_FIGURE_SIDE,
  partsOf,
  readLesson,
  type Slide,
} from "../../lessons/format/lesson.ts";
import { isLessonLink, readLessonLink, requireLength } from "../../lessons/format/link.ts";
import { labelsOf } from "../../scene/look.ts";
import { isOverlaid, type Scene } from "../../scene/scene.ts";
import { ZOOM } from "../../view/cell-canvas.ts";
import type { App } from "../app.ts";
import { type Item, randomId } from "../storage/items.ts";
import { savedWork } from "../storage/saved-work.ts";
import { library } from "./library.ts";
import { TEXTS } from "./text.ts";

/** An enlarged pane comes alone. A slide has less room, so the numbers that the page shows by itself are asked for. */
export function viewOnShow({ figure: { scene, ui, camera }, state }: App): Scene {
  const { board, panes, position, look } = scene;
  if (Math.max(board.width, board.height) > MAX_FIGURE_SIDE)
    refuse({ code: "block-too-large", limit: MAX_FIGURE_SIDE });
  if (!state.isEnlarged || isOverlaid(scene)) return scene;
  const hasNumbers = labelsOf(look) === "auto" && camera.viewport.scale >= ZOOM.numbers;
  const step = Math.min(position.step, position.stops?.[ui.active] ?? Infinity);
  return {
    ...scene,
    panes: panes.slice(ui.active, ui.active + 1),
    position: { step, fineStep: position.fineStep, byWork: position.byWork },
    look: hasNumbers ? { ...look, labels: "all" } : look,
  };
}

export function newLesson({ preferences }: App): string {
  return library.add(blankLesson(TEXTS[preferences.language].untitled));
}

/** Without an index, the slide goes at the end. Returns the number of the new slide. */
export function addSlide(id: string, slide: string, index = Infinity): number {
  let place = index;
  library.change(id, (lesson) => {
    const blocks = partsOf(lesson, "figure").length + partsOf(lesson, "exercise").length;
    if (blocks >= MAX_BLOCKS) refuse({ code: "too-many-blocks", limit: MAX_BLOCKS });
    place = Math.min(index, lesson.slides.length);
    return requireLength(withSlides(lesson, [...lesson.slides.slice(0, place), slide, ...lesson.slides.slice(place)]));
  });
  return place + 1;
}

function keepDeletedSlide(id: string, lesson: Lesson, slide: Slide): void {
  const content = textOfSlide(lesson, slide);
  const title = [...new Set([lessonTitle(content), lesson.title])].filter(Boolean).join(" · ");
  const place = { lessonId: id, index: lesson.slides.indexOf(slide) };
  savedWork.save({ id: randomId(), kind: "slide", title, content, place, deleted: Date.now() });
}

/** The slide goes to the list of recently deleted items. */
export function deleteSlide(id: string, index: number): void {
  library.change(id, (lesson) => {
    const slide = lesson.slides[index];
    if (!slide) return lesson.text;
    keepDeletedSlide(id, lesson, slide);
    return withSlides(lesson, lesson.slides.toSpliced(index, 1));
  });
}

/** Its lesson comes back with it, if that was deleted too. If its lesson is gone, it becomes a lesson of its own. */
export function restoreSlide({ id, content, place }: Item): void {
  if (place) savedWork.restore(place.lessonId);
  if (place && library.get(place.lessonId)) addSlide(place.lessonId, content, place.index);
  else library.add(content);
  savedWork.erase(id);
}

export function slideOf(scene: Scene): string {
  return `${scene.title && `${headingOf(scene.title)}\n\n`}${fence("figure", withScene("", scene))}`;
}

/** To the lesson that was changed last. */
export function addView(app: App): void {
  app.figure.player.pause();
  const slide = slideOf(viewOnShow(app));
  const id = savedWork.list("lesson")[0]?.id ?? newLesson(app);
  const number = addSlide(id, slide);
  const words = (): (typeof TEXTS)["en"] => TEXTS[app.preferences.language];
  const say = (): string => words().added(number, library.get(id)?.title ?? "");
  app.notify("lesson", { say, link: { href: `#lesson/${id}/edit/${number}`, label: () => words().views.edit } });
}

/** Takes a lesson's text or its link. */
export function importLesson(source: string): void {
  const { text } = readLesson(isLessonLink(source) ? readLessonLink(source) : source);
  location.hash = `lesson/${library.add(text)}`;
}
