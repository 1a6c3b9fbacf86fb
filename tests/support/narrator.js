// A textbook stepReport of each search. It shares no code with the product, and is told only which node is taken.

import { canStep, isFree, STEPS } from "./world.js";

const plus = ([x, y], [dx, dy], times = 1) => [x + dx * times, y + dy * times];
const isLess = (a, b) => a < b - 1e-7;

/** For a cell entered going `step`: each wall, and the neighbour that it forces. */
export function forcedAt(rows, rule, cell, [dx, dy]) {
  const free = (x, y) => isFree(rows, x, y);
  const sides =
    dx === 0
      ? [
          [1, 0],
          [-1, 0],
        ]
      : [
          [0, 1],
          [0, -1],
        ];
  const legal = (step) => canStep(free, ...cell, ...step, rule);
  let pairs;
  if (rule === "always" || rule === "one-corner") {
    const diagonal = [
      [
        [-dx, 0],
        [-dx, dy],
      ],
      [
        [0, -dy],
        [dx, -dy],
      ],
    ];
    pairs = dx && dy ? diagonal : sides.map((side) => [side, plus(side, [dx, dy])]);
  } else if ((dx && dy) || (rule === "never" && dy)) pairs = [];
  else {
    const turns = sides.filter(legal).map((side) => [plus(side, [-dx, -dy]), side]);
    pairs = [...turns, ...turns.map(([wall, side]) => [wall, plus(side, [dx, dy])])];
  }
  return pairs
    .filter(([wall, step]) => !free(...plus(cell, wall)) && legal(step))
    .map(([wall, step]) => ({ wall: plus(cell, wall), neighbour: plus(cell, step), step }));
}

export class Narrator {
  /** By cell: g, parent, isClosed, when it was last added, and for a jump point why it is one. */
  nodes = new Map();
  /** The cells that scans entered, and by cell the side scans that stopped there on a find. */
  entered = new Set();
  finds = new Map();
  #clock = 0;
  #step = 0;

  constructor(map, { algorithm, diagonal, weightH = 1, tieBreak }) {
    Object.assign(this, { ...map, algorithm, rule: diagonal, weightH, tieBreak });
    this.isJumping = algorithm.startsWith("jps");
    this.isQueue = algorithm === "bfs" || algorithm === "bellman-ford";
    this.reopens = this.isJumping || algorithm === "bellman-ford";
    this.nodes.set(`${map.start}`, { cell: map.start, g: 0, added: 0, step: 0, steps: STEPS });
  }

  key({ cell, g }) {
    const [short, long] = [0, 1].map((axis) => Math.abs(cell[axis] - this.goal[axis])).sort((a, b) => a - b);
    const octile = long + short * (this.rule === "never" ? 1 : Math.SQRT2 - 1);
    const h = this.algorithm === "theta" ? Math.hypot(long, short) : octile;
    return { dijkstra: g, greedy: h }[this.algorithm] ?? g + this.weightH * h;
  }

  get open() {
    return [...this.nodes.values()].filter((node) => !node.isClosed);
  }

  #canStep(cell, step) {
    return canStep((x, y) => isFree(this.rows, x, y), ...cell, ...step, this.rule);
  }

  /** Gives what became of each way that it found. Theta* may say which parent it chose, and how rounding settled a tie. */
  expand(cell, choiceFor) {
    const node = this.nodes.get(`${cell}`);
    node.isClosed = true;
    this.#step++;
    if (`${cell}` === `${this.goal}` && this.algorithm !== "bellman-ford") return [];
    const steps = STEPS.filter((step) => !this.isJumping || node.steps.some((own) => `${own}` === `${step}`));
    return steps.flatMap((step) => {
      const way = this.isJumping ? this.jump(cell, step) : this.#canStep(cell, step) && { cell: plus(cell, step) };
      if (!way) return [];
      const { parent = cell, effect } = choiceFor?.(way.cell) ?? {};
      const g = way.g ?? this.nodes.get(`${parent}`).g + Math.hypot(way.cell[0] - parent[0], way.cell[1] - parent[1]);
      return { to: way.cell, effect: this.#relax({ ...way, parent, g }, effect === "improved") };
    });
  }

  #relax(way, winsTie) {
    const known = this.nodes.get(`${way.cell}`);
    if (known?.isClosed && !this.reopens) return "closed";
    if (known && this.algorithm === "bfs") return "seen";
    if (known && this.algorithm !== "dfs" && (winsTie ? isLess(known.g, way.g) : !isLess(way.g, known.g)))
      return "no-better";
    const keepsPlace = this.isQueue && known && !known.isClosed;
    this.nodes.set(`${way.cell}`, { ...way, step: this.#step, added: keepsPlace ? known.added : ++this.#clock });
    return !known ? "added" : known.isClosed ? "reopened" : this.algorithm === "dfs" ? "moved" : "improved";
  }

  sidesOf([dx, dy]) {
    const sides =
      dx && dy
        ? [
            [dx, 0],
            [0, dy],
          ]
        : this.rule === "never" && dy
          ? [
              [1, 0],
              [-1, 0],
            ]
          : [];
    // The product looks to its left first.
    return sides.sort(([x, y], [otherX, otherY]) => dx * y - dy * x - (dx * otherY - dy * otherX));
  }

  jump(from, step) {
    const sides = this.sidesOf(step);
    for (let cell = from; this.#canStep(cell, step); ) {
      cell = plus(cell, step);
      this.entered.add(`${cell}`);
      if (`${cell}` === `${this.goal}`) return { cell, steps: [], forced: [] };
      const forced = forcedAt(this.rows, this.rule, cell, step);
      const steps = [step, ...sides, ...forced.map((pair) => pair.step)];
      if (forced.length > 0) return { cell, steps, forced };
      for (const side of sides) {
        const find = this.jump(cell, side);
        if (!find) continue;
        this.finds.set(`${find.cell}`, { from: cell, forced: find.forced });
        return { cell, steps, forced: find.forced, sideFind: find.cell };
      }
    }
    return undefined;
  }
}
