// Files and text that are opened, dropped or pasted. A bad one changes nothing.

import { runJob } from "../jobs/client.ts";
import { type Content, requireReadableSize } from "../jobs/reading.ts";
import { MAX_TITLE, type Scene } from "../scene/scene.ts";
import type { Shell } from "./shell.ts";

/** A scene file is compressed, and holds about this many times more cells than bytes. */
const SCENE_GROWTH = 100;

/** A map that was typed or pasted exists nowhere else, so it is a draft at once. */
export function useMap(shell: Shell, { board, start, goal, network }: Scene, title = "", name = ""): Promise<void> {
  const arrival = { name, isOnlyCopy: !title && !name };
  return shell.replace({ board, start, goal, network, title: title.slice(0, MAX_TITLE) }, arrival);
}

function read(shell: Shell, file: File): Promise<Content | undefined> {
  return shell.attempt(
    "open",
    (watch) => {
      requireReadableSize(file);
      return runJob(
        "readContent",
        [file, file.name],
        file.size * (/\.json$/i.test(file.name) ? SCENE_GROWTH : 1),
        watch,
      );
    },
    file.name,
  );
}

export async function openFiles(shell: Shell, files: File[]): Promise<void> {
  const image = files.find((file) => file.type.startsWith("image/"));
  if (image) return shell.set({ image, dialog: "image" });
  // A map and its scenarios come together, and the map must be in place first.
  const isScenarios = (file: File): boolean => /\.scen$/i.test(file.name);
  for (const file of [files.find((each) => !isScenarios(each)), files.find(isScenarios)]) {
    if (!file) continue;
    const content = await read(shell, file);
    if (!content) return;
    if (content.kind === "scenarios") {
      shell.set({ scenarios: { name: file.name, rows: content.scenarios }, dialog: undefined });
      location.hash = "benchmark";
    } else if (content.kind === "scene")
      await shell.replace(content.scene, { name: file.name.replace(/\..*/, ""), isOnlyCopy: false });
    else await useMap(shell, content.scene, file.name.replace(/\.\w+$/, ""));
  }
}

export function openText(shell: Shell, text: string): Promise<void> {
  return openFiles(shell, [new File([text], "")]);
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");
}

export function listenForFiles(shell: Shell): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    if (isTyping(event) && (files.length === 0 || event.type === "paste")) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    if (text && (files.length === 0 || text.includes("\t"))) openText(shell, text);
    else openFiles(shell, files);
  };
  const showTarget = (isDropping: boolean): unknown =>
    isDropping !== Boolean(shell.state.isDropping) && shell.set({ isDropping });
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
