// Which scene the address bar and Back lead to. A map keeps one id from the moment that it is opened.

import { problemOf, refuse } from "../engine/problem.ts";
import { runJob } from "../jobs/client.ts";
import { prepareGrid } from "../scene/grids.ts";
import { isSceneFragment } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";
import type { Origin } from "../store/state.ts";
import { sayProblem } from "../text/sentences.ts";
import type { App } from "./app.ts";
import { bareAddress, History } from "./history.ts";
import { isCodePage, isLessonPage, SAVED_LESSON } from "./lessons/route.ts";
import { openFiles } from "./opening.ts";
import { savedStart } from "./publishing.ts";
import { firstScene } from "./samples.ts";
import { randomId } from "./storage/items.ts";
import { type CopyEvent, savedWork } from "./storage/saved-work.ts";

/** The id of the first sample begins with this. That sample is not saved until it changes. */
const SAMPLE = "sample";
/** Deflate shrinks a plain map a thousandfold, so a short link can be a long job. */
const CELLS_PER_CHARACTER = 100;

interface Found {
  scene: Scene;
  origin: Origin;
  /** The fragment that it came from. */
  link?: string;
  isFirstSample?: boolean;
}

const isPage = (fragment: string): boolean =>
  /^benchmark(\/|$)/.test(fragment) || isLessonPage(fragment) || isCodePage(fragment);

/** A note or a title is otherwise handed over only when its field is left. */
function takeTypedWords(): void {
  if (document.activeElement?.matches(".words-field")) document.activeElement.dispatchEvent(new Event("change"));
}

export class Navigation {
  readonly #app: App;
  readonly #history = new History();
  /** The link on show, until its scene changes. */
  #link: string | undefined;
  #turn = 0;
  /** Whether Back from a draft should stop at the link that it was drawn on. A lesson still has its own. */
  #keepsLink = false;

  constructor(app: App) {
    this.#app = app;
  }

  async start(): Promise<void> {
    const app = this.#app;
    const saveNow = (): boolean => {
      takeTypedWords();
      app.autosave.flush();
      return savedWork.parkAll();
    };
    addEventListener("beforeunload", (event) => saveNow() || event.preventDefault());
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && saveNow());
    addEventListener("pagehide", saveNow);
    // A reload reads the address before the page hears of it, so the first letter must turn a link into a draft.
    addEventListener("input", (event) => !(event as InputEvent).isComposing && this.#link && takeTypedWords());
    addEventListener("popstate", () => this.#onHistoryMove());
    app.figure.subscribe(({ has, beforeEdit }) => {
      if (beforeEdit && (has("origin") || this.#link)) this.#leadToShown(has("origin") || this.#keepsLink);
    });
    savedWork.addEventListener("copy", (event) => {
      const { from, copy } = (event as CopyEvent).detail;
      this.#history.moveDraft(from, copy.id);
      this.#history.amend(this.#shown);
    });
    app.addEventListener("dialog", () => this.#history.noteDialog());
    app.addEventListener("draft", (event) => this.#openDraft((event as CustomEvent<string>).detail));
    const start = location.hash ? undefined : savedStart();
    if (start) this.#history.amend(undefined, `#${start.replace(/^l\d+s\w+/, SAVED_LESSON)}`);
    await this.#route();
  }

  get #shown(): string | undefined {
    return this.#link ?? this.#app.autosave.shownId;
  }

  #onHistoryMove(): void {
    if (!this.#history.hasLeftDialog()) this.#route();
    else if (this.#app.state.dialog) this.#app.closeDialog();
    else history.back();
  }

  #openDraft(id: string): void {
    if (id !== this.#shown) this.#history.push(id, bareAddress());
    this.#route();
  }

  async #route(): Promise<void> {
    const app = this.#app;
    const fragment = location.hash.slice(1);
    const turn = ++this.#turn;
    const isLink = isSceneFragment(fragment);
    this.#keepsLink = isLink && !isLessonPage(app.state.page);
    app.closeDialog();
    app.set({ page: isPage(fragment) ? fragment : "" });
    const coversMap = isLessonPage(fragment) || isCodePage(fragment);
    if (coversMap) app.dismissFileNotices();
    // A lesson and the code lab use the map last seen, so Back must not swap that map behind them.
    const behind = coversMap ? this.#shown : undefined;
    const wanted = isLink ? fragment : (behind ?? this.#history.draft ?? this.#shown);
    if (!wanted || wanted !== this.#shown) {
      const found = (await this.#find(wanted)) ?? (this.#shown ? undefined : await this.#latest());
      if (turn !== this.#turn) return;
      if (found) this.#show(found);
    }
    if (!isLink) this.#history.amend(this.#shown);
    if (fragment.startsWith("open/")) this.#openServedMap(fragment.slice("open/".length));
  }

  #show({ scene, origin, link, isFirstSample }: Found): void {
    this.#link = link;
    this.#app.figure.dispatch({ type: "load", scene, origin });
    if (isFirstSample || this.#app.state.prediction) this.#app.begin();
  }

  #sample(id: string): Found {
    return { scene: firstScene(), origin: { id, name: this.#app.text.maps.samples.courtyard }, isFirstSample: true };
  }

  async #find(key: string | undefined): Promise<Found | undefined> {
    const found = key ? await (isSceneFragment(key) ? this.#readLink(key) : this.#readSaved(key)) : undefined;
    if (found) await prepareGrid(found.scene.board);
    return found;
  }

  async #latest(): Promise<Found> {
    return (await this.#find(savedWork.list("draft", "viewed")[0]?.id)) ?? this.#sample(SAMPLE + randomId());
  }

  async #readLink(link: string): Promise<Found | undefined> {
    const app = this.#app;
    const size = link.length * CELLS_PER_CHARACTER;
    const scene = await app.runTask("open", (watch) => runJob("readLink", [link], size, watch));
    return scene && { scene, origin: { id: randomId(), name: app.text.drafts.fromLink }, link };
  }

  async #readSaved(id: string): Promise<Found | undefined> {
    const app = this.#app;
    try {
      const found = (await app.autosave.load(id)) ?? (id.startsWith(SAMPLE) ? this.#sample(id) : undefined);
      if (!found && this.#shown) app.notify("task", { say: () => app.text.storage.gone });
      return found;
    } catch (error) {
      app.notify("task", { say: () => app.text.storage.unreadable(sayProblem(app.text, problemOf(error))) });
      return undefined;
    }
  }

  /** `pathscope FILE` serves the file beside the app. */
  async #openServedMap(names: string): Promise<void> {
    this.#history.amend(this.#history.draft, bareAddress());
    const served = async (name: string, index: number): Promise<File> => {
      const response = await fetch(index === 0 ? "opened-map" : `opened-map/${index}`);
      return response.ok ? new File([await response.blob()], decodeURIComponent(name)) : refuse({ code: "no-map" });
    };
    const files = await this.#app.runTask("open", () => Promise.all(names.split("/").map(served)));
    if (files) await openFiles(this.#app, files);
  }

  /** Makes the address lead to the saved map on show. With `isNewEntry`, Back returns to what was there. */
  #leadToShown(isNewEntry: boolean): void {
    const app = this.#app;
    const staysOnPage = app.state.page === "benchmark" || isCodePage(app.state.page);
    const address = staysOnPage ? location.href : bareAddress();
    this.#turn++;
    this.#link = undefined;
    this.#history[isNewEntry ? "push" : "amend"](this.#shown as string, address);
    if (!staysOnPage) app.set({ page: "" });
  }
}
