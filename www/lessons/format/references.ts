// Which figure or exercise a piece of prose refers to.

import { type FigurePart, type Lesson, type Part, partsOf, type Slide } from "./lesson.ts";

/** The figure or exercise before a part on its slide, or else the first after it. */
export function nearest<Kind extends "figure" | "exercise">(
  { parts }: Slide,
  part: Part,
  ...kinds: Kind[]
): (Part & { kind: Kind }) | undefined {
  const isWanted = (each: Part): each is Part & { kind: Kind } => kinds.includes(each.kind as Kind);
  return parts.slice(0, parts.indexOf(part)).findLast(isWanted) ?? parts.find(isWanted);
}

/** The figure with the id that a quote names, or else the nearest figure. */
export function partQuoted(lesson: Lesson, id: string | undefined, slide: Slide, prose: Part): FigurePart | undefined {
  return id ? partsOf(lesson, "figure").find(({ block }) => block.read("id") === id) : nearest(slide, prose, "figure");
}
