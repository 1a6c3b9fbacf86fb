// The state that the parts of the app share, and the few things that they all do.

import { Figure } from "../element/figure.ts";
import { reducedMotion } from "../element/media.ts";
import { problemOf } from "../engine/problem.ts";
import type { Overrides, Thresholds } from "../engine/reading.ts";
import type { Watch } from "../engine/watch.ts";
import type { Race } from "../jobs/races.ts";
import type { MapContent } from "../jobs/reading.ts";
import { Session } from "../player/session.ts";
import { prepareGrid } from "../scene/grids.ts";
import type { ScenarioFile } from "../scene/scenarios.ts";
import { openBoard, type Scene, sceneOf } from "../scene/scene.ts";
import { sayProblem } from "../text/sentences.ts";
import type { Preferences } from "./preferences.ts";
import { panesAfterCheck } from "./storage/aside.ts";
import { Drafts, type StorageFailure } from "./storage/drafts.ts";
import type { AppText } from "./text/en.ts";

/** While a search plays, the panels follow it at this interval rather than every frame. */
const PLAYING_REFRESH_MS = 125;

export interface State {
  /** The fragment of the page on show: empty for the map, a lesson's, or `benchmark`. */
  page: string;
  panel?: keyof AppText["panels"];
  dialog?: "maps" | "share" | "shortcuts" | "image" | "symbols";
  isPresenting?: boolean;
  isDropping?: boolean;
  /** A robot's map may bring its own thresholds. */
  image?: { file: File; thresholds?: Thresholds };
  /** The map file that was read last, so that it can be read another way. */
  source?: MapSource;
  scenarios?: ScenarioFile & { name: string };
  /** The latest of the benchmark. */
  results?: Results;
  /** Each stays only as long as its cause. */
  notices: Partial<Record<Cause, Notice>>;
  /** Work under way. New work of a kind cancels the old of that kind, and no other. */
  tasks: Partial<Record<string, Task>>;
}

export interface Results {
  races: Race[];
  /** A copy of the map as it was then. */
  scene: Scene;
  /** Nothing for a race on seeded trips. */
  scenarios?: State["scenarios"];
}

export interface MapSource {
  file: File;
  overrides: Overrides;
  content: MapContent;
}

/** Something that the user tried, how a file was read, files left out, a slide added, the browser's storage, or a fault of the page's own. */
export type Cause = "attempt" | "reading" | "files" | "lesson" | "storage" | "crash";

export interface Notice {
  /** Worded when it is shown, since the language may change. */
  say(): string;
  offersSave?: boolean;
  offersPreview?: boolean;
  link?: { href: string; label(): string };
}

export interface Task {
  share?: number;
  cancel(): void;
}

/** Fires `change` for new state, `edit` after each undo step, `dialog` when one opens, and `draft` to ask for one. */
export class Shell extends EventTarget {
  readonly preferences: Preferences;
  readonly drafts = new Drafts((failure) => this.#reportStorage(failure));
  /** What the map that came in last is called, for a draft without a title, and whether it exists nowhere else. */
  arrival = { name: "", isOnlyCopy: false };
  state: State = { page: "", notices: {}, tasks: {} };
  figure = new Figure(new Session(sceneOf(openBoard(1, 1))), true);
  #refreshed = 0;

  constructor(preferences: Preferences) {
    super();
    this.preferences = preferences;
    preferences.addEventListener("change", () => this.set({}));
  }

  get session(): Session {
    return this.figure.session;
  }

  get text(): AppText {
    return this.preferences.text;
  }

  /** The number of cells, which says how heavy a job on this scene is. */
  get size(): number {
    return this.session.scene.board.values.length;
  }

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    if (changes.dialog) this.dispatchEvent(new Event("dialog"));
    this.dispatchEvent(new Event("change"));
  }

  /** Starts afresh with a scene: no undo history, and the camera fitted. */
  show(scene: Scene): void {
    const session = new Session(scene);
    session.addEventListener("edit", () => {
      for (const cause of ["attempt", "reading", "files", "lesson"] as const) this.notify(cause, undefined);
      this.dispatchEvent(new Event("edit"));
    });
    session.addEventListener("change", () => {
      if (session.player.isPlaying && performance.now() - this.#refreshed < PLAYING_REFRESH_MS) return;
      this.#refreshed = performance.now();
      this.set({});
    });
    const { tool, shape, brushSize, terrain } = this.session.pointing;
    session.point({ tool, shape, brushSize, terrain });
    this.session.release();
    this.notify("reading", undefined);
    this.figure = new Figure(session, true);
    this.set({});
  }

  /** Plays from the start, or without motion shows the end. */
  replay(): void {
    const { player } = this.session;
    player.seek(reducedMotion.matches ? Infinity : 0);
    if (!reducedMotion.matches) player.play();
  }

  /** Brings in another map as an undo step. The panes and the layers stay, unless `changes` is a whole scene. */
  async replace(changes: Partial<Scene> & Pick<Scene, "board">, arrival: Shell["arrival"]): Promise<void> {
    const board = await this.attempt("open", () => prepareGrid(changes.board).then(() => changes.board));
    if (!board) return;
    const panes = panesAfterCheck(this.session.scene.panes);
    this.arrival = arrival;
    const { show, labels } = this.session.look;
    this.figure.look = { show, labels };
    this.session.replace({ panes, notes: undefined, isFlood: undefined, ...changes });
    if (changes.position) this.figure.look = changes.look ?? {};
    this.closeDialog();
    if (changes.position) this.session.player.jump(changes.position);
    else this.replay();
  }

  openDraft(id: string): void {
    this.dispatchEvent(new CustomEvent("draft", { detail: id }));
  }

  /** What went wrong in it goes with it. */
  closeDialog(): void {
    this.notify("attempt", undefined);
    this.set({ dialog: undefined });
  }

  notify(cause: Cause, notice: Notice | undefined): void {
    if (notice || this.state.notices[cause]) this.set({ notices: { ...this.state.notices, [cause]: notice } });
  }

  #reportStorage(failure: StorageFailure | undefined): void {
    this.notify("storage", failure && { say: () => this.text.storage[failure], offersSave: true });
  }

  fail(error: unknown, subject = ""): void {
    const problem = problemOf(error);
    if (problem.code === "cancelled") return;
    const say = (): string => `${subject && `${subject}: `}${sayProblem(this.text, problem)}`;
    const isCrash = problem.code === "crash";
    this.notify(isCrash ? "crash" : "attempt", { say, offersSave: isCrash || problem.code === "out-of-memory" });
  }

  /** Shows progress and a way to cancel. Gives nothing if the work failed, having said why. */
  async attempt<Result>(
    kind: string,
    work: (watch: Watch) => Promise<Result> | Result,
    subject = "",
  ): Promise<Result | undefined> {
    this.state.tasks[kind]?.cancel();
    this.notify("attempt", undefined);
    const control = new AbortController();
    const cancel = (): void => control.abort();
    const show = (task: Task | undefined): void => this.set({ tasks: { ...this.state.tasks, [kind]: task } });
    show({ cancel });
    try {
      const onProgress = (share: number): unknown => control.signal.aborted || show({ share, cancel });
      const result = await work({ signal: control.signal, onProgress });
      return control.signal.aborted ? undefined : result;
    } catch (error) {
      this.fail(error, subject);
      return undefined;
    } finally {
      if (this.state.tasks[kind]?.cancel === cancel) show(undefined);
    }
  }
}
