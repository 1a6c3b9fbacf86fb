// The page of a lesson: which one the address names, and the switch between its views. It loads only when opened.

import "../../lessons/views/presenter.ts";
import "../../lessons/views/printer.ts";
import "../../lessons/views/reader.ts";
import "../styles/lessons.css";
import "../styles/prose.css";
import "../styles/presenting.css";
import "../styles/printing.css";
import "./editor.ts";
import "./sharing.ts";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { loadTools } from "../../engine/load-tools.ts";
import { type Problem, problemOf } from "../../engine/problem.ts";
import { courseText, courseTitle } from "../../lessons/course.ts";
import { isFenced, type Lesson, partsOf, readLesson, type Slide } from "../../lessons/format/lesson.ts";
import { readLessonLink } from "../../lessons/format/link.ts";
import type { Attempt } from "../../lessons/live/attempt.ts";
import { plainName } from "../../lessons/live/identity.ts";
import { OpenLesson } from "../../lessons/live/open-lesson.ts";
import { SHELVES } from "../../lessons/shelves.ts";
import { linkTerms } from "../../lessons/terms.ts";
import { type Context, mistakeList } from "../../lessons/views/view.ts";
import { en } from "../../lessons/words/en.ts";
import { ko } from "../../lessons/words/ko.ts";
import { type Language, languageOf } from "../../text/language.ts";
import { sayProblem } from "../../text/sentences.ts";
import { button, choicesOf } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { fillScreen } from "../presenter.ts";
import { savedStart } from "../publishing.ts";
import { fileName, saveAs } from "../saving.ts";
import { type CopyEvent, savedWork } from "../storage/saved-work.ts";
import { keepEditedMaps } from "./edited-maps.ts";
import { library, progress, settings } from "./library.ts";
import { keepTop, placeId, topAt } from "./places.ts";
import { type Route, routeOf, SAVED_LESSON } from "./route.ts";
import { shelf } from "./shelf.ts";
import { TEXTS } from "./text.ts";

const WORDS = { en, ko };
const IN_ORDER = [...SHELVES.chapters, ...SHELVES.further];
const LINKED_TO_TERMS = [...IN_ORDER, "lab"].filter((name) => name !== "terms");

/** Which lesson an address names. Only one of these is set, unless it is a link. */
function namesOf({ base }: Route): { course?: string; own?: string } {
  const [kind, name = ""] = base.split("/");
  return kind === "learn" ? { course: name } : kind === "lesson" && base !== SAVED_LESSON ? { own: name } : {};
}

interface Opened {
  /** What it was read from, and for which view. */
  key: string;
  openLesson?: OpenLesson;
  problem?: Problem;
  /** Whether it waits for the readers of other map formats. */
  isWaiting?: boolean;
}

/** The user's own text is never thrown away, so a lesson that cannot be read still opens in the editor. */
const unreadable = (text: string, title: string): Lesson => ({
  text,
  title,
  hasOwnTitle: false,
  language: undefined,
  head: 0,
  slides: [],
});

class LessonPage extends AppElement {
  #open: Opened | undefined;
  #context: Context | undefined;
  #shown = "";
  #language: Language | undefined;
  /** The slide that was being read when the language changed. */
  #slideToKeep: number | undefined;
  /** The entry of the history that is being read. It is unset until the page has scrolled to its place. */
  #place: string | undefined;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const keepPlace = (): unknown =>
      this.#place && this.#place === history.state?.reading && keepTop(this.#place, this.parentElement?.scrollTop ?? 0);
    library.addEventListener("change", () => this.requestUpdate(), { signal });
    savedWork.addEventListener("change", () => this.#open?.openLesson?.followSavedWork(), { signal });
    savedWork.addEventListener("copy", (event) => this.#followCopy(event as CopyEvent), { signal });
    this.parentElement?.addEventListener("scroll", keepPlace, { signal });
    this.app.notify("lesson", undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#close();
    fillScreen(false);
  }

  #close(): void {
    this.#open?.openLesson?.close();
    this.#open = undefined;
  }

  #followCopy({ detail: { from, copy } }: CopyEvent): void {
    if (namesOf(routeOf(this.app.state.page)).own === from) location.replace(location.hash.replace(from, copy.id));
  }

