// A*. Reads a typed map on standard input, and prints "x y g h f" for each cell that it expands.
// Try it: pathscope test -- node astar.mjs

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

function successors({ cell: [x, y] }) {
  return STEPS.filter(([dx, dy]) => canStep(x, y, dx, dy)).map(([dx, dy]) => [x + dx, y + dy]);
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
