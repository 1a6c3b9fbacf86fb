// Hands files to the user.

import { type Code, EXTENSIONS } from "../code/brief.ts";
import { runJob } from "../jobs/client.ts";
import type { App } from "./app.ts";
import { savedWork } from "./storage/saved-work.ts";

const SCENE_EXTENSION = "pathscope.json";
const LINGER_MS = 60_000;

export function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{N}_]+/gu) ?? ["pathscope"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}

/** It is named after the scene. */
export function download(app: App, content: Blob | string | undefined, extension: string): void {
  saveAs(content, fileName(app.figure.scene.title, extension));
}

export function saveAs(content: Blob | string | undefined, name: string): void {
  if (content === undefined) return;
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}

/** It asks nothing of the page's engine, so it still works after that has failed. */
export async function saveScene(app: App): Promise<void> {
  const text = await app.runTask("scene file", (watch) =>
    runJob("writeSceneFile", [app.figure.scene], app.size, watch),
  );
  download(app, text, SCENE_EXTENSION);
}

/** Hands over each draft, lesson and program that the browser has refused to keep. */
export function saveUnsavedWork(): void {
  for (const { kind, title, content } of savedWork.unsavedWork) {
    const code: Code | undefined = kind === "code" ? JSON.parse(content) : undefined;
    if (code) saveAs(code.source, fileName(title, EXTENSIONS[code.language]));
    else if (kind !== "progress") saveAs(content, fileName(title, kind === "draft" ? SCENE_EXTENSION : "md"));
  }
}
