// An exercise on screen: its question, the means to answer, and what the grader says.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { xy } from "../../text/format.ts";
import { bits } from "../../ui/bits.ts";
import { button, choicesOf, form, once, segments } from "../../ui/fields.ts";
import { letterOf } from "../exercises/choice.ts";
import { BLANK, type Input, type Say, type Task } from "../exercises/task.ts";
import type { ExercisePart } from "../format/lesson.ts";
import type { Attempt } from "../live/attempt.ts";
import type { Words } from "../words/en.ts";
import { type Halves, scope } from "./figure.ts";
import type { Context } from "./view.ts";

export function questionView(words: Words, { number, exercise }: ExercisePart, task: Task): TemplateResult {
  const own = exercise.ask(task);
  const asked = task.ask(words);
  return html`<p class="ask"><b>${words.exercise.title(number)}</b> ${own} ${own && asked ? html`<br />` : nothing}${asked}</p>
    ${task.rules ? html`<p class="note">${task.rules(words)}</p>` : nothing}`;
}

export function factsView(words: Words, facts: Say | undefined): unknown {
  const said = facts?.(words);
  return said ? html`<p class="note">${said}</p>` : nothing;
}

/** A comma serves as a decimal point too, and full-width digits count. */
function numberIn(text: string): number | null {
  const value = Number(text.normalize("NFKC").trim().replace(",", ".") || Number.NaN);
  return Number.isFinite(value) ? value : null;
}

function table(attempt: Attempt, { rows, columns }: Input & { kind: "table" }): TemplateResult {
  const { numbers } = attempt.showsKey ? attempt.task.key.answer : attempt.progress.answer;
  const type = ({ currentTarget }: Event): void => {
    const fields = [...(currentTarget as Element).querySelectorAll("input")];
    attempt.write({ ...BLANK, numbers: fields.map(({ value }) => numberIn(value)) });
  };
  const field = (name: string, index: number): TemplateResult =>
    html`<td><input type="text" inputmode="decimal" autocomplete="off" size="5" aria-label=${name} ?readonly=${attempt.isClosed} value=${numbers[index] ?? ""} /></td>`;
  return html`<table class="blanks" @input=${type}>
    <thead><tr><td></td>${columns.map((letter) => html`<th scope="col">${letter}</th>`)}</tr></thead>
    <tbody>${rows.map((cell, row) => html`<tr><th scope="row">${xy(cell)}</th>${columns.map((letter, column) => field(`${letter} ${xy(cell)}`, row * columns.length + column))}</tr>`)}</tbody>
  </table>`;
}

function choices(attempt: Attempt, { choices: all }: Input & { kind: "choice" }): TemplateResult {
  const [chosen] = (attempt.showsKey ? attempt.task.key.answer : attempt.progress.answer).numbers;
  const choice = ({ text, isRight }: (typeof all)[number], place: number): TemplateResult =>
    html`<button type="button" class=${place === chosen ? (isRight ? "good" : "caution") : nothing} aria-pressed=${place === chosen} @click=${() => attempt.check({ ...BLANK, numbers: [place] })}><b>${letterOf(place)}</b> ${text}</button>`;
  return html`<div class="choices">${all.map(choice)}</div>`;
}

function inputView({ words }: Context, attempt: Attempt): unknown {
  const { input, key } = attempt.task;
  if (input.kind === "code") return nothing;
  if (input.kind === "table") return keyed(attempt.showsKey, table(attempt, input));
  if (input.kind === "choice") return choices(attempt, input);
  if (input.kind === "bits") {
    const [byte] = (attempt.showsKey ? key.answer : attempt.progress.answer).numbers;
    return bits(
      words.explain.bits,
      byte ?? 0,
      (value) => attempt.isClosed || attempt.write({ ...BLANK, numbers: [value] }),
    );
  }
  return html`${input.kind === "roles" ? segments(words.aids.clicks, choicesOf(words.neighbours.roles), attempt.role, (role) => attempt.chooseRole(role)) : nothing}
    <p class="note how">${words.exercise.how[input.kind]}</p>`;
}

function feedback(words: Words, { grade, task, showsKey }: Attempt): TemplateResult {
  const { exercise } = words;
  const why = task.input.kind === "choice" ? task.grade(task.key.answer).say(words) : "";
  const opening = { right: words.right, wrong: words.wrong, unfinished: "" }[grade?.result ?? "unfinished"];
  // A judged guess says for itself whether it was right.
  const said =
    task.input.kind === "sequence"
      ? `${grade?.say(words) ?? ""} ${grade?.result === "right" ? exercise.done : ""}`
      : `${opening} ${grade?.say(words) ?? ""}`;
  const tone = showsKey ? "" : grade?.result === "right" ? "good" : grade?.result === "wrong" ? "caution" : "";
  return html`<p role="status" class="feedback ${tone}">${showsKey ? `${exercise.key} ${[task.key.say(words), why].filter(Boolean).join(" – ")}` : said.trim()}</p>`;
}

/** An answer that was handed in, with what the grader says of it. Nothing in it can be changed. */
export function answerView(context: Context, attempt: Attempt): unknown {
  const { words } = context;
  const { figure, task, part } = attempt;
  const question = questionView(words, part, task);
  if (task.input.kind === "code") return html`${question}${context.codeView(attempt, true)}`;
  const isPicked = ["sequence", "trail", "cells", "roles"].includes(task.input.kind);
  return html`${question}${figure ? html`<div inert>${scope(context, figure, { isPresenting: false })}</div>` : nothing}
    ${isPicked ? nothing : html`<fieldset disabled>${inputView(context, attempt)}</fieldset>`} ${feedback(words, attempt)}
    <p class="note">${words.exercise.key} ${task.key.say(words)}</p>`;
}

export function exerciseView(
  context: Context,
  part: ExercisePart,
  isPresenting: boolean,
): Halves & { question: unknown } {
  const { words } = context;
  const attempt = context.openLesson.attemptOf(part);
  const { task, figure, isClosed } = attempt;
  const { kind } = task.input;
  if (kind === "code")
    return { question: questionView(words, part, task), picture: undefined, words: context.codeView(attempt) };
  const isCheckedAtOnce = kind === "sequence" || kind === "choice";
  const isMarked = kind === "trail" || kind === "cells" || kind === "roles";
  // A button that closes the exercise is not disabled outright, which would lose the focus.
  const controls = html`${factsView(words, attempt.facts)} ${inputView(context, attempt)} ${feedback(words, attempt)}
    <div class="row">
      ${isCheckedAtOnce ? nothing : html`<button type="submit" class="primary" aria-disabled=${isClosed}>${words.exercise.check}</button>`}
      ${isMarked ? html`<button type="button" ?disabled=${isClosed} @click=${() => attempt.write(BLANK)}>${words.exercise.clear}</button>` : nothing}
      ${button(
        kind === "choice" ? words.exercise.again : words.exercise.another,
        once(() => attempt.another()),
      )}
      <button type="button" class="plain" aria-disabled=${isClosed} @click=${() => isClosed || attempt.showKey()}>${words.exercise.showKey}</button>
      ${
        kind !== "choice" && attempt.progress.variant > 0
          ? button(
              words.exercise.first,
              once(() => attempt.returnToFirst()),
              "plain",
            )
          : nothing
      }
    </div>`;
  return {
    question: questionView(words, part, task),
    picture: figure && scope(context, figure, { isPresenting }),
    words: keyed(
      task,
      form(controls, () => attempt.check()),
    ),
  };
}
