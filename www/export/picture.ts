// Lays out a whole figure as one picture: title, panes, results and legend.

import type { EngineGrid } from "../engine/grid.ts";
import { Figure } from "../player/figure.ts";
import type { Pane } from "../player/pane.ts";
import { hasTerrain } from "../scene/board.ts";
import { shows } from "../scene/look.ts";
import { columnsOf, isOverlaid, mapCountOf, type Scene } from "../scene/scene.ts";
import { Camera, NO_SCREEN, type Point, type Viewport } from "../store/camera.ts";
import type { Mark } from "../store/state.ts";
import type { FigureText } from "../text/en.ts";
import { xy } from "../text/format.ts";
import {
  sayCell,
  sayCounts,
  sayDifferences,
  sayLengths,
  sayName,
  sayNames,
  sayProblem,
  sayStatus,
} from "../text/sentences.ts";
import { CellCanvas } from "../view/cell-canvas.ts";
import { drawPane, legendOf } from "../view/layers.ts";
import { drawSwatch, type LegendEntry, SWATCH, sayEntry } from "../view/legend.ts";
import { textWidth, wrap, wrapText } from "../view/measure.ts";
import { areNotesCrowded } from "../view/notes.ts";
import { drawnLook } from "../view/overlay.ts";
import type { Pen, Type } from "../view/pen.ts";
import type { Theme } from "../view/theme.ts";

const MARGIN = 16;
const TYPE = { title: 19, name: 15, small: 13 };
const LINE = 19;
const TITLE_LINE = 25;
const LABEL_INDENT = SWATCH + 6;
const NARROWEST = 320;
const TALLEST = 640;
const LARGEST_CELL = 64;
/** An SVG is shown in the viewer's font, which may be wider than the one measured. */
const SAFE_SHARE = 0.93;

/** Gives a pen that draws only inside a rectangle, from its corner. */
export interface Easel {
  within(x: number, y: number, width: number, height: number, draw: (pen: Pen) => void): void;
}

export interface PictureOptions {
  text: FigureText;
  theme: Theme;
  /** The most room that a map may take, in pixels. */
  room?: Point;
  marks?: readonly Mark[];
}

function fitted(scene: Scene, room?: Point): Viewport {
  const [width, height] = room ?? [[880, 560, 420][columnsOf(scene) - 1] as number, TALLEST];
  const camera = new Camera(scene, { ...NO_SCREEN, width, height });
  const scale = Math.min(camera.viewport.scale, LARGEST_CELL);
  const [across, down] = camera.margins;
  const [, , columns, rows] = camera.extent;
  const snug = {
    width: Math.max(Math.ceil(scale * columns) + across, room ? NARROWEST / 2 : NARROWEST),
    height: Math.ceil(scale * rows) + down,
  };
  return new Camera(scene, { ...NO_SCREEN, ...snug }).viewport;
}

/** It searches in a figure of its own, so the page stays where it is. The caller holds its player. */
export class Picture {
  readonly figure: Figure;
  readonly #options: PictureOptions;
  readonly #viewport: Viewport;
  readonly #columns: number;
  /** The most lines that any pane has needed above its map and below it. */
  #above = 0;
  #below = 0;
  #legend: LegendEntry[][] = [];

  constructor(scene: Scene, options: PictureOptions) {
    this.figure = new Figure(scene);
    this.figure.dispatch({ type: "ui", changes: { getMarks: () => options.marks ?? [] } });
    this.#options = options;
    this.#viewport = fitted(scene, options.room);
    this.#columns = columnsOf(scene);
  }

  get width(): number {
    return this.#columns * (this.#viewport.width + MARGIN) + MARGIN;
  }

  get height(): number {
    const rows = Math.ceil(mapCountOf(this.figure.scene) / this.#columns);
    return this.#top + rows * this.#rowHeight + this.#legend.length * LINE + MARGIN / 2;
  }

  get #title(): string[] {
    return wrapText(this.figure.scene.title, (this.width - 2 * MARGIN) * SAFE_SHARE, TYPE.title, true);
  }

