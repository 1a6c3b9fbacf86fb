// What pressing and dragging does under each tool. Pointers and the keyboard both come here.

import { lineBetween } from "../engine/grid.ts";
import type { Cell } from "../engine/types.ts";
import type { Figure } from "../player/figure.ts";
import { contains, FLOOR, nearestCell, type Span, sameCell, valueAt, WALL } from "../scene/board.ts";
import { keepWaypoints, toggleLink, waypointAt } from "../scene/network.ts";
import { endsOf, goalFields, goalsOf, MAX_GOALS, MAX_WAYPOINTS, type Network, usesNetwork } from "../scene/scene.ts";
import { floodSpans, rectangleSpans, strokeSpans } from "../scene/shapes.ts";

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

function paintShape(figure: Figure, first: Cell, value: number): Gesture {
  const { board } = figure.scene;
  const { tool, shape } = figure.ui;
  const paint = (spans: readonly Span[]): void =>
    figure.dispatch({ type: "paint", spans, value, keepsWalls: tool === "terrain" });
  const stroke = (from: Cell, to: Cell): Span[] => strokeSpans(board, lineBetween(from, to), figure.ui.brushSize);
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
    figure.dispatch({ type: "ui", changes: { preview: { spans: spans(), value } } });
  };
  move(first);
  return { move, end: () => paint(spans()), hasTwoEnds: true };
}

function dragStart(figure: Figure): Gesture {
  return {
    move: (cell) => figure.dispatch({ type: "drag", changes: { start: nearestCell(figure.scene.board, cell) } }),
  };
}

function dragGoals(figure: Figure, goals: readonly Cell[]): void {
  figure.dispatch({ type: "drag", changes: goalFields(goals) });
}

/** A goal never moves onto another, where one would hide the other. */
function dragGoal(figure: Figure, index: number): Gesture {
  const move = (cell: Cell): void => {
    const goals = goalsOf(figure.scene);
    const to = nearestCell(figure.scene.board, cell);
    if (!goals.some((goal) => sameCell(goal, to))) dragGoals(figure, goals.with(index, to));
  };
  return { move };
}

/** Places one on empty floor; drags one that is there, or deletes it if it is only clicked. The last goal stays. */
function editGoal(figure: Figure, first: Cell, index: number): Gesture | undefined {
  const { board, isFlood } = figure.scene;
  const before = isFlood ? [] : goalsOf(figure.scene);
  if (index < 0) {
    if (!contains(board, first) || valueAt(board, first) === WALL || before.length >= MAX_GOALS) return undefined;
    figure.dispatch({ type: "drag", changes: { ...goalFields([...before, first]), isFlood: undefined } });
    return dragGoal(figure, before.length);
  }
  let isClick = true;
  const drag = dragGoal(figure, index);
  return {
    move: (cell) => {
      isClick &&= sameCell(cell, first);
      if (!isClick) drag.move(cell);
    },
    end: () => isClick && before.length > 1 && dragGoals(figure, before.toSpliced(index, 1)),
  };
}

function dragNetwork(figure: Figure, network: Network): void {
  figure.dispatch({ type: "drag", changes: { network } });
}

/** Places one on empty floor; drags one that is there, or deletes it if it is only clicked. */
function editWaypoint(figure: Figure, first: Cell, reach: number): Gesture | undefined {
  const { board, network: before } = figure.scene;
  let index = markerAt(before.points, first, reach);
  let isClick = index >= 0;
  if (index < 0) {
    if (valueAt(board, first) === WALL || before.points.length >= MAX_WAYPOINTS) return undefined;
    index = before.points.length;
    dragNetwork(figure, { ...before, points: [...before.points, first] });
  }
  return {
    move: (cell) => {
      const { network } = figure.scene;
      isClick &&= sameCell(cell, first);
      if (isClick || !contains(board, cell) || valueAt(board, cell) === WALL || waypointAt(network, cell) >= 0) return;
      dragNetwork(figure, { ...network, points: network.points.with(index, cell) });
    },
    end: () =>
      isClick &&
      dragNetwork(
        figure,
        keepWaypoints(before, (_, at) => at !== index),
      ),
  };
}

function stretch(figure: Figure, from: Cell, show: (ends: [Cell, Cell]) => void): Gesture {
  const move = (cell: Cell): void => show([from, nearestCell(figure.scene.board, cell)]);
  move(from);
  return { move, hasTwoEnds: true };
}

