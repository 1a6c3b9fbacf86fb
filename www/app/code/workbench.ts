// An editor with its lab: the buttons, the result and the figure. The code page and a lesson's exercise both show one.

import "../styles/code.css";
import { html, nothing, type TemplateResult } from "lit";
import { FlaskConical, Play, Square } from "lucide";
import { type Code, type CodeLanguage, MAX_SOURCE_CHARACTERS, requireShort } from "../../code/brief.ts";
import type { Lab, Outcome } from "../../code/lab.ts";
import type { Verdict } from "../../code/testing/tester.ts";
import { icon } from "../../element/icon.ts";
import type { Hint } from "../../engine/checker.ts";
import { refuse } from "../../engine/problem.ts";
import { readText } from "../../jobs/reading.ts";
import { button, once } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { randomId } from "../storage/items.ts";
import { savedWork } from "../storage/saved-work.ts";
import { description } from "./description.ts";
import { CodeEditor } from "./editor.ts";
import { activityView, outcomeView, printedView } from "./outcome.ts";
import { type Program, replacedSource, saveProgram } from "./programs.ts";
import { lineOf, sayFailure } from "./saying.ts";
import { labWords } from "./words.ts";

/** No character of a source takes more bytes than this. */
const BYTES_PER_CHARACTER = 3;
const OTHER_LANGUAGES = /\.(c|cc|cpp|cs|go|java|kt|lua|m|rb|rs|swift)$/i;

/** The code that a workbench shows, and the place where that code is kept. */
export interface CodeHolder extends Code {
  /** It names that place, also after a reload. When it changes, the editor begins afresh, with nothing to undo. */
  key: string;
  starter: string;
  /** The rules of a program in the code lab. */
  settings?: Program["settings"];
  save(source: string): void;
  /** It hears of each test that comes to its end. */
  onVerdict?(code: Code, verdict: Verdict): void;
  applyHint?(hint: Hint): void;
  /** Takes the text of a file that was opened or dropped. */
  open(code: Code, name: string): void;
}

export abstract class Workbench extends AppElement {
  #editor: { key: string; editor: CodeEditor } | undefined;
  #lab: { key: unknown; lab: Lab } | undefined;
  #marked: Outcome["trial"];

  protected abstract get holder(): CodeHolder;

  /** When it changes, the lab is made anew, and so no code runs until the next press. */
  protected abstract get labKey(): unknown;

  protected abstract makeLab(): Lab;

