import { nothing } from "lit";
import { sayNames } from "../../text/sentences.ts";
import type { Choice } from "../../ui/fields.ts";
import { segments } from "../../ui/fields.ts";
import type { Shell } from "../shell.ts";

export function paneNames({ text, session }: Shell): string[] {
  return sayNames(text, session.scene.panes);
}

export function paneChoices(shell: Shell): Choice<number>[] {
  return [...paneNames(shell).entries()];
}

export function paneChoice(shell: Shell): unknown {
  const { session, text } = shell;
  if (session.scene.panes.length === 1) return nothing;
  return segments(text.pane, paneChoices(shell), session.pointing.active, (active) =>
    session.point({ active, attempt: undefined }),
  );
}
