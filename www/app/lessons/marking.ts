// The Mark view: a row for each file that a class has handed in, and one student's mistakes on request.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { FolderOpen } from "lucide";
import { testAlone } from "../../code/in-page.ts";
import { icon } from "../../element/icon.ts";
import { csv } from "../../export/tables.ts";
import type { CodeInput } from "../../lessons/exercises/task.ts";
import { partsOf } from "../../lessons/format/lesson.ts";
import { type MarkedAnswer, type MarkedFile, Marker, scoreOf } from "../../lessons/hand-in/marking.ts";
import { Attempt } from "../../lessons/live/attempt.ts";
import { plainName } from "../../lessons/live/identity.ts";
import { answerView } from "../../lessons/views/exercise.ts";
import type { Context } from "../../lessons/views/view.ts";
import { button, filePicker, once } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { joined, sayFailure, sayVerdict } from "../code/saying.ts";
import { labWords } from "../code/words.ts";
import { takeHandIns } from "../opening.ts";
import { routeOf } from "./route.ts";
import { type LessonText, TEXTS } from "./text.ts";

const SIGNS: Record<MarkedAnswer["result"], string> = {
  right: "✓",
  wrong: "✗",
  blank: "–",
  outdated: "?",
  unmarked: "!",
};

const isFault = ({ result }: MarkedAnswer): boolean => result === "wrong" || result === "unmarked";

/** The marks stay while the teacher looks at another view. They hold only for the text that they were made with. */
const marked = new WeakMap<File, { lessonText: string; row: MarkedFile }>();
/** The browser never stores the students' files, so the page asks before it drops marks that were not exported. */
const unexported = new Set<File>();
addEventListener("beforeunload", (event) => unexported.size > 0 && event.preventDefault());

class LessonMarking extends AppElement {
  static override properties = { context: { attribute: false } };
  declare context: Context;
  #marking: { files: File[]; control: AbortController } | undefined;
  /** The files that were last marked without a press. */
  #begun: File[] | undefined;
  #shown: { row: MarkedFile; answer: MarkedAnswer | undefined; attempt: Attempt | undefined } | undefined;

