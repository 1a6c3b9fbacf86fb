// SVG, still or animated. Each shape is written once, with the frames in which it shows.

import type { Watch } from "../engine/watch.ts";
import type { Scene } from "../scene/scene.ts";
import { FONT } from "../view/measure.ts";
import { hexOf } from "../view/theme.ts";
import { film, LAST_FRAME_MS, nextTurn, still } from "./filming.ts";
import { escaped } from "./markup.ts";
import type { Picture, PictureOptions } from "./picture.ts";
import { attributes, type Pixels, SvgPen } from "./svg-pen.ts";

const MAX_STEPS = 48;

/** Markup that shows from one frame to another, both included. */
interface Shot {
  markup: string;
  first: number;
  last: number;
}

/** A link in the order of drawing. */
interface Layer extends Shot {
  next?: Layer;
  /** For a raster: how it looks by now, and the cells that each frame painted over. */
  raster?: { pixels: Pixels; coats: Omit<Shot, "last">[] };
}

/** Runs of one colour become rectangles: viewers would blur an embedded image. */
function coatOf({ width, colours }: Pixels, under?: Uint32Array): string {
  const runs = new Map<number, string[]>();
  for (let first = 0, next = 1; first < colours.length; next++) {
    const colour = colours[first] as number;
    const isNew = colour !== under?.[first];
    if (isNew && next % width !== 0 && colours[next] === colour) continue;
    if (isNew && !runs.has(colour)) runs.set(colour, []);
    if (isNew)
      runs.get(colour)?.push(`M${first % width} ${Math.floor(first / width)}h${next - first}v1h${first - next}z`);
    first = next;
  }
  const fillOf = (colour: number): string => hexOf([0, 8, 16].map((shift) => (colour >> shift) & 255));
  return [...runs].map(([colour, d]) => `<path fill="${fillOf(colour)}" d="${d.join("")}"/>`).join("");
}

class Flipbook {
  readonly #bottom: Layer = { markup: "", first: 0, last: 0 };
  /** Those of the latest frame. */
  #shown = new Map<string, Layer>();
  #frame = -1;
  readonly #delays = new Set<number>();
  readonly #entrances = new Set<number>();
  readonly #spans = new Set<number>();

  async add(picture: Picture): Promise<void> {
    const pen = new SvgPen();
    for (const _ of picture.drawInParts(pen)) await nextTurn();
    const frame = ++this.#frame;
    const shown = new Map<string, Layer>();
    let under = this.#bottom;
    for (const { markup, scope, pixels } of pen.items) {
      let key = scope + markup;
      while (shown.has(key)) key += "+";
      const known = this.#shown.get(key);
      const layer = known ?? { markup, first: frame, last: frame, next: under.next };
      if (!known) under.next = layer;
      layer.last = frame;
      if (pixels) {
        await nextTurn();
        const coat = { markup: coatOf(pixels, layer.raster?.pixels.colours), first: frame };
        layer.raster = { pixels, coats: [...(layer.raster?.coats ?? []), coat] };
      }
      shown.set(key, layer);
      under = layer;
    }
    this.#shown = shown;
  }

  /** Without `frameMs` there must be only one frame. */
  finish(picture: Picture, frameMs = 0): string {
    const { width, height, figure } = picture;
    const shots: Shot[] = [];
    for (let layer = this.#bottom.next; layer; layer = layer.next) {
      const coats = layer.raster?.coats.map((coat) => ({ ...coat, last: this.#frame }));
      shots.push(coats ? { ...layer, markup: `${layer.markup}${this.#timed(coats)}</g>` } : layer);
    }
    const body = this.#timed(shots);
    const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height };
    const title = `<title>${escaped(figure.scene.title || "Pathscope")}</title>`;
    const style = this.#frame > 0 ? `<style>${this.#style(frameMs)}</style>` : "";
    return `<svg ${attributes({ ...root, fill: "none", "font-family": FONT })}>${title}${style}\n${body}\n</svg>\n`;
  }

  /** Neighbours that show in the same frames share a group. */
  #timed(shots: Shot[]): string {
    const groups: Shot[] = [];
    for (const { markup, first, last } of shots.filter((shot) => shot.markup)) {
      const group = groups.at(-1);
      if (group?.first === first && group.last === last) group.markup += markup;
      else groups.push({ markup, first, last });
    }
    return groups.map((group) => this.#group(group)).join("");
  }

  #group({ markup, first, last }: Shot): string {
    const stays = last === this.#frame;
    if (first === 0 && stays) return markup;
    (stays ? this.#entrances : this.#delays).add(first);
    if (!stays) this.#spans.add(last + 1 - first);
    return `<g class="${stays ? `from${first}` : `gone at${first} for${last + 1 - first}`}">${markup}</g>`;
  }

  /** Without the animation, which a reader may have turned off, the last frame shows. */
  #style(frameMs: number): string {
    const whole = this.#frame * frameMs + LAST_FRAME_MS;
    const share = (frames: number): string => `${Number(((100 * frames * frameMs) / whole).toFixed(3))}%`;
    const switching = (name: string, before: string, frames: number, after: string): string =>
      `.${name}{animation-name:${name}}@keyframes ${name}{0%{visibility:${before}}${share(frames)},to{visibility:${after}}}`;
    const rules = [
      `g[class]{animation-duration:${whole}ms;animation-timing-function:step-end;animation-iteration-count:infinite}`,
      ...[...this.#spans].map((span) => switching(`for${span}`, "visible", span, "hidden")),
      ...[...this.#entrances].map((first) => switching(`from${first}`, "hidden", first, "visible")),
      ...[...this.#delays].map((first) => `.at${first}{animation-delay:${first * frameMs - whole}ms}`),
    ];
    return `.gone{visibility:hidden}@media (prefers-reduced-motion:no-preference){${rules.join("")}}`;
  }
}

export function stillSvg(scene: Scene, options: PictureOptions, watch: Partial<Watch> = {}): Promise<string> {
  return still(scene, options, watch, async (picture) => {
    const book = new Flipbook();
    await book.add(picture);
    await nextTurn();
    return book.finish(picture);
  });
}

export function animatedSvg(scene: Scene, options: PictureOptions, watch: Partial<Watch> = {}): Promise<string> {
  return film(scene, options, watch, MAX_STEPS, async ({ picture, count, frameMs, show }) => {
    const book = new Flipbook();
    for (let frame = 0; frame < count; frame++) {
      await show(frame);
      await book.add(picture);
    }
    return book.finish(picture, frameMs);
  });
}
