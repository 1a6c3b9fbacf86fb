// The fields of one slide, for a teacher who writes no Markdown.

import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import { CODE_LANGUAGES, type CodeLanguage } from "../../code/brief.ts";
import { iconButton } from "../../element/icon.ts";
import { letterOf } from "../../lessons/exercises/choice.ts";
import { startersIn } from "../../lessons/exercises/code.ts";
import { EXERCISE_NAMES } from "../../lessons/exercises/index.ts";
import { Block, type Choice } from "../../lessons/format/block.ts";
import {
  fence,
  headingOf,
  textOf,
  viewOf,
  withChoices,
  withFencesClosed,
  withLines,
  withNamedStarters,
  withSetting,
  withView,
} from "../../lessons/format/editing.ts";
import {
  type FencedPart,
  isFenced,
  type Lesson,
  type Lines,
  plainText,
  type Slide,
} from "../../lessons/format/lesson.ts";
import { questionView } from "../../lessons/views/exercise.ts";
import { scope } from "../../lessons/views/figure.ts";
import { type Context, mistakeView } from "../../lessons/views/view.ts";
import { fragmentOf } from "../../scene/link.ts";
import { button, checkbox, choicesOf, once, selectField } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import { viewOnShow } from "./adding.ts";
import { type LessonText, TEXTS } from "./text.ts";

export interface Editing {
  change(textOf: (lesson: Lesson) => string): void;
  /** With `rows`, a text area. */
  field(label: string, value: string, textOf: (lesson: Lesson, typed: string) => string, rows?: number): TemplateResult;
}

type Words = LessonText["editor"];

/** A choice needs answers, and no other kind has any. */
export function bodyFor(name: string, body: string, words: Words): string {
  const { choices } = new Block(body, 0);
  const usual = words.choices.map((text, at): Choice => ({ text, isRight: at === 0, why: "" }));
  return name === "choice" && choices.length === 0 ? withChoices(body, usual).trimStart() : body;
}

/** The lines of a slide's heading, and of the text before each block and after the last. Any may be none. */
function proseOf({ parts, lines }: Slide): { heading: Lines; title: string; gaps: Lines[] } {
  const [first] = parts;
  const [opening, inline] = first?.kind === "prose" && !first.isAboutMap ? first.tokens : [];
  const hasHeading = opening?.type === "heading_open" && opening.map?.[0] === lines[0];
  const heading: Lines = [lines[0], lines[0] + Number(hasHeading)];
  const edges = [heading[1], ...parts.filter(isFenced).flatMap((part) => part.lines), lines[1]];
  const gaps = edges.flatMap((edge, at): Lines[] => (at % 2 ? [] : [[edge, edges[at + 1] ?? edge]]));
  return { heading, title: hasHeading && inline ? plainText(inline) : "", gaps };
}

/** Finds a block again in the lesson as it is stored. */
type OnPart = (lesson: Lesson, edit: (part: FencedPart) => string) => string;
type Rewrite = (lesson: Lesson, edit: (body: string, choices: Choice[]) => string, info?: string) => string;

function choiceFields(
  words: Words,
  { field, change }: Editing,
  { block }: FencedPart,
  rewrite: Rewrite,
): TemplateResult {
  const withEach = (lesson: Lesson, edit: (choices: Choice[]) => Choice[]): string =>
    rewrite(lesson, (body, choices) => withChoices(body, edit(choices)));
  const row = ({ text, why, isRight }: Choice, place: number): TemplateResult => {
    const letter = letterOf(place);
    const set = (name: "text" | "why") => (lesson: Lesson, typed: string) =>
      withEach(lesson, (all) => all.map((each, at) => (at === place ? { ...each, [name]: typed } : each)));
    const markRight = (): void =>
      change((lesson) => withEach(lesson, (all) => all.map((each, at) => ({ ...each, isRight: at === place }))));
    const remove = (): void => change((lesson) => withEach(lesson, (all) => all.toSpliced(place, 1)));
    return html`<div class="row choice-fields">
      ${field(words.choice(letter), text, set("text"))} ${field(words.why(letter), why, set("why"))}
      ${checkbox(words.isRight, isRight, markRight)} ${iconButton(X, words.removeChoice(letter), once(remove))}
    </div>`;
  };
  const add = (): void =>
    change((lesson) => withEach(lesson, (all) => [...all, { text: "", isRight: false, why: "" }]));
  const shuffle = (isOn: boolean): void =>
    change((lesson) => rewrite(lesson, (body) => withSetting(body, "shuffle", isOn ? "yes" : undefined)));
  return html`${block.choices.map(row)}
    <div class="row">${button(words.addChoice, add)} ${checkbox(words.shuffle, block.isOn("shuffle"), shuffle)}</div>`;
}