  /** Each view begins afresh, so nothing that was stepped or revealed in one view shows in another. */
  #load(route: Route): void {
    const { course, own } = namesOf(route);
    const text = course ? courseText(course, this.app.preferences.language) : own && library.shownText(own);
    const isLink = Boolean(route.base) && !course && !own;
    const key = `${route.base}/${route.view} ${text}`;
    // Only a student's own view has that student's exercises.
    const isReading = route.view === "read" || route.view === "post";
    const student = isReading ? (settings.read<string>("student") ?? "") : "";
    const shown = this.#open?.openLesson;
    const isForOtherStudent = shown?.lesson.isSeededByName && shown.student !== plainName(student);
    if (key === this.#open?.key && !isForOtherStudent) return;
    this.#close();
    const opened: Opened = { key };
    this.#open = opened;
    try {
      if (!isLink && text === undefined) return;
      const link = route.base === SAVED_LESSON ? routeOf(savedStart() ?? "").base : route.base;
      const lesson = readLesson(text ?? readLessonLink(link));
      if (course && LINKED_TO_TERMS.includes(course))
        linkTerms(lesson, readLesson(courseText("terms", this.app.preferences.language) ?? ""));
      opened.isWaiting = partsOf(lesson, "mistake").some(({ mistake }) => mistake.problem.code === "not-loaded");
      // A lesson keeps its progress when its teacher shares a corrected link.
      if (!opened.isWaiting) opened.openLesson = new OpenLesson(lesson, progress, course, student);
      else this.app.runTask("readers", loadTools).then((tools) => tools && this.#reopen(opened));
      if (opened.openLesson && isReading) keepEditedMaps(opened.openLesson);
    } catch (error) {
      opened.problem = problemOf(error);
      if (own && text) opened.openLesson = new OpenLesson(unreadable(text, library.get(own)?.title ?? ""), progress);
    }
  }

  #reopen(waiting: Opened): void {
    if (this.#open === waiting) this.#close();
    this.requestUpdate();
  }

  #contextOf(openLesson: OpenLesson): Context {
    const { preferences, state } = this.app;
    const { scheme } = preferences;
    // A post has no menu to choose a language in, so it speaks that of its own text.
    const language =
      routeOf(state.page).view === "post"
        ? languageOf([openLesson.lesson.language, preferences.language])
        : preferences.language;
    const old = this.#context;
    const say = (problem: Problem): string => sayProblem(this.app.text, problem);
    const isSame = old?.openLesson === openLesson && old.language === language && old.scheme === scheme;
    const actions: Pick<Context, "sayProblem" | "codeView" | "saveFile"> = {
      sayProblem: say,
      codeView: (attempt, testsAtOnce) => this.#codeView(attempt, testsAtOnce),
      saveFile: (text, title, extension) => saveAs(text, fileName(title, extension)),
    };
    this.#context = isSame ? old : { openLesson, language, scheme, words: WORDS[language], settings, ...actions };
    return this.#context;
  }

