// The code that each task begins with. Each starter runs, and leaves the interesting part to the student.

import type { CodeLanguage, CodeTask } from "./brief.ts";

export const STARTERS: Record<CodeTask, Record<CodeLanguage, string>> = {
  heuristic: {
    python: `def h(x, y, goal):
    """Estimates the cost from (x, y) to the goal."""
    dx = abs(x - goal[0])
    dy = abs(y - goal[1])
    # To do: return a better estimate than 0.
    return 0
`,
    javascript: `// Estimates the cost from (x, y) to the goal.
function h(x, y, goal) {
  const dx = Math.abs(x - goal[0]);
  const dy = Math.abs(y - goal[1]);
  // To do: return a better estimate than 0.
  return 0;
}
`,
  },
  jump: {
    python: `def jump(x, y, dx, dy):
    """Returns the first jump point in the direction (dx, dy)."""
    while can_step(x, y, dx, dy):
        x += dx
        y += dy
        if is_goal(x, y):
            return x, y
        # To do: stop at a cell with a forced neighbour.
        # To do: stop where a side scan finds something.
    return None
`,
    javascript: `// Returns the first jump point in the direction (dx, dy).
function jump(x, y, dx, dy) {
  while (canStep(x, y, dx, dy)) {
    x += dx;
    y += dy;
    if (isGoal(x, y)) return [x, y];
    // To do: stop at a cell with a forced neighbour.
    // To do: stop where a side scan finds something.
  }
  return null;
}
`,
  },
  program: {
    python: `import heapq
import sys

rows = sys.stdin.read().split()


def find(symbol):
    for y, row in enumerate(rows):
        if symbol in row:
            return row.index(symbol), y


def is_free(x, y):
    is_inside = 0 <= y < len(rows) and 0 <= x < len(rows[y])
    return is_inside and rows[y][x] != "#"


start = find("S")
goal = find("G")

# To do: search. Print x and y of each node that you expand.
print(start[0], start[1])
`,
    javascript: `import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\\n");

function find(symbol) {
  const y = rows.findIndex((row) => row.includes(symbol));
  return [rows[y].indexOf(symbol), y];
}

const isFree = (x, y) => (rows[y]?.[x] ?? "#") !== "#";

const start = find("S");
const goal = find("G");

// To do: search. Print x and y of each node that you expand.
console.log(start[0], start[1]);
`,
  },
};
