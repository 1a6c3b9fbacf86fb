// The address bar and Back. Each history entry shows a link, a draft or the first sample.
//
// A tab writes only to drafts that it made itself. Editing any other begins a copy, so neither a link
// nor a second tab can overwrite a drawing.

import { problemOf, refuse } from "../engine/problem.ts";
import { runJob } from "../jobs/client.ts";
import { prepareGrid } from "../scene/grids.ts";
import { isSceneFragment } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";
import { sayProblem } from "../text/sentences.ts";
import { Autosave } from "./autosave.ts";
import { listDrafts, loadDraft, unpark } from "./drafts.ts";
import { openFiles } from "./opening.ts";
import { firstScene } from "./samples.ts";
import type { Shell } from "./shell.ts";

const SAMPLE = "sample";
/** Deflate shrinks a plain map a thousandfold, so a short link can be a long job. */
const CELLS_PER_CHARACTER = 100;

interface Entry {
  /** The id of a draft, or `SAMPLE`. */
  draft?: string;
  isOwn?: boolean;
}

const entry = (): Entry => history.state ?? {};
const isPage = (fragment: string): boolean => /^(learn|benchmark)(\/|$)/.test(fragment);
const bareAddress = (): string => location.href.split("#")[0] as string;

export class Navigation {
  readonly #shell: Shell;
  readonly #autosave: Autosave;
  readonly #own = new Set<string>();
  /** The draft, or the fragment of the link, that the session holds. */
  #shown = "";
  #turn = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#autosave = new Autosave(shell);
  }

  async start(): Promise<void> {
    const { draft, isOwn } = entry();
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // A duplicated tab has the same history, and must not write to the same draft.
    if (draft && isOwn && load?.type === "reload") this.#own.add(draft);
    else history.replaceState({ draft }, "");
    addEventListener("popstate", () => this.#route());
    this.#shell.addEventListener("edit", () => this.#keep());
    this.#shell.addEventListener("replace", () => this.#branch(true));
    await this.#route();
  }

  async #route(): Promise<void> {
    const [shell, fragment, turn] = [this.#shell, location.hash.slice(1), ++this.#turn];
    const isLink = isSceneFragment(fragment);
    shell.set({ page: isPage(fragment) ? fragment : "", dialog: undefined });
    const wanted = isLink ? fragment : (entry().draft ?? this.#shown);
    if (!wanted || wanted !== this.#shown) {
      const found = (await this.#find(wanted)) ?? (this.#shown ? undefined : await this.#latest());
      if (turn !== this.#turn) return;
      if (found) this.#show(...found);
    }
    if (!isLink && !isSceneFragment(this.#shown))
      history.replaceState({ draft: this.#shown, isOwn: this.#own.has(this.#shown) }, "");
    if (fragment.startsWith("open/")) this.#openServedMap(fragment.slice("open/".length));
  }

  #show(key: string, scene: Scene): void {
    this.#shown = key;
    this.#shell.show(scene);
    if (key === SAMPLE) this.#shell.replay();
    else this.#shell.session.player.work();
  }

  async #find(key: string): Promise<[string, Scene] | undefined> {
    if (!key) return undefined;
    const scene = isSceneFragment(key)
      ? await this.#shell.attempt((watch) => runJob("readLink", [key], key.length * CELLS_PER_CHARACTER, watch))
      : key === SAMPLE
        ? firstScene()
        : await this.#draft(key);
    if (scene) await prepareGrid(scene.board);
    return scene && [key, scene];
  }

  async #latest(): Promise<[string, Scene]> {
    const [[id = ""] = []] = await listDrafts().catch(() => []);
    return (await this.#find(id)) ?? [SAMPLE, firstScene()];
  }

  async #draft(id: string): Promise<Scene | undefined> {
    try {
      const parked = this.#autosave.unsaved(id) ?? unpark(id);
      if (parked) this.#autosave.save(id, parked);
      return parked ?? (await loadDraft(id));
    } catch (error) {
      const [{ words, text }, problem] = [this.#shell, problemOf(error)];
      const message =
        problem.code === "crash" ? words.storage.blocked : words.storage.unreadable(sayProblem(text, problem));
      this.#shell.set({ notice: { message } });
      return undefined;
    }
  }

  /** `npx pathscope FILE` serves the file beside the app. */
  async #openServedMap(name: string): Promise<void> {
    history.replaceState(history.state, "", bareAddress());
    const file = await this.#shell.attempt(async () => {
      const response = await fetch("opened-map");
      return response.ok ? new File([await response.blob()], decodeURIComponent(name)) : refuse({ code: "no-map" });
    });
    if (file) await openFiles(this.#shell, [file]);
  }

  /** Begins a draft of this tab's own. With `isNewEntry`, Back returns to what was there. */
  #branch(isNewEntry: boolean): void {
    this.#turn++;
    this.#shown = `d${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
    this.#own.add(this.#shown);
    const staysOnPage = this.#shell.state.page === "benchmark";
    history[isNewEntry ? "pushState" : "replaceState"](
      { draft: this.#shown, isOwn: true },
      "",
      staysOnPage ? location.href : bareAddress(),
    );
    if (!staysOnPage) this.#shell.set({ page: "" });
  }

  #keep(): void {
    if (!this.#own.has(this.#shown)) this.#branch(isSceneFragment(location.hash.slice(1)));
    const { scene } = this.#shell.session;
    this.#autosave.save(this.#shown, { ...scene, position: { ...scene.position, step: Infinity, beat: 0 } });
  }
}

export function openDraft(id: string): void {
  history.pushState({ draft: id }, "", bareAddress());
  dispatchEvent(new PopStateEvent("popstate"));
}
