// A small chart of lines or dots, with a key.

import { html, nothing, svg, type TemplateResult } from "lit";

export type Datum = readonly [x: number, y: number];

export interface Series {
  name: string;
  points: readonly Datum[];
  marker?: Datum;
}

export interface Plot {
  xLabel: string;
  yLabel: string;
  series: Series[];
  width?: number;
  /** Dots, on a logarithmic scale. A click on one gives its series and its place there. */
  onPick?: (series: number, index: number) => void;
}

const MARGIN = { left: 44, right: 14, top: 24, bottom: 36 };
const TICK = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
/** Lines differ by more than hue. */
const DASHES = ["", "6 3", "2 3", "9 3 2 3"];
/** After those of the scans. */
const MORE_COLOURS = ["ink", "muted", "path"];
const PICK_RADIUS = 20;

const colourOf = (index: number): string => `var(--${MORE_COLOURS[index - 8] ?? `scan${index % 8}`})`;

function evenTicks(most: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10((most || 1) / 4));
  const gap = magnitude * ([1, 2, 5].find((times) => times * magnitude * 5 >= most) ?? 10);
  return Array.from({ length: Math.ceil((most || 1) / gap) + 1 }, (_, index) => index * gap);
}

function decadeTicks(least: number, most: number): number[] {
  const first = Math.floor(Math.log10(least));
  return Array.from(
    { length: Math.max(Math.ceil(Math.log10(most)) - first, 1) + 1 },
    (_, index) => 10 ** (first + index),
  );
}

export function plot({ xLabel, yLabel, series, width = 320, onPick }: Plot): TemplateResult {
  const height = Math.round(width * 0.4 + 60);
  const all = series.flatMap(({ points }) => points);
  const most = (axis: 0 | 1): number => all.reduce((best, point) => Math.max(best, point[axis]), 0);
  const least = all.reduce((best, [, y]) => (y > 0 ? Math.min(best, y) : best), most(1) || 1);
  const xTicks = evenTicks(most(0));
  const yTicks = onPick ? decadeTicks(least, most(1) || 1) : evenTicks(most(1));
  const lift = (y: number): number => (onPick ? Math.log(Math.max(y, least * 1e-9) / (yTicks[0] ?? 1)) : y);
  const floor = height - MARGIN.bottom;
  const right = width - MARGIN.right;
  const across = (x: number): number => MARGIN.left + (x / (xTicks.at(-1) ?? 1)) * (right - MARGIN.left);
  const up = (y: number): number => floor - Math.max(lift(y) / lift(yTicks.at(-1) ?? 1), 0) * (floor - MARGIN.top);
  const place = ([x, y]: Datum): string => `${across(x).toFixed(1)} ${up(y).toFixed(1)}`;

  const pick = (event: MouseEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const [x = 0, y = 0] = [event.clientX - box.left, event.clientY - box.top].map(
      (offset) => (offset * width) / box.width,
    );
    const dots = series.flatMap(({ points }, at) =>
      points.map(([px, py], index) => ({ at, index, gap: Math.hypot(across(px) - x, up(py) - y) })),
    );
    const nearest = dots.reduce((best, dot) => (dot.gap < best.gap ? dot : best), {
      at: -1,
      index: 0,
      gap: PICK_RADIUS,
    });
    if (nearest.at >= 0) onPick?.(nearest.at, nearest.index);
  };
  const stroke = (index: number, d: string): TemplateResult =>
    svg`<path class=${onPick ? "dots" : "line"} d=${d} stroke=${colourOf(index)} stroke-dasharray=${(!onPick && DASHES[index % 4]) || nothing} />`;
  const trace = ({ points, marker }: Series, index: number): TemplateResult =>
    svg`${stroke(index, points.map((point, at) => (onPick ? `M${place(point)}h0` : `${at ? "L" : "M"}${place(point)}`)).join(""))}
      ${marker && svg`<circle cx=${across(marker[0])} cy=${up(marker[1])} r="4.5" fill=${colourOf(index)} />`}`;

  return html`<figure class="plot">
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${yLabel} / ${xLabel}" class=${onPick ? "pickable" : nothing} @click=${onPick && pick}>
      ${yTicks.map((y) => svg`<path class="rule" d="M${MARGIN.left} ${up(y)}H${right}" /><text x=${MARGIN.left - 6} y=${up(y) + 4} text-anchor="end">${TICK.format(y)}</text>`)}
      ${xTicks.map((x) => svg`<text x=${across(x)} y=${floor + 15} text-anchor="middle">${TICK.format(x)}</text>`)}
      <text y="11">${yLabel}</text>
      <text x=${right} y=${height - 3} text-anchor="end">${xLabel}</text>
      ${series.map(trace)}
    </svg>
    <figcaption>
      ${series.map(({ name }, index) => html`<span><svg viewBox="0 0 22 8" aria-hidden="true">${stroke(index, onPick ? "M5 4h0M11 4h0M17 4h0" : "M0 4H22")}</svg>${name}</span>`)}
    </figcaption>
  </figure>`;
}