  get #words(): LessonText["marking"] {
    return TEXTS[this.context.language].marking;
  }

  get #files(): File[] {
    const { handIns, page } = this.app.state;
    return handIns?.lesson === routeOf(page).base ? handIns.files : [];
  }

  get #hasCode(): boolean {
    return partsOf(this.context.openLesson.lesson, "exercise").some(({ exercise }) => exercise.name === "code");
  }

  #rowOf(file: File): MarkedFile | undefined {
    const known = marked.get(file);
    return known?.lessonText === this.context.openLesson.lesson.text ? known.row : undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancel();
  }

  #cancel(): void {
    this.#marking?.control.abort();
    this.#marking = undefined;
    this.requestUpdate();
  }

  async #markAll(): Promise<void> {
    this.#cancel();
    const { openLesson } = this.context;
    const files = this.#files;
    const control = new AbortController();
    const marker = new Marker(openLesson, testAlone, control.signal);
    this.#marking = { files, control };
    for (const file of files.filter((each) => !this.#rowOf(each))) {
      const row = await marker.mark(file);
      if (control.signal.aborted) return;
      marked.set(file, { lessonText: openLesson.lesson.text, row });
      unexported.add(file);
      this.requestUpdate();
    }
    this.#cancel();
  }

  /** Without an answer named, it shows the first that is wrong. */
  #show(row: MarkedFile, answer = row.answers.find(isFault)): void {
    const { code, part, task } = answer ?? {};
    const stored = {
      ...(answer?.answer && { answer: answer.answer, isChecked: true }),
      code: code && { language: code.language, sources: { [code.language]: code.source } },
    };
    const attempt =
      part && (code || answer?.answer) ? new Attempt(part, stored, { save() {}, onChange() {} }, task) : undefined;
    this.#shown = { row, answer, attempt };
    this.requestUpdate();
  }

  #say({ result, problem, verdict, say, task }: MarkedAnswer): string {
    const { words, sayProblem } = this.context;
    const lab = labWords(this.app);
    if (problem) return sayProblem(problem);
    if (result !== "wrong") return this.#words.results[result];
    if (!verdict) return say?.(words) || this.#words.results.wrong;
    const failure = verdict.failed && sayFailure(lab, this.app.text, verdict.failed.trial);
    return joined([...sayVerdict(lab, (task.input as CodeInput).brief, verdict), failure]);
  }

  #remarkOn(row: MarkedFile, all: MarkedFile[]): string {
    const isTwin = (other: MarkedFile): boolean => other !== row && plainName(other.student) === plainName(row.student);
    if (row.problem) return this.context.sayProblem(row.problem);
    return all.some(isTwin) ? this.#words.sameName : "";
  }

  #saveCsv(rows: MarkedFile[]): void {
    const { openLesson, saveFile } = this.context;
    const numbers = partsOf(openLesson.lesson, "exercise").map(({ number }) => number);
    const dataOf = (row: MarkedFile): (string | number)[] => {
      const faults = row.answers.filter(isFault);
      const remarks = faults.map((answer) => `${answer.part.number}: ${this.#say(answer).replaceAll("\n", " ")}`);
      const results = numbers.map((_, index) => row.answers[index]?.result ?? "");
      return [
        row.name,
        row.student,
        row.problem ? "" : scoreOf(row),
        numbers.length,
        ...results,
        joined([this.#remarkOn(row, rows), ...remarks]),
      ];
    };
    const fields = ["file", "student", "score", "out of", ...numbers.map((number) => `exercise ${number}`), "remarks"];
    for (const file of this.#files.filter((each) => this.#rowOf(each))) unexported.delete(file);
    // No student may be missing from the table, even if the marking is not finished.
    const waiting = this.#files
      .filter((file) => !this.#rowOf(file))
      .map(({ name }) => [name, "", "", numbers.length, ...numbers.map(() => ""), this.#words.waiting]);
    // The mark at the start tells a spreadsheet that the names are in UTF-8.
    saveFile(`\ufeff${csv(fields, [...rows.map(dataOf), ...waiting])}`, openLesson.lesson.title, "csv");
  }

  #details(columns: number): TemplateResult {
    const { answer, attempt } = this.#shown ?? {};
    const title = answer && this.context.words.exercise.title(answer.part.number);
    const body = attempt
      ? html`${answer?.verdict ? html`<p>${this.#say(answer)}</p>` : nothing}${keyed(attempt, answerView(this.context, attempt))}`
      : html`<p>${answer ? `${title} ${this.#say(answer)}` : this.#words.noMistake}</p>`;
    return html`<tr class="details"><td colspan=${columns}><div class="exercise stack">${body}</div></td></tr>`;
  }

  #row(row: MarkedFile, all: MarkedFile[], count: number): TemplateResult {
    const isShown = row === this.#shown?.row;
    const remark = this.#remarkOn(row, all);
    const toggle = ({ detail }: MouseEvent): void => {
      if (detail > 1 || row.problem) return;
      if (isShown) this.#shown = undefined;
      else this.#show(row);
      this.requestUpdate();
    };
    const sign = (answer: MarkedAnswer): TemplateResult => {
      const label = `${this.context.words.exercise.title(answer.part.number)} ${this.#words.results[answer.result]}`;
      const open = (event: Event): void => {
        event.stopPropagation();
        this.#show(row, answer);
      };
      return html`<button type="button" class="plain ${answer.result}" title=${label} aria-label=${label} aria-pressed=${isShown && answer === this.#shown?.answer} @click=${open}><small>${answer.part.number}</small>${SIGNS[answer.result]}</button>`;
    };
    return html`<tr @click=${toggle}>
        <th scope="row">
          ${row.problem ? html`<b>${row.student || row.name}</b>` : html`<button type="button" class="plain" aria-expanded=${isShown}>${row.student || row.name}</button>`}
          <span class="note">${row.student ? row.name : ""}</span>${remark ? html`<span class="note ${row.problem ? "bad" : "caution"}">${remark}</span>` : nothing}
        </th>
        <td class="signs">${row.answers.map(sign)}</td>
        <td>${row.problem ? "" : `${scoreOf(row)} / ${count}`}</td>
      </tr>
      ${isShown ? this.#details(3) : nothing}`;
  }

  #table(rows: MarkedFile[]): unknown {
    if (rows.length === 0) return nothing;
    const words = this.#words;
    const count = partsOf(this.context.openLesson.lesson, "exercise").length;
    const key = (["right", "wrong", "blank", "outdated", "unmarked"] as const).map(
      (result) => `${SIGNS[result]}\u00a0${words.results[result]}`,
    );
    return html`<div class="titled"><h3>${words.marked(rows.length)}</h3>${button(
      this.app.text.check.grades.export,
      once(() => this.#saveCsv(rows)),
    )}</div>
      <table class="class-marks">
        <thead><tr>${words.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => this.#row(row, rows, count))}</tbody>
      </table>
      <p class="note">${key.join(" ")}</p>`;
  }

  /** Code runs only after a press. Files without code are marked as soon as they are dropped. */
  protected override willUpdate(): void {
    const files = this.#files;
    if (this.#marking && this.#marking.files !== files) this.#cancel();
    if (files.length === 0 || files === this.#begun || this.#hasCode || !this.isConnected) return;
    this.#begun = files;
    this.#markAll();
  }

  protected override render(): TemplateResult {
    const words = this.#words;
    const files = this.#files;
    const rows = files.flatMap((file) => this.#rowOf(file) ?? []);
    const left = files.length - rows.length;
    const progress = html`<div class="row centred">
      <span role="status">${words.progress(rows.length + 1, files.length)}</span>
      <progress aria-label=${this.app.text.working} value=${rows.length / files.length}></progress>
      ${button(
        this.app.text.cancel,
        once(() => this.#cancel()),
      )}
    </div>`;
    const begin = html`<div class="row centred">${button(
      words.begin(left),
      once(() => this.#markAll()),
      "primary",
    )}<span class="note">${this.#hasCode ? words.runsCode : ""}</span></div>`;
    return html`<div class="drop-zone">
        <p>${words.intro}</p>
        ${filePicker([icon(FolderOpen), words.open], (chosen) => chosen.length > 0 && takeHandIns(this.app, chosen))}
      </div>
      ${this.#marking ? progress : left > 0 ? begin : nothing} ${this.#table(rows)}
      <h3>${words.limitsTitle}</h3>
      <ul class="limits">${words.limits.map((limit) => html`<li>${limit}</li>`)}</ul>`;
  }
}

customElements.define("lesson-marking", LessonMarking);
