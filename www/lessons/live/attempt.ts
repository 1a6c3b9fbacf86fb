// A student's work on one exercise.

import { dequal } from "dequal";
import { CODE_LANGUAGES, type Code, type CodeLanguage } from "../../code/brief.ts";
import type { Cell } from "../../engine/types.ts";
import { roleMarks } from "../../parts/pruning.ts";
import { Figure } from "../../player/figure.ts";
import { sameCell } from "../../scene/board.ts";
import { withoutUnset } from "../../scene/options.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Mark } from "../../store/state.ts";
import { mark, ordinal } from "../../view/marks.ts";
import { type Answer, BLANK, type CodeInput, type Grade, has, type Say, type Task } from "../exercises/task.ts";
import type { ExercisePart } from "../format/lesson.ts";

/** What the browser keeps. docs/storage.md describes it. */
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
  /** In a code exercise: the language on show, and what the student has written in each language. */
  code?: { language: CodeLanguage; sources: Partial<Record<CodeLanguage, string>> };
  /** In a code exercise: the last code that passed the test. */
  passed?: Code;
}

const FRESH: Progress = { variant: 0, answer: BLANK, isChecked: false, isShown: false, misses: 0 };

const without = (cells: readonly Cell[], cell: Cell): Cell[] => cells.filter((each) => !sameCell(each, cell));
const toggled = (cells: readonly Cell[], cell: Cell): Cell[] =>
  has(cells, cell) ? without(cells, cell) : [...cells, cell];

type Role = "natural" | "forced";

export interface AttemptListener {
  /** The key that the progress is saved under, if it is saved. */
  key?: string;
  /** It is called with the new progress after every answer. Without any, the progress is to be forgotten. */
  save(progress: Progress | undefined): void;
  /** It is called whenever there is something new to show. */
  onChange(): void;
}

export class Attempt {
  readonly part: ExercisePart;
  task: Task;
  figure: Figure | undefined;
  grade: Grade | undefined;
  facts: Say | undefined;
  #role: Role = "natural";
  /** Whether a presenter shows the key, which is no student's business. */
  #isPresented = false;
  #progress = FRESH;
  readonly #first: Task;
  readonly #listener: AttemptListener;

  /** `first` is the task that counts: the exercise as written, or the one that a student's name has seeded. */
  constructor(
    part: ExercisePart,
    stored: Partial<Progress> | undefined,
    listener: AttemptListener,
    first = part.exercise.first,
  ) {
    this.part = part;
    this.task = first;
    this.#first = first;
    this.#listener = listener;
    this.#load(stored);
  }

  /** What a click marks, where there is a choice. */
  get role(): Role {
    return this.#role;
  }

  get savedAs(): string | undefined {
    return this.#listener.key;
  }

  get progress(): Readonly<Progress> {
    return this.#progress;
  }

