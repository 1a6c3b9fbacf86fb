// The rules of a small tower defence. Every enemy reads its next step from one flow field.
// `tower-defence.html` draws it. This file also runs in Node.

import { Grid, Solver } from "pathscope/core";

export const SIDE = 512;
export const ENEMIES = 300;
export const TOWER = { half: 4, range: 36, reloadTicks: 40 };
export const TERRAIN = { wall: 0, floor: 1, road: 2, marsh: 3 };
export const BASE = [SIDE - 24, SIDE / 2];
export const GATES = [40, SIDE / 2, SIDE - 40].map((y) => [4, y]);
const MULTIPLIERS = { [TERRAIN.floor]: 1, [TERRAIN.road]: 0.5, [TERRAIN.marsh]: 3 };
/** The cost that an enemy may spend in one tick. */
const SPEED = 0.5;

function landscape(x, y) {
  const height = Math.sin(x / 23 + 2 * Math.sin(y / 41)) + Math.sin(y / 19 + 2 * Math.cos(x / 37));
  const isRoad = Math.abs(y - SIDE / 2 - 110 * Math.sin(x / 78)) < 4;
  if (isRoad) return TERRAIN.road;
  if (height > 1.35 && x > 24 && x < SIDE - 48) return TERRAIN.wall;
  return height < -0.9 ? TERRAIN.marsh : TERRAIN.floor;
}

export class Game {
  grid = Grid.from(
    SIDE,
    SIDE,
    Array.from({ length: SIDE * SIDE }, (_, at) => landscape(at % SIDE, Math.floor(at / SIDE))),
  );
  enemies = [];
  towers = [];
  /** The cells that have changed since the page last drew them. */
  changed = [];
  score = { stopped: 0, through: 0 };
  #solver = new Solver(this.grid, { terrainMultipliers: MULTIPLIERS });
  #field = this.#solver.field([BASE]);
  #rocks = [];
  #random;

  constructor(random = Math.random) {
    this.#random = random;
    // The first enemies wait for different times, so that they come as a stream.
    for (let index = 0; index < ENEMIES; index++) this.enemies.push(this.#newEnemy(-index));
  }

  /** Builds a tower, unless it would cut a gate off from the base. It returns whether it did. */
  build(x, y) {
    const cells = [];
    for (let row = y - TOWER.half; row <= y + TOWER.half; row++)
      for (let column = x - TOWER.half; column <= x + TOWER.half; column++) cells.push([column, row]);
    const isOnMap = cells.flat().every((at) => at >= 0 && at < SIDE);
    const isBuilt = isOnMap && this.#block(cells);
    if (isBuilt) this.towers.push({ x, y, reload: 0, target: undefined });
    return isBuilt;
  }

  tick() {
    this.#moveOneRock();
    this.enemies = this.enemies.map((enemy) => this.#walk(enemy));
    for (const tower of this.towers) this.#shoot(tower);
  }

  #newEnemy(credit = 0) {
    const [x, y] = GATES[Math.floor(this.#random() * GATES.length)];
    return { x, y: y + Math.floor(this.#random() * 61) - 30, credit };
  }

  /** Makes walls, and takes them back if they close the way. `connected` answers without a search. */
  #block(cells) {
    const free = cells.filter(([x, y]) => !this.grid.isWall(x, y)).map(([x, y]) => [x, y, this.grid.terrain(x, y)]);
    for (const [x, y] of free) this.grid.setWall(x, y);
    this.#solver.update(this.grid);
    const isOpen = GATES.every((gate) => this.#solver.connected(gate, BASE));
    if (isOpen) this.changed.push(...free);
    else this.#restore(free);
    return isOpen && free.length > 0;
  }

  #restore(cells) {
    for (const [x, y, terrain] of cells) this.grid.setTerrain(x, y, terrain);
    this.#solver.update(this.grid);
    this.changed.push(...cells);
  }

  /** Each tick a rock falls, or the oldest rock is cleared. So the map changes all the time. */
  #moveOneRock() {
    if (this.#rocks.length > 600) {
      const [x, y, terrain] = this.#rocks.shift();
      if (!this.towers.some((tower) => Math.max(Math.abs(tower.x - x), Math.abs(tower.y - y)) <= TOWER.half))
        this.#restore([[x, y, terrain]]);
      return;
    }
    const [x, y] = [0, 1].map(() => Math.floor(this.#random() * SIDE));
    const terrain = this.grid.terrain(x, y);
    if (this.#block([[x, y]])) this.#rocks.push([x, y, terrain]);
  }

  #walk(enemy) {
    enemy.credit += SPEED;
    while (enemy.credit > 0) {
      // The field has repaired itself since the last edit.
      const next = this.#field.next(enemy.x, enemy.y);
      if (!next) {
        const hasArrived = this.#field.cost(enemy.x, enemy.y) === 0;
        this.score[hasArrived ? "through" : "stopped"]++;
        return this.#newEnemy();
      }
      enemy.credit -= this.#field.cost(enemy.x, enemy.y) - this.#field.cost(...next);
      [enemy.x, enemy.y] = next;
    }
    return enemy;
  }

  #shoot(tower) {
    if (--tower.reload > 0) return;
    const index = this.enemies.findIndex(({ x, y }) => Math.hypot(x - tower.x, y - tower.y) <= TOWER.range);
    if (index < 0) return;
    Object.assign(tower, { reload: TOWER.reloadTicks, target: this.enemies[index] });
    this.enemies[index] = this.#newEnemy();
    this.score.stopped++;
  }
}
