// Files and text that are opened, dropped or pasted. A bad one changes nothing.

import { refuse } from "../engine/problem.ts";
import type { Overrides, Thresholds } from "../engine/reading.ts";
import type { Watch } from "../engine/watch.ts";
import { runJob } from "../jobs/client.ts";
import { type Content, type MapContent, readText, requireReadableSize } from "../jobs/reading.ts";
import { isHandInText, isLessonLink, isLessonText } from "../lessons/format/link.ts";
import { MAX_NEW_LINK_CHARACTERS } from "../scene/link.ts";
import { MAX_TITLE, type Scene } from "../scene/scene.ts";
import type { App } from "./app.ts";
import type { AppState, MapSource } from "./app-state.ts";
import type { Workbench } from "./code/workbench.ts";
import { filesIn, pathOf } from "./dropped-files.ts";
import { isImage, sortFiles } from "./file-kinds.ts";
import { isLessonPage, routeOf } from "./lessons/route.ts";
import type { CheckPanel } from "./panels/check.ts";
import { startOfSavedPage } from "./publishing.ts";
import { sayNotes } from "./text/notes.ts";

/** A scene file or a level may be compressed, and then holds about this many times more cells than bytes. */
const GROWTH = 100;
/** How far into a file a lesson must show itself, in bytes. */
const LESSON_SIGN = 50_000;
const HAND_IN_SIGN = 200;
const SOURCE_NAME = /\.(py|[cm]?js)$/i;
const HAND_IN_NAME = /hand-?in/i;
const MAY_BE_PACKED = /\.(json|tmx|tmj)$/i;

interface MapNames {
  title?: string;
  name?: string;
  lastFile?: AppState["lastFile"];
}

/** A file gives its map a `title`, and a sample a `name`. A map with neither was typed or pasted, and is a draft at once. */
export function useMap(app: App, map: Scene, { title = "", name = "", lastFile }: MapNames): Promise<void> {
  app.set({ lastFile });
  const origin = { name: name || app.text.drafts.drawing, isOnlyCopy: !title && !name };
  return app.openMap(map, title.slice(0, MAX_TITLE), origin);
}

const isMarkdown = ({ name }: File): boolean => /\.(md|markdown)$/i.test(name);
const namedText = async (file: File): Promise<[string, string]> => [pathOf(file), await readText(file)];

export const titleOf = ({ name }: File): string => name.replace(/\.\w+$/, "");

export const workOf = ({ name, size }: File): number => size * (MAY_BE_PACKED.test(name) ? GROWTH : 1);

function read(app: App, file: File, overrides: Overrides): Promise<Content | undefined> {
  const work = async (watch: Watch): Promise<Content> => {
    requireReadableSize(file);
    const content = await runJob("readContent", [file, file.name, overrides], workOf(file), watch);
    const isStray = !file.name && content.kind === "map" && isStrayText(content);
    return isStray ? refuse({ code: "no-map" }) : content;
  };
  return app.runTask("open", work, file.name);
}

/** A number or a word on the clipboard is one row of cells, and nobody meant it as a map. */
function isStrayText({ scene: { board }, reading: { symbols } }: MapContent): boolean {
  return board.height === 1 && !symbols.some(({ text }) => text === "#" || text === "S");
}

/** It asks where two readings are as likely. With neither a wall nor a floor, it may as well be a table of figures. */
function needsPreview({ reading: { doubt, notes, symbols } }: MapContent): boolean {
  const isPlain = symbols.some(({ meaning }) => meaning === "wall" || meaning === "floor");
  return Boolean(doubt) || notes.some(({ code }) => code === "other-reading" || !isPlain);
}

export function useSource(app: App, source: MapSource): Promise<void> {
  return useMap(app, source.content.scene, { title: titleOf(source.file), lastFile: source });
}

async function openMap(app: App, source: MapSource): Promise<void> {
  const { content } = source;
  if (needsPreview(content)) return app.set({ lastFile: source, dialog: "symbols" });
  await useSource(app, source);
  const { notes } = content.reading;
  if (notes.length > 0) app.notify("reading", { say: () => sayNotes(app.text, notes), offersPreview: true });
}

/** Reads the last level again, with tilesets or templates that came after it. */
async function addTilesets(app: App, source: MapSource, added: [string, string][]): Promise<void> {
  const tilesets = [...new Map([...(source.overrides.tilesets ?? []), ...added])];
  const overrides = { ...source.overrides, tilesets };
  const content = await read(app, source.file, overrides);
  if (content?.kind === "map") await openMap(app, { ...source, overrides, content });
}

/** The picture that a robot's YAML file names, or else the only one that came with it. */
function robotMap(app: App, yaml: File, files: File[]): Promise<[File, Thresholds] | undefined> {
  const work = async (): Promise<[File, Thresholds]> => {
    const { MAX_YAML_BYTES, readRobotMap } = await import("../scene/robot-map.ts");
    if (yaml.size > MAX_YAML_BYTES) refuse({ code: "bad-yaml" });
    const { image, thresholds } = readRobotMap(await readText(yaml));
    const name = image.replace(/.*[/\\]/, "");
    const file = files.find((each) => each.name === name) ?? files[0];
    return file ? [file, thresholds] : refuse({ code: "needs-image", file: name });
  };
  return app.runTask("open", work, yaml.name);
}

/** Returns whether the file is one. */
async function openIfLesson(app: App, file: File): Promise<boolean> {
  const opening = isImage(file)
    ? ""
    : await file.slice(0, /\.html?$/i.test(file.name) ? MAX_NEW_LINK_CHARACTERS : LESSON_SIGN).text();
  const saved = startOfSavedPage(opening);
  if (!isLessonLink(saved ?? opening) && !isLessonText(opening) && !(isMarkdown(file) && /^---\s*$/m.test(opening)))
    return false;
  await app.runTask(
    "open",
    async () => (await import("./lessons/adding.ts")).importLesson(saved ?? (await readText(file))),
    file.name,
  );
  return true;
}

