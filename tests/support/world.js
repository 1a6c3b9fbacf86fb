// Seeded maps, and a Dijkstra that shares no code with the product.

export function random(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, pick: (list) => list[below(list.length)] };
}

/** `rows` is a typed map without endpoints. */
export function world(seed, { width = 14, height = 10, walls = 0.22, terrain = 0 } = {}) {
  const { next, below } = random(seed);
  const cell = () => (next() < walls ? "#" : next() < terrain ? String(2 + below(8)) : ".");
  const cells = Array.from({ length: height }, () => Array.from({ length: width }, cell));
  const [start, goal] = [0, 1].map(() => [below(width), below(height)]);
  for (const [x, y] of [start, goal]) cells[y][x] = ".";
  const rows = cells.map((row) => row.join(""));
  return { rows, start, goal, text: rows.join("\n") };
}

export const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

export const isFree = (rows, x, y) => (rows[y]?.[x] ?? "#") !== "#";

export function canStep(free, x, y, dx, dy, rule = "no-corner-cutting") {
  const sides = free(x + dx, y) + free(x, y + dy);
  const needed = { "no-corner-cutting": 2, "one-corner": 1, always: 0, never: 3 }[rule];
  return free(x + dx, y + dy) && (dx === 0 || dy === 0 || sides >= needed);
}

/** The cost of each cell, by rows. */
export function distancesFrom(rows, start, rule) {
  const price = (x, y) => Number(rows[y][x]) || 1;
  const [best, queue] = [new Map([[`${start}`, 0]]), [start]];
  while (queue.length > 0) {
    queue.sort((a, b) => best.get(`${b}`) - best.get(`${a}`));
    const [x, y] = queue.pop();
    for (const [dx, dy] of STEPS.filter((step) => canStep((i, j) => isFree(rows, i, j), x, y, ...step, rule))) {
      const to = [x + dx, y + dy];
      const cost = best.get(`${[x, y]}`) + (Math.hypot(dx, dy) * (price(x, y) + price(...to))) / 2;
      if (cost >= (best.get(`${to}`) ?? Infinity) - 1e-12) continue;
      best.set(`${to}`, cost);
      queue.push(to);
    }
  }
  return rows.map((row, y) => [...row].map((_, x) => best.get(`${[x, y]}`) ?? Infinity));
}

export const shortestCost = ({ rows, start, goal }, rule) => distancesFrom(rows, start, rule)[goal[1]][goal[0]];

export const isClose = (a, b) => a === b || Math.abs(a - b) < 1e-6;
