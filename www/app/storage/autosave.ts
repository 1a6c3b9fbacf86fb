// Saves the app's scene as it changes. A map is only viewed until someone draws on it, and is a draft from then on.

import { runJob } from "../../jobs/client.ts";
import type { Figure } from "../../player/figure.ts";
import { cellCount } from "../../scene/board.ts";
import { writeSceneFile } from "../../scene/file.ts";
import { isChecked, type Scene } from "../../scene/scene.ts";
import { CONTENT_FIELDS, type Origin } from "../../store/state.ts";
import type { Change } from "../../store/store.ts";
import { type Item, randomId } from "./items.ts";
import { type CopyEvent, savedWork } from "./saved-work.ts";

/** A change of look is saved once it has stood this long. */
const LOOK_DELAY_MS = 600;
/** A scene file holds about this many cells for each of its characters, at most. */
const CELLS_PER_CHARACTER = 1000;

interface Version {
  scene: Scene;
  /** Otherwise only the look has changed. */
  isEdited?: boolean;
  isDrawnOn?: boolean;
  deleted?: number;
}

/** Where a map is saved. It starts as the id of its origin, and moves when the map is kept as a copy. */
interface Destination {
  id: string;
  name: string;
  /** The revision that this tab has seen last. */
  revision?: string;
  /** A large map takes a while to encode. */
  waiting?: Version;
}

/** A change of algorithm or of options is no drawing. */
function hasDrawn(before: Scene, after: Scene): boolean {
  const checkedText = ({ panes }: Scene): string | undefined => panes.find(isChecked)?.check.text;
  const isNewText = checkedText(after) !== undefined && checkedText(after) !== checkedText(before);
  return isNewText || CONTENT_FIELDS.some((field) => field !== "panes" && before[field] !== after[field]);
}

export function readSavedScene({ content, size }: Item): Promise<Scene> {
  return runJob("readSceneFile", [content], size ? size[0] * size[1] : content.length * CELLS_PER_CHARACTER);
}

export class Autosave {
  readonly #figure: Figure;
  readonly #nameOfEarlier: (name: string) => string;
  readonly #destinations = new Map<Origin, Destination>();
  #encoding: Promise<void> = Promise.resolve();
  /** The map that the latest Undo went back to. One press too many would then take work out of that map. */
  #reachedByUndo: Origin | undefined;
  #look: { timer: ReturnType<typeof setTimeout>; save(): void } | undefined;

