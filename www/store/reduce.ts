// What each action does. These functions change nothing: they take one state and give the next.

import { dequal } from "dequal";
import type { Cell } from "../engine/types.ts";
import { contains, painted, TILE, WALL } from "../scene/board.ts";
import { withoutUnset } from "../scene/options.ts";
import { endsOf, type Scene } from "../scene/scene.ts";
import { withoutCell } from "../scene/shapes.ts";
import type { Action } from "./actions.ts";
import { type Aim, cameraOf } from "./camera.ts";
import { CONTENT_FIELDS, type Content, pick, type Snapshot, type State, type UiState } from "./state.ts";

const MAX_UNDO_STEPS = 200;
const MAX_UNDO_BYTES = 64 << 20;

/** A field that is equal to the old one keeps the old value, so listeners can tell a change by identity alone. */
function merged<Type extends object>(object: Type, changes: Partial<NoInfer<Type>>): Type {
  const differing = Object.entries(changes).filter(([key, value]) => !dequal(object[key as keyof Type], value));
  return differing.length > 0 ? { ...object, ...Object.fromEntries(differing) } : object;
}

const withUi = (state: State, changes: Partial<UiState>): State => ({ ...state, ui: merged(state.ui, changes) });
const snapshotOf = ({ scene, origin }: State): Snapshot => ({ scene, origin });

/** Puts a scene in, and lets go of whatever pointed at cells or panes that it does not have. */
function withScene(state: State, scene: Scene): State {
  if (scene === state.scene) return state;
  const { board, look = {} } = scene;
  const { ui } = state;
  const kept = (cell?: Cell): Cell | undefined => (cell && contains(board, cell) ? cell : undefined);
  const isSameSize = board.width === state.scene.board.width && board.height === state.scene.board.height;
  const isOldLook = scene.look === state.scene.look;
  const view = isSameSize || !isOldLook ? look.view : undefined;
  const fitting = merged(look, {
    view,
    select: kept(look.select),
    line: look.line?.every(kept) ? look.line : undefined,
  });
  return withUi(
    { ...state, scene: fitting === look ? scene : { ...scene, look: fitting } },
    {
      active: Math.min(ui.active, scene.panes.length - 1),
      hover: kept(ui.hover),
      cursor: kept(ui.cursor),
      noteCell: kept(ui.noteCell),
      litCells: undefined,
      aim: isSameSize && isOldLook ? ui.aim : undefined,
      preview: undefined,
      sightTest: undefined,
    },
  );
}

function withinLimits(undos: readonly Snapshot[]): Snapshot[] {
  let bytes = 0;
  const oldestDropped = undos.findLastIndex(({ scene: { board } }, index) => {
    const later = undos[index + 1]?.scene.board;
    if (board !== later) bytes += TILE * TILE * board.tiles.filter((tile, at) => tile !== later?.tiles[at]).length;
    return bytes > MAX_UNDO_BYTES;
  });
  return undos.slice(oldestDropped + 1).slice(-MAX_UNDO_STEPS);
}

function inGesture(state: State, scene: Scene): State {
  if (scene === state.scene) return state;
  const history = state.history.beforeGesture ? state.history : { ...state.history, beforeGesture: snapshotOf(state) };
  return withScene({ ...state, history }, scene);
}

function committed(state: State): State {
  const { beforeGesture: before, undos, redos } = state.history;
  if (!before) return state;
  const isSame =
    before.origin === state.origin && merged(before.scene, pick(state.scene, CONTENT_FIELDS)) === before.scene;
  return { ...state, history: isSame ? { undos, redos } : { undos: withinLimits([...undos, before]), redos: [] } };
}

/** The look and the position belong to a map, so they come back only with another map. */
function restored(state: State, { scene, origin }: Snapshot): State {
  const whole = origin === state.origin ? { ...state.scene, ...pick(scene, CONTENT_FIELDS) } : scene;
  return withScene({ ...state, origin }, whole);
}

function undone(state: State, from: "undos" | "redos", to: "undos" | "redos"): State {
  const { history } = state;
  const snapshot = history[from].at(-1);
  if (!snapshot) return state;
  const moved = { [from]: history[from].slice(0, -1), [to]: [...history[to], snapshotOf(state)] };
  return restored({ ...state, history: { ...history, ...moved } }, snapshot);
}

