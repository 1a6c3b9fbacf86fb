// A lesson in use: the state of each of its parts, which lasts from one view of it to the next.

import type { Session } from "../../player/session.ts";
import {
  type ExercisePart,
  type FigurePart,
  type Lesson,
  type Part,
  type Prose,
  partsOf,
  type Slide,
} from "../format/lesson.ts";
import { type Quote, sayValue, valueQuoted } from "../quotes.ts";
import { Attempt, type Notebook } from "./attempt.ts";
import { LiveFigure } from "./figure.ts";

/** Enough to tell one version of an exercise from another. */
function digest(text: string): string {
  return (
    [...text].reduce((hash, symbol) => Math.imul(hash ^ (symbol.codePointAt(0) ?? 0), 0x01000193), 7) >>> 0
  ).toString(36);
}

/** Fires `change`. */
export class Desk extends EventTarget {
  readonly lesson: Lesson;
  /** The answers that the reader has asked for. */
  readonly revealed = new Set<Prose>();
  readonly #name: string;
  readonly #notebook: Notebook;
  readonly #figures = new Map<FigurePart, LiveFigure>();
  readonly #attempts = new Map<ExercisePart, Attempt>();

  /** Progress is kept under `name`. */
  constructor(lesson: Lesson, name: string, notebook: Notebook) {
    super();
    this.lesson = lesson;
    this.#name = name;
    this.#notebook = notebook;
  }

  readonly announce = (): void => {
    this.dispatchEvent(new Event("change"));
  };

  figureOf(part: FigurePart): LiveFigure {
    const known = this.#figures.get(part);
    if (known) return known;
    const live = new LiveFigure(part);
    this.#figures.set(part, live);
    live.figure.session.addEventListener("change", this.announce);
    return live;
  }

  attemptOf(part: ExercisePart): Attempt {
    // A translation has the same key: only its words differ.
    const essence = `${part.info}${part.body.replace(/^\s*ask:.*$/gm, "").replace(/^(\s*[-*]\s*\[.?\]).*$/gm, "$1")}`;
    const key = `${this.#name}/${part.number}/${digest(essence)}`;
    const attempt =
      this.#attempts.get(part) ??
      new Attempt(part, this.#notebook.read(key), (progress) => {
        this.#notebook.write(key, progress);
        this.announce();
      });
    this.#attempts.set(part, attempt);
    return attempt;
  }

  /** The figure or exercise before a part on its slide, or else the first after it. */
  nearest<Kind extends "figure" | "exercise">(
    { parts }: Slide,
    part: Part,
    ...kinds: Kind[]
  ): (Part & { kind: Kind }) | undefined {
    const isWanted = (each: Part): each is Part & { kind: Kind } => kinds.includes(each.kind as Kind);
    return parts.slice(0, parts.indexOf(part)).findLast(isWanted) ?? parts.find(isWanted);
  }

  /** The exercise whose cells a part names, if other maps can take the place of its own. */
  variedNear(slide: Slide, part: Part): ExercisePart | undefined {
    const near = this.nearest(slide, part, "figure", "exercise");
    return near?.kind === "exercise" && near.exercise.name !== "choice" ? near : undefined;
  }

  sessionNear(slide: Slide, part: Part): Session | undefined {
    const near = this.nearest(slide, part, "figure", "exercise");
    return near && (near.kind === "figure" ? this.figureOf(near) : this.attemptOf(near)).figure?.session;
  }

  /** Nothing if it names a figure, a pane or a cell that is not there. */
  say(quote: Quote, slide: Slide, prose: Prose): string | undefined {
    const named = partsOf(this.lesson, "figure").find(({ block }) => block.read("id") === quote.figure);
    const part = quote.figure ? named : this.nearest(slide, prose, "figure");
    if (!part) return undefined;
    const { session } = this.figureOf(part).figure;
    // A figure on another slide has nobody to start its search.
    if (!session.player.panes.some(({ standing, problem }) => standing || problem))
      queueMicrotask(() => session.player.work());
    const value = valueQuoted(session, quote);
    return value === undefined ? undefined : sayValue(quote, value);
  }

  reveal(slide: Slide, prose: Prose): void {
    const figure = this.nearest(slide, prose, "figure");
    this.revealed.add(prose);
    if (figure) this.figureOf(figure).playToEnd();
    this.announce();
  }

  /** A clicker's press goes to the first part of a slide that has a use for it. Returns whether there was one. */
  advance(slide: Slide, direction: 1 | -1): boolean {
    const hasUse = (part: Part): boolean => {
      if (part.kind === "figure") return this.figureOf(part).advance(direction);
      if (part.kind === "exercise") return this.attemptOf(part).advance(direction);
      if (part.kind !== "reveal" || this.revealed.has(part) === direction > 0) return false;
      return direction > 0 ? Boolean(this.revealed.add(part)) : this.revealed.delete(part);
    };
    const hasMoved = (direction > 0 ? slide.parts : slide.parts.toReversed()).some(hasUse);
    this.announce();
    return hasMoved;
  }

  close(): void {
    for (const { figure } of [...this.#figures.values(), ...this.#attempts.values()]) figure?.session.release();
  }
}
