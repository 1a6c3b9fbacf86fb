// The page of a lesson: which one the address names, and the switch between its views. It loads only when opened.

import "../../lessons/views/presenter.ts";
import "../../lessons/views/printer.ts";
import "../../lessons/views/reader.ts";
import "../styles/lessons.css";
import "../styles/presenting.css";
import "../styles/printing.css";
import "./editor.ts";
import "./sharing.ts";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Problem, problemOf } from "../../engine/problem.ts";
import { courseText, courseTitle } from "../../lessons/course.ts";
import { type Lesson, readLesson } from "../../lessons/format/lesson.ts";
import { readLessonLink } from "../../lessons/format/link.ts";
import { Desk } from "../../lessons/live/desk.ts";
import { NUMBERED, SHELVES } from "../../lessons/shelves.ts";
import type { Context } from "../../lessons/views/view.ts";
import { en } from "../../lessons/words/en.ts";
import { ko } from "../../lessons/words/ko.ts";
import { sayProblem } from "../../text/sentences.ts";
import { button, choicesOf } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { fillScreen } from "../presenter.ts";
import { library, memos, notebook } from "./library.ts";
import { type Route, routeOf } from "./route.ts";
import { shelf } from "./shelf.ts";
import { TEXTS } from "./text.ts";

const WORDS = { en, ko };
const IN_ORDER = [...SHELVES.chapters, ...SHELVES.further];

/** How far the page last on show was scrolled, for a return from the map. */
let lastPlace = { page: "", top: 0 };

/** Which lesson an address names. Only one of these is set, unless it is a link. */
function namesOf({ base }: Route): { course?: string; figure?: string; own?: string } {
  const [kind, name = ""] = base.split("/");
  const [course = name, figure] = NUMBERED[Number(name) - 1] ?? [];
  return kind === "learn" ? { course, figure } : kind === "lesson" ? { own: name } : {};
}

class LessonPage extends Part {
  #open: { source: string; desk?: Desk; problem?: Problem } | undefined;
  #context: Context | undefined;
  #shown = "";
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const keepPlace = (): unknown => (lastPlace = { page: this.#shown, top: this.parentElement?.scrollTop ?? 0 });
    addEventListener("storage", () => this.requestUpdate(), { signal });
    this.parentElement?.addEventListener("scroll", keepPlace, { signal });
    this.shell.notify("lesson", undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#open?.desk?.close();
    fillScreen(false);
  }

  #load(route: Route): void {
    const { course, own } = namesOf(route);
    const text = course
      ? courseText(course, this.shell.preferences.language)
      : own
        ? library.get(own)?.text
        : undefined;
    const isLink = Boolean(route.base) && !course && !own;
    const source = isLink ? route.base : `${route.base} ${text}`;
    if (source === this.#open?.source) return;
    this.#open?.desk?.close();
    this.#open = { source };
    try {
      const lesson = isLink || text !== undefined ? readLesson(text ?? readLessonLink(route.base)) : undefined;
      // A lesson keeps its progress when its teacher shares a corrected link.
      this.#open.desk = lesson && new Desk(lesson, course ?? lesson.title, notebook);
    } catch (error) {
      this.#open.problem = problemOf(error);
    }
  }

  #contextOf(desk: Desk): Context {
    const { language, scheme } = this.shell.preferences;
    const old = this.#context;
    const say = (problem: Problem): string => sayProblem(this.shell.text, problem);
    const isSame = old?.desk === desk && old.language === language && old.scheme === scheme;
    this.#context = isSame ? old : { desk, language, scheme, words: WORDS[language], sayProblem: say, memos };
    return this.#context;
  }

  #onward(course: string | undefined): unknown {
    const place = IN_ORDER.indexOf(course ?? "");
    const link = (name: string | undefined, kind: string, arrow: string): TemplateResult =>
      name
        ? html`<a class="button ${kind}" href="#learn/${name}">${arrow.replace("…", courseTitle(name, this.shell.preferences.language))}</a>`
        : html`<span></span>`;
    return place < 0
      ? nothing
      : html`<div class="row onward">${link(IN_ORDER[place - 1], "", "← …")}${link(IN_ORDER[place + 1], "primary", "… →")}</div>`;
  }

