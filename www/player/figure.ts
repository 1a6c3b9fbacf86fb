// The core: a store that owns one scene, and a player that keeps the scene's searches at its position.

import { dequal } from "dequal";
import type { Scene } from "../scene/scene.ts";
import { type Content, MAP_FIELDS, pick, SEARCH_FIELDS } from "../store/state.ts";
import { Store } from "../store/store.ts";
import { Player } from "./player.ts";

/** `<path-scope>` draws it. The app, the lessons, the parts and the exports all work through this interface. */
export class Figure extends Store {
  readonly player = new Player(this);
  #original: Scene;

  constructor(scene: Scene) {
    super(scene);
    this.#original = scene;
    this.subscribe(({ action }) => {
      if (action.type === "load" || action.type === "open") this.#original = action.scene;
    });
  }

  /** The scene as its author gave it, without the reader's edits. */
  get original(): Scene {
    return this.#original;
  }

  /** Whether the map or its endpoints differ from the author's. */
  get isEdited(): boolean {
    return !dequal(pick(this.scene, MAP_FIELDS), pick(this.#original, MAP_FIELDS));
  }

  /** A change by the author. The reader's edits stay, and neither undo nor `restoreMap` takes the change back. */
  revise(changes: Partial<Content>): void {
    this.#original = { ...this.#original, ...changes };
    this.dispatch({ type: "sync", changes });
  }

  /** Goes back to the author's map and panes. That is one more undo step, so nothing is lost. */
  restoreMap(): void {
    this.dispatch({ type: "edit", changes: pick(this.#original, SEARCH_FIELDS) });
  }

  override shareMapOf(owner: Figure, signal: AbortSignal): void {
    const followOriginal = (): void => {
      this.#original = { ...this.#original, ...pick(owner.original, MAP_FIELDS) };
    };
    followOriginal();
    owner.subscribe(({ has }) => has("origin") && followOriginal(), signal);
    super.shareMapOf(owner, signal);
  }
}
