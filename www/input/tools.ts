// What pressing and dragging does under each tool. Pointers and the keyboard both come here.

import type { Cell } from "../engine/types.ts";
import type { Session } from "../player/session.ts";
import { keepWaypoints, toggleLink, waypointAt } from "../scene/network.ts";
import { contains, FLOOR, MAX_WAYPOINTS, nearestCell, sameCell, valueAt, WALL } from "../scene/scene.ts";
import { lineBetween } from "../view/reasons.ts";

export interface Gesture {
  move(cell: Cell): void;
  end?(): void;
}

/** `reach` is how many cells away a marker still counts as pressed: far out it covers several. */
function markerAt(markers: readonly Cell[], [x, y]: Cell, reach: number): number {
  const distances = markers.map((marker) => Math.hypot(marker[0] - x, marker[1] - y));
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}

function brush(session: Session, first: Cell, value: number): Gesture {
  let last = first;
  const move = (cell: Cell): void => {
    const { board, start, goal } = session.scene;
    // Walls spare the endpoints, and terrain spares the walls.
    const takesPaint = (at: Cell): boolean =>
      value === WALL
        ? !sameCell(at, start) && !sameCell(at, goal)
        : session.pointing.tool !== "terrain" || valueAt(board, at) !== WALL;
    session.paint(lineBetween(last, cell).filter(takesPaint), value);
    last = cell;
  };
  move(first);
  return { move };
}

function dragEndpoint(session: Session, which: "start" | "goal"): Gesture {
  return {
    move: (cell) => {
      const to = nearestCell(session.scene.board, cell);
      if (!sameCell(to, session.scene[which])) session.change({ [which]: to });
    },
  };
}

/** Places one on empty floor; drags one that is there, or deletes it if it is only clicked. */
function editWaypoint(session: Session, first: Cell, reach: number): Gesture | undefined {
  const { board, network: before } = session.scene;
  let index = markerAt(before.points, first, reach);
  let isClick = index >= 0;
  if (index < 0) {
    if (valueAt(board, first) === WALL || before.points.length >= MAX_WAYPOINTS) return undefined;
    index = before.points.length;
    session.change({ network: { ...before, points: [...before.points, first] } });
  }
  return {
    move: (cell) => {
      const { network } = session.scene;
      isClick &&= sameCell(cell, first);
      if (isClick || !contains(board, cell) || valueAt(board, cell) === WALL || waypointAt(network, cell) >= 0) return;
      session.change({
        network: { ...network, points: network.points.map((point, at) => (at === index ? cell : point)) },
      });
    },
    end: () => isClick && session.change({ network: keepWaypoints(before, (_, at) => at !== index) }),
  };
}

function stretch(session: Session, from: Cell): Gesture {
  const move = (cell: Cell): void => session.point({ ruler: [from, nearestCell(session.scene.board, cell)] });
  move(from);
  return { move };
}

function editLink(session: Session, first: Cell, reach: number): Gesture | undefined {
  const { network, panes } = session.scene;
  const index = markerAt(network.points, first, reach + 1);
  const from = network.points[index];
  if (!from) return undefined;
  const end = (): void => {
    const other = markerAt(network.points, session.pointing.ruler?.[1] ?? from, reach + 1);
    const to = network.points[other];
    session.point({ ruler: undefined });
    if (!to || other === index) return;
    const rule = panes.find((pane) => pane.algorithm === "waypoints")?.diagonal;
    session.change({
      network: toggleLink(network, [index, other], session.editor.grid.sees(from, to, { diagonal: rule })),
    });
  };
  return { ...stretch(session, from), end };
}

/** The first cell pressed decides what the whole gesture does. */
export function beginGesture(session: Session, cell: Cell, reach = 0): Gesture | undefined {
  const { board, start, goal } = session.scene;
  const { tool, brush: terrain } = session.pointing;
  if (!contains(board, cell)) return undefined;
  if (tool === "line") return stretch(session, cell);
  if (tool === "link") return editLink(session, cell, reach);
  const endpoint = (["start", "goal"] as const)[markerAt([start, goal], cell, reach)];
  if (endpoint) return dragEndpoint(session, endpoint);
  if (tool === "waypoint") return editWaypoint(session, cell, reach);
  if (tool === "terrain") return brush(session, cell, valueAt(board, cell) === terrain ? FLOOR : terrain);
  return tool === "draw" ? brush(session, cell, valueAt(board, cell) === WALL ? FLOOR : WALL) : undefined;
}

/** A guess in predict mode; otherwise selects the cell, or lets go of it. */
export function choose(session: Session, cell: Cell): void {
  const { onGuess, selected } = session.pointing;
  const isOnMap = contains(session.scene.board, cell);
  if (onGuess && isOnMap) onGuess(cell);
  else session.point({ selected: isOnMap && !sameCell(cell, selected) ? cell : undefined });
}