  #view(route: Route, context: Context): unknown {
    const { lesson } = context.desk;
    const words = TEXTS[context.language];
    const { course, own } = namesOf(route);
    const copy = (): void => location.replace(`#lesson/${library.add(lesson.text, lesson.title)}/edit`);
    if (route.view === "edit" && own)
      return keyed(
        own,
        html`<lesson-editor class="stack" .shell=${this.shell} .lessonId=${own} .context=${context}></lesson-editor>`,
      );
    if (route.view === "edit")
      return html`<p>${words.copyNote}</p><div class="row">${button(words.editCopy, copy, "primary")}</div>`;
    if (lesson.slides.length === 0) return html`<p>${words.empty}</p>`;
    const views = {
      share: () => html`<lesson-sharing class="stack" .shell=${this.shell} .lesson=${lesson}></lesson-sharing>`,
      print: () => html`<lesson-printer class="stack" .context=${context}></lesson-printer>`,
      read: () => html`<lesson-reader .context=${context}></lesson-reader>${this.#onward(course)}`,
      present: () =>
        html`<lesson-presenter .context=${context} .number=${route.slide ?? 1}
          @slide=${({ detail }: CustomEvent<number>) => history.replaceState(history.state, "", `#${route.base}/present/${detail}`)}
          @leave=${() => location.replace(`#${route.base}`)}></lesson-presenter>`,
    };
    return keyed(context.desk, views[route.view]());
  }

  #slideOf(route: Route, { slides }: Lesson): number | undefined {
    const { figure } = namesOf(route);
    return (
      route.slide ??
      (figure
        ? 1 + slides.findIndex(({ parts }) => parts.some((part) => "block" in part && part.block.read("id") === figure))
        : undefined)
    );
  }

  protected override async updated(): Promise<void> {
    const { page } = this.shell.state;
    const route = routeOf(page);
    const lesson = this.#open?.desk?.lesson;
    document.title = lesson?.title ? `${lesson.title} · Pathscope` : this.shell.text.tagline;
    if (page === this.#shown) return;
    const top = !this.#shown && page === lastPlace.page ? lastPlace.top : 0;
    this.#shown = page;
    if (route.view !== "present") fillScreen(false);
    this.parentElement?.scrollTo(0, 0);
    const slide = lesson && this.#slideOf(route, lesson);
    // Figures take two frames to find their heights.
    for (let frame = 0; frame < 3 && (top || slide); frame++) await new Promise(requestAnimationFrame);
    if (top) this.parentElement?.scrollTo(0, top);
    else this.querySelector(`[data-slide="${slide}"]`)?.scrollIntoView();
  }

  protected override render(): unknown {
    const { shell } = this;
    const route = routeOf(shell.state.page);
    const words = TEXTS[shell.preferences.language];
    this.#load(route);
    const { desk, problem } = this.#open ?? {};
    if (!desk) {
      const message = problem ? sayProblem(shell.text, problem) : words.missing;
      return html`${route.base ? html`<p class="mistake" role="alert">${message}</p>` : nothing}${shelf(shell)}`;
    }
    const body = this.#view(route, this.#contextOf(desk));
    if (route.view === "present" && desk.lesson.slides.length > 0) return body;
    const tab = ([view, label]: readonly [string, string]): TemplateResult =>
      html`<a href="#${route.base}/${view}" aria-current=${view === route.view ? "page" : nothing} @click=${() => view === "present" && fillScreen(true)}>${label}</a>`;
    return html`<nav class="views" aria-label=${words.viewsTitle}><a href="#learn" class="all">${words.all}</a>${choicesOf(words.views).map(tab)}</nav>${body}`;
  }
}

customElements.define("lesson-page", LessonPage);
