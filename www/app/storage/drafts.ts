// Writes drafts one at a time, and sees that leaving the page loses none.

import type { Scene } from "../scene/scene.ts";
import { park, saveDraft, unpark } from "./drafts.ts";
import type { Shell } from "./shell.ts";

export class Autosave {
  readonly #shell: Shell;
  /** By draft. An entry stays until the database has it. */
  readonly #unsaved = new Map<string, Scene>();
  readonly #parked = new Set<string>();
  #writing: Promise<void> = Promise.resolve();
  #hasWarned = false;

  constructor(shell: Shell) {
    this.#shell = shell;
    addEventListener("beforeunload", (event) => this.#parkAll() || event.preventDefault());
    addEventListener("pagehide", () => this.#parkAll());
  }

  unsaved(id: string): Scene | undefined {
    return this.#unsaved.get(id);
  }

  save(id: string, scene: Scene): void {
    // The user stayed after all, so what was parked is out of date.
    if (this.#parked.delete(id)) unpark(id);
    this.#unsaved.set(id, scene);
    this.#writing = this.#writing.then(() => this.#write(id, scene));
  }

  async #write(id: string, scene: Scene): Promise<void> {
    if (this.#unsaved.get(id) !== scene) return;
    try {
      await saveDraft(id, scene);
      if (this.#unsaved.get(id) === scene) this.#unsaved.delete(id);
      this.#hasWarned = false;
    } catch (error) {
      const { full, blocked } = this.#shell.words.storage;
      const message = (error as Error | null)?.name === "QuotaExceededError" ? full : blocked;
      if (!this.#hasWarned) this.#shell.set({ notice: { message, offersSave: true } });
      this.#hasWarned = true;
    }
  }

  #parkAll(): boolean {
    this.#shell.session.commit();
    for (const id of this.#unsaved.keys()) this.#parked.add(id);
    return [...this.#unsaved].map(([id, scene]) => park(id, scene)).every(Boolean);
  }
}
