// The strip under the toolbar: the settings of a tool that has some.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { LIMITS } from "../engine/schema.ts";
import { runJob } from "../jobs/client.ts";
import type { Tool } from "../player/session.ts";
import { flattened, MAX_NOTE, MAX_NOTES, MAX_PANES, NO_NETWORK, sameCell } from "../scene/scene.ts";
import { xy } from "../text/format.ts";
import { button, type Choice, once, segments } from "../ui/fields.ts";
import type { Shell } from "./shell.ts";

const COSTS = Array.from({ length: LIMITS.terrain - 1 }, (_, index): Choice<number> => [index + 2, String(index + 2)]);

export async function placeWaypoints(shell: Shell): Promise<void> {
  const { board, network: own } = shell.session.scene;
  const network = await shell.attempt("waypoints", (watch) => runJob("cornerNetwork", [board, own], shell.size, watch));
  const now = shell.session.scene;
  if (network && board === now.board && own === now.network) shell.session.apply({ network });
}

/** Adds a Waypoints pane with the settings of the active one. Where there is no room, it takes that one's place. */
function showRoute({ session }: Shell): void {
  const { panes } = session.scene;
  const { check: _, ...settings } = session.activePane.spec;
  const route = { ...settings, algorithm: "waypoints" as const };
  const isFull = panes.length === MAX_PANES;
  session.apply({ panes: isFull ? panes.with(session.pointing.active, route) : [route, ...panes] });
  if (!isFull) session.point({ active: 0 });
}

function waypointTools(shell: Shell): unknown[] {
  const { session, text } = shell;
  const { toolbox } = shell.text;
  const { panes, network } = session.scene;
  const route = session.player.panes.find((pane) => pane.hasLinks);
  const impossible = route?.links.findLast(({ kind }) => kind === "impossible");
  const warning = route
    ? impossible && toolbox.impossible(xy(impossible.from), xy(impossible.to))
    : session.pointing.tool === "link" && toolbox.needsRoute;
  const show =
    panes.length < MAX_PANES
      ? toolbox.showRoute
      : toolbox.showRouteInstead(text.methods[session.activePane.spec.algorithm]);
  return [
    button(toolbox.atCorners, () => placeWaypoints(shell)),
    network.points.length > 0 ? button(toolbox.removeAll, () => session.apply({ network: NO_NETWORK })) : nothing,
    route
      ? nothing
      : button(
          show,
          once(() => showRoute(shell)),
        ),
    warning ? html`<p class="caution" role="status">${warning}</p>` : nothing,
  ];
}

function terrainTools({ session, text }: Shell): unknown[] {
  return [
    segments(text.toolbox.cost, COSTS, session.pointing.terrain, (terrain) => session.point({ terrain })),
    button(text.flatten, () => session.apply({ board: flattened(session.scene.board) })),
  ];
}

/** Otherwise the letters of a note would be taken for shortcuts. */
const focusSoon = (field?: Element): void => queueMicrotask(() => (field as HTMLElement | undefined)?.focus());

/** Every press on the map takes the focus, also one that picks no other cell. */
export function returnToNote(event: Event): void {
  if (event.composedPath()[0] instanceof HTMLCanvasElement)
    focusSoon(document.querySelector(".note-field") ?? undefined);
}

function noteTools({ session, text }: Shell): unknown[] {
  const cell = session.pointing.selected;
  const { notes = [] } = session.scene;
  const note = notes.find((each) => sameCell(each.cell, cell));
  const isFull = !note && notes.length >= MAX_NOTES;
  const write = (words: string): void => {
    const others = (session.scene.notes ?? []).filter((each) => !sameCell(each.cell, cell));
    if (cell && words !== (note?.text ?? ""))
      session.apply({ notes: words ? [...others, { cell, text: words }] : others });
  };
  const label = isFull
    ? text.toolbox.notesFull(MAX_NOTES)
    : cell
      ? text.toolbox.noteAt(xy(cell))
      : text.toolbox.pickCell;
  const field = html`<input ${ref(focusSoon)} type="text" class="note-field words-field" aria-label=${label} placeholder=${label} maxlength=${MAX_NOTE} ?disabled=${!cell || isFull} .value=${note?.text ?? ""} @change=${({ target }: Event) => write((target as HTMLInputElement).value.trim())} />`;
  return [keyed(`${cell}`, field), note ? button(text.toolbox.removeNote, () => write("")) : nothing];
}

const SETTINGS: Partial<Record<Tool, (shell: Shell) => unknown[]>> = {
  terrain: terrainTools,
  waypoint: waypointTools,
  link: waypointTools,
  note: noteTools,
};

export function toolbox(shell: Shell): unknown {
  const settings = SETTINGS[shell.session.pointing.tool]?.(shell);
  return settings ? html`<div class="toolbox">${settings}</div>` : nothing;
}