/** Opens one map, with its thresholds and its scenarios if they come along, and names the files that it leaves. */
export async function openFiles(app: App, files: File[]): Promise<void> {
  if (files[0]?.name && isHandInText(await files[0].slice(0, HAND_IN_SIGN).text())) {
    if (routeOf(app.state.page).base && isLessonPage(app.state.page)) return takeHandIns(app, files);
    return app.notify("task", { say: () => app.text.maps.handInElsewhere });
  }
  if (files[0] && (await openIfLesson(app, files[0]))) return;
  const { lastFile } = app.state;
  const sorted = await sortFiles(files, lastFile?.file.name);
  const { scenarios, yaml, maps } = sorted;
  const tilesets = await app.runTask("open", () => Promise.all(sorted.tilesets.map(namedText)));
  if (!tilesets) return;
  if (sorted.hasOnlyTilesets && lastFile?.dialog === "symbols") return addTilesets(app, lastFile, tilesets);
  const [file, thresholds] = yaml ? ((await robotMap(app, yaml, maps)) ?? []) : [maps[0]];
  if (yaml && !file) return;
  const isPicture = file && isImage(file);
  if (isPicture) app.set({ lastFile: { dialog: "image", file, thresholds }, dialog: "image" });
  // A map must be in place before its scenarios.
  const taken = isPicture ? [] : [file, scenarios].filter((each) => each !== undefined);
  for (const each of taken) {
    const overrides = thresholds ? { thresholds } : { tilesets };
    const content = await read(app, each, overrides);
    if (!content) return;
    if (content.kind === "map") await openMap(app, { dialog: "symbols", file: each, overrides, content });
    else if (content.kind === "scene") {
      app.set({ lastFile: undefined });
      await app.openScene(content.scene, { name: each.name.replace(/\..*/, "") || app.text.drafts.fromLink });
    } else {
      app.set({ scenarios: { name: each.name, rows: content.rows, map: content.map }, dialog: undefined });
      location.hash = "benchmark";
    }
  }
  const leftOut = sorted.worthNaming.filter((each) => ![file, yaml, ...taken].includes(each)).map(({ name }) => name);
  app.notify("files", leftOut.length > 0 ? { say: () => app.text.maps.leftOut(leftOut) } : undefined);
}

export function openText(app: App, text: string): Promise<void> {
  return openFiles(app, [new File([text], "")]);
}

/** It goes by the path of the event, since an editor may already have replaced the element that a paste landed on. */
export function isTyping(event: Event): boolean {
  const fields = "textarea, input:not([type=range], [type=checkbox]), [contenteditable]";
  return event.composedPath().some((target) => target instanceof Element && target.matches(fields));
}

/** What lands on the Check panel is a log. A paste lands where the focus or the pointer is. */
function checkerUnder({ target, type }: Event): CheckPanel | null {
  const isPointedAt = type === "paste" && document.querySelector(".side:hover");
  const isOnPanel = target instanceof Element && target.closest(".side, .rail");
  return isOnPanel || isPointedAt ? document.querySelector<CheckPanel>("check-panel") : null;
}

/** A source file goes to the editor that it lands on, or else to the only editor on the page. */
function workbenchFor({ target }: Event, [file]: File[]): Workbench | undefined {
  const all = [...document.querySelectorAll<Workbench>(".workbench")];
  const under = all.find((each) => target instanceof Node && each.contains(target));
  return file && SOURCE_NAME.test(file.name) ? (under ?? (all.length === 1 ? all[0] : undefined)) : undefined;
}

/** Opens the Mark view of the lesson on show, and adds these files to it. */
export function takeHandIns(app: App, files: File[]): void {
  const { base } = routeOf(app.state.page);
  const { handIns } = app.state;
  const idOf = ({ name, size, lastModified }: File): string => `${name} ${size} ${lastModified}`;
  const earlier = handIns?.lesson === base ? handIns.files : [];
  const known = new Set(earlier.map(idOf));
  app.set({ handIns: { lesson: base, files: [...earlier, ...files.filter((file) => !known.has(idOf(file)))] } });
  location.hash = `${base}/mark`;
}

function areHandIns({ state: { page } }: App, files: File[]): boolean {
  const route = isLessonPage(page) ? routeOf(page) : undefined;
  const isNamedSo = files.some(({ name }) => HAND_IN_NAME.test(name));
  return Boolean(route?.base) && files.some(({ name }) => name) && (isNamedSo || route?.view === "mark");
}

export function listenForFiles(app: App): void {
  const take = async (event: Event, data: DataTransfer | null): Promise<void> => {
    const text = data?.getData("text/plain");
    if (isTyping(event) && (!data?.files.length || event.type === "paste")) return;
    event.preventDefault();
    const files = await filesIn(data);
    // A spreadsheet copies its cells both as text and as a picture.
    const taken = text && (files.length === 0 || text.includes("\t")) ? [new File([text], "")] : files;
    const checker = checkerUnder(event);
    const workbench = workbenchFor(event, taken);
    if (checker) checker.open(taken);
    else if (workbench) workbench.openFile(taken[0] as File);
    else if (areHandIns(app, taken)) takeHandIns(app, taken);
    else openFiles(app, taken);
  };
  const showTarget = (isDropping: boolean): unknown =>
    isDropping !== Boolean(app.state.isDropping) && app.set({ isDropping });
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showTarget(event.dataTransfer?.types.includes("Files") ?? false);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    take(event, event.dataTransfer);
  });
}
