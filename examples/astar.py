# A*. Reads a typed map on standard input, and prints "x y g h f" for each cell that it expands.
# Try it: pathscope test -- python3 astar.py

import heapq
import math
import sys

rows = sys.stdin.read().split()
cells = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"}
start = next(cell for cell in cells if cells[cell] == "S")
goal = next(cell for cell in cells if cells[cell] == "G")
STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def is_free(x, y):
    return (x, y) in cells


def can_step(x, y, dx, dy):
    """A diagonal step needs both cells beside it free."""
    return is_free(x + dx, y + dy) and is_free(x + dx, y) and is_free(x, y + dy)


def octile(a, b):
    dx = abs(a[0] - b[0])
    dy = abs(a[1] - b[1])
    return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)


def successors(cell):
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in STEPS if can_step(x, y, dx, dy)]


g = {start: 0}
parent = {start: start}
closed = set()
heap = [(octile(start, goal), start)]
while heap:
    f, cell = heapq.heappop(heap)
    if cell in closed:
        continue
    closed.add(cell)
    print(*cell, g[cell], octile(cell, goal), f)
    if cell == goal:
        break
    for to in successors(cell):
        cost = g[cell] + octile(cell, to)
        if to not in closed and cost < g.get(to, math.inf):
            g[to] = cost
            parent[to] = cell
            heapq.heappush(heap, (cost + octile(to, goal), to))
