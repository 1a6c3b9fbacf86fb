// What a check has put aside.

import { type Method, SETTING_NAMES } from "../../engine/schema.ts";
import type { Printed } from "../../engine/verdict.ts";
import type { PaneSpec } from "../../scene/scene.ts";
import { keptInTab } from "./tab.ts";

export type Form = Printed & { algorithm: Method };

interface Aside {
  /** The fields that differ from what is checked. */
  edited: Partial<Form>;
  /** The checked text on which those edits were made. */
  editedOn?: string;
  /** The panes that were on show before the check, and the one whose options it began with. */
  earlier?: { panes: readonly PaneSpec[]; basis: PaneSpec };
}

export const aside = keptInTab<Aside>("check", { edited: {} });

export const withoutUnset = <Type extends object>(object: Type): Type =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as Type;

/** The earlier panes, with the options that were changed during the check. */
export function panesAfterCheck(now: readonly PaneSpec[]): PaneSpec[] {
  const checked = now.find((pane) => pane.check);
  if (!checked) return [...now];
  const { check: _, ...spec } = checked;
  const others = now.filter((pane) => !pane.check);
  const { panes, basis } = aside.earlier ?? { panes: others.length > 0 ? others : [spec], basis: spec };
  const changed = SETTING_NAMES.filter((name) => `${spec[name]}` !== `${basis[name]}`).map((name) => [
    name,
    spec[name],
  ]);
  return panes.map((pane) => withoutUnset({ ...pane, ...Object.fromEntries(changed) }));
}
