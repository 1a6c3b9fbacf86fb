// The Read view: one page of prose and live figures, and a summary of the exercises.

import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { AID_TRAITS } from "../../parts/aids/names.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, form, once } from "../../ui/fields.ts";
import { type Part, partsOf, type Slide } from "../format/lesson.ts";
import { HAND_IN_EXTENSION, MAX_NAME, writeHandIn } from "../hand-in/file.ts";
import type { Attempt } from "../live/attempt.ts";
import type { OpenLesson } from "../live/open-lesson.ts";
import type { Words } from "../words/en.ts";
import { exerciseView } from "./exercise.ts";
import { figureView } from "./figure.ts";
import { proseView } from "./prose.ts";
import { type Context, LessonView, mistakeView } from "./view.ts";

const needsName = ({ lesson, student }: OpenLesson): boolean => Boolean(lesson.isSeededByName) && !student;

export function partView(context: Context, slide: Slide, part: Part): unknown {
  if (part.kind === "mistake") return mistakeView(context, part.mistake);
  if (part.kind === "figure") {
    const { picture, words } = figureView(context, part, false);
    const hasSide = part.aids.length > 0 && part.aids.every((aid) => AID_TRAITS[aid].fitsBeside);
    return html`<div class="figure stack ${hasSide ? "with-side" : ""}">${picture}${words}${mistakeView(context, part.warning)}</div>`;
  }
  if (part.kind !== "exercise") return proseView(context, slide, part);
  if (needsName(context.openLesson))
    return html`<p class="exercise note"><b>${context.words.exercise.title(part.number)}</b> ${context.words.handIn.hidden}</p>`;
  const { question, picture, words } = exerciseView(context, part, false);
  return html`<div class="exercise stack" role="group" aria-label=${context.words.exercise.title(part.number)}>${question}${picture}${words}${mistakeView(context, part.warning)}</div>`;
}

function sayProgress({ summary }: Words, { progress, isBegun, isFirstKeyShown }: Attempt): string {
  const { solvedAfter, misses, isHelped } = progress;
  if (isHelped && solvedAfter !== undefined) return summary.helped;
  if (isHelped) return isFirstKeyShown ? summary.shown : summary.shownInPractice;
  if (solvedAfter !== undefined) return solvedAfter === 0 ? summary.first : summary.after(solvedAfter);
  if (misses > 0) return summary.missed(misses);
  return isBegun ? summary.unchecked : summary.untried;
}

/** What a student must know before handing in, if the file will not hold what the page shows. */
function sayHandedIn({ summary }: Words, attempt: Attempt): string {
  const { part, progress } = attempt;
  if (progress.solvedAfter === undefined) return "";
  if (part.exercise.name === "code") return dequal(attempt.code, attempt.handedInCode) ? "" : summary.earlierCode;
  if (attempt.isFirstRight) return "";
  return attempt.isFirstKeyShown ? summary.firstShown : summary.firstUnsolved;
}

class LessonReader extends LessonView {
  #copied: { text: string; isRefused: boolean } | undefined;
  #isForgetting = false;
  /** What came of the latest press of the button that saves a hand-in. */
  #handIn: "saved" | "needsName" | undefined;

