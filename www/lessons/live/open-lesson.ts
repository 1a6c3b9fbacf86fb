// One view of a lesson in use: its figures, its revealed answers and the work on its exercises.

import type { Quote } from "../../parts/quotes.ts";
import type { Figure } from "../../player/figure.ts";
import {
  type ExercisePart,
  type FigurePart,
  type Lesson,
  type Part,
  type Prose,
  partsOf,
  type Slide,
} from "../format/lesson.ts";
import { nearest, partQuoted } from "../format/references.ts";
import { Attempt, type Progress } from "./attempt.ts";
import { LiveFigure } from "./figure.ts";
import { isVaried, plainName, taskOfStudent } from "./identity.ts";
import { LessonProgress, type ProgressStore } from "./lesson-progress.ts";

/** It fires `change`. Its figures keep their searches until `close`, since prose on any slide may quote them. */
export class OpenLesson extends EventTarget {
  readonly lesson: Lesson;
  /** The name that its exercises are seeded from, if the lesson asks for that and a name has been typed. */
  readonly student: string;
  /** The answers that the reader has asked for. */
  readonly #revealed = new Set<Prose>();
  /** Until a figure is unlocked, a click only asks about a cell. */
  readonly #unlocked = new Set<FigurePart>();
  readonly #progress: LessonProgress;
  readonly #figures = new Map<FigurePart, LiveFigure>();
  readonly #attempts = new Map<ExercisePart, Attempt>();
  readonly #closing = new AbortController();

  constructor(lesson: Lesson, store: ProgressStore, courseName?: string, student = "") {
    super();
    this.lesson = lesson;
    this.student = lesson.isSeededByName ? plainName(student) : "";
    this.#progress = new LessonProgress(lesson, store, courseName, plainName(student));
    for (const part of partsOf(lesson, "figure")) {
      const owner = [...this.#figures.values()].find((each) => each.part.block === part.mapOwner);
      const live = new LiveFigure(part, owner?.figure, this.#closing.signal);
      this.#figures.set(part, live);
      live.figure.player.hold(this.#closing.signal);
      live.figure.subscribe(this.#announce);
    }
    for (const part of partsOf(lesson, "exercise")) {
      const save = (saved: Progress | undefined): void => this.#progress.write(part, saved);
      const first = taskOfStudent(lesson, part, this.idOf(part), this.student);
      const listener = { key: this.#progress.keyOf(part), save, onChange: this.#announce };
      this.#attempts.set(part, new Attempt(part, this.#progress.read(part), listener, first));
    }
  }

  readonly #announce = (): void => {
    this.dispatchEvent(new Event("change"));
  };

  /** Call it when the saved work has changed, in this tab or in another. */
  followSavedWork(): void {
    for (const [part, attempt] of this.#attempts) attempt.follow(this.#progress.read(part));
    this.#announce();
  }

  idOf(part: ExercisePart): string {
    return this.#progress.idOf(part);
  }

  figureOf(part: FigurePart): LiveFigure {
    return this.#figures.get(part) as LiveFigure;
  }

  attemptOf(part: ExercisePart): Attempt {
    return this.#attempts.get(part) as Attempt;
  }

  isRevealed(prose: Prose): boolean {
    return this.#revealed.has(prose);
  }

  isUnlocked(part: FigurePart): boolean {
    return this.#unlocked.has(part);
  }

  /** Shows all the items of a list of steps, or only the item for the step on show. */
  toggleSteps(prose: Prose): void {
    if (!this.#revealed.delete(prose)) this.#revealed.add(prose);
    this.#announce();
  }

  toggleLock(part: FigurePart): void {
    if (!this.#unlocked.delete(part)) this.#unlocked.add(part);
    this.#announce();
  }

  /** The exercise whose cells a part names, if other maps can take the place of its own. */
  variedNear(slide: Slide, part: Part): ExercisePart | undefined {
    const near = nearest(slide, part, "figure", "exercise");
    return near?.kind === "exercise" && isVaried(near) ? near : undefined;
  }

  figureNear(slide: Slide, part: Part): Figure | undefined {
    const near = nearest(slide, part, "figure", "exercise");
    return near && (near.kind === "figure" ? this.figureOf(near) : this.attemptOf(near)).figure;
  }

  /** Nothing if the quote names a figure that is not there. */
  figureQuoted(quote: Quote, slide: Slide, prose: Prose): Figure | undefined {
    const part = partQuoted(this.lesson, quote.figure, slide, prose);
    return part && this.figureOf(part).figure;
  }

  reveal(slide: Slide, prose: Prose): void {
    const figure = nearest(slide, prose, "figure");
    this.#revealed.add(prose);
    if (figure) this.figureOf(figure).playToEnd();
    this.#announce();
  }

  /** A clicker's press goes to the first part of a slide that has a use for it. Returns whether there was one. */
  advance(slide: Slide, direction: 1 | -1): boolean {
    const hasUse = (part: Part): boolean => {
      if (part.kind === "figure") return this.figureOf(part).advance(direction);
      if (part.kind === "exercise") return this.attemptOf(part).advance(direction);
      if (part.kind !== "reveal" || this.#revealed.has(part) === direction > 0) return false;
      return direction > 0 ? Boolean(this.#revealed.add(part)) : this.#revealed.delete(part);
    };
    const hasMoved = (direction > 0 ? slide.parts : slide.parts.toReversed()).some(hasUse);
    this.#announce();
    return hasMoved;
  }

  close(): void {
    this.#closing.abort();
  }
}