function editLink(figure: Figure, first: Cell, reach: number): Gesture | undefined {
  const { network, panes } = figure.scene;
  const index = markerAt(network.points, first, reach + 1);
  const from = network.points[index];
  // Without a pane to show them, links would be edited unseen.
  if (!from || !panes.some(usesNetwork)) return undefined;
  const end = (): void => {
    const other = markerAt(network.points, figure.ui.linkEnds?.[1] ?? from, reach + 1);
    const to = network.points[other];
    if (!to || other === index) return;
    const seeEachOther = figure.player.grid?.sees(from, to, panes.find(usesNetwork)?.diagonal) ?? false;
    dragNetwork(figure, toggleLink(network, [index, other], seeEachOther));
  };
  return { ...stretch(figure, from, (linkEnds) => figure.dispatch({ type: "ui", changes: { linkEnds } })), end };
}

/** Picks each cell that it enters. */
export function trace(figure: Figure, first: Cell): Gesture {
  let last: Cell | undefined;
  const move = (cell: Cell): void => {
    if (contains(figure.scene.board, cell) && !sameCell(cell, last)) figure.ui.onPick?.(cell);
    last = cell;
  };
  move(first);
  return { move };
}

/** Whether a press may change the scene. */
export function mayEdit({ ui }: Figure, isEditable: boolean): boolean {
  return isEditable && !ui.onPick && ui.tool !== "inspect" && ui.tool !== "note";
}

/** The first cell pressed decides what the whole gesture does. */
export function beginGesture(figure: Figure, cell: Cell, reach = 0): Gesture | undefined {
  const { board } = figure.scene;
  const { tool, terrain } = figure.ui;
  if (tool === "link") return editLink(figure, cell, reach);
  const endpoint = tool === "bresenham" ? -1 : markerAt(endsOf(figure.scene), cell, reach);
  if (endpoint === 0) return dragStart(figure);
  if (tool === "goal") return editGoal(figure, cell, endpoint - 1);
  if (endpoint > 0) return dragGoal(figure, endpoint - 1);
  if (!contains(board, cell)) return undefined;
  if (tool === "bresenham")
    return stretch(figure, cell, (line) => figure.dispatch({ type: "look", changes: { line } }));
  if (tool === "waypoint") return editWaypoint(figure, cell, reach);
  const value = valueAt(board, cell);
  if (tool === "terrain") return paintShape(figure, cell, value === terrain ? FLOOR : terrain);
  return paintShape(figure, cell, value === WALL ? FLOOR : WALL);
}

/** One undo step, or none if the gesture changed nothing. */
export function finishGesture(figure: Figure, gesture: Gesture | undefined): void {
  gesture?.end?.();
  figure.dispatch({ type: "commit" });
  figure.dispatch({ type: "ui", changes: { preview: undefined, linkEnds: undefined } });
}

export function dropGesture(figure: Figure): void {
  figure.dispatch({ type: "cancel" });
  if (figure.ui.tool === "bresenham") figure.dispatch({ type: "look", changes: { line: undefined } });
  finishGesture(figure, undefined);
}

/** Whether a click on a cell asks about it rather than draws. A stroke may still begin there. */
export function isAskedAbout(figure: Figure, cell: Cell): boolean {
  const { board } = figure.scene;
  if (figure.ui.tool !== "draw" || !contains(board, cell)) return false;
  const isEndpoint = endsOf(figure.scene).some((end) => sameCell(cell, end));
  const pane = figure.player.activePane;
  // In a walk, a click on the route is there to block it.
  return isEndpoint || (!pane.isWalk && pane.inspect(cell).node?.directions !== undefined);
}

export function select(figure: Figure, cell: Cell | undefined): void {
  figure.dispatch({ type: "look", changes: { select: cell } });
}

/** Hands the cell to an exercise or to the note tool. Otherwise it selects the cell, or lets go of it. */
export function choose(figure: Figure, cell: Cell): void {
  const { onPick, tool } = figure.ui;
  const chosen = contains(figure.scene.board, cell) ? cell : undefined;
  if (onPick && chosen) onPick(chosen);
  else if (tool === "note") figure.dispatch({ type: "ui", changes: { noteCell: chosen } });
  else select(figure, sameCell(cell, figure.scene.look?.select) ? undefined : chosen);
}
