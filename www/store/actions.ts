// Every way in which a figure's state can change.

import type { Cell } from "../engine/types.ts";
import type { Span } from "../scene/board.ts";
import type { Look } from "../scene/look.ts";
import type { PaneSpec, Position, Scene } from "../scene/scene.ts";
import type { Point } from "./camera.ts";
import type { Content, Origin, UiState } from "./state.ts";

export type Action =
  /** Starts afresh with a scene, and with nothing to undo. */
  | { type: "load"; scene: Scene; origin?: Origin }
  /** Brings in another map, as an undo step. */
  | { type: "open"; scene: Scene; origin: Origin }
  /** One undo step. `isDestructive` says that much of the drawing is lost, so the earlier version should be kept. */
  | { type: "edit"; changes: Partial<Content>; isDestructive?: boolean }
  /** One undo step that sets options of the panes at these indices. */
  | { type: "editPanes"; indices: readonly number[]; changes: Partial<PaneSpec> }
  /** Part of a gesture. Everything up to `commit` is one undo step, and `cancel` takes it all back. */
  | { type: "drag"; changes: Partial<Content> }
  /** Part of a gesture too. Walls are never painted on an endpoint. */
  | { type: "paint"; spans: readonly Span[]; value: number; keepsWalls?: boolean }
  | { type: "commit" | "cancel" | "undo" | "redo" }
  /** A change that a program has made, and not the user. It is no undo step, and undo does not take it back. */
  | { type: "sync"; changes: Partial<Content> }
  | { type: "look"; changes: Look }
  | { type: "seek"; position: Partial<Position>; isPlaying?: boolean }
  | { type: "ui"; changes: Partial<UiState> }
  /** Keeps what is under `anchor` in place. */
  | { type: "zoom"; factor: number; anchor?: Point }
  | { type: "pan"; by: Point }
  /** Brings a cell into view, at least `scale` pixels wide. */
  | { type: "reveal"; cell: Cell; scale?: number }
  /** The player says that its searches have something new to show. */
  | { type: "progress" };