function synced(state: State, changes: Partial<Content>): State {
  const scene = merged(state.scene, changes);
  if (scene === state.scene) return state;
  const amended = (snapshot: Snapshot): Snapshot => ({ ...snapshot, scene: { ...snapshot.scene, ...changes } });
  const { undos, redos, beforeGesture } = state.history;
  const history = {
    undos: undos.map(amended),
    redos: redos.map(amended),
    beforeGesture: beforeGesture && amended(beforeGesture),
  };
  return withScene({ ...state, history }, scene);
}

function withLook(state: State, changes: Scene["look"] = {}): State {
  const look = state.scene.look ?? {};
  const next = merged(look, changes);
  return next === look ? state : { ...state, scene: { ...state.scene, look: next } };
}

/** The scene records the cells in sight. In a figure that crops, its view is the author's, and stays. */
function aimed(state: State, aim: Aim | undefined): State {
  const next = withUi(state, { aim });
  return aim && !next.ui.screen.crops ? withLook(next, { view: cameraOf(next).cellsInSight }) : next;
}

/** A scene with a selected cell opens on the pane that explained that cell. */
export const firstActivePane = ({ look, panes }: Scene): number => Math.min(look?.selectedPane ?? 0, panes.length - 1);

const shownAfresh = (state: State): State =>
  withUi(state, { aim: undefined, noteCell: undefined, isPlaying: false, active: firstActivePane(state.scene) });

export function reduce(state: State, action: Action): State {
  const next = afterAction(state, action);
  // Each pane explains a cell in its own way, so the scene records which pane is meant.
  return withLook(next, { selectedPane: (next.scene.look?.select && next.ui.active) || undefined });
}

function afterAction(state: State, action: Action): State {
  const { scene } = state;
  switch (action.type) {
    case "load":
      return shownAfresh(
        withScene({ ...state, origin: action.origin, history: { undos: [], redos: [] } }, action.scene),
      );
    case "open":
      return shownAfresh(committed({ ...inGesture(committed(state), action.scene), origin: action.origin }));
    case "edit":
      return committed(inGesture(committed(state), merged(scene, action.changes)));
    case "editPanes": {
      const { indices, changes } = action;
      const panes = scene.panes.map((pane, at) =>
        indices.includes(at) ? withoutUnset({ ...pane, ...changes }) : pane,
      );
      return reduce(state, { type: "edit", changes: { panes } });
    }
    case "drag":
      return inGesture(state, merged(scene, action.changes));
    case "paint": {
      const spans = action.value === WALL ? endsOf(scene).reduce(withoutCell, action.spans) : action.spans;
      const board = painted(scene.board, spans, action.value, action.keepsWalls);
      return board === scene.board ? state : inGesture(state, { ...scene, board });
    }
    case "commit":
      return committed(state);
    case "cancel": {
      const { beforeGesture, ...history } = state.history;
      return beforeGesture ? restored({ ...state, history }, beforeGesture) : state;
    }
    case "undo":
      return undone(committed(state), "undos", "redos");
    case "redo":
      return undone(committed(state), "redos", "undos");
    case "sync":
      return synced(state, action.changes);
    case "look":
      return withLook("view" in action.changes ? withUi(state, { aim: undefined }) : state, action.changes);
    case "seek": {
      const { stops, ...shared } = scene.position;
      const position = { ...("step" in action.position ? shared : scene.position), ...action.position };
      return withUi({ ...state, scene: merged(scene, { position }) }, { isPlaying: Boolean(action.isPlaying) });
    }
    case "ui": {
      const next = withUi(state, action.changes);
      return next.ui.screen === state.ui.screen ? next : aimed(next, next.ui.aim);
    }
    case "zoom":
      return aimed(state, cameraOf(state).zoomed(action.factor, action.anchor));
    case "pan":
      return aimed(state, cameraOf(state).panned(action.by));
    case "reveal":
      return aimed(state, cameraOf(state).revealing(action.cell, action.scale));
    case "progress":
      return state;
  }
}
