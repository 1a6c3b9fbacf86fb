// The state that the parts of the app share, and the few things that they all do.

import { Figure } from "../element/figure.ts";
import { reducedMotion } from "../element/media.ts";
import { problemOf } from "../engine/problem.ts";
import type { Watch } from "../jobs/client.ts";
import { Session } from "../player/session.ts";
import { prepareGrid } from "../scene/grids.ts";
import type { Scenario } from "../scene/scenarios.ts";
import { openBoard, type Scene, sceneOf } from "../scene/scene.ts";
import type { Text } from "../text/en.ts";
import { sayProblem } from "../text/sentences.ts";
import type { Preferences } from "./preferences.ts";
import type { Words } from "./text/en.ts";

/** While a search plays, the panels follow it at this interval rather than every frame. */
const PLAYING_REFRESH_MS = 125;

export interface State {
  /** The fragment of the page on show: empty for the map, `learn/…` or `benchmark`. */
  page: string;
  panel?: keyof Words["panels"];
  dialog?: "maps" | "share" | "shortcuts" | "image";
  isPresenting?: boolean;
  isDropping?: boolean;
  image?: File;
  scenarios?: { name: string; rows: Scenario[] };
  notice?: { message: string; offersSave?: boolean };
  task?: { share?: number; cancel(): void };
}

/** Fires `change` for new state, `edit` after each undo step, and `replace` just before another map comes in. */
export class Shell extends EventTarget {
  readonly preferences: Preferences;
  state: State = { page: "" };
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

  get text(): Text {
    return this.preferences.text;
  }

  get words(): Words {
    return this.preferences.words;
  }

  /** The number of cells, which says how heavy a job on this scene is. */
  get size(): number {
    return this.session.scene.board.values.length;
  }

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.dispatchEvent(new Event("change"));
  }

  /** Starts afresh with a scene: no undo history, and the camera fitted. */
  show(scene: Scene): void {
    const session = new Session(scene);
    session.addEventListener("edit", () => this.dispatchEvent(new Event("edit")));
    session.addEventListener("change", () => {
      if (session.player.isPlaying && performance.now() - this.#refreshed < PLAYING_REFRESH_MS) return;
      this.#refreshed = performance.now();
      this.set({});
    });
    this.session.release();
    this.figure = new Figure(session, true);
    this.set({});
  }

  /** Plays from the start, or without motion shows the end. */
  replay(): void {
    const { player } = this.session;
    player.seek(reducedMotion.matches ? Infinity : 0);
    if (!reducedMotion.matches) player.play();
  }

  /** Brings in another map as an undo step. The panes stay, unless `changes` has its own. */
  async replace(changes: Partial<Scene> & Pick<Scene, "board">): Promise<void> {
    await prepareGrid(changes.board);
    this.dispatchEvent(new Event("replace"));
    const panes = this.session.scene.panes.map(({ check: _, ...pane }) => pane);
    this.session.point({ selected: undefined });
    this.figure.camera.fit();
    this.session.apply({ panes, ...changes });
    this.set({ dialog: undefined, notice: undefined });
    if (changes.position) this.session.player.jump(changes.position);
    else this.replay();
  }

  fail(error: unknown, subject = ""): void {
    const problem = problemOf(error);
    if (problem.code === "cancelled") return;
    const message = `${subject && `${subject}: `}${sayProblem(this.text, problem)}`;
    this.set({ notice: { message, offersSave: problem.code === "crash" || problem.code === "out-of-memory" } });
  }

  /** Shows progress and a way to cancel. Gives nothing if the work failed, having said why. */
  async attempt<Result>(work: (watch: Watch) => Promise<Result> | Result, subject = ""): Promise<Result | undefined> {
    this.state.task?.cancel();
    const control = new AbortController();
    const cancel = (): void => control.abort();
    this.set({ task: { cancel } });
    try {
      const result = await work({
        signal: control.signal,
        onProgress: (share) => this.set({ task: { share, cancel } }),
      });
      return control.signal.aborted ? undefined : result;
    } catch (error) {
      this.fail(error, subject);
      return undefined;
    } finally {
      if (this.state.task?.cancel === cancel) this.set({ task: undefined });
    }
  }
}
