// Where the work on each exercise of a lesson is saved, also after the teacher has changed the lesson.

import type { CodeInput } from "../exercises/task.ts";
import { type ExercisePart, type Lesson, partsOf } from "../format/lesson.ts";
import type { Progress } from "./attempt.ts";
import { digest, exerciseIds, wordlessDigest } from "./identity.ts";

export interface ProgressStore {
  read(key: string): Partial<Progress> | undefined;
  write(key: string, progress: Progress | undefined): void;
  /** The keys that begin with a prefix. The one that was written last comes first. */
  keys(prefix: string): string[];
}

export class LessonProgress {
  readonly #lesson: Lesson;
  readonly #store: ProgressStore;
  readonly #prefix: string;
  readonly #student: string;
  readonly #ids: Map<ExercisePart, string>;
  /** For each exercise, the key that it is saved under, and then the keys that it may have had before. */
  readonly #keys: Map<ExercisePart, string[]>;

  /** Progress is kept under the lesson's title. A lesson of the course has a name that its translations share. */
  constructor(lesson: Lesson, store: ProgressStore, courseName: string | undefined, student: string) {
    this.#lesson = lesson;
    this.#store = store;
    this.#prefix = `${courseName ?? lesson.title}/`;
    this.#student = student;
    this.#ids = exerciseIds(lesson, Boolean(courseName));
    this.#keys = new Map(partsOf(lesson, "exercise").map((part, index) => [part, this.#makeKeys(part, index + 1)]));
  }

  idOf(part: ExercisePart): string {
    return this.#ids.get(part) as string;
  }

  keyOf(part: ExercisePart): string {
    return this.#keysOf(part)[0];
  }

  read(part: ExercisePart): Partial<Progress> | undefined {
    const keys = this.#keysOf(part);
    return keys.map((key) => this.#store.read(key)).find(Boolean) ?? this.#orphanedCode(part);
  }

  /** Without progress, the work on the exercise is forgotten. */
  write(part: ExercisePart, progress: Progress | undefined): void {
    const [key, ...earlierKeys] = this.#keysOf(part);
    this.#store.write(key, progress);
    for (const earlier of earlierKeys) this.#store.write(earlier, undefined);
  }

  #keysOf(part: ExercisePart): [string, ...string[]] {
    return this.#keys.get(part) as [string, ...string[]];
  }

  /** `number` counts only the exercises that have no mistake. */
  #makeKeys(part: ExercisePart, number: number): string[] {
    const key = this.#prefix + this.idOf(part);
    // Students may share a computer, so work under a name belongs to that name.
    const named = this.#student ? [`${key}/${digest(this.#student)}`] : [];
    // The other key holds the work from before the teacher began or stopped asking for names.
    if (this.#lesson.isSeededByName) return [...named, key];
    return [key, ...named, `${this.#prefix}${number}/${wordlessDigest(part)}`];
  }

  /** Code is too much work to lose when the teacher changes the rules of its exercise. It must then pass the test again. */
  #orphanedCode(part: ExercisePart): Partial<Progress> | undefined {
    const keyOf = (each: ExercisePart): string => this.keyOf(each);
    const parts = partsOf(this.#lesson, "exercise").filter(({ exercise }) => exercise.name === "code");
    const taskOf = ({ exercise }: ExercisePart): string => (exercise.first.input as CodeInput).brief.task;
    if (!parts.includes(part)) return undefined;
    // After the id of its exercise, a key holds the student's name, if one was typed.
    const authorOf = (key: string): string | undefined => key.slice(this.#prefix.length).split("/")[1];
    const isOwn = (key: string): boolean =>
      !this.#lesson.isSeededByName || [undefined, authorOf(keyOf(part))].includes(authorOf(key));
    const orphans = this.#store
      .keys(`${this.#prefix}code-${taskOf(part)}-`)
      .filter((key) => !parts.map(keyOf).includes(key) && isOwn(key));
    const waiting = parts.filter((each) => taskOf(each) === taskOf(part) && !this.#store.read(keyOf(each)));
    const code = this.#store.read(orphans[waiting.indexOf(part)] ?? "")?.code;
    return code && { code };
  }
}
