// One variant of a lesson on paper: the worksheet, or its key.

import { html, nothing, type TemplateResult } from "lit";
import { stillSvg } from "../../export/svg.ts";
import { columnsOf, type Scene } from "../../scene/scene.ts";
import type { Mark } from "../../store/state.ts";
import { xy } from "../../text/format.ts";
import { bits } from "../../ui/bits.ts";
import { THEMES, type Theme } from "../../view/theme.ts";
import { letterOf } from "../exercises/choice.ts";
import { BLANK, type Task } from "../exercises/task.ts";
import type { ExercisePart, Part, Slide } from "../format/lesson.ts";
import { factsView, questionView } from "./exercise.ts";
import { proseNodes } from "./prose.ts";
import { type Context, mistakeView } from "./view.ts";

const BLACK = "#000000";
const WHITE = "#ffffff";
const inBlack = [
  "ink",
  "muted",
  "accent",
  "danger",
  "start",
  "goal",
  "focus",
  "outline",
  "openEdge",
  "smoothed",
  "border",
];
const PRINT_THEME: Theme = {
  ...THEMES.light,
  ...Object.fromEntries(inBlack.map((name) => [name, BLACK])),
  floor: WHITE,
  open: WHITE,
  near: WHITE,
  far: "#999999",
  grid: "#999999",
  wall: "#444444",
  closed: "#dddddd",
  fromGoal: "#bbbbbb",
  fromBoth: "#999999",
  onlyFirst: "#bbbbbb",
  onlySecond: "#777777",
  expandedByBoth: "#e4e4e4",
  terrain: "#777777",
  arrow: "#555555",
  path: "#bbbbbb",
  scans: THEMES.light.scans.map(() => "#666666"),
};
/** In CSS pixels, which are a 96th of an inch. */
const PAGE_WIDTH = 620;
const ROOM = { figure: 300, exercise: [400, 300], key: [250, 190] } as const;

export interface Edition {
  isKey: boolean;
  hasText: boolean;
  seed: number;
  /** From 1. The first has the teacher's own maps. */
  variant: number;
  variants: number;
}

async function picture(
  { words }: Context,
  scene: Scene,
  room: readonly [number, number],
  marks?: readonly Mark[],
): Promise<TemplateResult> {
  const svg = await stillSvg(scene, { text: words, theme: PRINT_THEME, room, marks });
  const { width, height } = scene.board;
  return html`<img alt=${words.print.map(`${width} × ${height}`)} src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
}

function blanks({ words }: Context, { input }: Task): unknown {
  const grid = (columns: string[], rows: string[]): TemplateResult =>
    html`<table><thead><tr><td></td>${columns.map((name) => html`<th>${name}</th>`)}</tr></thead>
      <tbody>${rows.map((name) => html`<tr><th>${name}</th>${columns.map(() => html`<td></td>`)}</tr>`)}</tbody></table>`;
  if (input.kind === "table") return grid(input.columns, input.rows.map(xy));
  if (input.kind === "sequence")
    return grid(
      ["x", "y", input.letter],
      Array.from({ length: input.count }, (_, at) => `${at + 1}`),
    );
  if (input.kind === "code") return Object.values(input.starters).map((starter) => html`<pre>${starter}</pre>`);
  if (input.kind === "bits") return bits(words.explain.bits, undefined);
  if (input.kind === "choice")
    return html`<ul class="boxes">${input.choices.map(({ text }, at) => html`<li><b>${letterOf(at)}</b> ${text}</li>`)}</ul>`;
  return html`<p>${words.print.how[input.kind]}</p>${input.kind === "trail" ? grid([words.ending.cost], [""]) : nothing}`;
}

async function exercise(
  context: Context,
  part: ExercisePart,
  { isKey, seed, variant, variants }: Edition,
): Promise<TemplateResult> {
  const { words } = context;
  const task =
    variant === 1
      ? part.exercise.first
      : part.exercise.variant(Math.imul(seed, 1_000_003) + 1009 * variant + part.number);
  const marks = isKey ? [...task.marks, ...task.key.marks] : task.marks;
  // The numbers of a key are in its words, and its small picture has no room for them.
  const scene =
    task.scene && isKey ? { ...task.scene, look: { ...task.scene.look, labels: "none" as const } } : task.scene;
  const hasMap = scene && task.input.kind !== "code";
  const drawn = hasMap ? await picture(context, scene, ROOM[isKey ? "key" : "exercise"], marks) : nothing;
  const question = isKey
    ? html`<p><b>${words.exercise.title(part.number)}</b> ${task.key.say(words)}</p>`
    : html`${questionView(words, part, task)}${factsView(words, task.factsAfter?.(BLANK))}`;
  // Pages get parted from their first.
  const tag = variants > 1 ? html`<small class="variant">${words.print.variant(variant, seed)}</small>` : nothing;
  return html`<div class="task">${tag}${question}<div class="work">${drawn}${isKey ? nothing : html`<div>${blanks(context, task)}</div>`}</div></div>`;
}

async function partOf(context: Context, slide: Slide, part: Part, edition: Edition): Promise<unknown> {
  if (part.kind === "exercise") return exercise(context, part, edition);
  if (part.kind === "mistake") return mistakeView(context, part.mistake);
  if (!edition.hasText || edition.isKey !== (part.kind === "reveal")) return nothing;
  if (part.kind !== "figure") {
    const copy = await proseNodes(context, slide, part).copy();
    copy.classList.toggle("other-map", edition.variant > 1 && Boolean(context.openLesson.variedNear(slide, part)));
    return copy;
  }
  const { figure } = context.openLesson.figureOf(part);
  const { scene } = figure;
  const width = PAGE_WIDTH / columnsOf(scene);
  return picture(context, scene, [width, ROOM.figure], figure.ui.getMarks?.());
}

export async function sheetOf(context: Context, edition: Edition): Promise<TemplateResult> {
  const { words, openLesson } = context;
  const { print } = words;
  const parts: unknown[] = [];
  // A question stays on one page with all that leads up to it on its slide, and with a slide of words alone before that.
  let lead: unknown[] = [];
  for (const slide of openLesson.lesson.slides) {
    for (const part of slide.parts) {
      lead.push(await partOf(context, slide, part, edition));
      if (part.kind !== "exercise") continue;
      parts.push(edition.isKey ? lead : html`<div class="question">${lead}</div>`);
      lead = [];
    }
    const next = openLesson.lesson.slides[openLesson.lesson.slides.indexOf(slide) + 1];
    const introduces = slide.parts.every(({ kind }) => kind === "prose") && next?.parts[0]?.kind === "exercise";
    if (!introduces) parts.push(lead.splice(0));
  }
  const variant = edition.variants > 1 && print.variant(edition.variant, edition.seed);
  return html`<article class="sheet ${edition.isKey ? "key" : ""}" lang=${openLesson.lesson.language ?? nothing}>
    <header>
      <b>${[edition.isKey && print.kinds.key, openLesson.lesson.title, variant].filter(Boolean).join(" · ")}</b>
      ${edition.isKey ? nothing : html`<span class="name">${words.summary.name}</span>`}
    </header>
    ${parts}
  </article>`;
}
