// What a lesson is. Its prose is given numbers that the engine has just worked out from its figures.

import type { Outcome } from "../engine/run.ts";
import type { Pane } from "../player/pane.ts";
import { Session } from "../player/session.ts";
import { END, type PaneSpec, parseMap, type Scene } from "../scene/scene.ts";
import type { Language } from "../text/language.ts";

export const FIGURE = Symbol("figure");

export interface Prose {
  body: (string | typeof FIGURE)[];
  question: string;
  /** The right one first. */
  answers: [string, string, string];
  because: string;
}

export type Run = Pane & { outcome: Outcome };

export interface Study {
  prose: Record<Language, Prose>;
  /** What the prose asserts of the figure. The tests require each to hold. */
  claims: Record<string, boolean>;
}

export interface Lesson {
  title: Record<Language, string>;
  /** `density` is for the lesson with a slider. */
  scene(density?: number): Scene;
  /** Gets a finished run for each pane, and the scene again. */
  study(runs: [Run, Run, Run], scene: Scene): Study;
  hasDensitySlider?: boolean;
}

export function figureOf(map: string, ...panes: PaneSpec[]): Scene {
  return { ...parseMap(map), panes };
}

export function isSame(a: number, b: number): boolean {
  return Math.abs(a - b) < 1e-6;
}

export async function studyLesson(lesson: Lesson): Promise<Study> {
  const session = new Session({ ...lesson.scene(), position: END });
  await session.player.settle();
  const study = lesson.study(session.player.panes as [Run, Run, Run], session.scene);
  session.release();
  return study;
}
