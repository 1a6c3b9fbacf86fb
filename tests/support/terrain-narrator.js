// Jump Point Search on terrain, told from its definition. It shares no code with the product.

import { forcedAt, Narrator } from "./narrator.js";
import { canStep, isFree, STEPS } from "./world.js";

const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
const isLess = (a, b) => a < b - 1e-7;
const rank = ([dx, dy]) => (dx && dy ? 2 : Math.abs(dy));
const has = (steps, step) => steps.some((own) => `${own}` === `${step}`);

export class TerrainNarrator extends Narrator {
  /** The cells in which a scan gave up because of an earlier one. */
  beaten = new Set();
  #cheapest = new Map();

  #price([x, y]) {
    return Number(this.rows[y][x]) || 1;
  }

  #cost(cell, step) {
    return (Math.hypot(...step) * (this.#price(cell) + this.#price(plus(cell, step)))) / 2;
  }

  #legal(cell) {
    return STEPS.filter((step) => canStep((x, y) => isFree(this.rows, x, y), ...cell, ...step, this.rule));
  }

  #isUniform(cell) {
    const around = STEPS.map((step) => plus(cell, step)).filter((other) => isFree(this.rows, ...other));
    return around.every((other) => this.#price(other) === this.#price(cell));
  }

  /** The steps from `cell` that no other way inside its 3 × 3 block beats. */
  #unpruned(cell, step) {
    if (this.#isUniform(cell)) {
      const forced = forcedAt(this.rows, this.rule, cell, step).map((pair) => pair.step);
      return this.#legal(cell).filter((out) => has([step, ...this.sidesOf(step), ...forced], out));
    }
    const before = plus(cell, [-step[0], -step[1]]);
    const block = [cell, ...STEPS.map((each) => plus(cell, each))].filter((each) => isFree(this.rows, ...each));
    const edges = block.flatMap((from) =>
      this.#legal(from).flatMap((by) => (has(block, plus(from, by)) ? { from, by } : [])),
    );
    const best = new Map(block.map((each) => [`${each}`, `${each}` === `${before}` ? 0 : Infinity]));
    const through = ({ from, by }) => best.get(`${from}`) + this.#cost(from, by);
    for (const _ of block)
      for (const edge of edges) {
        const to = `${plus(edge.from, edge.by)}`;
        best.set(to, Math.min(best.get(to), through(edge)));
      }
    return this.#legal(cell).filter((out) => {
      const own = this.#cost(before, step) + this.#cost(cell, out);
      const rivals = edges.filter(({ from, by }) => `${plus(from, by)}` === `${plus(cell, out)}`);
      const winsTie = (edge) => !isLess(own, through(edge)) && rank(edge.by) < rank(out);
      return !isLess(best.get(`${plus(cell, out)}`), own) && !rivals.some(winsTie);
    });
  }

  jump(from, step, startG = this.nodes.get(`${from}`).g) {
    const sides = this.sidesOf(step);
    let [cell, g, steps] = [from, startG, this.#legal(from)];
    while (has(steps, step)) {
      g += this.#cost(cell, step);
      cell = plus(cell, step);
      this.entered.add(`${cell}`);
      steps = this.#unpruned(cell, step);
      const walls = forcedAt(this.rows, this.rule, cell, step);
      const isGoal = `${cell}` === `${this.goal}`;
      // A straight scan leaps over cells in which nothing can happen, and compares no costs there.
      if (!isGoal && sides.length === 0 && this.#isUniform(cell) && walls.length === 0 && has(steps, step)) continue;
      if (isLess(this.#cheapest.get(`${cell}`) ?? Infinity, g)) return void this.beaten.add(`${cell}`);
      this.#cheapest.set(`${cell}`, g);
      if (isGoal) return { cell, g, steps: [], forced: [], border: [] };
      const turns = steps.filter((out) => !has([step, ...sides], out));
      const forced = walls.filter((pair) => has(turns, pair.step));
      const border = turns.filter((turn) => !forced.some((pair) => `${pair.step}` === `${turn}`));
      if (turns.length > 0) return { cell, g, steps, forced, border: border.map((turn) => plus(cell, turn)) };
      for (const side of sides.filter((each) => has(steps, each))) {
        const find = this.jump(cell, side, g);
        if (!find) steps = steps.filter((each) => `${each}` !== `${side}`);
        if (!find) continue;
        this.finds.set(`${find.cell}`, { ...find, from: cell });
        return { ...find, cell, g, steps, sideFind: find.cell };
      }
    }
    return undefined;
  }
}
