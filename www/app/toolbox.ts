// The strip under the toolbar: the settings of a tool that has some.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { LIMITS } from "../engine/schema.ts";
import { runJob } from "../jobs/client.ts";
import { flattened, sameCell } from "../scene/board.ts";
import { MAX_NOTE, MAX_NOTES, MAX_PANES, NO_NETWORK, ownPanes } from "../scene/scene.ts";
import type { Tool } from "../store/state.ts";
import { xy } from "../text/format.ts";
import { button, type Choice, once, segments } from "../ui/fields.ts";
import type { App } from "./app.ts";
import { activeOwnPane } from "./panels/pane-choice.ts";

const COSTS = Array.from({ length: LIMITS.terrain - 1 }, (_, index): Choice<number> => [index + 2, String(index + 2)]);

export async function placeWaypoints(app: App): Promise<void> {
  const { board, network: own } = app.figure.scene;
  const network = await app.runTask("waypoints", (watch) => runJob("cornerNetwork", [board, own], app.size, watch));
  const now = app.figure.scene;
  if (network && board === now.board && own === now.network)
    app.figure.dispatch({ type: "edit", changes: { network } });
}

/** Adds a Waypoints pane with the settings of the active one. Where there is no room, it takes that one's place. */
function showRoute({ figure }: App): void {
  const { panes } = figure.scene;
  const active = activeOwnPane(figure);
  const route = { ...active, algorithm: "waypoints" as const };
  const hasRoom = ownPanes(figure.scene).length < MAX_PANES;
  figure.dispatch({
    type: "edit",
    changes: { panes: hasRoom ? [route, ...panes] : panes.with(panes.indexOf(active), route) },
  });
  if (hasRoom) figure.dispatch({ type: "ui", changes: { active: 0 } });
}

function waypointTools(app: App): unknown[] {
  const { figure, text } = app;
  const { toolbox } = app.text;
  const { network } = figure.scene;
  const route = figure.player.panes.find((pane) => pane.hasLinks);
  const impossible = route?.links.findLast(({ kind }) => kind === "impossible");
  const warning = route
    ? impossible && toolbox.impossible(xy(impossible.from), xy(impossible.to))
    : figure.ui.tool === "link" && toolbox.needsRoute;
  const show =
    ownPanes(figure.scene).length < MAX_PANES
      ? toolbox.showRoute
      : toolbox.showRouteInstead(text.methods[activeOwnPane(figure).algorithm]);
  return [
    button(toolbox.atCorners, () => placeWaypoints(app)),
    network.points.length > 0
      ? button(toolbox.removeAll, () =>
          figure.dispatch({ type: "edit", changes: { network: NO_NETWORK }, isDestructive: true }),
        )
      : nothing,
    route
      ? nothing
      : button(
          show,
          once(() => showRoute(app)),
        ),
    warning ? html`<p class="caution" role="status">${warning}</p>` : nothing,
  ];
}

function terrainTools({ figure, text }: App): unknown[] {
  return [
    segments(text.toolbox.cost, COSTS, figure.ui.terrain, (terrain) =>
      figure.dispatch({ type: "ui", changes: { terrain } }),
    ),
    button(text.flatten, () =>
      figure.dispatch({ type: "edit", changes: { board: flattened(figure.scene.board) }, isDestructive: true }),
    ),
  ];
}

/** Otherwise the letters of a note would be taken for shortcuts. */
const focusSoon = (field?: Element): void => queueMicrotask(() => (field as HTMLElement | undefined)?.focus());

/** Every press on the map takes the focus, also one that picks no other cell. */
export function returnToNote(event: Event): void {
  if (event.composedPath()[0] instanceof HTMLCanvasElement)
    focusSoon(document.querySelector(".note-field") ?? undefined);
}

function noteTools({ figure, text }: App): unknown[] {
  const cell = figure.ui.noteCell;
  const { notes = [] } = figure.scene;
  const note = notes.find((each) => sameCell(each.cell, cell));
  const hasMaxNotes = !note && notes.length >= MAX_NOTES;
  const write = (words: string): void => {
    const others = (figure.scene.notes ?? []).filter((each) => !sameCell(each.cell, cell));
    if (cell && words !== (note?.text ?? ""))
      figure.dispatch({ type: "edit", changes: { notes: words ? [...others, { cell, text: words }] : others } });
  };
  const label = hasMaxNotes
    ? text.toolbox.notesFull(MAX_NOTES)
    : cell
      ? text.toolbox.noteAt(xy(cell))
      : text.toolbox.pickCell;
  const field = html`<input ${ref(focusSoon)} type="text" class="note-field words-field" aria-label=${label} placeholder=${label} maxlength=${MAX_NOTE} ?disabled=${!cell || hasMaxNotes} .value=${note?.text ?? ""} @change=${({ target }: Event) => write((target as HTMLInputElement).value.trim())} />`;
  return [keyed(`${cell}`, field), note ? button(text.toolbox.removeNote, () => write("")) : nothing];
}

const SETTINGS: Partial<Record<Tool, (app: App) => unknown[]>> = {
  terrain: terrainTools,
  waypoint: waypointTools,
  link: waypointTools,
  note: noteTools,
};

export function toolbox(app: App): unknown {
  const settings = SETTINGS[app.figure.ui.tool]?.(app);
  return settings ? html`<div class="toolbox">${settings}</div>` : nothing;
}
