// Which scene the address bar and Back lead to, and where each edit is kept.
//
// A link, a sample or an opened file is only looked at until someone draws on it. Then it becomes a draft.

import { problemOf, refuse } from "../engine/problem.ts";
import { runJob } from "../jobs/client.ts";
import { prepareGrid } from "../scene/grids.ts";
import { isSceneFragment } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";
import { sayProblem } from "../text/sentences.ts";
import { bareAddress, History } from "./history.ts";
import { isLessonPage } from "./lessons/route.ts";
import { openFiles } from "./opening.ts";
import { savedStart } from "./publishing.ts";
import { firstScene } from "./samples.ts";
import type { Shell } from "./shell.ts";
import { kindOf, newId } from "./storage/records.ts";

/** A change of look is saved once it has stood this long. */
const LOOK_DELAY_MS = 600;
const SAMPLE = "sample";
/** Deflate shrinks a plain map a thousandfold, so a short link can be a long job. */
const CELLS_PER_CHARACTER = 100;

/** Where a drawing comes from, or is kept. */
interface Home {
  /** The id of a draft or a look, the fragment of a link, or `SAMPLE`. */
  key: string;
  name: string;
}

type Found = Home & { scene: Scene };

const isPage = (fragment: string): boolean => /^benchmark(\/|$)/.test(fragment) || isLessonPage(fragment);
const isStored = (key: string): boolean => key !== SAMPLE && !isSceneFragment(key);

/** A note or a title is otherwise handed over only when its field is left. */
function takeTypedWords(): void {
  if (document.activeElement?.matches(".words-field")) document.activeElement.dispatchEvent(new Event("change"));
}

