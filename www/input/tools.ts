// What pressing and dragging does under each tool. Pointers and the keyboard both come here.

import { lineBetween } from "../engine/grid.ts";
import type { Cell } from "../engine/types.ts";
import type { Session } from "../player/session.ts";
import { keepWaypoints, toggleLink, waypointAt } from "../scene/network.ts";
import {
  contains,
  endsOf,
  FLOOR,
  MAX_WAYPOINTS,
  nearestCell,
  sameCell,
  usesNetwork,
  valueAt,
  WALL,
} from "../scene/scene.ts";
import { floodSpans, rectangleSpans, type Span, strokeSpans } from "../scene/shapes.ts";

export interface Gesture {
  move(cell: Cell): void;
  end?(): void;
  /** It needs two cells, so Enter begins it and Enter again ends it. */
  hasTwoEnds?: boolean;
}

/** `reach` is how many cells away a marker still counts as pressed: far out it covers several. */
function markerAt(markers: readonly Cell[], [x, y]: Cell, reach: number): number {
  const distances = markers.map((marker) => Math.hypot(marker[0] - x, marker[1] - y));
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}

function paintShape(session: Session, first: Cell, value: number): Gesture {
  const { board } = session.scene;
  const { tool, shape } = session.pointing;
  const paint = (spans: readonly Span[]): void => session.paint(spans, value, tool === "terrain");
  const stroke = (from: Cell, to: Cell): Span[] =>
    strokeSpans(board, lineBetween(from, to), session.pointing.brushSize);
  let last = first;
  if (shape === "fill") {
    const seed = valueAt(board, first);
    const belongs = (other: number): boolean => (value === WALL ? other !== WALL : other === seed);
    return { move: () => {}, end: () => paint(floodSpans(board, first, belongs)) };
  }
  if (shape === "brush") {
    const move = (cell: Cell): void => {
      paint(stroke(last, cell));
      last = cell;
    };
    move(first);
    return { move };
  }
  const spans = (): Span[] => (shape === "line" ? stroke(first, last) : rectangleSpans(board, first, last));
  const move = (cell: Cell): void => {
    last = cell;
    session.point({ preview: { spans: spans(), value } });
  };
  move(first);
  return { move, end: () => paint(spans()), hasTwoEnds: true };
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
  return { move, hasTwoEnds: true };
}

function editLink(session: Session, first: Cell, reach: number): Gesture | undefined {
  const { network, panes } = session.scene;
  const index = markerAt(network.points, first, reach + 1);
  const from = network.points[index];
  // Without a pane to show them, links would be edited unseen.
  if (!from || !panes.some(usesNetwork)) return undefined;
  const end = (): void => {
    const other = markerAt(network.points, session.pointing.ruler?.[1] ?? from, reach + 1);
    const to = network.points[other];
    session.point({ ruler: undefined });
    if (!to || other === index) return;
    const rule = panes.find(usesNetwork)?.diagonal;
    session.change({
      network: toggleLink(network, [index, other], session.editor.grid.sees(from, to, rule)),
    });
  };
  return { ...stretch(session, from), end };
}

/** Guesses each cell that it enters. */
export function trace(session: Session, first: Cell): Gesture {
  let last: Cell | undefined;
  const move = (cell: Cell): void => {
    if (contains(session.scene.board, cell) && !sameCell(cell, last)) session.pointing.onGuess?.(cell);
    last = cell;
  };
  move(first);
  return { move };
}

/** Whether a press may change the scene. */
export function mayEdit({ pointing }: Session, isEditable: boolean): boolean {
  return isEditable && !pointing.onGuess && pointing.tool !== "inspect" && pointing.tool !== "note";
}

/** The first cell pressed decides what the whole gesture does. */
export function beginGesture(session: Session, cell: Cell, reach = 0): Gesture | undefined {
  const { board } = session.scene;
  const { tool, terrain } = session.pointing;
  if (tool === "link") return editLink(session, cell, reach);
  const endpoint = (["start", "goal"] as const)[markerAt(endsOf(session.scene), cell, reach)];
  if (endpoint && tool !== "bresenham") return dragEndpoint(session, endpoint);
  if (!contains(board, cell)) return undefined;
  if (tool === "bresenham") return stretch(session, cell);
  if (tool === "waypoint") return editWaypoint(session, cell, reach);
  const value = valueAt(board, cell);
  if (tool === "terrain") return paintShape(session, cell, value === terrain ? FLOOR : terrain);
  return paintShape(session, cell, value === WALL ? FLOOR : WALL);
}

/** One undo step, or none if the gesture changed nothing. */
export function finishGesture(session: Session, gesture: Gesture | undefined): void {
  gesture?.end?.();
  session.commit();
  session.point({ preview: undefined });
}

export function dropGesture(session: Session): void {
  session.rollBack();
  session.point({ preview: undefined, ruler: undefined });
}

/** Whether a click on a cell asks about it rather than draws. A stroke may still begin there. */
export function isAskedAbout(session: Session, cell: Cell): boolean {
  const { board } = session.scene;
  if (session.pointing.tool !== "draw" || !contains(board, cell)) return false;
  const isEndpoint = endsOf(session.scene).some((end) => sameCell(cell, end));
  return isEndpoint || session.activePane.inspect(cell).node?.directions !== undefined;
}

/** A guess in predict mode; otherwise selects the cell, or lets go of it. */
export function choose(session: Session, cell: Cell): void {
  const { onGuess, selected, tool } = session.pointing;
  const isOnMap = contains(session.scene.board, cell);
  if (onGuess && isOnMap) onGuess(cell);
  else session.point({ selected: isOnMap && (tool === "note" || !sameCell(cell, selected)) ? cell : undefined });
}