  protected get lab(): Lab {
    const key = this.labKey;
    if (this.#lab && this.#lab.key === key) return this.#lab.lab;
    this.#lab?.lab.close();
    const lab = this.makeLab();
    lab.addEventListener("change", () => this.requestUpdate());
    this.#lab = { key, lab };
    return lab;
  }

  protected get editor(): CodeEditor {
    const { key, language, source } = this.holder;
    if (this.#editor?.key === key) return this.#editor.editor;
    this.#editor?.editor.close();
    const listener = { onEdit: (typed: string) => this.holder.save(typed), onRun: () => this.run() };
    this.#editor = { key, editor: new CodeEditor({ language, source }, labWords(this.app).editor, listener) };
    return this.#editor.editor;
  }

  get #code(): Code {
    const { language, source } = this.holder;
    return { language, source };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("workbench");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#lab?.lab.close();
    this.#editor?.editor.close();
    this.#lab = undefined;
    this.#editor = undefined;
  }

  async run(): Promise<void> {
    await this.lab.run(this.#code);
    await this.#revealOutcome();
  }

  async test(): Promise<void> {
    const { holder } = this;
    const code = this.#code;
    const verdict = await this.lab.test(code);
    if (verdict) holder.onVerdict?.(code, verdict);
    await this.#revealOutcome();
  }

  /** On a small screen the result is far below the buttons. Someone who has gone on to other things is not disturbed. */
  async #revealOutcome(): Promise<void> {
    await this.updateComplete;
    // A new figure takes two frames to find its height.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { top = -1 } = this.querySelector(".presses")?.getBoundingClientRect() ?? {};
    const isWaiting = top >= 0 && top < innerHeight && !this.querySelector(".cm-focused") && !this.#lab?.lab.activity;
    if (isWaiting) this.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  }

  /** Takes a source file that was chosen or dropped. Its name gives its language. */
  async openFile(file: File): Promise<void> {
    const read = async (): Promise<string> => {
      if (OTHER_LANGUAGES.test(file.name)) refuse({ code: "other-language" });
      if (file.size > BYTES_PER_CHARACTER * MAX_SOURCE_CHARACTERS)
        refuse({ code: "code-too-long", limit: MAX_SOURCE_CHARACTERS });
      return requireShort(await readText(file));
    };
    const source = await this.app.runTask("open", read, file.name);
    const named: CodeLanguage | undefined = /\.py$/i.test(file.name)
      ? "python"
      : /\.[cm]?js$/i.test(file.name)
        ? "javascript"
        : undefined;
    if (source !== undefined) this.holder.open({ language: named ?? this.holder.language, source }, file.name);
  }

  /** The editor's undo does not outlast a reload, so the student's own code also goes to Recently deleted. */
  protected replaceCode(next: string): void {
    const { key, language, source, starter, settings = {} } = this.holder;
    const { task } = this.lab.brief;
    if (![starter, next, ""].includes(source)) {
      const id = randomId();
      const title = this.app.text.deleted.earlier(labWords(this.app).tasks[task]);
      saveProgram(id, { task, language, source, settings }, title);
      savedWork.amend(id, { replacedIn: key });
      savedWork.delete(id);
    }
    this.editor.replace(next);
  }

  #restartButton(): TemplateResult {
    const { key, source, starter } = this.holder;
    const words = labWords(this.app);
    const own = source === starter ? replacedSource(key) : undefined;
    return html`<button type="button" class="plain restart" title=${own ? nothing : words.restartHelp} @click=${once(() => this.replaceCode(own ?? starter))}>${own ? words.bringBack : words.restart}</button>`;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override updated(): void {
    const { editor, holder } = this;
    const { trial, code } = this.lab.outcome ?? {};
    editor.follow(holder.source);
    // The lines of the code that ran may have moved since.
    const current = code?.source === holder.source ? trial : undefined;
    if (current === this.#marked) return;
    this.#marked = current;
    const line = lineOf(current?.failure);
    editor.markError(
      current && line ? { line, message: sayFailure(labWords(this.app), this.app.text, current) } : undefined,
    );
  }

  protected descriptionView(): TemplateResult {
    const words = labWords(this.app);
    return html`<details class="given" open><summary>${words.given.title}</summary>${description(words, this.lab.brief, this.holder.language)}</details>`;
  }

  protected editorView(): TemplateResult {
    const { lab, editor } = this;
    const words = labWords(this.app);
    return html`<div class="editor">${editor.element}</div>
      <div class="row centred presses">
        <button type="button" class="primary" title=${words.runHelp} @click=${once(() => this.run())}>${icon(Play)}${words.run}</button>
        <button type="button" title=${words.testHelp} @click=${once(() => this.test())}>${icon(FlaskConical)}${words.test}</button>
        ${lab.activity ? button([icon(Square), words.stop], () => lab.stop(), "plain late") : nothing}
        ${activityView(this.app, lab)}
        ${lab.activity ? nothing : this.#restartButton()}
      </div>`;
  }

  #outcomeView(): TemplateResult {
    const { app, lab, holder } = this;
    const isOutdated = lab.outcome?.code.source !== holder.source;
    return outcomeView(app, lab, isOutdated, {
      goToLine: (line) => this.editor.goTo(line),
      applyHint: holder.applyHint,
    });
  }

  /** The words stand under the figure, so that a new result never moves the map under a pointer that draws. */
  protected resultView(): TemplateResult {
    const { app, lab } = this;
    const words = labWords(app);
    const { language, scheme } = app.preferences;
    const { width, height } = lab.figure.scene.board;
    const home = html`<div class="row centred"><span class="note">${words.foundMap}</span>${button(words.home, () => lab.returnHome())}</div>`;
    return html`<path-scope editable controls app="none" lang=${language} theme=${scheme} .style=${`--shape:${width / height}`} .figure=${lab.figure}></path-scope>
      ${this.#outcomeView()} ${lab.showsFoundMap ? home : nothing} ${printedView(app, lab)}`;
  }
}