export class Navigation {
  readonly #shell: Shell;
  readonly #history = new History();
  /** Of each drawing that undo can reach. */
  readonly #homes = new Map<symbol, Home>();
  #shown: Home | undefined;
  #turn = 0;
  /** Whether Back from a draft should stop at the link that it was drawn on. A lesson still has its own. */
  #keepsLink = false;
  /** As it was last shown afresh or saved. */
  #look = "";
  #lookTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  async start(): Promise<void> {
    const shell = this.#shell;
    const parkAll = (): boolean => {
      takeTypedWords();
      shell.session.commit();
      this.#keepLook();
      return shell.drafts.parkAll();
    };
    addEventListener("beforeunload", (event) => parkAll() || event.preventDefault());
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && parkAll());
    addEventListener("pagehide", parkAll);
    // A reload reads the address before the page hears of it, so the first letter must turn a link into a draft.
    addEventListener("input", (event) => {
      if (!(event as InputEvent).isComposing && isSceneFragment(location.hash.slice(1))) takeTypedWords();
    });
    addEventListener("popstate", () => this.#traverse());
    shell.addEventListener("edit", () => this.#keep());
    shell.addEventListener("change", () => {
      clearTimeout(this.#lookTimer);
      this.#lookTimer = setTimeout(() => this.#keepLook(), LOOK_DELAY_MS);
    });
    shell.addEventListener("dialog", () => this.#history.noteDialog());
    shell.addEventListener("draft", (event) => this.#openDraft((event as CustomEvent<string>).detail));
    shell.drafts.onFork = (from, to) => {
      for (const home of this.#homes.values()) if (home.key === from) home.key = to;
      if (this.#shown?.key === to) this.#moveTo(this.#shown, false);
    };
    const start = location.hash ? undefined : savedStart();
    if (start) this.#history.amend(undefined, `#${start}`);
    await this.#route();
  }

  #traverse(): void {
    if (!this.#history.hasLeftDialog()) this.#route();
    else if (this.#shell.state.dialog) this.#shell.closeDialog();
    else history.back();
  }

  #openDraft(id: string): void {
    if (id !== this.#shown?.key) this.#history.push(id, bareAddress());
    this.#route();
  }

  async #route(): Promise<void> {
    const shell = this.#shell;
    const fragment = location.hash.slice(1);
    const turn = ++this.#turn;
    const isLink = isSceneFragment(fragment);
    this.#keepsLink = isLink && !isLessonPage(shell.state.page);
    shell.closeDialog();
    shell.set({ page: isPage(fragment) ? fragment : "" });
    // A lesson takes its figures from the map last seen, so Back must not swap that map behind it.
    const behind = isLessonPage(fragment) ? this.#shown?.key : undefined;
    const wanted = isLink ? fragment : (behind ?? this.#history.draft ?? this.#shown?.key);
    if (!wanted || wanted !== this.#shown?.key) {
      const found = (await this.#find(wanted)) ?? (this.#shown ? undefined : await this.#latest());
      if (turn !== this.#turn) return;
      if (found) this.#show(found);
    }
    if (!isLink && this.#shown && !isSceneFragment(this.#shown.key)) this.#history.amend(this.#shown.key);
    if (fragment.startsWith("open/")) this.#openServedMap(fragment.slice("open/".length));
  }

  #show({ scene, ...home }: Found): void {
    const shell = this.#shell;
    this.#keepLook();
    shell.drafts.shown = home.key;
    shell.show(scene);
    this.#look = JSON.stringify(shell.figure.look);
    this.#shown = home;
    this.#homes.clear();
    this.#homes.set(shell.session.editor.drawing, home);
    if (home.key === SAMPLE) shell.replay();
    else shell.session.player.work();
  }

  #sample(): Found {
    return { key: SAMPLE, name: this.#shell.text.maps.samples.courtyard, scene: firstScene() };
  }

  async #find(key: string | undefined): Promise<Found | undefined> {
    if (!key) return undefined;
    if (key === SAMPLE) return this.#sample();
    const found = await (isSceneFragment(key) ? this.#link(key) : this.#draft(key));
    if (found) await prepareGrid(found.scene.board);
    return found && { key, ...found };
  }

  async #latest(): Promise<Found> {
    return (await this.#find(await this.#shell.drafts.latest())) ?? this.#sample();
  }

  async #link(fragment: string): Promise<Omit<Found, "key"> | undefined> {
    const shell = this.#shell;
    const size = fragment.length * CELLS_PER_CHARACTER;
    const scene = await shell.attempt("open", (watch) => runJob("readLink", [fragment], size, watch));
    return scene && { scene, name: shell.text.drafts.fromLink };
  }

  async #draft(id: string): Promise<Omit<Found, "key"> | undefined> {
    const shell = this.#shell;
    try {
      return await shell.drafts.load(id);
    } catch (error) {
      const problem = problemOf(error);
      const say = (): string =>
        problem.code === "crash"
          ? shell.text.storage.blocked
          : shell.text.storage.unreadable(sayProblem(shell.text, problem));
      shell.notify("attempt", { say });
      return undefined;
    }
  }

  /** `npx pathscope FILE` serves the file beside the app. */
  async #openServedMap(names: string): Promise<void> {
    this.#history.amend(this.#history.draft, bareAddress());
    const served = async (name: string, index: number): Promise<File> => {
      const response = await fetch(index === 0 ? "opened-map" : `opened-map/${index}`);
      return response.ok ? new File([await response.blob()], decodeURIComponent(name)) : refuse({ code: "no-map" });
    };
    const files = await this.#shell.attempt("open", () => Promise.all(names.split("/").map(served)));
    if (files) await openFiles(this.#shell, files);
  }

  /** With `isNewEntry`, Back returns to what was there. */
  #moveTo(home: Home, isNewEntry: boolean): void {
    const shell = this.#shell;
    const staysOnPage = shell.state.page === "benchmark";
    const address = staysOnPage ? location.href : bareAddress();
    this.#turn++;
    this.#keepsLink = false;
    this.#shown = home;
    shell.drafts.shown = home.key;
    if (isNewEntry) this.#history.push(home.key, address);
    else this.#history.amend(home.key, address);
    if (!staysOnPage) shell.set({ page: "" });
  }

  #keep(): void {
    const { session, drafts, arrival, text } = this.#shell;
    const { drawing, hasDrawn } = session.editor;
    const isNew = !this.#homes.has(drawing);
    const home = this.#homes.get(drawing) ?? { key: SAMPLE, name: arrival.name || text.drafts.drawing };
    const before = home.key;
    const isDraft = isStored(before) && kindOf(before) === "drafts";
    if (!isDraft && (hasDrawn || (isNew && arrival.isOnlyCopy))) home.key = newId("drafts");
    else if (!isStored(before)) home.key = newId("looks");
    if (home.key !== before && isStored(before)) drafts.forget(before);
    this.#homes.set(drawing, home);
    const isOther = home !== this.#shown;
    if (isOther || home.key !== before) this.#moveTo(home, isOther || this.#keepsLink);
    drafts.save(home.key, this.#sceneToSave(), home.name);
  }

  #keepLook(): void {
    const { figure, drafts } = this.#shell;
    const key = this.#shown?.key;
    if (!key || !isStored(key) || figure.pointer.isPressed || JSON.stringify(figure.look) === this.#look) return;
    drafts.saveLook(key, this.#sceneToSave());
  }

  #sceneToSave(): Scene {
    const { scene } = this.#shell.figure;
    this.#look = JSON.stringify(scene.look);
    return { ...scene, position: { ...scene.position, step: Infinity, fineStep: 0 } };
  }
}
