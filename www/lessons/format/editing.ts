// Changes to a lesson's text. Each leaves the lines that it is not about as their author wrote them.

import { SCENE_SWITCHES } from "../../scene/attributes.ts";
import { fragmentOf } from "../../scene/link.ts";
import type { Scene } from "../../scene/scene.ts";
import { startersIn } from "../exercises/code.ts";
import type { CodeInput } from "../exercises/task.ts";
import {
  Block,
  type Choice,
  CODE_SETTINGS,
  FLAGS,
  isChoice,
  isStrayWords,
  rowOf,
  settingsIn,
  splitStarters,
} from "./block.ts";
import {
  type FencedPart,
  isFenced,
  type Lesson,
  type Lines,
  lessonTitle,
  MAX_FIGURE_SIDE,
  readLesson,
  type Slide,
} from "./lesson.ts";
import { VERSION } from "./link.ts";
import { markdown } from "./markdown.ts";

/** The settings that no scene holds. */
const BESIDE_THE_SCENE = [
  ...FLAGS.filter((flag) => !SCENE_SWITCHES.includes(flag)),
  "id",
  "ask",
  "count",
  "aid",
  "clicks",
  ...CODE_SETTINGS,
];

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export function textOf({ text }: Lesson, lines: Lines): string {
  return text
    .split("\n")
    .slice(...lines)
    .join("\n")
    .trimEnd();
}

export function withLines({ text }: Lesson, [first, end]: Lines, replacement: string): string {
  return text
    .split("\n")
    .toSpliced(first, end - first, replacement)
    .join("\n");
}

/** A block's body, with what it took from the block that it is like. */
function inFull({ block, body }: FencedPart): string {
  const own = withSetting(withSetting(body, "like", undefined), "shares-map", undefined);
  return block.model ? [...block.inheritedRows(), own].join("\n") : body;
}

/** Some lines of a lesson, with new bodies for blocks that stand among them. */
function withBodies({ text }: Lesson, [first, end]: Lines, bodies: readonly [FencedPart, string][]): string {
  const rows = text.split("\n").slice(first, end);
  for (const [{ lines, info }, body] of bodies.toReversed())
    rows.splice(lines[0] - first, lines[1] - lines[0], fence(info, body));
  return rows.join("\n");
}

/** Some of its own slides in any order, and the text of new ones. A block that loses its model is written out in full. */
export function withSlides(lesson: Lesson, slides: readonly (Slide | string)[]): string {
  const named = new Map<string | undefined, Block>();
  const write = ({ lines, parts }: Slide): string => {
    const bodies: [FencedPart, string][] = [];
    for (const part of parts.filter(isFenced)) {
      const { block } = part;
      if (block.model && named.get(block.read("like")) !== block.model) bodies.push([part, inFull(part)]);
      named.set(block.read("id"), block);
    }
    return withBodies(lesson, lines, bodies).trimEnd();
  };
  const texts = slides.map((slide) => (typeof slide === "string" ? slide : write(slide)));
  // A lesson without slides may still have lines that show nothing.
  const head = textOf(lesson, [0, lesson.slides.length > 0 ? lesson.head : Infinity]);
  return `${[head, texts.join("\n\n---\n\n")].filter(Boolean).join("\n\n")}\n`;
}

/** One slide's text, with every block that is like another written out in full. */
export function textOfSlide(lesson: Lesson, slide: Slide): string {
  return withSlides({ ...lesson, head: 0 }, [slide]).trim();
}

export function blankLesson(title: string): string {
  return `---\npathscope-lesson: ${VERSION}\ntitle: ${JSON.stringify(oneLine(title))}\n---\n`;
}

/** Sets a field of the front matter. Without a value, it takes the field out. */
export function withField(lesson: Lesson, name: string, value: string | undefined): string {
  const others = textOf(lesson, [1, Math.max(lesson.head - 1, 1)])
    .split("\n")
    .filter((row) => row && !row.startsWith(`${name}:`) && !row.startsWith("pathscope-lesson:"));
  const rows = ["---", `pathscope-lesson: ${VERSION}`, ...(value ? [`${name}: ${value}`] : []), ...others, "---"];
  return withLines(lesson, [0, lesson.head], rows.join("\n"));
}

export function withTitle(lesson: Lesson, title: string): string {
  return withField(lesson, "title", JSON.stringify(oneLine(title)));
}

