// A reader's edits to the maps of a lesson. They last as long as the tab, so a link, Back and a reload lose nothing.

import { partsOf } from "../../lessons/format/lesson.ts";
import { digest } from "../../lessons/live/identity.ts";
import type { OpenLesson } from "../../lessons/live/open-lesson.ts";
import { fragmentOf, readLink } from "../../scene/link.ts";
import { MAP_FIELDS, pick } from "../../store/state.ts";
import { keptInTab } from "../storage/tab.ts";

/** The fragment of each edited scene. */
const edited = keptInTab<Record<string, string | undefined>>("lesson-maps", {});

export function keepEditedMaps(openLesson: OpenLesson): void {
  const lessonKey = digest(openLesson.lesson.text);
  for (const [index, part] of partsOf(openLesson.lesson, "figure").entries()) {
    const { figure } = openLesson.figureOf(part);
    const key = `${lessonKey}/${index}`;
    const fragment = edited[key];
    if (fragment) figure.dispatch({ type: "edit", changes: pick(readLink(fragment), MAP_FIELDS) });
    figure.subscribe(({ action }) => {
      if (["commit", "edit", "undo", "redo"].includes(action.type))
        edited[key] = figure.isEdited ? fragmentOf(figure.scene) : undefined;
    });
  }
}