  /** The answer to the task that counts, also while another is on show. */
  get firstAnswer(): Answer {
    return (this.#progress.first ?? this.#progress).answer;
  }

  /** For a code exercise: the code on show. */
  get code(): Code {
    const { starters } = this.task.input as CodeInput;
    const saved = this.#progress.code;
    // A one-file page has no Python.
    const prefersJavaScript = import.meta.env?.MODE === "single" && "javascript" in starters;
    const usual = prefersJavaScript ? "javascript" : (Object.keys(starters)[0] as CodeLanguage);
    const language = saved && saved.language in starters ? saved.language : usual;
    return { language, source: saved?.sources[language] ?? starters[language] ?? "" };
  }

  /** The last code that passed the test. Without any, it is the student's own code in either language. */
  get handedInCode(): Code {
    const { starters } = this.task.input as CodeInput;
    const { passed, code } = this.#progress;
    const written = CODE_LANGUAGES.map((language) => ({ language, source: code?.sources[language] ?? "" }));
    const isOwn = ({ language, source }: Code): boolean =>
      language in starters && source !== "" && source !== starters[language];
    return passed ?? [this.code, ...written].find(isOwn) ?? this.code;
  }

  /** Whether the answer to the task that counts is right. The student may have solved only another task like it. */
  get isFirstRight(): boolean {
    return this.#first.grade(this.firstAnswer).result === "right";
  }

  /** Whether the student has written an answer or some code, checked or not. */
  get isBegun(): boolean {
    const { input } = this.task;
    if (input.kind !== "code") return !dequal(this.firstAnswer, BLANK);
    const { language, source } = this.handedInCode;
    return source !== input.starters[language];
  }

  get isFirstKeyShown(): boolean {
    return (this.#progress.first ?? this.#progress).isShown;
  }

  get showsKey(): boolean {
    return this.#progress.isShown || this.#isPresented;
  }

  get isClosed(): boolean {
    return this.showsKey || this.grade?.result === "right";
  }

  /** Takes over what another tab has saved. */
  follow(stored: Partial<Progress> | undefined): void {
    const saved = this.#underPresentKey({ ...FRESH, ...stored });
    if (!dequal(withoutUnset(saved), withoutUnset(this.#progress))) this.#load(stored);
  }

  chooseRole(role: Role): void {
    this.#role = role;
    this.#show();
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
    if (this.isClosed || (this.#progress.isChecked && dequal(answer, this.#progress.answer))) return;
    const { result } = this.task.grade(answer);
    // A choice that is tried again is the same question, so its right answer counts.
    const isRetried = result === "right" && this.#retriedChoice?.isShown === false;
    const first = isRetried && { first: { answer: this.#first.key.answer, isChecked: true, isShown: false } };
    this.#change({ answer, isChecked: true, ...first, ...this.#countsAfter(result) });
  }

  chooseLanguage(language: CodeLanguage): void {
    this.#change({ code: { language, sources: this.#progress.code?.sources ?? {} } });
  }

  writeCode({ language, source }: Code): void {
    this.#change({ code: { language, sources: { ...this.#progress.code?.sources, [language]: source } } });
  }

  recordTest(code: Code, hasPassed: boolean): void {
    this.#change(hasPassed ? { ...this.#countsAfter("right"), passed: code } : this.#countsAfter("wrong"));
  }

  showKey(): void {
    const { isHelped, solvedAfter } = this.#progress;
    const first = this.#retriedChoice && { first: { ...this.#retriedChoice, isShown: true } };
    this.#change({ isShown: true, ...first, isHelped: isHelped || solvedAfter === undefined });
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
    this.#listener.save(undefined);
  }

  /** A clicker's press shows the key, or hides it again. */
  advance(direction: 1 | -1): boolean {
    if (this.#isPresented === direction > 0 || this.task.input.kind === "code") return false;
    this.#isPresented = direction > 0;
    this.#show();
    return true;
  }

  #countsAfter(result: Grade["result"]): Pick<Progress, "misses" | "solvedAfter"> {
    const { misses, solvedAfter } = this.#progress;
    return {
      misses: misses + Number(result === "wrong"),
      solvedAfter: solvedAfter ?? (result === "right" ? misses : undefined),
    };
  }

  /** The first try at a choice that is being tried again. Both tries have the same answer. */
  get #retriedChoice(): Progress["first"] {
    return this.task.input.kind === "choice" ? this.#progress.first : undefined;
  }

  get #rightPicks(): Cell[] {
    const { cells } = this.#progress.answer;
    return this.grade?.result === "wrong" ? cells.slice(0, -1) : cells;
  }

  get #marks(): Mark[] {
    const { task, grade } = this;
    const { cells, forced } = this.#progress.answer;
    if (this.showsKey) return [...task.marks, ...task.key.marks];
    const tone = grade?.result === "right" ? "good" : "own";
    const own: Partial<Record<Task["input"]["kind"], Mark[]>> = {
      trail: [mark("line", tone, task.scene?.start, ...cells), mark("disc", "faint", ...cells)],
      cells: [mark("disc", tone, ...cells)],
      roles: roleMarks(cells, forced, tone),
      sequence: this.#rightPicks.map((cell, at) => ordinal(at, cell)),
    };
    return [...task.marks, ...(own[task.input.kind] ?? []), ...(grade?.marks ?? [])];
  }

  #load(stored: Partial<Progress> | undefined): void {
    try {
      this.#restore(this.#underPresentKey({ ...FRESH, ...stored }));
    } catch {
      // It was kept for an exercise that has since changed.
      this.#restore(FRESH);
    }
  }

  /** The teacher may have corrected the key of a choice since the student answered it. */
  #underPresentKey(progress: Progress): Progress {
    const { variant, isChecked, answer, misses, solvedAfter } = progress;
    if (this.#first.input.kind !== "choice" || variant > 0 || !isChecked) return progress;
    const isRight = this.#first.grade(answer).result === "right";
    if (isRight && solvedAfter === undefined) return { ...progress, misses: misses - 1, solvedAfter: misses - 1 };
    if (!isRight && solvedAfter !== undefined) return { ...progress, misses: misses + 1, solvedAfter: undefined };
    return progress;
  }

  #turnTo(work: Partial<Progress>): void {
    const { misses, solvedAfter, isHelped } = this.#progress;
    this.#isPresented = false;
    this.#restore({ ...FRESH, ...work, misses, solvedAfter, isHelped });
    this.#listener.save(this.#progress);
  }

  #restore(progress: Progress): void {
    const { exercise, number } = this.part;
    this.task = progress.variant > 0 ? exercise.variant(-1000 * progress.variant - number) : this.#first;
    this.figure = this.task.scene && this.#figureOf(this.task.scene);
    this.#progress = progress;
    this.#show();
  }

  #figureOf(scene: Scene): Figure {
    const figure = new Figure(scene);
    // Selecting a cell would tell why it is what it is.
    figure.dispatch({
      type: "ui",
      changes: { onPick: (cell) => this.pick(cell), isTracing: this.task.input.kind === "trail" },
    });
    return figure;
  }

  #change(changes: Partial<Progress>): void {
    this.#progress = { ...this.#progress, ...changes };
    this.#show();
    this.#listener.save(this.#progress);
  }

  #show(): void {
    const { answer, isChecked } = this.#progress;
    this.grade = isChecked ? this.task.grade(answer) : undefined;
    const soFar = { ...answer, cells: this.showsKey ? [] : this.#rightPicks };
    const after = this.task.sceneAfter?.(soFar);
    this.facts = this.task.factsAfter?.(soFar);
    const marks = this.#marks;
    if (after) this.figure?.dispatch({ type: "sync", changes: { panes: after.panes } });
    this.figure?.dispatch({ type: "ui", changes: { getMarks: () => marks } });
    this.#listener.onChange();
  }
}