function codeFields(
  { text }: App,
  words: Words,
  { field, change }: Editing,
  part: FencedPart,
  rewrite: Rewrite,
): TemplateResult {
  const { block } = part;
  const only = block.read("language")?.toLowerCase();
  const starters = part.kind === "exercise" ? startersIn(block) : {};
  const set = (name: string, value: string | undefined): void =>
    change((lesson) => rewrite(lesson, (body) => withSetting(withNamedStarters(body), name, value)));
  const starter = (language: CodeLanguage): TemplateResult =>
    field(
      words.starter(words.languages[language]),
      starters[language] ?? "",
      (lesson, typed) => rewrite(lesson, (body) => withNamedStarters(body, { [language]: typed })),
      5,
    );
  const languages =
    part.kind === "exercise" ? CODE_LANGUAGES.filter((language) => language === (only ?? language)) : [];
  return html`<div class="row">
      ${selectField(words.write, choicesOf(words.tasks), block.read("write")?.toLowerCase() ?? "program", (task) => set("write", task))}
      ${selectField(words.language, choicesOf(words.languages), only ?? "any", (language) => set("language", language === "any" ? undefined : language))}
      ${selectField(text.options.diagonal.label, choicesOf(text.options.diagonal.values), block.read("diagonal")?.toLowerCase() ?? "no-corner-cutting", (rule) => set("diagonal", rule))}
      ${field(words.expansions, block.read("expansions") ?? "", (lesson, typed) => rewrite(lesson, (body) => withSetting(body, "expansions", typed.trim() || undefined)))}
    </div>
    <div class="stack starters">${languages.map(starter)}</div>`;
}

function preview(context: Context, part: FencedPart): unknown {
  if (part.kind === "mistake") return mistakeView(context, part.mistake);
  const { figure } = part.kind === "figure" ? context.openLesson.figureOf(part) : context.openLesson.attemptOf(part);
  const isAsked = part.kind === "exercise" && part.exercise.name !== "choice";
  return html`${isAsked ? questionView(context.words, part, part.exercise.first) : nothing}
    ${figure ? html`<div class="preview-figure" inert>${scope(context, figure, { isPresenting: false })}</div>` : nothing}`;
}

function blockFields(app: App, context: Context, editing: Editing, part: FencedPart, onPart: OnPart): TemplateResult {
  const words = TEXTS[context.language].editor;
  const { block } = part;
  const rewrite: Rewrite = (lesson, edit, info) =>
    onPart(lesson, (now) => withLines(lesson, now.lines, fence(info ?? now.info, edit(now.body, now.block.choices))));
  const info = part.info.trim().toLowerCase().replace(/\s+/, " ");
  const set = (name: string, value: string | undefined): void =>
    editing.change((lesson) => rewrite(lesson, (body) => withSetting(body, name, value)));
  const kinds = EXERCISE_NAMES.map((name) => [`exercise ${name}`, context.words.kinds[name]] as const);
  const use = (chosen: string): void =>
    editing.change((lesson) =>
      rewrite(lesson, (body) => bodyFor(chosen.replace("exercise ", ""), body, words), chosen),
    );
  const replace = (): void =>
    editing.change((lesson) => onPart(lesson, (now) => withView(lesson, now, viewOnShow(app))));
  const scene = viewOf(part);
  const link = scene ? fragmentOf(scene) : block.read("scene")?.replace(/.*#/, "");
  const isSeeded = !block.hasMap && info !== "figure" && info !== "exercise choice" && info !== "exercise code";
  return html`${preview(context, part)} ${mistakeView(context, part.warning)}
    <div class="row">
      ${selectField(words.use, [["figure", words.figure], ...kinds], info, use)}
      ${link ? html`<a class="button" href="#${link}">${words.openOnMap}</a>` : nothing}
      ${isSeeded ? button(words.anotherMap, () => set("seed", String((Number(block.read("seed")) || 1) + 1))) : nothing}
      ${button(words.replace, replace)}
    </div>
    ${info === "figure" ? checkbox(words.editable, block.isOn("editable"), (isOn) => set("editable", isOn ? "yes" : undefined)) : editing.field(words.ask, block.read("ask") ?? "", (lesson, typed) => rewrite(lesson, (body) => withSetting(body, "ask", typed.trim())))}
    ${info === "exercise choice" ? choiceFields(words, editing, part, rewrite) : nothing}
    ${info === "exercise code" ? codeFields(app, words, editing, part, rewrite) : nothing}`;
}

export function slideFields(app: App, context: Context, editing: Editing, slide: Slide, index: number): TemplateResult {
  const words = TEXTS[context.language].editor;
  const { title, gaps } = proseOf(slide);
  const blocks = slide.parts.filter(isFenced);
  const slideIn = (lesson: Lesson): Slide => lesson.slides[index] ?? slide;
  const setHeading = (lesson: Lesson, typed: string): string =>
    withLines(
      lesson,
      proseOf(slideIn(lesson)).heading,
      typed.trim() && headingOf(typed) + (slide.id ? ` {#${slide.id}}` : ""),
    );
  const gap = (lines: Lines, at: number): unknown => {
    const text = textOf(context.openLesson.lesson, lines).trim();
    const setText = (lesson: Lesson, typed: string): string =>
      withLines(lesson, proseOf(slideIn(lesson)).gaps[at] ?? lines, `\n${withFencesClosed(typed.trim())}\n`);
    return at === 0 || text
      ? editing.field(words.text, text, setText, Math.min(2 + Math.floor(text.length / 90), 10))
      : nothing;
  };
  const onPartAt =
    (at: number): OnPart =>
    (lesson, edit) => {
      const part = slideIn(lesson).parts.filter(isFenced)[at];
      return part ? edit(part) : lesson.text;
    };
  return html`${editing.field(words.heading, title, setHeading)}
    ${gaps.map((lines, at) => html`${gap(lines, at)}${blocks[at] ? blockFields(app, context, editing, blocks[at], onPartAt(at)) : nothing}`)}`;
}
