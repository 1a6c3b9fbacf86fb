// The app: its figure, the state of the page around that figure, and the few things that all of its parts do.

import { reducedMotion } from "../element/media.ts";
import { problemOf } from "../engine/problem.ts";
import type { Watch } from "../engine/watch.ts";
import { Figure } from "../player/figure.ts";
import { cellCount, openBoard } from "../scene/board.ts";
import { prepareGrid } from "../scene/grids.ts";
import { BEGINNING, END, goalsOf, ownPanes, type Scene, sceneOf, usesNetwork } from "../scene/scene.ts";
import type { Origin } from "../store/state.ts";
import type { Change } from "../store/store.ts";
import { sayProblem } from "../text/sentences.ts";
import type { AppState, Cause, Notice, Task } from "./app-state.ts";
import type { Preferences } from "./preferences.ts";
import { Autosave } from "./storage/autosave.ts";
import { randomId } from "./storage/items.ts";
import { savedWork } from "./storage/saved-work.ts";
import type { AppText } from "./text/en.ts";

/** While a search plays, the panels follow it at this interval rather than every frame. */
const PLAYING_REFRESH_MS = 125;

/** Fires `change` when anything is new, `dialog` when one opens, and `draft` to ask for one. */
export class App extends EventTarget {
  readonly preferences: Preferences;
  readonly figure = new Figure(sceneOf(openBoard(1, 1)));
  readonly autosave = new Autosave(this.figure, (name) => this.text.deleted.earlier(name));
  #state: AppState = { page: "", notices: {}, tasks: {} };
  #announced = 0;
  readonly #loaded = new Set<string>();

  constructor(preferences: Preferences) {
    super();
    this.preferences = preferences;
    for (const source of [preferences, savedWork]) source.addEventListener("change", () => this.#announce());
    savedWork.addEventListener("copy", () => this.notify("copy", { say: () => this.text.storage.copied }));
    this.figure.subscribe((change) => this.#onFigureChange(change));
  }

  get state(): AppState {
    return this.#state;
  }

  get text(): AppText {
    return this.preferences.text;
  }

  /** The number of cells, which says how heavy a job on this scene is. */
  get size(): number {
    return cellCount(this.figure.scene.board);
  }

  set(changes: Partial<AppState>): void {
    this.#state = { ...this.#state, ...changes };
    if (changes.dialog) this.dispatchEvent(new Event("dialog"));
    this.#announce();
  }

  #announce(): void {
    this.#announced = performance.now();
    this.dispatchEvent(new Event("change"));
  }

  #onFigureChange({ action, has, beforeEdit }: Change): void {
    if (beforeEdit || has("origin")) this.dismissFileNotices();
    if (has("origin")) this.notify("copy", undefined);
    if (beforeEdit) for (const cause of ["task", "lesson"] as const) this.notify(cause, undefined);
    // A walk has no next node to guess.
    if (has("walk") && this.#state.prediction) {
      this.set({ prediction: undefined });
      this.figure.dispatch({ type: "ui", changes: { onPick: undefined } });
    }
    const isFrame = this.figure.ui.isPlaying && !has("isPlaying") && ["seek", "progress"].includes(action.type);
    if (!isFrame || performance.now() - this.#announced >= PLAYING_REFRESH_MS) this.#announce();
  }

  /** Plays a new map from the start. Without motion it shows the end, and under Predict it gives nothing away. */
  begin(): void {
    const isPredicting = this.#state.prediction !== undefined;
    const position = isPredicting ? { ...BEGINNING, step: 1 } : reducedMotion.matches ? END : BEGINNING;
    const byWork = this.figure.scene.position.byWork && !isPredicting;
    this.figure.dispatch({ type: "seek", position: { ...position, byWork }, isPlaying: position === BEGINNING });
  }

  /** Brings in a whole scene as an undo step. The map that was on show stays saved as it is. */
  async openScene(scene: Scene, origin: Omit<Origin, "id">): Promise<boolean> {
    if (!(await this.runTask("open", () => prepareGrid(scene.board).then(() => true)))) return false;
    this.figure.dispatch({ type: "open", scene, origin: { ...origin, id: randomId() } });
    this.closeDialog();
    if (this.#state.prediction) this.begin();
    return true;
  }

  /** Brings in a map under the user's algorithms and options. What belonged to the earlier map is left behind. */
  async openMap(opened: Scene, title: string, origin: Omit<Origin, "id">): Promise<void> {
    const { scene } = this.figure;
    const kept = ownPanes(scene).filter((pane) => !usesNetwork(pane));
    const map = { ...sceneOf(opened.board, opened.start, ...goalsOf(opened)), network: opened.network, title };
    const position = { ...BEGINNING, byWork: scene.position.byWork };
    if (await this.openScene({ ...map, panes: kept.length > 0 ? kept : map.panes, position }, origin)) this.begin();
  }

  openDraft(id: string): void {
    this.dispatchEvent(new CustomEvent("draft", { detail: id }));
  }

  /** Loads a module once. The elements that it defines wait in the page until then. */
  load(name: string, importModule: () => Promise<unknown>): void {
    if (this.#loaded.has(name)) return;
    this.#loaded.add(name);
    importModule().catch((error) => this.fail(error));
  }

  /** What went wrong in the dialog goes with it. */
  closeDialog(): void {
    this.notify("task", undefined);
    this.set({ dialog: undefined });
  }

  notify(cause: Cause, notice: Notice | undefined): void {
    if (notice || this.state.notices[cause]) this.set({ notices: { ...this.state.notices, [cause]: notice } });
  }

  /** Removes the notices about the files that were opened last. */
  dismissFileNotices(): void {
    for (const cause of ["reading", "files"] as const) this.notify(cause, undefined);
  }

  fail(error: unknown, subject = ""): void {
    const problem = problemOf(error);
    if (problem.code === "cancelled") return;
    const say = (): string => `${subject && `${subject}: `}${sayProblem(this.text, problem)}`;
    const isCrash = problem.code === "crash";
    this.notify(isCrash ? "crash" : "task", { say, offersSave: isCrash || problem.code === "out-of-memory" });
  }

  /** Shows progress and a way to cancel. Gives nothing if the work failed, having said why. */
  async runTask<Result>(
    kind: string,
    work: (watch: Watch) => Promise<Result> | Result,
    subject = "",
  ): Promise<Result | undefined> {
    this.state.tasks[kind]?.cancel();
    this.notify("task", undefined);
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
