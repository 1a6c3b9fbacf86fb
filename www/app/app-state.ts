// The state of the page around the figure. None of it is part of the scene.

import type { Overrides, Thresholds } from "../engine/reading.ts";
import type { RaceResult } from "../jobs/races.ts";
import type { MapContent } from "../jobs/reading.ts";
import type { Tracing } from "../jobs/tracing.ts";
import type { Pane } from "../player/pane.ts";
import type { ScenarioFile } from "../scene/scenarios.ts";
import type { Scene } from "../scene/scene.ts";
import type { AppText } from "./text/en.ts";

export interface AppState {
  /** The fragment of the page on show: empty for the map, a lesson's, the code lab's, or `benchmark`. */
  page: string;
  panel?: keyof AppText["panels"];
  dialog?: "maps" | "share" | "shortcuts" | "image" | "symbols";
  isPresenting?: boolean;
  /** Whether the user wants the active pane alone. Unset, it depends on the room. */
  isEnlarged?: boolean;
  isDropping?: boolean;
  /** The file that was read last, so that it can be read in another way. */
  lastFile?: MapSource | ImageSource;
  scenarios?: ScenarioFile & { name: string };
  /** The students' files that were dropped, and the address of the lesson that they were dropped on. */
  handIns?: { lesson: string; files: File[] };
  /** The latest results of the benchmark. */
  results?: Results;
  /** It is set while Predict is on. */
  prediction?: Prediction;
  /** Each stays only as long as its cause. */
  notices: Partial<Record<Cause, Notice>>;
  /** Work under way. New work of a kind cancels the old work of that kind, and no other. */
  tasks: Partial<Record<string, Task>>;
}

export interface Results {
  races: RaceResult[];
  /** The scene as it was then. */
  scene: Scene;
  /** It is unset for a race on seeded trips. */
  scenarios?: AppState["scenarios"];
}

export interface MapSource {
  dialog: "symbols";
  file: File;
  overrides: Overrides;
  content: MapContent;
}

export interface ImageSource {
  dialog: "image";
  file: File;
  /** A robot's map may bring its own thresholds. */
  thresholds?: Thresholds;
  /** How the image was turned into the map, once it has been. */
  tracing?: Tracing;
}

export interface Prediction {
  right: number;
  all: number;
  /** The latest guess. It holds only while its pane stands where the guess left it. */
  latest?: { pane: Pane; touched: number; isRight: boolean; say(text: AppText): string };
}

/** A task that failed, how a file was read, files left out, a slide added, a copy kept, a new version, or a crash. */
export type Cause = "task" | "reading" | "files" | "lesson" | "copy" | "update" | "crash";

export interface Notice {
  /** It is worded when it is shown, since the language may change. */
  say(): string;
  offersSave?: boolean;
  offersPreview?: boolean;
  link?: { href: string; label(): string };
}

export interface Task {
  share?: number;
  cancel(): void;
}
