// The user's own lessons with their undo history, their progress in any lesson, and their settings for lessons.

import { merge } from "node-diff3";
import { withTitleKept } from "../../lessons/format/editing.ts";
import { type Lesson, lessonTitle, readLesson } from "../../lessons/format/lesson.ts";
import type { ProgressStore } from "../../lessons/live/lesson-progress.ts";
import type { Settings } from "../../parts/aids/aid.ts";
import { type Item, randomId } from "../storage/items.ts";
import { parsed } from "../storage/parking.ts";
import { type CopyEvent, savedWork } from "../storage/saved-work.ts";

const MAX_UNDO_STEPS = 200;

function jsonItems(kind: "progress" | "setting"): Settings {
  return {
    read: (name) => parsed(savedWork.get(`${kind}/${name}`)?.content),
    write(name, value) {
      const id = `${kind}/${name}`;
      if (value === undefined) savedWork.erase(id);
      else savedWork.save({ id, kind, title: "", content: JSON.stringify(value) });
    },
  };
}

export const progress: ProgressStore = {
  ...jsonItems("progress"),
  keys: (prefix) =>
    savedWork
      .list("progress")
      .map(({ id }) => id.slice("progress/".length))
      .filter((key) => key.startsWith(prefix)),
};
export const settings = jsonItems("setting");

/** Applying it turns the text `from` into the text `to`. */
interface Edit {
  from: string;
  to: string;
}

type Direction = "undo" | "redo";

/** Keeps what another tab has written since. It gives nothing if that tab changed the same lines. */
function applied({ from, to }: Edit, text: string): string | undefined {
  if (text === from) return to;
  const { conflict, result } = merge(text.split("\n"), from.split("\n"), to.split("\n"));
  return conflict ? undefined : result.join("\n");
}

/** It fires `change` when typing ends. The saved work fires its own for everything else. */
class Library extends EventTarget {
  readonly #histories = new Map<string, Record<Direction, Edit[]>>();
  #typing: { id: string; before: string } | undefined;

  constructor() {
    super();
    savedWork.addEventListener("copy", (event) => {
      const { from, copy } = (event as CopyEvent).detail;
      if (this.#typing?.id === from) this.#typing.id = copy.id;
    });
  }

  get isTyping(): boolean {
    return this.#typing !== undefined;
  }

  get(id: string): Item | undefined {
    const item = savedWork.get(id);
    return item?.kind === "lesson" && !item.deleted ? item : undefined;
  }

  /** While a field is being typed in, the lesson stays as it was, so that its fields do not move. */
  shownText(id: string): string | undefined {
    return this.#typing?.id === id ? this.#typing.before : this.get(id)?.content;
  }

  /** The same text is not kept twice. Returns the lesson's id. */
  add(text: string): string {
    const id = savedWork.list("lesson").find(({ content }) => content === text)?.id ?? randomId();
    this.#save(id, text);
    return id;
  }

  /** Saves at once, whether or not the text can be read. Everything up to `endTyping` is one undo step. */
  type(id: string, text: string): void {
    const { title = "", content = "" } = savedWork.get(id) ?? {};
    if (this.#typing?.id !== id) this.endTyping();
    this.#typing ??= { id, before: content };
    savedWork.save({ id, kind: "lesson", title, content: text });
  }

  endTyping(): void {
    if (!this.#typing) return;
    const { id, before } = this.#typing;
    const { content = before } = this.get(id) ?? {};
    this.#typing = undefined;
    if (content !== before) {
      const undo = [...this.#historyOf(id).undo, { from: content, to: before }].slice(-MAX_UNDO_STEPS);
      this.#histories.set(id, { undo, redo: [] });
      savedWork.amend(id, { title: this.#titleOf(id, content) });
    }
    this.dispatchEvent(new Event("change"));
  }

  /** One undo step. The change is made to the lesson as it is saved, which a field that was just left may have changed. */
  change(id: string, textOf: (lesson: Lesson) => string): void {
    this.endTyping();
    const lesson = readLesson(this.get(id)?.content ?? "");
    this.type(id, withTitleKept(lesson, textOf(lesson)));
    this.endTyping();
  }

  canApply(id: string, direction: Direction): boolean {
    return this.#textAfter(id, direction) !== undefined;
  }

  /** Undoes or redoes one step of this tab's own. */
  apply(id: string, direction: Direction): void {
    this.endTyping();
    const text = this.#textAfter(id, direction);
    if (text === undefined) return;
    const history = this.#historyOf(id);
    history[direction].pop();
    history[direction === "undo" ? "redo" : "undo"].push({ from: text, to: this.get(id)?.content ?? "" });
    this.#save(id, text);
  }

  #historyOf(id: string): Record<Direction, Edit[]> {
    return this.#histories.get(id) ?? { undo: [], redo: [] };
  }

  #textAfter(id: string, direction: Direction): string | undefined {
    const edit = this.#historyOf(id)[direction].at(-1);
    const text = this.shownText(id);
    return edit && text !== undefined ? applied(edit, text) : undefined;
  }

  #titleOf(id: string, text: string): string {
    return lessonTitle(text) ?? savedWork.get(id)?.title ?? "";
  }

  #save(id: string, content: string): void {
    savedWork.save({ id, kind: "lesson", title: this.#titleOf(id, content), content });
  }
}

export const library = new Library();
