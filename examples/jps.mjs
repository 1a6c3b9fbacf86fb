// Jump Point Search. Reads a typed map on standard input, and prints "x y g h f" for each node that it expands.
// Try it: pathscope test -- node jps.mjs

import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split(/\s+/);
const find = (symbol) => rows.flatMap((row, y) => (row.includes(symbol) ? [row.indexOf(symbol), y] : []));
const start = find("S");
const goal = find("G");
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

const isFree = (x, y) => (rows[y]?.[x] ?? "#") !== "#";
const isGoal = (x, y) => x === goal[0] && y === goal[1];
/** A diagonal step needs both cells beside it free. */
const canStep = (x, y, dx, dy) => isFree(x + dx, y + dy) && isFree(x + dx, y) && isFree(x, y + dy);

function octile(a, b) {
  const dx = Math.abs(a[0] - b[0]);
  const dy = Math.abs(a[1] - b[1]);
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

/** The sides that open up here, because a wall beside a straight run has just ended. */
function forcedTurns(x, y, dx, dy) {
  const sides = [1, -1].map((side) => [side * dy, side * dx]);
  return sides.filter(([sx, sy]) => isFree(x + sx, y + sy) && !isFree(x + sx - dx, y + sy - dy));
}

/** The first cell in this direction where a shortest path may turn. */
function jump(x, y, dx, dy) {
  while (canStep(x, y, dx, dy)) {
    x += dx;
    y += dy;
    const mayTurn = dx && dy ? jump(x, y, dx, 0) || jump(x, y, 0, dy) : forcedTurns(x, y, dx, dy).length > 0;
    if (mayTurn || isGoal(x, y)) return [x, y];
  }
}

function directions({ cell: [x, y], parent }) {
  if (!parent) return STEPS;
  const dx = Math.sign(x - parent.cell[0]);
  const dy = Math.sign(y - parent.cell[1]);
  const turns =
    dx && dy
      ? [
          [dx, 0],
          [0, dy],
        ]
      : forcedTurns(x, y, dx, dy).flatMap(([sx, sy]) => [
          [sx, sy],
          [dx + sx, dy + sy],
        ]);
  return [[dx, dy], ...turns];
}

function successors(node) {
  return directions(node)
    .map(([dx, dy]) => jump(...node.cell, dx, dy))
    .filter(Boolean);
}

const open = new Map([[`${start}`, { cell: start, g: 0, h: octile(start, goal) }]]);
const closed = new Set();
while (open.size > 0) {
  // On large maps, keep the open nodes in a heap instead.
  const node = [...open.values()].reduce((best, each) => (each.g + each.h < best.g + best.h ? each : best));
  open.delete(`${node.cell}`);
  closed.add(`${node.cell}`);
  console.log(...node.cell, node.g, node.h, node.g + node.h);
  if (isGoal(...node.cell)) break;
  for (const cell of successors(node)) {
    const g = node.g + octile(node.cell, cell);
    if (!closed.has(`${cell}`) && g < (open.get(`${cell}`)?.g ?? Infinity))
      open.set(`${cell}`, { cell, g, h: octile(cell, goal), parent: node });
  }
}
