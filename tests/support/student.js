// A student with a pencil, who shares no code with the graders. Costs are 10 and 14.

import { valuesOf } from "../../www/scene/board.ts";
import { canStep, STEPS } from "./world.js";

const stepCost = ([dx, dy]) => (dx && dy ? 14 : 10);
const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
export const same = (a, b) => `${a}` === `${b}`;

export class Student {
  constructor({ board, start, goal, panes: [{ diagonal = "no-corner-cutting" }] }) {
    const [{ width, height }, values] = [board, valuesOf(board)];
    this.free = (x, y) => x >= 0 && y >= 0 && x < width && y < height && values[y * width + x] > 0;
    Object.assign(this, { start, goal, rule: diagonal });
  }

  steps(cell, free = this.free) {
    return STEPS.filter((step) => canStep(free, ...cell, ...step, this.rule));
  }

  h([x, y]) {
    const [dx, dy] = [Math.abs(x - this.goal[0]), Math.abs(y - this.goal[1])];
    return this.rule === "never" ? 10 * (dx + dy) : 14 * Math.min(dx, dy) + 10 * Math.abs(dx - dy);
  }

  /** A* that takes these cells in turn. Gives the open nodes. */
  openAfter(taken) {
    const nodes = new Map([[`${this.start}`, { cell: this.start, g: 0 }]]);
    for (const cell of taken) {
      const node = Object.assign(nodes.get(`${cell}`), { isClosed: true });
      for (const step of this.steps(cell)) {
        const next = { cell: plus(cell, step), g: node.g + stepCost(step) };
        const known = nodes.get(`${next.cell}`);
        if (!known || (!known.isClosed && next.g < known.g)) nodes.set(`${next.cell}`, next);
      }
    }
    return [...nodes.values()]
      .filter(({ isClosed }) => !isClosed)
      .map((node) => ({ ...node, f: node.g + this.h(node.cell) }));
  }

  cheapest(from, to, mayUse, free = this.free) {
    const best = new Map([[`${from}`, 0]]);
    for (const queue = [from]; queue.length > 0; ) {
      const cell = queue.shift();
      for (const step of this.steps(cell, free).filter((each) => mayUse(plus(cell, each)))) {
        const cost = best.get(`${cell}`) + stepCost(step);
        if (cost >= (best.get(`${plus(cell, step)}`) ?? Infinity)) continue;
        best.set(`${plus(cell, step)}`, cost);
        queue.push(plus(cell, step));
      }
    }
    return best.get(`${to}`) ?? Infinity;
  }

  /** By the paper's definition: the steps from `cell` that no way around it makes needless. */
  kept(cell, arrival, free = this.free) {
    const parent = plus(
      cell,
      arrival.map((part) => -part),
    );
    const isOnRing = (other) => Math.max(Math.abs(other[0] - cell[0]), Math.abs(other[1] - cell[1])) === 1;
    const winsTies = this.rule === "never" ? arrival[0] === 0 : arrival[0] && arrival[1];
    return this.steps(cell, free).filter((step) => {
      const around = this.cheapest(parent, plus(cell, step), isOnRing, free);
      const through = stepCost(arrival) + stepCost(step);
      return around > through || (winsTies && around === through);
    });
  }

  natural(cell, arrival) {
    return this.kept(cell, arrival, () => true);
  }

  forced(cell, arrival) {
    return this.kept(cell, arrival).filter((step) => !this.natural(cell, arrival).includes(step));
  }

  jump(from, step) {
    for (let cell = from; this.steps(cell).includes(step); ) {
      cell = plus(cell, step);
      const sides = this.natural(cell, step).filter((side) => side !== step);
      if (same(cell, this.goal) || this.forced(cell, step).length > 0 || sides.some((side) => this.jump(cell, side)))
        return cell;
    }
  }
}

/** The tile nearest to the true line in each column or row. A half stays on the side of the start. */
export function nearestTiles([x, y], [toX, toY]) {
  const long = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  const along = (from, to, step) => from + Math.sign(to - from) * Math.ceil((Math.abs(to - from) * step) / long - 0.5);
  return Array.from({ length: long - 1 }, (_, at) => [along(x, toX, at + 1) + 0, along(y, toY, at + 1) + 0]);
}
