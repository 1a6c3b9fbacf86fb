// The core: a store that owns one scene, and a player that keeps the scene's searches at its position.

import type { Scene } from "../scene/scene.ts";
import { pick, SEARCH_FIELDS } from "../store/state.ts";
import { Store } from "../store/store.ts";
import { Player } from "./player.ts";

/** `<path-scope>` draws it. The app, the lessons and the exports all work through this interface. */
export class Figure extends Store {
  readonly player = new Player(this);
  readonly #first: Scene;

  constructor(scene: Scene) {
    super(scene);
    this.#first = scene;
  }

  /** Goes back to the map and the panes that it was made with. That is one more undo step, so nothing is lost. */
  restoreMap(): void {
    this.dispatch({ type: "edit", changes: pick(this.#first, SEARCH_FIELDS) });
  }
}
