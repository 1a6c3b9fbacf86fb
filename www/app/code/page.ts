// The code lab as a page, at `#code/TASK/LANGUAGE/ID` or at a program's link. It loads only when it is opened.

import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { Download, FolderOpen, Link2, Plus, Trash2 } from "lucide";
import astarJs from "../../../examples/astar.mjs?raw";
import astarPython from "../../../examples/astar.py?raw";
import jpsJs from "../../../examples/jps.mjs?raw";
import jpsPython from "../../../examples/jps.py?raw";
import { briefOf, CODE_LANGUAGES, CODE_TASKS, type CodeLanguage, type CodeTask, EXTENSIONS } from "../../code/brief.ts";
import { Lab, MAX_LAB_SIDE } from "../../code/lab.ts";
import { STARTERS } from "../../code/starters.ts";
import { sceneWith } from "../../code/testing/trial.ts";
import { icon, iconButton } from "../../element/icon.ts";
import { withoutUnset } from "../../scene/options.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, choicesOf, filePicker, once, segments } from "../../ui/fields.ts";
import { useMap } from "../opening.ts";
import { linkSite } from "../publishing.ts";
import { recentlyDeleted, sayTime } from "../saved-lists.ts";
import { fileName, saveAs } from "../saving.ts";
import { type Item, randomId } from "../storage/items.ts";
import { type CopyEvent, savedWork } from "../storage/saved-work.ts";
import { codeFragment, latestProgram, type Program, readCodeLink, savedProgram, saveProgram } from "./programs.ts";
import { rulesView, withHint } from "./rules.ts";
import { labWords } from "./words.ts";
import { type CodeHolder, Workbench } from "./workbench.ts";

const EXAMPLES = {
  astar: { python: astarPython, javascript: astarJs },
  jps: { python: jpsPython, javascript: jpsJs },
};

interface Place {
  /** The fragment that it was worked out from. */
  page: string;
  id: string;
  task: CodeTask;
  language: CodeLanguage;
}

const addressOf = ({ task, language }: Pick<Program, "task" | "language">, id = ""): string =>
  `#code/${task}/${language}${id && `/${id}`}`;

/** Without an id, an address leads to the latest program of its kind, or else to starter code. */
function placeOf(page: string): Place {
  const [, namedTask, namedLanguage, namedId] = page.split("/");
  const task = CODE_TASKS.find((each) => each === namedTask);
  const language = CODE_LANGUAGES.find((each) => each === namedLanguage);
  const isFree = (id: string): boolean => (savedWork.get(id)?.kind ?? "code") === "code";
  const id =
    (namedId && isFree(namedId) ? namedId : undefined) ??
    latestProgram((each) => each.task === (task ?? each.task) && each.language === (language ?? each.language)) ??
    randomId();
  const { task: ownTask = task ?? "heuristic", language: ownLanguage = language ?? "python" } = savedProgram(id) ?? {};
  return { page, id, task: ownTask, language: ownLanguage };
}

class CodePage extends Workbench {
  #known: Place | undefined;
  #link: { text: string; isCopied: boolean; program: Program } | undefined;
  #listening: AbortController | undefined;

  get #place(): Place {
    const { page } = this.app.state;
    if (this.#known?.page !== page) this.#known = placeOf(page);
    return this.#known;
  }

