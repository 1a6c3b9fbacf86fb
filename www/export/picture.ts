// Lays out a whole figure as one picture: title, panes, results and legend.

import type { Pane } from "../player/pane.ts";
import type { Session } from "../player/session.ts";
import type { Text } from "../text/en.ts";
import { num } from "../text/format.ts";
import { sayDifferences, sayLengths, sayName, sayProblem, sayStatus } from "../text/sentences.ts";
import { Camera, type Viewport } from "../view/camera.ts";
import { drawPane } from "../view/draw.ts";
import { type LegendEntry, legendOf } from "../view/legend.ts";
import { FONT, type Pen, type Type } from "../view/pen.ts";
import { Sheet } from "../view/sheet.ts";
import type { Theme } from "../view/theme.ts";

const [MARGIN, HEADING, LINE, STATUS_LINES, SWATCH] = [16, 32, 19, 2, 22];
const [NARROWEST, TALLEST] = [320, 640];

/** Gives a pen that draws only inside a rectangle, from its corner. */
export interface Easel {
  within(x: number, y: number, width: number, height: number, draw: (pen: Pen) => void): void;
}

export interface Staging {
  text: Text;
  theme: Theme;
  /** What the user has zoomed in on. Without it, the whole map. */
  viewport?: Viewport;
}

let ruler: CanvasRenderingContext2D | null | undefined;

function widthOf(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `13px ${FONT}`;
  return ruler?.measureText(text).width ?? 0;
}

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
  Object.assign(camera, {
    width: Math.max(Math.ceil(scale * board.width), NARROWEST),
    height: Math.ceil(scale * board.height),
  });
  return { ...camera.viewport, density };
}

function drawSwatch(pen: Pen, { shape, fill, stroke }: LegendEntry, x: number, y: number): void {
  pen.shape(
    { fill, stroke, width: shape === "line" ? 3.5 : 2, dash: shape === "dashes" ? 3 : undefined },
    (outline) => {
      if (shape === "square") outline.rect(x + 3, y - 5.5, 11, 11);
      else if (shape === "disc") outline.circle(x + 8.5, y, 5.5);
      else {
        outline.moveTo(x, y);
        outline.lineTo(x + 16, y);
      }
    },
  );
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
    [this.#session, this.#staging] = [session, staging];
    this.#viewport = staging.viewport ? { ...staging.viewport, density } : fitted(session, density);
    this.#columns = panes.length === 4 ? 2 : panes.length;
    this.#top = session.scene.title ? MARGIN + 24 : MARGIN / 2;
    this.#rowHeight = HEADING + Math.ceil(this.#viewport.height) + STATUS_LINES * LINE + 8;
    this.width = this.#columns * (Math.ceil(this.#viewport.width) + MARGIN) + MARGIN;
    const entries = legendOf(staging.theme, panes, session.editor.hasTerrain);
    this.#legend = wrap(entries, (entry) => this.#entryWidth(entry), this.width - MARGIN);
    this.height = this.#top + (panes.length / this.#columns) * this.#rowHeight + this.#legend.length * LINE + MARGIN;
  }

  draw(easel: Easel): void {
    const [{ text, theme }, { scene, player }] = [this.#staging, this.#session];
    easel.within(0, 0, this.width, this.height, (pen) => {
      pen.shape({ fill: theme.surface }, (outline) => outline.rect(0, 0, this.width, this.height));
      if (scene.title)
        pen.text(scene.title, MARGIN, MARGIN + 10, { size: 19, fill: theme.ink, bold: true, align: "start" });
      for (const [row, entries] of this.#legend.entries()) {
        let [x, y] = [MARGIN, this.height - MARGIN - (this.#legend.length - row - 0.5) * LINE];
        for (const entry of entries) {
          drawSwatch(pen, entry, x, y);
          pen.text(text.legend[entry.name], x + SWATCH, y, { size: 13, fill: theme.muted, align: "start" });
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
    return SWATCH + widthOf(this.#staging.text.legend[name]) + MARGIN;
  }

  #drawPane(easel: Easel, pane: Pane, x: number, y: number): void {
    const [{ text, theme }, { scene, editor, pointing }, { width, height }] = [
      this.#staging,
      this.#session,
      this.#viewport,
    ];
    const small: Type = { size: 13, fill: theme.muted, align: "start" };
    easel.within(x, y, width, this.#rowHeight, (pen) => {
      const name = `${sayName(text, pane.spec)}  ${sayDifferences(pane.spec, scene.panes)}`;
      pen.text(name, 0, HEADING / 2, { size: 15, fill: theme.ink, bold: true, align: "start" });
      pen.text(text.counts(num(pane.stats.expanded), num(pane.stats.scanned)), width, HEADING / 2, {
        ...small,
        align: "end",
      });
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
      drawPane(new Sheet(pen, theme, this.#viewport, scene.board), { scene, grid: editor.grid, pane, pointing: still }),
    );
  }
}
