// Hands files to the user.

import { runJob } from "../jobs/client.ts";
import type { Shell } from "./shell.ts";

const LINGER_MS = 60_000;

export function download(shell: Shell, content: Blob | string | undefined, extension: string): void {
  if (content === undefined) return;
  const name =
    shell.session.scene.title
      .match(/[\p{L}\p{N}_]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "pathscope";
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}

/** It asks nothing of the page's engine, so it still works after that has failed. */
export async function saveScene(shell: Shell): Promise<void> {
  download(
    shell,
    await shell.attempt("scene file", (watch) => runJob("sceneFile", [shell.session.scene], shell.size, watch)),
    "pathscope.json",
  );
}
