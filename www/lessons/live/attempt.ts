// A student's work on one exercise.

import { Figure } from "../../element/figure.ts";
import type { Cell } from "../../engine/types.ts";
import { Session } from "../../player/session.ts";
import { copyOf, type Scene, sameCell } from "../../scene/scene.ts";
import { type Answer, BLANK, type Grade, has, type Say, type Task } from "../exercises/task.ts";
import type { ExercisePart } from "../format/lesson.ts";
import { drawMarks, type Mark, mark, ordinal } from "../marks.ts";
import { roleMarks } from "../pruning.ts";

/** What the browser keeps. docs/lessons.md describes it. */
export interface Progress {
  /** 0 is the exercise as written. */
  variant: number;
  answer: Answer;
  isChecked: boolean;
  /** Whether the key to this variant has been shown. */
  isShown: boolean;
  misses: number;
  /** The misses before the first right answer, once there is one. */
  solvedAfter?: number;
  /** Whether any key was shown before the first right answer. */
  isHelped?: boolean;
  /** The work on the exercise as written, while another is on show. */
  first?: Pick<Progress, "answer" | "isChecked" | "isShown">;
}

export interface Notebook {
  read(key: string): Partial<Progress> | undefined;
  write(key: string, progress: Progress | undefined): void;
}

const FRESH: Progress = { variant: 0, answer: BLANK, isChecked: false, isShown: false, misses: 0 };

const without = (cells: readonly Cell[], cell: Cell): Cell[] => cells.filter((each) => !sameCell(each, cell));
const toggled = (cells: readonly Cell[], cell: Cell): Cell[] =>
  has(cells, cell) ? without(cells, cell) : [...cells, cell];

export class Attempt {
  readonly part: ExercisePart;
  task: Task;
  figure: Figure | undefined;
  grade: Grade | undefined;
  facts: Say | undefined;
  /** What a click marks, where there is a choice. */
  role: "natural" | "forced" = "natural";
  /** A presenter's showing of the key, which is no student's business. */
  isPresented = false;
  #progress = FRESH;
  readonly #save: (progress: Progress | undefined) => void;

  /** `save` is called after every change. */
  constructor(
    part: ExercisePart,
    stored: Partial<Progress> | undefined,
    save: (progress: Progress | undefined) => void,
  ) {
    this.part = part;
    this.task = part.exercise.first;
    this.#save = save;
    try {
      this.#restore({ ...FRESH, ...stored });
    } catch {
      // It was kept for an exercise that has since changed.
      this.#restore(FRESH);
    }
  }

  get progress(): Readonly<Progress> {
    return this.#progress;
  }

  get showsKey(): boolean {
    return this.#progress.isShown || this.isPresented;
  }

  get isClosed(): boolean {
    return this.showsKey || this.grade?.verdict === "right";
  }

  pick(cell: Cell): void {
    const { answer } = this.#progress;
    const { cells, forced } = answer;
    const { kind } = this.task.input;
    if (this.isClosed) return;
    if (kind === "sequence") this.check({ ...answer, cells: [...this.#rightPicks, cell] });
    if (kind === "cells") this.write({ ...answer, cells: toggled(cells, cell) });
    if (kind === "roles" && this.role === "natural")
      this.write({ ...answer, cells: toggled(cells, cell), forced: without(forced, cell) });
    if (kind === "roles" && this.role === "forced")
      this.write({ ...answer, cells: without(cells, cell), forced: toggled(forced, cell) });
    if (kind !== "trail") return;
    // Going back to a cell of the trail rubs out what came after it.
    const trail = [this.task.scene?.start, ...cells];
    const known = trail.findIndex((each) => sameCell(each, cell));
    this.write({ ...answer, cells: known < 0 ? [...cells, cell] : cells.slice(0, known) });
  }

  write(answer: Answer): void {
    this.#change({ answer, isChecked: false });
  }

  check(answer = this.#progress.answer): void {
    const { misses, solvedAfter, isChecked } = this.#progress;
    if (this.isClosed || (isChecked && JSON.stringify(answer) === JSON.stringify(this.#progress.answer))) return;
    const { verdict } = this.task.grade(answer);
    this.#change({
      answer,
      isChecked: true,
      misses: misses + Number(verdict === "wrong"),
      solvedAfter: solvedAfter ?? (verdict === "right" ? misses : undefined),
    });
  }

  showKey(): void {
    const { isHelped, solvedAfter } = this.#progress;
    this.#change({ isShown: true, isHelped: isHelped || solvedAfter === undefined });
  }

  another(): void {
    const { variant, answer, isChecked, isShown, first = { answer, isChecked, isShown } } = this.#progress;
    this.#turnTo({ variant: variant + 1, first });
  }

  returnToFirst(): void {
    this.#turnTo({ ...this.#progress.first });
  }

  forget(): void {
    this.#restore(FRESH);
    this.#save(undefined);
  }

  /** A clicker's press shows the key, or hides it again. */
  advance(direction: 1 | -1): boolean {
    if (this.isPresented === direction > 0) return false;
    this.isPresented = direction > 0;
    this.#draw();
    return true;
  }

  get #rightPicks(): Cell[] {
    const { cells } = this.#progress.answer;
    return this.grade?.verdict === "wrong" ? cells.slice(0, -1) : cells;
  }

  get #marks(): Mark[] {
    const { task, grade } = this;
    const { cells, forced } = this.#progress.answer;
    if (this.showsKey) return [...task.marks, ...task.key.marks];
    const tone = grade?.verdict === "right" ? "good" : "own";
    const own: Partial<Record<Task["input"]["kind"], Mark[]>> = {
      trail: [mark("line", tone, task.scene?.start, ...cells), mark("disc", "faint", ...cells)],
      cells: [mark("disc", tone, ...cells)],
      roles: roleMarks(cells, forced, tone),
      sequence: this.#rightPicks.map((cell, at) => ordinal(at, cell)),
    };
    return [...task.marks, ...(own[task.input.kind] ?? []), ...(grade?.marks ?? [])];
  }

  #turnTo(work: Partial<Progress>): void {
    const { misses, solvedAfter, isHelped } = this.#progress;
    this.isPresented = false;
    this.#restore({ ...FRESH, ...work, misses, solvedAfter, isHelped });
    this.#save(this.#progress);
  }

  #restore(progress: Progress): void {
    const { exercise, number } = this.part;
    this.task = progress.variant > 0 ? exercise.variant(-1000 * progress.variant - number) : exercise.first;
    this.figure?.session.release();
    this.figure = this.task.scene && this.#figureOf(this.task.scene);
    this.#progress = progress;
    this.#draw();
  }

  #figureOf(scene: Scene): Figure {
    const session = new Session(copyOf(scene));
    const figure = new Figure(session, false);
    // Selecting a cell would tell why it is what it is.
    session.point({ onGuess: (cell) => this.pick(cell), isTracing: this.task.input.kind === "trail" });
    figure.overlay = (sheet) => drawMarks(sheet, this.#marks);
    return figure;
  }

  #change(changes: Partial<Progress>): void {
    this.#progress = { ...this.#progress, ...changes };
    this.#draw();
    this.#save(this.#progress);
  }

  #draw(): void {
    const { answer, isChecked } = this.#progress;
    const session = this.figure?.session;
    this.grade = isChecked ? this.task.grade(answer) : undefined;
    const soFar = { ...answer, cells: this.showsKey ? [] : this.#rightPicks };
    const after = this.task.sceneAfter?.(soFar);
    this.facts = this.task.factsAfter?.(soFar);
    if (after) session?.change({ panes: after.panes });
    else session?.point({});
  }
}
