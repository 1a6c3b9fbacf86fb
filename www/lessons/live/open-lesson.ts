// One view of a lesson in use: its figures, its revealed answers and the work on its exercises.

import type { Quote } from "../../parts/quotes.ts";
import type { Figure } from "../../player/figure.ts";
import type { CodeInput } from "../exercises/task.ts";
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
import { choiceDigest, digest, exerciseIds, isVaried, plainName, taskOfStudent, wordlessDigest } from "./identity.ts";

export interface ProgressStore {
  read(key: string): Partial<Progress> | undefined;
  write(key: string, progress: Progress | undefined): void;
  /** The keys that begin with a prefix. The one that was written last comes first. */
  keys(prefix: string): string[];
}

/** It fires `change`. Its figures keep their searches until `close`, since prose on any slide may quote them. */
export class OpenLesson extends EventTarget {
  readonly lesson: Lesson;
  /** The name that its exercises are seeded from, if the lesson asks for that and a name has been typed. */
  readonly student: string;
  readonly #ids: Map<ExercisePart, string>;
  /** The answers that the reader has asked for. */
  readonly #revealed = new Set<Prose>();
  /** Until a figure is unlocked, a click only asks about a cell. */
  readonly #unlocked = new Set<FigurePart>();
  readonly #courseName: string | undefined;
  readonly #progress: ProgressStore;
  readonly #figures = new Map<FigurePart, LiveFigure>();
  readonly #attempts = new Map<ExercisePart, Attempt>();
  readonly #closing = new AbortController();

  /** Progress is kept under the lesson's title. A lesson of the course has a name that its translations share. */
  constructor(lesson: Lesson, progress: ProgressStore, courseName?: string, student = "") {
    super();
    this.lesson = lesson;
    this.student = lesson.isSeededByName ? plainName(student) : "";
    this.#ids = exerciseIds(lesson, Boolean(courseName));
    this.#courseName = courseName;
    this.#progress = progress;
    for (const part of partsOf(lesson, "figure")) {
      const owner = [...this.#figures.values()].find((each) => each.part.block === part.mapOwner);
      const live = new LiveFigure(part, owner?.figure, this.#closing.signal);
      this.#figures.set(part, live);
      live.figure.player.hold(this.#closing.signal);
      live.figure.subscribe(this.#announce);
    }
    for (const part of partsOf(lesson, "exercise")) {
      const [key, ...earlierKeys] = this.#keysOf(part);
      const save = (saved: Progress | undefined): void => {
        progress.write(key, saved);
        for (const earlier of earlierKeys) progress.write(earlier, undefined);
      };
      const first = taskOfStudent(lesson, part, this.idOf(part), this.student);
      this.#attempts.set(part, new Attempt(part, this.#savedProgress(part), { save, onChange: this.#announce }, first));
    }
  }

  readonly #announce = (): void => {
    this.dispatchEvent(new Event("change"));
  };

  get #name(): string {
    return this.#courseName ?? this.lesson.title;
  }

  /** The key that progress is saved under, and then any other that an earlier release used. */
  #keysOf(part: ExercisePart): [string, ...string[]] {
    const { lesson } = this;
    const name = this.#name;
    // Students may share a computer, so work under a name belongs to that name.
    if (this.student) return [`${name}/${this.idOf(part)}/${digest(this.student)}`];
    if (part.exercise.name === "code") return [`${name}/${this.idOf(part)}`];
    const keyOf = (number: number): string => `${name}/${number}/${wordlessDigest(part)}`;
    // Exercises with a mistake were once not counted.
    const earlier = keyOf(partsOf(lesson, "exercise").indexOf(part) + 1);
    const hasOwnWords = part.exercise.name === "choice" && !this.#courseName;
    const key = keyOf(part.number) + (hasOwnWords ? `/${choiceDigest(lesson, part)}` : "");
    return key === earlier ? [key] : [key, earlier];
  }

  #savedProgress(part: ExercisePart): Partial<Progress> | undefined {
    return (
      this.#keysOf(part)
        .map((key) => this.#progress.read(key))
        .find(Boolean) ??
      this.#movedProgress(part) ??
      this.#orphanedCode(part)
    );
  }

  /** A key holds the number of its exercise, which changes when the teacher moves the exercise. */
  #movedProgress(part: ExercisePart): Partial<Progress> | undefined {
    if (this.#courseName) return undefined;
    const prefix = `${this.#name}/`;
    const unnumbered = (key: string): string => key.slice(prefix.length).replace(/^\d+\//, "");
    const wanted = unnumbered(this.#keysOf(part)[0]);
    const isInUse = (key: string): boolean =>
      partsOf(this.lesson, "exercise").some((each) => this.#keysOf(each).includes(key));
    const moved = this.#progress.keys(prefix).find((key) => unnumbered(key) === wanted && !isInUse(key));
    return moved ? this.#progress.read(moved) : undefined;
  }

  /** Code is too much work to lose when the teacher changes the rules of its exercise. It must then pass the test again. */
  #orphanedCode(part: ExercisePart): Partial<Progress> | undefined {
    const keyOf = (each: ExercisePart): string => this.#keysOf(each)[0];
    const parts = partsOf(this.lesson, "exercise").filter(({ exercise }) => exercise.name === "code");
    const taskOf = ({ exercise }: ExercisePart): string => (exercise.first.input as CodeInput).brief.task;
    if (!parts.includes(part)) return undefined;
    const orphans = this.#progress
      .keys(`${this.#name}/code-${taskOf(part)}-`)
      .filter((key) => !parts.map(keyOf).includes(key) && (!this.student || key.endsWith(`/${digest(this.student)}`)));
    const waiting = parts.filter((each) => taskOf(each) === taskOf(part) && !this.#progress.read(keyOf(each)));
    const code = this.#progress.read(orphans[waiting.indexOf(part)] ?? "")?.code;
    return code && { code };
  }

  /** Call it when the saved work has changed, in this tab or in another. */
  followSavedWork(): void {
    for (const [part, attempt] of this.#attempts) attempt.follow(this.#savedProgress(part));
    this.#announce();
  }

  idOf(part: ExercisePart): string {
    return this.#ids.get(part) as string;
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
