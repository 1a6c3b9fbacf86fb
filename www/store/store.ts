// The one owner of a scene. Every change goes through `dispatch`, and listeners are told what changed.

import type { Scene } from "../scene/scene.ts";
import type { Action } from "./actions.ts";
import { type Camera, cameraOf, NO_SCREEN } from "./camera.ts";
import { firstActivePane, reduce } from "./reduce.ts";
import { MAP_FIELDS, type Origin, pick, type Snapshot, type State, type UiState } from "./state.ts";

/** `searches` stands for the player's results, which follow from the scene. */
export type Field = keyof Scene | keyof UiState | "origin" | "history" | "searches";

export interface Change {
  action: Action;
  /** Whether any of these fields has a new value. */
  has(...fields: Field[]): boolean;
  /** It is set when an undo step has ended, or was undone or redone. It is how things stood before that. */
  beforeEdit?: Snapshot;
}

export type Listener = (change: Change) => void;

const FIRST_UI: UiState = { tool: "draw", shape: "brush", brushSize: 1, terrain: 3, active: 0, screen: NO_SCREEN };
const HISTORY_ACTIONS = ["paint", "commit", "cancel", "undo", "redo"];

function changedKeys<Type extends object>(before: Type, after: Type): (keyof Type)[] {
  const keys = before === after ? [] : (Object.keys({ ...before, ...after }) as (keyof Type)[]);
  return keys.filter((key) => before[key] !== after[key]);
}

/** A listener that fails must not keep the others, such as autosave, from hearing of a change. */
function tell(listener: Listener, change: Change): void {
  try {
    listener(change);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

export class Store {
  #state: State;
  #mapOwner: Store | undefined;
  readonly #listeners = new Set<Listener>();
  /** A listener may dispatch too. Every listener still hears of the changes in the order that they were made. */
  readonly #unreported: Change[] = [];

  constructor(scene: Scene) {
    this.#state = { scene, ui: { ...FIRST_UI, active: firstActivePane(scene) }, history: { undos: [], redos: [] } };
  }

  get scene(): Scene {
    return this.#state.scene;
  }

  get ui(): UiState {
    return this.#state.ui;
  }

  get origin(): Origin | undefined {
    return this.#state.origin;
  }

  get camera(): Camera {
    return cameraOf(this.#state);
  }

  get canUndo(): boolean {
    return this.#mapOwner?.canUndo ?? this.#state.history.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#mapOwner?.canRedo ?? this.#state.history.redos.length > 0;
  }

  /** Whether the scene holds changes that may still be cancelled. */
  get isMidGesture(): boolean {
    return this.#mapOwner?.isMidGesture ?? this.#state.history.beforeGesture !== undefined;
  }

  dispatch(action: Action): void {
    const owner = this.#mapOwner;
    if (owner && HISTORY_ACTIONS.includes(action.type)) owner.dispatch(action);
    else if (owner && action.type === "editPanes")
      this.#apply({ type: "sync", changes: pick(reduce(this.#state, action).scene, ["panes"]) });
    else if (owner && (action.type === "edit" || action.type === "drag" || action.type === "sync")) {
      const { board, start, goal, otherGoals, ...own } = action.changes;
      const mapFields = MAP_FIELDS.filter((field) => field in action.changes);
      if (mapFields.length > 0) owner.dispatch({ ...action, changes: pick(action.changes, mapFields) });
      this.#apply({ type: "sync", changes: own });
    } else this.#apply(action);
  }

  /** Calls `listener` after every change, until `signal` aborts. */
  subscribe(listener: Listener, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * Shows the map and the endpoints of `owner` until `signal` aborts. An edit in either store shows in both, and
   * they have one undo history. The panes, the look and the position stay this store's own.
   */
  shareMapOf(owner: Store, signal: AbortSignal): void {
    const follow = (change?: Change): void =>
      this.#apply({ type: "sync", changes: pick(owner.scene, MAP_FIELDS) }, change);
    this.#mapOwner = owner;
    owner.subscribe((change) => change.has(...MAP_FIELDS, "history") && follow(change), signal);
    signal.addEventListener("abort", () => (this.#mapOwner = undefined));
    follow();
  }

  #apply(action: Action, ownersChange?: Change): void {
    const before = this.#state;
    const after = reduce(before, action);
    this.#state = after;
    const fields: Field[] = [...changedKeys(before.scene, after.scene), ...changedKeys(before.ui, after.ui)];
    if (after.origin !== before.origin) fields.push("origin");
    if (after.history !== before.history || ownersChange?.has("history")) fields.push("history");
    if (action.type === "progress") fields.push("searches");
    if (fields.length === 0) return;
    const { undos, redos } = after.history;
    const isEdit = undos !== before.history.undos && action.type !== "load" && action.type !== "sync";
    const beforeEdit = isEdit ? (action.type === "undo" ? redos : undos).at(-1) : ownersChange?.beforeEdit;
    this.#report({ action, has: (...asked) => asked.some((field) => fields.includes(field)), beforeEdit });
  }

  #report(change: Change): void {
    if (this.#unreported.push(change) > 1) return;
    for (const each of this.#unreported) for (const listener of [...this.#listeners]) tell(listener, each);
    this.#unreported.length = 0;
  }
}
