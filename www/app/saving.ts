// Hands files to the user.

import { runJob } from "../jobs/client.ts";
import type { Shell } from "./shell.ts";

const LINGER_MS = 60_000;

export function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{N}_]+/gu) ?? ["pathscope"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}

/** It is named after the scene. */
export function download(shell: Shell, content: Blob | string | undefined, extension: string): void {
  saveAs(content, fileName(shell.session.scene.title, extension));
}

export function saveAs(content: Blob | string | undefined, name: string): void {
  if (content === undefined) return;
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}

/** It asks nothing of the page's engine, so it still works after that has failed. */
export async function saveScene(shell: Shell): Promise<void> {
  download(
    shell,
    await shell.attempt("scene file", (watch) => runJob("sceneFile", [shell.figure.scene], shell.size, watch)),
    "pathscope.json",
  );
}
