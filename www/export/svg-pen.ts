// The pen that writes one frame of an SVG, as a list of items.

import type { Box, Point } from "../store/camera.ts";
import { type Outline, type Pen, pathData, type Style, type Type } from "../view/pen.ts";
import { escaped } from "./markup.ts";
import type { Easel } from "./picture.ts";

export interface Pixels {
  width: number;
  colours: Uint32Array;
}

export interface SvgItem {
  /** A raster's is the tag that opens its group. */
  markup: string;
  /** Which group of the frame it is in. Equal markup in another one is another item. */
  scope: number;
  pixels?: Pixels;
}

type Values = Record<string, string | number | false | undefined>;

const short = (value: number): number => Number(value.toFixed(2));

export function attributes(values: Values): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined || value === false ? [] : `${name}="${value}"`))
    .join(" ");
}

/** Editors do not all read colours with an alpha. */
function paint(name: string, colour: string | undefined): Values {
  return {
    [name]: colour?.slice(0, 7),
    [`${name}-opacity`]: colour?.length === 9 && short(Number.parseInt(colour.slice(7), 16) / 255),
  };
}

export class SvgPen implements Pen, Easel {
  readonly items: SvgItem[] = [];
  #scope = 0;

  within(x: number, y: number, _width: number, _height: number, draw: (pen: Pen) => void): void {
    this.#nest(`<g transform="translate(${x} ${y})">`, () => draw(this));
  }

  clipped([x, y, right, bottom]: Box, draw: () => void): void {
    const box = { x: short(x), y: short(y), width: short(right - x), height: short(bottom - y) };
    // A page may hold several of these pictures, so an id is only ever used for one box.
    const id = ["clip", this.#scope, ...Object.values(box)].join("-");
    this.#nest(`<clipPath id="${id}"><rect ${attributes(box)}/></clipPath><g clip-path="url(#${id})">`, draw);
  }

  dots(centres: readonly Point[], side: number, fill: string): void {
    this.shape({ fill }, (outline) => {
      for (const [x, y] of centres) outline.rect(x - side / 2, y - side / 2, side, side);
    });
  }

  shape({ fill, stroke, width = 1, dash, alpha = 1, round }: Style, trace: (outline: Outline) => void): void {
    const d = pathData(trace);
    const ends = round && "round";
    const line = {
      "stroke-width": stroke && short(width),
      "stroke-dasharray": dash && short(dash),
      "stroke-linecap": ends,
      "stroke-linejoin": ends,
    };
    const style = { ...paint("fill", fill), ...paint("stroke", stroke), ...line, opacity: alpha < 1 && alpha };
    if (d) this.#add(`<path ${attributes({ ...style, d })}/>`);
  }

  text(text: string, x: number, y: number, { size, fill, bold, align }: Type): void {
    const type = { "font-size": Math.round(size), "font-weight": bold && 700, "text-anchor": align ?? "middle" };
    this.#add(`<text ${attributes({ fill, ...type, x: short(x), y: short(y + size * 0.36) })}>${escaped(text)}</text>`);
  }

  raster(image: ImageData, x: number, y: number, width: number, height: number): void {
    const transform = `translate(${x} ${y}) scale(${width / image.width} ${height / image.height})`;
    const pixels = { width: image.width, colours: new Uint32Array(image.data.slice().buffer) };
    this.#add(`<g transform="${transform}" shape-rendering="crispEdges">`, pixels);
  }

  #nest(opening: string, draw: () => void): void {
    this.#scope++;
    this.#add(opening);
    draw();
    this.#add("</g>");
    this.#scope++;
  }

  #add(markup: string, pixels?: Pixels): void {
    this.items.push({ markup, scope: this.#scope, pixels });
  }
}
