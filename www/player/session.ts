// A scene on show: its editor, its player, and what the viewer is pointing at. Panes share all of it.

import type { Cell } from "../engine/types.ts";
import { Editor } from "../scene/editor.ts";
import type { Look } from "../scene/look.ts";
import { contains, copyOf, type PaneSpec, type Scene } from "../scene/scene.ts";
import type { Span } from "../scene/shapes.ts";
import type { Pane } from "./pane.ts";
import { Player } from "./player.ts";

export type Tool = "draw" | "inspect" | "terrain" | "waypoint" | "link" | "bresenham" | "note";
export type Shape = "brush" | "line" | "rectangle" | "fill";

export interface Pointing extends Pick<Look, "show" | "labels"> {
  tool: Tool;
  shape: Shape;
  /** The side of the brush, in cells. */
  brushSize: number;
  /** What the terrain tool paints. */
  terrain: number;
  /** The pane that is being explained. */
  active: number;
  /** Whether the user wants that pane alone. */
  isEnlarged?: boolean;
  hover?: Cell;
  selected?: Cell;
  /** The keyboard's cell. */
  cursor?: Cell;
  /** The ends of a Bresenham line, or of a link being drawn. */
  ruler?: readonly [Cell, Cell];
  /** A line or a rectangle that is still being drawn. */
  preview?: { spans: readonly Span[]; value: number };
  /** Which sight line of the smoothing is being replayed. */
  attempt?: number;
  /** While set, the next node is hidden and a click is a guess at it. */
  onGuess?: (cell: Cell) => void;
  /** Whether a drag guesses each cell that it enters. */
  isTracing?: boolean;
}

/** Fires `change` whenever there is something new to show, and `edit` after each undo step. */
export class Session extends EventTarget {
  readonly editor: Editor;
  readonly player: Player;
  pointing: Pointing = {
    tool: "draw",
    shape: "brush",
    brushSize: 1,
    terrain: 3,
    active: 0,
  };

  readonly #first: Scene | undefined;

  /** One that can be restored keeps a copy of its map. */
  constructor(scene: Scene, isRestorable = false) {
    super();
    this.#first = isRestorable ? copyOf(scene) : undefined;
    this.editor = new Editor(scene, () => this.player.release());
    this.player = new Player(this.editor, () => this.dispatchEvent(new Event("change")));
    this.look = scene.look ?? {};
  }

  /** With the position and the look that are on show. A figure adds its view. */
  get scene(): Scene {
    return { ...this.editor.scene, position: this.player.position, look: this.look };
  }

  get look(): Look {
    const { show, labels, tool, ruler, selected } = this.pointing;
    return { show, labels, line: tool === "link" ? undefined : ruler, select: tool === "note" ? undefined : selected };
  }

  set look({ show, labels, line, select }: Look) {
    this.point({ show, labels, ruler: line, selected: select });
  }

  get activePane(): Pane {
    return this.player.panes[this.pointing.active] as Pane;
  }

  point(changes: Partial<Pointing>): void {
    this.pointing = { ...this.pointing, ...changes };
    this.dispatchEvent(new Event("change"));
  }

  /** Part of a gesture; `commit` ends it. */
  change(changes: Partial<Scene>): void {
    this.editor.change(changes);
    this.#refresh();
  }

  paint(spans: readonly Span[], value: number, sparesWalls = false): void {
    if (this.editor.paint(spans, value, sparesWalls)) this.#refresh();
  }

  /** Drops a gesture that was not finished. */
  rollBack(): void {
    if (this.editor.rollBack()) this.#refresh();
  }

  commit(): void {
    if (this.editor.commit()) this.#announceEdit();
  }

  /** A whole undo step. */
  apply(changes: Partial<Scene>): void {
    this.commit();
    this.change(changes);
    this.commit();
  }

  /** Brings in another map, as an undo step. */
  replace(changes: Partial<Scene>): void {
    this.commit();
    this.editor.replace(changes);
    this.#refresh();
    this.commit();
  }

  /** A step back takes the pane under discussion with it, also when that finished before the others. */
  step(direction: 1 | -1): Promise<void> {
    return this.player.stepBy(direction, direction < 0 ? this.activePane : undefined);
  }

  stepFinely(direction: 1 | -1): Promise<void> {
    return this.player.stepFinely(direction, this.activePane);
  }

  changePane(index: number, changes: Partial<PaneSpec>): void {
    this.apply({ panes: this.scene.panes.map((pane, at) => (at === index ? { ...pane, ...changes } : pane)) });
  }

  travel(direction: "undo" | "redo"): void {
    if (!this.editor.travel(direction)) return;
    this.#refresh();
    this.#announceEdit();
  }

  /** Goes back to the map as it first was. That is one more undo step, so nothing is lost. */
  restore(): void {
    const { board, start, goal, isFlood, network, panes } = copyOf(this.#first ?? this.scene);
    this.apply({ board, start, goal, isFlood, network, panes });
  }

  /** Makes the searches again, after one was cancelled or ran out of memory. */
  retry(): void {
    this.player.release();
    this.#refresh();
  }

  /** Frees all engine memory. The session can still be shown again. */
  release(): void {
    this.player.close();
    this.editor.release();
  }

  #announceEdit(): void {
    this.dispatchEvent(new Event("edit"));
    this.point({});
  }

  #refresh(): void {
    const { board, panes } = this.editor.scene;
    const keep = (cell?: Cell): Cell | undefined => (cell && contains(board, cell) ? cell : undefined);
    const { active, hover, selected, cursor, ruler } = this.pointing;
    this.point({
      active: Math.min(active, panes.length - 1),
      hover: keep(hover),
      selected: keep(selected),
      cursor: keep(cursor),
      ruler: ruler?.every(keep) ? ruler : undefined,
      preview: undefined,
      attempt: undefined,
    });
    this.player.work();
  }
}
