// Marks a class's files. Each answer is graded again, and each piece of code is tested again.

import { dequal } from "dequal";
import type { Brief, Code } from "../../code/brief.ts";
import type { Verdict } from "../../code/testing/tester.ts";
import { type Problem, problemOf, refuse } from "../../engine/problem.ts";
import { readText } from "../../jobs/reading.ts";
import { type Answer, BLANK, type CodeInput, type Say, type Task } from "../exercises/task.ts";
import { type ExercisePart, partsOf } from "../format/lesson.ts";
import { taskOfStudent } from "../live/identity.ts";
import type { OpenLesson } from "../live/open-lesson.ts";
import { type HandIn, isAnswer, isCode, MAX_HAND_IN_BYTES, readHandIn } from "./file.ts";

export interface MarkedAnswer {
  part: ExercisePart;
  /** The task that this student was given. */
  task: Task;
  /** A file lacks an answer if it was saved from another version of the lesson. */
  result: "right" | "wrong" | "blank" | "outdated" | "unmarked";
  answer?: Answer;
  /** What the grader says of that answer. */
  say?: Say;
  code?: Code;
  verdict?: Verdict;
  /** Why it is unmarked. */
  problem?: Problem;
}

export interface MarkedFile {
  name: string;
  student: string;
  answers: MarkedAnswer[];
  /** Why the file has no marks at all. */
  problem?: Problem;
}

export type CodeTest = (brief: Brief, code: Code, signal: AbortSignal) => Promise<Verdict>;

export const scoreOf = ({ answers }: MarkedFile): number => answers.filter(({ result }) => result === "right").length;

export class Marker {
  readonly #openLesson: OpenLesson;
  readonly #test: CodeTest;
  readonly #signal: AbortSignal;
  /** By the exercise and the code. Many students hand in the same code. */
  readonly #verdicts = new Map<string, Promise<Verdict>>();

  constructor(openLesson: OpenLesson, test: CodeTest, signal: AbortSignal) {
    this.#openLesson = openLesson;
    this.#test = test;
    this.#signal = signal;
  }

  /** Whatever is wrong with a file spoils only that file's marks. */
  async mark(file: File): Promise<MarkedFile> {
    const { name } = file;
    const parts = partsOf(this.#openLesson.lesson, "exercise");
    let student = "";
    try {
      // The page writes UTF-8, so a file with other bytes is no hand-in.
      const text = file.size > MAX_HAND_IN_BYTES ? "" : await readText(file).catch(() => "");
      const handIn = readHandIn(text);
      student = handIn.student;
      const answers: MarkedAnswer[] = [];
      for (const part of parts) answers.push(await this.#markAnswer(part, handIn));
      // Any two lessons may share the id of a code exercise, so such an id alone does not show the lesson.
      const isOwn = ({ result, part }: MarkedAnswer): boolean => result !== "outdated" && part.exercise.name !== "code";
      const isSameShape =
        answers.every(({ result }) => result !== "outdated") && Object.keys(handIn.answers).length === parts.length;
      if (handIn.lesson !== this.#openLesson.lesson.title && !answers.some(isOwn) && !isSameShape)
        refuse({ code: "other-lesson", title: handIn.lesson });
      return { name, student, answers };
    } catch (error) {
      return { name, student, answers: [], problem: problemOf(error) };
    }
  }

  async #markAnswer(part: ExercisePart, { answers, student }: HandIn): Promise<MarkedAnswer> {
    const id = this.#openLesson.idOf(part);
    const given = answers[id];
    const task = taskOfStudent(this.#openLesson.lesson, part, id, student);
    if (given === undefined) return { part, task, result: "outdated" };
    try {
      if (task.input.kind === "code") return { part, task, ...(await this.#markCode(id, task.input, given)) };
      const answer = isAnswer(given) ? given : refuse({ code: "bad-hand-in" });
      if (dequal(answer, BLANK) && task.grade(answer).result !== "right") return { part, task, result: "blank" };
      const { result, say } = task.grade(answer);
      return { part, task, answer, say, result: result === "right" ? result : "wrong" };
    } catch (error) {
      return { part, task, result: "unmarked", problem: problemOf(error) };
    }
  }

  async #markCode(
    id: string,
    { brief, starters }: CodeInput,
    given: unknown,
  ): Promise<Omit<MarkedAnswer, "part" | "task">> {
    const code = isCode(given) && given.language in starters ? given : refuse({ code: "bad-hand-in" });
    const key = JSON.stringify([id, code.language, code.source]);
    if (!this.#verdicts.has(key)) this.#verdicts.set(key, this.#test(brief, code, this.#signal));
    const verdict = await (this.#verdicts.get(key) as Promise<Verdict>);
    const isUntouched = code.source === starters[code.language];
    return { code, verdict, result: verdict.hasPassed ? "right" : isUntouched ? "blank" : "wrong" };
  }
}
