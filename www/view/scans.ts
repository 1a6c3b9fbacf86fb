// The scans of Jump Point Search. The latest ones stand out, and travel while a run plays slowly.

import type { Ray, Run } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { type CellCanvas, ZOOM } from "./cell-canvas.ts";

const MAX_RAYS = 1500;
/** A scan lands when this share of its step's time has passed. The rest of the time shows what it found. */
const LANDING = 0.7;
/** How strongly a scan of an earlier step is drawn, by whether it found something. */
const RECEDED = { found: 0.6, fruitless: 0.3 };

const lengthOf = ({ from, to }: Pick<Ray, "from" | "to">): number =>
  Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));

/** The nodes that the latest step has added, while its scans have not yet reached them. */
export function unreachedNodes(pane: Pane, stepShare: number): Cell[] {
  const probes = pane.hasJumps && stepShare < LANDING && !pane.ending ? (pane.stepReport?.probes ?? []) : [];
  return probes.filter(({ effect }) => effect === "added").map(({ to }) => to);
}

/** The scans of one expansion have its colour, and the latest come first. */
function latestCount(rays: Ray[], { ending, stats }: Pane, latestColour: number | undefined): number {
  const earlier = rays.findIndex(({ colour }) => colour !== latestColour);
  return ending || stats.expanded === 0 ? 0 : earlier < 0 ? rays.length : earlier;
}

/** Cuts the scans short, as if all had left `node` together and moved at one speed. */
function travelled(rays: Ray[], node: Cell, share: number): Ray[] {
  const delayOf = ({ from }: Ray): number => lengthOf({ from: node, to: from });
  const reach = share * Math.max(...rays.map((ray) => delayOf(ray) + lengthOf(ray)));
  return rays.flatMap((ray) => {
    const { from, to } = ray;
    const part = Math.min((reach - delayOf(ray)) / lengthOf(ray), 1);
    const tip: Cell = [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
    return part > 0 ? { ...ray, to: tip, isAtBorder: ray.isAtBorder && part === 1 } : [];
  });
}

/** A bar across the end of a scan says that a border between terrains stopped it. */
function drawBar(canvas: CellCanvas, { from, to, isSide }: Ray): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const end = (side: number): Cell => [to[0] + 0.44 * dx - side * 0.4 * dy, to[1] + 0.44 * dy + side * 0.4 * dx];
  const style = {
    stroke: canvas.theme.terrain,
    width: canvas.width(0.13, 1.5, 4),
    alpha: isSide ? 0.6 : 1,
    round: true,
  };
  canvas.pen.shape(style, (outline) => canvas.segment(outline, end(-1), end(1)));
}

/** Each scan is its own shape, since long paths are slow to stroke. */
function drawRay(canvas: CellCanvas, ray: Ray, isLatest: boolean): void {
  const { from, to, colour, hasFound, isSide } = ray;
  const width = hasFound && !isSide ? canvas.width(isLatest ? 0.16 : 0.1, 1, 4) : canvas.width(0.05, 1, 1.5);
  const dash = hasFound || canvas.scale < ZOOM.nodes ? undefined : Math.max(canvas.scale / 6, 2.5);
  // Close up there are few scans, and a lesson may point at any of them.
  const fading = RECEDED[hasFound ? "found" : "fruitless"] * (canvas.scale >= ZOOM.numbers * 0.75 ? 1.6 : 1);
  const alpha = (isLatest ? 1 : fading) * (isSide ? 0.65 : 1);
  canvas.pen.shape({ stroke: canvas.theme.scans[colour], width, dash, alpha }, (outline) =>
    canvas.segment(outline, from, to),
  );
  if (ray.isAtBorder && canvas.scale >= ZOOM.nodes) drawBar(canvas, ray);
}

export function drawScans(canvas: CellCanvas, run: Run, pane: Pane, stepShare: number): void {
  if (canvas.scale < ZOOM.rays) return;
  const rays = run.raysIn(canvas.area, canvas.scale >= ZOOM.sideScans, MAX_RAYS);
  const node = rays.length > 0 ? pane.stepReport?.at : undefined;
  const whole = rays.splice(0, latestCount(rays, pane, node && run.nodesIn([...node, ...node])[0]?.colour));
  const latest = node && stepShare < LANDING ? travelled(whole, node, stepShare / LANDING) : whole;
  for (const ray of rays.reverse()) drawRay(canvas, ray, false);
  for (const { from, to, colour, isSide } of latest) {
    const beam = {
      stroke: canvas.theme.scans[colour],
      width: canvas.scale * (isSide ? 1 : 0.7),
      alpha: isSide ? 0.12 : 0.26,
    };
    canvas.polyline([from, to], { ...beam, round: !isSide });
  }
  for (const ray of latest.reverse()) drawRay(canvas, ray, true);
}