  get #top(): number {
    return MARGIN / 2 + this.#title.length * TITLE_LINE + (this.#title.length ? 12 : this.#above ? 6 : 0);
  }

  get #rowHeight(): number {
    return (this.#above + this.#below) * LINE + this.#viewport.height + (this.#below || this.#legend.length ? 8 : 0);
  }

  /** Makes room for the step on show. Call it for every frame of an animation before drawing the first. */
  makeRoom(isWholeRun: boolean): void {
    const { player, scene } = this.figure;
    const { panes } = player;
    const shown = { theme: this.#options.theme, scene, panes, scale: this.#viewport.scale, isWholeRun };
    const entries = shows(scene.look, "legend") ? legendOf(shown) : [];
    this.#legend = wrap(entries, (entry) => this.#entryWidth(entry), this.width - MARGIN);
    this.#above = Math.max(this.#above, ...panes.map((pane) => this.#heading(pane).length));
    this.#below = Math.max(this.#below, ...panes.map((pane) => this.#status(pane).length));
  }

  draw(easel: Easel, density = 1): void {
    for (const _ of this.drawInParts(easel, density));
  }

  /** It pauses after each map, so that a caller can let the page answer its user. */
  *drawInParts(easel: Easel, density = 1): Generator<void> {
    const { text, theme } = this.#options;
    const { width, height } = this;
    easel.within(0, 0, width, height, (pen) => {
      pen.shape({ fill: theme.surface }, (outline) => outline.rect(0, 0, width, height));
      for (const [row, line] of this.#title.entries())
        pen.text(line, MARGIN, MARGIN + (row + 0.4) * TITLE_LINE, {
          size: TYPE.title,
          fill: theme.ink,
          bold: true,
          align: "start",
        });
      for (const [row, entries] of this.#legend.entries()) {
        let x = MARGIN;
        const y = height - MARGIN / 2 - 2 - (this.#legend.length - row - 0.5) * LINE;
        for (const entry of entries) {
          drawSwatch(pen, entry, x, y - SWATCH / 2);
          pen.text(sayEntry(text, entry), x + LABEL_INDENT, y, this.#small);
          x += this.#entryWidth(entry);
        }
      }
    });
    for (const [index, pane] of this.figure.player.panes.slice(0, mapCountOf(this.figure.scene)).entries()) {
      const x = MARGIN + (index % this.#columns) * (this.#viewport.width + MARGIN);
      this.#drawPane(easel, pane, x, this.#top + Math.floor(index / this.#columns) * this.#rowHeight, density);
      yield;
    }
  }

  get #small(): Type {
    return { size: TYPE.small, fill: this.#options.theme.muted, align: "start" };
  }

  #entryWidth(entry: LegendEntry): number {
    return LABEL_INDENT + textWidth(sayEntry(this.#options.text, entry), TYPE.small) / SAFE_SHARE + MARGIN;
  }

  #wrapped(parts: (string | false | undefined)[]): string[] {
    return wrapText(parts.filter(Boolean).join(" · "), this.#viewport.width * SAFE_SHARE, TYPE.small);
  }

  /** Its name, and then its details. */
  #heading(pane: Pane): string[] {
    const { text } = this.#options;
    const { scene } = this.figure;
    const { look } = scene;
    const detailsOf = (each: Pane): string[] => [
      sayDifferences(text, each.spec, scene.panes),
      ...(shows(look, "counts") ? sayCounts(text, each) : []),
    ];
    if (!shows(look, "counts") && scene.panes.length === 1) return [];
    if (!isOverlaid(scene)) return [sayName(text, pane.spec), ...this.#wrapped(detailsOf(pane))];
    const names = sayNames(text, scene.panes, true);
    const details = this.figure.player.panes.flatMap((each, index) =>
      this.#wrapped([names[index], ...detailsOf(each)]),
    );
    return [text.list(names), ...details];
  }

  get #listsNotes(): boolean {
    return areNotesCrowded(this.figure.scene, this.#viewport);
  }

  /** The lines under a map. */
  #status(pane: Pane): string[] {
    const { scene, player } = this.figure;
    const names = sayNames(this.#options.text, scene.panes, true);
    const notes = this.#listsNotes ? (scene.notes ?? []) : [];
    return [
      ...(isOverlaid(scene)
        ? player.panes.flatMap((each, index) => this.#results(each, names[index]))
        : this.#results(pane)),
      ...notes.flatMap(({ text }, index) => this.#wrapped([`${index + 1}. ${text}`])),
    ];
  }

  #results(pane: Pane, name?: string): string[] {
    const { text } = this.#options;
    const { scene } = this.figure;
    const { look = {} } = scene;
    if (pane.problem) return this.#wrapped([sayProblem(text, pane.problem)]);
    // A length never parts from its name.
    const lengths = sayLengths(text, pane, drawnLook(scene)).map(([, label]) => label.replaceAll(" ", "\u00a0"));
    const status = shows(look, "status") ? [name, ...lengths, sayStatus(text, pane, hasTerrain(scene.board))] : [];
    const { select } = look;
    const reason = select && `${xy(select)} ${sayCell(text, scene, pane, select, pane.inspect(select))}`;
    return [...this.#wrapped(status), ...this.#wrapped([reason])];
  }

  #drawPane(easel: Easel, pane: Pane, x: number, y: number, density: number): void {
    const { theme } = this.#options;
    const { scene, ui, player } = this.figure;
    const grid = player.grid as EngineGrid;
    const { width, height } = this.#viewport;
    const name: Type = { size: TYPE.name, fill: theme.ink, bold: true, align: "start" };
    easel.within(x, y, width + MARGIN, this.#rowHeight, (pen) => {
      for (const [row, line] of this.#heading(pane).entries())
        pen.text(line, 0, (row + 0.5) * LINE, row === 0 ? name : this.#small);
      for (const [row, line] of this.#status(pane).entries())
        pen.text(line, 0, height + (this.#above + row + 0.5) * LINE, this.#small);
    });
    const overlaid = isOverlaid(scene) ? player.panes : undefined;
    const content = { scene, ui, grid, pane, overlaid, listsNotes: this.#listsNotes };
    easel.within(x, y + this.#above * LINE, width, height, (pen) =>
      drawPane(new CellCanvas(pen, theme, { ...this.#viewport, density }, scene.board), content),
    );
  }
}
