// `pathscope render`: a figure as an SVG or as one HTML file, or a lesson as a post, without a browser.

import "./pixels.ts";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { parseArgs } from "node:util";
import { loadEngine } from "../../www/engine/load.ts";
import { loadTools } from "../../www/engine/load-tools.ts";
import { figurePage, scriptsFor } from "../../www/export/markup.ts";
import { animatedSvg, stillSvg } from "../../www/export/svg.ts";
import { AID_NAMES } from "../../www/parts/aids/names.ts";
import { requireRunnable } from "../../www/player/at-once.ts";
import {
  LOOK_ATTRIBUTES,
  oneOf,
  SCENE_SWITCHES,
  SEARCH_ATTRIBUTES,
  sceneFromAttributes,
  splitNote,
  wordsIn,
} from "../../www/scene/attributes.ts";
import { fragmentOf, isLink, requireLinkable } from "../../www/scene/link.ts";
import { LABELS, LAYERS } from "../../www/scene/look.ts";
import { END, MAX_TITLE, type Scene } from "../../www/scene/scene.ts";
import { TEXTS } from "../../www/text/language.ts";
import { THEMES } from "../../www/view/theme.ts";
import { lessonIn, ownFile, postOf } from "./post.ts";
import { READING_FLAGS, READING_HELP, readSource } from "./reading.ts";
import { flagsOf, type Values } from "./settings.ts";

const HELP = `Usage: pathscope render SOURCE --out FILE [--animate] [attributes]

Draws SOURCE, a map, a scene file or a link. FILE ends in .svg or .html.
A lesson (a .md file or its link) becomes one .html page, and takes no other flag.

  --animate            play the run: in a loop in an SVG, once in a page
  --note "X Y TEXT"    pin a note to a cell; may be repeated

Each attribute of <path-scope> is a flag, such as:
  --algorithm "astar jps"
  --show LAYERS        ${LAYERS.join(" ")}
  --labels KIND        ${LABELS.join(", ")}
  --view "X Y W H", --line "X Y X Y", --select "X Y", --goal none
  --overlay            draw two algorithms on one map
  --walk, --sight N    a unit walks the route, and sees N cells far
  --nearest            with no path, go to the nearest reachable cell
  --at-step N          by default a link's own step, or a map's last
  --caption TEXT, --theme dark, --lang ko
  --editable, --zoomable, --app ADDRESS    for a page
  --loop ["FROM TO"], --controls [none]    for a page
  --autoplay [false]                       for a page
  --panels "pseudocode queue"              for a page

${READING_HELP}`;

const TEXT_FLAGS = [
  ...SEARCH_ATTRIBUTES,
  ...LOOK_ATTRIBUTES,
  "out",
  "theme",
  "lang",
  "app",
  "panels",
  "loop",
  "controls",
  "autoplay",
];
const SWITCHES = ["animate", "editable", "zoomable", "fill", ...SCENE_SWITCHES];
/** These flags may stand alone, or before a value of this form. */
const OPTIONAL_VALUES = new Map([
  ["--loop", /^\d+[\s,]+\d+$/],
  ["--controls", /^none$/],
  ["--autoplay", /^(true|false)$/],
]);

async function sceneOf(source: string, values: Values): Promise<Scene> {
  const content = isLink(source) && !existsSync(source) ? undefined : await readSource(source, values);
  // Only `--goal none` is an attribute. Any other goal has been placed in reading the map.
  const read = flagsOf({ ...values, goal: content && values.goal !== "none" ? undefined : values.goal });
  return sceneFromAttributes({
    read: (name) => (name === "scene" && !content ? source : read(name)),
    map: () => ({ ...(content?.scene as Scene), position: END }),
    stored: content?.isScene ? content.scene : undefined,
    notes: ((values.note ?? []) as string[]).map(splitNote),
  });
}

function page(scene: Scene, values: Values): string {
  const read = flagsOf(values);
  const autoplay = read("autoplay") ?? (values.animate ? "" : undefined);
  const attributes = [
    ["controls", read("controls") ? oneOf("--controls", ["none"], read("controls") ?? "") : ""] as const,
    ...(read("loop") === undefined ? [] : [["loop", read("loop") ?? ""] as const]),
    ...(autoplay === undefined
      ? []
      : [["autoplay", autoplay && oneOf("--autoplay", ["true", "false"], autoplay)] as const]),
    ...["editable", "zoomable", "fill"].flatMap((name) => (values[name] ? [[name, ""] as const] : [])),
    ...["theme", "lang", "app"].flatMap((name) => (read(name) ? [[name, read(name) ?? ""] as const] : [])),
  ];
  const panels = wordsIn(read("panels") ?? "").map((kind) => oneOf("--panels", AID_NAMES, kind));
  return figurePage(
    scriptsFor(panels).map(ownFile),
    scene.title,
    requireLinkable(fragmentOf(scene)),
    attributes,
    panels,
  );
}

function write(file: string, content: string): number {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return 0;
}

export async function render(args: string[]): Promise<number> {
  const options = {
    ...Object.fromEntries(TEXT_FLAGS.map((name) => [name, { type: "string" } as const])),
    ...Object.fromEntries(SWITCHES.map((name) => [name, { type: "boolean" } as const])),
    ...READING_FLAGS,
    note: { type: "string", multiple: true },
    help: { type: "boolean", short: "h" },
  } as const;
  const isAlone = (arg: string, at: number): boolean => OPTIONAL_VALUES.get(arg)?.test(args[at + 1] ?? "") === false;
  const parsed = parseArgs({
    args: args.map((arg, at) => (isAlone(arg, at) ? `${arg}=` : arg)),
    options,
    allowPositionals: true,
  });
  const values: Values = parsed.values;
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const read = flagsOf(values);
  const [source, ...others] = parsed.positionals;
  const out = read("out") ?? "";
  const kind = extname(out).toLowerCase();
  if (!source || others.length > 0)
    throw new Error('name one source, and put quotes around values such as "astar jps"');
  if (kind !== ".svg" && kind !== ".html") throw new Error("give --out a file that ends in .svg or .html");
  if ((read("caption")?.trim().length ?? 0) > MAX_TITLE)
    throw new Error(`--caption takes at most ${MAX_TITLE} characters`);
  const theme = THEMES[oneOf("theme", ["light", "dark"], read("theme") ?? "light")];
  const text = TEXTS[oneOf("lang", ["en", "ko"], read("lang") ?? "en")];
  await Promise.all([loadEngine(), loadTools()]);
  const lesson = lessonIn(source);
  if (lesson !== undefined) {
    const flag = Object.keys(values).find((name) => name !== "out");
    if (flag || kind !== ".html")
      throw new Error(`a lesson takes only --out FILE.html${flag ? `, and not --${flag}` : ""}`);
    return write(out, await postOf(lesson));
  }
  if (/\.md$/i.test(source)) console.error("The file has no figure or exercise block, so it is read as a map.");
  if (values.panels && kind !== ".html") throw new Error("--panels needs an --out file that ends in .html");
  const scene = await sceneOf(source, values);
  // A build should fail, rather than publish a picture of an error.
  requireRunnable(scene);
  const draw = values.animate ? animatedSvg : stillSvg;
  const content = kind === ".html" ? page(scene, values) : await draw(scene, { text, theme });
  return write(out, content);
}