  get #program(): Program {
    const { id, task, language } = this.#place;
    return savedProgram(id) ?? { task, language, source: STARTERS[task][language], settings: {} };
  }

  protected override get holder(): CodeHolder {
    const program = this.#program;
    const { task, language, source, settings } = program;
    return {
      key: this.#place.id,
      language,
      source,
      starter: STARTERS[task][language],
      settings,
      save: (typed) => this.#save({ source: typed }),
      applyHint: (hint) => {
        this.#save({ settings: withHint(settings, hint) });
        this.test();
      },
      open: (code, name) => this.#add({ ...program, ...code, task: taskOfSource(code.source, task) }, name),
    };
  }

  protected override get labKey(): string {
    const { task, settings } = this.#program;
    return JSON.stringify([this.#place.id, task, settings]);
  }

  protected override makeLab(): Lab {
    const { task, settings } = this.#program;
    return new Lab(
      briefOf(task, (name) => settings[name]),
      this.app.figure,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const followCopy = (event: Event): void => {
      const { from, copy } = (event as CopyEvent).detail;
      if (from === this.#place.id) location.replace(addressOf(this.#program, copy.id));
    };
    savedWork.addEventListener("copy", followCopy, { signal: this.#listening.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  #save(changes: Partial<Program>): void {
    const { id, task, language } = this.#place;
    const words = labWords(this.app);
    const title = savedWork.get(id)?.title ?? `${words.tasks[task]} · ${words.languages[language]}`;
    saveProgram(id, { ...this.#program, ...changes }, title);
  }

  /** The program on show stays saved as it is. The same program is not kept twice. */
  #add(program: Program, title: string): void {
    const fields = ({ task, language, source, settings }: Program): object => [
      task,
      language,
      source,
      withoutUnset(settings),
    ];
    const known = latestProgram((each) => dequal(fields(each), fields(program)));
    const id = known ?? randomId();
    if (!known) saveProgram(id, program, title);
    location.replace(addressOf(program, id));
  }

  #openLink(link: string): void {
    const { app } = this;
    const name = labWords(app).programs.fromLink;
    try {
      const { program, scene } = readCodeLink(link);
      this.#add(program, name);
      if (scene) useMap(app, scene, { name });
    } catch (error) {
      location.replace("#code");
      app.fail(error);
    }
  }

  async #copyLink(): Promise<void> {
    const { app } = this;
    const { scene } = app.figure;
    const program = this.#program;
    const map =
      Math.max(scene.board.width, scene.board.height) > MAX_LAB_SIDE
        ? undefined
        : sceneWith(scene, { algorithm: "astar" });
    const text = `${linkSite(app.preferences)}#${codeFragment(program, map)}`;
    this.#link = { text, program, isCopied: await copyText(text) };
    this.requestUpdate();
  }

  #linkView(): unknown {
    const link = this.#link;
    if (!link || !dequal(link.program, this.#program)) return nothing;
    const { share } = this.app.text;
    const words = labWords(this.app).programs;
    return html`<label class="field"><span>${words.linkNote}</span><textarea readonly rows="2" .value=${link.text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
      <p role="status" class=${link.isCopied ? "good" : "caution"}>${link.isCopied ? share.copied : share.refused}</p>`;
  }

  #savedList(): unknown {
    const { app } = this;
    const items = savedWork.list("code");
    const names = savedWork.names("code", app.text.deleted.untitled);
    const row = ({ id, saved }: Item): TemplateResult => {
      const name = names.get(id) ?? "";
      const isShown = id === this.#place.id;
      const remove = (): void => {
        savedWork.delete(id);
        if (isShown) location.replace(addressOf(this.#program, randomId()));
      };
      return html`<li><a href=${addressOf(savedProgram(id) ?? this.#program, id)} aria-current=${isShown || nothing}>${name}</a>
        <span class="note">${sayTime(app, saved)}</span>${iconButton(Trash2, app.text.drafts.delete(name), once(remove))}</li>`;
    };
    return items.length > 0 ? html`<ul class="programs">${items.map(row)}</ul>` : nothing;
  }

  #filesView(): TemplateResult {
    const { app } = this;
    const words = labWords(app).programs;
    const program = this.#program;
    const { task, language, source } = program;
    const example = (name: keyof typeof EXAMPLES): TemplateResult => {
      const title = words.example(app.text.methods[name]);
      return button(title, () => this.#add({ task, language, source: EXAMPLES[name][language], settings: {} }, title));
    };
    return html`<details class="files"><summary>${words.title}</summary>
      <div class="stack">
        <p class="note">${words.saved}</p>
        <div class="row">
          ${button([icon(Plus), words.create], () => location.replace(addressOf(program, randomId())))}
          ${filePicker([icon(FolderOpen), words.open], ([file]) => file && this.openFile(file))}
          ${button(
            [icon(Download), words.download],
            once(() => saveAs(source, fileName(task, EXTENSIONS[language]))),
          )}
          ${button([icon(Link2), words.link], () => this.#copyLink())}
          ${task === "program" ? [example("astar"), example("jps")] : nothing}
        </div>
        ${this.#linkView()} ${this.#savedList()} ${recentlyDeleted(app)}
      </div>
    </details>`;
  }

  protected override shouldUpdate(): boolean {
    const { page } = this.app.state;
    // Opening a link changes the app, and Lit would not notice a change that is made during an update.
    if (/^c\d/.test(page)) setTimeout(() => location.hash === `#${page}` && this.#openLink(page));
    return super.shouldUpdate() && page.startsWith("code");
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const words = labWords(app);
    const program = this.#program;
    const go = (changes: Partial<Program>): void => {
      const wanted = { ...program, ...changes };
      if (!dequal(wanted, program)) location.replace(addressOf(wanted));
    };
    return html`<div class="row centred choosing">
        <h2>${words.title}</h2>
        ${segments(words.task, choicesOf(words.tasks), program.task, (task) => go({ task }))}
        ${segments(words.language, choicesOf(words.languages), program.language, (language) => go({ language }))}
      </div>
      <div class="stack writing">${this.descriptionView()} ${this.editorView()}</div>
      <div class="stack watching">${this.resultView()}</div>
      <div class="keeping">${rulesView(app, program, (settings) => this.#save({ settings }))} ${this.#filesView()}</div>`;
  }
}

/** A file that reads standard input is a whole program, whichever task is on show. */
function taskOfSource(source: string, shown: CodeTask): CodeTask {
  return /stdin|\binput\(|\b(open|readFileSync)\(0|fileinput/.test(source) ? "program" : shown;
}

customElements.define("code-page", CodePage);
