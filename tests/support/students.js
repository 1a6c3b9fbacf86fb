// Searches as a student would write them, right or with one fault. They share no code with the product.

import { canStep, isFree, STEPS } from "./world.js";

const octile = ([x, y], [toX, toY]) => {
  const [dx, dy] = [Math.abs(x - toX), Math.abs(y - toY)];
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
};

export const TIE_BREAKS = {
  oldest: (a, b) => a.serial - b.serial,
  newest: (a, b) => b.serial - a.serial,
  nearest: (a, b) => a.h - b.h || a.serial - b.serial,
  farthest: (a, b) => b.h - a.h || a.at[0] - b.at[0],
};

const neighbours = (free, [x, y], rule) =>
  STEPS.filter((step) => canStep(free, x, y, ...step, rule)).map(([dx, dy]) => [x + dx, y + dy]);
const heading = (from, to) => to.map((part, axis) => Math.sign(part - from[axis]));

function jumpPoints(free, goal, { at, arrival }, fault) {
  const jump = (x, y, dx, dy) => {
    while (canStep(free, x, y, dx, dy)) {
      [x, y] = [x + dx, y + dy];
      const opens = (side) => free(x + side * dy, y + side * dx) && !free(x + side * dy - dx, y + side * dx - dy);
      const stops =
        dx && dy ? jump(x, y, dx, 0) || jump(x, y, 0, dy) : opens(1) || (fault !== "one-sided" && opens(-1));
      if (stops || `${[x, y]}` === `${goal}`) return [x, y];
    }
    return undefined;
  };
  const [dx, dy] = arrival ?? [];
  const turns = (side) =>
    free(at[0] + side * dy - dx, at[1] + side * dx - dy)
      ? []
      : [
          [side * dy, side * dx],
          [dx + side * dy, dy + side * dx],
        ];
  const directions = !arrival ? STEPS : dx && dy ? [arrival, [dx, 0], [0, dy]] : [arrival, ...turns(1), ...turns(-1)];
  return directions.map((direction) => jump(...at, ...direction)).filter(Boolean);
}

/** Returns the expanded nodes, each with its cell, g, h, f and parent. */
export function search({ rows, start, goal }, { algorithm = "astar", tie = "oldest", fault } = {}) {
  const stepCost = (from, to) => (fault === "floored-g" ? Math.floor(octile(from, to)) : octile(from, to));
  const isPastEdge = (x, y) => fault === "off-edge" && x === rows[0].length && y >= 0 && y < rows.length;
  const free = (x, y) => isPastEdge(x, y) || (isFree(rows, x, y) && !(fault === "column-zero" && x === 0));
  const rule = fault === "cut-corner" ? "always" : undefined;
  const nodes = new Map([[`${start}`, { at: start, g: 0, h: octile(start, goal), serial: 0 }]]);
  const log = [];
  for (;;) {
    const byF = (a, b) => (Math.abs(a.g + a.h - b.g - b.h) < 1e-9 ? TIE_BREAKS[tie](a, b) : a.g + a.h - b.g - b.h);
    const [node] = [...nodes.values()].filter((each) => !each.isClosed).sort(byF);
    if (!node) return log;
    node.isClosed = true;
    log.push({ at: node.at, g: node.g, h: node.h, f: node.g + node.h, parent: node.parent });
    if (`${node.at}` === `${goal}`) return log;
    for (const at of algorithm === "jps" ? jumpPoints(free, goal, node, fault) : neighbours(free, node.at, rule)) {
      const [known, g] = [nodes.get(`${at}`), node.g + stepCost(node.at, at)];
      if (fault === "no-north" && at[1] < node.at[1] && at[0] === node.at[0]) continue;
      if (fault === "gives-up" && at[0] > node.at[0]) continue;
      if (known && (known.isClosed || g >= known.g - 1e-9 || fault === "never-improves")) continue;
      const arrival = known && fault === "stale-mask" ? known.arrival : heading(node.at, at);
      nodes.set(`${at}`, { at, g, h: octile(at, goal), parent: node.at, arrival, serial: nodes.size });
    }
  }
}

export const printed = (log) =>
  log
    .map(({ at, g, h, f, parent = [] }) => [...at, ...[g, h, f].map((value) => value.toFixed(3)), ...parent].join(" "))
    .join("\n");

function isOnScan(free, from, to) {
  const step = heading(from, to);
  return (
    `${from}` === `${to}` ||
    (canStep(free, ...from, ...step) && isOnScan(free, [from[0] + step[0], from[1] + step[1]], to))
  );
}

/** Follows a log with a right search's bookkeeping, and gives the first step, from 1, that it could not have taken. */
export function firstWrongStep({ rows, start, goal }, algorithm, log) {
  const free = (x, y) => isFree(rows, x, y);
  let offers = [{ at: start, g: 0, isDue: true }];
  const closed = new Set();
  for (const [index, { at, g, f, parent }] of log.entries()) {
    const isOffered = offers.some(
      (offer) => `${offer.at} ${offer.parent}` === `${at} ${parent}` && Math.abs(offer.g - g) < 1e-6,
    );
    // A scan may stop early, anywhere on its line.
    const from = log.slice(0, index).find((earlier) => `${earlier.at}` === `${parent}`);
    const isSpare =
      algorithm === "jps" && from && Math.abs(from.g + octile(parent, at) - g) < 1e-6 && isOnScan(free, parent, at);
    if (!(isOffered || isSpare) || offers.some((offer) => offer.isDue && offer.g + octile(offer.at, goal) < f - 1e-6))
      return index + 1;
    if (`${at}` === `${goal}`) return undefined;
    closed.add(`${at}`);
    const successors = (arrival) =>
      algorithm === "jps" ? jumpPoints(free, goal, { at, arrival }) : neighbours(free, at);
    // Scanning in more directions than need be wastes time, but is no fault.
    const [found, due] = [successors(), successors(parent && heading(parent, at)).map(String)];
    offers = [
      ...offers,
      ...found.map((to) => ({ at: to, g: g + octile(at, to), parent: at, isDue: due.includes(`${to}`) })),
    ].filter((offer) => !closed.has(`${offer.at}`));
  }
  return offers.some((offer) => offer.isDue) ? log.length + 1 : undefined;
}
