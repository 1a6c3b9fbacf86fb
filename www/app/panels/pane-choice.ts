import { nothing } from "lit";
import { sayName } from "../../text/sentences.ts";
import type { Choice } from "../../ui/fields.ts";
import { segments } from "../../ui/fields.ts";
import type { Shell } from "../shell.ts";

/** Panes with the same name are told apart by their place. */
export function paneNames({ text, session }: Shell): string[] {
  const names = session.scene.panes.map((spec) => sayName(text, spec));
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
}

export function paneChoices(shell: Shell): Choice<number>[] {
  return [...paneNames(shell).entries()];
}

export function paneChoice(shell: Shell): unknown {
  const { session, words } = shell;
  if (session.scene.panes.length === 1) return nothing;
  return segments(words.pane, paneChoices(shell), session.pointing.active, (active) =>
    session.point({ active, attempt: undefined }),
  );
}