  #codeView(attempt: Attempt, testsAtOnce: boolean | undefined): unknown {
    const { app } = this;
    app.load("code exercise", () => import("../code/exercise.ts"));
    return keyed(
      attempt,
      html`<code-exercise .app=${app} .attempt=${attempt} .testsAtOnce=${testsAtOnce}></code-exercise>`,
    );
  }

  #onward(course: string | undefined): unknown {
    const place = IN_ORDER.indexOf(course ?? "");
    const link = (name: string | undefined, kind: string, arrow: string): TemplateResult =>
      name
        ? html`<a class="button ${kind}" href="#learn/${name}">${arrow.replace("…", courseTitle(name, this.app.preferences.language))}</a>`
        : html`<span></span>`;
    return place < 0
      ? nothing
      : html`<div class="row onward">${link(IN_ORDER[place - 1], "", "← …")}${link(IN_ORDER[place + 1], "primary", "… →")}</div>`;
  }

  #view(route: Route, context: Context): unknown {
    const { lesson } = context.openLesson;
    const words = TEXTS[context.language];
    const { course, own } = namesOf(route);
    const problem = this.#open?.problem && sayProblem(this.app.text, this.#open.problem);
    const copy = (): void => location.replace(`#lesson/${library.add(lesson.text)}/edit`);
    if (route.view === "edit" && own)
      return keyed(
        own,
        html`<lesson-editor class="stack" .app=${this.app} .lessonId=${own} .context=${context} .problem=${problem}></lesson-editor>`,
      );
    if (route.view === "edit")
      return html`<p>${words.copyNote}</p><div class="row">${button(words.editCopy, copy, "primary")}</div>`;
    if (problem) return html`<p class="mistake" role="alert">${problem}</p>`;
    if (lesson.slides.length === 0) return html`<p>${words.empty}</p>`;
    const chapter = 1 + SHELVES.chapters.indexOf(course ?? "");
    const views = {
      share: () =>
        html`${mistakeList(context)}<lesson-sharing class="stack" .app=${this.app} .lesson=${lesson}></lesson-sharing>`,
      mark: () => {
        this.app.load("marking", () => import("./marking.ts"));
        return html`${mistakeList(context)}<lesson-marking class="stack" .app=${this.app} .context=${context}></lesson-marking>`;
      },
      print: () => html`<lesson-printer class="stack" .context=${context}></lesson-printer>`,
      read: () =>
        html`${chapter ? html`<p class="note chapter">${words.chapter(chapter)}</p>` : nothing}
          <lesson-reader .context=${context}></lesson-reader>${this.#onward(course)}`,
      post: () => html`<lesson-reader .context=${context}></lesson-reader>`,
      present: () =>
        html`<lesson-presenter .context=${context} .number=${this.#slideOf(route, lesson) ?? 1}
          @slide=${({ detail }: CustomEvent<number>) => history.replaceState(history.state, "", `#${route.base}/present/${detail}`)}
          @leave=${() => location.replace(`#${route.base}`)}></lesson-presenter>`,
    };
    return keyed(context.openLesson, views[route.view]());
  }

  #slideOf({ slide }: Route, { slides }: Lesson): number | undefined {
    if (typeof slide !== "string") return slide;
    const idsOf = ({ id, parts }: Slide): unknown[] => [
      id,
      ...parts.filter(isFenced).map(({ block }) => block.read("id")),
    ];
    return 1 + slides.findIndex((each) => idsOf(each).includes(slide));
  }

  protected override willUpdate(): void {
    const { language } = this.app.preferences;
    // A translation has the same slides, but other heights.
    if (language !== this.#language) this.#slideToKeep = this.#slideAtTop();
    this.#language = language;
    if (this.isConnected) this.#load(routeOf(this.app.state.page));
  }

  #slideAtTop(): number | undefined {
    const frame = this.parentElement;
    if (!frame?.scrollTop) return undefined;
    const line = frame.getBoundingClientRect().top + frame.clientHeight / 4;
    const slides = [...this.querySelectorAll<HTMLElement>("[data-slide]")];
    const slide = slides.findLast((each) => each.getBoundingClientRect().top <= line);
    return slide && Number(slide.dataset.slide);
  }

  protected override async updated(): Promise<void> {
    const { page } = this.app.state;
    const route = routeOf(page);
    const lesson = this.#open?.openLesson?.lesson;
    document.title = lesson?.title
      ? `${lesson.title}${route.view === "post" ? "" : " · Pathscope"}`
      : this.app.text.tagline;
    const kept = page === this.#shown ? this.#slideToKeep : undefined;
    this.#slideToKeep = undefined;
    if ((page === this.#shown && !kept) || this.#open?.isWaiting) return;
    const place = placeId();
    const top = kept ? 0 : topAt(place);
    this.#shown = page;
    this.#place = undefined;
    if (route.view !== "present") fillScreen(false);
    this.parentElement?.scrollTo(0, 0);
    const slide = kept ?? (lesson && this.#slideOf(route, lesson));
    // Figures take two frames to find their heights.
    for (let frame = 0; frame < 3 && (top || slide); frame++) await new Promise(requestAnimationFrame);
    if (page !== this.#shown) return;
    this.#place = place;
    if (top) this.parentElement?.scrollTo(0, top);
    else this.querySelector(`[data-slide="${slide}"]`)?.scrollIntoView();
  }

  protected override render(): unknown {
    const { app } = this;
    const route = routeOf(app.state.page);
    const words = TEXTS[app.preferences.language];
    const { openLesson, problem, isWaiting } = this.#open ?? {};
    if (isWaiting) return nothing;
    if (!openLesson) {
      const message = problem ? sayProblem(app.text, problem) : words.missing;
      return html`${route.base ? html`<p class="mistake" role="alert">${message}</p>` : nothing}${shelf(app)}`;
    }
    const body = this.#view(route, this.#contextOf(openLesson));
    if (route.view === "post" || (route.view === "present" && openLesson.lesson.slides.length > 0)) return body;
    const tab = ([view, label]: readonly [string, string]): TemplateResult =>
      html`<a href="#${route.base}/${view}" aria-current=${view === route.view ? "page" : nothing} @click=${() => view === "present" && fillScreen(true)}>${label}</a>`;
    const hasExercises = partsOf(openLesson.lesson, "exercise").length > 0;
    const views = choicesOf(words.views).filter(([view]) => view !== "mark" || hasExercises);
    return html`<nav class="views" aria-label=${words.viewsTitle}><a href="#learn" class="all">${words.all}</a>${views.map(tab)}</nav>${body}`;
  }
}

customElements.define("lesson-page", LessonPage);
