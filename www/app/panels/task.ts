// The part of the Options panel that says what all the panes do: flood, come near, or walk.

import { html, nothing, type TemplateResult } from "lit";
import type { Content } from "../../store/state.ts";
import { num } from "../../text/format.ts";
import { type Choice, checkbox, selectField } from "../../ui/fields.ts";
import type { App } from "../app.ts";

const SIGHTS = [1, 2, 3, 4, 5, 8, 12, 20, 50];

export function taskFields(app: App): TemplateResult {
  const { figure, text } = app;
  const words = text.optionsPanel;
  const { isFlood, findsNearest, walk } = figure.scene;
  const edit = (changes: Partial<Content>): void => figure.dispatch({ type: "edit", changes });
  // A flood has no goal to walk to, so each of the two turns the other off.
  const setFlood = (isOn: boolean): void => edit({ isFlood: isOn || undefined, walk: undefined });
  const setWalk = (chosen: typeof walk): void => {
    edit({ walk: chosen, isFlood: undefined });
    app.begin();
  };
  const radii = [...new Set([...SIGHTS, walk?.sight ?? 1])].sort((a, b) => a - b);
  const sights: Choice<number | undefined>[] = [
    [undefined, words.seesAll],
    ...radii.map((radius): Choice<number> => [radius, num(radius)]),
  ];
  return html`${checkbox(words.flood, Boolean(isFlood), setFlood)}
    ${checkbox(words.nearest, Boolean(findsNearest), (isOn) => edit({ findsNearest: isOn || undefined }))}
    ${checkbox(words.walk, Boolean(walk), (isOn) => setWalk(isOn ? {} : undefined))}
    ${walk ? selectField(words.sight, sights, walk.sight, (sight) => setWalk(sight ? { sight } : {})) : nothing}`;
}
