// Lays out a whole figure as one picture: title, panes, results and legend.

import type { Pane } from "../player/pane.ts";
import type { Session } from "../player/session.ts";
import type { FigureText } from "../text/en.ts";
import { sayCounts, sayDifferences, sayLengths, sayName, sayProblem, sayStatus } from "../text/sentences.ts";
import { Camera, marginsOf, type Viewport } from "../view/camera.ts";
import { drawPane } from "../view/draw.ts";
import { drawSwatch, type LegendEntry, legendOf, SWATCH } from "../view/legend.ts";
import { textWidth } from "../view/measure.ts";
import type { Pen, Type } from "../view/pen.ts";
import { Sheet } from "../view/sheet.ts";
import type { Theme } from "../view/theme.ts";

const MARGIN = 16;
const HEADING = 50;
const LINE = 19;
const STATUS_LINES = 3;
const LABEL_INDENT = SWATCH + 6;
const NARROWEST = 320;
const TALLEST = 640;

/** Gives a pen that draws only inside a rectangle, from its corner. */
export interface Easel {
  within(x: number, y: number, width: number, height: number, draw: (pen: Pen) => void): void;
}

export interface Staging {
  text: FigureText;
  theme: Theme;
  /** What the user has zoomed in on. Without it, the whole map. */
  viewport?: Viewport;
  /** Frames of one animation share their legend. */
  isAnimated?: boolean;
}

const widthOf = (text: string): number => textWidth(text, 13);

/** Breaks a list into lines that fit. */
function wrap<Item>(items: Item[], size: (item: Item) => number, room: number): Item[][] {
  const lines: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    if (used + size(item) > room) [used] = [0, lines.push([])];
    lines.at(-1)?.push(item);
    used += size(item);
  }
  return lines;
}

function fitted({ scene: { board, panes } }: Session, density: number): Viewport {
  const camera = Object.assign(new Camera(), {
    width: [880, 560, 420, 560][panes.length - 1],
    height: TALLEST,
    density: 1,
  });
  camera.show(board);
  const { scale } = camera.viewport;
  const [across, down] = marginsOf(board);
  Object.assign(camera, {
    width: Math.max(Math.ceil(scale * board.width) + across, NARROWEST),
    height: Math.ceil(scale * board.height) + down,
  });
  return { ...camera.viewport, density };
}

export class Picture {
  readonly width: number;
  readonly height: number;
  readonly #session: Session;
  readonly #staging: Staging;
  readonly #viewport: Viewport;
  readonly #columns: number;
  readonly #top: number;
  readonly #rowHeight: number;
  readonly #legend: LegendEntry[][];

  constructor(session: Session, staging: Staging, density: number) {
    const { panes } = session.player;
    this.#session = session;
    this.#staging = staging;
    this.#viewport = staging.viewport ? { ...staging.viewport, density } : fitted(session, density);
    this.#columns = panes.length === 4 ? 2 : panes.length;
    this.#top = session.scene.title ? MARGIN + 24 : MARGIN / 2;
    this.#rowHeight = HEADING + Math.ceil(this.#viewport.height) + STATUS_LINES * LINE + 8;
    this.width = this.#columns * (Math.ceil(this.#viewport.width) + MARGIN) + MARGIN;
    const entries = legendOf(staging.theme, {
      panes,
      layers: session.pointing.layers,
      hasTerrain: session.editor.hasTerrain,
      scale: this.#viewport.scale,
      isWholeRun: staging.isAnimated,
    });
    this.#legend = wrap(entries, (entry) => this.#entryWidth(entry), this.width - MARGIN);
    this.height = this.#top + (panes.length / this.#columns) * this.#rowHeight + this.#legend.length * LINE + MARGIN;
  }

  draw(easel: Easel): void {
    const { text, theme } = this.#staging;
    const { scene, player } = this.#session;
    easel.within(0, 0, this.width, this.height, (pen) => {
      pen.shape({ fill: theme.surface }, (outline) => outline.rect(0, 0, this.width, this.height));
      if (scene.title)
        pen.text(scene.title, MARGIN, MARGIN + 10, { size: 19, fill: theme.ink, bold: true, align: "start" });
      for (const [row, entries] of this.#legend.entries()) {
        let x = MARGIN;
        const y = this.height - MARGIN - (this.#legend.length - row - 0.5) * LINE;
        for (const entry of entries) {
          drawSwatch(pen, entry, x, y - SWATCH / 2);
          pen.text(text.legend[entry.name], x + LABEL_INDENT, y, { size: 13, fill: theme.muted, align: "start" });
          x += this.#entryWidth(entry);
        }
      }
    });
    for (const [index, pane] of player.panes.entries()) {
      const x = MARGIN + (index % this.#columns) * (Math.ceil(this.#viewport.width) + MARGIN);
      this.#drawPane(easel, pane, x, this.#top + Math.floor(index / this.#columns) * this.#rowHeight);
    }
  }

  #entryWidth({ name }: LegendEntry): number {
    return LABEL_INDENT + widthOf(this.#staging.text.legend[name]) + MARGIN;
  }

  #drawPane(easel: Easel, pane: Pane, x: number, y: number): void {
    const { text, theme } = this.#staging;
    const { scene, editor, pointing } = this.#session;
    const { width, height } = this.#viewport;
    const small: Type = { size: 13, fill: theme.muted, align: "start" };
    easel.within(x, y, width, this.#rowHeight, (pen) => {
      pen.text(sayName(text, pane.spec), 0, 16, { size: 15, fill: theme.ink, bold: true, align: "start" });
      const details = [sayDifferences(text, pane.spec, scene.panes), sayCounts(text, pane)];
      pen.text(details.filter(Boolean).join(" · "), 0, 16 + LINE, small);
      const status = pane.problem ? sayProblem(text, pane.problem) : sayStatus(text, pane, editor.hasTerrain);
      const words = [...sayLengths(text, pane).map(([, label]) => label), status]
        .filter(Boolean)
        .join(" · ")
        .split(" ");
      for (const [row, line] of wrap(words, (word) => widthOf(`${word} `), width).entries()) {
        pen.text(line.join(" "), 0, HEADING + height + 4 + (row + 0.5) * LINE, small);
      }
    });
    const still = { ...pointing, hover: undefined, cursor: undefined };
    easel.within(x, y + HEADING, width, height, (pen) =>
      drawPane(new Sheet(pen, theme, this.#viewport, scene.board), {
        scene,
        grid: editor.grid,
        pane,
        pointing: still,
        background: theme.surface,
      }),
    );
  }
}