  /** `nameOfEarlier` names the version that is kept when an edit destroys much of a draft. */
  constructor(figure: Figure, nameOfEarlier: (name: string) => string) {
    this.#figure = figure;
    this.#nameOfEarlier = nameOfEarlier;
    figure.subscribe((change) => this.#onChange(change));
    savedWork.addEventListener("copy", (event) => {
      const { from, copy } = (event as CopyEvent).detail;
      const destination = this.#latestAt(from);
      if (destination) destination.id = copy.id;
    });
  }

  /** The id under which the map on show is saved, or will be. */
  get shownId(): string | undefined {
    const { origin } = this.#figure;
    return origin && (this.#destinations.get(origin) ?? origin).id;
  }

  /** Gives nothing if no such map is saved. */
  async load(id: string): Promise<{ scene: Scene; origin: Origin } | undefined> {
    await this.#encoding;
    const item = savedWork.get(id);
    if (item?.kind !== "draft" && item?.kind !== "viewed") return undefined;
    const origin = { id, name: item.name ?? "" };
    const scene = await readSavedScene(item);
    this.#destinations.set(origin, { ...origin, revision: item.revision });
    return { scene, origin };
  }

  async rename(id: string, title: string): Promise<void> {
    if (id === this.shownId) return this.#figure.dispatch({ type: "edit", changes: { title } });
    const saved = await this.load(id);
    if (saved) this.#save(saved.origin, { scene: { ...saved.scene, title }, isEdited: true });
  }

  /** Hands everything to the saved work at once, for a page that may be about to close. */
  flush(): void {
    this.#figure.dispatch({ type: "commit" });
    this.#look?.save();
    for (const destination of this.#destinations.values())
      if (destination.waiting) this.#write(destination, destination.waiting, writeSceneFile(destination.waiting.scene));
  }

  #latestAt(id: string): Destination | undefined {
    return [...this.#destinations.values()].findLast((destination) => destination.id === id);
  }

  #onChange({ action, has, beforeEdit }: Change): void {
    const { scene, origin } = this.#figure;
    if (has("origin")) this.#look?.save();
    if (!origin) return;
    if (beforeEdit) {
      this.#cancelLook();
      const isSameMap = beforeEdit.origin === origin;
      const item = savedWork.get(this.shownId ?? "");
      const undoesOldWork = action.type === "undo" && isSameMap && this.#reachedByUndo === origin;
      this.#reachedByUndo = action.type === "undo" && !isSameMap ? origin : undefined;
      if ((undoesOldWork || (action.type === "edit" && action.isDestructive)) && item?.kind === "draft") {
        const name = savedWork.names("draft", "").get(item.id) ?? item.title;
        const earlier = { id: randomId(), name: this.#nameOfEarlier(name) };
        this.#save(earlier, {
          scene: { ...beforeEdit.scene, title: "" },
          isEdited: true,
          isDrawnOn: true,
          deleted: Date.now(),
        });
      }
      const isDrawnOn = isSameMap ? hasDrawn(beforeEdit.scene, scene) : action.type === "open" && origin.isOnlyCopy;
      this.#save(origin, { scene, isEdited: true, isDrawnOn });
    } else if (has("look") && !has("origin") && !this.#figure.isMidGesture) {
      this.#cancelLook();
      const save = (): void => {
        this.#cancelLook();
        if (this.#destinations.has(origin)) this.#save(origin, { scene });
      };
      this.#look = { timer: setTimeout(save, LOOK_DELAY_MS), save };
    }
  }

  #cancelLook(): void {
    clearTimeout(this.#look?.timer);
    this.#look = undefined;
  }

  #save(origin: Origin, { scene, isEdited, isDrawnOn, deleted }: Version): void {
    const destination: Destination = this.#destinations.get(origin) ?? { ...origin };
    const earlier = destination.waiting;
    const version = {
      // A saved map opens at the end of its run.
      scene: { ...scene, position: { ...scene.position, step: Infinity, fineStep: 0 } },
      isEdited: isEdited || earlier?.isEdited,
      isDrawnOn: isDrawnOn || earlier?.isDrawnOn,
      deleted,
    };
    destination.waiting = version;
    this.#destinations.set(origin, destination);
    this.#encoding = this.#encoding.then(async () => {
      if (destination.waiting !== version) return;
      // Where no worker can start, the page does the work itself rather than lose it.
      const job = runJob("writeSceneFile", [version.scene], cellCount(scene.board));
      const content = await job.catch(() => writeSceneFile(version.scene));
      if (destination.waiting === version) this.#write(destination, version, content);
    });
  }

  #write(destination: Destination, { scene, isEdited, isDrawnOn, deleted }: Version, content: string): void {
    const { id, name, revision } = destination;
    const old = savedWork.get(id);
    const fields = {
      content,
      name,
      title: scene.title || name,
      size: [scene.board.width, scene.board.height] as const,
    };
    destination.waiting = undefined;
    if (!isEdited) savedWork.amend(id, fields, revision);
    else {
      const kind = isDrawnOn || old?.kind === "draft" ? "draft" : "viewed";
      // Only new drawing brings a deleted draft back.
      destination.revision = savedWork.save(
        { id, kind, ...fields, deleted: isDrawnOn ? deleted : old?.deleted },
        revision,
      );
    }
  }
}
