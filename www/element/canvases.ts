// Draws a figure's panes on their canvases, at most once a frame.

import type { Pane } from "../player/pane.ts";
import { isOverlaid } from "../scene/scene.ts";
import type { Screen } from "../store/camera.ts";
import { CellCanvas } from "../view/cell-canvas.ts";
import { drawPane } from "../view/layers.ts";
import { CanvasPen } from "../view/pen.ts";
import { reducedMotion } from "./media.ts";
import { type FigureView, listsNotes, shownPanes } from "./view.ts";

/** A larger canvas can silently draw nothing. */
const MAX_PIXELS = 16_000_000;
const WALK_MS = 4000;
/** A browser puts frames before timers, so slow frames in a row would keep all other work waiting. */
const SLOW_DRAW_MS = 16;

/** The size of a canvas in a box, in whole device pixels. */
export function canvasSizeIn(box: Element): Pick<Screen, "width" | "height" | "density"> {
  const style = getComputedStyle(box);
  const [width = 0, height = 0] = [style.width, style.height].map((side) => Number.parseFloat(side) || 0);
  const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
  const whole = (side: number): number => Math.floor(side * density) / density;
  return { density, width: whole(width), height: whole(height) };
}

export class Canvases {
  #shown: { view: FigureView; canvases: HTMLCanvasElement[] } | undefined;
  #isStale = false;
  #frame = 0;
  /** It is set while the next frame waits for other work to get a turn. */
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** When each waypoint route was first shown whole. */
  readonly #walksBegun = new WeakMap<Pane, number>();

  /** Draws in the next frame. */
  show(view: FigureView, canvases: HTMLCanvasElement[]): void {
    this.#shown = { view, canvases };
    this.#drawSoon();
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#pause);
    this.#frame = 0;
    this.#pause = undefined;
    this.#shown = undefined;
  }

  drawNow(): void {
    this.#isStale = false;
    if (!this.#shown) return;
    const { view, canvases } = this.#shown;
    const { scene, ui, player, camera } = view.figure;
    const { grid } = player;
    if (!grid || player.isAsleep || ui.screen.width === 0 || ui.screen.height === 0) return;
    const began = performance.now();
    const overlaid = isOverlaid(scene) ? player.panes : undefined;
    const stepShare = reducedMotion.matches ? 1 : player.stepShare;
    const shared = { scene, ui, grid, overlaid, stepShare, listsNotes: listsNotes(view.figure) };
    for (const [place, [, pane]] of shownPanes(view.figure, view.layout).entries()) {
      const context = cleared(canvases[place], view);
      if (!context) continue;
      const canvas = new CellCanvas(new CanvasPen(context), view.theme, camera.viewport, scene.board, ui.screen.weight);
      pane.guard(() => drawPane(canvas, { ...shared, pane, walked: this.#walked(pane) }));
    }
    if (performance.now() - began > SLOW_DRAW_MS) this.#giveWay();
  }

  #giveWay(): void {
    this.#pause ??= setTimeout(() => {
      this.#pause = undefined;
    });
  }

  #drawSoon(): void {
    this.#isStale = true;
    this.#frame ||= requestAnimationFrame(this.#onFrame);
  }

  // It asks for one frame more than it needs, so that during play it runs just after the player.
  readonly #onFrame = (): void => {
    this.#frame = this.#isStale ? requestAnimationFrame(this.#onFrame) : 0;
    if (this.#frame && this.#pause === undefined) this.drawNow();
  };

  #walked(pane: Pane): number | undefined {
    if (!pane.hasLinks || !pane.ending?.found || reducedMotion.matches) {
      this.#walksBegun.delete(pane);
      return undefined;
    }
    if (!this.#walksBegun.has(pane)) this.#walksBegun.set(pane, performance.now());
    const share = (performance.now() - (this.#walksBegun.get(pane) ?? 0)) / WALK_MS;
    if (share >= 1) return undefined;
    this.#drawSoon();
    return share;
  }
}

function cleared(canvas: HTMLCanvasElement | undefined, view: FigureView): CanvasRenderingContext2D | undefined {
  // An opaque canvas is much cheaper to put on screen, but someone else's page must show through a figure.
  const isOpaque = view.layout !== undefined;
  const context = canvas?.getContext("2d", { alpha: !isOpaque });
  if (!canvas || !context) return undefined;
  const { width, height, density } = view.figure.ui.screen;
  const across = Math.round(width * density);
  const down = Math.round(height * density);
  if (canvas.width !== across || canvas.height !== down || !canvas.style.width) {
    canvas.width = across;
    canvas.height = down;
    canvas.style.cssText = `width:${width}px;height:${height}px`;
  }
  context.setTransform(density, 0, 0, density, 0, 0);
  context.fillStyle = view.theme.page;
  context[isOpaque ? "fillRect" : "clearRect"](0, 0, width, height);
  return context;
}