  get #student(): string {
    return this.context.settings.read<string>("student") ?? "";
  }

  #saveHandIn(): void {
    const { openLesson, saveFile } = this.context;
    const student = this.#student.trim();
    this.#handIn = student ? "saved" : "needsName";
    if (student) saveFile(writeHandIn(openLesson, student), `${student} ${openLesson.lesson.title}`, HAND_IN_EXTENSION);
    this.requestUpdate();
  }

  /** Another name gives other exercises, so the name counts only once it is confirmed. */
  #nameForm(): unknown {
    const { openLesson, words, settings } = this.context;
    if (!openLesson.lesson.isSeededByName) return nothing;
    const confirm = (): void => settings.write("student", this.querySelector<HTMLInputElement>(".naming input")?.value);
    const fields = html`<p>${openLesson.student ? words.handIn.seededFor(this.#student.trim()) : words.handIn.askName}</p>
      <div class="row">
        <label class="field"><span>${words.summary.name}</span><input type="text" required autocomplete="name" maxlength=${MAX_NAME} value=${this.#student} /></label>
        <button type="submit" class=${openLesson.student ? nothing : "primary"}>${words.handIn.useName}</button>
      </div>`;
    return html`<div class="card naming">${form(fields, confirm)}</div>`;
  }

  async #copy(text: string): Promise<void> {
    this.#copied = { text, isRefused: !(await copyText(text)) };
    this.requestUpdate();
  }

  #print(): void {
    this.classList.add("only-summary");
    addEventListener("afterprint", () => this.classList.remove("only-summary"), { once: true });
    print();
  }

  #summary(): unknown {
    const { openLesson, words, settings } = this.context;
    const { summary } = words;
    const attempts = partsOf(openLesson.lesson, "exercise").map((part) => openLesson.attemptOf(part));
    if (attempts.length === 0) return nothing;
    const rows = attempts.map((attempt) => [
      `${attempt.part.number}. ${words.kinds[attempt.part.exercise.name]}`,
      [sayProgress(words, attempt), sayHandedIn(words, attempt)].filter(Boolean).join(". "),
    ]);
    const score = summary.score(
      attempts.filter(({ progress }) => progress.solvedAfter !== undefined).length,
      attempts.length,
    );
    const student = this.#student;
    const nameField = (): TemplateResult =>
      html`<label class="field"><span>${summary.name}</span><input type="text" autocomplete="name" maxlength=${MAX_NAME} .value=${student} @input=${name} /></label>`;
    const text = [openLesson.lesson.title, student, score, ...rows.map((row) => row.join(": "))]
      .filter(Boolean)
      .join("\n");
    const copied = this.#copied?.text === text ? this.#copied : undefined;
    const name = ({ target }: Event): void => settings.write("student", (target as HTMLInputElement).value);
    const forget = ({ detail }: MouseEvent): void => {
      if (detail > 1) return;
      if (this.#isForgetting) for (const attempt of attempts) attempt.forget();
      this.#isForgetting = !this.#isForgetting;
      this.requestUpdate();
    };
    return html`<section class="summary stack" aria-label=${summary.title}>
      <h3>${summary.title}<span class="in-print">: ${openLesson.lesson.title}</span></h3>
      ${openLesson.lesson.isSeededByName ? html`<p>${student}</p>` : nameField()}
      <table><caption>${score}</caption><tbody>${rows.map(([kind, state]) => html`<tr><th scope="row">${kind}</th><td>${state}</td></tr>`)}</tbody></table>
      <p class="note">${summary.practice}</p>
      <div class="row">
        ${button(
          words.handIn.save,
          once(() => this.#saveHandIn()),
          "primary",
        )}
        ${button(summary.copy, () => this.#copy(text))} ${button(summary.print, () => this.#print())}
        ${button(this.#isForgetting ? summary.reallyForget : summary.forget, forget, "plain")}
      </div>
      <p role="status" class=${copied?.isRefused ? "caution" : "good"}>${copied && (copied.isRefused ? summary.refused : summary.copied)}</p>
      <p role="status" class=${this.#handIn === "saved" ? "good" : "caution"}>${this.#handIn && words.handIn[this.#handIn]}</p>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { lesson } = this.context.openLesson;
    const slide = (each: Slide, index: number): TemplateResult =>
      html`<section class="slide" data-slide=${index + 1} lang=${lesson.language ?? nothing}>${each.parts.map((part) => partView(this.context, each, part))}</section>`;
    return html`${lesson.hasOwnTitle ? html`<h2>${lesson.title}</h2>` : nothing} ${this.#nameForm()} ${lesson.slides.map(slide)} ${this.#summary()}`;
  }
}

customElements.define("lesson-reader", LessonReader);
