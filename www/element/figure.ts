// A session on screen: its camera, its input, and the drawing of its canvases.

import { KeyboardInput } from "../input/keyboard.ts";
import { PointerInput, type Surface } from "../input/pointer.ts";
import type { Pane } from "../player/pane.ts";
import type { Session } from "../player/session.ts";
import { type Look, shows } from "../scene/look.ts";
import type { Scene } from "../scene/scene.ts";
import { Camera } from "../view/camera.ts";
import { drawPane } from "../view/draw.ts";
import { CanvasPen } from "../view/pen.ts";
import { Sheet } from "../view/sheet.ts";
import { THEMES, type Theme } from "../view/theme.ts";
import type { Arrangement } from "./arrangement.ts";
import { reducedMotion } from "./media.ts";

/** A larger canvas can silently draw nothing. */
const MAX_PIXELS = 16_000_000;
const WALK_MS = 4000;
const WORDS_WIDTH = 440;

export class Figure implements Surface {
  readonly session: Session;
  readonly isFull: boolean;
  readonly camera: Camera;
  readonly pointer = new PointerInput(this);
  readonly keyboard = new KeyboardInput(this);
  isEditable = false;
  theme: Theme = THEMES.light;
  /** The app sets it. A figure in a page arranges itself by its width. */
  arrangement: Arrangement | undefined;
  /** What a lesson draws on each pane. */
  overlay: ((sheet: Sheet) => void) | undefined;
  canvases: HTMLCanvasElement[] = [];
  #isStale = false;
  #frame = 0;
  /** When each waypoint route was first shown whole. */
  readonly #walksBegun = new WeakMap<Pane, number>();

  constructor(session: Session, isFull: boolean) {
    this.session = session;
    this.isFull = isFull;
    this.camera = new Camera(!isFull);
    this.look = session.editor.scene.look ?? {};
  }

  /** All that is on show, as a link keeps it. */
  get scene(): Scene {
    return { ...this.session.scene, look: this.look };
  }

  get look(): Look {
    return { ...this.session.look, view: this.#aimed.view };
  }

  set look(look: Look) {
    this.#aimed.fit(look.view);
    this.session.look = look;
  }

  get #aimed(): Camera {
    this.camera.show(this.session.scene.board);
    this.camera.hasAxes = shows(this.session.pointing, "axes");
    return this.camera;
  }

  /** Out of sight it stops playing, but is still drawn: the page may be printed. */
  set isSeen(isSeen: boolean) {
    this.session.player.rest(!isSeen);
  }

  /** Each with its place among all the panes. */
  get shownPanes(): [index: number, pane: Pane][] {
    const all = [...this.session.player.panes.entries()];
    return this.arrangement?.isSolo ? all.filter(([index]) => index === this.session.pointing.active) : all;
  }

  /** How far the words around a fitted map may move in towards it: from the left, and from above or below. */
  get margins(): [number, number] {
    const { left, top, width, gutter } = this.#aimed.viewport;
    return this.camera.isFitted && width > 0
      ? [Math.max(Math.min(left, (width - WORDS_WIDTH) / 2), 0), Math.max(top - gutter[1] - 4, 0)]
      : [0, 0];
  }

  /** Draws once in the next frame, however often it is asked. */
  invalidate(): void {
    this.#isStale = true;
    this.#frame ||= requestAnimationFrame(this.#onFrame);
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.canvases = [];
  }

  // It asks for one frame more than it needs, so that during play it runs just after the player.
  readonly #onFrame = (): void => {
    this.#frame = this.#isStale ? requestAnimationFrame(this.#onFrame) : 0;
    if (this.#frame) this.draw();
  };

  resize(width: number, height: number): void {
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
    const whole = (side: number): number => Math.floor(side * density) / density;
    Object.assign(this.camera, { density, width: whole(width), height: whole(height) });
    this.draw();
  }

  draw(): void {
    const { scene, editor, pointing } = this.session;
    this.#isStale = false;
    if (this.camera.width === 0 || this.camera.height === 0) return;
    const { viewport, weight } = this.#aimed;
    for (const [index, [, pane]] of this.shownPanes.entries()) {
      const context = this.#cleared(this.canvases[index]);
      if (!context) continue;
      const sheet = new Sheet(new CanvasPen(context), this.theme, viewport, scene.board, weight);
      pane.guard(() =>
        drawPane(sheet, {
          scene,
          grid: editor.grid,
          pane,
          pointing,
          overlay: this.overlay,
          walked: this.#walked(pane),
        }),
      );
    }
  }

  #cleared(canvas: HTMLCanvasElement | undefined): CanvasRenderingContext2D | undefined {
    // An opaque canvas is much cheaper to put on screen, but a page must show through a figure without a frame.
    const context = canvas?.getContext("2d", { alpha: !this.isFull });
    if (!canvas || !context) return undefined;
    const { width, height, density } = this.camera;
    const across = Math.round(width * density);
    const down = Math.round(height * density);
    if (canvas.width !== across || canvas.height !== down || !canvas.style.width) {
      canvas.width = across;
      canvas.height = down;
      canvas.style.cssText = `width:${width}px;height:${height}px`;
    }
    context.setTransform(density, 0, 0, density, 0, 0);
    context.fillStyle = this.theme.page;
    context[this.isFull ? "fillRect" : "clearRect"](0, 0, width, height);
    return context;
  }

  #walked(pane: Pane): number | undefined {
    if (!pane.hasLinks || !pane.ending?.found || reducedMotion.matches) {
      this.#walksBegun.delete(pane);
      return undefined;
    }
    if (!this.#walksBegun.has(pane)) this.#walksBegun.set(pane, performance.now());
    const share = (performance.now() - (this.#walksBegun.get(pane) ?? 0)) / WALK_MS;
    if (share >= 1) return undefined;
    this.invalidate();
    return share;
  }
}
