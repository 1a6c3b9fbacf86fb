// Code as a student might write it.

import { readFileSync } from "node:fs";

export const example = (name) => readFileSync(`examples/${name}`, "utf8");

export const JUMP = {
  python: `def jump(x, y, dx, dy):
    while can_step(x, y, dx, dy):
        x += dx
        y += dy
        if is_goal(x, y):
            return x, y
        if dx and dy:
            if jump(x, y, dx, 0) or jump(x, y, 0, dy):
                return x, y
        elif any(is_free(x + s * dy, y + s * dx) and not is_free(x + s * dy - dx, y + s * dx - dy) for s in (1, -1)):
            return x, y
`,
  javascript: `function jump(x, y, dx, dy) {
  if (!canStep(x, y, dx, dy)) return null;
  [x, y] = [x + dx, y + dy];
  const isForced = (s) => isFree(x + s * dy, y + s * dx) && !isFree(x + s * dy - dx, y + s * dx - dy);
  const mayTurn = dx && dy ? jump(x, y, dx, 0) || jump(x, y, 0, dy) : [1, -1].some(isForced);
  return isGoal(x, y) || mayTurn ? [x, y] : jump(x, y, dx, dy);
}
`,
};

export const OCTILE = {
  python: `def h(x, y, goal):
    dx, dy = abs(x - goal[0]), abs(y - goal[1])
    return max(dx, dy) + (2 ** 0.5 - 1) * min(dx, dy)
`,
  javascript: `const h = (x, y, [gx, gy]) =>
  Math.max(Math.abs(x - gx), Math.abs(y - gy)) + (Math.SQRT2 - 1) * Math.min(Math.abs(x - gx), Math.abs(y - gy));
`,
};