/** Progress is kept under the title. So a title that came from the first heading stays when that heading changes or moves. */
export function withTitleKept({ title, hasOwnTitle }: Lesson, text: string): string {
  if (hasOwnTitle || !title || (lessonTitle(text) ?? title) === title) return text;
  const changed = readLesson(text);
  return changed.hasOwnTitle ? text : withTitle(changed, title);
}

/** Each piece of starter code gets a line that names its language. `changes` replaces some of that code. */
export function withNamedStarters(body: string, changes: CodeInput["starters"] = {}): string {
  const [head] = splitStarters(body);
  const written = Object.entries({ ...startersIn(new Block(body, 0)), ...changes }).filter(([, code]) => code.trim());
  return [head.trimEnd(), ...written.map(([name, code]) => `starter: ${name}\n${code.trimEnd()}`)].join("\n");
}

export function fence(info: string, body: string): string {
  return `\`\`\`${info}\n${body.trimEnd()}\n\`\`\``.replace("\n\n```", "\n```");
}

/** Without a value, it takes the setting out. */
export function withSetting(body: string, name: string, value: string | undefined): string {
  const [head, starters] = splitStarters(body);
  const rows = head.split("\n").flatMap((row) => {
    const settings = settingsIn(row);
    const others = settings?.filter(([each]) => each !== name);
    return others && others.length !== settings?.length ? others.map((setting) => setting.join(": ")) : row;
  });
  return [...(value ? [`${name}: ${oneLine(value)}`] : []), ...rows].join("\n") + starters;
}

export function withChoices(body: string, choices: readonly Choice[]): string {
  const choiceRow = ({ text, isRight, why }: Choice): string =>
    `- [${isRight ? "x" : " "}] ${oneLine(text).replace(/(?<!\S)\|(?!\S)/g, "\\|")}${why.trim() && ` | ${oneLine(why)}`}`;
  const others = body
    .trimEnd()
    .split("\n")
    .filter((row) => !isChoice(row));
  return [...others, ...choices.map(choiceRow)].join("\n");
}

/** The scene takes the place of the block's map, and of every setting that would override it. */
export function withScene(whole: string, scene: Scene): string {
  const [body, starters] = splitStarters(whole);
  const kept = (row: string): string[] => {
    const settings = settingsIn(row)?.filter(([name]) => BESIDE_THE_SCENE.includes(name)) ?? [];
    return isChoice(row) || isStrayWords(row, body) ? [row] : settings.map(([name, value]) => rowOf(name, value));
  };
  return [
    `scene: ${fragmentOf({ ...scene, title: "" })}`,
    ...body.split("\n").flatMap(kept),
    ...(starters ? [starters] : []),
  ].join("\n");
}

/** A block's map under all its settings. Nothing if it has none, or they do not fit it. */
export function viewOf({ block }: FencedPart): Scene | undefined {
  try {
    return block.hasMap ? block.scene(MAX_FIGURE_SIDE) : undefined;
  } catch {
    return undefined;
  }
}

/** One block takes another view. Those that are like it stay as they were. */
export function withView(lesson: Lesson, part: FencedPart, view: Scene): string {
  const before = viewOf(part);
  const isSameSize = before?.board.width === view.board.width && before.board.height === view.board.height;
  let body = withSetting(withScene(inFull(part), view), "caption", before?.title && view.title);
  // No view holds the cells that an exercise names, but a selected cell takes their place.
  if (isSameSize && !view.look?.select)
    for (const name of ["cell", "from"]) body = withSetting(body, name, part.block.read(name));
  const followers = lesson.slides
    .flatMap(({ parts }) => parts.filter(isFenced))
    .filter(({ block }) => block.model === part.block)
    .map((each): [FencedPart, string] => [each, inFull(each)]);
  return withBodies(lesson, [0, Infinity], [[part, body], ...followers]);
}

/** A user's words, with nothing in them that Markdown would act on. */
export function headingOf(words: string): string {
  return `## ${oneLine(words).replace(/[\\`_[\]{}<&#]|(?<!\b(?:A|Theta))\*/g, "\\$&")}`;
}

/** A fence left open would swallow the rest of the lesson. */
export function withFencesClosed(prose: string): string {
  const last = markdown.parse(`${prose}\n\n---`, {}).findLast(({ type }) => type === "fence");
  return last?.meta?.fault === "unclosed-block" ? `${prose}\n${last.markup}` : prose;
}
