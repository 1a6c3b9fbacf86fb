// The pen that writes SVG.

import { FONT } from "../view/measure.ts";
import { type Outline, type Pen, pathData, type Style, type Type } from "../view/pen.ts";
import { escaped } from "./markup.ts";
import type { Easel } from "./picture.ts";

const short = (value: number): number => Number(value.toFixed(2));

function attributes(values: Record<string, string | number | false | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined || value === false ? [] : `${name}="${value}"`))
    .join(" ");
}

/** Editors do not all read colours with an alpha. */
function paint(name: string, colour: string | undefined): Record<string, string | number | false | undefined> {
  return {
    [name]: colour?.slice(0, 7),
    [`${name}-opacity`]: colour?.length === 9 && short(Number.parseInt(colour.slice(7), 16) / 255),
  };
}

export class SvgPen implements Pen, Easel {
  readonly #parts: string[] = [];

  within(x: number, y: number, width: number, height: number, draw: (pen: Pen) => void): void {
    this.#parts.push(`<svg ${attributes({ x, y, width, height })}>`);
    draw(this);
    this.#parts.push("</svg>");
  }

  shape({ fill, stroke, width = 1, dash, alpha, round }: Style, trace: (outline: Outline) => void): void {
    const d = pathData(trace);
    const ends = round && "round";
    const line = {
      "stroke-width": stroke && short(width),
      "stroke-dasharray": dash && short(dash),
      "stroke-linecap": ends,
      "stroke-linejoin": ends,
    };
    if (d)
      this.#parts.push(
        `<path ${attributes({ d, ...paint("fill", fill), ...paint("stroke", stroke), ...line, opacity: alpha })}/>`,
      );
  }

  text(text: string, x: number, y: number, { size, fill, bold, align }: Type): void {
    const type = { "font-size": Math.round(size), "font-weight": bold && 700, "text-anchor": align ?? "middle" };
    this.#parts.push(
      `<text ${attributes({ x: short(x), y: short(y + size * 0.36), fill, ...type })}>${escaped(text)}</text>`,
    );
  }

  /** Runs of one colour become rectangles: viewers would blur an embedded image. */
  raster(image: ImageData, x: number, y: number, width: number, height: number): void {
    const pixels = new Uint32Array(image.data.slice().buffer);
    const runs = new Map<string, string>();
    for (let first = 0, next = 1; first < pixels.length; next++) {
      if (next % image.width !== 0 && pixels[next] === pixels[first]) continue;
      const colour = `rgb(${image.data.subarray(first * 4, first * 4 + 3)})`;
      const run = `M${first % image.width} ${Math.floor(first / image.width)}h${next - first}v1h${first - next}z`;
      runs.set(colour, (runs.get(colour) ?? "") + run);
      first = next;
    }
    const paths = [...runs].map(([fill, d]) => `<path ${attributes({ fill, d })}/>`).join("");
    const transform = `translate(${x} ${y}) scale(${width / image.width} ${height / image.height})`;
    this.#parts.push(`<g transform="${transform}" shape-rendering="crispEdges">${paths}</g>`);
  }

  finish(title: string, width: number, height: number): string {
    const root = {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      fill: "none",
      "font-family": FONT,
    };
    return `<svg ${attributes(root)}><title>${escaped(title)}</title>\n${this.#parts.join("\n")}\n</svg>\n`;
  }
}
